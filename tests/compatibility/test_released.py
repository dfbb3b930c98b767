"""The two promises: released requests keep their answers, and what users stored still opens."""

import json

import pytest

import longgang
from scoring.rules import PRESETS
from service.settings import READERS
from tests.api import client_with, ok
from tests.compatibility.released import changes, differences, recorded
from tests.contract import SPEC
from tests.oracle import ONLINE
from tests.servers import ROOT


@pytest.mark.parametrize("part", range(3))
@pytest.mark.parametrize("release", ["1.0", "1.1", "1.2", "1.3"])
def test_requests_get_the_answers_that_were_released(release, part):
    cases = recorded(ROOT / f"tests/data/released-{release}.jsonl.gz")
    assert [found for case in cases[part::3] for found in changes(case)] == []


@pytest.mark.parametrize("release", ["1.1", "1.2", "1.3"])
def test_no_released_name_is_gone(release):
    names = json.loads((ROOT / f"tests/data/names-{release}.json").read_text("utf-8"))
    assert set(names["library"]) <= set(longgang.__all__)
    assert set(names["settings"]) <= READERS.keys()
    for name, fields in names["types"].items():
        assert set(fields) <= getattr(longgang.types, name).__annotations__.keys(), name
    for name, fields in names["schemas"].items():
        assert set(fields) <= SPEC["components"]["schemas"][name].get("properties", {}).keys(), name
    for route, name in names["operations"].items():
        assert name in [operation["operationId"] for operation in SPEC["paths"][route].values()]


def test_generated_clients_keep_their_class_names():
    released = {"MatchEntrySeats", "ScoreRequestTileCodes", "HouseRulesPreset"}
    assert released <= SPEC["components"]["schemas"].keys()


def test_the_comparison_allows_only_new_fields_and_new_wording():
    assert not list(differences({"a": [1], "label": "x"}, {"a": [1], "label": "y", "b": 2}))
    for now in ({"a": [2]}, {"a": [True]}, {"a": [1, 1]}, {}):
        assert list(differences({"a": [1]}, now))


@pytest.mark.parametrize(
    ("version", "chips"),
    [
        (1, [154, 49, 42, 255]),
        (2, [110, 130, 80, 80]),
        (3, [121, 184, -5, 100]),
        (4, [69, 109, 121, 101]),
        (5, [195, 365, 415, 225]),
    ],
)
def test_a_saved_match_keeps_its_chips_whatever_the_servers_rules(version, chips):
    saved = json.loads((ROOT / f"tests/data/match-v{version}.json").read_text("utf-8"))
    for rules in PRESETS.values():
        answer = ok("/v1/match", saved, client=client_with(rules=rules))
        assert list(answer["chips"].values()) == chips


def test_a_presets_values_never_change():
    assert {name: rules.changed for name, rules in PRESETS.items()} == {
        "base": {},
        "online": ONLINE,
    }
