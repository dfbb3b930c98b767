import json
from operator import itemgetter
from pathlib import Path

import pytest

from tests.api import ok

CASES = [
    json.loads(line)
    for name in ("worked", "generated", "online", "tables", "advice")
    for line in (Path(__file__).parent / "data" / f"{name}.jsonl").read_text("utf-8").splitlines()
]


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
}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case(case):
    answer, expected = ok(case["route"], case["request"]), case["expect"]
    assert {key: FIGURES.get(key, itemgetter(key))(answer) for key in expected} == expected
