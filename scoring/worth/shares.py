"""From 弧 and 台 to chips: each seat's share of a win, and a difference between two others."""

from functools import lru_cache
from typing import NamedTuple

from scoring.hand import Table
from scoring.tiles import Seat
from scoring.worth.total import round_up


class Amount(NamedTuple):
    """`rounding` is what 断筹 added. It is part of `chips`, and the last term of `formula`."""

    chips: int
    formula: str
    rounding: int


_TIMES = {1: "", 2: "×2"}


def shares(winner: Seat, total: int, tai: int, table: Table) -> dict[str, Amount]:
    """What the win costs each of the others, whoever pays it in the end."""
    amounts, step = {}, table.tai_chips
    for player, seat in table.seating.winds.items():
        if seat != winner:
            stake = _stake(seat, winner, table)
            chips = total * stake // 10 + step + step * tai
            amounts[player] = _amount(
                chips, f"{total}{_TIMES[stake]}÷10+{step}+{step}×{tai}", table
            )
    return amounts


@lru_cache(maxsize=4096)
def sum_of_shares(winner: Seat, total: int, tai: int, stakes: Table) -> int:
    return sum([share.chips for share in shares(winner, total, tai, stakes).values()])


def difference(high: int, low: int, seats: tuple[Seat, Seat], table: Table) -> Amount:
    """Between two seats that did not win."""
    stake = _stake(*seats, table)
    return _amount((high - low) * stake // 10, f"({high}-{low}){_TIMES[stake]}÷10", table)


def _stake(a: Seat, b: Seat, table: Table) -> int:
    """What the 弧 are multiplied by between these two."""
    return 2 if table.rules.dealer_doubles and Seat.EAST in (a, b) else 1


def _amount(chips: int, formula: str, table: Table) -> Amount:
    more = round_up(chips) - chips if table.rules.round_payments else 0
    return Amount(chips + more, f"{formula}+{more}" if more else formula, more)
