"""Fields for plain values. Nothing is coerced unless it has only one meaning."""

import re
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

from schemas import limits
from schemas.notation.reader import plain
from schemas.notation.spellings import in_chinese
from schemas.requests.base import Field, T
from scoring.findings import refuse

_DIGITS = re.compile(r"-?[0-9]{1,18}")
# Python takes any character before the time, and any text after six decimals.
_TIME = re.compile(r"[T ][0-9:]{2,8}([.,][0-9]{1,9})?(Z|[-+][0-9:]{2,8})?")
_FLAGS: dict[object, bool] = {
    **dict.fromkeys((True, "true", "1", "是", "真"), True),
    **dict.fromkeys((False, "false", "0", "否", "假"), False),
}


def as_integer(value: object) -> int | None:
    """Return the integer, or None. 30, 30.0 and "30" are thirty; 1.9 and true are none."""
    if type(value) is int:
        return value
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if isinstance(value, str) and len(value) < 20 and _DIGITS.fullmatch(text := plain(value)):
        return int(text)
    return None


class Integer(Field[int]):
    def __init__(self, values: Sequence[int], description: str = "", **options: Any) -> None:
        spec: dict[str, Any] = {"enum": list(values)} if isinstance(values, tuple) else {}
        if isinstance(values, range):
            spec = {"minimum": values[0], "maximum": values[-1]}
            if values.step > 1:
                spec["multipleOf"] = values.step
        super().__init__(description, {"type": "integer", **spec}, **options)
        self.values = values

    def read(self, value: object) -> int:
        number = as_integer(value)
        if number is not None and number in self.values:
            return number
        values = self.values
        if not isinstance(values, range):
            refuse("invalid_value.choice", value=value, choices=values)
        key = "invalid_value.multiple" if values.step > 1 else "invalid_value.integer"
        refuse(key, value=value, least=values[0], most=values[-1], step=values.step)


def between(least: int, most: int) -> range:
    return range(least, most + 1)


class Flag(Field[bool]):
    def __init__(self, description: str = "", **options: Any) -> None:
        super().__init__(description, {"type": "boolean"}, **options)

    def read(self, value: object) -> bool:
        # 1 and 0 are found too, since they equal true and false.
        word = plain(value[: limits.NAME]).strip().lower() if isinstance(value, str) else value
        if isinstance(word, int | str) and word in _FLAGS:
            return _FLAGS[word]
        refuse("invalid_value.flag", value=value)


class Text(Field[str]):
    def __init__(self, most: int, description: str = "", **options: Any) -> None:
        super().__init__(description, {"type": "string", "maxLength": most}, **options)
        self.most = most

    def read(self, value: object) -> str:
        if not isinstance(value, str):
            refuse("invalid_value.text", value=value)
        if len(value) > self.most:
            refuse("limit_exceeded.text", count=len(value), most=self.most)
        return value


class Id(Field[str | int]):
    _text = Text(limits.ID)
    _number = Integer(between(-limits.ID_NUMBER, limits.ID_NUMBER))

    def __init__(self, description: str = "Your own name for it. The answer repeats it.") -> None:
        super().__init__(description, {"anyOf": [dict(self._text.metadata), {"type": "integer"}]})

    def read(self, value: object) -> str | int:
        return (self._number if isinstance(value, int | float) else self._text).read(value)


class Choice(Field[T]):
    """One of some words, in any case. `shown` are those that an error lists."""

    def __init__(
        self,
        spellings: Mapping[str, T],
        shown: Sequence[str],
        description: str = "",
        **options: Any,
    ) -> None:
        # The spec lists the words only if they are all that is accepted.
        listed = {"enum": list(shown)} if len(shown) == len(spellings) else {}
        super().__init__(description, {"type": "string", **listed}, **options)
        self.spellings, self.shown = spellings, shown

    def read(self, value: object) -> T:
        if isinstance(value, str) and len(value) <= limits.NAME:
            word = value if value in self.spellings else plain(value).strip().lower()
            if word in self.spellings:
                return self.spellings[word]
        refuse("invalid_value.choice", value=value, choices=self.offered(self.shown))

    def offered(self, words: Sequence[str]) -> Mapping[str, str]:
        """Return the words that a message offers, each with its Chinese spelling."""
        return in_chinese(words, self.spellings)


def one_of(words: Sequence[str], description: str = "", **options: Any) -> Choice[str]:
    return Choice({word: word for word in words}, words, description, **options)


class Date(Field[str]):
    """An ISO 8601 date, perhaps with a time. It always begins as 2026-12-04 does."""

    def __init__(self, description: str, **options: Any) -> None:
        super().__init__(description, {"type": "string"}, **options)

    def read(self, value: object) -> str:
        try:
            moment = datetime.fromisoformat(text := str(value).strip())
        except ValueError:
            refuse("invalid_value.date", value=value)
        day = moment.date().isoformat()
        if len(text) <= len(day):
            return day
        return (
            text if text.startswith(day) and _TIME.fullmatch(text, len(day)) else moment.isoformat()
        )
