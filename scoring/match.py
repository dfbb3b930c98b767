"""A match: a fold over settled deals, transfers and rebuys. Players are places at the table."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from scoring.findings import Finding, RefusedError, found
from scoring.payments import Payment, net_of
from scoring.rules import Rules
from scoring.settlement import (
    Deal,
    Settlement,
    anyone_broke,
    chips_after,
    duanma_after,
    next_dealer,
    settle,
    starting_at,
)

STARTING_CHIPS = 100


class Played(NamedTuple):
    """A deal, and what the table says of it where that overrides the match's own reckoning."""

    deal: Deal
    dealer: int | None = None
    duanma: bool | None = None


class Transfer(NamedTuple):
    payments: tuple[Payment, ...]


class Rebuy(NamedTuple):
    player: int
    chips: int


class Entry(NamedTuple):
    event: Played | Transfer | Rebuy
    id: str | int | None = None
    note: str | None = None


class Line(NamedTuple):
    """An entry in the ledger. `settlement` goes by wind; all else goes by player."""

    entry: Entry
    dealer: int
    duanma: bool
    settlement: Settlement | None
    payments: Sequence[Payment]
    net: tuple[int, ...]
    chips: tuple[int, ...]
    next_dealer: int
    warnings: list[Finding]

    @property
    def winner(self) -> int | None:
        win = self.settlement and self.settlement.win
        return (self.dealer + win.seat) % 4 if win else None


class Match(NamedTuple):
    players: Sequence[str]
    starting_chips: tuple[int, ...]
    lines: list[Line]
    chips: tuple[int, ...]
    next_dealer: int
    duanma_next: bool
    warnings: list[Finding]


def play_match(
    players: Sequence[str], starting_chips: Sequence[int], entries: Iterable[Entry], rules: Rules
) -> Match:
    """Raises `RefusedError` with the faults of every entry."""
    chips, dealer, duanma = tuple(starting_chips), 0, anyone_broke(starting_chips)
    lines: list[Line] = []
    faults: list[Finding] = []
    warnings: list[Finding] = []
    by_id: dict[str, tuple[int, Entry]] = {}

    for index, entry in enumerate(entries):
        if entry.id is not None:
            first, original = by_id.setdefault(str(entry.id), (index, entry))
            if first != index:
                facts = {"id": entry.id, "first": first}
                if (original.event, original.note) == (entry.event, entry.note):
                    warnings.append(found("repeated_entry", "deals", index, **facts))
                else:
                    faults.append(found("invalid_value.id_reused", "deals", index, "id", **facts))
                continue

        event = entry.event
        if isinstance(event, Played):
            line, own_faults = _play(entry, event, index, players, chips, dealer, duanma, rules)
            faults += own_faults
        else:
            payments = event.payments if isinstance(event, Transfer) else ()
            net = net_of(payments)
            after = chips_after(chips_after(chips, net), bought_in(event))
            line = Line(entry, dealer, duanma, None, payments, net, after, dealer, [])
        lines.append(line)
        warnings += line.warnings
        chips, dealer = line.chips, line.next_dealer
        duanma = duanma_after(line.duanma, chips, rules)

    if faults:
        raise RefusedError(faults)
    return Match(players, tuple(starting_chips), lines, chips, dealer, duanma, warnings)


def bought_in(event: Played | Transfer | Rebuy) -> list[int]:
    """The chips that an entry brings to the table, by player."""
    bought = [0, 0, 0, 0]
    if isinstance(event, Rebuy):
        bought[event.player] = event.chips
    return bought


def _play(
    entry: Entry,
    played: Played,
    index: int,
    players: Sequence[str],
    chips: tuple[int, ...],
    in_turn: int,
    duanma: bool,
    rules: Rules,
) -> tuple[Line, list[Finding]]:
    dealer = in_turn if played.dealer is None else played.dealer
    duanma = duanma if played.duanma is None else played.duanma
    deal = played.deal.dealt_by(dealer)
    by_wind = starting_at(dealer, players)

    def place(finding: Finding) -> Finding:
        return finding.keyed(by_wind).under("deals", index)._replace(players=by_wind)

    faults = []
    try:
        settlement = settle(deal, duanma, rules)
    except RefusedError as refusal:
        # Move the dealer and no chips, so that later deals are checked with the right winds.
        faults = [place(fault) for fault in refusal.faults]
        settlement = settle(Deal(), duanma, rules)

    warnings = [place(warning) for warning in settlement.warnings]
    if dealer != in_turn:
        facts = {"dealer": players[dealer], "expected": players[in_turn]}
        warnings.insert(0, found("dealer_out_of_turn", "deals", index, "dealer", **facts))
    payments = [
        Payment((payer + dealer) % 4, (payee + dealer) % 4, amount, kind, formula)
        for payer, payee, amount, kind, formula in settlement.payments
    ]
    net = net_of(payments)
    following = (dealer + next_dealer(deal.winner, rules)) % 4
    after = chips_after(chips, net)
    line = Line(entry, dealer, duanma, settlement, payments, net, after, following, warnings)
    return line, faults
