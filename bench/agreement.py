"""Check the engine against the tests' slow scorer: `python -m bench.agreement [HANDS] [SEED]`.

A third of the hands are under the defaults, a third under the online preset, and a third under
random rules and tables. One deal is settled, side payments and all, for every 50 hands.
"""

import json
import random
import sys
from collections import Counter
from collections.abc import Iterator
from typing import Any

from tests.dealer import any_deal, any_hand, random_rules
from tests.direct import figures_of, score_or_none, settle
from tests.oracle import oracle, settle_oracle


def kinds_of(request: dict[str, Any], answer: dict[str, Any] | None) -> Iterator[str]:
    if answer is None:
        yield "claimed, but not a win"
        return
    yield f"{len(answer['wild_cards'])} wild cards"
    yield f"table of {len(answer['net'])}"
    yield from (f"台 {item['code']}" for item in answer["tai"]["items"])
    yield from (f"拉直 {reason['code']}" for reason in answer["lazhi"]["reasons"])
    groups = answer["reading"]
    facts = {
        "did not win": not answer["won"],
        "a void wild card": answer["void_wilds"],
        "a table's own values": answer["rules"].keys() & {"hu", "tai"},
        "a share paid by another": any("on_behalf_of" in p for p in answer["payments"]),
        "a robbed kong": answer["special"] == "robbed_kong",
        "no winning tile": answer["won"] and "winning_tile" not in request,
        "with a kong": any(group["type"] == "kong" for group in groups),
        "all-wild group": any(len(g["wild_indexes"]) == len(g["tiles"]) for g in groups),
    }
    yield from (name for name, holds in facts.items() if holds)


def main(hands: int = 1_000_000, seed: int = 1) -> None:
    rng = random.Random(seed)
    kinds: Counter[str] = Counter()
    disagreements = 0
    for number in range(hands):
        rules = random_rules(rng) if number % 3 == 2 else [{}, {"preset": "online"}][number % 3]
        request = any_hand(rng, rules=rules)
        answer = score_or_none(request)
        kinds.update(kinds_of(request, answer))
        checks = [(request, figures_of(answer), oracle(request))]
        if number % 50 == 0:
            deal = any_deal(rng)
            checks.append((deal, settle(deal)["net"], settle_oracle(deal)))
            kinds["deals settled"] += 1
        for asked, ours, slow in checks:
            if ours != slow:
                disagreements += 1
                print(f"engine {ours}, oracle {slow}: {json.dumps(asked)}", flush=True)
    for kind, count in sorted(kinds.items()):
        print(f"{count:>8}  {kind}")
    print(f"{hands} hands, seed {seed}: {disagreements} disagreements")
    sys.exit(bool(disagreements))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
