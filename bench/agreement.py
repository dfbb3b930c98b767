"""Check the engine against the tests' slow scorer: `python -m bench.agreement [HANDS] [SEED]`."""

import json
import random
import sys
from collections import Counter

from tests.dealer import any_hand
from tests.direct import figures, score_or_none
from tests.oracle import Seat, oracle


def main(hands: int = 100_000, seed: int = 1) -> None:
    rng = random.Random(seed)
    kinds: Counter[str] = Counter()
    disagreements = 0
    for _ in range(hands):
        request = any_hand(rng)
        if (ours := figures(request)) != (slow := oracle(request)):
            disagreements += 1
            print(f"engine {ours}, oracle {slow}: {json.dumps(request)}", flush=True)
        kinds[f"{len(Seat(request).wilds)} wild cards"] += 1
        answer = score_or_none(request)
        if answer is None or not answer["won"]:
            kinds["did not win" if answer else "claimed, but not a win"] += 1
            continue
        groups = answer["reading"]
        kinds.update(reason["code"] for reason in answer["lazhi"]["reasons"])
        kinds["no winning tile"] += "winning_tile" not in request
        kinds["with a kong"] += any(group["type"] == "kong" for group in groups)
        kinds["all-wild group"] += any(len(g["wild_indexes"]) == len(g["tiles"]) for g in groups)
    for kind, count in sorted(kinds.items()):
        print(f"{count:>8}  {kind}")
    print(f"{hands} hands, seed {seed}: {disagreements} disagreements")
    sys.exit(bool(disagreements))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
