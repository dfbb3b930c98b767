"""What a search's best guess has really shown: which changes stand, and what is undecided."""

from collections import Counter
from functools import lru_cache, reduce
from itertools import islice
from typing import NamedTuple

from scoring.audit.evidence import Evidence
from scoring.audit.guess import Guess
from scoring.audit.moves import nearby
from scoring.audit.records import PaidRecord
from scoring.rules import SETTINGS, Rules, RuleValue

LEAST_EXPLAINED = 3  # A change that explains fewer may only be excusing a slip.
LEAST_SHARE = 1 / 3  # Rules that fit a smaller share of the wins may fit them by chance.


class Verdict(NamedTuple):
    """The changes that the records bear out.

    `mentioned` has each change that explains too few, as a guess that adds it.
    """

    guess: Guess
    mentioned: dict[str, Guess]
    found: bool


def verdict_on(guess: Guess, evidence: Evidence) -> Verdict:
    dropped = {}
    while guess.changes:
        counts = {name: _explained(guess, name, evidence) for name, _ in guess.changes}
        weakest = min(counts, key=counts.__getitem__)
        if counts[weakest] >= LEAST_EXPLAINED:
            break
        dropped[weakest] = dict(guess.changes)[weakest]
        guess = guess.undoing(weakest)
    wins = [place for place in evidence.all if not evidence.records[place].is_draw]
    if sum(evidence.agrees(guess, place) for place in wins) < LEAST_SHARE * len(wins):
        return Verdict(Guess(guess.given), {}, found=False)
    added = {name: guess.changing(name, value) for name, value in dropped.items()}
    wrong = len(evidence.disagreeing(guess))
    helpful = {name: g for name, g in added.items() if len(evidence.disagreeing(g)) < wrong}
    return Verdict(guess, helpful, found=True)


def _explained(guess: Guess, name: str, evidence: Evidence) -> int:
    """How many records would stop agreeing if this change alone were undone, if that is few."""
    undone, count = guess.undoing(name), 0
    for place in evidence.all:
        count += evidence.agrees(guess, place) and not evidence.agrees(undone, place)
        if count == LEAST_EXPLAINED:
            break
    return count


def undecided(guess: Guess, evidence: Evidence) -> dict[str, list[RuleValue]]:
    """Each rule of which another value does just as well: its own value, and then those."""
    wrong = evidence.disagreeing(guess)
    right = sorted(set(evidence.all).difference(wrong))

    def ties(other: Guess) -> bool:
        lead = sum(evidence.agrees(other, place) for place in wrong)
        for place in right:
            lead -= not evidence.agrees(other, place)
            if lead < 0:
                return False
        return lead == 0

    found = {}
    for rule in SETTINGS:
        value = guess.rules.setting(rule.name)
        equals = (v for v in nearby(rule, value) if ties(guess.changing(rule.name, v)))
        # One other number is proof enough, and each costs a pass over the records.
        if others := list(equals if isinstance(rule.values, tuple) else islice(equals, 1)):
            found[rule.name] = [value, *others]
    return found


class Trial(NamedTuple):
    """A verdict that is to be confirmed on every record. `doubts` are its undecided values."""

    verdict: Verdict
    doubts: tuple[tuple[str, RuleValue], ...]

    def weigh(self, record: PaidRecord, agrees: bool, counts: Counter[object]) -> None:
        """Count what each change explains, by its name, and each doubt's lead, by the doubt."""
        guess = self.verdict.guess
        if agrees:
            for name, _ in guess.changes:
                counts[name] += not record.agrees(guess.undoing(name).rules)
        else:
            for name, added in self.verdict.mentioned.items():
                counts[name] += record.agrees(added.rules)
        # Few records can tell any doubtful value from the fitted one, so all are tried at once.
        if self.doubts and record.agrees(_with_all(guess, self.doubts)) != agrees:
            for doubt in self.doubts:
                counts[doubt] += record.agrees(guess.changing(*doubt).rules) - agrees


@lru_cache(maxsize=4)
def _with_all(guess: Guess, doubts: tuple[tuple[str, RuleValue], ...]) -> Rules:
    return reduce(lambda rules, doubt: rules.with_setting(*doubt), doubts, guess.rules)
