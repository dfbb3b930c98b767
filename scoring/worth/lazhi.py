"""拉直: the hands that are paid at the limit."""

from collections.abc import Callable
from functools import lru_cache

from scoring.reading import features as f
from scoring.rules import MixedCaishen, Rules

OVER_CAP = "over_cap"
THREE_CAISHEN = "three_caishen"
_PAID_TAI = 3

# The ways in which three wild cards may "call" (叫) a value tile, by the rule `mixed_caishen`.
_CALLS: dict[MixedCaishen, f.Features] = {
    "either": f.WON_ON_VALUE_TILE | f.WILD_VALUE_TRIPLET,
    "winning_tile": f.WON_ON_VALUE_TILE,
    "wild_triplet": f.WILD_VALUE_TRIPLET,
    "any_win": f.COMPLETE,
}


def _complete(holds: Callable[[int, int], object]) -> Callable[[int, int], object]:
    return lambda x, calls: x & f.COMPLETE and holds(x, calls)


PATTERNS: dict[str, Callable[[f.Features, f.Features], object]] = {
    THREE_CAISHEN: lambda x, _: x & f.THREE_CAISHEN,
    "mixed_caishen": _complete(lambda x, calls: x & f.THREE_WILDS and x & calls),
    "four_winds": _complete(lambda x, _: x & f.WIND_TRIPLETS == f.WIND_TRIPLETS),
    "little_four_winds": _complete(lambda x, _: f.little_four_winds(x)),
    "all_major_triplets": _complete(lambda x, _: not x & (f.HAS_MINOR | f.EIGHT_PAIRS)),
    "full_flush": _complete(lambda x, _: f.one_suit(x) and not x & f.HAS_HONOR),
    "eight_pairs": lambda x, _: x & f.EIGHT_PAIRS,
    "heavenly": lambda x, _: x & f.HEAVENLY_WIN,
    "earthly": lambda x, _: x & f.EARTHLY_WIN,
    "human": lambda x, _: x & f.HUMAN_WIN,
}


def lazhi_reasons(
    features: f.Features, uncapped: int, rules: Rules, declared: tuple[str, ...]
) -> tuple[str, ...]:
    """Why a winner's hand is 拉直, if it is. What was `declared` is listed only if it matters."""
    reasons = _patterns(features, rules.mixed_caishen)
    if uncapped > rules.cap or (uncapped == rules.cap and rules.lazhi_from == "at_cap"):
        return (OVER_CAP, *(reasons or (declared if rules.lazhi_tai == "own_over_cap" else ())))
    return reasons or declared


def lazhi_tai(own_tai: int, reasons: tuple[str, ...], rules: Rules) -> int:
    if rules.lazhi_tai == "three":
        return _PAID_TAI
    if rules.lazhi_tai == "own_over_cap" and reasons == (OVER_CAP,):
        return own_tai
    return max(own_tai, _PAID_TAI)


@lru_cache(maxsize=8192)
def _patterns(features: f.Features, mixed_caishen: MixedCaishen) -> tuple[str, ...]:
    calls = _CALLS[mixed_caishen]
    return tuple(code for code, holds in PATTERNS.items() if holds(features, calls))
