"""Input costs only as much as it is long, and any season fits: `python -m bench.growth`."""

import io
import json
import random
import tracemalloc
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any

from openpyxl import Workbook

from bench.measuring import mebibytes, ratio
from longgang import RefusedError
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
        [f"{2000 + n // 360}-{1 + n // 30 % 12:02}-01", 1 + n % 30, *net, -sum(net)]
        for n, net in enumerate(nets)
    ]
    return [["日期", "局", *PLAYERS], *dated]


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


def peak_bytes(work: Callable[[], object]) -> int:
    tracemalloc.start()
    work()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


def growth(name: str, call: Callable[[Any], object], make: Callable[[int], Any], size: int) -> None:
    """Ten short ones make as much as the long one beside them."""
    long, short = make(size), [make(size // 10) for _ in range(10)]
    time = 10 * ratio(lambda: call(long), lambda: list(map(call, short)))
    memory = peak_bytes(lambda: call(long)) / peak_bytes(lambda: call(short[0]))
    print(f"{name} of {size}, against a tenth: {time:.1f} times the time, {memory:.1f} the memory")


def as_chat(count: int) -> bytes:
    """Return a WhatsApp export with a result in each message, and talk between them."""
    lines = []
    for number, (day, _, *nets) in enumerate(rows(count * 30)[1::30]):
        said = " ".join(f"{name} {net:+}" for name, net in zip(PLAYERS, nets, strict=True))
        lines += [f"[{day}, 21:30] Al: {said}", f"[{day}, 21:31] friend{number}: 666"]
    return "\n".join(lines).encode()


def with_many_names(count: int) -> bytes:
    """Return a chat in which every result has new names. It is refused for having too many."""
    return "".join(
        f"甲{chr(0x4E00 + n)} +5 乙{chr(0x4E00 + n)} -5\n" for n in range(count)
    ).encode()


def season_of_file(file: bytes) -> object:
    return direct.season({"matches": [file]})


def season_or_refusal(file: bytes) -> None:
    with suppress(RefusedError):
        season_of_file(file)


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
        growth("CSV", season_of_file, as_csv, 15_000)
        growth("a workbook", season_of_file, as_workbook, 15_000)
        growth("a chat", season_of_file, as_chat, 900)
        growth("a chat's names", season_or_refusal, with_many_names, 10_000)
    body = json.dumps(largest_season())
    for form in ("json", "text", "xlsx"):
        with serving() as server:
            response, answer = server.request("POST", f"/v1/season?format={form}", body)
            assert response.status == 200, answer
            peak, _ = mebibytes(server.workers()[0])
        print(f"the largest season as {form}: the worker at {peak:.0f} MiB")


if __name__ == "__main__":
    main()
