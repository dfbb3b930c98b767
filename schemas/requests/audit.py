"""A request to check records of what was really paid, and each record in it."""

from collections.abc import Collection
from functools import partial
from typing import Any

from marshmallow import fields, validates_schema

from schemas import limits
from schemas.requests.base import ALWAYS, Data, ListOf, Object, Unread, reject
from schemas.requests.context import Context
from schemas.requests.errors import load, missing
from schemas.requests.house_rules import rules_of
from schemas.requests.places import ByPlace, SeatField
from schemas.requests.request import Request
from schemas.requests.score import ScoreRequest, one_seat
from schemas.requests.settle import CHIPS, SettleRequest
from schemas.requests.values import Flag, Integer, Text, between
from scoring.audit.records import PaidRecord
from scoring.findings import found
from scoring.rules import DEFAULT_RULES


class Stated(Object):
    """The winner's `hu.total` and `tai.total`, as the table or the app had them."""

    hu = Integer(between(0, limits.HU))
    tai = Integer(between(0, limits.HU))


class _Recorded(Object):
    paid = ByPlace(
        SeatField(), Integer(CHIPS), "What each seat won or lost, like `net`.", some=True
    )
    stated = fields.Nested(Stated)

    @validates_schema(**ALWAYS)
    def check_figures(self, data: Data, given: Data, **_: Any) -> None:
        if "draw" in given and data.get("stated"):
            reject([found("contradictory_win.draw", "stated", field="stated")])
        refused = any(name in given and name not in data for name in ("paid", "stated"))
        if not (refused or data.get("stated") or ("paid" in data and data["paid"].values)):
            reject([missing("paid", "figures")])


class DealRecord(SettleRequest, _Recorded):
    """A settle request, with `paid`, `stated` or both."""


class HandRecord(ScoreRequest, _Recorded):
    """A score request, with `paid`, `stated` or both. Its `paid` has no side payments."""


class AuditRequest(Request):
    """Records to check. A record's own `rules` and tile numbering override the audit's."""

    records = Unread(
        f"Deals or hands. With `fit`, at most {limits.FIT_RECORDS}.",
        "DealRecord",
        "HandRecord",
        most=limits.RECORDS,
    )
    fit = Flag("Also find the rules that the records were paid by. False if it is left out.")
    ignore_fields = ListOf(
        Text(limits.NAME),
        "Fields of your own, such as `time`, to drop from each record and its seats.",
        most=limits.OVERRULES,
    )

    def set_context(self, raw: Data, own: Context) -> None:
        super().set_context(raw, own)
        own.as_stated = True  # The records have been paid already.

    @validates_schema(**ALWAYS)
    def check_size(self, data: Data, _given: Data, **_: Any) -> None:
        if data.get("fit") and len(data.get("records", ())) > limits.FIT_RECORDS:
            reject([found("limit_exceeded.fit", "records", most=limits.FIT_RECORDS)])


_DEAL, _HAND = DealRecord(), HandRecord()


def _without(ignored: Collection[str], value: Any) -> Any:
    if not (ignored and isinstance(value, dict)):
        return value
    kept = {name: own for name, own in value.items() if name not in ignored}
    if isinstance(seats := kept.get("seats"), dict):
        kept["seats"] = {seat: _without(ignored, held) for seat, held in seats.items()}
    return kept


def load_record(body: object, ignored: Collection[str] = ()) -> tuple[PaidRecord, Data]:
    """Return a record, and its loaded fields. Raises `FaultError`."""
    body = _without(ignored, body)
    is_hand = isinstance(body, dict) and body.get("seat_wind") is not None
    data = load(_HAND if is_hand else _DEAL, body)
    played = one_seat(data, DEFAULT_RULES) if is_hand else data["deal"]
    paid = data["paid"].values if "paid" in data else {}
    return PaidRecord(played, paid, data.get("stated", {}), partial(rules_of, data)), data


def id_of(body: object) -> str | int | None:
    """Return a record's id, even if the record is refused."""
    identity: str | int | None = _DEAL.read_ahead("id", body) if isinstance(body, dict) else None
    return identity
