"""Counts packed into one integer, four bits to each, so that taking tiles away is a subtraction.

Two 1m and one 3m are 0x102. No count is ever above 7, so taking too many of a kind borrows from
the next count, and that sets the top bit of this one: 0x102 - 0x010 is 0x0F2.
"""

from collections.abc import Iterable

from scoring.tiles import HONORS, Tile

Packed = int

ONE = [1 << 4 * tile for tile in range(HONORS.stop)]
OVERDRAWN = 8 * sum(ONE)  # It has the top bit of every count.


def pack(tiles: Iterable[Tile]) -> Packed:
    return sum(map(ONE.__getitem__, tiles))


def from_tile(tiles: Packed, first: Tile) -> Packed:
    """Return the counts from this tile on, moved down so that it is tile 0."""
    return tiles >> 4 * first


def lowest_tile(tiles: Packed) -> Tile:
    lowest_bit = tiles & -tiles
    return (lowest_bit.bit_length() - 1) // 4


def mask_of(tiles: Iterable[Tile]) -> int:
    """Return a mask, so that `packed & mask` keeps only the counts of these tiles."""
    return 0xF * pack(tiles)


def at_least(copies: int, tiles: Iterable[Tile]) -> int:
    """Return a mask that meets `packed` if it has so many copies (1, 2 or 4) of any of these.

    Two or more 3m set one of the bits 0x600, since 2 to 7 all have the bit for 2 or for 4.
    """
    return (8 - copies) * pack(tiles)
