"""The usual winning shape: every way worth considering to read concealed tiles as sets and a pair.

Trying each tile for each wild card takes a second on a hard hand. Four ideas avoid that.

1. No group crosses a family (万, 筒, 条, honours). Each family is split by itself, the splits
   are remembered, and the families are then joined. They compete only for the *spares*: the
   wild cards, the one pair, and the one winning tile.
2. The lowest natural tile must be in some group, so only the dozen *pieces* that begin with it
   are tried. A wild card is never substituted: a piece simply has holes, as in 4m _ 6m.
3. Of two splits that use the same spares and have the same features, the one with more 弧 is
   at least as good in every hand, under any house rules. Only that one is kept.
4. Groups come in threes, so the number of tiles left often rules a piece out at once.

Tiles and spares are each packed in one integer, four bits to a count, so taking a group away is
a subtraction. No count exceeds 7, so taking too many borrows, which sets a count's top bit.
"""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations
from typing import Any, NamedTuple

from scoring.hand import CHOW, PAIR, PUNG, Group
from scoring.reading import features as f
from scoring.reading.readings import (
    Concealed,
    Reading,
    alike,
    with_holes,
    with_winning_tile,
    won_by,
)
from scoring.rules import Rules, ValuePair
from scoring.tiles import DEALER, HONORS, SUITS, WHITE, WILD, Seat, Tile, starts_chow
from scoring.worth.hu import SELF_DRAW, forfeits_self_draw, group_item

# Spares used, features, 弧 and parts. The parts are groups within a family, and (offset, groups)
# once families are joined. A plain tuple, since the inner loop makes so many.
_Split = tuple[int, f.Features, int, tuple[Any, ...]]
_Best = dict[tuple[int, f.Features], _Split]

_ONE = [1 << 4 * tile for tile in range(HONORS.stop)]
_BORROWED = 8 * sum(_ONE)
_WILD_CARD, _PAIR, _WINNING_TILE = _ONE[:3]
_NOTHING: tuple[_Split, ...] = ((0, 0, 0, ()),)
_REMEMBERED = 1 << 14  # these splits are most of what a worker remembers


@dataclass(frozen=True, eq=False)
class _Family:
    """Tiles that can share a group, and every fact that their worth depends on."""

    tiles: range
    ignored: f.Features  # what no house rule asks for, so that it keeps no splits apart
    self_draw_on_pair: bool
    seat: Seat = DEALER
    value_pair: ValuePair = "winning_tile"


_family = cache(_Family)  # splits are remembered by family, so equal ones must be the same one


class _Placed(NamedTuple):
    """A family, how far above its `tiles` the real ones are, and the mask of their counts."""

    family: _Family
    offset: int
    mask: int


class _Piece(NamedTuple):
    """One group: the natural tiles that it takes, and itself as a split."""

    takes: int
    needless_if: int  # any of these tiles is left: it could fill a hole, and free that wild card
    split: _Split


def find_readings(hand: Concealed, winning_tile: Tile) -> list[Reading]:
    """The complete readings, the best for each set of features. `winning_tile` may be `WILD`."""
    tiles = sum(map(_ONE.__getitem__, hand.naturals))
    spares = hand.wilds * _WILD_CARD + _PAIR
    everything = spares + _WINNING_TILE
    families = _families(hand.seat, hand.rules, _straight_suits(hand))

    readings: Collection[_Split] = _NOTHING
    for family, offset, mask in families:
        part = tiles >> 4 * offset & mask
        if not part:
            continue
        if (usable := _USABLE[spares][part % 3]) is None:
            return []
        if winning_tile == WILD:
            splits = _split(part, usable, family)
            splits += _split_winning(part, usable, family, WILD, hand.self_draw)
        elif winning_tile - offset in family.tiles:
            splits = _split_winning(part, usable, family, winning_tile - offset, hand.self_draw)
        else:
            splits = _split(part, usable, family)
        readings = _join(readings, splits, everything, offset)
        if len(readings) == 1:  # the usual case: what it has used is no use to the later families
            [(used, _, _, _)] = readings
            spares = (everything - used) % _WINNING_TILE

    # A winner has at most four wild cards, so at most one group is made of them alone.
    if hand.wilds >= 2:
        all_wild = _all_wild(families, winning_tile == WILD)
        readings = _join(readings, all_wild, everything, None)
    return [
        Reading(features, hu, parts) for used, features, hu, parts in readings if used == everything
    ]


def same_groups(reading: Reading, hand: Concealed, winning_tile: Tile) -> Iterator[Reading]:
    """A reading with another winning tile. It needs no search, but may not be that tile's best."""
    rules = hand.rules
    anywhere = _family(
        range(HONORS.stop), ignored(rules), rules.self_draw_on_pair, hand.seat, rules.value_pair
    )
    waiting = [group._replace(won_at=None, concealed=True) for group in reading.groups]
    for groups in with_winning_tile(winning_tile, hand.self_draw, waiting):
        features = hu = 0
        for group in groups:
            _, more_features, more_hu, _ = _piece(group, anywhere).split
            features, hu = features | more_features, hu + more_hu
        yield Reading(features, hu, ((0, tuple(groups)),))


def ignored(rules: Rules) -> f.Features:
    """The features of groups that these house rules do not score."""
    straights = 0 if rules.full_straight else f.STRAIGHT_CHOWS
    return straights if rules.little_four_winds else straights | f.WIND_PAIRS


def _straight_suits(hand: Concealed) -> tuple[range, ...]:
    """The suits with enough ranks for 一条龙. Only in those are its chows told apart."""
    if not hand.rules.full_straight:
        return ()
    held = set(hand.naturals).union(*[meld.tiles for meld in hand.melds])
    return tuple([suit for suit in SUITS if len(held.intersection(suit)) + hand.wilds >= 9])


@lru_cache(maxsize=_REMEMBERED)
def _split(tiles: int, spares: int, family: _Family) -> tuple[_Split, ...]:
    """The ways to group all of these tiles, using no more than these spares."""
    if not tiles:
        return _NOTHING
    lowest = ((tiles & -tiles).bit_length() - 1) // 4
    return _split_after(_pieces_from(lowest, spares, family), tiles, spares, family)


@lru_cache(maxsize=_REMEMBERED)
def _split_winning(
    tiles: int, spares: int, family: _Family, winning_tile: Tile, self_draw: bool
) -> tuple[_Split, ...]:
    """The same, where one of the groups is completed by the winning tile."""
    pieces = _pieces_won_by(winning_tile, self_draw, spares, family)
    return _split_after(pieces, tiles, spares, family)


def _split_after(
    pieces: Iterable[_Piece], tiles: int, spares: int, family: _Family
) -> tuple[_Split, ...]:
    """Take each piece that the tiles allow, and split what it leaves."""
    best: _Best = {}
    for takes, needless_if, (used, features, hu, groups) in pieces:
        left = tiles - takes
        if left & _BORROWED or left & needless_if:
            continue
        # `spares` has only wild cards and the pair, so the winning tile's count is left out.
        if (usable := _USABLE[spares - used % _WINNING_TILE][left % 3]) is None:
            continue
        for rest in _split(left, usable, family):
            key = (used + rest[0], features | rest[1])
            if key not in best or hu + rest[2] > best[key][2]:
                best[key] = (*key, hu + rest[2], groups + rest[3])
    return tuple(best.values())


def _join(
    readings: Iterable[_Split], splits: Iterable[_Split], spares: int, offset: int | None
) -> Collection[_Split]:
    """The best pairings that the spares allow. `offset` places splits that are still of 万."""
    best: _Best = {}
    for used_a, features_a, hu_a, parts_a in readings:
        for used_b, features_b, hu_b, parts_b in splits:
            used = used_a + used_b
            if (spares - used) & _BORROWED:
                continue
            if offset is not None:
                parts_b = ((offset, parts_b),)
                features_b = f.moved(features_b, offset // 9) if offset else features_b
            features, hu = features_a | features_b, hu_a + hu_b
            rival = best.get((used, features))
            if rival is None or hu > rival[2]:
                best[used, features] = (used, features, hu, parts_a + parts_b)
    return best.values()


# The tables below are small: their keys are tiles, seats, counts of spares and house rules.


@lru_cache(maxsize=1024)
def _families(seat: Seat, rules: Rules, straight_suits: tuple[range, ...]) -> tuple[_Placed, ...]:
    # Suits are worth the same to every seat. So each is split as if it were 万, and one memory
    # serves them all.
    on_pair, families = rules.self_draw_on_pair, []
    for suit in SUITS:
        unwanted = 0 if suit in straight_suits else f.STRAIGHT_CHOWS
        families.append((_family(SUITS[0], unwanted, on_pair), suit.start))
    families.append((_family(HONORS, ignored(rules), on_pair, seat, rules.value_pair), 0))
    return tuple(
        _Placed(family, offset, sum(15 * _ONE[tile] for tile in family.tiles))
        for family, offset in families
    )


@cache
def _pieces_from(lowest: Tile, spares: int, family: _Family) -> tuple[_Piece, ...]:
    return _affordable(_BY_LOWEST[lowest], spares, family)


@cache
def _pieces_won_by(tile: Tile, self_draw: bool, spares: int, family: _Family) -> tuple[_Piece, ...]:
    return _affordable(_WON_BY[family.tiles, tile, self_draw], spares, family)


@cache
def _all_wild(families: tuple[_Placed, ...], may_win: bool) -> tuple[_Split, ...]:
    """No group at all, or one of wild cards alone."""
    splits, most = list(_NOTHING), 3 * _WILD_CARD + _PAIR + _WINNING_TILE
    for family, offset, _ in families:
        # 白板 may be out of play, and another seat's wind is always worth as much.
        groups = [group for group in _ALL_WILD[family.tiles] if WHITE not in group.stands_for]
        if may_win:
            groups += list(won_by(WILD, True, groups))
        splits += _join(_NOTHING, [_piece(group, family).split for group in groups], most, offset)
    return tuple(_join(splits, _NOTHING, most, None))


def _affordable(groups: Iterable[Group], spares: int, family: _Family) -> tuple[_Piece, ...]:
    pieces = []
    for piece in (_piece(group, family) for group in groups):
        left = spares + _WINNING_TILE - piece.split[0]
        if not left & _BORROWED:
            # Not a tile that could be alone among wild cards: its group would become all wild,
            # and ties would fall another way. So more copies must be left than such groups.
            lone_groups = (left % _PAIR + left // _PAIR % 2) // 2
            enough = 0b111 << lone_groups & 0b111
            pieces.append(_Piece(piece.takes, piece.needless_if // 0b111 * enough, piece.split))
    return tuple(pieces)


@lru_cache(maxsize=8192)
def _piece(group: Group, family: _Family) -> _Piece:
    used = (
        len(group.wild_at) * _WILD_CARD
        + (group.kind == PAIR) * _PAIR
        + (group.won_at is not None) * _WINNING_TILE
    )
    item = group_item(group, family.seat, family.value_pair)
    hu = item.hu if item else 0
    if forfeits_self_draw(group, family.self_draw_on_pair):
        hu -= SELF_DRAW.hu
    split = (used, f.of_group(group, family.seat) & ~family.ignored, hu, (group,))
    takes = sum([_ONE[tile] for tile in group.tiles if tile != WILD])
    # Which places the wild cards take matters only to honours, and to the winning tile.
    holes = {group.stands_for[place] for place in group.wild_at if place != group.won_at}
    return _Piece(takes, sum([0b111 * _ONE[tile] for tile in holes if tile not in HONORS]), split)


def _groups(tiles: range) -> Iterator[Group]:
    """Every triplet, chow and pair of a family, with every choice of holes."""
    for tile in tiles:
        yield from (alike(PUNG, tile, 3, naturals) for naturals in (3, 2, 1, 0))
        yield from (alike(PAIR, tile, 2, naturals) for naturals in (2, 1, 0))
        if starts_chow(tile):
            run = (tile, tile + 1, tile + 2)
            for count in range(4):
                yield from (with_holes(CHOW, run, holes) for holes in combinations(range(3), count))


def _usable(wilds: int, pair: int, remainder: int) -> int | None:
    """The most of these spares that tiles could use, if so many are left over from threes."""
    ways = [
        (w, p) for w in range(wilds + 1) for p in range(pair + 1) if (remainder + w) % 3 == 2 * p
    ]
    return max(w for w, _ in ways) + max(p for _, p in ways) * _PAIR if ways else None


# Packed tiles leave the same remainder from 3 as their number does, since 16 leaves 1.
_USABLE = {
    wilds * _WILD_CARD + pair * _PAIR: [_usable(wilds, pair, remainder) for remainder in range(3)]
    for wilds in range(8)
    for pair in range(2)
}
_GROUPS = {tiles: tuple(_groups(tiles)) for tiles in (SUITS[0], HONORS)}
_BY_LOWEST = {
    tile: [group for group in groups if min({*group.tiles} - {WILD}, default=None) == tile]
    for tiles, groups in _GROUPS.items()
    for tile in tiles
}
_ALL_WILD = {
    tiles: [group for group in groups if max(group.tiles) == WILD]
    for tiles, groups in _GROUPS.items()
}
_WON_BY = {
    (tiles, tile, drawn): list(
        won_by(tile, drawn, [g for g in groups if g not in _ALL_WILD[tiles]])
    )
    for tiles, groups in _GROUPS.items()
    for tile in (*tiles, WILD)
    for drawn in (True, False)
}
