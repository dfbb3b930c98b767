"""A request for a whole match."""

from collections.abc import Set
from typing import NamedTuple

from schemas import limits, settle_request
from schemas.holdings import HoldingField
from schemas.house_rules import overridden
from schemas.places import ByPlace, PlayerField, Players, players
from schemas.request import Request
from schemas.settle_request import CHIPS, DealFields, build_deal
from schemas.shape import Data, Field, ListOf, Object, Shape, missing
from schemas.values import Flag, Integer, Text, between, one_of
from scoring.findings import Finding, RefusedError, found
from scoring.match import STARTING_CHIPS, Entry, Played, Rebuy, Transfer
from scoring.payments import Payment, transfer
from scoring.rules import Rules

_AMOUNT = between(1, limits.CHIPS)

# What each kind of entry needs. Every other field is a deal's, but for those that all share.
_NEEDS = {"transfer": ("payments",), "rebuy": ("player", "chips")}
_SHARED = frozenset(("type", "id", "note"))
_NOT_IN_DEALS = frozenset(name for names in _NEEDS.values() for name in names)


class AgreedPayment(Shape):
    """One player pays another."""

    payer = PlayerField(required=True)
    payee = PlayerField(required=True)
    chips = Integer(_AMOUNT, required=True)

    def check(self, given: Set[str], data: Data) -> list[Finding]:
        same = "payer" in data and data["payer"] == data.get("payee")
        return [found("invalid_value.pays_self", "payee")] if same else []


class _PaymentField(Object[Payment]):
    def build(self, data: Data) -> Payment:
        return transfer(**data)


class EntryId(Field[str | int]):
    _text = Text(limits.ID)
    _number = Integer(between(-limits.ID_NUMBER, limits.ID_NUMBER))

    def read(self, value: object) -> str | int:
        return (self._number if isinstance(value, int | float) else self._text).read(value)


class MatchEntry(DealFields):
    """A deal, a transfer or a rebuy. Players go by name."""

    type = one_of(("deal", *_NEEDS), "`deal` if it is left out.")
    id = EntryId(
        "An identical entry with the same `id` counts once, so a retry is safe.",
        anyOf=[{"type": "string", "maxLength": limits.ID}, {"type": "integer"}],
    )
    note = Text(limits.NOTE, "Echoed in the answer and the receipts.")
    winner = PlayerField(settle_request.WINNER)
    claimants = ListOf(PlayerField(), settle_request.CLAIMANTS, most=3)
    discarder = PlayerField(settle_request.DISCARDER)
    seats = ByPlace(PlayerField(), HoldingField(), settle_request.SEATS)
    dealer = PlayerField("Who dealt, where that is not the player in turn.")
    duanma = Flag("Whether 断码 applies, where that is not what the match works out.")
    payments = ListOf(
        _PaymentField(AgreedPayment()),
        "For a transfer: a penalty, or any other agreed payment.",
        most=limits.TRANSFER_PAYMENTS,
    )
    player = PlayerField("For a rebuy: who buys.")
    chips = Integer(_AMOUNT, "For a rebuy: how many.")

    def check(self, given: Set[str], data: Data) -> list[Finding]:
        if "type" in given and "type" not in data:
            return []
        kind = data.get("type", "deal")
        if kind == "deal":
            misplaced = _NOT_IN_DEALS & given
            faults = super().check(given, data)
        else:
            misplaced = frozenset(given) - _SHARED - set(_NEEDS[kind])
            faults = [missing(name) for name in _NEEDS[kind] if name not in given]
        return faults + [
            found("unknown_field.entry", name, field=name, kind=kind) for name in sorted(misplaced)
        ]


class _EntryField(Object[Entry]):
    def build(self, data: Data) -> Entry:
        event: Played | Transfer | Rebuy
        if "payments" in data:
            event = Transfer(tuple(data["payments"]))
        elif "player" in data:
            event = Rebuy(data["player"], data["chips"])
        else:
            event = Played(build_deal(data), data.get("dealer"), data.get("duanma"))
        return Entry(event, data.get("id"), data.get("note"))


class MatchRequest(Request):
    """All that has happened so far. To undo or correct an entry, send the list again."""

    players = Players("Four different names in seating order, the first dealer first.")
    starting_chips = Integer(
        between(0, limits.CHIPS), f"What each player starts with: {STARTING_CHIPS} if left out."
    )
    starting_chips_by_player = ByPlace(
        PlayerField(), Integer(CHIPS), "By name, over `starting_chips`: resumes a match.", some=True
    )
    deals = ListOf(_EntryField(MatchEntry()), "The entries, in order.", most=limits.ENTRIES)


class WholeMatch(NamedTuple):
    players: list[str]
    starting_chips: list[int]
    entries: list[Entry]
    rules: Rules


_MATCH, _PLAYERS = MatchRequest(), Players()


def read_match(raw: object, rules: Rules) -> WholeMatch:
    try:
        names = _PLAYERS.read(raw.get("players")) if isinstance(raw, dict) else []
    except RefusedError:
        names = []  # reported below, with the other faults
    token = players.set(names)
    try:
        data = _MATCH.read_request(raw)
    finally:
        players.reset(token)
    usual: int = data.get("starting_chips", STARTING_CHIPS)
    own = data["starting_chips_by_player"].values if "starting_chips_by_player" in data else {}
    chips = [own.get(player, usual) for player in range(4)]
    return WholeMatch(names, chips, data.get("deals", []), overridden(rules, data.get("rules", ())))
