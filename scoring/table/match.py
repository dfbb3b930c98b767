"""A match: its entries in turn, each handing the chips, the seating and 断码 to the next."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from scoring.doubts import decided
from scoring.findings import FaultError, Finding, found
from scoring.rules import Rules
from scoring.seating import Seating
from scoring.table.attendance import EntryId, first_places
from scoring.table.deal import Chips, Deal, Settlement, carried, next_seating, settle, starts_duanma
from scoring.table.payments import Payment, net_of

STARTING_CHIPS = 100


class Played(NamedTuple):
    """A deal, and what the table says of it where that overrides the match's own reckoning."""

    deal: Deal
    dealer: str | None = None
    duanma: bool | None = None
    as_played: bool = False  # The dealer is known to be right, even out of turn.
    as_stated: bool | None = None  # Where it is None, the match says.


class Result(NamedTuple):
    """A deal that is known only by what each won or lost."""

    net: Chips
    winner: str | None = None


class Transfer(NamedTuple):
    payments: tuple[Payment, ...]


class Rebuy(NamedTuple):
    player: str
    chips: int


Event = Played | Result | Transfer | Rebuy | Seating


class Entry(NamedTuple):
    event: Event
    id: EntryId = None
    note: str | None = None


class MatchState(NamedTuple):
    """How things stand between entries. `chips` has everyone who has sat so far."""

    chips: dict[str, int]
    seating: Seating
    duanma: bool


class Line(NamedTuple):
    """An entry in the ledger. `net` has those who were seated, and anyone else it concerns."""

    entry: Entry
    seating: Seating
    duanma: bool
    settlement: Settlement | None
    winner: str | None
    payments: Sequence[Payment]
    net: dict[str, int]
    after: MatchState
    warnings: list[Finding]


class Match(NamedTuple):
    """A match that has been paid.

    `starting_chips` has everyone who sat, in the order in which they came.
    """

    starting_chips: dict[str, int]
    lines: list[Line]
    end: MatchState
    rules: Rules
    warnings: list[Finding]


def play_match(
    seating: Seating,
    brought: Chips,
    entries: Sequence[Entry],
    rules: Rules,
    pause: Callable[[], None] = lambda: None,
    *,
    next_dealer: str | None = None,
    next_duanma: bool | None = None,
    duanma: bool | None = None,
    as_stated: bool = False,
) -> Match:
    """Pay each entry in turn.

    `brought` has the starting chips of all who sit. Raises `FaultError` for every entry.

    `pause` is called before each entry, and may raise to stop. `duanma` is that of the first deal,
    where the chips do not decide it.
    """
    chips = {player: brought[player] for player in seating.players}
    if duanma is None:
        duanma = starts_duanma(chips, seating, rules)
    now = MatchState(chips, seating, duanma)
    lines: list[Line] = []
    faults: list[Finding] = []
    warnings: list[Finding] = []

    for index, first in enumerate(first_places(entry.id for entry in entries)):
        pause()
        entry = entries[index]
        if first != index:
            if fault := reused_id(entries, index, first):
                faults.append(fault)
            warnings.append(found("repeated_entry", "deals", index, id=entry.id, number=first + 1))
            continue

        if isinstance(entry.event, Played):
            played = entry.event
            if played.as_stated is None:
                played = played._replace(as_stated=as_stated)
            line, own_faults = _play(entry, played, index, now, rules)
            faults += own_faults
        else:
            line = _record(entry, now, brought, rules)
        lines.append(line)
        warnings += line.warnings
        now = line.after

    if next_dealer is not None and next_dealer not in now.seating.players:
        facts = {"text": next_dealer, "choices": now.seating.players}
        faults.append(found("invalid_value.not_seated", "next_dealer", **facts))
    if faults:
        raise FaultError(faults)
    if next_dealer is not None:
        now = now._replace(seating=now.seating.dealt_by(next_dealer))
    if next_duanma is not None:
        now = now._replace(duanma=next_duanma)
    return Match({player: brought[player] for player in now.chips}, lines, now, rules, warnings)


def reused_id(entries: Sequence[Entry], index: int, first: int) -> Finding | None:
    """Return the fault of an entry that has an earlier one's id, if it is one.

    The same entry under an earlier one's id is a retry. Any other is a fault.
    """
    entry, original = entries[index], entries[first]
    if (original.event, original.note) == (entry.event, entry.note):
        return None
    return found("invalid_value.id_reused", "deals", index, "id", id=entry.id, number=first + 1)


def _record(entry: Entry, now: MatchState, brought: Chips, rules: Rules) -> Line:
    """Return the line of any entry but a deal that has to be scored."""
    event, chips, seating = entry.event, now.chips, now.seating
    following, winner = seating, None
    payments: Sequence[Payment] = ()
    net: Mapping[str, int] = {}
    if isinstance(event, Seating):
        seating = following = event
        chips = chips | {p: brought[p] for p in seating.players if p not in chips}
    elif isinstance(event, Transfer):
        payments = event.payments
        parties = [party for payment in payments for party in (payment.payer, payment.payee)]
        net = net_of(payments, parties)
    elif isinstance(event, Result):
        net, winner = event.net, event.winner
        following = seating if winner is None else next_seating(seating, winner, rules)

    gains = {event.player: event.chips} if isinstance(event, Rebuy) else net
    chips, duanma = carried(chips, gains, now.duanma, seating, rules)
    net = {p: net.get(p, 0) for p in chips if p in gains or p in seating.chairs}
    after = MatchState(chips, following, duanma)
    return Line(entry, seating, now.duanma, None, winner, payments, net, after, [])


def _play(
    entry: Entry, played: Played, index: int, now: MatchState, rules: Rules
) -> tuple[Line, list[Finding]]:
    seating = now.seating if played.dealer is None else now.seating.dealt_by(played.dealer)
    duanma = now.duanma if played.duanma is None else played.duanma

    def placed(finding: Finding) -> Finding:
        named = finding.with_seats_named(seating.chairs)._replace(players=seating.chairs)
        return named.under("deals", index)

    faults, warnings = [], []
    try:
        settled = settle(played.deal, seating, duanma, rules)
        warnings = [placed(one) for one in decided(settled.doubts, bool(played.as_stated))]
    except FaultError as error:
        # Move the dealer and no chips, so that later deals are checked with the right winds.
        faults = [placed(fault) for fault in error.faults]
        following = next_seating(seating, played.deal.winner(seating), rules)
        settled = settle(Deal(), seating, duanma, rules)._replace(next_seating=following)

    if seating != now.seating and not played.as_played:
        facts = {"dealer": seating.dealer, "expected": now.seating.dealer}
        warnings.insert(0, found("dealer_out_of_turn", "deals", index, "dealer", **facts))
    chips, duanma_next = carried(now.chips, settled.net, duanma, seating, rules)
    net = {player: settled.net[player] for player in chips if player in settled.net}
    after = MatchState(chips, settled.next_seating, duanma_next)
    winner, payments = settled.winner, settled.payments
    return Line(entry, seating, duanma, settled, winner, payments, net, after, warnings), faults
