"""Find the rules that records were paid by: take the best single change, again and again."""

from collections.abc import Sequence

from scoring.audit.evidence import Evidence
from scoring.audit.guess import PRESET, Guess
from scoring.audit.moves import moves
from scoring.audit.verdict import LEAST_EXPLAINED
from scoring.rules import PRESETS, SETTINGS

_SAMPLE = 16  # Every change is tried on this many of the records that disagree.
_SHORTLIST = 5  # This many of the best are then tried on all.
_COST = 0.3  # A change must gain this much credit, where a record that agrees is worth 1.
_SLIPS = 0.04  # With no more than this share of the records wrong, a search is not begun again.
_STEPS = 14
_WORK = 15_000  # No search is begun again once this many records have been scored.


def search(start: Guess, evidence: Evidence) -> Guess:
    """The best guess that is found. It may have changes that explain little."""
    presets = [Guess(start.given).changing(PRESET, name) for name in PRESETS]
    starts = sorted(dict.fromkeys([start, *presets]), key=lambda guess: -_merit(guess, evidence))
    best = _climb(starts.pop(0), evidence)
    if best.start != best.given:  # One of the preset's rules may be all that drew the search to it.
        plain = _climb(_without_preset(best, evidence), evidence)
        best = max(best, plain, key=lambda guess: _merit(guess, evidence))
    # A wrong change that was a help at first can bar the way, so each is undone and barred.
    fresh = [(guess, "") for guess in starts]
    tried = set()
    # In a short log, a couple of slips are a large share, yet too few for any rule to explain.
    slips = max(_SLIPS * len(evidence.all), LEAST_EXPLAINED - 1)
    while len(evidence.disagreeing(best)) > slips and evidence.work < _WORK:
        again = [(best.undoing(name), name) for name, _ in best.changes]
        if not (untried := [pair for pair in (*fresh, *again) if pair not in tried]):
            break
        tried.add(untried[0])
        guess, barred = untried[0]
        found = _climb(guess, evidence, barred)
        best = max(best, found, key=lambda guess: _merit(guess, evidence))
    return best


def refined(guess: Guess, evidence: Evidence) -> Guess:
    """Return the guess after trying every record that disagrees.

    A rare rule shows in only a few of many slips.
    """
    return _climb(guess, evidence, samples=len(evidence.all))


def _without_preset(guess: Guess, evidence: Evidence) -> Guess:
    """The same rules as single changes, less those that show in none of a few records."""
    plain = Guess(guess.given)
    for rule in SETTINGS:
        plain = plain.changing(rule.name, guess.rules.setting(rule.name))
    few = evidence.all[:: 1 + len(evidence.all) // (3 * _SAMPLE)]
    for name, _ in plain.changes:
        if evidence.gain(plain.undoing(name), plain, few) >= 0:
            plain = plain.undoing(name)
    return plain


def _merit(guess: Guess, evidence: Evidence) -> float:
    credit = sum(evidence.credit(guess, place) for place in evidence.all)
    return credit - _COST * len(guess.changes)


def _climb(guess: Guess, evidence: Evidence, barred: str = "", samples: int = 3) -> Guess:
    """Return the guess after taking the best change until none helps.

    The `barred` setting is left alone in the first step.
    """
    for step in range(_STEPS):
        wrong = evidence.disagreeing(guess)
        stride = -(-len(wrong) // _SAMPLE)
        # Where one sample shows nothing, the next may.
        for offset in range(step, step + min(stride, samples)):
            gains = moves(guess, evidence, wrong[offset % stride :: stride])
            allowed = [other for other in gains if step or other.undoing(barred) == other]
            allowed.sort(key=lambda other: -gains[other])
            if better := _best(guess, _varied(guess, allowed), evidence, wrong):
                break
        else:
            return guess
        guess = better
    return guess


def _varied(guess: Guess, others: Sequence[Guess]) -> list[Guess]:
    """Return the first few of `others`, with at most two values of any one setting."""
    chosen: list[Guess] = []
    names: list[set[str]] = []
    for other in others:
        name = {name for name, _ in set(other.changes) ^ set(guess.changes)}
        if names.count(name) < 2:
            chosen.append(other)
            names.append(name)
    return chosen[:_SHORTLIST]


def _best(
    guess: Guess, others: Sequence[Guess], evidence: Evidence, wrong: Sequence[int]
) -> Guess | None:
    """Return the one of `others` that gains most, if any gains.

    Records that agree can only be lost, so they come last, and a loser is dropped early.
    """
    best, most = None, 0.0
    right = sorted(set(evidence.all).difference(wrong))
    for other in others:
        gain = evidence.gain(other, guess, wrong)
        gain -= _COST * (len(other.changes) - len(guess.changes))
        for place in right:
            if gain <= most:
                break
            gain += evidence.credit(other, place) - 1
        if gain > most:
            best, most = other, gain
    return best
