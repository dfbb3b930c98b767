"""Check the engine against the tests' slow scorer: `python -m bench.agreement [HANDS] [SEED]`.

A third of the hands are under the defaults, a third under the online preset, and a third under
random rules and tables. One deal is settled, side payments and all, for every 50 hands.
"""

import json
import random
import sys

from tests.dealer import any_deal, any_hand, random_rules
from tests.direct import figures_of, score_or_none, settle
from tests.oracle import oracle, settle_oracle


def main(hands: int = 1_000_000, seed: int = 1) -> None:
    rng = random.Random(seed)
    disagreements = 0
    for number in range(hands):
        rules = random_rules(rng) if number % 3 == 2 else [{}, {"preset": "online"}][number % 3]
        request = any_hand(rng, rules=rules)
        checks = [(request, figures_of(score_or_none(request)), oracle(request))]
        if number % 50 == 0:
            deal = any_deal(rng)
            checks.append((deal, settle(deal)["net"], settle_oracle(deal)))
        for asked, ours, slow in checks:
            if ours != slow:
                disagreements += 1
                print(f"engine {ours}, oracle {slow}: {json.dumps(asked)}", flush=True)
    print(f"{hands} hands, seed {seed}: {disagreements} disagreements")
    sys.exit(bool(disagreements))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
