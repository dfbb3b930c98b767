"""Text to JSON, strictly. The standard library parses, since msgspec hides duplicate keys."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any, NoReturn

from operations.decoding import UnreadableError
from schemas import limits
from scoring.findings import FaultError, Finding, Path, found

_ESCAPED_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")
SURROGATE = re.compile("[\ud800-\udfff]")
# Strings are matched too, so that what is inside them is passed over.
_UNREADABLE_NUMBER = re.compile(
    r'"(?:[^"\\]++|\\.)*+"|(NaN|-?Infinity|[0-9]{640})|[0-9]++', re.DOTALL
)


class _RepeatedKeyError(Exception):
    pass


class _Pairs(list[tuple[str, Any]]):
    """An object with its keys as they were sent, repeats and all."""


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    value = dict(pairs)
    if len(value) < len(pairs):
        raise _RepeatedKeyError
    return value


def _number(text: str) -> int | float:
    """Return a number with a point or an exponent. Many clients write 30 as 30.0."""
    value = float(text)
    return int(value) if value.is_integer() else value


def _constant(text: str) -> NoReturn:
    raise ValueError(text)


_STRICT = json.JSONDecoder(object_pairs_hook=_object, parse_float=_number, parse_constant=_constant)
_AS_SENT = json.JSONDecoder(object_pairs_hook=_Pairs, parse_constant=_constant)


def parse(text: str, *, any_size: bool = False) -> object:
    """Return the value of JSON text. Raises `UnreadableError`."""
    containers = text.count("{") + text.count("[")
    if containers > limits.CONTAINERS and len(text) > limits.BODY_BYTES and not any_size:
        raise FaultError([found("limit_exceeded.containers", most=limits.CONTAINERS)])
    try:
        try:
            value = _STRICT.decode(text)
            if containers > limits.DEPTH:
                _check_depth(value)
            if not _ESCAPED_SURROGATE.search(text):
                return value
        except _RepeatedKeyError:
            value = None
        # This is rare, so the text is read a second time to find the place.
        if faults := list(islice(_key_and_text_faults(_AS_SENT.decode(text)), limits.ERRORS + 1)):
            raise UnreadableError(*faults)
    except RecursionError:
        raise _too_deep() from None
    except json.JSONDecodeError as error:
        raise _invalid(text, error.pos) from None
    except ValueError:
        places = (match.start(1) for match in _UNREADABLE_NUMBER.finditer(text) if match[1])
        raise _invalid(text, next(places, 0), "invalid_json.number") from None
    return value


def _check_depth(value: object) -> None:
    level = [value]
    for _ in range(limits.DEPTH + 1):
        members = [v.values() if type(v) is dict else v for v in level if type(v) in (dict, list)]
        if not members:
            return
        level = list(chain.from_iterable(members))  # type: ignore[arg-type]
    raise _too_deep()


def _key_and_text_faults(value: object, path: Path = ()) -> Iterator[Finding]:
    if isinstance(value, str):
        if SURROGATE.search(value):
            yield found("invalid_encoding.surrogate", *path)
    elif isinstance(value, list):
        if len(path) >= limits.DEPTH:
            raise _too_deep()
        seen = set()
        members: Iterable[tuple[Any, Any]] = (
            value if isinstance(value, _Pairs) else enumerate(value)
        )
        for key, inner in members:
            if isinstance(key, str) and SURROGATE.search(key):
                yield found("invalid_encoding.surrogate", *path)
                continue
            if key in seen:
                yield found("duplicate_key", *path, key, text=key)
            seen.add(key)
            yield from _key_and_text_faults(inner, (*path, key))


def _too_deep() -> UnreadableError:
    return UnreadableError(found("too_deep", most=limits.DEPTH))


def _invalid(text: str, at: int, key: str = "invalid_json") -> UnreadableError:
    if not text.strip():
        key = "invalid_json.empty"
    elif key == "invalid_json" and ('"' not in text or text[at : at + 1] in tuple("'“”‘’")):
        key = "invalid_json.quotes"
    line, column = text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at)
    return UnreadableError(found(key, line=line, column=column))
