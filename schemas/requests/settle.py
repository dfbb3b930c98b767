"""A request to settle one deal. A deal in a match has the same fields, with names for seats."""

from collections.abc import Iterator
from typing import Any, ClassVar

from marshmallow import fields, post_load, validates_schema

from schemas import limits
from schemas.requests.base import ALWAYS, Data, ListOf, Unread, by_name, reject
from schemas.requests.errors import missing
from schemas.requests.holdings import (
    DISCARDER,
    LIABLE,
    SeatHolding,
    WinFields,
    build_holding,
    win_fields_given,
    winning_tile_of,
)
from schemas.requests.places import ByPlace, RequestByWinds, SeatField, Wind, seating_of
from schemas.requests.request import Request, as_stated_field
from schemas.requests.values import Flag, Id, Integer, between
from scoring.findings import Finding, found
from scoring.table.deal import Deal, OneDeal

CHIPS = between(-limits.CHIPS, limits.CHIPS)

WINNER = "Who won. Give exactly one of `winner`, `claimants` and `draw`."
CLAIMANTS = "All who claimed the discard: the first counter-clockwise from `discarder` wins."
DUANMA = "Whether 断码 applies. If it is left out: whether anyone in `chips` has none."
SEATS = "What each who is seated holds. A draw needs none."


class DealFields(WinFields):
    """The fields of any deal.

    Subclasses add `winner`, `claimants`, `discarder`, `liable` and `seats`.
    """

    off_means_absent: ClassVar[tuple[str, ...]] = ("draw",)

    draw = Flag("流庄: nobody won, and nothing is paid.")
    as_stated = as_stated_field()


def deal_faults(data: Data, given: Data) -> Iterator[Finding]:
    outcomes = [name for name in ("winner", "claimants", "draw") if name in given]
    if outcomes == ["draw"]:
        for field in win_fields_given(data):
            yield found("contradictory_win.draw", field, field=field)
        return
    yield from (found("invalid_value.outcome", name) for name in outcomes[1:])
    if not outcomes:
        yield missing("winner", "outcome")
    if "claimants" in given and "discarder" not in given:
        yield missing("discarder", "discarder")
    claimants = data.get("claimants", [])
    if len(set(claimants)) < len(claimants):
        yield found("invalid_value.listed_twice", "claimants")
    if "seats" not in given:
        yield missing("seats")
    elif "seats" in data and "caishen" not in given:
        seats = data["seats"].values.values()
        if any(held.get(field) for held in seats for field in ("hand", "melds", "flowers")):
            yield missing("caishen", "caishen")


def build_deal(data: Data) -> Deal:
    if "draw" in data:
        return Deal()
    seats, turned = data["seats"], data.get("caishen")
    built: Data = {
        "holdings": {
            player: build_holding(held, turned, "seats", seats.keys[player])
            for player, held in seats.values.items()
        },
        "claimants": tuple(sorted(data["claimants"])) if "claimants" in data else (data["winner"],),
        "turned": turned,
        "winning_tile": winning_tile_of(data),
    }
    return Deal(**by_name(Deal, data) | built)


def chips_field() -> ByPlace[int]:
    return ByPlace(SeatField(), Integer(CHIPS), "Each seat's chips before the deal.")


class SettleRequest(RequestByWinds, DealFields):
    """One deal: who won, and what each seat holds."""

    winner = SeatField(WINNER)
    claimants = ListOf(SeatField(), CLAIMANTS, most=3)
    discarder = SeatField(DISCARDER)
    liable = Wind(LIABLE)
    seats = ByPlace(SeatField(), fields.Nested(SeatHolding), SEATS)
    chips = chips_field()
    duanma = Flag(DUANMA)
    id = Id()

    @validates_schema(**ALWAYS)
    def check_deal(self, data: Data, given: Data, **_: Any) -> None:
        reject(deal_faults(data, given))

    @post_load
    def build(self, data: Data, **_: Any) -> Data:
        chips = data["chips"].values if "chips" in data else None
        data["deal"] = OneDeal(build_deal(data), seating_of(data), chips, data.get("duanma"))
        return data


class SettleBatchRequest(Request):
    """Many deals. A deal's own `rules`, `as_stated` and tile numbering override the batch's."""

    deals = Unread("Settle requests.", "SettleRequest", most=limits.ENTRIES)
    as_stated = as_stated_field()
