"""The one timer, and a process's memory."""

import re
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median


def seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def ratio(work: Callable[[], object], yardstick: Callable[[], object], rounds: int = 5) -> float:
    """Return the median ratio of their times. They take turns, since a machine's speed drifts."""
    return median(seconds(work) / seconds(yardstick) for _ in range(rounds))


def mebibytes(pid: int) -> list[float]:
    """Return a process's peak, and what it holds now. Linux only."""
    status = Path(f"/proc/{pid}/status").read_text()
    return [int(kb) / 1024 for kb in re.findall(r"Vm(?:HWM|RSS):\s+(\d+)", status)]
