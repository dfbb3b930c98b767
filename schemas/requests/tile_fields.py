"""Fields that take tiles, in any spelling or in the request's own numbering."""

import re
from typing import Any, get_args

from marshmallow import post_load, validates_schema

from schemas import limits
from schemas.notation.reader import plain, read_meld, read_tiles
from schemas.notation.spellings import CAISHEN, MELD_SPELLINGS, NUMBERINGS
from schemas.notation.typed import meld_from
from schemas.requests.base import ALWAYS, Data, Field, Object, T, read_members, reject
from schemas.requests.context import Numbering, context
from schemas.requests.errors import BLOCKED, load, missing
from schemas.requests.values import Choice, as_integer
from scoring.findings import FaultError, found, refuse
from scoring.hand import Meld, MeldKind
from scoring.legality import meld_of
from scoring.tiles import CODES, HONORS, Tile

_BY_CODE = {code: tile for tile, code in enumerate(CODES)}
_MAP_KEY = re.compile(r"-?[0-9]{1,10}|0[xX][0-9a-fA-F]{1,8}")


def _read_item(value: object, field: str | None = None) -> list[Tile]:
    if isinstance(value, str):
        return read_tiles(value, field)
    number = as_integer(value)
    if number is None:
        refuse("invalid_value.tile", value=value)
    numbers = context().numbering
    if numbers is None:
        refuse("ambiguous_tiles.number", value=value, choices=tuple(NUMBERINGS))
    if not numbers:
        raise FaultError([BLOCKED])
    if number not in numbers:
        refuse("unknown_tile.number", value=value)
    return [numbers[number]]


def _read_items(values: list[Any], most: int) -> list[Tile]:
    if len(values) > most:
        refuse("limit_exceeded.tiles", most=most)
    try:
        return [_BY_CODE[value] for value in values]
    except (KeyError, TypeError):
        pass  # They are not all in the plain codes.
    tiles, faults, warnings = [], [], []
    field = " ".join(value for value in values if isinstance(value, str))[: limits.TILE_TEXT]
    for index, value in enumerate(values):
        try:
            if not (read := _read_item(value, field)):
                refuse("invalid_value.tile", value=value)
            tiles += read
            # An app's own name for one tile, such as SW, may read as two of ours.
            if str(value).isascii() and str(value).isalpha() and len({*read} & {*HONORS}) > 1:
                if not context().as_stated:
                    refuse("ambiguous_tiles.several_honors", text=value, tiles=read)
                warnings.append(found("several_honors", index, text=value, tiles=read))
        except FaultError as error:
            faults += [fault.under(index) for fault in error.faults]
        if len(tiles) > most or len(faults) > limits.ERRORS:
            break
    if faults:
        raise FaultError(faults)
    if warnings:
        context().warnings[id(values)] = warnings
    return tiles


class _TileField(Field[T]):
    def __init__(
        self, description: str = "", *, caishen_by_name: bool = False, **options: Any
    ) -> None:
        super().__init__(description, **options)
        self.caishen_by_name = caishen_by_name


class Tiles(_TileField[tuple[Tile, ...]]):
    """Several tiles, sorted: their order never matters."""

    most = limits.TILES

    def read(self, value: object) -> tuple[Tile, ...]:
        return tuple(sorted(self.as_written(value)))

    def as_written(self, value: object) -> list[Tile]:
        if isinstance(value, str):
            tiles = read_tiles(value)
        elif isinstance(value, list):
            tiles = _read_items(value, self.most)
        else:
            refuse("invalid_value.tiles", value=value)
        if len(tiles) > self.most:
            refuse("limit_exceeded.tiles", most=self.most)
        if not self.caishen_by_name and CAISHEN in tiles:
            refuse("invalid_value.caishen_by_name")
        return tiles


class ManyTiles(Tiles):
    """As many as a set has, in the order sent."""

    most = limits.SEEN

    def read(self, value: object) -> tuple[Tile, ...]:
        return tuple(self.as_written(value))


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


def says_none(text: str) -> bool:
    return plain(text[: limits.NAME]).strip().lower() in ("none", "无")


class TurnedTile(Field[Tile | None]):
    _tile = OneTile()

    def read(self, value: object) -> Tile | None:
        return None if isinstance(value, str) and says_none(value) else self._tile.read(value)


class TileMap(Field[Numbering]):
    _tile = OneTile()

    def read(self, value: object) -> Numbering:
        numbers: dict[int, Tile] = {}

        def add(key: str, name: object) -> None:
            if not _MAP_KEY.fullmatch(key):
                refuse("invalid_value.map_key", text=key)
            if not isinstance(name, str):
                refuse("invalid_value.map_value", value=name)
            number, tile = int(key, 16 if "x" in key.lower() else 10), self._tile.read(name)
            if numbers.setdefault(number, tile) != tile:
                refuse("invalid_value.map_twice", number=number)

        if faults := read_members(value, limits.TILE_MAP, add):
            raise FaultError(faults)
        return numbers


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
