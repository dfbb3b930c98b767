"""An audit's fit, speed and memory: `python -m bench.audit [fits|speed]`. Linux only."""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import Any

import longgang
from bench.measuring import clear_caches, cold_mean, mebibytes
from tests.direct import settle
from tests.logs import hidden_rules, paid_log

TRIALS, DEALS, SLIPS, UNSEEN = 100, 200, 0.02, 500


def audit(records: list[Any]) -> None:
    longgang.audit(records=records)


def fits() -> None:
    """A trial hides one to four changes, and passes if 99% of unseen deals are paid rightly."""
    passed, ratios = 0, []
    for seed in range(TRIALS):
        rng = random.Random(seed)
        rules = hidden_rules(rng, 1 + seed % 4)
        log, unseen = list(paid_log(rng, rules, DEALS, SLIPS)), list(paid_log(rng, rules, UNSEEN))
        plain = cold_mean(audit, [log])
        clear_caches()
        started = time.perf_counter()
        fit: Any = longgang.audit(records=log, fit=True)["fit"]
        ratios.append((time.perf_counter() - started) / plain)
        right = longgang.audit(records=unseen, rules=fit["rules"])["agree"] / UNSEEN
        passed += right >= 0.99
        if right < 0.99:
            mentioned = [change["rule"] for change in fit["mentioned"]]
            print(
                f"{seed}: {right:.1%} of {rules}; found {fit['rules']}, mentioned {mentioned}",
                flush=True,
            )
    print(f"{passed} of {TRIALS} fits pay 99% of unseen deals rightly")
    print(f"a fit takes {median(ratios):.0f} times a plain audit, and at most {max(ratios):.0f}")


def command(*arguments: object) -> tuple[float, float]:
    """Its seconds, and the peak MiB of its largest process."""
    line = [sys.executable, "-m", "longgang", "audit", *map(str, arguments)]
    started = time.perf_counter()
    running = subprocess.Popen(line, stdout=subprocess.DEVNULL)
    time.sleep(0.2)
    peak = 0.0
    # The kernel's own peak would start from this process's, which the child inherits.
    while not os.waitid(os.P_PID, running.pid, os.WEXITED | os.WNOHANG | os.WNOWAIT):
        peak = max([peak, *mebibytes(running.pid)])
        time.sleep(0.05)
    assert running.wait() in (0, 3)
    return time.perf_counter() - started, peak


def speed() -> None:
    rng = random.Random(1)
    rules = hidden_rules(rng, 3)
    log = list(paid_log(rng, {}, 20_000, 0.001))
    deals = [{name: value for name, value in r.items() if name != "paid"} for r in log[:4000]]
    ratios = [cold_mean(audit, [log[:4000]]) / 4000 / cold_mean(settle, deals) for _ in range(3)]
    print(f"a plain audit takes {median(ratios):.2f} times as long as settling each")

    with tempfile.TemporaryDirectory() as folder:
        short, long, hidden = (
            Path(folder, f"{name}.jsonl") for name in ("short", "long", "hidden")
        )
        short.write_text("".join(json.dumps(record) + "\n" for record in log))
        long.write_text(short.read_text() * 10)  # There are too many hands for any cache to hold.
        hidden.write_text(
            "".join(json.dumps(r) + "\n" for r in paid_log(rng, rules, 20_000, SLIPS))
        )
        (one, _), (two, small) = command(short, "--jobs", 1), command(short, "--jobs", 2)
        print(f"20,000 records: {one:.1f} s on one core, {two:.1f} s on two: {one / two:.2f} times")
        taken, large = command(long, "--jobs", 2)
        print(f"200,000: {taken / two:.1f} times the time; {large:.0f} MiB against {small:.0f}")
        plain, fitted = command(hidden)[0], command(hidden, "--fit")[0]
        print(f"a fit of 20,000: {fitted:.1f} s, {fitted / plain:.1f} times a plain audit")


if __name__ == "__main__":
    for part in sys.argv[1:] or ("fits", "speed"):
        {"fits": fits, "speed": speed}[part]()
