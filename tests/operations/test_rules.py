"""The house rules as requests give them, and as the service describes them."""

import random

import pytest

from operations.rules_file import load_rules
from schemas.words import WORDS
from scoring.rules import BY_NAME, DEFAULT_RULES, SETTINGS
from tests.api import COUNTS, client, client_with, errors, faults, hand, ok, post, score
from tests.dealer import random_rules

LISTED = client.get("/v1/rules").json


@pytest.mark.parametrize(
    "rule", [*LISTED["house_rules"], *LISTED["hu"], *LISTED["tai"]], ids=lambda rule: rule["name"]
)
def test_every_example_makes_a_difference(rule):
    for preset in ("online", "base"):
        asked = {"rule": rule["name"], "rules": {"preset": preset}}
        answer = ok("/v1/rules/example", asked)
        choices = answer["choices"]
        outcomes = [[c["outcome"] for c in one["choices"]] for one in (answer, *answer["more"])]
        told_apart = len(set(zip(*outcomes, strict=True)))
        is_number = isinstance(rule["default"], int) or rule["name"].startswith("tai.")
        assert told_apart > 1 if is_number else told_apart == len(choices), (preset, outcomes)

    def answer(value):
        rules = DEFAULT_RULES.with_setting(rule["name"], value).changed
        request = {**rule["example"], "rules": rule["example"].get("rules", {}) | rules}
        return {**post(rule["example_route"], request).json, "rules": None}

    assert any(answer(choice["value"]) != answer(rule["default"]) for choice in choices)


@pytest.mark.parametrize(
    ("rules", "expected", "said"),
    [
        ({"tai": {"all_triplet": 2}}, "unknown_field /rules/tai/all_triplet", "`all_triplets`?"),
        ({"hu": {"base": 0}}, "invalid_value /rules/hu/base", "1 to 100"),
        ({"tai": {"half_flush": 21}}, "invalid_value /rules/tai/half_flush", '20, or "lazhi"'),
        ({"tai": {"own_flower": "lazhi"}}, "invalid_value /rules/tai/own_flower", "cannot be 拉直"),
        ({"tai": 2}, "invalid_value /rules/tai", "object"),
        ({"discarder_pays": "all"}, "missing_field /discarder", "who discarded"),
    ],
)
def test_bad_values_are_named(rules, expected, said):
    [error] = errors("/v1/score", hand(rules=rules))
    assert (f"{error['code']} {error['pointer']}", said in error["message"]) == (expected, True)


def test_a_liable_seat_must_be_at_a_deal_that_someone_else_won():
    assert faults("/v1/settle", {"draw": True, "liable": "W"}) == ["contradictory_win /liable"]
    deal = {"winner": "a", "liable": "c", "seats": {"a": {"hu": 20}, "b": {}}}
    match = {"players": list("abc"), "deals": [{"type": "seating", "players": list("ab")}, deal]}
    assert faults("/v1/match", match) == ["contradictory_win /deals/1/liable"]


def test_only_a_winners_tiles_take_agreed_tai():
    assert score(extra_tai=2)["tai"]["items"][-1]["tai"] == 2
    seats = {**COUNTS, "west": {"hand": "CCC", "extra_tai": 1}}
    request = {"winner": "east", "caishen": "5p", "seats": seats}
    assert faults("/v1/settle", request) == ["invalid_value /seats/west/extra_tai"]


def test_tables_are_overridden_entry_by_entry_and_an_answers_rules_can_be_sent_back():
    club = client_with(rules=DEFAULT_RULES.overridden({"hu": {"base": 10, "flower": 8}}))
    batch = {"rules": {"tai": {"all_chows": 1}}, "hands": [hand(rules={"hu": {"flower": 4}})]}
    [result] = ok("/v1/score/batch", batch, client=club)["results"]
    assert result["score"]["rules"] == {"hu": {"base": 10}, "tai": {"all_chows": 1}}
    assert score(rules=result["score"]["rules"]) == result["score"]


def test_a_receipt_shows_each_worth_and_who_paid_for_whom():
    rules = {"tai": {"red_dragon": 2}, "discarder_pays": "all"}
    request = hand("123m 456m 789s 123p 99p", melds=["CCC"], discarder="W", rules=rules)
    text = ok("/v1/score?format=text", request)
    for line in ("Red dragon 中 2台 ×4", "100×2÷10+3+3×3 (for east)", "discarder pays every share"):
        assert line in text


def test_the_rules_in_force_as_text():
    club = client_with(rules=DEFAULT_RULES.with_setting("tai.half_flush", "lazhi"))
    text = club.get("/v1/rules?format=text&lang=zh").text
    assert [line for line in text.splitlines() if line[:1] == "*"] == [
        "* 混一色：拉直  [tai.half_flush]"
    ]
    assert text.count("[") == len(SETTINGS)
    assert club.get("/v1/rules?format=csv").status_code == 422


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_a_written_rules_file_reads_back_the_same(tmp_path, lang):
    rng, path = random.Random(1), tmp_path / "club.toml"
    for _ in range(20):
        answer = ok(f"/v1/rules/resolve?lang={lang}", {"rules": random_rules(rng)})
        path.write_text(answer["file"], "utf-8")
        rules = load_rules(str(path))
        assert answer["settings"] == {name: rules.setting(name) for name in BY_NAME}


def test_a_rules_files_faults_follow_the_language(tmp_path):
    path = tmp_path / "club.toml"
    path.write_text("version = 1\n[rules]\nbase = 10\n[rules.tai]\nhalf_flush = 30")
    with pytest.raises(
        ValueError, match=r"(?s)rules.base: .*`\[rules.hu\]` 这一行.*half_flush: 这里要填"
    ):
        load_rules(str(path), WORDS["zh"])
