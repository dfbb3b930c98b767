"""The search: every way worth considering to read concealed tiles as sets and a pair.

Trying each tile for each wild card takes a second on a hard hand. Three ideas avoid that.

1. No group crosses a family (万, 筒, 条, honours). Each family is split by itself, the splits
   are remembered, and the families are then joined. They compete only for the *spares*: the
   wild cards, the one pair, and the one winning tile.
2. The lowest natural tile must be in some group, so only the dozen *shapes* that begin with it
   are tried. A wild card is never substituted: a shape simply has holes, as in 4m _ 6m.
3. Of two splits that use the same spares and have the same features, the one with more 弧 is
   at least as good in every hand, under any house rules. Only that one is kept.

Tiles and spares are each packed in one integer, four bits to a count, so taking a group away is
a subtraction. No count exceeds 7, so taking too many borrows, which sets a count's top bit.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations
from typing import Any, NamedTuple

from scoring.features import Features, of_family, of_group
from scoring.hand import CHOW, PAIR, PUNG, Group
from scoring.hu import group_item
from scoring.rules import DEFAULT_RULES
from scoring.tiles import DEALER, HONORS, SUITS, WHITE, WILD, Seat, Tile, starts_chow

# Spares used, features, 弧 and parts. The parts are groups within a family, and (offset, groups)
# once families are joined. A plain tuple, since the inner loop makes so many.
Split = tuple[int, Features, int, tuple[Any, ...]]
_Best = dict[tuple[int, Features], Split]

_ONE = [1 << 4 * tile for tile in range(HONORS.stop)]
_BORROWED = 8 * sum(_ONE)
_WILD_CARD, _PAIR, _WINNING_TILE = _ONE[:3]
_NOTHING: tuple[Split, ...] = ((0, 0, 0, ()),)
_REMEMBERED = 1 << 15


@dataclass(frozen=True, eq=False)
class _Family:
    """Tiles that can share a group, and the facts that their worth depends on."""

    tiles: range
    seat: Seat = DEALER
    value_pair: str = DEFAULT_RULES.value_pair


# Suits are all worth the same, to every seat. So each is split as if it were 万, and one
# memory serves them all.
_SUIT = _Family(SUITS[0])


class _Shape(NamedTuple):
    """One group: the natural tiles that it takes, and itself as a split."""

    takes: int
    split: Split


def find_readings(
    naturals: Sequence[Tile],
    wilds: int,
    winning_tile: Tile,
    self_draw: bool,
    seat: Seat,
    value_pair: str,
) -> list[Split]:
    """The complete readings, the best for each set of features. `winning_tile` may be `WILD`."""
    tiles = sum([_ONE[tile] for tile in naturals])
    spares = wilds * _WILD_CARD + _PAIR
    everything = spares + _WINNING_TILE

    readings: Iterable[Split] = _NOTHING
    for family, offset, mask in _families(seat, value_pair):
        part = tiles >> 4 * offset & mask
        if not part:
            continue
        if winning_tile == WILD:
            splits = _split(part, spares, family)
            splits += _split_winning(part, spares, family, WILD, self_draw)
        elif winning_tile - offset in family.tiles:
            splits = _split_winning(part, spares, family, winning_tile - offset, self_draw)
        else:
            splits = _split(part, spares, family)
        readings = _join(readings, _placed(splits, family, offset), everything, {}).values()

    # A winner has at most four wild cards, so at most one group is made of them alone.
    if wilds >= 2:
        all_wild = _all_wild(seat, value_pair, winning_tile == WILD)
        readings = _join(readings, all_wild, everything, {}).values()
    return [reading for reading in readings if reading[0] == everything]


def groups_of(reading: Split) -> list[Group]:
    """A reading's groups, each in its own suit. Only the chosen reading needs them."""
    return [_moved(group, offset) for offset, groups in reading[3] for group in groups]


def _placed(splits: Iterable[Split], family: _Family, offset: int) -> list[Split]:
    """A family's splits, told which tiles they are really made of."""
    own = of_family(family.tiles.start + offset)
    return [(used, rest | own, hu, ((offset, groups),)) for used, rest, hu, groups in splits]


@lru_cache(maxsize=_REMEMBERED)
def _split(tiles: int, spares: int, family: _Family) -> tuple[Split, ...]:
    """The ways to group all of these tiles, using no more than these spares."""
    if not tiles:
        return _NOTHING
    lowest = ((tiles & -tiles).bit_length() - 1) // 4
    return _split_after(_shapes_from(lowest, spares, family), tiles, spares, family)


@lru_cache(maxsize=_REMEMBERED)
def _split_winning(
    tiles: int, spares: int, family: _Family, winning_tile: Tile, self_draw: bool
) -> tuple[Split, ...]:
    """The same, where one of the groups is completed by the winning tile."""
    shapes = _shapes_won_by(winning_tile, self_draw, spares, family)
    return _split_after(shapes, tiles, spares, family)


def _split_after(
    shapes: Iterable[_Shape], tiles: int, spares: int, family: _Family
) -> tuple[Split, ...]:
    """Take each shape that the tiles allow, and split what it leaves."""
    best: _Best = {}
    for takes, first in shapes:
        left = tiles - takes
        if left & _BORROWED:
            continue
        # `spares` has only wild cards and the pair, so the winning tile's count is left out.
        if rest := _split(left, spares - first[0] % _WINNING_TILE, family):
            _join((first,), rest, spares + _WINNING_TILE, best)
    return tuple(best.values())


def _join(firsts: Iterable[Split], seconds: Iterable[Split], spares: int, best: _Best) -> _Best:
    """Add to `best` each pairing that the spares allow, unless it has one with as much 弧."""
    for used_a, features_a, hu_a, groups_a in firsts:
        for used_b, features_b, hu_b, groups_b in seconds:
            used = used_a + used_b
            if (spares - used) & _BORROWED:
                continue
            features, hu = features_a | features_b, hu_a + hu_b
            rival = best.get((used, features))
            if rival is None or hu > rival[2]:
                best[used, features] = (used, features, hu, groups_a + groups_b)
    return best


# The tables below are small and finite: their keys are tiles, seats and counts of spares.


@cache
def _families(seat: Seat, value_pair: str) -> tuple[tuple[_Family, int, int], ...]:
    """Each family, how far above its `tiles` the real ones are, and its mask."""
    families = [(_SUIT, suit.start) for suit in SUITS] + [(_Family(HONORS, seat, value_pair), 0)]
    return tuple((f, offset, sum(15 * _ONE[tile] for tile in f.tiles)) for f, offset in families)


@cache
def _moved(group: Group, offset: int) -> Group:
    stands_for = tuple(tile + offset for tile in group.stands_for)
    tiles = tuple(tile if tile == WILD else tile + offset for tile in group.tiles)
    return group._replace(stands_for=stands_for, tiles=tiles)


@cache
def _shapes_from(lowest: Tile, spares: int, family: _Family) -> tuple[_Shape, ...]:
    groups = (g for g in _groups(family.tiles) if min({*g.tiles} - {WILD}, default=None) == lowest)
    return _affordable(groups, spares, family)


@cache
def _shapes_won_by(tile: Tile, self_draw: bool, spares: int, family: _Family) -> tuple[_Shape, ...]:
    groups = (group for group in _groups(family.tiles) if max(group.tiles) != WILD)
    return _affordable(_won_by(tile, self_draw, groups), spares, family)


@cache
def _all_wild(seat: Seat, value_pair: str, may_win: bool) -> tuple[Split, ...]:
    """No group at all, or one of wild cards alone."""
    splits = list(_NOTHING)
    for family, offset, _ in _families(seat, value_pair):
        # 白板 may be out of play, and another seat's wind is always worth as much.
        groups = [
            group
            for group in _groups(family.tiles)
            if max(group.tiles) == WILD and WHITE not in group.stands_for
        ]
        if may_win:
            groups += list(_won_by(WILD, True, groups))
        splits += _placed((_shape(group, family).split for group in groups), family, offset)
    return tuple(_join(splits, _NOTHING, 3 * _WILD_CARD + _PAIR + _WINNING_TILE, {}).values())


@cache
def _groups(tiles: range) -> tuple[Group, ...]:
    """Every triplet, chow and pair of a family, with every choice of holes."""
    groups = []
    for tile in tiles:
        # Identical tiles are interchangeable, so their holes go last.
        for kind, size in ((PUNG, 3), (PAIR, 2)):
            for naturals in range(size, -1, -1):
                groups.append(_with_holes(kind, (tile,) * size, tuple(range(naturals, size))))
        if starts_chow(tile):
            run = (tile, tile + 1, tile + 2)
            for count in range(4):
                groups += [_with_holes(CHOW, run, holes) for holes in combinations(range(3), count)]
    return tuple(groups)


def _with_holes(kind: str, stands_for: tuple[Tile, ...], holes: tuple[int, ...]) -> Group:
    tiles = tuple(WILD if place in holes else tile for place, tile in enumerate(stands_for))
    return Group(kind, stands_for, tiles, wild_at=holes)


def _won_by(tile: Tile, self_draw: bool, groups: Iterable[Group]) -> Iterator[Group]:
    """Each group with the winning tile in each place that differs. A discard exposes it."""
    for group in groups:
        places = [place for place, held in enumerate(group.tiles) if held == tile]
        for place in places if group.kind == CHOW else places[-1:]:
            yield group._replace(won_at=place, concealed=self_draw)


def _affordable(groups: Iterable[Group], spares: int, family: _Family) -> tuple[_Shape, ...]:
    shapes = (_shape(group, family) for group in groups)
    return tuple(s for s in shapes if not (spares + _WINNING_TILE - s.split[0]) & _BORROWED)


@cache
def _shape(group: Group, family: _Family) -> _Shape:
    used = (
        len(group.wild_at) * _WILD_CARD
        + (group.kind == PAIR) * _PAIR
        + (group.won_at is not None) * _WINNING_TILE
    )
    item = group_item(group, family.seat, family.value_pair)
    features = of_group(group, family.seat) & ~of_family(family.tiles.start)
    split = (used, features, item.hu if item else 0, (group,))
    return _Shape(sum(_ONE[tile] for tile in group.tiles if tile != WILD), split)
