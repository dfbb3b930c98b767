"""Start cold: empty everything that the engine and the `mahjong` library cache."""

import gc
import time
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any


@cache
def _caches() -> list[Any]:
    return [
        thing
        for thing in gc.get_objects()
        if type(thing).__name__ == "_lru_cache_wrapper"
        and thing.__module__.startswith(("scoring", "schemas", "mahjong"))
    ]


def clear_caches() -> None:
    for one in _caches():
        one.cache_clear()


def cold_seconds(call: Callable[[Any], object], requests: Iterable[Any]) -> float:
    clear_caches()
    started = time.perf_counter()
    for request in requests:
        call(request)
    return time.perf_counter() - started
