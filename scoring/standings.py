"""The end of a match: who is up, who is down, and how to square the table."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from scoring.match import Match, bought_in
from scoring.payments import Payment, transfer


class Standing(NamedTuple):
    player: int
    rank: int
    chips: int
    bought: int
    net: int
    wins: int
    self_draws: int
    lazhi_count: int


def net_results(match: Match) -> list[int]:
    """What each player has won or lost. Bought chips are neither."""
    return [sum(line.net[player] for line in match.lines) for player in range(4)]


def standings(match: Match) -> list[Standing]:
    """Best first. Ties share a rank, and keep their seating order."""
    nets = net_results(match)
    rows = []
    for player, net in enumerate(nets):
        wins = [
            (settlement.win, settlement.scores[settlement.win.seat])
            for line in match.lines
            if (settlement := line.settlement) and settlement.win and line.winner == player
        ]
        rows.append(
            Standing(
                player=player,
                rank=1 + sum(other > net for other in nets),
                chips=match.chips[player],
                bought=sum(bought_in(line.entry.event)[player] for line in match.lines),
                net=net,
                wins=len(wins),
                self_draws=sum(bool(win.self_draw) for win, _ in wins),
                lazhi_count=sum(bool(score.worth.lazhi) for _, score in wins),
            )
        )
    return sorted(rows, key=lambda row: row.rank)


def settle_up(nets: Sequence[int]) -> list[Payment]:
    """The fewest transfers that square four players.

    Each transfer squares at least one player, and the last squares two. Among four, the only
    further saving is a debt that exactly matches a credit, so those are paid first.
    """
    left = list(nets)
    transfers = []
    while debts := [(a, b) for a, b in product(range(4), repeat=2) if left[a] < 0 < left[b]]:
        payer, payee = min(
            debts, key=lambda d: (left[d[0]] + left[d[1]] != 0, left[d[0]], -left[d[1]])
        )
        chips = min(-left[payer], left[payee])
        left[payer] += chips
        left[payee] -= chips
        transfers.append(transfer(payer, payee, chips))
    return transfers
