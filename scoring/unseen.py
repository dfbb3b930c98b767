"""Which tiles a seat could still take in, by what it holds and has seen."""

from scoring.hand import Hand, Table
from scoring.tiles import PLANTS, TILES, Seat, Tile, copies
from scoring.wilds import wild_tiles


def tiles_in_play(hand: Hand, seat: Seat, table: Table, seen: tuple[Tile, ...] = ()) -> list[Tile]:
    """Those that this seat could keep in its hand. Many sets have no 梅兰竹菊."""
    absent = table.rules.flowers - wild_tiles(table.turned, seat)
    shown = {table.turned, *hand.every_tile, *seen}
    if not table.rules.eight_flowers and shown.isdisjoint(PLANTS):
        absent = absent.union(PLANTS)
    return [tile for tile in TILES if tile not in absent]


def unseen_tiles(
    hand: Hand, seat: Seat, table: Table, seen: tuple[Tile, ...] = ()
) -> dict[Tile, int]:
    """Each tile in play of which any copies are left, and how many, in tile order."""
    left = {tile: copies(tile) for tile in tiles_in_play(hand, seat, table, seen)}
    for tile in (table.turned, *hand.every_tile, *seen):
        if tile in left:
            left[tile] -= 1
    return {tile: count for tile, count in left.items() if count > 0}
