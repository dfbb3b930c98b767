"""The groups that the search for five sets tries, each with the tiles and spares that it uses.

The *spares* are what the families compete for: the wild cards, the one pair and the one winning
tile. Like tiles, they are packed into one integer.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from scoring.facts import Facts
from scoring.hand import PAIR, Group
from scoring.reading import observe
from scoring.reading.catalogue import NUMBER_OF, waiting_groups
from scoring.reading.packed import ONE, OVERDRAWN, Packed, at_least, pack
from scoring.reading.readings import Pricer, won_by
from scoring.tiles import HONORS, SUITS, WHITE, WILD, Seat, Tile

WILD_CARD, THE_PAIR, WINNING_TILE = ONE[:3]

# The spares used, the facts, the 弧, and the groups' numbers in the catalogue. It is a plain tuple
# of integers, since the search makes so many, and the garbage collector then need not watch them.
Split = tuple[Packed, Facts, int, tuple[int, ...]]


@dataclass(frozen=True, eq=False)
class Family:
    """Tiles that can share a group, with everything that their splits depend on."""

    tiles: range
    seat: Seat
    wanted: Facts
    pricer: Pricer


# Splits are cached by the family's identity, which is quick to hash.
family_of = lru_cache(maxsize=256)(Family)


class Piece(NamedTuple):
    """One group: the natural tiles that it takes, and itself as a split.

    It is passed over if it leaves any of the `fillers`: such a tile could fill one of its holes,
    and so free a wild card.
    """

    takes: Packed
    fillers: int
    split: Split


def as_split(group: Group, family: Family) -> Split:
    used = (
        len(group.wild_at) * WILD_CARD
        + (group.kind == PAIR) * THE_PAIR
        + (group.won_at is not None) * WINNING_TILE
    )
    facts = observe.of_group(group, family.seat) & family.wanted
    return used, facts, family.pricer.hu_of(group, family.seat), (NUMBER_OF[group],)


@lru_cache(maxsize=1024)
def pieces_from(lowest: Tile, spares: Packed, family: Family) -> tuple[Piece, ...]:
    """Return the pieces whose lowest natural tile is this one."""
    return tuple(_affordable(_BY_LOWEST[lowest], spares, family))


@lru_cache(maxsize=512)
def pieces_won_by(tile: Tile, self_draw: bool, spares: Packed, family: Family) -> tuple[Piece, ...]:
    return tuple(_affordable(_won_by(family.tiles, tile, self_draw), spares, family))


def all_wild_groups(family: Family, may_win: bool) -> list[Group]:
    # 白板 may be out of play, and another seat's wind is always worth as much.
    groups = [g for g in _GROUPS[family.tiles] if _all_wild(g) and WHITE not in g.stands_for]
    return groups + list(won_by(WILD, True, groups)) if may_win else groups


def _affordable(groups: Iterable[Group], spares: Packed, family: Family) -> Iterator[Piece]:
    for group in groups:
        takes, holes, split = _prepared(group, family)
        used, *_ = split
        left = spares + WINNING_TILE - used
        if not left & OVERDRAWN:
            yield Piece(takes, at_least(_copies_to_spare_one(left), holes), split)


@lru_cache(maxsize=4096)
def _prepared(group: Group, family: Family) -> tuple[Packed, tuple[Tile, ...], Split]:
    """Return a group's natural tiles, the holes that a natural tile could fill, and its split."""
    # Which places the wild cards take matters only to honours, and to the winning tile.
    holes = {group.stands_for[place] for place in group.wild_at if place != group.won_at}
    takes = pack(tile for tile in group.tiles if tile != WILD)
    return takes, tuple(holes.difference(HONORS)), as_split(group, family)


def _copies_to_spare_one(spares: Packed) -> int:
    """How many copies of a tile must be left before one of them can surely fill a hole.

    With `4m _ 6m`, a 5m and two more wild cards, the 5m may be the only natural tile of a triplet.
    Moving it would make that group all wild, which is another reading.
    """
    wilds, pair = spares % THE_PAIR, spares // THE_PAIR % 2
    groups_of_one_natural = (wilds + pair) // 2
    return (1, 2, 4)[groups_of_one_natural]


def _all_wild(group: Group) -> bool:
    return len(group.wild_at) == len(group.tiles)


@lru_cache(maxsize=64)
def _won_by(tiles: range, tile: Tile, self_draw: bool) -> list[Group]:
    return list(won_by(tile, self_draw, [g for g in _GROUPS[tiles] if not _all_wild(g)]))


def _usable(wilds: int, pair: int, remainder: int) -> Packed | None:
    """The most of these spares that tiles could use, if so many are left over from threes."""
    ways = [
        (w, p) for w in range(wilds + 1) for p in range(pair + 1) if (remainder + w) % 3 == 2 * p
    ]
    return max(w for w, _ in ways) + max(p for _, p in ways) * THE_PAIR if ways else None


# Look it up by `packed % 3`, which is the number of tiles modulo 3, since 16 leaves 1.
USABLE = {
    wilds * WILD_CARD + pair * THE_PAIR: [_usable(wilds, pair, remainder) for remainder in range(3)]
    for wilds in range(8)
    for pair in range(2)
}
_GROUPS = {tiles: tuple(waiting_groups(tiles)) for tiles in (SUITS[0], HONORS)}
_BY_LOWEST = {
    tile: [group for group in groups if min({*group.tiles} - {WILD}, default=None) == tile]
    for tiles, groups in _GROUPS.items()
    for tile in tiles
}
