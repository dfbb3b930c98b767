"""A match or a season costs only as much as it is long: `python -m bench.match`."""

import json
import random
import time
import tracemalloc
from statistics import median
from typing import Any

from service.factory import create_app
from service.settings import Settings
from service.worker.tuning import tuned
from tests.dealer import random_match

ROUNDS = 15


def season_of(rng: random.Random, matches: int) -> dict[str, Any]:
    """Thirty deals by totals in each."""
    return {"matches": [random_match(rng, 30, kinds=("counts",))[0] for _ in range(matches)]}


def main() -> None:
    client, rng = create_app(Settings(access_log=False)).test_client(), random.Random(1)

    def seconds(length: int) -> float:
        body = json.dumps(random_match(rng, length, kinds=("tiles", "counts", "draw"))[0])
        started = time.perf_counter()
        assert client.post("/v1/match", data=body).status_code == 200
        return time.perf_counter() - started

    # Every match is new. Ten short ones make as many deals as the long one beside them.
    rounds = [(sum(seconds(50) for _ in range(10)) / 10, seconds(500)) for _ in range(ROUNDS)]
    short, long = (median(times) for times in zip(*rounds, strict=True))
    ratio = median(b / a for a, b in rounds)
    print(f"50 deals {short * 1e3:.1f} ms, 500 deals {long * 1e3:.1f} ms")
    print(f"ratio {ratio:.1f}, the median of {ROUNDS} rounds")

    def cost(matches: int, *, memory: bool = False) -> float:
        body = json.dumps(season_of(rng, matches))
        if memory:
            tracemalloc.start()
        started = time.perf_counter()
        assert client.post("/v1/season", data=body).status_code == 200
        spent = tracemalloc.get_traced_memory()[1] if memory else time.perf_counter() - started
        tracemalloc.stop()
        return spent

    rounds = [(sum(cost(50) for _ in range(10)) / 10, cost(500)) for _ in range(3)]
    short, long = (median(times) for times in zip(*rounds, strict=True))
    small, large = cost(50, memory=True), cost(500, memory=True)
    print(f"a season of 1,500 deals {short:.2f} s, {small / 2**20:.1f} MiB")
    print(f"a season of 15,000 deals {long:.2f} s, {large / 2**20:.1f} MiB")
    print(f"ratios {long / short:.1f} in time, {large / small:.1f} in memory")


if __name__ == "__main__":
    with tuned():  # a worker's garbage collection, which walks the whole heap less often
        main()
