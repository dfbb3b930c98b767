"""`longgang/types.py`: the library's keywords from the spec, and the answers' types by name."""

import subprocess
import sys
from keyword import iskeyword
from typing import Any, is_typeddict

from schemas.answers import types

_REQUESTS = [
    f"{name}Request"
    for name in ("Score", "Settle", "Match", "Waits", "Advice", "Play", "Season", "Audit")
]
_PLAIN = {"string": "str", "integer": "int", "number": "float", "boolean": "bool", "null": "None"}
_HEAD = '''\
# Generated from schemas/ by `make generate`.
"""The types of the library's keywords and answers."""

import datetime
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypedDict

from schemas.answers.types import {names}

__all__ = {public!r}
'''


def _hint(schema: dict[str, Any], schemas: dict[str, Any]) -> list[str]:
    """The members of a union. Objects within are plain mappings, so that any dict will do."""
    if "$ref" in schema:
        return _hint(schemas[schema["$ref"].rpartition("/")[2]], schemas)
    if "anyOf" in schema:
        return list(dict.fromkeys(m for option in schema["anyOf"] for m in _hint(option, schemas)))
    if not (kind := schema.get("type")):
        return ["Any"]
    if isinstance(kind, list):
        return [member for one in kind for member in _hint({**schema, "type": one}, schemas)]
    if kind == "array":
        return [f"Sequence[{' | '.join(_hint(schema['items'], schemas))}]"]
    if kind == "object":
        return ["Mapping[Any, Any]"]
    return [_PLAIN[kind]]


def library_types_text(schemas: dict[str, Any]) -> str:
    answers = sorted(n for n, value in vars(types).items() if is_typeddict(value) and n in schemas)
    lines = [
        _HEAD.format(
            names=", ".join(sorted(answers, key=str.lower)), public=sorted(answers + _REQUESTS)
        )
    ]
    for name in _REQUESTS:
        lines += [
            f"class {name}(TypedDict, total=False):",
            f'    """{schemas[name]["description"]}"""',
        ]
        for field, schema in schemas[name]["properties"].items():
            members = _hint(schema, schemas) + ["datetime.date"] * (
                field in ("date", "from", "to", "settled_to")
            )
            members = [
                m.replace("| str", "| str | bytes") if field == "matches" else m for m in members
            ]
            members = [
                m.replace("Sequence", "Iterable") if field == "records" else m for m in members
            ]
            members.sort(key=lambda member: member == "None")
            lines.append(f"    {field}{'_' * iskeyword(field)}: {' | '.join(members)}")
    ruff = [sys.executable, "-m", "ruff", "format", "--stdin-filename", "longgang/types.py"]
    return subprocess.check_output(ruff, input="\n".join(lines), encoding="utf-8")
