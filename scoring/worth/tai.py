"""台 and the reasons for 拉直: the one place where the house rules are applied to the patterns."""

from functools import lru_cache
from typing import NamedTuple

from scoring.facts import Condition, Facts, in_every_suit
from scoring.patterns import LAZHI, PATTERNS, ByRule, TaiValue
from scoring.rules import DEFAULT_RULES, Rules

_MOST_DOUBLINGS = 30


class TaiItem(NamedTuple):
    """The 台 of one pattern.

    `called` marks a value tile's 台 that two wild cards earned with no group to show it.
    """

    code: str
    tai: int
    doubles: bool
    called: bool = False


class Tai(NamedTuple):
    """A hand's 台. `lazhi` has the patterns that are worth a 拉直 instead of 台."""

    items: tuple[TaiItem, ...]
    total: int
    doublings: int
    lazhi: tuple[str, ...]


class _InPlay(NamedTuple):
    code: str
    condition: Condition
    worth: TaiValue
    doubles: bool


@lru_cache(maxsize=256)
def _patterns_in_play(rules: Rules) -> list[_InPlay]:
    return [
        _InPlay(
            pattern.code,
            pattern.who & _under(rules, pattern.when),
            worth,
            pattern.doubles or rules.doubling == "every_tai",
        )
        for pattern in PATTERNS
        if (worth := rules.tai_table[pattern.code])
    ]


def _under(rules: Rules, when: Condition | ByRule) -> Condition:
    return when.conditions[rules.setting(when.rule)] if isinstance(when, ByRule) else when


def wanted_facts(rules: Rules) -> Facts:
    """The facts that tell readings apart at this table.

    Those of the default rules always do. So most tables share one cache of splits, and turning a
    pattern off does not change which of two equal readings is shown.
    """
    wanted = 0
    for pattern in _patterns_in_play(rules) + _patterns_in_play(DEFAULT_RULES):
        wanted |= pattern.condition.reads
    return in_every_suit(wanted)  # The search splits every suit as if it were 万.


@lru_cache(maxsize=4096)
def count_tai(facts: Facts, rules: Rules, called: Facts = 0, agreed: int = 0) -> Tai:
    """Return the 台 of these facts. `called` are more, which wild cards earned by calling.

    `agreed` are 台 that the table gave for something that no pattern knows.
    """
    held = _held(facts, rules)
    return _priced(_held(facts | called, rules) if called else held, held, agreed, rules)


def _held(facts: Facts, rules: Rules) -> frozenset[str]:
    return frozenset([p.code for p in _patterns_in_play(rules) if p.condition.holds(facts)])


@lru_cache(maxsize=256)
def _priced(earned: frozenset[str], shown: frozenset[str], agreed: int, rules: Rules) -> Tai:
    """Return the 台 of the patterns that were earned.

    Many sets of facts come to the same few patterns.
    """
    items, lazhi = [], []
    for code, _, worth, doubles in _patterns_in_play(rules):
        if code in earned and worth == LAZHI:
            lazhi.append(code)
        elif code in earned:
            items.append(TaiItem(code, int(worth), doubles, called=code not in shown))
    if agreed:
        items.append(TaiItem("extra_tai", agreed, rules.doubling == "every_tai"))
    doublings = min(_MOST_DOUBLINGS, sum([item.tai for item in items if item.doubles]))
    return Tai(tuple(items), sum([item.tai for item in items]), doublings, tuple(lazhi))
