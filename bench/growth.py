"""Input costs only as much as it is long, and any season fits: `python -m bench.growth`."""

import io
import json
import random
import time
import tracemalloc
from collections.abc import Callable
from functools import cache
from statistics import median
from typing import Any

from openpyxl import Workbook

from bench.measuring import mebibytes
from schemas import limits
from service.worker import tuned
from tests import direct
from tests.dealer import PLAYERS, random_match
from tests.servers import serving

_RNG = random.Random(1)


def rows(count: int) -> list[list[Any]]:
    rng = random.Random(count)
    nets = ([rng.randrange(-90, 90) for _ in range(3)] for _ in range(count))
    dated = [
        [f"{2000 + n // 360}-{1 + n // 30 % 12:02}-01", *net, -sum(net)]
        for n, net in enumerate(nets)
    ]
    return [["日期", *PLAYERS], *dated]


@cache
def as_csv(count: int) -> bytes:
    return "\n".join(",".join(map(str, row)) for row in rows(count)).encode()


@cache
def as_workbook(count: int) -> bytes:
    book, file = Workbook(), io.BytesIO()
    for row in rows(count):
        book.worksheets[0].append(row)
    book.save(file)
    return file.getvalue()


def season_of(deals: int) -> dict[str, Any]:
    """Thirty deals by totals in each match."""
    return {"matches": [random_match(_RNG, 30, kinds=("counts",))[0] for _ in range(deals // 30)]}


def match_of(deals: int) -> Any:
    return random_match(_RNG, deals, kinds=("tiles", "counts", "draw"))[0]


def cost(call: Callable[[Any], object], request: object, *, memory: bool = False) -> float:
    if memory:
        tracemalloc.start()
    started = time.perf_counter()
    call(request)
    spent = tracemalloc.get_traced_memory()[1] if memory else time.perf_counter() - started
    tracemalloc.stop()
    return spent


def growth(name: str, call: Callable[[Any], object], make: Callable[[int], Any], size: int) -> None:
    """Ten short ones make as much as the long one beside them."""
    ratio = median(
        10 * cost(call, make(size)) / sum(cost(call, make(size // 10)) for _ in range(10))
        for _ in range(5)
    )
    memory = cost(call, make(size), memory=True) / cost(call, make(size // 10), memory=True)
    print(f"{name} of {size}, against a tenth: {ratio:.1f} times the time, {memory:.1f} the memory")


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
    with tuned():  # A worker's garbage collection walks the whole heap less often.
        growth("a match", direct.match, match_of, 500)
        growth("a season", direct.season, season_of, 15_000)
        for name, make in (("CSV", as_csv), ("a workbook", as_workbook)):
            growth(name, lambda file: direct.season({"matches": [file]}), make, 15_000)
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
