"""How the reader does on careless clubs' records: `python -m bench.records [CLUBS]`."""

import random
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from tests.careless import careless_club, verdict

MEANINGS = {
    "right": "right, with no question",
    "asked": "asked, and right once answered",
    "refused": "refused for a mistyped figure, and right once that evening is skipped",
    "stuck": "asked or refused, and not put right by any answer",
    "wrong": "wrong in chips or dates, with or without a warning",
}


def judged(seed: int) -> str:
    return str(verdict(careless_club(random.Random(seed))))


def main() -> None:
    count = int(sys.argv[1]) if sys.argv[1:] else 5000
    with ProcessPoolExecutor() as pool:
        verdicts = list(pool.map(judged, range(count), chunksize=20))
    counts = Counter(verdicts)
    for name, meaning in MEANINGS.items():
        seeds = [seed for seed, own in enumerate(verdicts) if own == name][:20]
        shown = f"; seeds {seeds}" if seeds and name in ("stuck", "wrong") else ""
        print(f"{counts[name]:5} ({counts[name] / count:5.1%}) {meaning}{shown}")
    sys.exit(bool(counts["wrong"] + counts["stuck"]))


if __name__ == "__main__":
    main()
