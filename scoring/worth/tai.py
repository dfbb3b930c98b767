"""台: one each, and each at most once."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from scoring.reading import features as f
from scoring.rules import Doubling


class TaiItem(NamedTuple):
    """`called` marks a value tile's 台 that two wild cards earned with no group to show it."""

    code: str
    tai: int
    doubles: bool
    called: bool = False


class Tai(NamedTuple):
    items: tuple[TaiItem, ...]
    total: int
    doublings: int


class _Pattern(NamedTuple):
    code: str
    holds: Callable[[f.Features], object]
    doubles: bool = False
    winner_only: bool = False


PATTERNS = (
    _Pattern("red_dragon", lambda x: x & f.RED_TRIPLET, doubles=True),
    _Pattern("green_dragon", lambda x: x & f.GREEN_TRIPLET, doubles=True),
    _Pattern("seat_wind", lambda x: x & f.SEAT_WIND_TRIPLET, doubles=True),
    _Pattern("double_caishen", lambda x: x & f.TWO_CAISHEN, doubles=True),
    _Pattern("own_flower", lambda x: x & f.OWN_FLOWER),
    _Pattern("four_flowers", lambda x: x & f.FOUR_FLOWERS),
    _Pattern("no_caishen", lambda x: x & f.NO_WILD),
    _Pattern("half_flush", lambda x: f.one_suit(x) and x & f.HAS_HONOR, winner_only=True),
    _Pattern("all_triplets", lambda x: not x & (f.HAS_CHOW | f.EIGHT_PAIRS), winner_only=True),
    _Pattern("full_straight", f.full_straight, winner_only=True),
)


@lru_cache(maxsize=8192)
def count_tai(features: f.Features, doubling: Doubling, called: f.Features = 0) -> Tai:
    """`called` are further features, which wild cards earned by calling value tiles."""
    items = tuple(
        TaiItem(code, 1, doubles or doubling == "every_tai", called=not holds(features))
        for code, holds, doubles, winner_only in PATTERNS
        if (features & f.COMPLETE or not winner_only) and holds(features | called)
    )
    return Tai(items, len(items), sum(item.doubles for item in items))
