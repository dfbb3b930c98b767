"""A match's cost grows only with its length: `python -m bench.match`."""

import json
import random
import time
from statistics import median

from service.factory import create_app
from service.settings import Settings
from tests.dealer import random_match

ROUNDS = 15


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
    print(f"ratio {ratio:.1f}, the median of {ROUNDS} rounds (target: at most 12)")


if __name__ == "__main__":
    main()
