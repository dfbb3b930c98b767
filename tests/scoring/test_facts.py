"""What the search assumes of facts. A new fact that breaks it is named here."""

import pytest

from scoring import facts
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
