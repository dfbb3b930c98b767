"""True results with such small figures that they often add up to, or follow, one another."""

import random
from collections import Counter

import pytest

from tests import careless

NAMES = ["阿明", "阿花", "老王", "小林"]


def small_results(rng):
    names, top, unit = NAMES[: rng.choice([3, 4, 4])], rng.choice([2, 2, 5]), rng.choice([1, 10])
    results, count = [], rng.randrange(2, 8)
    while len(results) < count:
        nets = [unit * rng.randint(-top, top) for _ in names[1:]]
        if any(nets):
            results.append(dict(zip(names, [*nets, -sum(nets)], strict=True)))
    return results


def bare(results):
    return "\n".join(",".join(map(str, row)) for row in (results[0], *map(dict.values, results)))


def dated(results):
    header, *rows = bare(results).splitlines()
    return "\n".join([f"日期,{header}", *(f"2026-05-0{n},{row}" for n, row in enumerate(rows, 1))])


def chat(results):
    posts = (" ".join(f"{name} {net:+}" for name, net in one.items()) for one in results)
    return "\n".join(f"2026-05-0{day} {post}" for day, post in enumerate(posts, 1))


def total(nets):
    sums = Counter()
    for net in nets:
        sums.update(net)
    return {name: net for name, net in sums.items() if net}


@pytest.mark.parametrize("written", [bare, dated, chat])
def test_a_coincidence_takes_no_result_away(written):
    rng = random.Random(1)
    for _ in range(500):
        results = small_results(rng)
        outcomes = careless.outcomes([{"sheet": written(results)}])
        assert total(results) in (total(days.values()) for days in outcomes if days), results
