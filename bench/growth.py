"""A sheet costs only as much as it is long, and any season fits: `python -m bench.growth`."""

import io
import json
import random
import time
import tracemalloc
from collections.abc import Callable
from statistics import median
from typing import Any

from openpyxl import Workbook

import longgang
from bench.measuring import mebibytes
from schemas import limits
from service.worker.tuning import tuned
from tests.dealer import PLAYERS
from tests.servers import serving


def rows(count: int) -> list[list[Any]]:
    rng = random.Random(count)
    nets = ([rng.randrange(-90, 90) for _ in range(3)] for _ in range(count))
    dated = [
        [f"{2000 + n // 360}-{1 + n // 30 % 12:02}-01", *net, -sum(net)]
        for n, net in enumerate(nets)
    ]
    return [["日期", *PLAYERS], *dated]


def as_csv(count: int) -> bytes:
    return "\n".join(",".join(map(str, row)) for row in rows(count)).encode()


def as_workbook(count: int) -> bytes:
    book, file = Workbook(), io.BytesIO()
    for row in rows(count):
        book.worksheets[0].append(row)
    book.save(file)
    return file.getvalue()


def cost(content: bytes, *, memory: bool = False) -> float:
    if memory:
        tracemalloc.start()
    started = time.perf_counter()
    longgang.season(matches=[content])
    spent = tracemalloc.get_traced_memory()[1] if memory else time.perf_counter() - started
    tracemalloc.stop()
    return spent


def growth(name: str, make: Callable[[int], bytes]) -> None:
    short, long = make(1500), make(15_000)
    ratio = median(cost(long) / median(cost(short) for _ in range(3)) for _ in range(3))
    memory = cost(long, memory=True) / cost(short, memory=True)
    print(f"{name}, ten times the rows: {ratio:.1f} times the time, {memory:.1f} the memory")


def largest_season() -> dict[str, Any]:
    """As many players, matches and places as are allowed, and a month for each match."""
    names = [f"player {number}" for number in range(limits.SEASON_PLAYERS)]
    each, rng = limits.SEASON_PLACES // limits.SEASON_MATCHES, random.Random(1)
    sheets = []
    for number in range(limits.SEASON_MATCHES):
        lines = [
            f"{1900 + number // 12}-{1 + number % 12:02}-01,{name},{(-1) ** n * (number + 1)}"
            for n, name in enumerate(rng.sample(names, each))
        ]
        sheets.append("\n".join(["date,player,net", *lines]))
    return {"matches": sheets}


def main() -> None:
    with tuned():
        growth("CSV", as_csv)
        growth("a workbook", as_workbook)
    body = json.dumps(largest_season())
    for form in ("json", "text", "xlsx"):
        with serving() as server:
            started = time.perf_counter()
            response, answer = server.request("POST", f"/v1/season?format={form}", body)
            assert response.status == 200, answer
            taken, peak = time.perf_counter() - started, mebibytes(server.workers()[0])[0]
        print(f"the largest season as {form}: {taken:.1f} s, the worker at {peak:.0f} MiB")


if __name__ == "__main__":
    main()
