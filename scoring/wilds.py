"""Which tiles are wild: the caishen (财神) of the deal, and a seat's own flowers (自家花)."""

from collections.abc import Iterable, Sequence
from functools import cache

from scoring.hand import Group
from scoring.tiles import OWN_FLOWERS, PLANTS, SEASONS, WILD, Seat, Tile


@cache
def caishen(turned: Tile | None) -> frozenset[Tile]:
    """Return the tiles that are caishen.

    The turned tile is included: held against the rules, it scores as one more caishen.
    """
    if turned is None:
        return frozenset()
    for flowers in (SEASONS, PLANTS):
        if turned in flowers:
            return frozenset(flowers)
    return frozenset((turned,))


@cache
def wild_tiles(turned: Tile | None, seat: Seat) -> frozenset[Tile]:
    return caishen(turned) | OWN_FLOWERS[seat]


def count_caishen(tiles: Sequence[Tile], turned: Tile | None) -> int:
    return sum(map(tiles.count, caishen(turned)))


def has_three_caishen(tiles: Sequence[Tile], turned: Tile | None) -> bool:
    return count_caishen(tiles, turned) >= 3


def split_off_wilds(
    tiles: tuple[Tile, ...], turned: Tile | None, seat: Seat
) -> tuple[list[Tile], list[Tile]]:
    """The natural tiles and the wild cards, each in order."""
    wild = wild_tiles(turned, seat)
    ordered = sorted(tiles)
    if wild.isdisjoint(tiles):
        return ordered, []
    return [t for t in ordered if t not in wild], [t for t in ordered if t in wild]


def fill_holes(
    groups: Iterable[Group], wilds: Sequence[Tile], winning_tile: Tile = WILD
) -> list[Group]:
    """Put the wild cards that were really held where the groups say `WILD`."""
    left = list(wilds)
    if winning_tile in left:
        left.remove(winning_tile)
    filled = []
    for group in groups:
        if group.wild_at:
            tiles = list(group.tiles)
            for place in group.wild_at:
                tiles[place] = winning_tile if place == group.won_at else left.pop(0)
            filled.append(group._replace(tiles=tuple(tiles)))
        else:
            filled.append(group)
    return filled
