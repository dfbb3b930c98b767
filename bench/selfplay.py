"""Deals that play themselves, with every check: `python -m bench.selfplay [DEALS]`."""

import random
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from tests.selfplay import whole_deal


def ending_of(seed: int) -> str:
    try:
        return str(whole_deal(random.Random(seed)))
    except Exception as error:
        return f"FAILED at seed {seed}: {error!r}"


def main() -> None:
    count = int(sys.argv[1]) if sys.argv[1:] else 100_000
    with ProcessPoolExecutor() as pool:
        endings = Counter(pool.map(ending_of, range(count), chunksize=100))
    for ending, times in endings.most_common():
        print(f"{times:7} {ending}")
    sys.exit(any(ending.startswith("FAILED") for ending in endings))


if __name__ == "__main__":
    main()
