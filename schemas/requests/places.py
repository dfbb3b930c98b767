"""Fields that name who is at the table: a seat in a deal, or a player in a match."""

from collections.abc import Mapping, Sequence
from typing import Any, Generic, Literal, NamedTuple

from marshmallow import fields

from schemas import limits
from schemas.notation.names import find_player, normalized_name
from schemas.notation.spellings import SEAT_SPELLINGS
from schemas.requests.base import BLANKS, Data, Field, ListOf, T
from schemas.requests.context import Context, Names, context
from schemas.requests.errors import BLOCKED, load_field
from schemas.requests.request import Request
from schemas.requests.values import Choice, Text
from scoring.findings import FaultError, Finding, found, refuse
from scoring.seating import FULL_TABLE, Seating, seating_without
from scoring.tiles import DEALER, WIND_NAMES

_SPELLINGS = {spelling: WIND_NAMES[seat] for spelling, seat in SEAT_SPELLINGS.items()}


class Wind(Choice[str]):
    def __init__(self, description: str = "", **options: Any) -> None:
        super().__init__(_SPELLINGS, WIND_NAMES, description, **options)


class SeatField(Wind):
    """A wind at which someone sits."""

    def names(self) -> Sequence[str]:
        return context().names.seated

    def read(self, value: object) -> str:
        wind, seated = super().read(value), self.names()
        if seated and wind not in seated:
            refuse("invalid_value.empty_seat", seat=WIND_NAMES.index(wind))
        return wind


class EmptySeats(ListOf[str]):
    def __init__(self) -> None:
        about = "For a table of two or three: the winds at which nobody sits. Never `east`."
        super().__init__(Wind(), about, most=2)

    def read(self, value: object) -> list[str]:
        winds = super().read(value)
        if WIND_NAMES[DEALER] in winds:
            refuse("invalid_value.empty_east", winds.index(WIND_NAMES[DEALER]))
        if len(set(winds)) < len(winds):
            refuse("invalid_value.listed_twice", 1)
        return winds


class RequestByWinds(Request):
    """A request about one deal, whose players go by their winds."""

    empty_seats = EmptySeats()

    def set_context(self, raw: Data, own: Context) -> None:
        super().set_context(raw, own)
        if raw.get("empty_seats"):
            empty = self.read_ahead("empty_seats", raw)
            own.names = Names(seating_without(empty).players if empty else ())


def seating_of(data: Data) -> Seating:
    return seating_without(data["empty_seats"]) if "empty_seats" in data else FULL_TABLE


class PlayerField(Field[str]):
    def __init__(
        self,
        description: str = "",
        *,
        among: Literal["seated", "have_sat", "will_sit"] = "seated",
        **options: Any,
    ) -> None:
        super().__init__(description, {"type": "string"}, **options)
        self.among = among

    def names(self) -> Sequence[str]:
        names: Sequence[str] = getattr(context().names, self.among)
        return names

    def offered(self, names: Sequence[str]) -> Sequence[str]:
        return names

    def read(self, value: object) -> str:
        if not (names := self.names()):
            raise FaultError([BLOCKED])
        if isinstance(value, str) and len(value) <= limits.NOTE:
            if player := value if value in names else find_player(value, names):
                return player
            if find_player(value, context().names.will_sit):
                refuse("invalid_value.not_seated", text=value, choices=names)
        refuse("invalid_value.player", value=value, choices=names)


class Chairs(ListOf[str | None]):
    """Names in seating order, with null for an empty chair."""

    def __init__(self, description: str = "", **options: Any) -> None:
        name = Text(limits.NAME, allow_none=True)
        super().__init__(name, description, most=4, **options)  # type: ignore[arg-type]
        self.metadata = {**self.metadata, "minItems": 2}

    def read(self, value: object) -> list[str | None]:
        if isinstance(value, list) and not (len(value) <= 4 and len(value) - value.count(None) > 1):
            refuse("invalid_value.table_size", count=len(value) - value.count(None))
        chairs = super().read(value)
        faults = name_faults({at: name for at, name in enumerate(chairs) if name is not None})
        if chairs[0] is None:
            faults.insert(0, found("invalid_value.empty_east", 0))
        if faults:
            raise FaultError(faults)
        return spelt_as_before(chairs, context().names.will_sit)


def name_faults(names: Mapping[Any, str]) -> list[Finding]:
    """Return a fault, under its key, for each name that is blank or the same as an earlier one."""
    faults, seen = [], set()
    for key, name in names.items():
        look = normalized_name(name)
        if not look:
            faults.append(found("invalid_value.blank_name", key))
        elif look in seen:
            faults.append(found("invalid_value.same_name", key, text=look))
        seen.add(look)
    return faults


def spelt_as_before(chairs: list[str | None], known: Sequence[str]) -> list[str | None]:
    return [name and (find_player(name, known) or name) for name in chairs]


class Placed(NamedTuple, Generic[T]):
    """Values by seat or player, and the key under which each was sent."""

    values: dict[str, T]
    keys: dict[str, str]


class ByPlace(Field[Placed[T]], Generic[T]):
    """An object with a value for each seat or player: for all, unless `some` will do."""

    def __init__(
        self,
        place: SeatField | PlayerField,
        inner: fields.Field[T],
        description: str,
        *,
        some: bool = False,
    ) -> None:
        super().__init__(description, {"type": "object"})
        self.place, self.inner, self.some = place, inner, some

    def read(self, value: object) -> Placed[T]:
        if not isinstance(value, dict):
            refuse("invalid_value.object", value=value)
        if not (names := self.place.names()):
            raise FaultError([BLOCKED])
        values: dict[str, T] = {}
        keys: dict[str, str] = {}
        faults = []
        for key, item in value.items():
            try:
                place = self.place.read(key)
            except FaultError as error:
                if error.faults[0].key not in _KNOWN_BUT_ABSENT:
                    choices = self.place.offered(names)
                    faults.append(found("unknown_field.place", key, text=key, choices=choices))
                elif item not in BLANKS:
                    faults.append(error.faults[0].under(key))
                if len(faults) > limits.ERRORS:
                    break
                continue
            if item in BLANKS:
                continue
            if keys.setdefault(place, key) != key:
                faults.append(found("invalid_value.seat_twice", key, text=key, value=keys[place]))
            try:
                values[place] = load_field(self.inner, item)
            except FaultError as error:
                faults += [fault.under(key) for fault in error.faults]
        if not self.some:
            faults += [found("missing_field.place", n, text=n) for n in names if n not in keys]
        if faults:
            raise FaultError(faults)
        return Placed({name: values[name] for name in names if name in values}, keys)


_KNOWN_BUT_ABSENT = ("invalid_value.empty_seat", "invalid_value.not_seated")
