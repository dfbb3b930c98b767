"""During play: which tiles are left, which of them win (听牌), and what each is worth."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from scoring import legality
from scoring.findings import FaultError, Finding, found
from scoring.hand import READY_SIZE, Hand, Table, Win
from scoring.reading.distance import Distances, winning_tiles
from scoring.table.payments import least_takings
from scoring.tiles import Seat, Tile
from scoring.unseen import unseen_tiles
from scoring.wilds import has_three_caishen, wild_tiles
from scoring.worth.incomplete import score_three_caishen
from scoring.worth.total import Worth
from scoring.worth.winner import WinningHand


class InPlay(NamedTuple):
    """A seat in the middle of a deal. `seen` are the tiles that it knows to be out."""

    hand: Hand
    seat: Seat
    table: Table
    seen: tuple[Tile, ...] = ()
    discarder: Seat | None = None
    pause: Callable[[], None] = lambda: None  # It is called before each wait, and may raise.


class Prize(NamedTuple):
    worth: Worth
    chips: int


class Wait(NamedTuple):
    """A tile that wins, and what it pays.

    `on_discard` is None for a wild card, which nobody discards.
    """

    tile: Tile
    unseen: int
    on_self_draw: Prize
    on_discard: Prize | None


class Waits(NamedTuple):
    distance: int
    waits: list[Wait]
    warnings: list[Finding]


def find_waits(play: InPlay) -> Waits:
    """The waits in tile order. Raises `FaultError`."""
    warnings = check_in_play(play, "ready", range(READY_SIZE, READY_SIZE + 1))
    hand, seat, table, seen, *_ = play
    distance = Distances(hand, seat, table).as_held()
    unseen = unseen_tiles(hand, seat, table, seen)
    tiles = winning_tiles(hand, seat, table, unseen)
    return Waits(distance.steps, [wait_on(tile, unseen[tile], play) for tile in tiles], warnings)


def check_in_play(
    play: InPlay, case: str, sizes: range, more: Iterable[Finding] = ()
) -> list[Finding]:
    """Check a hand in play, and return its warnings.

    Raises `FaultError`, with `more`, and a wrong size worded for this `case`.
    """
    hand, seat, table, seen, *_ = play
    complete = not has_three_caishen(hand.tiles, table.turned)
    faults = [
        *legality.copy_faults({seat: hand}, table),
        *legality.seen_faults(hand, seen),
        *legality.tile_faults(hand, seat, table, complete=complete),
        *more,
    ]
    if play.discarder == seat:
        faults.append(found("contradictory_win.own_discard", "discarder", seat=seat))
    if hand.size not in sizes:
        faults.append(legality.size_fault(hand, seat, table, case, sizes))
    if faults:
        raise FaultError(fault.for_one_seat() for fault in faults)
    warnings = [doubt.for_one_seat() for doubt in legality.turned_tile_held({seat: hand}, table)]
    for tile in legality.stray_flowers(hand, seat, table):
        warnings.append(found("unreplaced_flower.held", "hand", tile=tile))
    for tile in legality.wild_flowers_set_aside(hand, seat, table):
        warnings.append(found("wild_flower_set_aside", "flowers", tile=tile))
    if table.turned in seen:
        warnings.append(found("turned_tile_seen", "seen", tile=table.turned))
    return warnings


def wait_on(tile: Tile, unseen: int, play: InPlay) -> Wait:
    play.pause()
    hand, seat, table = play.hand.taking(tile), play.seat, play.table
    drawn = prize_for(hand, Win(seat, tile, self_draw=True), table)
    if tile in wild_tiles(table.turned, seat):
        return Wait(tile, unseen, drawn, None)
    return Wait(
        tile, unseen, drawn, prize_for(hand, Win(seat, tile, False, None, play.discarder), table)
    )


def mean_chips(waits: list[Wait]) -> float | None:
    """What a self-drawn win takes, over every unseen copy of the waits. None if there is none."""
    unseen = sum([wait.unseen for wait in waits])
    chips = sum([wait.unseen * wait.on_self_draw.chips for wait in waits])
    return round(chips / unseen, 1) if unseen else None


def prize_for(hand: Hand, win: Win, table: Table) -> Prize:
    if has_three_caishen(hand.tiles, table.turned):
        worth: Worth | None = score_three_caishen(hand, win, table).worth
    else:
        worth = WinningHand(hand, win, table).worth()
    assert worth is not None  # The distance said that this tile wins.
    return Prize(worth, least_takings(win, worth, table))
