"""What every POST takes: house rules, and a numbering for its tiles."""

from typing import Any

from marshmallow import fields, validates_schema

from schemas.notation.spellings import NUMBERINGS
from schemas.requests.base import ALWAYS, BLANKS, Data, Object, reject
from schemas.requests.context import Context, context
from schemas.requests.house_rules import HouseRules
from schemas.requests.tile_fields import TileMap
from schemas.requests.values import Choice, Flag
from scoring.findings import found


class Request(Object):
    rules = fields.Nested(HouseRules)
    tile_codes = Choice(
        NUMBERINGS,
        tuple(NUMBERINGS),
        "The numbering of tiles that are sent as integers. See `GET /v1/tiles`.",
    )
    tile_map = TileMap(
        'Instead of `tile_codes`: any other numbering, as in `{"31": "E", "33": "S"}`.',
        {"type": "object", "additionalProperties": {"type": "string"}},
    )

    def load(self, data: Any, **options: Any) -> Any:
        """The fields, with their `warnings`. A request inside another inherits its context."""
        outer = context()
        own = Context(outer.numbering, outer.as_stated)
        loaded = own.run(self._load_in_context, data, options)
        loaded["warnings"] = list(own.warnings_in(data)) if own.warnings else []
        loaded["as_stated"] = own.as_stated
        return loaded

    def _load_in_context(self, data: Any, options: Data) -> Any:
        if isinstance(data, dict):
            self.set_context(data, context())
        return super().load(data, **options)

    def set_context(self, raw: Data, own: Context) -> None:
        """Read ahead the fields that others depend on. Their faults are reported in their turn."""
        for name in ("tile_codes", "tile_map"):
            if name in raw and raw[name] not in (*BLANKS, {}):
                own.numbering = self.read_ahead(name, raw) or {}
        if "as_stated" in raw and "as_stated" in self.load_fields:
            own.as_stated = as_stated_in(self, raw, own.as_stated)

    @validates_schema(**ALWAYS)
    def check_both_numberings(self, _data: Data, given: Data, **_: Any) -> None:
        if "tile_codes" in given and "tile_map" in given:
            reject([found("invalid_value.both", "tile_map", field="tile_map", other="tile_codes")])


def inherited(data: Data) -> Context:
    """What a loaded request hands on to those inside it."""
    return Context(data.get("tile_map") or data.get("tile_codes"), data.get("as_stated", False))


def as_stated_field() -> Flag:
    return Flag(
        "Pay it as it stands, though it has doubts: what cannot have happened, or leaves the chips "
        "undecided. Each is then a warning, and otherwise it is refused."
    )


def as_stated_in(schema: Object, raw: Data, outer: bool) -> bool:
    """Whether this part of a request is paid as stated. Its own word goes over the `outer`."""
    said: bool | None = schema.read_ahead("as_stated", raw)
    return outer if said is None else said
