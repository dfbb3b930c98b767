"""Check and score the seats of one deal: one of them, or all four."""

from collections.abc import Mapping
from typing import NamedTuple

from scoring import claims, legality
from scoring.counted import score_count
from scoring.findings import Finding, RefusedError, found
from scoring.hand import HEAVENLY, READY_SIZE, WINNING_SIZE, Count, Hand, Holding, Table, Win
from scoring.payments import Payment, win_payments
from scoring.score import Score
from scoring.tiles import Seat
from scoring.unfinished import score_loser, score_three_caishen
from scoring.wilds import has_three_caishen, part_wilds
from scoring.winner import score_complete


class ScoredSeats(NamedTuple):
    """`win` has its `self_draw` decided."""

    scores: dict[Seat, Score]
    win: Win | None
    warnings: list[Finding]


class ScoredSeat(NamedTuple):
    score: Score
    payments: tuple[Payment, ...]
    warnings: list[Finding]


def score_seat(holding: Holding, seat: Seat, win: Win | None, table: Table) -> ScoredSeat:
    """One seat by itself and, if it won, what the others pay it. Raises `RefusedError`."""
    try:
        scores, _, warnings = score_seats({seat: holding}, win, table)
    except RefusedError as refusal:
        raise RefusedError(map(alone, refusal.faults)) from None
    score = scores[seat]
    payments = win_payments(seat, score.worth, table) if win else ()
    return ScoredSeat(score, payments, [alone(warning) for warning in warnings])


def alone(finding: Finding) -> Finding:
    """With its path as in a request about one seat."""
    return finding._replace(path=finding.path[2:]) if finding.path[0] == "seats" else finding


def score_seats(holdings: Mapping[Seat, Holding], win: Win | None, table: Table) -> ScoredSeats:
    """Raises `RefusedError` with every fault of every seat."""
    holdings = dict(holdings)
    faults: list[Finding] = []
    scores: dict[Seat, Score] = {}
    winner = None
    if win:
        winner = win.seat
        holdings[winner], win = _fill_in(holdings[winner], win, table)
        faults += claims.win_faults(win, table)

    hands = {
        seat: _known_tiles(holding, seat == winner, table) for seat, holding in holdings.items()
    }
    faults += legality.copy_faults(hands, table)
    for seat, holding in holdings.items():
        own_win = win if seat == winner else None
        if isinstance(holding, Count):
            faults += claims.count_faults(holding, seat, own_win, table)
            scores[seat] = score_count(holding, seat, own_win, table.rules)
        elif own_win:
            if score := _score_winner(holding, own_win, table, faults):
                scores[seat] = score
        else:
            faults += legality.tile_faults(holding, seat, table, complete=False)
            faults += legality.loser_size_faults(holding, seat, table)
            if not faults:
                scores[seat] = score_loser(holding, seat, table)
    if faults:
        raise RefusedError(faults)

    warnings = legality.tile_warnings(hands, winner, table)
    if winner is not None:
        warnings += scores[winner].warnings
    return ScoredSeats(scores, win, warnings)


def score_win(hand: Hand, win: Win, table: Table) -> Score | None:
    """The score of a legal hand, or None if it does not win."""
    if has_three_caishen(hand.tiles, table.turned):
        return score_three_caishen(hand, win, table)
    return score_complete(hand, win, table)


def _holds_three_caishen(holding: Holding, table: Table) -> bool:
    if isinstance(holding, Count):
        return holding.three_identical_caishen
    return has_three_caishen(holding.tiles, table.turned)


def _known_tiles(holding: Holding, won: bool, table: Table) -> Hand:
    """A count shows no tiles, unless it is a win with three of the turned tile."""
    if isinstance(holding, Hand):
        return holding
    turned = table.turned
    if won and holding.three_identical_caishen and turned is not None:
        return Hand(() if turned in table.rules.flowers else (turned,) * 3)
    return Hand()


def _fill_in(holding: Holding, win: Win, table: Table) -> tuple[Holding, Win]:
    """Add the winning tile to a hand of 16, and decide a self-draw that was left unsaid."""
    if isinstance(holding, Hand) and win.tile is not None and holding.size == READY_SIZE:
        holding = holding.taking(win.tile)
    if win.self_draw is None:
        discarded = win.special is not None or win.discarder is not None
        drawn = win.special == HEAVENLY or (not discarded and _holds_three_caishen(holding, table))
        win = win._replace(self_draw=drawn)
    return holding, win


def _score_winner(hand: Hand, win: Win, table: Table, faults: list[Finding]) -> Score | None:
    """Adds the hand's faults to `faults`."""
    seat = win.seat
    three_caishen = has_three_caishen(hand.tiles, table.turned)
    # Three caishen win whatever the other tiles are, but a flower is never the tile that wins.
    complete = not three_caishen or win.tile in legality.stray_flowers(hand, seat, table)
    faults += legality.tile_faults(hand, seat, table, complete=complete)
    faults += legality.winner_size_faults(hand, win, table)
    faults += claims.winning_hand_faults(hand, win, table)
    if not faults:
        if score := score_win(hand, win, table):
            return score
    elif three_caishen or not _surely_incomplete(hand, seat, table):
        return None

    wild = legality.wild_flowers_set_aside(hand, seat, table)
    key = "not_a_winning_hand.wild_flower" if wild else "not_a_winning_hand"
    faults.append(found(key, "seats", seat, "hand", tiles=wild))
    return None


def _surely_incomplete(hand: Hand, seat: Seat, table: Table) -> bool:
    """For a hand with other faults: can its concealed tiles be read at all, and do they fail?"""
    naturals, wilds = part_wilds(hand.tiles, table.turned, seat)
    if (
        hand.size != WINNING_SIZE
        or not naturals
        or len(wilds) > 4
        or max(map(naturals.count, naturals)) > 4
        or legality.stray_flowers(hand, seat, table)
    ):
        return False
    return score_complete(Hand(hand.tiles), Win(seat, naturals[0]), table) is None
