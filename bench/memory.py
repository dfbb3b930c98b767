"""A worker's memory over many different hands: `python -m bench.memory [HANDS]`. Linux only."""

import json
import random
import sys
from typing import Any

from bench.measuring import mebibytes
from tests.dealer import any_hand, hand_in_play, random_rules, table_hand
from tests.servers import serving

BATCH, ADVICE = 100, 10


def tables(rng: random.Random) -> dict[str, Any]:
    """Return a random 弧 table and 台 table, with no other rule changed."""
    while not (rules := random_rules(rng)).get("tai"):
        pass
    return {"hu": rules["hu"], "tai": rules["tai"]}


def main(hands: int = 100_000) -> None:
    """A third are of the hard kinds, each under its own rules. One in ten asks advice."""
    rng, seen = random.Random(1), set[int]()
    with serving(LONGGANG_ACCESS_LOG="off") as server:
        [worker] = server.workers()
        for sent in range(BATCH, hands + 1, BATCH):
            batch = []
            while len(seen) < sent:
                text = json.dumps(
                    any_hand(rng, rules=random_rules(rng))
                    if rng.random() < 1 / 3
                    else table_hand(rng)
                )
                if hash(text) not in seen:
                    seen.add(hash(text))
                    batch.append(text)
            body = f'{{"hands": [{",".join(batch)}]}}'
            assert server.request("POST", "/v1/score/batch", body)[0].status == 200
            for _ in range(ADVICE):
                assert (
                    server.post("/v1/advice", {**hand_in_play(rng), "rules": tables(rng)})[0] == 200
                )
            if sent == BATCH or sent % (hands // 10) == 0:
                peak, now = mebibytes(worker)
                print(f"{sent:>9} hands: {now:.0f} MiB, peak {peak:.0f}", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
