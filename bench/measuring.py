"""Time from a cold start, with our caches and the `mahjong` library's empty; and memory."""

import gc
import re
import time
from collections.abc import Callable, Sequence
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any

_TURNS = 10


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


def cold_mean(call: Callable[[Any], object], requests: Sequence[Any]) -> float:
    """The seconds that one of them takes."""
    return cold_means((call, requests))[0]


def cold_means(*jobs: tuple[Callable[[Any], object], Sequence[Any]]) -> list[float]:
    """The same for jobs that share no cache. Short turns spread the machine's drift over all."""
    clear_caches()
    means = [0.0] * len(jobs)
    for turn, (place, (call, requests)) in product(range(_TURNS), enumerate(jobs)):
        started = time.perf_counter()
        for request in requests[turn::_TURNS]:
            call(request)
        means[place] += (time.perf_counter() - started) / len(requests)
    return means


def mebibytes(pid: int) -> list[float]:
    """A process's peak, and what it holds now. Linux only."""
    status = Path(f"/proc/{pid}/status").read_text()
    return [int(kb) / 1024 for kb in re.findall(r"Vm(?:HWM|RSS):\s+(\d+)", status)]
