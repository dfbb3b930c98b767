"""The changes that are worth trying next, judged by a few records that disagree."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence

from scoring.audit.evidence import Evidence
from scoring.audit.guess import Guess
from scoring.patterns import LAZHI
from scoring.rules import BY_NAME, SETTINGS, HouseRule, RuleValue

_SOLVED = 3  # A number is solved for in this many records.


def moves(guess: Guess, evidence: Evidence, sample: Sequence[int]) -> dict[Guess, float]:
    """Each guess that is one change away and suits the sample better, with what it gains."""
    gains = {}
    for other, places in _candidates(guess, evidence, sample):
        if other not in gains and other != guess:
            gains[other] = evidence.gain(other, guess, places)
    return {other: gain for other, gain in gains.items() if gain > 0}


def _candidates(
    guess: Guess, evidence: Evidence, sample: Sequence[int]
) -> Iterator[tuple[Guess, Sequence[int]]]:
    """Yield each guess that is one change away, with the records that it may affect."""
    for rule in SETTINGS:
        if isinstance(rule.values, tuple):
            yield from ((guess.changing(rule.name, value), sample) for value in rule.values)
        elif affected := list(_affected(guess, rule, evidence, sample)):
            values = nearby(rule, guess.rules.setting(rule.name))
            for place in affected[:: max(1, len(affected) // _SOLVED)][:_SOLVED]:
                values += _solved(guess, rule, evidence, place)
            yield from ((guess.changing(rule.name, value), affected) for value in values)


def nearby(rule: HouseRule, value: RuleValue) -> list[RuleValue]:
    """The other words of a rule; or the numbers on either side, its default, and 拉直."""
    if isinstance(rule.values, tuple):
        return [other for other in rule.values if other != value]
    place = rule.values.index(value)
    beside = [1] if value == LAZHI else list(rule.values[max(0, place - 1) : place + 2])
    others = dict.fromkeys([*beside, rule.default, *[LAZHI] * (rule.topic == "tai")])
    return [other for other in others if other != value and other in rule.values]


def _numbers(rule: HouseRule) -> Sequence[int]:
    return (
        rule.values
        if isinstance(rule.values, range)
        else range(len(rule.values) - (LAZHI in rule.values))
    )


def came_up(guess: Guess, name: str, evidence: Evidence) -> bool:
    """Return whether any record's figure depends on this rule at all."""
    return any(True for _ in _affected(guess, BY_NAME[name], evidence, evidence.all))


def _affected(
    guess: Guess, rule: HouseRule, evidence: Evidence, sample: Sequence[int]
) -> Iterator[int]:
    """Yield the records that a rule matters to.

    Where a number matters at all, it shows at an extreme. Most patterns are in few hands.
    """
    value, others = guess.rules.setting(rule.name), rule.values
    if not isinstance(others, tuple):
        numbers = _numbers(rule)
        far = numbers[0] if value == numbers[-1] else numbers[-1]
        others = [far, numbers[0]] if rule.name in ("cap", "hu.base") else [far]
    probes = [guess.changing(rule.name, other) for other in others]
    for place in sample:
        if any(evidence.expected(p, place) != evidence.expected(guess, place) for p in probes):
            yield place


def _solved(guess: Guess, rule: HouseRule, evidence: Evidence, place: int) -> list[RuleValue]:
    """The numbers that put right the figure which this rule moves most.

    A figure rises or falls steadily with a number, so they are found by halving. Rounding makes
    several numbers give one figure, and the ends and the middle of that stretch are tried.
    """
    numbers, recorded = _numbers(rule), evidence.recorded[place]

    def figures(number: int) -> Sequence[int] | None:
        return evidence.expected(guess.changing(rule.name, number), place)

    low, high = figures(numbers[0]), figures(numbers[-1])
    if low is None or high is None:  # A count below the base is refused.
        return [numbers[0]]
    which = max(range(len(low)), key=lambda figure: abs(high[figure] - low[figure]))
    sign = 1 if high[which] >= low[which] else -1

    def key(number: int) -> int:
        return sign * (figures(number) or high)[which]

    first = bisect_left(numbers, sign * recorded[which], key=key)
    last = bisect_right(numbers, sign * recorded[which], key=key, lo=first) - 1
    return [numbers[at] for at in (first, (first + last) // 2, last) if 0 <= at < len(numbers)]
