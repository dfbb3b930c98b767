"""Check and score the seats of one deal: one of them, or all."""

from collections.abc import Mapping
from typing import NamedTuple

from scoring import legality
from scoring.findings import FaultError, Finding
from scoring.hand import (
    ALWAYS_DRAWN,
    BLESSINGS,
    EARTHLY,
    LAST_TILE,
    READY_SIZE,
    ROBBED_KONG,
    Count,
    Hand,
    Holding,
    Table,
    Win,
)
from scoring.table import deal_doubts, other_seats, win_checks
from scoring.table.false_win import false_win, surely_incomplete
from scoring.table.payments import Payment, net_of, win_payments
from scoring.tiles import Seat
from scoring.wilds import has_three_caishen
from scoring.worth.counted import score_count
from scoring.worth.incomplete import score_loser, score_three_caishen
from scoring.worth.score import Score
from scoring.worth.winner import WinningHand

_NOTHING = Hand()


class OneSeat(NamedTuple):
    """A seat to be scored by itself.

    `win` is None for a seat that did not win, which in 分张 has had the `last_draw`.
    """

    holding: Holding
    seat: Seat
    win: Win | None
    table: Table
    last_draw: bool = False


class ScoredSeat(NamedTuple):
    score: Score
    payments: list[Payment]
    net: dict[str, int]
    doubts: list[Finding]


def score_seat(
    holding: Holding, seat: Seat, win: Win | None, table: Table, last_draw: bool = False
) -> ScoredSeat:
    """One seat by itself and, if it won, what the others pay it. Raises `FaultError`."""
    try:
        scores, doubts = score_seats({seat: holding}, win, table, last_draw)
    except FaultError as error:
        raise FaultError(fault.for_one_seat() for fault in error.faults) from None
    score = scores[seat]
    payments = win_payments(score.win, score.worth, table) if score.win else []
    net = net_of(payments, table.seating.players)
    return ScoredSeat(score, payments, net, [doubt.for_one_seat() for doubt in doubts])


def score_seats(
    holdings: Mapping[Seat, Holding], win: Win | None, table: Table, last_draw: bool = False
) -> tuple[dict[Seat, Score], list[Finding]]:
    """The scores and the doubts. Raises `FaultError` with every fault of every seat."""
    holdings = dict(holdings)
    faults: list[Finding] = []
    scores: dict[Seat, Score] = {}
    winner = None
    if win:
        winner = win.seat
        holdings[winner], win = _fill_in(holdings[winner], win, table)
        faults += win_checks.win_faults(win, table)
        last_draw = _may_be_in_last_draw(holdings[winner], win, table)

    hands = {seat: _tiles_shown(held, seat == winner, table) for seat, held in holdings.items()}
    faults += legality.copy_faults(hands, table)
    for seat, holding in holdings.items():
        own_win = win if seat == winner else None
        if isinstance(holding, Count):
            faults += win_checks.count_faults(holding, seat, own_win, table)
            scores[seat] = score_count(holding, seat, own_win, table.rules)
        elif own_win:
            three_caishen = has_three_caishen(holding.tiles, table.turned)
            faults += _winner_faults(holding, own_win, table, three_caishen=three_caishen)
            if faults:
                if not three_caishen and surely_incomplete(holding, seat, table):
                    faults.append(false_win(holding, own_win, table))
            elif three_caishen:
                scores[seat] = score_three_caishen(holding, own_win, table)
            elif score := WinningHand(holding, own_win, table).score():
                scores[seat] = score
            else:
                faults.append(false_win(holding, own_win, table))
        else:
            faults += legality.loser_faults(holding, seat, table, last_draw=last_draw)
            if not faults:
                scores[seat] = score_loser(holding, seat, table)
    if win and len(hands) > 1:
        faults += other_seats.faults(hands, win, table)
    if faults:
        raise FaultError(faults)

    doubts = list(deal_doubts.in_tiles(hands, win, table, last_draw=last_draw))
    if win:
        doubts += deal_doubts.in_win(holdings[win.seat], scores[win.seat], table)
        if len(hands) > 1:
            doubts += other_seats.doubts(hands, win, table)
    return scores, doubts


def _may_be_in_last_draw(holding: Holding, win: Win, table: Table) -> bool:
    """Return whether the deal may have ended in 分张.

    Three caishen have no `special`, so they do not say whether they were drawn in 分张.
    """
    if win.special is None and win.self_draw:
        return _has_three_caishen(holding, table)
    return win.special == LAST_TILE


def _has_three_caishen(holding: Holding, table: Table) -> bool:
    if isinstance(holding, Count):
        return holding.three_identical_caishen
    return has_three_caishen(holding.tiles, table.turned)


def _tiles_shown(holding: Holding, won: bool, table: Table) -> Hand:
    """Return a seat's known tiles. A count shows none, unless it won with three caishen."""
    if isinstance(holding, Hand):
        return holding
    turned = table.turned
    if won and holding.three_identical_caishen and turned is not None:
        return Hand((turned,) * 3 if table.caishen_are_identical else ())
    return _NOTHING


def _fill_in(holding: Holding, win: Win, table: Table) -> tuple[Holding, Win]:
    """Add the winning tile to a hand of 16, and decide a self-draw that was left unsaid."""
    if win.special in BLESSINGS and holding == _NOTHING:
        holding = Count()  # It is 拉直 whatever the tiles, so it needs no tiles and no count.
    elif isinstance(holding, Hand) and win.tile is not None and holding.size == READY_SIZE:
        holding = holding.taking(win.tile)
    if win.self_draw is None:
        discarded = win.special in (EARTHLY, ROBBED_KONG) or win.discarder is not None
        drawn = win.special in ALWAYS_DRAWN or (
            not discarded and _has_three_caishen(holding, table)
        )
        win = win._replace(self_draw=drawn)
    return holding, win


def _winner_faults(hand: Hand, win: Win, table: Table, *, three_caishen: bool) -> list[Finding]:
    # Three caishen win whatever the other tiles are, but a flower is never the tile that wins.
    complete = not three_caishen or win.tile in legality.stray_flowers(hand, win.seat, table)
    return [
        *legality.tile_faults(hand, win.seat, table, complete=complete),
        *legality.winner_size_faults(hand, win, table),
        *win_checks.winning_hand_faults(hand, win, table),
    ]
