"""Fields that name a place at the table: a seat in a deal, or a player in a match."""

import unicodedata
from collections.abc import Sequence
from contextvars import ContextVar
from typing import Generic, NamedTuple

from schemas import limits
from schemas.shape import Field, ListOf, T
from schemas.spellings import SEAT_NAMES, SEAT_SPELLINGS
from schemas.values import Choice, Text
from scoring.findings import RefusedError, found, refuse
from scoring.tiles import Seat

# Empty where the request's `players` were refused.
players: ContextVar[Sequence[str]] = ContextVar("players", default=())


class SeatField(Choice[Seat]):
    def __init__(self, description: str = "", *, required: bool = False) -> None:
        super().__init__(SEAT_SPELLINGS, SEAT_NAMES, description, required=required)

    def names(self) -> Sequence[str]:
        return SEAT_NAMES


class PlayerField(Field[int]):
    def __init__(self, description: str = "", *, required: bool = False) -> None:
        super().__init__(description, required=required, type="string")

    def names(self) -> Sequence[str]:
        return players.get()

    def read(self, value: object) -> int:
        names = self.names()
        if not names:
            raise RefusedError([])  # the fault is in `players`, and is reported there
        if not isinstance(value, str) or value not in names:
            refuse("invalid_value.player", value=value, choices=names)
        return names.index(value)


class Players(ListOf[str]):
    def __init__(self, description: str = "") -> None:
        super().__init__(Text(limits.NAME), description, most=4, required=True)
        self.metadata = {**self.metadata, "minItems": 4}

    def read(self, value: object) -> list[str]:
        if isinstance(value, list) and len(value) != 4:
            refuse("invalid_value.four_players", count=len(value))
        names = super().read(value)
        # Names that look the same would be one person to whoever reads the receipt.
        looks = [" ".join(unicodedata.normalize("NFC", name).split()) for name in names]
        faults = [
            found("invalid_value.same_name" if look else "invalid_value.blank_name", i, text=look)
            for i, look in enumerate(looks)
            if not look or look in looks[:i]
        ]
        if faults:
            raise RefusedError(faults)
        return names


class Placed(NamedTuple, Generic[T]):
    """Values by place, and the key under which each was sent."""

    values: dict[int, T]
    keys: dict[int, str]


class ByPlace(Field[Placed[T]], Generic[T]):
    """An object with a value for each seat or player: for all four, unless `some` will do."""

    blanks = (*Field.blanks, {})

    def __init__(
        self,
        place: SeatField | PlayerField,
        inner: Field[T],
        description: str,
        *,
        some: bool = False,
    ) -> None:
        super().__init__(description, type="object")
        self.place, self.inner, self.some = place, inner, some

    def read(self, value: object) -> Placed[T]:
        if not isinstance(value, dict):
            refuse("invalid_value.object", value=value)
        names = self.place.names()
        if not names:
            raise RefusedError([])
        values: dict[int, T] = {}
        keys: dict[int, str] = {}
        faults = []
        for key, item in value.items():
            try:
                place = self.place.read(key)
            except RefusedError:
                faults.append(found("unknown_field.place", key, text=key, choices=names))
                if len(faults) > limits.ERRORS:
                    break
                continue
            if item in Field.blanks:
                continue
            if keys.setdefault(place, key) != key:
                faults.append(found("invalid_value.seat_twice", key, text=key, value=keys[place]))
            try:
                values[place] = self.inner.read(item)
            except RefusedError as refusal:
                faults += [fault.under(key) for fault in refusal.faults]
        if not self.some:
            absent = (name for place, name in enumerate(names) if place not in keys)
            faults += [found("missing_field.place", name, text=name) for name in absent]
        if faults or len(values) < len(keys):
            raise RefusedError(faults)
        return Placed(values, keys)


def in_order(by_place: dict[int, T]) -> tuple[T, ...]:
    return tuple(by_place[place] for place in range(4))
