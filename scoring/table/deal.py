"""One deal: who won, every score, every payment, and what the next deal inherits."""

from collections.abc import Mapping
from typing import NamedTuple

from scoring.findings import FaultError, Finding, found
from scoring.hand import BLESSINGS, Holding, Special, Table, Win
from scoring.rules import Rules
from scoring.seating import Seating
from scoring.table.payments import Payment, net_of, side_payments, win_payments
from scoring.table.showdown import score_seats
from scoring.tiles import Tile
from scoring.worth.score import Score

Chips = Mapping[str, int]


class Deal(NamedTuple):
    """How a deal ended, by player. With no `claimants` it is a draw (流庄)."""

    holdings: Mapping[str, Holding] = {}
    claimants: tuple[str, ...] = ()
    discarder: str | None = None
    turned: Tile | None = None
    winning_tile: Tile | None = None
    self_draw: bool | None = None
    special: Special | None = None
    liable: str | None = None

    def winner(self, seating: Seating) -> str | None:
        """Of several claims, the first counter-clockwise from the discarder."""
        if self.discarder is not None and self.claimants:
            return seating.first_after(self.discarder, self.claimants)
        return self.claimants[0] if self.claimants else None


# A deal names players where a win has seats. It has the win's other fields as they are.
_HOW_IT_WAS_WON = set(Win._fields) - {"seat", "tile", "discarder", "liable"}


class Settlement(NamedTuple):
    table: Table
    winner: str | None
    discarder: str | None
    beaten: list[str]  # They claimed the discard too.
    scores: dict[str, Score]
    payments: list[Payment]
    net: dict[str, int]
    next_seating: Seating
    doubts: list[Finding]

    @property
    def win(self) -> Win | None:
        return None if self.winner is None else self.scores[self.winner].win


class Carried(NamedTuple):
    """What a deal leaves to the next."""

    chips: dict[str, int]
    duanma: bool


class OneDeal(NamedTuple):
    """A deal outside any match. Where `duanma` is None, the `chips` before it decide."""

    deal: Deal
    seating: Seating
    chips: Chips | None = None
    duanma: bool | None = None

    def is_under_duanma(self, rules: Rules) -> bool:
        if self.duanma is not None:
            return self.duanma
        return bool(self.chips and starts_duanma(self.chips, self.seating, rules))

    def settled(self, rules: Rules) -> Settlement:
        return settle(self.deal, self.seating, self.is_under_duanma(rules), rules)


def settle(deal: Deal, seating: Seating, duanma: bool, rules: Rules) -> Settlement:
    """Score and pay one deal. Raises `FaultError` with every fault at the table."""
    table, winner, winds = (
        Table(deal.turned, duanma, rules, seating),
        deal.winner(seating),
        seating.winds,
    )
    following = next_seating(seating, winner, rules)
    if winner is None:
        return Settlement(table, None, None, [], {}, [], net_of((), winds), following, [])

    discarder, liable = (winds.get(player or "") for player in (deal.discarder, deal.liable))
    how = {name: getattr(deal, name) for name in _HOW_IT_WAS_WON}
    win = Win(winds[winner], deal.winning_tile, discarder=discarder, liable=liable, **how)
    faults = []
    if deal.liable is not None and liable is None:
        faults.append(found("contradictory_win.liable_absent", "liable"))
    try:
        holdings = {seat: deal.holdings[player] for player, seat in winds.items()}
        by_seat, doubts = score_seats(holdings, win, table)
    except FaultError as error:
        faults += error.faults
    if faults:
        raise FaultError(faults)

    scores = {player: by_seat[seat] for player, seat in winds.items()}
    losers = [player for player in winds if player != winner]
    if _zeroes_others(win, scores[winner], table):
        scores |= {player: scores[player].made_zero() for player in losers}
    win = scores[winner].win or win  # Scoring has decided a self-draw that was left unsaid.
    payments = [
        *win_payments(win, scores[winner].worth, table),
        *side_payments({player: scores[player].worth.total for player in losers}, table),
    ]
    beaten = [player for player in losers if player in deal.claimants]
    net = net_of(payments, winds)
    return Settlement(
        table, winner, deal.discarder, beaten, scores, payments, net, following, doubts
    )


def _zeroes_others(win: Win, score: Score, table: Table) -> bool:
    identical = "three_caishen" in score.worth.lazhi and table.caishen_are_identical
    return identical or (win.special in BLESSINGS and table.rules.blessing_zeroes_others)


def next_seating(seating: Seating, winner: str | None, rules: Rules) -> Seating:
    stays = rules.dealer_after_draw == "stays" if winner is None else winner == seating.dealer
    return seating if stays else seating.passed_on()


def starts_duanma(chips: Chips, seating: Seating, rules: Rules) -> bool:
    """Return whether anyone who is seated has no chips, at a table that plays 断码."""
    broke = any(chips[player] <= 0 for player in seating.players)
    return broke and rules.duanma_lasts != "never"


def carried(chips: Chips, gains: Chips, duanma: bool, seating: Seating, rules: Rules) -> Carried:
    """The chips after these gains, and whether 断码 applies to the next deal."""
    after = {player: had + gains.get(player, 0) for player, had in chips.items()}
    goes_on = duanma and rules.duanma_lasts == "match"
    return Carried(after, goes_on or starts_duanma(after, seating, rules))
