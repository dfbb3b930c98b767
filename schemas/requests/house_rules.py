"""House rules as a request or a rules file gives them."""

from functools import lru_cache
from typing import Any, NamedTuple

from marshmallow import post_load

from schemas.requests.base import Data, Field, Object
from schemas.requests.values import Choice, Flag, Integer, one_of
from schemas.words import WORDS
from scoring.rules import HOUSE_RULES, PRESETS, HouseRule, Rules


class Overrides(NamedTuple):
    preset: Rules | None = None
    values: tuple[tuple[str, Any], ...] = ()


_NO_OVERRIDES = Overrides()


def rules_of(data: Data, in_force: Rules) -> Rules:
    """Those in force, overridden by the loaded `rules`. A preset replaces them first."""
    preset, values = data.get("rules", _NO_OVERRIDES)
    base: Rules = preset or in_force
    return _replaced(base, values) if values else base


@lru_cache(maxsize=1024)
def _replaced(rules: Rules, values: tuple[tuple[str, Any], ...]) -> Rules:
    return rules.overridden(dict(values))


def _field(rule: HouseRule) -> Field[Any]:
    meaning = WORDS["en"][f"rule.{rule.name}.meaning"]
    if isinstance(rule.default, bool):
        return Flag(meaning)
    if isinstance(rule.default, int):
        return Integer(rule.values, meaning)
    return one_of(rule.values, meaning)


class HouseRules(Object):
    """House rules for this request. They override the server's own. See `GET /v1/rules`."""

    preset = Choice(
        PRESETS,
        tuple(PRESETS),
        "A set of values to start from, instead of the server's. The other keys override it.",
    )

    class Meta:
        include = {rule.name: _field(rule) for rule in HOUSE_RULES}  # noqa: RUF012

    @post_load
    def build(self, data: Data, **_: Any) -> Overrides:
        return Overrides(data.pop("preset", None), tuple(data.items()))
