"""The usual winning shape: every way worth considering to read concealed tiles as sets and a pair.

Trying each tile for each wild card takes a second on a hard hand. Four ideas avoid that.

1. No group crosses a family (万, 筒, 条, honours). Each family is split by itself, the splits
   are cached, and the families are then joined. They compete only for the spares.
2. The lowest natural tile must be in some group, so only the dozen pieces that begin with it
   are tried. A wild card is never substituted: a piece simply has holes, as in 4m _ 6m.
3. Of two splits that use the same spares and have the same facts, the one with more 弧 is
   at least as good in every hand, under any house rules. Only that one is kept.
4. Groups come in threes, so the number of tiles left often rules a piece out at once.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache, partial
from typing import Final, NamedTuple

from scoring import facts as f
from scoring.facts import joined
from scoring.hand import Group
from scoring.reading.catalogue import GROUPS, GROUPS_IN_A_SUIT
from scoring.reading.packed import OVERDRAWN, Packed, from_tile, lowest_tile, mask_of, pack
from scoring.reading.pieces import (
    THE_PAIR,
    USABLE,
    WILD_CARD,
    WINNING_TILE,
    Family,
    Piece,
    Split,
    all_wild_groups,
    as_split,
    family_of,
    pieces_from,
    pieces_won_by,
)
from scoring.reading.readings import Concealed, Pricer, Reading
from scoring.tiles import DEALER, HONORS, SUITS, WILD, Seat, Tile

_Best = dict[tuple[Packed, f.Facts], Split]
_BySpares = dict[Packed, list[Split]]

_USED: Final = 0  # These two are places in a `Split`.
_HU: Final = 2
_NO_GROUPS: tuple[Split, ...] = ((0, 0, 0, ()),)


class _Placed(NamedTuple):
    """A family, and the mask of its counts. `suit` is 1 or 2 where 筒 or 条 are split as 万."""

    family: Family
    suit: int
    mask: int


def find_readings(hand: Concealed, winning_tile: Tile) -> list[Reading]:
    """The complete readings, the best for each set of facts. `winning_tile` may be `WILD`."""
    tiles = pack(hand.naturals)
    spares = hand.wilds * WILD_CARD + THE_PAIR
    everything = spares + WINNING_TILE
    families = _families(hand.seat, hand.wanted, hand.pricer, _straight_suits(hand))

    readings: Sequence[Split] = _NO_GROUPS
    for family, suit, mask in families:
        first = 9 * suit
        part = from_tile(tiles, first) & mask
        if not part:
            continue
        if (usable := USABLE[spares][part % 3]) is None:
            return []
        if winning_tile == WILD:
            splits = _split(part, usable, family)
            splits += _split_winning(part, usable, family, WILD, hand.self_draw)
        elif winning_tile - first in family.tiles:
            splits = _split_winning(part, usable, family, winning_tile - first, hand.self_draw)
        else:
            splits = _split(part, usable, family)
        moved = _moved(splits, suit) if suit else splits
        readings = moved if readings is _NO_GROUPS else _join(readings, moved, everything)
        if len(readings) == 1:  # Usually so. The later families cannot have what it has used.
            spares = (everything - readings[0][_USED]) % WINNING_TILE

    # A winner has at most four wild cards, so at most one group is made of them alone.
    if spares % THE_PAIR >= 2:
        readings = _finish(readings, _all_wild(families, winning_tile == WILD), everything)
    return [
        Reading(facts | f.FIVE_SETS, hu, partial(_numbered, numbers))
        for used, facts, hu, numbers in readings
        if used == everything
    ]


def _numbered(numbers: Iterable[int]) -> list[Group]:
    return [GROUPS[number] for number in sorted(numbers)]


def _straight_suits(hand: Concealed) -> tuple[range, ...]:
    """The suits with enough ranks for 一条龙. Only in those are its chows told apart."""
    if not hand.wanted & f.STRAIGHT_CHOWS:
        return ()
    held = set(hand.naturals).union(*[meld.tiles for meld in hand.melds])
    return tuple([suit for suit in SUITS if len(held.intersection(suit)) + hand.wilds >= 9])


@lru_cache(maxsize=8192)
def _split(tiles: Packed, spares: Packed, family: Family) -> tuple[Split, ...]:
    """The ways to group all of these tiles, using no more than these spares."""
    if not tiles:
        return _NO_GROUPS
    return _split_after(pieces_from(lowest_tile(tiles), spares, family), tiles, spares, family)


@lru_cache(maxsize=4096)
def _split_winning(
    tiles: Packed, spares: Packed, family: Family, winning_tile: Tile, self_draw: bool
) -> tuple[Split, ...]:
    """Return the splits in which the winning tile completes one of the groups."""
    pieces = pieces_won_by(winning_tile, self_draw, spares, family)
    return _split_after(pieces, tiles, spares, family)


def _split_after(
    pieces: Iterable[Piece], tiles: Packed, spares: Packed, family: Family
) -> tuple[Split, ...]:
    """Take each piece that the tiles allow, and split what it leaves."""
    best: _Best = {}
    for takes, fillers, split in pieces:
        left = tiles - takes
        if left & OVERDRAWN or left & fillers:
            continue
        used, facts, hu, groups = split
        # `spares` has only wild cards and the pair, so the winning tile's count is left out.
        if (usable := USABLE[spares - used % WINNING_TILE][left % 3]) is None:
            continue
        for more_used, more_facts, more_hu, more_groups in _split(left, usable, family):
            key = (used + more_used, joined(facts, more_facts))
            if key not in best or hu + more_hu > best[key][_HU]:
                best[key] = (*key, hu + more_hu, groups + more_groups)
    return tuple(best.values())


def _moved(splits: Iterable[Split], suit: int) -> list[Split]:
    """Splits of 万, as they are in this suit."""
    further = suit * GROUPS_IN_A_SUIT
    return [
        (used, f.moved_to_suit(facts, suit), hu, tuple([number + further for number in numbers]))
        for used, facts, hu, numbers in splits
    ]


def _join(readings: Iterable[Split], splits: Iterable[Split], spares: Packed) -> list[Split]:
    """The best pairings that the spares allow."""
    best: _Best = {}
    for used_a, facts_a, hu_a, groups_a in readings:
        for used_b, facts_b, hu_b, groups_b in splits:
            used = used_a + used_b
            if (spares - used) & OVERDRAWN:
                continue
            facts, hu = joined(facts_a, facts_b), hu_a + hu_b
            rival = best.get((used, facts))
            if rival is None or hu > rival[_HU]:
                best[used, facts] = (used, facts, hu, groups_a + groups_b)
    return list(best.values())


def _finish(readings: Iterable[Split], endings: _BySpares, spares: Packed) -> Sequence[Split]:
    """Return the best pairings that leave no spare over."""
    best: dict[f.Facts, Split] = {}
    for used, facts_a, hu_a, groups_a in readings:
        for _, facts_b, hu_b, groups_b in endings.get(spares - used, ()):
            facts, hu = joined(facts_a, facts_b), hu_a + hu_b
            if facts not in best or hu > best[facts][_HU]:
                best[facts] = (spares, facts, hu, groups_a + groups_b)
    return list(best.values())


@lru_cache(maxsize=256)
def _families(
    seat: Seat, wanted: f.Facts, pricer: Pricer, straight_suits: tuple[range, ...]
) -> tuple[_Placed, ...]:
    # Suits are worth the same to every seat. So each is split as if it were the dealer's 万, and
    # one cache serves them all.
    placed = []
    for suit, tiles in enumerate(SUITS):
        in_suit = wanted if tiles in straight_suits else wanted & ~f.STRAIGHT_CHOWS
        placed.append((family_of(SUITS[0], DEALER, in_suit, pricer), suit))
    placed.append((family_of(HONORS, seat, wanted, pricer), 0))
    return tuple(_Placed(family, suit, mask_of(family.tiles)) for family, suit in placed)


@lru_cache(maxsize=256)
def _all_wild(families: tuple[_Placed, ...], may_win: bool) -> _BySpares:
    """Return the ways to end a reading: with no more groups, or one of wild cards alone."""
    splits, most = list(_NO_GROUPS), 3 * WILD_CARD + THE_PAIR + WINNING_TILE
    for family, suit, _ in families:
        own = [as_split(group, family) for group in all_wild_groups(family, may_win)]
        splits += _moved(own, suit)
    by_spares: _BySpares = {}
    for split in _join(splits, _NO_GROUPS, most):
        by_spares.setdefault(split[_USED], []).append(split)
    return by_spares
