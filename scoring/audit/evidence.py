"""How well a guess fits some records. Each is worked out once under each guess."""

from collections.abc import Callable, Iterable, Sequence
from itertools import combinations

from scoring.audit.guess import Guess
from scoring.audit.records import Figures, PaidRecord


class Evidence:
    """The records that guesses are tried on.

    Records go by their places. `pause` is told of the `work` so far, and may raise to stop.
    """

    def __init__(self, records: Sequence[PaidRecord], pause: Callable[[int], None]) -> None:
        self.records: list[PaidRecord] = []
        self.recorded: list[Figures] = []
        self.pause = pause
        self.work = 0  # This counts the records that have been scored.
        self._known: dict[Guess, dict[int, Figures | None]] = {}
        self.add(records)

    def add(self, records: Sequence[PaidRecord]) -> None:
        self.records += records
        self.recorded += [record.recorded for record in records]
        self.all = range(len(self.records))

    def expected(self, guess: Guess, place: int) -> Figures | None:
        known = self._known.setdefault(guess, {})
        if place not in known:
            self.work += 1
            self.pause(self.work)
            known[place] = self.records[place].expected(guess.rules)
        return known[place]

    def agrees(self, guess: Guess, place: int) -> bool:
        return self.expected(guess, place) == self.recorded[place]

    def disagreeing(self, guess: Guess) -> list[int]:
        return [place for place in self.all if not self.agrees(guess, place)]

    def credit(self, guess: Guess, place: int) -> float:
        """Return how well a record suits a guess: 1 if it agrees, and up to 0.6 if it is near.

        With two rules wrong, putting one right may make no record agree. It still shows: some
        seats are right, or two are out by the same amount, since their side payments are right.
        """
        expected, recorded = self.expected(guess, place), self.recorded[place]
        if expected is None or expected == recorded:
            return float(expected == recorded)
        gaps = [a - b for a, b in zip(expected, recorded, strict=True)]
        right = _mean(gap == 0 for gap in gaps)
        alike = _mean(a == b for a, b in combinations(gaps, 2))
        near = _mean(
            1 / (1 + 4 * abs(gap) / (10 + abs(r))) for gap, r in zip(gaps, recorded, strict=True)
        )
        return 0.2 * right + 0.2 * alike + 0.2 * near

    def gain(self, guess: Guess, over: Guess, places: Iterable[int]) -> float:
        return sum(self.credit(guess, place) - self.credit(over, place) for place in places)


def _mean(values: Iterable[float]) -> float:
    listed = list(values)
    return sum(listed) / len(listed) if listed else 0
