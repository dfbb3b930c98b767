"""Records that were once misread. Each is right, or a question with an answer that makes it so."""

import base64
import json
from collections import Counter

import pytest

from tests import careless
from tests.api import post
from tests.servers import ROOT

MISREAD = ROOT / "tests/data/misread"
EXPECTED = json.loads((MISREAD / "expected.json").read_text("utf-8"))


def nets(days):
    total = Counter()
    for day in days.values():
        total.update(day)
    return dict(total)


@pytest.mark.parametrize("name", EXPECTED)
def test_each_kind_of_misreading(name):
    expected = EXPECTED[name]
    files = [MISREAD / one for one in (*expected.get("before", ()), name)]
    sources = [{"file": base64.b64encode(path.read_bytes()).decode()} for path in files]
    answer = post("/v1/season", {"matches": sources}).json
    if "refused_for" in expected:
        assert expected["refused_for"] in answer["errors"][0]["message"]
        assert answer["errors"][0]["code"] != "unclear_sheet"
    elif expected.get("asked") or (expected.get("or_asked") and "errors" in answer):
        [question] = answer["errors"]
        assert (question["code"], bool(question["text"])) == ("unclear_sheet", True)
        assert len(question["options"]) == len(question["readings"]) > 1
        ways = (careless.with_options(sources, question, way) for way in question["options"])
        reached = [nets(careless.attempt(way)[0]) for way in ways]
        assert expected["net"] in reached
        assert len(set(map(str, reached))) == len(reached)
    else:
        assert "errors" not in answer, answer["errors"]
        assert {row["player"]: row["net"] for row in answer["standings"]} == expected["net"]
        if "dates" in expected:
            assert [match["date"] for match in answer["matches"]] == expected["dates"]
