"""The house rules. Each is declared here once; the schema, `/v1/rules` and the docs follow."""

from collections.abc import Mapping, Sequence
from dataclasses import Field, dataclass, field, fields, replace
from functools import cached_property
from typing import Any, Literal, NamedTuple, get_args

from scoring.patterns import PATTERNS, TaiValue
from scoring.tiles import FLOWERS, WHITE, Tile

RuleValue = str | int | bool
Doubling = Literal["named", "every_tai"]
ValuePair = Literal["winning_tile", "always"]
MixedCaishen = Literal["either", "winning_tile", "wild_triplet", "any_win"]
EightPairs = Literal["off", "with_triplet", "any_odd_tile"]
LoserWilds = Literal["with_value_tile", "unused", "complete_triplets", "must_join"]


HU_DEFAULTS = {"base": 20, "flower": 4, "self_draw": 2, "closed_wait": 2, "value_pair": 2}


def _within(values: range, *, default: int) -> int:
    return field(default=default, metadata={"values": values})


@dataclass(frozen=True)
class Rules:
    doubling: Doubling = "named"
    rounding: Literal["after_doubling", "before_doubling"] = "after_doubling"
    minimum_hu: Literal[0, 10] = 0
    lazhi_from: Literal["above_cap", "at_cap"] = "above_cap"
    lazhi_tai: Literal["three", "at_least_three", "own_over_cap"] = "three"
    value_pair: ValuePair = "winning_tile"
    double_caishen: Literal["any_wilds", "turned_only"] = "any_wilds"
    mixed_caishen: MixedCaishen = "either"
    loser_wilds: LoserWilds = "with_value_tile"
    white_dragon: Literal["flower", "honor"] = "flower"
    blessing_zeroes_others: bool = False
    dealer_after_draw: Literal["passes", "stays"] = "passes"
    duanma_lasts: Literal["match", "while_broke", "never"] = "match"
    cap: int = _within(range(100, 10_001, 10), default=300)
    tai_chips: int = _within(range(1001), default=3)
    duanma_tai_chips: int = _within(range(1001), default=5)
    full_straight: bool = False
    four_flowers: bool = False
    little_four_winds: bool = False
    eight_pairs: EightPairs = "off"
    human_win: bool = False
    no_caishen: Literal["winner", "any_seat"] = "winner"
    self_draw_on_pair: bool = True
    dealer_doubles: bool = True
    round_payments: bool = False
    eight_flowers: bool = False

    def __post_init__(self) -> None:
        for rule in HOUSE_RULES:
            value = getattr(self, rule.name)
            if type(value) is not type(rule.default) or value not in rule.values:
                raise ValueError(f"{rule.name} cannot be {value!r}; it takes {rule.values}")

    def overridden(self, values: Mapping[str, Any]) -> "Rules":
        return replace(self, **values)

    def step(self, duanma: bool) -> int:
        """What the win itself costs, and each 台."""
        return self.duanma_tai_chips if duanma else self.tai_chips

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        """It is worked out once, since several caches ask for it in every hand."""
        return hash(tuple(getattr(self, rule.name) for rule in fields(self)))

    @cached_property
    def hu_table(self) -> Mapping[str, int]:
        """What each item earns."""
        return HU_DEFAULTS

    @cached_property
    def tai_table(self) -> Mapping[str, TaiValue]:
        """What each pattern is worth."""
        return {
            p.code: p.switch if p.switch is not None and getattr(self, p.code) else p.worth
            for p in PATTERNS
        }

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
    """Where `values` are listed, the default comes first."""

    name: str
    default: Any
    values: Sequence[Any]


def _values(rule: Field[Any]) -> Sequence[Any]:
    if rule.type is bool:
        return (rule.default, not rule.default)
    return get_args(rule.type) or rule.metadata["values"]


HOUSE_RULES = tuple(HouseRule(rule.name, rule.default, _values(rule)) for rule in fields(Rules))
DEFAULT_RULES = Rules()

# A preset's values never change once it is released.
PRESETS: Mapping[str, Rules] = {
    "base": DEFAULT_RULES,
    "online": Rules(
        doubling="every_tai",
        lazhi_tai="own_over_cap",
        value_pair="always",
        double_caishen="turned_only",
        loser_wilds="must_join",
        blessing_zeroes_others=True,
        duanma_lasts="never",
        full_straight=True,
        four_flowers=True,
        little_four_winds=True,
        eight_pairs="with_triplet",
        human_win=True,
        no_caishen="any_seat",
        self_draw_on_pair=False,
        round_payments=True,
    ),
}
