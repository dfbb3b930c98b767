"""A whole `longgang.advice` call beside PyPI's `mahjong`, in one run: `python -m bench.advice`.

One meld and no wild card make our hand that library's 14 tiles. It finds the same useful tiles
by working out the shanten for each discard and each draw. Both start with empty caches.
"""

import json
import random
import sys
from contextlib import suppress
from statistics import median
from typing import Any

from bench.hard import HARD_RULES, one_suit_hands, paired_hands
from bench.measuring import cold_mean, cold_means
from longgang import RefusedError
from tests.dealer import SEATS, hand_in_play
from tests.direct import advice
from tests.shanten import comparable_hand, library_discards

HANDS, ROUNDS = 300, 5


def main() -> None:
    rng = random.Random(1)
    hands = [comparable_hand(rng) for _ in range(HANDS)]
    for hand in hands:
        ours = {d["tile"]: (d["distance"], d["unseen"]) for d in advice(hand)["discards"]}
        if ours != library_discards(hand):
            sys.exit(f"the two disagree on {json.dumps(hand)}")
    rounds = [cold_means((advice, hands), (library_discards, hands)) for _ in range(ROUNDS)]
    mean, library = (median(times) for times in zip(*rounds, strict=True))
    print(f"{HANDS} hands, median of {ROUNDS} cold rounds")
    print(f"longgang {mean * 1e3:6.2f} ms a hand\nmahjong  {library * 1e3:6.2f} ms a hand")
    print(f"ratio    {median(b / a for a, b in rounds):6.1f}")

    ordinary = [hand_in_play(rng) for _ in range(HANDS)]
    offers = [offer(rng) for _ in range(HANDS)]
    ratios = [cold_mean(advice, offers) / cold_mean(advice, ordinary) for _ in range(ROUNDS)]
    print(f"a claim costs {median(ratios):.2f} times an ordinary advice")

    suspects = [*one_suit_hands(rng, 30), *paired_hands(rng, 30)]
    slow = {}
    for name, rules in HARD_RULES.items():
        ruled = [{**hand, "rules": rules} for hand in suspects]
        for hand in sorted(ruled, key=lambda hand: cold_mean(advice, [hand]))[-6:]:
            slow[name, hand["hand"]] = hand
    # Taking turns spreads the machine's noise over all the rules.
    turns = [{key: cold_mean(advice, [h]) for key, h in slow.items()} for _ in range(2 * ROUNDS)]
    times = {key: min(turn[key] for turn in turns) for key in slow}
    usual = 0.0
    for name in HARD_RULES:
        most, tiles = max((taken, key[1]) for key, taken in times.items() if key[0] == name)
        usual = usual or most
        print(f"slowest under {name}: {most * 1e3:.0f} ms cold, ", end="")
        print(f"{most / usual:.2f} of the defaults': {tiles}")


def offer(rng: random.Random) -> dict[str, Any]:
    """From the seat before, and a tile that the hand holds, so that most can be claimed."""
    while True:
        hand = hand_in_play(rng, 16)
        before = SEATS[SEATS.index(hand["seat_wind"]) - 1]
        request = {**hand, "offered": rng.choice(hand["hand"]), "discarder": before}
        with suppress(RefusedError):
            advice(request)
            return request


if __name__ == "__main__":
    main()
