"""Chips: what is paid to the winner, and between the others."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import combinations
from typing import Literal, NamedTuple

from scoring.hand import EARTHLY, Count, Table, Win
from scoring.rules import Rules
from scoring.tiles import DEALER, Seat
from scoring.worth.counted import score_count
from scoring.worth.shares import difference, shares
from scoring.worth.total import Worth

WhoPays = Literal["share", "liable", "all", "alone"]


class Payment(NamedTuple):
    """Chips that one player hands to another.

    `rounding` is what 断筹 added. It is part of `chips`, and the last term of `formula`.
    """

    payer: str
    payee: str
    chips: int
    kind: Literal["win", "side", "transfer"]
    formula: str
    rounding: int = 0
    on_behalf_of: str | None = None


def who_pays(win: Win, rules: Rules) -> WhoPays:
    """Return who pays: each its `share`, the `liable` seat, or the discarder (`all`, `alone`)."""
    if win.liable is not None:
        return "liable"
    return "share" if win.self_draw else rules.discarder_pays


def win_payments(win: Win, worth: Worth, table: Table) -> list[Payment]:
    """Return a payment for each share that is paid. `needs_discarder` must be false."""
    if win.discarder is None and (discarder := _discarder(win, table)) is not None:
        win = win._replace(discarder=discarder)
    rule, player_at = who_pays(win, table.rules), table.seating.player_at
    payer = {"liable": win.liable, "all": win.discarder, "alone": win.discarder}.get(rule)
    winner, payments = player_at(win.seat), []
    for owner, (chips, formula, rounding) in shares(win, worth, table).items():
        pays = owner if payer is None else player_at(payer)
        if pays == owner or rule != "alone":
            behalf = None if pays == owner else owner
            payments.append(Payment(pays, winner, chips, "win", formula, rounding, behalf))
    return payments


def needs_discarder(win: Win, table: Table) -> bool:
    """Return whether the payments depend on a discarder who is not known."""
    if win.self_draw or _discarder(win, table) is not None:
        return False
    return _discarder_matters(win._replace(tile=None), table._replace(turned=None))


@lru_cache(maxsize=256)
def _discarder_matters(win: Win, table: Table) -> bool:
    """Try each discarder on an ordinary win and on a 拉直, so that no way to pay need be listed."""
    for count in (Count(50, tai=1), Count(lazhi=True)):
        worth = score_count(count, win.seat, win, table.rules).worth
        wins = [win._replace(discarder=seat) for seat in _others(win, table)]
        if len({tuple(win_payments(each, worth, table)) for each in wins}) > 1:
            return True
    return False


def least_takings(win: Win, worth: Worth, table: Table) -> int:
    """What the winner takes. If that depends on an unknown discarder, the least that it can be."""
    wins = [win]
    if needs_discarder(win, table):
        wins = [win._replace(discarder=seat) for seat in _others(win, table)]
    return min(sum([p.chips for p in win_payments(each, worth, table)]) for each in wins)


def _discarder(win: Win, table: Table) -> Seat | None:
    """Return who discarded the winning tile, where that was said or can only be one seat."""
    if win.self_draw or win.discarder is not None:
        return win.discarder
    if win.special == EARTHLY:
        return DEALER
    return table.seating.after(win.seat) if len(table.seating.players) == 2 else None


def _others(win: Win, table: Table) -> list[Seat]:
    return [seat for seat in table.seating.winds.values() if seat != win.seat]


def side_payments(totals: Mapping[str, int], table: Table) -> list[Payment]:
    """Return the payments among those who did not win. The lower total pays the higher."""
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
