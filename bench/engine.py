"""The engine beside PyPI's `mahjong`, in one run: `python -m bench.engine`.

Both are timed from tiles to an itemised score, on hands that all differ, with empty caches.
"""

import gc
import json
import random
import sys
from collections import Counter
from statistics import median
from typing import Any

from mahjong.hand_calculating.hand import HandCalculator
from mahjong.hand_calculating.hand_config import HandConfig

from bench.hard import HARDEST, one_suit_hands
from bench.measuring import clear_caches, cold_mean, cold_means
from schemas.requests.score import ScoreRequest, one_seat
from scoring.rules import DEFAULT_RULES, PRESETS
from scoring.table.showdown import OneSeat, score_seat
from tests.dealer import random_rules, table_hand

HANDS = 20_000
ROUNDS = 7
_SCHEMA = ScoreRequest()


def read(request: dict[str, Any]) -> OneSeat:
    return one_seat(_SCHEMA.load(request), DEFAULT_RULES)


def tables(rng: random.Random) -> dict[str, Any]:
    """A random 弧 table and 台 table, with no other rule changed."""
    while not (rules := random_rules(rng)).get("tai"):
        pass
    return {"hu": rules["hu"], "tai": rules["tai"]}


def our_hands(rng: random.Random) -> list[OneSeat]:
    hands: dict[object, OneSeat] = {}
    while len(hands) < HANDS:
        asked = read(table_hand(rng))
        hands[asked.holding] = asked
    return list(hands.values())


def riichi_hands(rng: random.Random) -> list[tuple[list[int], int, HandConfig]]:
    """Closed 14-tile wins with as many triplets as ours. Riichi gives each a yaku to score."""
    hands: dict[object, tuple[list[int], int, HandConfig]] = {}
    while len(hands) < HANDS:
        kinds = [rng.randrange(34)] * 2
        for _ in range(4):
            kind = rng.randrange(34)
            low = kind - max(0, kind % 9 - 6)
            kinds += [kind] * 3 if kind >= 27 or rng.random() < 0.3 else [low, low + 1, low + 2]
        counts = Counter(kinds)
        if max(counts.values()) <= 4:
            tiles = sorted(4 * kind + copy for kind, n in counts.items() for copy in range(n))
            config = HandConfig(is_riichi=True, is_tsumo=rng.random() < 0.4)
            hands[tuple(tiles)] = (tiles, rng.choice(tiles), config)
    return list(hands.values())


def riichi_score(hand: tuple[list[int], int, HandConfig]) -> None:
    tiles, winning_tile, config = hand
    if error := HandCalculator.estimate_hand_value(tiles, winning_tile, config=config).error:
        sys.exit(f"the library refused a hand: {error}")


def score(hand: OneSeat) -> None:
    score_seat(*hand)


def main() -> None:
    rng = random.Random(1)
    ours, theirs = our_hands(rng), riichi_hands(rng)
    online = [hand._replace(table=hand.table._replace(rules=PRESETS["online"])) for hand in ours]
    clear_caches()
    gc.freeze()  # the hands waiting here are no cost of either scorer
    both = (score, ours), (riichi_score, theirs)
    rounds = [(*cold_means(*both), cold_mean(score, online)) for _ in range(ROUNDS)]
    mean, library, preset = (median(times) for times in zip(*rounds, strict=True))
    print(f"{HANDS} hands each, median of {ROUNDS} cold rounds")
    print(f"longgang {mean * 1e6:6.1f} µs a hand")
    print(f"mahjong  {library * 1e6:6.1f} µs a hand")
    print(f"ratio    {median(a / b for a, b, _ in rounds):6.2f}")
    print(f"online   {preset * 1e6:6.1f} µs a hand")
    print(f"ratio    {median(c / a for a, _, c in rounds):6.2f} to the defaults")

    ratios = []
    for _ in range(ROUNDS):
        own = DEFAULT_RULES.overridden(tables(rng))
        ruled = [hand._replace(table=hand.table._replace(rules=own)) for hand in ours]
        ratios.append(cold_mean(score, ruled) / cold_mean(score, ours))
    print(f"tables   {median(ratios):6.2f} to the defaults, and at most {max(ratios):.2f}")

    def cold(request: dict[str, Any], tries: int) -> float:
        asked = [read(request)]
        return min(cold_mean(score, asked) for _ in range(tries))

    suspects = [HARDEST, *sorted(one_suit_hands(rng, 400), key=lambda r: -cold(r, 1))[:10]]
    worst, slowest = max(((cold(request, 5), request) for request in suspects), key=lambda p: p[0])
    print(f"slowest  {worst * 1e3:6.1f} ms cold, {worst / library:.0f} times the library's mean")
    print(f"         {json.dumps(slowest)}")


if __name__ == "__main__":
    main()
