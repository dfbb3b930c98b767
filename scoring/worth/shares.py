"""From 弧 and 台 to chips: each seat's share of a win, and a difference between two others."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from scoring.rules import Rules
from scoring.seating import Seating
from scoring.tiles import Seat
from scoring.worth.total import round_up


class Amount(NamedTuple):
    """`rounding` is what 断筹 added. It is part of `chips`, and the last term of `formula`."""

    chips: int
    formula: str
    rounding: int


_TIMES = {1: "", 2: "×2"}


@lru_cache(maxsize=4096)
def shares(
    winner: Seat, total: int, tai: int, step: int, seating: Seating, rules: Rules
) -> Mapping[str, Amount]:
    """What the win costs each of the others, whoever pays it in the end."""
    amounts = {}
    for player, seat in seating.winds.items():
        if seat != winner:
            stake = _stake(seat, winner, rules)
            chips = total * stake // 10 + step + step * tai
            formula = f"{total}{_TIMES[stake]}÷10+{step}+{step}×{tai}"
            amounts[player] = _amount(chips, formula, rules)
    return amounts


def difference(high: int, low: int, seats: tuple[Seat, Seat], rules: Rules) -> Amount:
    """Between two seats that did not win."""
    stake = _stake(*seats, rules)
    return _amount((high - low) * stake // 10, f"({high}-{low}){_TIMES[stake]}÷10", rules)


def _stake(a: Seat, b: Seat, rules: Rules) -> int:
    """What the 弧 are multiplied by between these two."""
    return 2 if rules.dealer_doubles and Seat.EAST in (a, b) else 1


def _amount(chips: int, formula: str, rules: Rules) -> Amount:
    more = round_up(chips) - chips if rules.round_payments else 0
    return Amount(chips + more, f"{formula}+{more}" if more else formula, more)
