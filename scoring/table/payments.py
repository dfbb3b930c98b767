"""Chips: what is paid to the winner, and between the others."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import combinations
from typing import Literal, NamedTuple

from scoring.hand import EARTHLY, Table, Win
from scoring.rules import Rules
from scoring.seating import Seating
from scoring.tiles import DEALER, Seat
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
    on_behalf_of: str | None = None


def win_payments(win: Win, worth: Worth, table: Table) -> tuple[Payment, ...]:
    """One for each share that is paid. Unless `needs_discarder`, the win says enough."""
    rules, payer, alone = table.rules, win.liable, False
    if payer is None and rules.discarder_pays != "share" and not win.self_draw:
        payer, alone = _discarder(win, table), rules.discarder_pays == "alone"
    figures = worth.total, worth.paid_tai, table.tai_chips
    return _win_payments(win.seat, payer, alone, figures, table.seating, rules)


def needs_discarder(win: Win, table: Table) -> bool:
    depends = table.rules.discarder_pays != "share" and not win.self_draw and win.liable is None
    return depends and _discarder(win, table) is None


def least_takings(win: Win, worth: Worth, table: Table) -> int:
    """What the winner takes. If that depends on an unknown discarder, the least that it can be."""
    wins = [win]
    if needs_discarder(win, table):
        wins = [win._replace(discarder=seat) for seat in _others(win, table)]
    return min(sum([p.chips for p in win_payments(each, worth, table)]) for each in wins)


def _discarder(win: Win, table: Table) -> Seat | None:
    if win.discarder is not None:
        return win.discarder
    if win.special == EARTHLY:
        return DEALER
    others = _others(win, table)
    return others[0] if len(others) == 1 else None


def _others(win: Win, table: Table) -> list[Seat]:
    return [seat for seat in table.seating.winds.values() if seat != win.seat]


@lru_cache(maxsize=4096)
def _win_payments(
    seat: Seat,
    payer: Seat | None,
    alone: bool,
    figures: tuple[int, int, int],
    seating: Seating,
    rules: Rules,
) -> tuple[Payment, ...]:
    """With a `payer`, that seat pays every share or, `alone`, just its own."""
    winner, payments = seating.player_at(seat), []
    for owner, (chips, formula, rounding) in shares(seat, *figures, seating, rules).items():
        pays = owner if payer is None else seating.player_at(payer)
        if pays == owner or not alone:
            behalf = None if pays == owner else owner
            payments.append(Payment(pays, winner, chips, "win", formula, rounding, behalf))
    return tuple(payments)


def side_payments(totals: Mapping[str, int], table: Table) -> list[Payment]:
    """Among those who did not win, the lower total pays the higher."""
    payments, winds = [], table.seating.winds
    for a, b in combinations(totals, 2) if table.rules.side_payments else ():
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
