"""The one converter from marshmallow's errors to ours.

Our own fields and checks raise `ValidationError` with `Finding`s for messages, so that any language
can say them. marshmallow's own messages are turned into `Finding`s here.
"""

from collections.abc import Mapping
from typing import Any, TypeVar

from marshmallow import Schema, ValidationError, fields
from marshmallow.exceptions import SCHEMA

from scoring.findings import FaultError, Finding, found

_T = TypeVar("_T")

# A field that cannot be read because of another's fault fails with this. It is never listed.
BLOCKED = found("blocked")

_SUGGESTIONS = 10  # Finding the nearest name is slow, so a flood of unknown fields gets none.
# What first callers write, and no nearest spelling would find.
_MEANT = {
    **dict.fromkeys(("tiles", "concealed", "concealed_tiles"), "hand"),
    **dict.fromkeys(("wind", "seat"), "seat_wind"),
    **dict.fromkeys(("zimo", "tsumo"), "self_draw"),
}
_REQUIRED, _NULL = (fields.Field.default_error_messages[key] for key in ("required", "null"))


def load(schema: Schema, raw: object) -> Any:
    """Return what the schema loads. Raises `FaultError` with every fault."""
    try:
        return schema.load(raw)  # type: ignore[arg-type]
    except ValidationError as error:
        faults = _of_schema(error.messages, schema, raw)
        raise FaultError(fault for fault in faults if fault.key != BLOCKED.key) from None


def load_field(field: fields.Field[_T], raw: object) -> _T:
    """Load a field inside another. Raises `FaultError`, with paths that start in the value."""
    try:
        return field.deserialize(raw)
    except ValidationError as error:
        raise FaultError(_of_field(error.messages, field, raw)) from None


def missing(name: str, case: str = "") -> Finding:
    return found(f"missing_field.{case}" if case else "missing_field", name, field=name)


def _of_schema(messages: Any, schema: Schema, raw: object) -> list[Finding]:
    """Return the faults: unknown fields, bad values, missing ones, and faults between them."""
    if not isinstance(raw, Mapping):
        return [found("invalid_value.object", value=raw)]
    known = schema.load_fields
    strays = [name for name in raw if name not in known and name in messages]
    offered = tuple(known) if len(strays) <= _SUGGESTIONS else ()
    faults = [found("unknown_field", name, text=name, known=offered) for name in strays]
    # A field that was sent under another name is one fault, not two.
    meant = {_MEANT[name]: name for name in strays if _MEANT.get(name) in known.keys() - raw.keys()}
    for field_name, name in meant.items():
        faults[strays.index(name)] = found(
            "unknown_field", name, text=name, known=(), name=field_name
        )
    absent = []
    for name, field in known.items():
        if messages.get(name) == [_REQUIRED]:
            absent.append(missing(name))
        elif name in messages:
            faults += [f.under(name) for f in _of_field(messages[name], field, raw.get(name))]
    between = [m for m in messages.get(SCHEMA, ()) if m != schema.error_messages["unknown"]]
    rest = absent + _of_field(between, None, raw)
    return faults + [f for f in rest if f.code != "missing_field" or f.path[0] not in meant]


def _of_field(messages: Any, field: fields.Field[Any] | None, raw: Any) -> list[Finding]:
    if isinstance(messages, list):
        return [_finding(message) for message in messages]
    if isinstance(field, fields.Nested):
        return _of_schema(messages, field.schema, raw)
    inner = field.inner if isinstance(field, fields.List) else None
    return [
        fault.under(key)
        for key, own in messages.items()
        for fault in _of_field(own, inner, raw[key] if inner else None)
    ]


def _finding(message: Finding | str) -> Finding:
    if isinstance(message, Finding):
        return message
    if message == _NULL:
        return found("invalid_value.null")
    return found("invalid_value.other", reason=message)
