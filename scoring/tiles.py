"""Tiles and seats. A tile is its index in `CODES`, so a run is three consecutive numbers."""

from collections.abc import Iterable
from enum import IntEnum

Tile = int

CODES = (
    *(f"{rank}{suit}" for suit in "mps" for rank in range(1, 10)),
    *"ESWNCFP",
    *(f"{number}f" for number in range(1, 9)),
)
TILES = range(len(CODES))
SUITS = (range(9), range(9, 18), range(18, 27))  # 万, 筒, 条
WINDS = range(27, 31)
RED, GREEN, WHITE = 31, 32, 33  # 中, 发, 白板
HONORS = range(27, 34)
SEASONS = range(34, 38)  # 春夏秋冬
PLANTS = range(38, 42)  # 梅兰竹菊
FLOWERS = range(34, 42)
COPIES = tuple(1 if tile in FLOWERS else 4 for tile in TILES)  # A set has so many of each.

WILD: Tile = -1  # It is any wild card, where it does not matter which.


class Seat(IntEnum):
    """The winds of one deal, in the order of play. East deals."""

    EAST = 0
    SOUTH = 1
    WEST = 2
    NORTH = 3


SEATS = tuple(Seat)
DEALER = Seat.EAST
WIND_NAMES = tuple(seat.name.lower() for seat in SEATS)

VALUE_TILES = tuple((WINDS[seat], RED, GREEN) for seat in SEATS)
OWN_FLOWERS = tuple(frozenset((SEASONS[seat], PLANTS[seat])) for seat in SEATS)


def is_major(tile: Tile) -> bool:
    """Return whether a tile is 大头: a 1, a 9, a wind or a dragon."""
    return tile in HONORS or tile % 9 in (0, 8)


def starts_chow(tile: Tile) -> bool:
    return tile < HONORS.start and tile % 9 <= 6


def codes(tiles: Iterable[Tile]) -> list[str]:
    return [CODES[tile] for tile in tiles]
