"""House rules as a request or a rules file gives them."""

from functools import lru_cache
from typing import Any, NamedTuple

from marshmallow import fields, post_load

from schemas import limits
from schemas.requests.base import Data, Field, Object
from schemas.requests.values import Choice, Flag, Integer, as_integer, between, one_of
from schemas.words import WORDS
from scoring.findings import refuse
from scoring.patterns import LAZHI, MOST_TAI, TaiValue
from scoring.rules import HOUSE_RULES, PRESETS, TABLES, HouseRule, Rules


class Overrides(NamedTuple):
    preset: Rules | None = None
    values: tuple[tuple[str, Any], ...] = ()


_NO_OVERRIDES = Overrides()


def rules_of(data: Data, in_force: Rules) -> Rules:
    """Return the rules in force, overridden by the request's. A preset replaces them first."""
    preset, values = data.get("rules", _NO_OVERRIDES)
    base: Rules = preset or in_force
    return _replaced(base, values) if values else base


@lru_cache(maxsize=256)
def _replaced(rules: Rules, values: tuple[tuple[str, Any], ...]) -> Rules:
    return rules.overridden(dict(values))


class TaiWorth(Field[TaiValue]):
    """A number of 台 or, where only a winner can have the pattern, a 拉直."""

    _count = Integer(between(0, MOST_TAI))

    def __init__(self, description: str, *, may_be_lazhi: bool) -> None:
        count = dict(self._count.metadata)
        either = {"anyOf": [count, {"type": "string", "enum": [LAZHI]}]}
        super().__init__(description, either if may_be_lazhi else count)
        self.may_be_lazhi = may_be_lazhi

    def read(self, value: object) -> TaiValue:
        if isinstance(value, str) and value[: limits.NAME].strip().lower() in (LAZHI, "拉直"):
            return (
                LAZHI if self.may_be_lazhi else refuse("invalid_value.never_lazhi", most=MOST_TAI)
            )
        if self.may_be_lazhi and as_integer(value) not in self._count.values:
            refuse("invalid_value.tai_worth", value=value, most=MOST_TAI)
        return self._count.read(value)


def _field(rule: HouseRule) -> Field[Any]:
    meaning = WORDS["en"].meaning(rule.name)
    if rule.topic == "tai":
        return TaiWorth(meaning, may_be_lazhi=LAZHI in rule.values)
    if isinstance(rule.default, bool):
        return Flag(meaning)
    if isinstance(rule.default, int):
        return Integer(rule.values, meaning)
    return one_of(rule.values, meaning)


class _Table(Object):
    @post_load
    def build(self, data: Data, **_: Any) -> tuple[tuple[str, Any], ...]:
        return tuple(data.items())


class HuTable(_Table):
    """The 弧 that each item earns."""

    class Meta:
        include = {entry.code: _field(entry) for entry in TABLES["hu"]}  # noqa: RUF012


class TaiTable(_Table):
    """What each pattern is worth: so many 台, or `lazhi`."""

    class Meta:
        include = {entry.code: _field(entry) for entry in TABLES["tai"]}  # noqa: RUF012


class HouseRules(Object):
    """House rules for this request. They override the server's own. See `GET /v1/rules`."""

    preset = Choice(
        PRESETS,
        tuple(PRESETS),
        "A set of values to start from, instead of the server's. The other keys override it.",
    )
    hu = fields.Nested(HuTable)
    tai = fields.Nested(TaiTable)

    class Meta:
        include = {rule.name: _field(rule) for rule in HOUSE_RULES}  # noqa: RUF012

    @post_load
    def build(self, data: Data, **_: Any) -> Overrides:
        return Overrides(data.pop("preset", None), tuple(data.items()))
