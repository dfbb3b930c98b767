"""Deals whose positions, endings and unlawful moves come from a separate implementation."""

import json

import pytest

from tests.api import errors, ok
from tests.servers import ROOT

CASES = list(map(json.loads, (ROOT / "tests/data/play.jsonl").read_text("utf-8").splitlines()))


def listed(waiting):
    return {
        one["seat"]: sorted(" ".join(move.values()) for move in one["moves"]) for one in waiting
    }


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case(case):
    request, expected = case["request"], case["expect"]
    if "unlawful" in expected:
        index = expected["unlawful"]
        [error] = errors("/v1/play?lang=zh", request)
        assert (error["code"], error["pointer"]) == ("unlawful_move", f"/moves/{index}")
        assert {one["seat"] for one in error["waiting"]} <= {request["moves"][index]["seat"]}
        return
    answer = ok("/v1/play", request)
    figures = {**(answer["settlement"] or {}), **answer, "waiting": listed(answer["waiting"])}
    assert {key: figures[key] for key in expected} == expected
    assert ok("/v1/play?format=text", request)
