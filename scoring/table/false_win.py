"""诈胡: say what a hand that does not win was waiting on, or how far off it is."""

from dataclasses import replace
from typing import get_args

from scoring import legality
from scoring.findings import Finding, found
from scoring.hand import WINNING_SIZE, Hand, Table, Win
from scoring.reading.distance import COMPLETE, Distances, winning_tiles
from scoring.rules import EightPairs
from scoring.tiles import Seat
from scoring.unseen import unseen_tiles
from scoring.wilds import split_off_wilds, wild_tiles


def surely_incomplete(hand: Hand, seat: Seat, table: Table) -> bool:
    """Return whether a hand with other faults can still be read, and does not win."""
    naturals, wilds = split_off_wilds(hand.tiles, table.turned, seat)
    return (
        hand.size == WINNING_SIZE
        and bool(naturals)
        and len(wilds) <= 4
        and max(map(naturals.count, naturals)) <= 4
        and not legality.stray_flowers(hand, seat, table)
        and Distances(hand, seat, table).as_held().steps != COMPLETE
    )


def false_win(hand: Hand, win: Win, table: Table) -> Finding:
    """The fault of 17 tiles that can be read, but are not complete."""
    seat = win.seat
    distance = Distances(hand, seat, table).as_held().steps
    facts: dict[str, object] = {"distance": distance, "count": distance + 1}
    case = "far"
    if win.tile is not None and win.tile in hand.tiles:
        before = hand.without(win.tile), seat, table
        facts["waits"] = waits = winning_tiles(*before, unseen_tiles(*before))
        wild = wild_tiles(table.turned, seat)
        if named := [tile for tile in waits if tile not in wild]:
            case = "waiting"
            facts.update(tile=win.tile, tiles=named)

    if flowers := legality.wild_flowers_set_aside(hand, seat, table):
        facts["flowers"] = flowers
    for shape in get_args(EightPairs):
        other = table._replace(rules=replace(table.rules, eight_pairs=shape))
        if Distances(hand, seat, other).as_held().steps == COMPLETE:
            facts["shape"] = shape
            break
    return found(f"not_a_winning_hand.{case}", "seats", seat, "hand", **facts)
