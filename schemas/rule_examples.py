"""For each house rule and each entry of the tables, a small request whose answer it changes."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple


class Example(NamedTuple):
    operation: str
    request: dict[str, Any]


@cache
def _listed() -> list[dict[str, Any]]:
    text = (files(__package__) / "rule_examples.toml").read_text("utf-8")
    return list(tomllib.loads(text)["example"])


def examples_of(rule: str) -> list[Example]:
    """Return a rule's examples. It has several where one cannot tell all its choices apart."""
    examples = []
    for listed in _listed():
        if rule in listed["of"]:
            request = {key: value for key, value in listed.items() if key not in ("of", "by")}
            examples.append(Example(listed.get("by", "score"), request))
    if not examples:
        raise KeyError(f"Give `{rule}` an example in schemas/rule_examples.toml")
    return examples
