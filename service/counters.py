"""Numbers that every worker adds to, in memory that they inherit from gunicorn's master.

It is in no file, so no full disk or deleted folder can touch it. Each worker writes only a row of
its own, which needs no lock, and a row outlives its worker.
"""

import mmap
from collections.abc import Iterable
from functools import cache

WIDTH = 8192
_ROWS = 1024  # This is twice what the most workers need during a reload.


class Counters:
    def __init__(self) -> None:
        self._memory = memoryview(mmap.mmap(-1, (1 + _ROWS * WIDTH) * 8)).cast("d")
        self.use_row(0)

    def free_row(self, taken: Iterable[int]) -> int:
        return min(set(range(_ROWS)).difference(taken), default=0)

    def use_row(self, row: int) -> None:
        self.own = self._row(row)
        self._memory[0] = max(self._memory[0], row + 1)  # Only so many rows need reading.

    def totals(self, count: int) -> list[float]:
        rows = [self._row(row)[:count].tolist() for row in range(int(self._memory[0]))]
        return list(map(sum, zip(*rows, strict=True)))

    def _row(self, row: int) -> "memoryview[float]":
        return self._memory[1 + row * WIDTH : 1 + (row + 1) * WIDTH]


@cache
def shared_counters() -> Counters:
    """The same ones in every process that is forked after the first call."""
    return Counters()
