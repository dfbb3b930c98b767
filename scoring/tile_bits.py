"""A set of tiles as one integer, with a bit for each. Advice joins and counts very many of them."""

from collections.abc import Iterable

from scoring.tiles import Tile

TileBits = int


def bits_of(tiles: Iterable[Tile]) -> TileBits:
    """Return the set of these tiles, which must all differ."""
    return sum([1 << tile for tile in tiles])


def tiles_in(bits: TileBits, among: Iterable[Tile]) -> list[Tile]:
    """Return those tiles `among` these that are in the set, in their order."""
    return [tile for tile in among if bits >> tile & 1]
