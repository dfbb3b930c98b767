"""The entries of a match: deals, results, transfers, rebuys and changes of seating."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from marshmallow import fields, post_load, validates_schema

from schemas import limits
from schemas.requests import settle
from schemas.requests.base import ALWAYS, Data, ListOf, Object, by_name, reject
from schemas.requests.context import Names, context
from schemas.requests.errors import missing
from schemas.requests.holdings import DISCARDER, LIABLE, SeatHolding
from schemas.requests.places import ByPlace, Chairs, PlayerField, spelt_as_before
from schemas.requests.request import as_stated_in
from schemas.requests.settle import CHIPS, DealFields, build_deal, deal_faults
from schemas.requests.values import Flag, Id, Integer, Text, between, one_of
from scoring.findings import Finding, found
from scoring.seating import Seating
from scoring.table.attendance import attendance, first_places
from scoring.table.match import Entry, Event, Played, Rebuy, Result, Transfer
from scoring.table.payments import Payment, transfer

_AMOUNT = between(1, limits.CHIPS)

# What each kind of entry needs. Every other field is a deal's, but for those that all share.
_NEEDS = {
    "transfer": ("payments",),
    "rebuy": ("player", "chips"),
    "seating": ("players",),
    "result": ("net",),
}
_MAY_HAVE = {"result": ("winner",)}
_SHARED = frozenset(("type", "id", "note", "as_entered"))
_NOT_IN_DEALS = frozenset(name for names in _NEEDS.values() for name in names)


class AgreedPayment(Object):
    """One player pays another."""

    payer = PlayerField(required=True, among="have_sat")
    payee = PlayerField(required=True, among="have_sat")
    chips = Integer(_AMOUNT, required=True)

    @validates_schema(skip_on_field_errors=False)
    def check_two_players(self, data: Data, **_: Any) -> None:
        if "payer" in data and data["payer"] == data.get("payee"):
            reject([found("invalid_value.pays_self", "payee")])

    @post_load
    def build(self, data: Data, **_: Any) -> Payment:
        return transfer(**data)


class MatchEntry(DealFields):
    """A deal, a result, a transfer, a rebuy or a new seating. Players go by name."""

    off_means_absent = ("draw", "as_played")

    type = one_of(("deal", *_NEEDS), "`deal` if it is left out.")
    id = Id("An identical entry with the same `id` counts once, so a retry is safe.")
    note = Text(limits.NOTE, "Echoed in the answer and the receipts.")
    winner = PlayerField(settle.WINNER + " For a result it is optional, and moves the dealer.")
    claimants = ListOf(PlayerField(), settle.CLAIMANTS, most=3)
    discarder = PlayerField(DISCARDER)
    liable = PlayerField(LIABLE, among="will_sit")
    seats = ByPlace(PlayerField(), fields.Nested(SeatHolding), settle.SEATS)
    dealer = PlayerField("Who dealt, where that is not the player in turn.")
    duanma = Flag("Whether 断码 applies, where that is not what the match works out.")
    as_played = Flag("The `dealer` is known to be right, so one out of turn gets no warning.")
    as_entered = fields.Dict(
        metadata={
            "description": "What these fields were before the page kept the deal as it was paid, "
            "with null for one that was left out. It is not read."
        }
    )
    payments = ListOf(
        fields.Nested(AgreedPayment),
        "For a transfer: a penalty, or any other agreed payment.",
        most=limits.TRANSFER_PAYMENTS,
    )
    player = PlayerField("For a rebuy: who buys.", among="have_sat")
    chips = Integer(_AMOUNT, "For a rebuy: how many.")
    players = Chairs("For a seating: written like the match's own. Its first name deals next.")
    net = ByPlace(
        PlayerField(),
        Integer(CHIPS),
        "For a result: what each won or lost, adding up to 0.",
        some=True,
    )

    @validates_schema(**ALWAYS)
    def check_type(self, data: Data, given: Data, **_: Any) -> None:
        if "type" not in given or "type" in data:
            reject(self._type_faults(data.get("type", "deal"), data, given))

    def _type_faults(self, kind: str, data: Data, given: Data) -> Iterator[Finding]:
        if kind == "deal":
            misplaced = _NOT_IN_DEALS.intersection(given)
            yield from deal_faults(data, given)
        else:
            allowed = _SHARED.union(_NEEDS[kind], _MAY_HAVE.get(kind, ()))
            misplaced = frozenset(given).intersection(self.load_fields) - allowed
            yield from (missing(name) for name in _NEEDS[kind] if name not in given)
        for name in sorted(misplaced):
            yield found("unknown_field.entry", name, field=name, kind=kind)
        if kind == "result" and "net" in data and (total := sum(data["net"].values.values())):
            yield found("invalid_value.not_zero", "net", total=total)

    @post_load
    def build(self, data: Data, **_: Any) -> Entry:
        return Entry(_event(data), data.get("id"), data.get("note"))


def _event(data: Data) -> Event:
    match data.get("type"):
        case "transfer":
            return Transfer(tuple(data["payments"]))
        case "rebuy":
            return Rebuy(data["player"], data["chips"])
        case "seating":
            return Seating(tuple(data["players"]))
        case "result":
            return Result(data["net"].values, data.get("winner"))
    return Played(build_deal(data), **by_name(Played, data))


class Entries(ListOf[Entry]):
    """A match's entries. Each may name those who are at the table by then."""

    def __init__(self) -> None:
        super().__init__(fields.Nested(MatchEntry), "The entries, in order.", most=limits.ENTRIES)

    def read_item(self, index: int, item: object) -> Entry:
        own = context()
        inner = replace(own, names=own.names_by_entry[index])
        if isinstance(item, dict):
            inner.as_stated = as_stated_in(_AHEAD, item, own.as_stated)
        return inner.run(super().read_item, index, item)


_AHEAD = MatchEntry()


def names_ahead(first: Seating | None, entries: list[Any]) -> list[Names]:
    """Whom each unread entry may name, and then whom the match's own fields may.

    Once a seating has been refused, nobody knows who is at the table.
    """
    entries = [entry if isinstance(entry, dict) else {} for entry in entries[: limits.ENTRIES]]
    if first is None:
        return [Names()] * (len(entries) + 1)
    firsts = first_places(_AHEAD.read_ahead("id", entry) for entry in entries)
    known, changes = first.players, list[Seating | None]()
    for index, entry in enumerate(entries):
        change = None
        if entry.get("players") and _AHEAD.read_ahead("type", entry) == "seating":
            if not (chairs := _AHEAD.read_ahead("players", entry)) or len(known) > limits.PLAYERS:
                break
            change = Seating(tuple(spelt_as_before(chairs, known)))
            known += [player for player in change.players if player not in known]
        changes.append(change if firsts[index] == index else None)

    roll = [Names(*present, known) for present in attendance(first, changes)]
    roll += [Names(will_sit=known)] * (len(entries) + 1 - len(roll))
    # An entry that is sent again may name players who have since left.
    own = [roll[f] if entries[f] == entries[i] else roll[i] for i, f in enumerate(firsts)]
    return [*own, roll[0]]
