"""Chips: what is paid to the winner, and between the others."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import combinations
from typing import Literal, NamedTuple

from scoring.hand import Table, Win
from scoring.rules import Rules
from scoring.seating import Seating
from scoring.tiles import Seat
from scoring.worth.shares import difference, shares
from scoring.worth.total import Worth


class Payment(NamedTuple):
    """`rounding` is what 断筹 added. It is part of `chips`, and the last term of `formula`."""

    payer: str
    payee: str
    chips: int
    kind: Literal["win", "side", "transfer"]
    formula: str
    rounding: int = 0


def win_payments(win: Win, worth: Worth, table: Table) -> tuple[Payment, ...]:
    step = table.tai_chips
    return _win_payments(win.seat, worth.total, worth.paid_tai, step, table.seating, table.rules)


@lru_cache(maxsize=4096)
def _win_payments(
    seat: Seat, total: int, tai: int, step: int, seating: Seating, rules: Rules
) -> tuple[Payment, ...]:
    winner = seating.player_at(seat)
    owed = shares(seat, total, tai, step, seating, rules)
    return tuple(
        Payment(payer, winner, chips, "win", formula, rounding)
        for payer, (chips, formula, rounding) in owed.items()
    )


def side_payments(totals: Mapping[str, int], table: Table) -> list[Payment]:
    """Among those who did not win, the lower total pays the higher."""
    payments, winds = [], table.seating.winds
    for a, b in combinations(totals, 2):
        if totals[a] != totals[b]:
            payer, payee = (a, b) if totals[a] < totals[b] else (b, a)
            owed = difference(totals[payee], totals[payer], (winds[a], winds[b]), table.rules)
            payments.append(Payment(payer, payee, owed.chips, "side", owed.formula, owed.rounding))
    return payments


def net_of(payments: Iterable[Payment], players: Iterable[str]) -> dict[str, int]:
    net = dict.fromkeys(players, 0)
    for payment in payments:
        net[payment.payer] -= payment.chips
        net[payment.payee] += payment.chips
    return net


def transfer(payer: str, payee: str, chips: int) -> Payment:
    return Payment(payer, payee, chips, "transfer", str(chips))
