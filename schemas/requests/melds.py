"""The items of `melds`."""

from typing import Any, get_args

from marshmallow import post_load, validates_schema

from schemas.notation.reader import read_meld
from schemas.notation.spellings import MELD_SPELLINGS
from schemas.notation.typed import meld_from
from schemas.requests.base import ALWAYS, Data, Field, Object, reject
from schemas.requests.errors import load, missing
from schemas.requests.tile_fields import OneTile, Tiles
from schemas.requests.values import Choice
from scoring.findings import FaultError, found, refuse
from scoring.hand import Meld, MeldKind
from scoring.legality import meld_of


class DeclaredMeld(Object):
    """A meld with its type, and either all its tiles or its lowest."""

    type = Choice(
        MELD_SPELLINGS,
        get_args(MeldKind),
        "`chow`, `pung`, `kong` or `concealed_kong`; also `chi`, `peng`, `pon`, `added_kong`, "
        "吃, 碰, 明杠, 加杠, 暗杠 and the other usual words.",
        required=True,
    )
    tiles = Tiles("All of its tiles.")
    tile = OneTile("Instead of `tiles`: the tile of a pung or kong, or the lowest of a chow.")

    @validates_schema(**ALWAYS)
    def check_tiles(self, _data: Data, given: Data, **_: Any) -> None:
        if "tile" in given and "tiles" in given:
            reject([found("invalid_value.both", "tile", field="tile", other="tiles")])
        if "tile" not in given and "tiles" not in given:
            reject([missing("tiles")])

    @post_load
    def build(self, data: Data, **_: Any) -> Meld:
        if "tile" in data:
            return meld_of(data["type"], data["tile"])
        return Meld(data["type"], data["tiles"])


class AnyMeld(Field[Meld]):
    declared, _tiles = DeclaredMeld(), Tiles()

    def read(self, value: object) -> Meld:
        if isinstance(value, dict):
            return self._declared(value)
        kind = None
        if isinstance(value, str):
            kind, value = read_meld(value)
        elif not isinstance(value, list):
            refuse("invalid_value.meld", value=value)
        return meld_from(kind, self._tiles.read(value))

    def _declared(self, value: Data) -> Meld:
        """The schema is slow, and is needed only for the other form, or to word a fault."""
        try:
            if len(value) == 2 and value["tiles"]:
                return Meld(MELD_SPELLINGS[value["type"]], self._tiles.read(value["tiles"]))
        except (KeyError, TypeError, FaultError):
            pass
        meld: Meld = load(self.declared, value)
        return meld
