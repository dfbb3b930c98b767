"""Chips: what is paid to the winner, and between the others."""

from collections.abc import Iterable, Mapping
from itertools import combinations
from typing import Literal, NamedTuple

from scoring.hand import EARTHLY, Table, Win
from scoring.rules import Rules
from scoring.tiles import DEALER, Seat
from scoring.worth.shares import difference, shares
from scoring.worth.total import Worth

WhoPays = Literal["share", "liable", "all", "alone"]


class Payment(NamedTuple):
    """`rounding` is what 断筹 added. It is part of `chips`, and the last term of `formula`."""

    payer: str
    payee: str
    chips: int
    kind: Literal["win", "side", "transfer"]
    formula: str
    rounding: int = 0
    on_behalf_of: str | None = None


def who_pays(win: Win, rules: Rules) -> WhoPays:
    """Each its own `share`; the `liable` seat for all; or the discarder, for `all` or `alone`."""
    if win.liable is not None:
        return "liable"
    return "share" if win.self_draw else rules.discarder_pays


def win_payments(win: Win, worth: Worth, table: Table) -> list[Payment]:
    """One for each share that is paid. Call this only if `needs_discarder` is false."""
    rule, player_at = who_pays(win, table.rules), table.seating.player_at
    payer = None if rule == "share" else win.liable if rule == "liable" else _discarder(win, table)
    winner, payments = player_at(win.seat), []
    for owner, (chips, formula, rounding) in shares(win, worth, table).items():
        pays = owner if payer is None else player_at(payer)
        if pays == owner or rule != "alone":
            behalf = None if pays == owner else owner
            payments.append(Payment(pays, winner, chips, "win", formula, rounding, behalf))
    return payments


def needs_discarder(win: Win, table: Table) -> bool:
    return who_pays(win, table.rules) in ("all", "alone") and _discarder(win, table) is None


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
