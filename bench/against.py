"""This tree beside an earlier commit: `python -m bench.against [COMMIT] [ROUNDS]`.

It needs Linux, wrk and git. A machine's speed drifts from one second to the next. So both run on
real gunicorn at once, on one core, where the kernel gives them turns of a few milliseconds.
"""

import os
import random
import subprocess
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

from bench.load import Bodies, different
from longgang import RefusedError
from tests import direct
from tests.dealer import deal_by_tiles, table_hand
from tests.servers import ROOT, serving

RELEASE_1_3 = "e8453f6"


def undoubted(
    make: Callable[[random.Random], dict[str, Any]], answer: Callable[[object], object]
) -> Callable[[random.Random], object]:
    """Only requests that need no `as_stated`, which earlier releases do not know."""

    def made(rng: random.Random) -> object:
        while True:
            request = make(rng)
            del request["as_stated"]
            with suppress(RefusedError):
                answer(request)
                return request

    return made


def with_no_winning_tile(rng: random.Random) -> dict[str, Any]:
    return {**table_hand(rng), "winning_tile": None}


def checked_out(commit: str, folder: Path) -> Path:
    """With its own pinned libraries beside it. It is run with -S, and so finds no others."""
    folder.mkdir()
    archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
    subprocess.run(["tar", "x"], input=archive, cwd=folder, check=True)
    pip = [sys.executable, "-m", "pip", "install", "-qq", "--no-deps", "--target", "."]
    subprocess.run([*pip, "-r", "requirements.txt"], cwd=folder, check=True)
    return folder


def main(commit: str = RELEASE_1_3, rounds: str = "7") -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(
            [sys.executable, "-S", "-m", "gunicorn", "app:app"],
            cwd=checked_out(commit, Path(folder, "earlier")),
        ) as earlier,
        serving() as ours,
        ThreadPoolExecutor(2) as pool,
    ):
        *others, core = sorted(os.sched_getaffinity(0))
        for server in (ours, earlier):
            os.sched_setaffinity(server.workers()[0], {core})
        os.sched_setaffinity(0, others or {core})  # wrk inherits it.
        for route, note, make, most in (
            ("score", "", table_hand, 8000),
            ("score", " with no winning tile", with_no_winning_tile, 8000),
            ("settle", "", deal_by_tiles, 4000),
        ):
            lines = different(most * (int(rounds) + 1), undoubted(make, getattr(direct, route)))
            bodies = Bodies(Path(folder, route), lines)
            load = partial(bodies.load, route=f"/v1/{route}", seconds=5)
            rates = [
                [result["rate"] for result in pool.map(load, (ours, earlier))]
                for _ in range(int(rounds) + 1)
            ][1:]  # The first round fills the caches.
            ratios = sorted(now / then for now, then in rates)
            print(f"/v1/{route}{note}: {median(ratios):.2f} times {commit}'s requests", end="")
            print(f" a second ({ratios[0]:.2f} to {ratios[-1]:.2f})")


if __name__ == "__main__":
    main(*sys.argv[1:])
