"""The items of `melds`: melds, and the concealed groups that people list beside them."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, get_args

from marshmallow import post_load, validates_schema

from schemas.notation.reader import plain, read_meld
from schemas.notation.spellings import CAISHEN, HELD_SPELLINGS, MELD_SPELLINGS, in_chinese
from schemas.notation.typed import meld_from
from schemas.requests.base import ALWAYS, Data, Field, Object, reject
from schemas.requests.errors import load, missing
from schemas.requests.tile_fields import OneTile, Tiles
from schemas.requests.values import Choice, Flag
from scoring.findings import FaultError, found, refuse
from scoring.hand import CHOW, CONCEALED_KONG, KONG, PAIR, PUNG, Meld, MeldKind
from scoring.legality import meld_of
from scoring.tiles import FLOWERS, Tile, starts_chow

_HELD_TYPES = ("concealed_pung", PAIR)
_HELD_CALL = re.compile(rf"\s*({'|'.join(sorted(HELD_SPELLINGS, key=len, reverse=True))})[\s:]*")
# These names say that a kong was made in the open.
_EXPOSED = {name for name, kind in MELD_SPELLINGS.items() if kind == KONG} - {KONG}


class HeldGroup(NamedTuple):
    """A chow, a pung or the pair that was concealed. Its tiles are tiles of the hand."""

    kind: str
    tiles: tuple[Tile, ...]

    def is_whole(self, turned: Tile | None) -> bool:
        """Whether the tiles make the group, if every flower and caishen among them is wild."""
        if len(self.tiles) != (2 if self.kind == PAIR else 3):
            return False
        naturals = [t for t in self.tiles if t not in (CAISHEN, turned) and t not in FLOWERS]
        if not naturals or self.kind != CHOW:
            return len(set(naturals)) <= 1
        lowest = min(naturals)
        chows = [range(t, t + 3) for t in range(max(0, lowest - 2), lowest + 1) if starts_chow(t)]
        return len(set(naturals)) == len(naturals) and any(max(naturals) in c for c in chows)


def _held(kind: str, tiles: tuple[Tile, ...]) -> HeldGroup:
    """Return a concealed group. One tile stands for a whole pung or pair."""
    if len(tiles) == 1:
        tiles *= 2 if kind == PAIR else 3
    return HeldGroup(kind, tiles)


class _Type(Choice[str]):
    """A group's type, kept as it is spelt, since 明杠 says more than `kong` does."""

    def offered(self, words: Sequence[str]) -> Mapping[str, str]:
        return in_chinese(get_args(MeldKind), MELD_SPELLINGS) | in_chinese(
            _HELD_TYPES, HELD_SPELLINGS
        )


class DeclaredMeld(Object):
    """A group with its type, and either all its tiles or its lowest."""

    type = _Type(
        {name: name for name in (*MELD_SPELLINGS, *HELD_SPELLINGS)},
        (*get_args(MeldKind), *_HELD_TYPES),
        "`chow`, `pung`, `kong`, `concealed_kong`, `concealed_pung` or `pair`; also `chi`, `peng`, "
        "`pon`, `added_kong`, 吃, 碰, 明杠, 加杠, 暗杠, 暗刻, 将 and the other usual words.",
        required=True,
    )
    tiles = Tiles("All of its tiles.", caishen_by_name=True)
    tile = OneTile("Instead of `tiles`: the tile of a pung or kong, or the lowest of a chow.")
    concealed = Flag(
        "True if it was not claimed. A concealed chow or pung, and a pair, are tiles of the hand."
    )

    @validates_schema(**ALWAYS)
    def check_tiles(self, data: Data, given: Data, **_: Any) -> None:
        if "tile" in given and "tiles" in given:
            reject([found("invalid_value.both", "tile", field="tile", other="tiles")])
        if "tile" not in given and "tiles" not in given:
            reject([missing("tiles")])
        name, concealed = data.get("type", ""), data.get("concealed")
        is_concealed = (
            MELD_SPELLINGS.get(name) == CONCEALED_KONG or HELD_SPELLINGS.get(name) == PUNG
        )
        if (concealed and name in _EXPOSED) or (concealed is False and is_concealed):
            reject([found("invalid_value.concealed", "concealed", text=name)])
        if CAISHEN in data.get("tiles", ()) and not self._is_held(data):
            reject([found("invalid_value.caishen_by_name", "tiles")])

    def _is_held(self, data: Data) -> bool:
        name = data.get("type", "")
        is_set = MELD_SPELLINGS.get(name) in (CHOW, PUNG)
        return name in HELD_SPELLINGS or (is_set and data.get("concealed", False))

    @post_load
    def build(self, data: Data, **_: Any) -> Meld | HeldGroup:
        name = data["type"]
        if name in HELD_SPELLINGS:
            return _held(
                HELD_SPELLINGS[name], data["tiles"] if "tiles" in data else (data["tile"],)
            )
        called = MELD_SPELLINGS[name]
        if called == KONG and data.get("concealed"):
            called = CONCEALED_KONG
        meld = meld_of(called, data["tile"]) if "tile" in data else Meld(called, data["tiles"])
        return HeldGroup(*meld) if self._is_held(data) else meld


class AnyMeld(Field[Meld | HeldGroup]):
    declared, _tiles = DeclaredMeld(), Tiles(caishen_by_name=True)

    def read(self, value: object) -> Meld | HeldGroup:
        if isinstance(value, dict):
            return self._declared(value)
        kind = None
        if isinstance(value, str):
            text = plain(value)
            if call := _HELD_CALL.match(text):
                return _held(HELD_SPELLINGS[call[1]], self._tiles.read(text[call.end() :]))
            kind, value = read_meld(value)
        elif not isinstance(value, list):
            refuse("invalid_value.meld", value=value)
        tiles = self._tiles.read(value)
        if CAISHEN in tiles:
            refuse("invalid_value.caishen_by_name")
        if kind is None and len(tiles) == 2 and tiles[0] == tiles[1]:
            refuse("invalid_meld.bare_pair", tiles=tiles)
        return meld_from(kind, tiles)

    def _declared(self, value: Data) -> Meld | HeldGroup:
        """Read the usual `{type, tiles}` without the schema, which would slow a settle."""
        with suppress(KeyError, TypeError, FaultError):
            tiles = self._tiles.read(value["tiles"]) if len(value) == 2 else ()
            if tiles and CAISHEN not in tiles:
                return Meld(MELD_SPELLINGS[value["type"]], tiles)
        group: Meld | HeldGroup = load(self.declared, value)
        return group
