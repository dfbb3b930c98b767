"""Fields that take tiles, in any spelling or in the request's own numbering."""

import re
from collections.abc import Mapping, Set
from contextlib import suppress
from contextvars import ContextVar
from typing import Any

from schemas import limits
from schemas.notation import plain, read_tiles
from schemas.shape import Data, Field, Shape, T, missing
from schemas.spellings import CAISHEN, MELD_SPELLINGS, NUMBERINGS
from schemas.values import Choice, as_integer
from scoring.findings import Finding, RefusedError, found, refuse
from scoring.hand import CHOW, CONCEALED_KONG, KONG, PUNG, Meld
from scoring.legality import meld_of
from scoring.tiles import CODES, Tile

Numbering = Mapping[int, Tile]

# None where the request gave none; empty where it gave one that was refused.
numbering: ContextVar[Numbering | None] = ContextVar("numbering", default=None)

_BY_CODE = {code: tile for tile, code in enumerate(CODES)}
_MAP_KEY = re.compile(r"-?[0-9]{1,10}|0[xX][0-9a-fA-F]{1,8}")


def _read_item(value: object) -> list[Tile]:
    if isinstance(value, str):
        return read_tiles(value)
    number = as_integer(value)
    if number is None:
        refuse("invalid_value.tile", value=value)
    numbers = numbering.get()
    if numbers is None:
        refuse("ambiguous_tiles.number", value=value, choices=tuple(NUMBERINGS))
    if not numbers:
        raise RefusedError([])  # the fault is the numbering's, and is reported there
    if number not in numbers:
        refuse("unknown_tile.number", value=value)
    return [numbers[number]]


def _read_items(values: list[Any]) -> list[Tile]:
    if len(values) > limits.TILES:
        refuse("limit_exceeded.tiles", most=limits.TILES)
    try:
        return [_BY_CODE[value] for value in values]
    except (KeyError, TypeError):
        pass  # not the plain form
    tiles, faults, failed = [], [], False
    for index, value in enumerate(values):
        try:
            if not (read := _read_item(value)):
                refuse("invalid_value.tile", value=value)
            tiles += read
        except RefusedError as refusal:
            failed = True
            faults += [fault.under(index) for fault in refusal.faults]
        if len(tiles) > limits.TILES or len(faults) > limits.ERRORS:
            break
    if failed:
        raise RefusedError(faults)
    return tiles


class _TileField(Field[T]):
    def __init__(
        self, description: str = "", *, required: bool = False, caishen_by_name: bool = False
    ) -> None:
        super().__init__(description, required=required)
        self.caishen_by_name = caishen_by_name


class Tiles(_TileField[tuple[Tile, ...]]):
    """Several tiles, sorted: their order never matters."""

    def read(self, value: object) -> tuple[Tile, ...]:
        if isinstance(value, str):
            tiles = read_tiles(value)
        elif isinstance(value, list):
            tiles = _read_items(value)
        else:
            refuse("invalid_value.tiles", value=value)
        if len(tiles) > limits.TILES:
            refuse("limit_exceeded.tiles", most=limits.TILES)
        if not self.caishen_by_name and CAISHEN in tiles:
            refuse("invalid_value.caishen_by_name")
        return tuple(sorted(tiles))


class OneTile(_TileField[Tile]):
    def read(self, value: object) -> Tile:
        if isinstance(value, str) and value in _BY_CODE:
            return _BY_CODE[value]
        tiles = _read_item(value)
        if len(tiles) != 1:
            refuse("invalid_value.one_tile", value=value, count=len(tiles))
        if not self.caishen_by_name and tiles[0] == CAISHEN:
            refuse("invalid_value.caishen_by_name")
        return tiles[0]


class TurnedTile(Field[Tile | None]):
    _tile = OneTile()

    def read(self, value: object) -> Tile | None:
        if isinstance(value, str) and plain(value[: limits.NAME]).strip().lower() in ("none", "无"):
            return None
        return self._tile.read(value)


class TileMap(Field[Numbering]):
    blanks = (*Field.blanks, {})
    _tile = OneTile()

    def read(self, value: object) -> Numbering:
        if not isinstance(value, dict):
            refuse("invalid_value.object", value=value)
        if len(value) > limits.TILE_MAP:
            refuse("limit_exceeded.items", count=len(value), most=limits.TILE_MAP)
        numbers: dict[int, Tile] = {}
        faults = []
        for key, name in value.items():
            try:
                if not _MAP_KEY.fullmatch(key):
                    refuse("invalid_value.map_key", text=key)
                if not isinstance(name, str):
                    refuse("invalid_value.map_value", value=name)
                number, tile = int(key, 16 if "x" in key.lower() else 10), self._tile.read(name)
                if numbers.setdefault(number, tile) != tile:
                    refuse("invalid_value.map_twice", number=number)
            except RefusedError as refusal:
                faults += [fault.under(key) for fault in refusal.faults]
                if len(faults) > limits.ERRORS:
                    break
        if faults:
            raise RefusedError(faults)
        return numbers


_MELD_TYPE = Choice(
    MELD_SPELLINGS,
    (CHOW, PUNG, KONG, CONCEALED_KONG),
    "`chow`, `pung`, `kong` or `concealed_kong`; also `chi`, `peng`, `pon`, `added_kong`, "
    "吃, 碰, 明杠, 碰杠, 补杠 and 暗杠.",
    required=True,
)
_MELD_TILES = Tiles("All of its tiles.")


class DeclaredMeld(Shape):
    """A meld with its type, and either all its tiles or its lowest."""

    type = _MELD_TYPE
    tiles = _MELD_TILES
    tile = OneTile("Instead of `tiles`: the tile of a pung or kong, or the lowest of a chow.")

    def check(self, given: Set[str], data: Data) -> list[Finding]:
        if "tile" not in given:
            return [] if "tiles" in given else [missing("tiles")]
        both = "tiles" in given
        return [found("invalid_value.both", "tile", field="tile", other="tiles")] if both else []


class AnyMeld(Field[Meld]):
    shape = DeclaredMeld()

    def read(self, value: object) -> Meld:
        if isinstance(value, dict):
            if value.keys() == {"type", "tiles"} and value["tiles"]:
                # The usual form. Loading a schema for each meld costs as much as the search.
                with suppress(RefusedError):
                    return Meld(_MELD_TYPE.read(value["type"]), _MELD_TILES.read(value["tiles"]))
            data = self.shape.read(value)
            if "tile" in data:
                return meld_of(data["type"], data["tile"])
            return Meld(data["type"], data["tiles"])
        if not isinstance(value, str | list):
            refuse("invalid_value.meld", value=value)
        tiles = _MELD_TILES.read(value)
        alike = len(set(tiles)) == 1
        if alike and len(tiles) == 4:
            refuse("ambiguous_tiles.bare_kong", tile=tiles[0])
        return Meld(PUNG if alike else CHOW, tiles)
