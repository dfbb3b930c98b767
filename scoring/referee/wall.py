"""The set of tiles that a deal is played with, and the order in which they are taken."""

import hmac
from collections import Counter
from typing import NamedTuple

from scoring.findings import FaultError, found, refuse
from scoring.hand import READY_SIZE, Table
from scoring.rules import Rules
from scoring.tiles import COPIES, PLANTS, TILES, WHITE, Seat, Tile

_NEVER_DRAWN = 20  # Ten whole stacks are left when every seat has had its tile of 分张.


class Wall(NamedTuple):
    """The tiles in the order of drawing.

    `tiles` need go only as far as the deal does. `set_size` counts the turned tile too.
    """

    tiles: tuple[Tile, ...]
    set_size: int

    def tile(self, place: int) -> Tile:
        if place >= len(self.tiles):
            refuse("wrong_tile_count.short_wall", "wall", count=len(self.tiles))
        return self.tiles[place]

    def dealt(self, table: Table) -> dict[Seat, tuple[Tile, ...]]:
        """Return each seat's first tiles.

        East takes the first 16, and then each other seat in order.
        """
        return {
            seat: tuple([self.tile(order * READY_SIZE + place) for place in range(READY_SIZE)])
            for order, seat in enumerate(table.seating.winds.values())
        }


def whole_set(rules: Rules, *, white_flowers: bool) -> list[Tile]:
    absent = set() if rules.eight_flowers else set(PLANTS)
    if WHITE in rules.flowers and not white_flowers:
        absent.add(WHITE)
    return [tile for tile in TILES if tile not in absent for _ in range(COPIES[tile])]


def shuffled(tiles: list[Tile], seed: str) -> list[Tile]:
    """Return the tiles in the order that a seed gives. That order must never change.

    Each is sorted by the HMAC-SHA-256 of its place, in decimal from 0, with the seed as the key.
    """
    key = seed.encode()
    places = sorted(range(len(tiles)), key=lambda place: hmac.digest(key, b"%d" % place, "sha256"))
    return [tiles[place] for place in places]


def checked_wall(tiles: tuple[Tile, ...], table: Table, *, white_flowers: bool) -> Wall:
    """Return the wall.

    Raises `FaultError` if these tiles and the turned one could not come from one set.
    """
    in_set = whole_set(table.rules, white_flowers=white_flowers)
    faults = []
    if white_flowers and WHITE not in table.rules.flowers:
        faults.append(found("tile_not_in_game.as_flower", "white_flowers"))
    counts, kinds = Counter([table.turned, *tiles]), set(in_set)
    for tile in sorted(tile for tile in counts if tile is not None):
        field = "wall" if tile in tiles else "caishen"
        if tile not in kinds:
            key = "tile_not_in_game.white" if tile == WHITE else "tile_not_in_game.plant"
            faults.append(found(key, field, tile=tile))
        elif counts[tile] > COPIES[tile]:
            facts = {"tile": tile, "count": counts[tile], "most": COPIES[tile]}
            faults.append(found("too_many_copies.wall", field, **facts))
    if faults:
        raise FaultError(faults)
    return Wall(tiles, len(in_set))


def is_last_draw(tiles_left: int, players: int, replacements: int) -> bool:
    """Return whether 分张 begins.

    After an odd number of replacements, one stack has only one tile.
    """
    return tiles_left <= _NEVER_DRAWN + players + replacements % 2
