"""One deal: who won, all four scores, every payment, and what the next deal inherits."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from scoring.findings import Finding, RefusedError, found
from scoring.hand import BLESSINGS, Holding, Table, Win
from scoring.payments import Payment, net_of, side_payments, win_payments
from scoring.rules import Rules
from scoring.score import Score
from scoring.seats import score_seats
from scoring.tiles import DEALER, SEATS, Seat, Tile

_T = TypeVar("_T")


class Deal(NamedTuple):
    """How a deal ended, by place at the table. With no `claimants` it is a draw (流庄)."""

    holdings: tuple[Holding, ...] = ()
    claimants: tuple[int, ...] = ()
    discarder: int | None = None
    turned: Tile | None = None
    winning_tile: Tile | None = None
    self_draw: bool | None = None
    special: str | None = None

    @property
    def winner(self) -> Seat | None:
        """Of several claims, the first counter-clockwise from the discarder."""
        after = self.discarder or 0
        first = min(self.claimants, key=lambda place: (place - after) % 4, default=None)
        return None if first is None else SEATS[first]

    def dealt_by(self, dealer: int) -> "Deal":
        """The same deal, with its places counted from the dealer's."""
        return self._replace(
            holdings=starting_at(dealer, self.holdings),
            claimants=tuple((place - dealer) % 4 for place in self.claimants),
            discarder=None if self.discarder is None else (self.discarder - dealer) % 4,
        )


class Settlement(NamedTuple):
    """`zeroed` says that the totals of the three who did not win count as 0."""

    win: Win | None
    scores: tuple[Score, ...]
    zeroed: bool
    payments: list[Payment]
    net: tuple[int, ...]
    warnings: list[Finding]


def settle(deal: Deal, duanma: bool, rules: Rules) -> Settlement:
    """Raises `RefusedError` with every fault at the table."""
    winner = deal.winner
    if winner is None:
        return Settlement(None, (), False, [], net_of(()), [])

    table = Table(deal.turned, duanma, rules)
    discarder = None if deal.discarder is None else SEATS[deal.discarder]
    win = Win(winner, deal.winning_tile, deal.self_draw, deal.special, discarder)
    faults = []
    if discarder in deal.claimants:
        faults.append(found("contradictory_win.own_discard", "discarder", seat=discarder))
    try:
        scored = score_seats(dict(zip(SEATS, deal.holdings, strict=True)), win, table)
    except RefusedError as refusal:
        faults += refusal.faults
    if faults:
        raise RefusedError(faults)

    scores = tuple(scored.scores[seat] for seat in SEATS)
    payments = list(win_payments(winner, scores[winner].worth, table))
    zeroed = _zeroes_others(win, scores[winner], table)
    if not zeroed:
        payments += side_payments(winner, [score.worth.total for score in scores])
    return Settlement(scored.win, scores, zeroed, payments, net_of(payments), scored.warnings)


def _zeroes_others(win: Win, score: Score, table: Table) -> bool:
    identical = "three_caishen" in score.worth.lazhi and table.turned not in table.rules.flowers
    return identical or (win.special in BLESSINGS and table.rules.blessing_zeroes_others)


def next_dealer(winner: Seat | None, rules: Rules) -> Seat:
    """The seat of this deal that deals the next."""
    stays = rules.dealer_after_draw == "stays" if winner is None else winner == DEALER
    return DEALER if stays else Seat.SOUTH


def anyone_broke(chips: Sequence[int]) -> bool:
    return min(chips) <= 0


def duanma_after(duanma: bool, chips: Sequence[int], rules: Rules) -> bool:
    """断码 for the next deal, given this one's and the chips that it left."""
    return anyone_broke(chips) or (duanma and rules.duanma_lasts == "match")


def chips_after(chips: Sequence[int], net: Sequence[int]) -> tuple[int, ...]:
    return tuple(before + change for before, change in zip(chips, net, strict=True))


def starting_at(place: int, around: Sequence[_T]) -> tuple[_T, ...]:
    """The same circle, begun at another place."""
    return (*around[place:], *around[:place])
