"""A whole `longgang.advice` call beside PyPI's `mahjong`, in one run: `python -m bench.advice`.

One meld and no wild card make our hand that library's 14 tiles. It finds the same useful tiles
by working out the shanten for each discard and each draw. Both start with empty caches.
"""

import json
import random
import sys
import time
from collections.abc import Callable
from statistics import median
from typing import Any

from bench.caches import clear_caches
from bench.hard import one_suit_hands
from tests.dealer import hand_in_play
from tests.direct import advice
from tests.shanten import comparable_hand, library_discards

HANDS, ROUNDS = 300, 5


def cold_mean(call: Callable[[Any], object], hands: list[Any]) -> float:
    clear_caches()
    started = time.perf_counter()
    for hand in hands:
        call(hand)
    return (time.perf_counter() - started) / len(hands)


def main() -> None:
    rng = random.Random(1)
    hands = [comparable_hand(rng) for _ in range(HANDS)]
    for hand in hands:
        ours = {d["tile"]: (d["distance"], d["unseen"]) for d in advice(hand)["discards"]}
        if ours != library_discards(hand):
            sys.exit(f"the two disagree on {json.dumps(hand)}")
    rounds = [(cold_mean(advice, hands), cold_mean(library_discards, hands)) for _ in range(ROUNDS)]
    mean, library = (median(times) for times in zip(*rounds, strict=True))
    print(f"{HANDS} hands, median of {ROUNDS} cold rounds")
    print(f"longgang {mean * 1e3:6.2f} ms a hand\nmahjong  {library * 1e3:6.2f} ms a hand")
    print(f"ratio    {median(b / a for a, b in rounds):6.1f}  (target: at least 15)")

    suspects = [*one_suit_hands(rng, 40), *(hand_in_play(rng) for _ in range(200))]
    slowest = max(suspects, key=lambda hand: cold_mean(advice, [hand]))
    worst = min(cold_mean(advice, [slowest]) for _ in range(3))
    print(f"slowest  {worst * 1e3:6.1f} ms cold, {worst / library:.1f} times the library's mean")
    print(f"         {json.dumps(slowest)}")


if __name__ == "__main__":
    main()
