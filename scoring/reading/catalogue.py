"""Every set and pair that concealed tiles can make, with every choice of holes, numbered.

The search deals in these numbers. They are in tile order, and each suit's are laid out alike, so
a group of 万 is moved to another suit by an addition.
"""

from collections.abc import Iterator
from itertools import combinations
from operator import attrgetter

from scoring.hand import CHOW, PAIR, PUNG, Group
from scoring.reading.readings import alike, with_holes, won_by
from scoring.tiles import HONORS, SUITS, WILD, starts_chow

in_tile_order = attrgetter("stands_for", "tiles", "concealed")


def waiting_groups(tiles: range) -> Iterator[Group]:
    """Yield the groups of one family that have no winning tile in them."""
    for tile in tiles:
        yield from (alike(PUNG, tile, 3, naturals) for naturals in (3, 2, 1, 0))
        yield from (alike(PAIR, tile, 2, naturals) for naturals in (2, 1, 0))
        if starts_chow(tile):
            run = (tile, tile + 1, tile + 2)
            for count in range(4):
                yield from (with_holes(CHOW, run, holes) for holes in combinations(range(3), count))


def _every_group(tiles: range) -> list[Group]:
    waiting = list(waiting_groups(tiles))
    ways = [(WILD, True), *((tile, drawn) for tile in tiles for drawn in (True, False))]
    won = [group for tile, drawn in ways for group in won_by(tile, drawn, waiting)]
    return sorted(won + waiting, key=in_tile_order)


GROUPS = [group for family in (*SUITS, HONORS) for group in _every_group(family)]
NUMBER_OF = {group: number for number, group in enumerate(GROUPS)}
GROUPS_IN_A_SUIT = sum(group.stands_for[0] in SUITS[0] for group in GROUPS)
