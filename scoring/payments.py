"""Chips: what is paid to the winner, and between the other three."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from scoring.hand import Table
from scoring.tiles import DEALER, SEATS, Seat
from scoring.worth import Worth


class Payment(NamedTuple):
    """`payer` and `payee` are seats in a deal, and players in a transfer."""

    payer: int
    payee: int
    chips: int
    kind: str
    formula: str


_OTHERS = tuple(tuple(other for other in SEATS if other != seat) for seat in SEATS)
# What each other seat's 弧 is multiplied by when it pays this seat or is paid by it.
_STAKES = tuple(tuple(2 if DEALER in (a, b) else 1 for b in SEATS) for a in SEATS)
_TIMES = {1: "", 2: "×2"}


def winnings(winner: Seat, worth: Worth, table: Table) -> int:
    """All that the winner takes."""
    first, second, third = win_payments(winner, worth, table)
    return first.chips + second.chips + third.chips


def win_payments(winner: Seat, worth: Worth, table: Table) -> tuple[Payment, ...]:
    """All three pay, whoever discarded."""
    step = table.rules.duanma_tai_chips if table.duanma else table.rules.tai_chips
    return _win_payments(winner, worth.total, worth.paid_tai, step)


@lru_cache(maxsize=2048)
def _win_payments(winner: Seat, total: int, tai: int, step: int) -> tuple[Payment, ...]:
    payments = []
    for payer in _OTHERS[winner]:
        stake = _STAKES[winner][payer]
        chips = total * stake // 10 + step + step * tai
        formula = f"{total}{_TIMES[stake]}÷10+{step}+{step}×{tai}"
        payments.append(Payment(payer, winner, chips, "win", formula))
    return tuple(payments)


def side_payments(winner: Seat, totals: Sequence[int]) -> list[Payment]:
    """Among the other three, the lower total pays the higher."""
    payments = []
    for a, b in combinations(_OTHERS[winner], 2):
        if totals[a] != totals[b]:
            payer, payee = (a, b) if totals[a] < totals[b] else (b, a)
            high, low, stake = totals[payee], totals[payer], _STAKES[a][b]
            formula = f"({high}-{low}){_TIMES[stake]}÷10"
            payments.append(Payment(payer, payee, (high - low) * stake // 10, "side", formula))
    return payments


def net_of(payments: Iterable[Payment]) -> tuple[int, ...]:
    net = [0, 0, 0, 0]
    for payment in payments:
        net[payment.payer] -= payment.chips
        net[payment.payee] += payment.chips
    return tuple(net)


def transfer(payer: int, payee: int, chips: int) -> Payment:
    return Payment(payer, payee, chips, "transfer", str(chips))
