"""A request to put tiles into the plain codes, so that a client needs no parser of its own."""

from schemas.holdings import with_caishen
from schemas.house_rules import overridden
from schemas.request import Request
from schemas.tile_fields import Tiles, TurnedTile
from scoring.rules import Rules
from scoring.tiles import Tile


class ParseRequest(Request):
    """Tiles in any spelling."""

    tiles = Tiles(caishen_by_name=True, required=True)
    caishen = TurnedTile("The turned tile, if `tiles` may name 财神.")


_PARSE = ParseRequest()


def read_parse(raw: object, rules: Rules) -> tuple[tuple[Tile, ...], Rules]:
    data = _PARSE.read_request(raw)
    tiles = with_caishen(data["tiles"], data.get("caishen"), "tiles")
    return tiles, overridden(rules, data.get("rules", ()))
