import json
from pathlib import Path

import pytest

from tests.api import ok

CASES = [
    json.loads(line)
    for name in ("worked", "generated")
    for line in (Path(__file__).parent / "data" / f"{name}.jsonl").read_text("utf-8").splitlines()
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case(case):
    answer = ok(case["route"], case["request"])
    got = {"net": answer["net"]}
    if case["route"] == "/v1/score":
        got |= {"subtotal": answer["hu"]["subtotal"], "total": answer["hu"]["total"]}
        got |= {"tai": answer["tai"]["total"], "lazhi": answer["lazhi"]["applies"]}
    assert got == case["expect"]
