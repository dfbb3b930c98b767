"""Moves in the plain codes, for an answer or a fault."""

from collections.abc import Mapping, Sequence
from typing import Any, cast

from schemas.answers import types
from scoring.table.lawful import Move
from scoring.tiles import CODES, WIND_NAMES, Seat, Tile


def wind(seat: Seat) -> types.Wind:
    return cast(types.Wind, WIND_NAMES[seat])


def move_answer(kind: str, tile: Tile | None) -> Any:
    return {"type": kind} if tile is None else {"type": kind, "tile": CODES[tile]}


def waiting_answer(waiting: Mapping[Seat, Sequence[Move]]) -> list[types.Awaited]:
    return [
        {"seat": wind(seat), "moves": [move_answer(*move) for move in moves]}
        for seat, moves in waiting.items()
    ]
