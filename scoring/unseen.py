"""Which tiles a seat could still take in, by what it holds and has seen."""

from scoring.hand import Hand, Table
from scoring.tiles import COPIES, PLANTS, TILES, Seat, Tile
from scoring.wilds import wild_tiles


def tiles_in_play(hand: Hand, seat: Seat, table: Table, seen: tuple[Tile, ...] = ()) -> set[Tile]:
    """Return the tiles that this seat could keep in its hand. Many sets have no 梅兰竹菊."""
    tiles = set(TILES) - (table.rules.flowers - wild_tiles(table.turned, seat))
    shown = {table.turned, *hand.every_tile, *seen}
    if not table.rules.eight_flowers and shown.isdisjoint(PLANTS):
        tiles.difference_update(PLANTS)
    return tiles


def unseen_tiles(
    hand: Hand, seat: Seat, table: Table, seen: tuple[Tile, ...] = ()
) -> dict[Tile, int]:
    """Each tile in play of which any copies are left, and how many, in tile order."""
    left = list(COPIES)
    for tile in (table.turned, *hand.every_tile, *seen):
        if tile is not None:
            left[tile] -= 1
    in_play = sorted(tiles_in_play(hand, seat, table, seen))
    return {tile: left[tile] for tile in in_play if left[tile] > 0}
