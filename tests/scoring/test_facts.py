"""What the search assumes of facts. A new fact that breaks it is named here."""

from functools import reduce
from operator import or_

import pytest

from scoring import facts
from scoring.patterns import ANY_SEAT, PATTERNS
from scoring.reading import observe
from scoring.reading.catalogue import GROUPS, GROUPS_IN_A_SUIT
from scoring.tiles import SEATS


def names_of(bits):
    return [name for name, value in vars(facts).items() if type(value) is int and value == bits]


@pytest.mark.parametrize("seat", SEATS)
@pytest.mark.parametrize("suit", range(3))
def test_every_suit_can_be_searched_as_the_dealers_characters(suit, seat):
    for number, group in enumerate(GROUPS[:GROUPS_IN_A_SUIT]):
        searched = facts.moved_to_suit(observe.of_group(group, SEATS[0]), suit)
        real = observe.of_group(GROUPS[number + suit * GROUPS_IN_A_SUIT], seat)
        assert searched == real, (
            f"{names_of(searched ^ real)} depends on the suit, or on the seat. "
            "Declare a fact about one suit with `_for_each_suit` in scoring/facts.py"
        )


@pytest.mark.parametrize("pattern", PATTERNS, ids=lambda pattern: pattern.code)
def test_a_tai_for_any_seat_asks_nothing_of_tiles_that_a_loser_leaves_loose(pattern):
    loose = [group for group in GROUPS if group.kind != "pung"]
    unread = reduce(or_, (observe.of_group(group, SEATS[0]) for group in loose))
    assert pattern.who != ANY_SEAT or not pattern.reads & unread, (
        f"{pattern.code} asks about chows, pairs or suits. A seat that did not win has only its "
        "triplets read, so give it FIVE_SETS or EITHER_SHAPE, or a fact that only triplets have"
    )
