"""Moves in the plain codes, for an answer or a fault."""

from collections.abc import Mapping, Sequence
from typing import Any

from schemas.answers import types
from scoring.table.lawful import Move
from scoring.tiles import CODES, WIND_NAMES, Seat, Tile


def move_answer(kind: str, tile: Tile | None) -> Any:
    return {"type": kind} if tile is None else {"type": kind, "tile": CODES[tile]}


def waiting_answer(waiting: Mapping[Seat, Sequence[Move]]) -> list[types.Awaited]:
    return [
        {"seat": WIND_NAMES[seat], "moves": [move_answer(*move) for move in moves]}
        for seat, moves in waiting.items()
    ]
