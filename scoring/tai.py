"""台: one each, and each at most once."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from scoring import features as f


class TaiItem(NamedTuple):
    code: str
    tai: int
    doubles: bool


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
    _Pattern("no_caishen", lambda x: x & f.NO_WILD, winner_only=True),
    _Pattern("half_flush", lambda x: f.one_suit(x) and x & f.HAS_HONOR, winner_only=True),
    _Pattern("all_triplets", lambda x: not x & f.HAS_CHOW, winner_only=True),
)


@lru_cache(maxsize=8192)
def count_tai(features: f.Features, doubling: str) -> Tai:
    items = tuple(
        TaiItem(pattern.code, 1, pattern.doubles or doubling == "every_tai")
        for pattern in PATTERNS
        if (features & f.COMPLETE or not pattern.winner_only) and pattern.holds(features)
    )
    return Tai(items, len(items), sum(item.doubles for item in items))
