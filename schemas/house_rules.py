"""House rules as a request or a rules file gives them."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from schemas.shape import Data, Field, Object, Shape
from schemas.values import Flag, Integer, one_of
from schemas.words import WORDS
from scoring.rules import HOUSE_RULES, HouseRule, Rules

Overrides = tuple[tuple[str, Any], ...]


def _field(rule: HouseRule) -> Field[Any]:
    meaning = WORDS["en"][f"rule.{rule.name}.meaning"]
    if isinstance(rule.default, bool):
        return Flag(meaning)
    if isinstance(rule.default, int):
        return Integer(rule.values, meaning)
    return one_of(rule.values, meaning)


HouseRules: type[Shape] = type(
    "HouseRules",
    (Shape,),
    {
        "__doc__": "House rules for this request, over the server's own. See `GET /v1/rules`.",
        **{rule.name: _field(rule) for rule in HOUSE_RULES},
    },
)


class RuleOverrides(Object[Overrides]):
    def __init__(self) -> None:
        super().__init__(HouseRules())

    def build(self, data: Data) -> Overrides:
        return tuple(data.items())


def overridden(rules: Rules, overrides: Overrides) -> Rules:
    return _overridden(rules, overrides) if overrides else rules


@lru_cache(maxsize=1024)
def _overridden(rules: Rules, overrides: Overrides) -> Rules:
    return replace(rules, **dict(overrides))
