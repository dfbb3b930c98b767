"""From a subtotal and its 台 to the two figures that payments use."""

from functools import lru_cache
from typing import NamedTuple

from scoring.rules import Rules
from scoring.worth.tai import Tai

OVER_CAP = "over_cap"
_LAZHI_TAI = 3


class HuTotal(NamedTuple):
    subtotal: int
    multiplier: int
    doubled: int
    rounding: int
    uncapped: int


class Worth(NamedTuple):
    """The total and the 台 that payments use, with their working.

    `lazhi` has the reasons why it is 拉直, if it is.
    """

    hu: HuTotal
    tai: Tai
    lazhi: tuple[str, ...]
    total: int
    paid_tai: int


def winner_worth(subtotal: int, tai: Tai, rules: Rules, declared: tuple[str, ...] = ()) -> Worth:
    """Return a winner's worth.

    `declared` is a 拉直 that the table announced. It is listed only where it matters.
    """
    hu = _total_up(subtotal, tai.doublings, rules)
    reasons = tai.lazhi or declared
    if hu.uncapped > rules.cap or (hu.uncapped == rules.cap and rules.lazhi_from == "at_cap"):
        reasons = (OVER_CAP, *(reasons if rules.lazhi_tai == "own_over_cap" else tai.lazhi))
    if reasons:
        return Worth(hu, tai, reasons, rules.cap, _lazhi_tai(tai.total, reasons, rules))
    return Worth(hu, tai, (), hu.uncapped, tai.total)


@lru_cache(maxsize=512)
def loser_worth(subtotal: int, tai: Tai, rules: Rules) -> Worth:
    """Return a loser's worth: capped, but never 拉直.

    Its 台 may double, but nobody pays chips for them.
    """
    hu = _total_up(subtotal, tai.doublings, rules)
    return Worth(hu, tai, (), min(hu.uncapped, rules.cap), 0)


def _lazhi_tai(own_tai: int, reasons: tuple[str, ...], rules: Rules) -> int:
    if rules.lazhi_tai == "three":
        return _LAZHI_TAI
    if rules.lazhi_tai == "own_over_cap" and reasons == (OVER_CAP,):
        return own_tai
    return max(own_tai, _LAZHI_TAI)


def _total_up(subtotal: int, doublings: int, rules: Rules) -> HuTotal:
    """Double and round a subtotal.

    24弧 with one doubling is 48, so 50; rounded first, it is 30, so 60.
    """
    multiplier = 2**doublings
    doubled = subtotal * multiplier
    if subtotal == 0:
        uncapped: int = rules.minimum_hu
    elif rules.rounding == "before_doubling":
        uncapped = round_up(subtotal) * multiplier
    else:
        uncapped = round_up(doubled)
    return HuTotal(subtotal, multiplier, doubled, uncapped - doubled, uncapped)


def round_up(figure: int) -> int:
    """Round up to a multiple of 10."""
    return figure + -figure % 10


def steps_of(worth: Worth, rules: Rules) -> list[tuple[str, int]]:
    """What was done to the subtotal, in order, each with the figure that it left."""
    hu = worth.hu
    if not hu.subtotal:
        steps = [("minimum", hu.uncapped)]
    elif rules.rounding == "before_doubling":
        steps = [("rounded", round_up(hu.subtotal)), ("doubled", hu.uncapped)]
    else:
        steps = [("doubled", hu.doubled), ("rounded", hu.uncapped)]
    steps.append(("capped" if worth.total else "zeroed", worth.total))
    before = [hu.subtotal, *(figure for _, figure in steps)]
    changes = [(done, now) for (done, now), was in zip(steps, before, strict=False) if now != was]
    if worth.lazhi:
        uncapped = [(done, now) for done, now in changes if done != "capped"]
        return [*uncapped, ("lazhi", worth.total)]
    return changes
