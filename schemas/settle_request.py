"""A request to settle one deal. A deal in a match has the same fields, with names for seats."""

from collections.abc import Set
from typing import NamedTuple

from schemas import limits
from schemas.holdings import (
    HoldingField,
    WinFields,
    as_winner,
    holding_with_caishen,
    telling_of_a_win,
    winning_tile_of,
)
from schemas.house_rules import overridden
from schemas.places import ByPlace, SeatField, in_order
from schemas.request import Request
from schemas.shape import Data, ListOf, missing
from schemas.spellings import SEAT_NAMES
from schemas.values import Flag, Integer, between
from scoring.findings import Finding, found
from scoring.hand import Hand
from scoring.rules import Rules
from scoring.settlement import Deal, anyone_broke

CHIPS = between(-limits.CHIPS, limits.CHIPS)

WINNER = "Who won. Give exactly one of `winner`, `claimants` and `draw`."
CLAIMANTS = "All who claimed the discard: the first counter-clockwise from `discarder` wins."
DISCARDER = "Who discarded the winning tile, or whose kong was robbed."
SEATS = "What each of the four holds. A draw needs none."


class DealFields(WinFields):
    """Subclasses add `winner`, `claimants`, `discarder` and `seats`."""

    off_means_absent = ("draw",)

    draw = Flag("流庄: nobody won, and nothing is paid.")

    def check(self, given: Set[str], data: Data) -> list[Finding]:
        outcomes = [name for name in ("winner", "claimants", "draw") if name in given]
        faults = [found("invalid_value.outcome", name) for name in outcomes[1:]]
        if not outcomes:
            faults.append(missing("winner", "outcome"))
        if outcomes == ["draw"]:
            return [
                found("contradictory_win.draw", field, field=field)
                for field in telling_of_a_win(data)
            ]
        if "claimants" in given and "discarder" not in given:
            faults.append(missing("discarder", "discarder"))
        claimants = data.get("claimants", [])
        if len(set(claimants)) < len(claimants):
            faults.append(found("invalid_value.claimed_twice", "claimants"))
        if "seats" not in given:
            faults.append(missing("seats"))
        elif "seats" in data and "caishen" not in given:
            hands = [held for held in data["seats"].values.values() if isinstance(held, Hand)]
            if any(hand.every_tile for hand in hands):
                faults.append(missing("caishen", "caishen"))
        return faults


def build_deal(data: Data) -> Deal:
    if "draw" in data:
        return Deal()
    seats, turned = data["seats"], data.get("caishen")
    holdings = [
        holding_with_caishen(seats.values[place], turned, "seats", seats.keys[place])
        for place in range(4)
    ]
    tile = winning_tile_of(data)
    claimants = tuple(sorted(data["claimants"])) if "claimants" in data else (data["winner"],)
    special = data.get("special")
    deal = Deal((), claimants, data.get("discarder"), turned, tile, data.get("self_draw"), special)
    winner = deal.winner
    return deal._replace(
        holdings=tuple(
            as_winner(held, special) if place == winner else held
            for place, held in enumerate(holdings)
        )
    )


class SettleRequest(Request, DealFields):
    """One deal: who won, and what all four seats hold."""

    winner = SeatField(WINNER)
    claimants = ListOf(SeatField(), CLAIMANTS, most=3)
    discarder = SeatField(DISCARDER)
    seats = ByPlace(SeatField(), HoldingField(), SEATS)
    chips = ByPlace(SeatField(), Integer(CHIPS), "Each seat's chips before the deal.")
    duanma = Flag("Whether 断码 applies. If it is left out: whether anyone in `chips` has none.")

    def check(self, given: Set[str], data: Data) -> list[Finding]:
        return Request.check(self, given, data) + DealFields.check(self, given, data)


class OneDeal(NamedTuple):
    """`keys` are the seats as the request spelled them, for pointers into it."""

    deal: Deal
    duanma: bool
    rules: Rules
    chips: tuple[int, ...] | None
    keys: tuple[str, ...]


_SETTLE = SettleRequest()


def read_settle(raw: object, rules: Rules) -> OneDeal:
    data = _SETTLE.read_request(raw)
    chips = in_order(data["chips"].values) if "chips" in data else None
    duanma = data.get("duanma", chips is not None and anyone_broke(chips))
    keys = in_order(data["seats"].keys) if "seats" in data else SEAT_NAMES
    return OneDeal(build_deal(data), duanma, overridden(rules, data.get("rules", ())), chips, keys)
