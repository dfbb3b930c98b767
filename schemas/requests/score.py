"""Requests about one seat: a score, its waits, or advice."""

from typing import Any, ClassVar

from marshmallow import post_load, validates_schema

from schemas import limits
from schemas.notation.spellings import SPECIAL_SPELLINGS
from schemas.requests.base import ALWAYS, Data, Unread, by_name, reject
from schemas.requests.errors import missing
from schemas.requests.holdings import (
    COUNT_FIELDS,
    DISCARDER,
    LIABLE,
    TILE_FIELDS,
    WIN_FIELDS,
    HoldingFields,
    WinFields,
    build_holding,
    lists_hand,
    win_fields_given,
    winning_tile_of,
)
from schemas.requests.house_rules import rules_of
from schemas.requests.places import RequestByWinds, SeatField, Wind, seating_of
from schemas.requests.request import Request, as_stated_field
from schemas.requests.tile_fields import ManyTiles, OneTile
from schemas.requests.values import Choice, Flag, Id
from scoring.advice.waits import InPlay
from scoring.findings import found
from scoring.hand import BLESSINGS, LAST_TILE, ROBBED_KONG, Table, Win
from scoring.rules import Rules
from scoring.table.lawful import ADDED_KONG, DISCARD, Offer
from scoring.table.showdown import OneSeat
from scoring.tiles import SEATS, WIND_NAMES, Seat

_SEATS = dict(zip(WIND_NAMES, SEATS, strict=True))


class _Seated(RequestByWinds, WinFields, HoldingFields):
    seat_wind = SeatField(
        "`east` (the dealer), `south`, `west` or `north`; also `E`, 东, 东风, 庄家 and so on.",
        required=True,
    )
    won = Flag(
        "False scores a seat that did not win, with no payments; with `special: last_tile` it may "
        "hold 17 tiles. True if it is left out."
    )
    duanma = Flag("Whether 断码 applies. False if it is left out.")
    discarder = SeatField(DISCARDER)
    liable = Wind(LIABLE)
    as_stated = as_stated_field()

    @post_load
    def name_caishen(self, data: Data, **_: Any) -> Data:
        data["holding"] = build_holding(data, data.get("caishen"))
        data["winning_tile"] = winning_tile_of(data)
        return data


class ScoreRequest(_Seated):
    """One seat's hand, as tiles or as a count made at the table."""

    id = Id()

    @validates_schema(**ALWAYS)
    def check_win(self, data: Data, given: Data, **_: Any) -> None:
        faults = []
        won = data.get("won", True)
        counted = not COUNT_FIELDS.isdisjoint(given) or (
            data.get("special") in BLESSINGS and TILE_FIELDS.isdisjoint(given)
        )
        if not counted:
            if "caishen" not in given:
                faults.append(missing("caishen", "caishen"))
            if won and not lists_hand(data, given):
                faults.append(missing("hand", "hand"))
        if not won:
            faults += [
                found("contradictory_win.did_not_win", field, field=field)
                for field in win_fields_given(data)
                if (field, data[field]) != ("special", LAST_TILE)
            ]
        reject(faults)


class BatchRequest(Request):
    """Many hands. A hand's own `rules`, `as_stated` and tile numbering override the batch's."""

    hands = Unread("Score requests.", "ScoreRequest", most=limits.ENTRIES)
    as_stated = as_stated_field()


class WaitsRequest(_Seated):
    """A hand of 16 tiles. Both ways of winning are answered, so `self_draw` is not used."""

    # It knows these fields only to explain their refusal.
    not_in_play: ClassVar = COUNT_FIELDS.union(WIN_FIELDS, ["extra_tai"]) - {
        "self_draw",
        "discarder",
    }

    seen = ManyTiles("Tiles known to be out, such as discards and other seats' melds.")

    @validates_schema(**ALWAYS)
    def check_still_playing(self, data: Data, given: Data, **_: Any) -> None:
        faults = [] if "caishen" in given else [missing("caishen", "caishen")]
        if not lists_hand(data, given):
            faults.append(missing("hand"))
        faults += [
            found("invalid_value.not_in_play", field, field=field)
            for field in sorted(self.not_in_play.intersection(given))
            if field not in WIN_FIELDS or data.get(field) is not False
        ]
        reject(faults)


class AdviceRequest(WaitsRequest):
    """A hand of 16 tiles, or of 17 before its discard."""

    not_in_play: ClassVar = WaitsRequest.not_in_play - {"special"}

    offered = OneTile("With 16 tiles: the tile that `discarder` has just thrown. Not in `seen`.")
    special = Choice(
        SPECIAL_SPELLINGS,
        (ROBBED_KONG,),
        "`robbed_kong` (抢杠): `offered` is being added to a pung, so it can only be won on.",
    )

    @validates_schema(**ALWAYS)
    def check_offer(self, data: Data, given: Data, **_: Any) -> None:
        faults = []
        if "offered" in given and "discarder" not in given:
            faults.append(missing("discarder", "offered"))
        if "special" in data and (data["special"] != ROBBED_KONG or "offered" not in given):
            faults.append(found("invalid_value.special_in_play", "special"))
        reject(faults)


def one_seat(data: Data, rules: Rules) -> OneSeat:
    """Return the seat of a loaded `ScoreRequest`, under the rules in force."""
    seat, win = _SEATS[data["seat_wind"]], None
    if data.get("won", True):
        seats: Data = {name: _seat(data, name) for name in ("discarder", "liable")}
        win = Win(seat, data["winning_tile"], **by_name(Win, data) | seats)
    return OneSeat(
        data["holding"], seat, win, _table(data, rules), data.get("special") == LAST_TILE
    )


def in_play(data: Data, rules: Rules) -> InPlay:
    """Return the seat of a loaded `WaitsRequest`."""
    seat = _SEATS[data["seat_wind"]]
    return InPlay(
        data["holding"], seat, _table(data, rules), data.get("seen", ()), _seat(data, "discarder")
    )


def offer_of(data: Data) -> Offer | None:
    """Return the offer of a loaded `AdviceRequest`, if it has one."""
    if "offered" not in data:
        return None
    seat = _SEATS[data["discarder"]]
    return Offer(seat, data["offered"], ADDED_KONG if "special" in data else DISCARD)


def _seat(data: Data, field: str) -> Seat | None:
    return _SEATS[data[field]] if field in data else None


def _table(data: Data, rules: Rules) -> Table:
    rules = rules_of(data, rules)
    return Table(data.get("caishen"), data.get("duanma", False), rules, seating_of(data))
