"""From a subtotal and its 台 to the two figures that payments use."""

from functools import lru_cache
from typing import NamedTuple

from scoring.reading.features import Features
from scoring.rules import Rules
from scoring.worth.hu import HuTotal, total_up
from scoring.worth.lazhi import lazhi_reasons, lazhi_tai
from scoring.worth.tai import Tai, count_tai


class Worth(NamedTuple):
    hu: HuTotal
    tai: Tai
    lazhi: tuple[str, ...]
    total: int
    paid_tai: int


def winner_worth(
    subtotal: int, tai: Tai, features: Features, rules: Rules, declared: tuple[str, ...] = ()
) -> Worth:
    """`declared` is a 拉直 that the table announced without saying why."""
    hu = total_up(subtotal, tai.doublings, rules)
    if reasons := lazhi_reasons(features, hu.uncapped, rules, declared):
        return Worth(hu, tai, reasons, rules.cap, lazhi_tai(tai.total, reasons, rules))
    return Worth(hu, tai, (), hu.uncapped, tai.total)


@lru_cache(maxsize=8192)
def worth_of_tiles(subtotal: int, features: Features, rules: Rules) -> Worth:
    """For a winner. Most hands come to one of a few thousand of these."""
    return winner_worth(subtotal, count_tai(features, rules.doubling), features, rules)


@lru_cache(maxsize=4096)
def worth_of_losing_tiles(
    subtotal: int, features: Features, called: Features, rules: Rules
) -> Worth:
    return loser_worth(subtotal, count_tai(features, rules.doubling, called), rules)


def loser_worth(subtotal: int, tai: Tai, rules: Rules) -> Worth:
    """Capped, but never 拉直; its 台 may double, but nobody pays chips for them."""
    hu = total_up(subtotal, tai.doublings, rules)
    return Worth(hu, tai, (), min(hu.uncapped, rules.cap), 0)
