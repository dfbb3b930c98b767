"""Chips: what is paid to the winner, and between the others."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import combinations
from typing import Literal, NamedTuple

from scoring.hand import Table
from scoring.rules import Rules
from scoring.seating import Seating
from scoring.tiles import Seat
from scoring.worth.total import Worth


class Payment(NamedTuple):
    """`rounding` is what 断筹 added. It is part of `chips`, and the last term of `formula`."""

    payer: str
    payee: str
    chips: int
    kind: Literal["win", "side", "transfer"]
    formula: str
    rounding: int = 0


_TIMES = {1: "", 2: "×2"}


def winnings(winner: Seat, worth: Worth, table: Table) -> int:
    """All that the winner takes."""
    return sum([payment.chips for payment in win_payments(winner, worth, table)])


def win_payments(winner: Seat, worth: Worth, table: Table) -> tuple[Payment, ...]:
    """Everyone pays, whoever discarded."""
    step = table.tai_chips
    return _win_payments(winner, worth.total, worth.paid_tai, step, table.seating, table.rules)


@lru_cache(maxsize=4096)
def _win_payments(
    seat: Seat, total: int, tai: int, step: int, seating: Seating, rules: Rules
) -> tuple[Payment, ...]:
    winner = seating.chairs[seat]
    assert winner is not None  # an empty seat's win was refused
    payments = []
    for payer in seating.players:
        if payer != winner:
            stake = _stake(payer, winner, seating, rules)
            chips = total * stake // 10 + step + step * tai
            formula = f"{total}{_TIMES[stake]}÷10+{step}+{step}×{tai}"
            payments.append(_rounded(Payment(payer, winner, chips, "win", formula), rules))
    return tuple(payments)


def side_payments(totals: Mapping[str, int], table: Table) -> list[Payment]:
    """Among those who did not win, the lower total pays the higher."""
    payments = []
    for a, b in combinations(totals, 2):
        if totals[a] != totals[b]:
            payer, payee = (a, b) if totals[a] < totals[b] else (b, a)
            high, low = totals[payee], totals[payer]
            stake = _stake(a, b, table.seating, table.rules)
            chips, formula = (high - low) * stake // 10, f"({high}-{low}){_TIMES[stake]}÷10"
            payments.append(_rounded(Payment(payer, payee, chips, "side", formula), table.rules))
    return payments


def _stake(a: str, b: str, seating: Seating, rules: Rules) -> int:
    """What the 弧 are multiplied by between these two."""
    return 2 if rules.dealer_doubles and seating.chairs[0] in (a, b) else 1


def _rounded(payment: Payment, rules: Rules) -> Payment:
    """断筹: up to a multiple of 10."""
    if not rules.round_payments or not (more := -payment.chips % 10):
        return payment
    formula = f"{payment.formula}+{more}"
    return payment._replace(chips=payment.chips + more, formula=formula, rounding=more)


def net_of(payments: Iterable[Payment], players: Iterable[str]) -> dict[str, int]:
    net = dict.fromkeys(players, 0)
    for payment in payments:
        net[payment.payer] -= payment.chips
        net[payment.payee] += payment.chips
    return net


def transfer(payer: str, payee: str, chips: int) -> Payment:
    return Payment(payer, payee, chips, "transfer", str(chips))
