"""Advice during play: the useful tiles of 16, and the discards of 17, best first."""

from collections.abc import Mapping
from typing import NamedTuple

from scoring.findings import Finding
from scoring.hand import READY_SIZE, WINNING_SIZE
from scoring.play.distance import COMPLETE, READY, Distance, Distances
from scoring.play.waits import InPlay, Wait, check_in_play, tiles_in_play, unseen_tiles, wait_on
from scoring.tiles import HONORS, VALUE_TILES, Seat, Tile
from scoring.wilds import wild_tiles


class Outlook(NamedTuple):
    """Of 16 tiles. `useful` has each tile's unseen copies; if they are ready, so do `waits`."""

    distance: int
    useful: dict[Tile, int]
    unseen: int
    waits: list[Wait]


class Advice(NamedTuple):
    """It has an `outlook` for 16 tiles, and `discards` for 17."""

    distance: int
    wild: list[Tile]
    outlook: Outlook | None
    discards: dict[Tile, Outlook] | None
    warnings: list[Finding]


def advise(play: InPlay) -> Advice:
    """Raises `FaultError`."""
    hand, seat, table, *_ = play
    warnings = check_in_play(play, "advice", range(READY_SIZE, WINNING_SIZE + 1))
    distances, unseen = Distances(hand, seat, table), unseen_tiles(play)
    wild = sorted(wild_tiles(table.turned, seat).intersection(tiles_in_play(play)))
    any_wild = sum(1 << tile for tile in wild)

    bits = [(tile, 1 << tile, count) for tile, count in unseen.items()]

    def outlook(distance: Distance, discard: Tile | None = None) -> Outlook:
        closer = 0 if distance.steps == COMPLETE else distance.closer | any_wild
        useful = {tile: count for tile, bit, count in bits if closer & bit}
        waits = []
        if distance.steps == READY:
            ready = play if discard is None else play._replace(hand=hand.without(discard))
            waits = [wait_on(tile, count, ready) for tile, count in useful.items()]
        return Outlook(distance.steps, useful, sum(useful.values()), waits)

    held = distances.as_held()
    if hand.size == READY_SIZE:
        return Advice(held.steps, wild, outlook(held), None, warnings)
    after = {tile: outlook(distances.without(tile), tile) for tile in distances.counts}
    order = sorted(after, key=lambda tile: _rank(tile, after[tile], distances.counts, seat))
    return Advice(held.steps, wild, None, {tile: after[tile] for tile in order}, warnings)


def _rank(tile: Tile, left: Outlook, counts: Mapping[Tile, int], seat: Seat) -> tuple[int, ...]:
    """After distance and unseen tiles: the richer waits, then the tile that is least use."""
    chips = sum([wait.unseen * wait.on_self_draw.chips for wait in left.waits])
    if tile in HONORS:
        company, promise = counts[tile], 2 if tile in VALUE_TILES[seat] else 0
    else:
        rank = tile % 9
        near = range(tile - min(rank, 2), tile + min(8 - rank, 2) + 1)
        company = sum([counts.get(other, 0) for other in near])
        promise = 1 + 2 * min(rank, 8 - rank)  # A terminal is thrown before a value tile.
    return left.distance, -left.unseen, -chips, company, promise, tile
