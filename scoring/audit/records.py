"""A deal or a hand, with the figures that a table or an app had for it."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from scoring.findings import FaultError
from scoring.rules import Rules
from scoring.table.deal import OneDeal, Settlement
from scoring.table.showdown import OneSeat, ScoredSeat, score_seat

Figures = tuple[int, ...]


class PaidRecord(NamedTuple):
    """A deal or a hand, with what was really paid.

    `paid` goes by seat, and `stated` has `hu`, `tai` or both.

    `with_own_rules` puts the record's own rules over those that it is checked by.
    """

    played: OneDeal | OneSeat
    paid: Mapping[str, int]
    stated: Mapping[str, int]
    with_own_rules: Callable[[Rules], Rules]

    @property
    def recorded(self) -> Figures:
        return (*self.paid.values(), *self.stated.values())

    @property
    def is_draw(self) -> bool:
        return isinstance(self.played, OneDeal) and not self.played.deal.claimants

    def under_duanma(self) -> "PaidRecord":
        played = self.played
        if isinstance(played, OneDeal):
            return self._replace(played=played._replace(duanma=True))
        return self._replace(played=played._replace(table=played.table._replace(duanma=True)))

    def outcome(self, rules: Rules) -> Settlement | ScoredSeat:
        """Return what the record comes to under these rules. Raises `FaultError`."""
        played, rules = self.played, self.with_own_rules(rules)
        if isinstance(played, OneDeal):
            return played.settled(rules)
        return score_seat(*played._replace(table=played.table._replace(rules=rules)))

    def figures(self, outcome: Settlement | ScoredSeat) -> Figures:
        """Return an outcome's figures, in the shape of `recorded`."""
        if isinstance(outcome, Settlement):
            score = outcome.scores.get(outcome.winner or "")
        else:
            score = outcome.score
        totals = {"hu": score.worth.total, "tai": score.worth.tai.total} if score else {}
        return (*map(outcome.net.__getitem__, self.paid), *map(totals.__getitem__, self.stated))

    def expected(self, rules: Rules) -> Figures | None:
        """Return the figures under these rules, or None if they refuse the record."""
        try:
            return self.figures(self.outcome(rules))
        except FaultError:
            return None

    def agrees(self, rules: Rules) -> bool:
        return self.expected(rules) == self.recorded
