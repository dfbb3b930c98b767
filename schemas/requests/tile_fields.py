"""Fields that take tiles, in any spelling or in the request's own numbering."""

import re
from typing import Any

from schemas import limits
from schemas.notation.reader import plain, read_tiles
from schemas.notation.spellings import CAISHEN, NUMBERINGS
from schemas.requests.base import Field, T, read_members
from schemas.requests.context import Numbering, context
from schemas.requests.errors import BLOCKED
from schemas.requests.values import as_integer
from scoring.findings import FaultError, found, refuse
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
            is_letters = str(value).isascii() and len(str(value)) == len(read)
            if is_letters and len({*read} & {*HONORS}) > 1:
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


class Flowers(Tiles):
    def read(self, value: object) -> tuple[Tile, ...]:
        if not isinstance(value, str) and as_integer(value) is not None:
            refuse("invalid_value.flower_count", count=as_integer(value))
        return super().read(value)


class ManyTiles(Tiles):
    """Up to a whole set of tiles, in the order sent."""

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
        if isinstance(value, str) and says_none(value):
            return None
        if as_integer(value) in range(5) and context().numbering is None:
            refuse("ambiguous_tiles.caishen_count", value=value)
        return self._tile.read(value)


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
