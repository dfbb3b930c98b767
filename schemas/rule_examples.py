"""For each house rule and each entry of the tables, a small request whose answer it changes."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any


@cache
def _examples() -> dict[str, dict[str, Any]]:
    listed = tomllib.loads((files(__package__) / "rule_examples.toml").read_text("utf-8"))
    return {name: example for example in listed["example"] for name in example["of"]}


def example_of(rule: str) -> tuple[str, dict[str, Any]]:
    """The operation, and the request."""
    if rule not in _examples():
        raise KeyError(f"Give `{rule}` an example in schemas/rule_examples.toml")
    request = {key: value for key, value in _examples()[rule].items() if key not in ("of", "by")}
    return _examples()[rule].get("by", "score"), request
