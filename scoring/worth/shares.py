"""From 弧 and 台 to chips: each seat's share of a win, and a difference between two others."""

from functools import lru_cache
from typing import NamedTuple

from scoring.hand import Table, Win
from scoring.rules import Rules
from scoring.tiles import DEALER, Seat
from scoring.worth.total import Worth, round_up


class Amount(NamedTuple):
    """So many chips, with their working.

    `rounding` is what 断筹 added. It is part of `chips`, and the last term of `formula`.
    """

    chips: int
    formula: str
    rounding: int


def shares(win: Win, worth: Worth, table: Table) -> dict[str, Amount]:
    """What the win costs each of the others, whoever pays it in the end.

    The payments and the choice of the best reading both ask here, and know no more about it.
    """
    total, tai, step, rules = worth.total, worth.paid_tai, table.tai_chips, table.rules
    amounts = {}
    for seat, player in enumerate(table.seating.chairs):
        if player is not None and seat != win.seat:
            stake = dealer_stake(rules) if DEALER in (seat, win.seat) else 1
            amounts[player] = _share(total, stake, step, tai, rules.round_payments)
    return amounts


@lru_cache(maxsize=1024)
def _share(total: int, stake: int, step: int, tai: int, rounds: bool) -> Amount:
    formula = f"{total}{_times(stake)}÷10+{step}+{step}×{tai}"
    return _amount(total * stake // 10 + step + step * tai, formula, rounds)


def difference(high: int, low: int, seats: tuple[Seat, Seat], rules: Rules) -> Amount:
    """Return what is owed between two seats that did not win."""
    stake = dealer_stake(rules) if DEALER in seats else 1
    return _amount(
        (high - low) * stake // 10, f"({high}-{low}){_times(stake)}÷10", rules.round_payments
    )


def dealer_stake(rules: Rules) -> int:
    """What the 弧 are multiplied by where the dealer pays or is paid."""
    return 2 if rules.dealer_doubles else 1


def _times(stake: int) -> str:
    return "" if stake == 1 else f"×{stake}"


def _amount(chips: int, formula: str, rounds: bool) -> Amount:
    more = round_up(chips) - chips if rounds else 0
    return Amount(chips + more, f"{formula}+{more}" if more else formula, more)
