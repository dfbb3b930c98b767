"""Throughput and latency on real gunicorn, beside bare Flask: `python -m bench.load`.

It needs wrk. One worker, the shipped settings (the log line too), and no body sent twice.
"""

import json
import random
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from statistics import median

from tests.dealer import deal_by_tiles, hand_in_play, table_hand
from tests.servers import Server, serving

ROUNDS, SECONDS, CONNECTIONS, BATCH = 15, 2, 32, 100
_SCRIPT = Path(__file__).with_name("bodies.lua")


class Bodies:
    """A file of different requests, each sent at most once to each server and route."""

    def __init__(self, path: Path, lines: list[str]) -> None:
        self.path = path
        self.sent: dict[str, int] = {}
        path.write_text("\n".join(lines) + "\n")

    def load(self, server: Server, route: str, seconds: int = SECONDS) -> dict[str, float]:
        url = server.url + route
        # wrk counts only what has finished, and 32 unfinished batches would be a fifth of a round.
        connections = 2 if route.endswith("batch") else CONNECTIONS
        options = ["-t1", f"-c{connections}", f"-d{seconds}s", "--timeout", "30s", "-s", _SCRIPT]
        command = ["wrk", *options, url, "--", self.path, self.sent.get(url, 0)]
        output = subprocess.check_output(list(map(str, command)), text=True)
        result: dict[str, float] = json.loads(output.splitlines()[-1])
        self.sent[url] = self.sent.get(url, 0) + int(result["used"])
        if result["failed"] or result["repeated"]:
            sys.exit(f"{url}: requests failed, or the bodies ran out: {result}")
        return result


def different(count: int, make: Callable[[random.Random], object]) -> list[str]:
    rng, lines = random.Random(1), dict[str, None]()
    while len(lines) < count:
        lines[json.dumps(make(rng))] = None
    return list(lines)


def main(count: int = ROUNDS) -> None:
    hands = 16_000 * (count + 1)
    singles = different(hands, table_hand)
    baseline_command = [sys.executable, "-m", "gunicorn", "bench.baseline:app"]
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(baseline_command) as bare,
        serving() as ours,
        serving() as batching,  # its own server, so that it has not seen these hands singly
    ):
        scores = Bodies(Path(folder, "scores"), singles)
        deals = Bodies(Path(folder, "deals"), different(hands * 3 // 4, deal_by_tiles))
        batches = Bodies(
            Path(folder, "batches"),
            [
                f'{{"hands": [{",".join(singles[start : start + BATCH])}]}}'
                for start in range(0, hands, BATCH)
            ],
        )
        in_play = Bodies(Path(folder, "in_play"), different(hands * 3 // 4, hand_in_play))
        runs = {
            "bare score": (scores, bare, "/v1/score"),
            "score": (scores, ours, "/v1/score"),
            "batch": (batches, batching, "/v1/score/batch"),
            "bare settle": (deals, bare, "/v1/settle"),
            "settle": (deals, ours, "/v1/settle"),
            "bare advice": (in_play, bare, "/v1/advice"),
            "advice": (in_play, ours, "/v1/advice"),
        }
        for bodies, server, route in runs.values():
            bodies.load(server, route, 1)
        rounds = [
            {name: bodies.load(server, route) for name, (bodies, server, route) in runs.items()}
            for _ in range(count)
        ]

    def report(label: str, ratios: list[float]) -> None:
        spread = f"{min(ratios):.2f} to {max(ratios):.2f}"
        print(f"{label:<24}{median(ratios):5.2f}  ({spread})")

    print(f"Median of {count} rounds of {SECONDS} s, {CONNECTIONS} connections (2 for batches)")
    for name in runs:
        rate, middle, p99 = (median(r[name][k] for r in rounds) for k in ("rate", "median", "p99"))
        print(
            f"{name:<12}{rate:7.0f} requests/s, median {middle / 1e3:.1f} ms, p99 {p99 / 1e3:.1f}"
        )
    for name in ("score", "settle", "advice"):
        ratios = [r[name]["rate"] / r[f"bare {name}"]["rate"] for r in rounds]
        report(f"{name} / bare Flask", ratios)
    gains = [BATCH * r["batch"]["rate"] / r["score"]["rate"] for r in rounds]
    report("batched / single hands", gains)
    report("p99 / median", [r["score"]["p99"] / r["score"]["median"] for r in rounds])


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
