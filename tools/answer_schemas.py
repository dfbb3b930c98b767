"""The spec's schemas for answers, from the library's own `TypedDict`s."""

import inspect
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from schemas.answers.types import Shaped

_PLAIN = {str: "string", int: "integer", float: "number", bool: "boolean", NoneType: "null"}


def ref(name: str) -> dict[str, Any]:
    return {"$ref": f"#/components/schemas/{name}"}


def describe(hint: Any, components: dict[str, Any]) -> dict[str, Any]:
    """The JSON Schema of a type. Each `TypedDict` in it goes into `components`."""
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is NotRequired:
        return describe(arguments[0], components)
    if origin is Literal:
        return {"type": "string", "enum": list(arguments)}
    if origin is Annotated and isinstance(arguments[1], Shaped):
        return ref(arguments[1].schema)
    if origin is Annotated:
        return {**describe(arguments[0], components), "description": arguments[1]}
    if origin is list:
        return {"type": "array", "items": describe(arguments[0], components)}
    if origin is dict:
        return {"type": "object", "additionalProperties": describe(arguments[1], components)}
    if origin in (Union, UnionType):
        if all(argument in _PLAIN for argument in arguments):
            return {"type": [_PLAIN[argument] for argument in arguments]}
        return {"anyOf": [describe(argument, components) for argument in arguments]}
    if hint is Any:
        return {}
    if not is_typeddict(hint):
        return {"type": _PLAIN[hint]}

    fields = get_type_hints(hint, include_extras=True)
    components[hint.__name__] = {
        **({"description": inspect.cleandoc(hint.__doc__)} if hint.__doc__ else {}),
        "type": "object",
        "properties": {name: describe(field, components) for name, field in fields.items()},
        "required": sorted(hint.__required_keys__),
        "additionalProperties": True,
    }
    return ref(hint.__name__)
