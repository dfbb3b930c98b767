"""The facts that 台 and 拉直 depend on, and conditions on them.

A fact is one bit of an integer, and a count of groups is three. The facts of a reading are those of
its groups and its hand, `joined`. `reading/observe.py` says when each holds, and `patterns.py` what
follows from them.
"""

from dataclasses import dataclass
from functools import reduce
from itertools import count, product
from operator import or_
from typing import NamedTuple

from scoring.tiles import SEATS, SUITS

Facts = int

_unused = count()
_COUNTED: list[Facts] = []
_OF_CHARACTERS: list[Facts] = []  # Each has the same fact of 筒 and of 条 in the next two bits.
_MOST_GROUPS = 7  # Three bits hold it, and a hand has only six.


def _fact() -> Facts:
    return 1 << next(_unused)


def _counted() -> Facts:
    """Declare a fact of a group that a reading counts. Ask for it with `at_least`."""
    ones, _twos, _fours = _fact(), _fact(), _fact()
    _COUNTED.append(ones)
    return ones


def _for_each_suit() -> tuple[Facts, ...]:
    """Declare a fact of a group that depends on its suit: one each for 万, 筒 and 条."""
    facts = tuple(_fact() for _ in SUITS)
    _OF_CHARACTERS.append(facts[0])
    return facts


# Of a group, by suit. The search notes the last three only in a suit that could hold all of them.
IN_SUIT = _for_each_suit()
STRAIGHT_LOW, STRAIGHT_MIDDLE, STRAIGHT_HIGH = _for_each_suit(), _for_each_suit(), _for_each_suit()
STRAIGHT_CHOWS = sum(STRAIGHT_LOW + STRAIGHT_MIDDLE + STRAIGHT_HIGH)

# Of a group. A kong is a triplet too.
HONOR = _fact()
MINOR = _fact()
CHOW = _fact()
RED_TRIPLET = _fact()
GREEN_TRIPLET = _fact()
SEAT_WIND_TRIPLET = _fact()
WIND_TRIPLET = tuple(_fact() for _ in SEATS)
TRIPLET = _fact()
VALUE_PAIR = _fact()
OPEN_MELD = _fact()
DECLARED_CONCEALED_KONG = _fact()
WIND_PAIR = tuple(_fact() for _ in SEATS)
WON_ON_VALUE_TILE = _fact()
WILD_VALUE_TRIPLET = _fact()
CONCEALED_TRIPLET = _counted()

# Of the tiles, however they are grouped.
NO_WILD = _fact()
TWO_WILDS = _fact()
THREE_WILDS = _fact()
TWO_CAISHEN = _fact()
OWN_FLOWER = _fact()
THREE_OTHER_FLOWERS = _fact()
FIVE_MELDS = _fact()

# Of the win. A count that was made at the table has none of the three shapes.
FIVE_SETS = _fact()
EIGHT_PAIRS = _fact()
THREE_CAISHEN = _fact()
HEAVENLY = _fact()
EARTHLY = _fact()
HUMAN = _fact()
SELF_DRAWN = _fact()
ROBBED_KONG = _fact()
KONG_REPLACEMENT = _fact()
LAST_TILE = _fact()

COUNTS = _MOST_GROUPS * sum(_COUNTED)  # It has every bit of every count.
_ABOUT_CHARACTERS = sum(_OF_CHARACTERS)


def joined(a: Facts, b: Facts) -> Facts:
    """Return the facts that either has, with their counts added: a + b is (a | b) + (a & b)."""
    return (a | b) + (a & b & COUNTS)


def moved_to_suit(facts: Facts, suit: int) -> Facts:
    """Return the facts of some groups of 万, if they were of 筒 (1) or 条 (2) instead."""
    return facts & ~_ABOUT_CHARACTERS | (facts & _ABOUT_CHARACTERS) << suit


def in_every_suit(facts: Facts) -> Facts:
    """Return these facts, with each that is about one suit also about the other two."""
    for of_characters in _OF_CHARACTERS:
        of_any_suit = sum(moved_to_suit(of_characters, suit) for suit in range(len(SUITS)))
        if facts & of_any_suit:
            facts |= of_any_suit
    return facts


class _Alternative(NamedTuple):
    needed: Facts = 0
    forbidden: Facts = 0


@dataclass(frozen=True)
class Condition:
    """A test of facts.

    Build one with `has`, `lacks` and `at_least`, and combine them with `&` and `|`.

    It is data and not a function, so that the search can ask which facts it reads.
    """

    alternatives: tuple[_Alternative, ...]

    def __and__(self, other: "Condition") -> "Condition":
        both = [
            _Alternative(a.needed | b.needed, a.forbidden | b.forbidden)
            for a, b in product(self.alternatives, other.alternatives)
        ]
        return Condition(tuple(both))

    def __or__(self, other: "Condition") -> "Condition":
        return Condition(self.alternatives + other.alternatives)

    def holds(self, facts: Facts) -> bool:
        for needed, forbidden in self.alternatives:
            if facts & needed == needed and not facts & forbidden:
                return True
        return False

    @property
    def reads(self) -> Facts:
        return reduce(or_, (needed | forbidden for needed, forbidden in self.alternatives))


def has(*facts: Facts) -> Condition:
    """Return the condition that all of these facts hold."""
    return Condition((_Alternative(needed=reduce(or_, facts, 0)),))


def lacks(*facts: Facts) -> Condition:
    """Return the condition that none of these facts holds."""
    return Condition((_Alternative(forbidden=reduce(or_, facts, 0)),))


def at_least(groups: int, counted: Facts) -> Condition:
    """Return the condition that so many groups have a fact that is `_counted`."""
    assert counted in _COUNTED, "Declare the fact with `_counted()` in scoring/facts.py"
    each = range(groups, _MOST_GROUPS + 1)
    return any_of(*(has(n * counted) & lacks((_MOST_GROUPS - n) * counted) for n in each))


def any_of(*conditions: Condition) -> Condition:
    return reduce(or_, conditions)
