"""A request to put tiles into the plain codes, so that a client needs no parser of its own."""

from typing import Any

from marshmallow import post_load

from schemas.requests.base import Data
from schemas.requests.holdings import with_caishen
from schemas.requests.request import Request
from schemas.requests.tile_fields import ManyTiles, TurnedTile


class ParseRequest(Request):
    """Tiles in any spelling."""

    tiles = ManyTiles(caishen_by_name=True, required=True)
    caishen = TurnedTile("The turned tile, if `tiles` may name 财神.")

    @post_load
    def name_caishen(self, data: Data, **_: Any) -> Data:
        return {**data, "tiles": with_caishen(data["tiles"], data.get("caishen"), "tiles")}
