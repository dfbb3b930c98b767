"""The entries of a match: deals, results, transfers, rebuys and changes of seating."""

from collections.abc import Iterator
from contextvars import ContextVar
from typing import Any

from marshmallow import fields, post_load, validates_schema

from schemas import limits
from schemas.requests import settle
from schemas.requests.base import ALWAYS, Data, Field, ListOf, Object, reject
from schemas.requests.errors import missing
from schemas.requests.holdings import SeatHolding
from schemas.requests.places import ByPlace, Chairs, PlayerField, company
from schemas.requests.settle import CHIPS, DealFields, build_deal, deal_faults
from schemas.requests.values import Flag, Integer, Text, between, one_of
from scoring.findings import FaultError, Finding, found
from scoring.seating import Seating
from scoring.table.match import Entry, Event, Played, Rebuy, Result, Transfer
from scoring.table.payments import Payment, transfer

_AMOUNT = between(1, limits.CHIPS)
_by_id: ContextVar[dict[str, tuple[object, Entry]]] = ContextVar("entries_by_id")

# What each kind of entry needs. Every other field is a deal's, but for those that all share.
_NEEDS = {
    "transfer": ("payments",),
    "rebuy": ("player", "chips"),
    "seating": ("players",),
    "result": ("net",),
}
_MAY_HAVE = {"result": ("winner",)}
_SHARED = frozenset(("type", "id", "note"))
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


class EntryId(Field[str | int]):
    _text = Text(limits.ID)
    _number = Integer(between(-limits.ID_NUMBER, limits.ID_NUMBER))

    def __init__(self, description: str) -> None:
        super().__init__(description, {"anyOf": [dict(self._text.metadata), {"type": "integer"}]})

    def read(self, value: object) -> str | int:
        return (self._number if isinstance(value, int | float) else self._text).read(value)


class MatchEntry(DealFields):
    """A deal, a result, a transfer, a rebuy or a new seating. Players go by name."""

    off_means_absent = ("draw", "as_played")

    type = one_of(("deal", *_NEEDS), "`deal` if it is left out.")
    id = EntryId("An identical entry with the same `id` counts once, so a retry is safe.")
    note = Text(limits.NOTE, "Echoed in the answer and the receipts.")
    winner = PlayerField(settle.WINNER + " For a result it is optional, and moves the dealer.")
    claimants = ListOf(PlayerField(), settle.CLAIMANTS, most=3)
    discarder = PlayerField(settle.DISCARDER)
    seats = ByPlace(PlayerField(), fields.Nested(SeatHolding), settle.SEATS)
    dealer = PlayerField("Who dealt, where that is not the player in turn.")
    duanma = Flag("Whether 断码 applies, where that is not what the match works out.")
    as_played = Flag("The `dealer` is known to be right, so one out of turn gets no warning.")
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
    return Played(build_deal(data), data.get("dealer"), data.get("duanma"), "as_played" in data)


def new_chairs(raw: object) -> object:
    """The `players` of an unread entry, if it is a seating."""
    if isinstance(raw, dict) and "players" in raw and str(raw.get("type")).lower() == "seating":
        return raw["players"]
    return None


class Entries(ListOf[Entry]):
    """Each is read with the seating that the entries before it have left."""

    def __init__(self) -> None:
        super().__init__(fields.Nested(MatchEntry), "The entries, in order.", most=limits.ENTRIES)

    def read(self, value: object) -> list[Entry]:
        _by_id.set({})
        return super().read(value)

    def read_item(self, index: int, item: Any) -> Entry:
        now, earlier = company.get(), _by_id.get()
        key = str(item.get("id")) if isinstance(item, dict) else ""
        if key in earlier and earlier[key][0] == item:
            return earlier[key][1]  # sent again, though its players may since have left
        try:
            entry = super().read_item(index, item)
        except FaultError:
            if new_chairs(item):
                company.set(now._replace(seated=(), have_sat=()))
            raise
        if entry.id is not None and earlier.setdefault(key, (item, entry))[0] is not item:
            return entry  # the match will count it once, or refuse it
        if isinstance(entry.event, Seating) and now.have_sat:
            seated = entry.event.players
            have_sat = list(dict.fromkeys((*now.have_sat, *seated)))
            company.set(now._replace(seated=seated, have_sat=have_sat))
        return entry
