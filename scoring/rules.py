"""The house rules and their two tables. Each is declared once, and all else follows from it."""

from collections.abc import Mapping, Sequence
from dataclasses import Field, dataclass, field, fields, replace
from functools import cached_property, lru_cache
from typing import Any, Literal, NamedTuple, TypeVar, get_args

from scoring.patterns import PATTERNS, TaiValue
from scoring.tiles import FLOWERS, WHITE, Tile

_T = TypeVar("_T")

RuleValue = str | int | bool
Topic = Literal["counting", "lazhi", "wilds", "hands", "chips"]
Doubling = Literal["named", "every_tai"]
ValuePair = Literal["winning_tile", "always"]
MixedCaishen = Literal["either", "winning_tile", "wild_triplet", "any_win"]
EightPairs = Literal["off", "with_triplet", "any_odd_tile"]
LoserWilds = Literal["with_value_tile", "unused", "complete_triplets", "must_join"]

_HU_DEFAULTS = {
    "base": 20,
    "flower": 4,
    "self_draw": 2,
    "closed_wait": 2,
    "value_pair": 2,
    "edge_wait": 0,
    "pair_wait": 0,
}
_SWITCHES = {pattern.code: pattern.switch for pattern in PATTERNS if pattern.switch is not None}


def _rule(default: _T, topic: Topic, within: range | None = None) -> _T:
    return field(default=default, metadata={"topic": topic, "within": within})


@dataclass(frozen=True)
class Rules:
    """A table's house rules.

    `hu` and `tai` have only the entries that differ from the defaults and the switches.
    """

    doubling: Doubling = _rule("named", "counting")
    rounding: Literal["after_doubling", "before_doubling"] = _rule("after_doubling", "counting")
    minimum_hu: Literal[0, 10] = _rule(0, "counting")
    lazhi_from: Literal["above_cap", "at_cap"] = _rule("above_cap", "lazhi")
    lazhi_tai: Literal["three", "at_least_three", "own_over_cap"] = _rule("three", "lazhi")
    value_pair: ValuePair = _rule("winning_tile", "counting")
    double_caishen: Literal["any_wilds", "turned_only"] = _rule("any_wilds", "wilds")
    mixed_caishen: MixedCaishen = _rule("either", "wilds")
    loser_wilds: LoserWilds = _rule("with_value_tile", "wilds")
    white_dragon: Literal["flower", "honor"] = _rule("flower", "wilds")
    blessing_zeroes_others: bool = _rule(False, "lazhi")
    dealer_after_draw: Literal["passes", "stays"] = _rule("passes", "chips")
    duanma_lasts: Literal["match", "while_broke", "never"] = _rule("match", "chips")
    cap: int = _rule(300, "lazhi", range(100, 10_001, 10))
    tai_chips: int = _rule(3, "chips", range(1001))
    duanma_tai_chips: int = _rule(5, "chips", range(1001))
    full_straight: bool = _rule(False, "hands")
    four_flowers: bool = _rule(False, "hands")
    little_four_winds: bool = _rule(False, "hands")
    eight_pairs: EightPairs = _rule("off", "hands")
    human_win: bool = _rule(False, "hands")
    no_caishen: Literal["winner", "any_seat"] = _rule("winner", "counting")
    self_draw_on_pair: bool = _rule(True, "counting")
    dealer_doubles: bool = _rule(True, "chips")
    round_payments: bool = _rule(False, "chips")
    eight_flowers: bool = _rule(False, "wilds")
    discarder_pays: Literal["share", "all", "alone"] = _rule("share", "chips")
    side_payments: bool = _rule(True, "chips")

    hu: tuple[tuple[str, int], ...] = ()
    tai: tuple[tuple[str, TaiValue], ...] = ()

    def __post_init__(self) -> None:
        values = {rule.name: getattr(self, rule.name) for rule in HOUSE_RULES}
        values |= {f"{name}.{code}": v for name in TABLES for code, v in getattr(self, name)}
        for name, value in values.items():
            if name not in BY_NAME or not BY_NAME[name].allows(value):
                raise ValueError(f"{name} cannot be {value!r}")

    def overridden(self, values: Mapping[str, Any]) -> "Rules":
        """Return these rules with some values changed.

        `values` are as in a request. Tables are overridden entry by entry, a switch's too.
        """
        scalars = {name: value for name, value in values.items() if name not in TABLES}
        hu = dict(self.hu) | dict(values.get("hu", ()))
        tai = {code: v for code, v in self.tai if not (code in _SWITCHES and code in values)}
        tai |= dict(values.get("tai", ()))
        usual = _usual_tai({code: values.get(code, getattr(self, code)) for code in _SWITCHES})
        return replace(self, **scalars, hu=_differing(hu, _HU_DEFAULTS), tai=_differing(tai, usual))

    def with_setting(self, name: str, value: RuleValue) -> "Rules":
        """Return these rules with one changed: a house rule, or an entry such as `hu.base`."""
        table, _, code = name.rpartition(".")
        return self.overridden({table: {code: value}} if table else {name: value})

    def setting(self, name: str) -> Any:
        table, _, code = name.rpartition(".")
        return getattr(self, f"{table}_table")[code] if table else getattr(self, name)

    def step(self, duanma: bool) -> int:
        """What the win itself costs, and each 台."""
        return self.duanma_tai_chips if duanma else self.tai_chips

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle the rules without the cached hash, since another process has its own."""
        return _rebuilt, tuple(getattr(self, rule.name) for rule in fields(self))

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        """The hash, worked out once, since several caches ask for it in every hand."""
        return hash(tuple(getattr(self, rule.name) for rule in fields(self)))

    @cached_property
    def hu_table(self) -> Mapping[str, int]:
        """What each item earns."""
        return _HU_DEFAULTS | dict(self.hu)

    @cached_property
    def tai_table(self) -> Mapping[str, TaiValue]:
        """What each pattern is worth."""
        return _usual_tai({code: getattr(self, code) for code in _SWITCHES}) | dict(self.tai)

    @cached_property
    def changed(self) -> dict[str, Any]:
        """What differs from the defaults, as a request would give it."""
        values = ((rule, getattr(self, rule.name)) for rule in HOUSE_RULES)
        scalars = {rule.name: value for rule, value in values if value != rule.default}
        return scalars | {name: dict(own) for name in TABLES if (own := getattr(self, name))}

    @cached_property
    def flowers(self) -> frozenset[Tile]:
        """The tiles that are flowers at this table."""
        return _WITH_WHITE if self.white_dragon == "flower" else _WITHOUT_WHITE


@lru_cache(maxsize=256)
def _rebuilt(*values: Any) -> Rules:
    return Rules(*values)


_WITH_WHITE, _WITHOUT_WHITE = frozenset((*FLOWERS, WHITE)), frozenset(FLOWERS)


def _usual_tai(switches: Mapping[str, bool]) -> dict[str, TaiValue]:
    on = {code: worth for code, worth in _SWITCHES.items() if switches[code]}
    return {pattern.code: pattern.worth for pattern in PATTERNS} | on


def _differing(table: Mapping[str, _T], usual: Mapping[str, _T]) -> tuple[tuple[str, _T], ...]:
    """Return the entries that are not as usual, sorted so that equal tables compare equal."""
    return tuple(sorted((code, v) for code, v in table.items() if v != usual.get(code)))


class HouseRule(NamedTuple):
    """A rule, or an entry of a table. `topic` is the heading that it goes under."""

    name: str
    default: Any
    values: Sequence[Any]
    topic: str

    @property
    def code(self) -> str:
        return self.name.rpartition(".")[2]

    def allows(self, value: object) -> bool:
        return isinstance(value, bool) == isinstance(self.default, bool) and value in self.values


def _house_rule(rule: Field[Any]) -> HouseRule:
    if "topic" not in rule.metadata:
        raise TypeError(f"Declare `{rule.name}` in scoring/rules.py with `_rule(default, topic)`")
    both = (rule.default, not rule.default) if rule.type is bool else ()
    values = both or rule.metadata["within"] or get_args(rule.type)
    return HouseRule(rule.name, rule.default, values, rule.metadata["topic"])


TABLES = {
    "hu": [
        HouseRule(f"hu.{code}", hu, range(1 if code == "base" else 0, 101), "hu")
        for code, hu in _HU_DEFAULTS.items()
    ],
    "tai": [HouseRule(f"tai.{p.code}", p.worth, p.values, "tai") for p in PATTERNS if not p.fixed],
}
HOUSE_RULES = tuple(_house_rule(rule) for rule in fields(Rules) if rule.name not in TABLES)
BY_NAME = {rule.name: rule for rule in (*HOUSE_RULES, *TABLES["hu"], *TABLES["tai"])}
# A switch and its entry are one setting.
SETTINGS = [rule for name, rule in BY_NAME.items() if name not in _SWITCHES]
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
