"""A worker's memory over a million different hands: `python -m bench.memory`. Linux only."""

import json
import random
import re
import sys
from pathlib import Path

from tests.dealer import any_hand, hand_in_play, table_hand
from tests.servers import serving

BATCH, ADVICE = 100, 10


def main(hands: int = 1_000_000) -> None:
    """One hand in ten is of the hard kinds, under random rules, and one in ten asks advice."""
    rng, seen = random.Random(1), set[int]()
    with serving(LONGGANG_ACCESS_LOG="off") as server:
        [worker] = server.workers()
        for sent in range(BATCH, hands + 1, BATCH):
            batch = []
            while len(seen) < sent:
                text = json.dumps(any_hand(rng) if rng.random() < 0.1 else table_hand(rng))
                if hash(text) not in seen:
                    seen.add(hash(text))
                    batch.append(text)
            body = f'{{"hands": [{",".join(batch)}]}}'
            assert server.request("POST", "/v1/score/batch", body)[0].status == 200
            for _ in range(ADVICE):
                assert server.post("/v1/advice", hand_in_play(rng))[0] == 200
            if sent == BATCH or sent % (hands // 10) == 0:
                status = Path(f"/proc/{worker}/status").read_text()
                peak, now = (int(kb) / 1024 for kb in re.findall(r"Vm(?:HWM|RSS):\s+(\d+)", status))
                print(f"{sent:>9} hands: {now:.0f} MiB, peak {peak:.0f}", flush=True)
    print("(target: levels off, under 150 MiB)")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
