"""What every POST takes: house rules, and a numbering for its tiles."""

from collections.abc import Set
from typing import Any

from schemas.house_rules import RuleOverrides
from schemas.shape import Data, Shape
from schemas.spellings import NUMBERINGS
from schemas.tile_fields import Numbering, TileMap, numbering
from schemas.values import Choice
from scoring.findings import Finding, RefusedError, found


class Request(Shape):
    rules = RuleOverrides()
    tile_codes = Choice(
        NUMBERINGS,
        tuple(NUMBERINGS),
        "The numbering of tiles that are sent as integers. See `GET /v1/tiles`.",
        enum=list(NUMBERINGS),
    )
    tile_map = TileMap(
        'Instead of `tile_codes`: any other numbering, as in `{"31": "E", "33": "S"}`.',
        type="object",
        additionalProperties={"type": "string"},
    )

    def read_request(self, raw: object, inherited: Numbering | None = None) -> Data:
        """Like `read`, with the request's numbering in force, or else the `inherited` one."""
        token = numbering.set(self._numbering(raw, inherited))
        try:
            return self.read(raw)
        finally:
            numbering.reset(token)

    def _numbering(self, raw: object, inherited: Numbering | None) -> Numbering | None:
        if isinstance(raw, dict):
            for name in ("tile_map", "tile_codes"):
                field: Any = self.load_fields[name]
                if name in raw and raw[name] not in field.blanks:
                    try:
                        numbers: Numbering = field.read(raw[name])
                    except RefusedError:
                        return {}
                    return numbers
        return inherited

    def check(self, given: Set[str], data: Data) -> list[Finding]:
        if "tile_codes" in given and "tile_map" in given:
            return [found("invalid_value.both", "tile_map", field="tile_map", other="tile_codes")]
        return []
