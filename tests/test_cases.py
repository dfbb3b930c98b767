import json
from operator import itemgetter
from pathlib import Path

import pytest

from tests.api import ok

CASES = [
    json.loads(line)
    for name in ("worked", "generated", "online", "tables", "advice", "choices")
    for line in (Path(__file__).parent / "data" / f"{name}.jsonl").read_text("utf-8").splitlines()
]

DOUBTFUL = ("exactly 300 is not 拉直",)  # It does not say `lazhi: false`.

FIGURES = {
    "subtotal": lambda answer: answer["hu"]["subtotal"],
    "total": lambda answer: answer["hu"]["total"],
    "tai": lambda answer: answer["tai"]["total"],
    "lazhi": lambda answer: answer["lazhi"]["applies"],
    "useful": lambda answer: {one["tile"]: one["unseen"] for one in answer["useful"]},
    "discards": lambda answer: {
        one["tile"]: {"distance": one["distance"], "unseen": one["unseen"]}
        for one in answer["discards"]
    },
    "kongs": lambda answer: in_no_order(answer["kongs"]),
    "claims": lambda answer: in_no_order(answer["claims"]),
}


def in_no_order(calls):
    """The cases state only these figures."""
    keys = ("type", "tile", "distance", "unseen")
    return sorted([(key, call[key]) for key in keys if key in call] for call in calls)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case(case):
    request = case["request"] | {"as_stated": True} if case["name"] in DOUBTFUL else case["request"]
    answer, expected = ok(case["route"], request), case["expect"]
    expected = {k: in_no_order(v) if k in ("kongs", "claims") else v for k, v in expected.items()}
    assert {key: FIGURES.get(key, itemgetter(key))(answer) for key in expected} == expected
