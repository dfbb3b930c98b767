"""拉直: the hands that are paid at the limit."""

from collections.abc import Callable
from functools import lru_cache

from scoring import features as f
from scoring.rules import Rules

OVER_CAP = "over_cap"
_PAID_TAI = 3

# The ways in which three wild cards may "call" (叫) a value tile, by the rule `mixed_caishen`.
_CALLS = {
    "either": f.WON_ON_VALUE_TILE | f.WILD_VALUE_TRIPLET,
    "winning_tile": f.WON_ON_VALUE_TILE,
    "wild_triplet": f.WILD_VALUE_TRIPLET,
    "any_win": f.COMPLETE,
}


def _complete(holds: Callable[[int, int], object]) -> Callable[[int, int], object]:
    return lambda x, calls: x & f.COMPLETE and holds(x, calls)


PATTERNS: dict[str, Callable[[f.Features, f.Features], object]] = {
    "three_caishen": lambda x, _: x & f.THREE_CAISHEN,
    "mixed_caishen": _complete(lambda x, calls: x & f.THREE_WILDS and x & calls),
    "four_winds": _complete(lambda x, _: x & f.WIND_TRIPLETS == f.WIND_TRIPLETS),
    "all_major_triplets": _complete(lambda x, _: not x & f.HAS_MINOR),
    "full_flush": _complete(lambda x, _: f.one_suit(x) and not x & f.HAS_HONOR),
    "heavenly": lambda x, _: x & f.HEAVENLY_WIN,
    "earthly": lambda x, _: x & f.EARTHLY_WIN,
}


def lazhi_reasons(features: f.Features, uncapped: int, rules: Rules) -> tuple[str, ...]:
    """Why a winner's hand is 拉直, if it is."""
    reasons = _patterns(features, rules.mixed_caishen)
    if uncapped > rules.cap or (uncapped == rules.cap and rules.lazhi_from == "at_cap"):
        return (OVER_CAP, *reasons)
    return reasons


def lazhi_tai(own_tai: int, rules: Rules) -> int:
    return max(own_tai, _PAID_TAI) if rules.lazhi_tai == "at_least_three" else _PAID_TAI


@lru_cache(maxsize=8192)
def _patterns(features: f.Features, mixed_caishen: str) -> tuple[str, ...]:
    calls = _CALLS[mixed_caishen]
    return tuple(code for code, holds in PATTERNS.items() if holds(features, calls))
