"""Requests to read what people write, so that a client needs no parser of its own."""

from typing import Any, get_args

from marshmallow import ValidationError, post_load

from schemas import limits
from schemas.notation.typed import read_typed
from schemas.requests.base import Data, Object
from schemas.requests.holdings import with_caishen
from schemas.requests.request import Request
from schemas.requests.season import Base64
from schemas.requests.tile_fields import ManyTiles, TurnedTile, says_none
from schemas.requests.values import Text, one_of
from scoring.findings import FaultError
from scoring.hand import MeldKind


class ParseRequest(Request):
    """Tiles in any spelling."""

    tiles = ManyTiles(caishen_by_name=True, required=True)
    caishen = TurnedTile("The turned tile, if `tiles` may name 财神.")

    @post_load
    def name_caishen(self, data: Data, **_: Any) -> Data:
        return {**data, "tiles": with_caishen(data["tiles"], data.get("caishen"), "tiles")}


class TypedRequest(Object):
    """A hand as a player types it."""

    text = Text(
        limits.TILE_TEXT, "Tiles, with each meld in brackets or after its call.", required=True
    )
    caishen = TurnedTile("The turned tile, if `text` may name 财神.")
    meld_type = one_of(
        get_args(MeldKind),
        "Says that `text` is all melds. One tile by itself, or four alike, is a meld of this type.",
    )

    @post_load
    def read_text(self, data: Data, **_: Any) -> Data:
        if says_none(data["text"]):
            return {"tiles": (), "melds": [], "meld_places": [], "none": True}
        try:
            typed = read_typed(data["text"], data.get("meld_type"))
        except FaultError as error:
            raise ValidationError([fault.under("text") for fault in error.faults]) from None
        named = with_caishen(tuple(typed.tiles), data.get("caishen"), "text")
        return {**typed._asdict(), "tiles": named, "none": False}


class FileRequest(Object):
    """A file of unknown kind and encoding."""

    file = Base64("Its bytes, in base64.", {"type": "string"}, required=True)
