"""How often an audit finds a table's hidden rules: `python -m bench.audit`."""

import random
from concurrent.futures import ProcessPoolExecutor
from typing import Any

import longgang
from tests.logs import hidden_rules, paid_log

TRIALS, DEALS, SLIPS, UNSEEN = 100, 200, 0.02, 500


def trial(seed: int) -> bool:
    """Hide one to four changes. Return whether the fit pays 99% of unseen deals rightly."""
    rng = random.Random(seed)
    rules = hidden_rules(rng, 1 + seed % 4)
    log, unseen = list(paid_log(rng, rules, DEALS, SLIPS)), list(paid_log(rng, rules, UNSEEN))
    fit: Any = longgang.audit(records=log, fit=True)["fit"]
    right: float = longgang.audit(records=unseen, rules=fit["rules"])["agree"] / UNSEEN
    if right < 0.99:
        mentioned = [change["rule"] for change in fit["mentioned"]]
        print(f"{seed}: {right:.1%} of {rules}; found {fit['rules']}, mentioned {mentioned}")
    return right >= 0.99


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        print(f"{sum(pool.map(trial, range(TRIALS)))} of {TRIALS} fits pay unseen deals rightly")
