"""The house rules. Each is declared here once; the schema, `/v1/rules` and the docs follow."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from scoring.tiles import FLOWERS, WHITE, Tile

RuleValue = str | int | bool
_T = TypeVar("_T", str, int, bool)


def _one_of(default: _T, *others: _T) -> _T:
    return field(default=default, metadata={"values": (default, *others)})


def _within(values: range, *, default: int) -> int:
    return field(default=default, metadata={"values": values})


@dataclass(frozen=True)
class Rules:
    doubling: str = _one_of("named", "every_tai")
    rounding: str = _one_of("after_doubling", "before_doubling")
    minimum_hu: int = _one_of(0, 10)
    lazhi_from: str = _one_of("above_cap", "at_cap")
    lazhi_tai: str = _one_of("three", "at_least_three")
    value_pair: str = _one_of("winning_tile", "always")
    double_caishen: str = _one_of("any_wilds", "turned_only")
    mixed_caishen: str = _one_of("either", "winning_tile", "wild_triplet", "any_win")
    loser_wilds: str = _one_of("with_value_tile", "unused", "complete_triplets")
    white_dragon: str = _one_of("flower", "honor")
    blessing_zeroes_others: bool = _one_of(False, True)
    dealer_after_draw: str = _one_of("passes", "stays")
    duanma_lasts: str = _one_of("match", "while_broke")
    cap: int = _within(range(100, 10_001, 10), default=300)
    tai_chips: int = _within(range(1001), default=3)
    duanma_tai_chips: int = _within(range(1001), default=5)

    def __post_init__(self) -> None:
        for rule in HOUSE_RULES:
            value = getattr(self, rule.name)
            if type(value) is not type(rule.default) or value not in rule.values:
                raise ValueError(f"{rule.name} cannot be {value!r}; it takes {rule.values}")

    def __hash__(self) -> int:
        return self._hash  # what is remembered under these rules is looked up for every hand

    @cached_property
    def _hash(self) -> int:
        return hash(tuple(self.changed.items()))

    @cached_property
    def changed(self) -> dict[str, RuleValue]:
        """The rules that differ from the defaults."""
        values = ((rule, getattr(self, rule.name)) for rule in HOUSE_RULES)
        return {rule.name: value for rule, value in values if value != rule.default}

    @cached_property
    def flowers(self) -> frozenset[Tile]:
        """The tiles that are flowers at this table."""
        return frozenset((*FLOWERS, WHITE) if self.white_dragon == "flower" else FLOWERS)


class HouseRule(NamedTuple):
    name: str
    default: Any
    values: Sequence[Any]


HOUSE_RULES = tuple(HouseRule(f.name, f.default, f.metadata["values"]) for f in fields(Rules))
DEFAULT_RULES = Rules()
