"""What each cache saves: `python -m bench.savings`.

Turning one off changes a run by less than the machine's noise. So each call that it answered is
timed again, with it and without, and the difference is set against the whole job's time.
"""

import functools
import json
import random
import time
from collections.abc import Callable
from typing import Any

OURS = ("scoring", "schemas", "operations", "service", "longgang")
SAMPLE = 300
_lru_cache = functools.lru_cache
_hits: dict[Any, list[Any]] = {}


def _recording(maxsize: Any = 128, typed: bool = False) -> Any:
    if callable(maxsize):
        return _lru_cache(maxsize)

    def decorate(function: Any) -> Any:
        cached = _lru_cache(maxsize, typed)(function)
        if not function.__module__.startswith(OURS):
            return cached
        hits = _hits[cached] = []

        def call(*args: Any, **named: Any) -> Any:
            misses = cached.cache_info().misses
            value = cached(*args, **named)
            hits.extend([(args, named)] * (cached.cache_info().misses == misses))
            return value

        return call

    return decorate


def _seconds(function: Any, calls: list[Any]) -> float:
    def once() -> float:
        started = time.perf_counter()
        for args, named in calls:
            function(*args, **named)
        return time.perf_counter() - started

    return min(once() for _ in range(3)) / len(calls)


def _jobs() -> dict[str, list[Callable[[], object]]]:
    from bench.hard import paired_hands
    from service.factory import create_app
    from service.settings import Settings
    from tests import careless, dealer

    client, rng = create_app(Settings(access_log=False)).test_client(), random.Random(1)
    headers = {"Accept-Language": "zh-CN,zh;q=0.9", "Accept": "*/*"}
    rules = {"preset": "online", "cap": 400}
    makers: dict[str, Callable[[], Any]] = {
        "score": lambda: dealer.table_hand(rng),
        "score?typed": lambda: {**(h := dealer.table_hand(rng)), "hand": " ".join(h["hand"])},
        "settle": lambda: dealer.deal_by_tiles(rng),
        "settle?online": lambda: {**dealer.deal_by_tiles(rng), "rules": rules},
        "advice?online": lambda: {**dealer.hand_in_play(rng), "rules": rules},
        "advice?hard": lambda: {**next(iter(paired_hands(rng, 1))), "rules": rules},
        "settle?format=text&lang=zh": lambda: dealer.deal_by_tiles(rng),
        "season": lambda: {"matches": careless.careless_club(rng).sources},
    }
    return {
        route: [
            functools.partial(client.post, f"/v1/{route}", data=json.dumps(make()), headers=headers)
            for _ in range(200 if route in ("season", "advice?hard") else 1500)
        ]
        for route, make in makers.items()
    }


def main() -> None:
    vars(functools).update(lru_cache=_recording, cache=_recording(None))
    jobs = _jobs()
    best = dict.fromkeys(_hits, (0.0, "no job here"))
    for name, requests in jobs.items():
        for hits in _hits.values():
            hits.clear()
        started = time.perf_counter()
        for request in requests:
            request()
        whole = time.perf_counter() - started
        for cached, hits in [(cached, [*hits]) for cached, hits in _hits.items() if hits]:
            calls = hits[:: 1 + len(hits) // SAMPLE]
            saved = len(hits) * (_seconds(cached.__wrapped__, calls) - _seconds(cached, calls))
            best[cached] = max(best[cached], (saved / whole, name))
    for cached, (share, name) in sorted(best.items(), key=lambda item: item[1]):
        print(f"{share:7.2%} of {name:28} {cached.__module__}.{cached.__name__}")


if __name__ == "__main__":
    main()
