"""A ready hand (听牌): which tiles win, and what each is worth."""

from typing import NamedTuple

from scoring import legality
from scoring.findings import Finding, RefusedError
from scoring.hand import READY_SIZE, Hand, Table, Win
from scoring.seats import alone, score_win
from scoring.tiles import PLANTS, TILES, Seat, Tile, copies
from scoring.wilds import has_three_caishen, wild_tiles
from scoring.worth import Worth


class Wait(NamedTuple):
    """`on_discard` is None for a wild card, which nobody discards."""

    tile: Tile
    unseen: int
    on_self_draw: Worth
    on_discard: Worth | None


def find_waits(hand: Hand, seat: Seat, table: Table) -> tuple[list[Wait], list[Finding]]:
    """The waits in tile order, and any warnings. Raises `RefusedError`."""
    complete = not has_three_caishen(hand.tiles, table.turned)
    faults = [
        *legality.copy_faults({seat: hand}, table),
        *legality.tile_faults(hand, seat, table, complete=complete),
    ]
    if hand.size != READY_SIZE:
        sizes = range(READY_SIZE, READY_SIZE + 1)
        faults.append(legality.size_fault(hand, seat, table, "ready", sizes))
    if faults:
        raise RefusedError(map(alone, faults))

    wild = wild_tiles(table.turned, seat)
    seen = hand.every_tile if table.turned is None else [*hand.every_tile, table.turned]
    never_wins = table.rules.flowers - wild
    if not any(tile in PLANTS for tile in seen):  # many sets have no 梅兰竹菊
        never_wins |= set(PLANTS)

    waits = []
    for tile in TILES:
        unseen = copies(tile) - seen.count(tile)
        if unseen > 0 and tile not in never_wins:
            full = hand.taking(tile)
            if drawn := _worth(full, Win(seat, tile, True), table):
                discarded = None if tile in wild else _worth(full, Win(seat, tile, False), table)
                waits.append(Wait(tile, unseen, drawn, discarded))
    return waits, [alone(warning) for warning in legality.tile_warnings({seat: hand}, None, table)]


def _worth(hand: Hand, win: Win, table: Table) -> Worth | None:
    score = score_win(hand, win, table)
    return score.worth if score else None
