"""Requests about one seat: a score, its waits, or a batch of scores."""

from collections.abc import Set
from typing import NamedTuple

from schemas import limits
from schemas.holdings import (
    COUNT_FIELDS,
    TILE_FIELDS,
    SeatHolding,
    WinFields,
    as_winner,
    build_holding,
    holding_with_caishen,
    telling_of_a_win,
    winning_tile_of,
)
from schemas.house_rules import overridden
from schemas.places import SeatField
from schemas.request import Request
from schemas.shape import Data, ListOf, missing
from schemas.tile_fields import Numbering
from schemas.values import Flag, Raw
from scoring.findings import Finding, found
from scoring.hand import BLESSINGS, Hand, Holding, Table, Win
from scoring.rules import Rules
from scoring.tiles import Seat


class OneSeat(NamedTuple):
    holding: Holding
    seat: Seat
    win: Win | None
    table: Table


class Batch(NamedTuple):
    """The hands are still unread, so that each can fail by itself."""

    hands: list[object]
    rules: Rules
    numbering: Numbering | None


class _Seated(Request, WinFields, SeatHolding):
    seat_wind = SeatField(
        "`east` (the dealer), `south`, `west` or `north`; also `E`, 东, 东风, 庄家 and so on.",
        required=True,
    )
    won = Flag("False scores a seat that did not win, with no payments. True if it is left out.")
    duanma = Flag("Whether 断码 applies. False if it is left out.")

    def check(self, given: Set[str], data: Data) -> list[Finding]:
        return Request.check(self, given, data) + SeatHolding.check(self, given, data)


class ScoreRequest(_Seated):
    """One seat's hand, as tiles or as a count made at the table."""

    def check(self, given: Set[str], data: Data) -> list[Finding]:
        faults = super().check(given, data)
        won = data.get("won", True)
        counted = not COUNT_FIELDS.isdisjoint(given) or (
            data.get("special") in BLESSINGS and TILE_FIELDS.isdisjoint(given)
        )
        if not counted:
            if "caishen" not in given:
                faults.append(missing("caishen", "caishen"))
            if won and "hand" not in given:
                faults.append(missing("hand", "hand"))
        if not won:
            faults += [
                found("contradictory_win.did_not_win", field, field=field)
                for field in telling_of_a_win(data)
            ]
        return faults


class WaitsRequest(_Seated):
    """A hand of 16 tiles. Both ways of winning are answered, so `self_draw` is not used."""

    def check(self, given: Set[str], data: Data) -> list[Finding]:
        return [
            *super().check(given, data),
            *([] if "caishen" in given else [missing("caishen", "caishen")]),
            *([] if "hand" in given else [missing("hand")]),
            *(
                found("invalid_value.not_for_waits", field, field=field)
                for field in sorted(NOT_FOR_WAITS & given)
            ),
        ]


class BatchRequest(Request):
    """Many hands. A hand's own `rules` and tile numbering go over the batch's."""

    hands = ListOf(Raw(), "Score requests.", most=limits.ENTRIES, required=True)


NOT_FOR_WAITS = COUNT_FIELDS | {"winning_tile", "special"}
_SCORE, _WAITS, _BATCH = ScoreRequest(), WaitsRequest(), BatchRequest()


def read_score(raw: object, rules: Rules, numbering: Numbering | None = None) -> OneSeat:
    return _build(_SCORE.read_request(raw, numbering), rules)


def read_waits(raw: object, rules: Rules) -> tuple[Hand, Seat, Table]:
    hand, seat, _, table = _build(_WAITS.read_request(raw), rules)
    assert isinstance(hand, Hand)  # a count was refused
    return hand, seat, table


def read_batch(raw: object, rules: Rules) -> Batch:
    data = _BATCH.read_request(raw)
    numbering = data.get("tile_map") or data.get("tile_codes")
    return Batch(data["hands"], overridden(rules, data.get("rules", ())), numbering)


def _build(data: Data, rules: Rules) -> OneSeat:
    seat, turned, special = data["seat_wind"], data.get("caishen"), data.get("special")
    holding = holding_with_caishen(as_winner(build_holding(data), special), turned)
    tile = winning_tile_of(data)
    win = Win(seat, tile, data.get("self_draw"), special) if data.get("won", True) else None
    table = Table(turned, data.get("duanma", False), overridden(rules, data.get("rules", ())))
    return OneSeat(holding, seat, win, table)
