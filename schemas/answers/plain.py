"""A match or a deal, written as a request again: in one spelling, with nothing left implied."""

from typing import Any

from schemas.answers import types
from schemas.requests.match import WholeMatch
from scoring.findings import FaultError
from scoring.hand import Hand, Holding, Meld
from scoring.seating import Seating
from scoring.table.attendance import first_places
from scoring.table.deal import Deal
from scoring.table.match import Event, Played, Rebuy, Result, Transfer, reused_id
from scoring.tiles import CODES, codes

Fields = dict[str, Any]

_RESPELT = ("holdings", "claimants", "turned", "winning_tile")
_SAYS_NO = (("hu", 0), ("lazhi", False))  # These differ from being left out.


def plain_meld(meld: Meld) -> types.PlainMeld:
    return {"type": meld.kind, "tiles": codes(meld.tiles)}


def plain_match(match: WholeMatch) -> types.PlainMatch:
    usual = match.brought[match.seating.dealer]
    others = {player: chips for player, chips in match.brought.items() if chips != usual}
    firsts = first_places(entry.id for entry in match.entries)
    if faults := [f for places in enumerate(firsts) if (f := reused_id(match.entries, *places))]:
        raise FaultError(faults)
    entries = (match.entries[first] for first in sorted(set(firsts)))
    fields = {
        **match.heading._asdict(),
        "players": list(match.seating.chairs),
        "starting_chips": usual,
        "starting_chips_by_player": others or None,
        "rules": {"preset": "base", **match.rules.changed},
        "deals": [_given({"id": e.id, **_event(e.event), "note": e.note}) for e in entries],
        "next_dealer": match.next_dealer,
        "next_duanma": match.next_duanma,
        "duanma": match.duanma,
        "as_stated": match.as_stated or None,
        "changed": match.changed,
    }
    return {"match": _given(fields)}


def _given(fields: Fields) -> Fields:
    return {name: value for name, value in fields.items() if value is not None}


def _event(event: Event) -> Fields:
    match event:
        case Seating():
            return {"type": "seating", "players": list(event.chairs)}
        case Rebuy() | Result():
            return {"type": "rebuy" if isinstance(event, Rebuy) else "result", **event._asdict()}
        case Transfer():
            paid = [{"payer": p.payer, "payee": p.payee, "chips": p.chips} for p in event.payments]
            return {"type": "transfer", "payments": paid}
    return _said(event) | plain_deal(event.deal)


def _said(value: Played | Deal) -> Fields:
    """Return the fields that are not as they would be if they were left out."""
    defaults = value._field_defaults.items()
    return {name: own for name, usual in defaults if (own := getattr(value, name)) is not usual}


def plain_deal(deal: Deal) -> Fields:
    if not deal.claimants:
        return {"draw": True}
    by_tiles = any(isinstance(held, Hand) and held.every_tile for held in deal.holdings.values())
    no_turned = "none" if by_tiles else None
    several = len(deal.claimants) > 1
    fields = {
        "winner": None if several else deal.claimants[0],
        "claimants": list(deal.claimants) if several else None,
        "caishen": no_turned if deal.turned is None else CODES[deal.turned],
        "winning_tile": None if deal.winning_tile is None else CODES[deal.winning_tile],
        **{name: value for name, value in _said(deal).items() if name not in _RESPELT},
        "seats": {player: _holding(held) for player, held in deal.holdings.items()},
    }
    return _given(fields)


def _holding(held: Holding) -> Fields:
    fields = held._asdict()
    if isinstance(held, Hand):
        fields = {"hand": codes(fields.pop("tiles")), **fields, "flowers": codes(held.flowers)}
        fields["melds"] = list(map(plain_meld, held.melds))
        del fields["meld_places"]
    return {name: value for name, value in fields.items() if value or (name, value) in _SAYS_NO}
