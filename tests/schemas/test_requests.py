import copy
import random

import pytest
from marshmallow import fields, validate

from schemas.answers.problems import problem_answer
from schemas.requests.base import ListOf
from schemas.requests.errors import load
from schemas.requests.score import ScoreRequest
from schemas.requests.values import Integer
from schemas.words import WORDS
from scoring.findings import FaultError
from scoring.rules import Rules
from tests.api import COUNTS, brief, client, client_with, errors, faults, hand, ok, post, score
from tools.examples import EXAMPLES


@pytest.mark.parametrize("blank", [None, "", []])
def test_a_blank_optional_field_is_one_left_out(blank):
    optional = (
        "melds flowers flower_count special won self_draw duanma hu tai rules tile_codes tile_map"
    )
    assert score(**dict.fromkeys(optional.split(), blank)) == score()
    assert score(rules={"cap": blank, "doubling": blank}) == score()


def test_false_is_absent_for_the_flags_that_generated_clients_always_send():
    off = {"lazhi": False, "three_identical_caishen": False}
    assert score(**off) == score()
    deal = {"winner": "east", "seats": COUNTS}
    padded = {**deal, "draw": False, "claimants": [], "chips": {}}
    assert ok("/v1/settle", padded) == ok("/v1/settle", deal)
    rebuy = {"type": "rebuy", "player": "a", "chips": 5, "draw": False, "seats": {}, "payments": []}
    assert ok("/v1/match", {"players": list("abcd"), "deals": [rebuy]})["chips"]["a"] == 105


@pytest.mark.parametrize("thirty", [30, 30.0, "30", "３０"])
def test_integers_with_one_meaning(thirty):
    assert ok("/v1/score", {"seat_wind": "E", "hu": thirty})["hu"]["subtotal"] == 30


@pytest.mark.parametrize(
    "wrong",
    ["30.5", "true", '"3O"', '"3_0"', '"1,000"', "-1", "1e400", "9" * 600],
)
def test_what_is_not_an_integer(wrong):
    assert faults("/v1/score", f'{{"seat_wind": "E", "hu": {wrong}}}') == ["invalid_value /hu"]


def test_flags():
    for value, meaning in (
        (1, True),
        ("true", True),
        (0, False),
        ("TRUE", True),
        ("是", True),
        ("否", False),
    ):
        assert score(duanma=value)["duanma"] is meaning
    for value in ("no", 2, 0.5, {}, [True]):
        assert faults("/v1/score", hand(duanma=value)) == ["invalid_value /duanma"]


def test_every_fault_of_shape_at_once():
    request = {"selfdraw": True, "hand": "1x", "rules": {"cap": 305, "dubling": "named"}}
    found = errors("/v1/score", request)
    assert [f"{e['code']} {e['pointer']}" for e in found] == [
        "unknown_field /selfdraw",
        "unknown_tile /hand",
        "unknown_field /rules/dubling",
        "invalid_value /rules/cap",
        "missing_field /seat_wind",
        "missing_field /caishen",
    ]
    assert "`self_draw`" in found[0]["message"]
    assert "`doubling`" in found[2]["message"]


def test_a_name_is_suggested_only_when_it_is_close():
    assert "Did you mean" not in errors("/v1/score", hand(ok=1))[0]["message"]
    assert "`seat_wind`?" in errors("/v1/score", hand(seat="E"))[0]["message"]


def test_the_schemas_are_marshmallow_as_its_users_know_it():
    assert ScoreRequest().load({"seat_wind": "E", "hu": 30})["holding"].hu == 30
    assert ScoreRequest().validate({"hu": "x"}).keys() == {"hu", "seat_wind"}

    class Extended(ScoreRequest):
        stake = fields.Integer(required=True, validate=validate.Range(min=1))
        tags = fields.List(fields.String())
        even = Integer(range(9), validate=validate.OneOf([0, 2]))
        evens = ListOf(Integer(range(9), validate=validate.OneOf([0, 2])), "", most=2)

    def refused(**more):
        with pytest.raises(FaultError) as error:
            load(Extended(), hand(**more))
        return brief(problem_answer(422, error.value.faults, WORDS["zh"])["errors"])

    assert load(Extended(), hand(stake="2"))["stake"] == 2
    assert refused() == ["missing_field /stake"]
    assert refused(stake=0) == refused(stake="x") == ["invalid_value /stake"]
    assert refused(stake=1, even=1, evens=[2, 3]) == [
        "invalid_value /even",
        "invalid_value /evens/1",
    ]
    assert refused(stake=1, tags=["a", 5], _schema=1) == [
        "unknown_field /_schema",
        "invalid_value /tags/1",
    ]


def test_at_most_a_hundred_errors_are_listed():
    found = faults("/v1/score", {f"field {n}": 1 for n in range(5000)})
    assert (len(found), found[-1]) == (100, "limit_exceeded")


def test_rules_go_request_over_batch_over_server():
    club = client_with(rules=Rules(cap=400, tai_chips=1))
    assert ok("/v1/score", hand(), client=club)["rules"] == {"cap": 400, "tai_chips": 1}
    assert ok("/v1/score", hand(rules={"cap": 300}), client=club)["rules"] == {"tai_chips": 1}
    listed = {rule["name"]: rule for rule in club.get("/v1/rules").json["house_rules"]}
    assert (listed["cap"]["default"], listed["cap"]["value"]) == (300, 400)

    batch = {"rules": {"cap": 500, "minimum_hu": 10}, "hands": [hand(rules={"cap": 600})]}
    [result] = ok("/v1/score/batch", batch, client=club)["results"]
    assert result["score"]["rules"] == {"cap": 600, "minimum_hu": 10, "tai_chips": 1}


def test_one_bad_hand_fails_no_other():
    hands = [hand(), None, hand("123m"), {"hand": 5}, hand(winning_tile=None)]
    results = ok("/v1/score/batch", {"hands": hands})["results"]
    assert [next(iter(r)) for r in results] == ["score", "problem", "problem", "problem", "score"]
    assert [next(iter(r.values())) for r in results] == [post("/v1/score", h).json for h in hands]
    assert ok("/v1/score/batch", {"hands": []})["results"] == []
    assert faults("/v1/score/batch", {"hands": [hand()] * 501}) == ["limit_exceeded /hands"]


def test_waits_want_sixteen_tiles_that_have_not_won():
    assert faults("/v1/waits", hand(winning_tile=None)) == ["wrong_tile_count /hand"]
    assert faults("/v1/waits", hand()) == ["invalid_value /winning_tile"]
    not_ready = hand("147m 147p 147s ESWNCF 9m", winning_tile=None)
    assert ok("/v1/waits", not_ready)["waits"] == []
    [third] = ok("/v1/waits", {**not_ready, "hand": "147m 14755p 147s ESWNC"})["waits"]
    assert (third["tile"], third["unseen"], third["on_discard"]) == ("5p", 1, None)
    assert third["on_self_draw"] == {
        "hu": 300,
        "tai": 1,
        "paid_tai": 3,
        "lazhi": True,
        "chips": 156,
    }


def _places(value):
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(inner, dict | list):
            yield from _places(inner)


ODD = [
    None,
    "",
    " ",
    [],
    {},
    [[]],
    [{}],
    [None],
    {"": {}},
    True,
    0,
    -1,
    1.5,
    10**30,
    "财",
    "P",
    "1f",
]
ODD += ["east", "阿明", "{0}", "\x1b[31m", "x" * 5000, ["x" * 5000], {"x" * 5000: 1}, "1111111111m"]


@pytest.mark.slow
def test_no_odd_value_anywhere_breaks_it_or_is_echoed_at_length():
    rng = random.Random(1)
    for _ in range(2500):
        example = rng.choice(EXAMPLES)
        body = example.body
        for holder, key in rng.choices(list(_places(body)), k=rng.choice([1, 1, 3])):
            holder[key] = copy.deepcopy(rng.choice(ODD))
        response = client.post(f"{example.route}?lang={rng.choice(['en', 'zh'])}", json=body)
        assert response.status_code in (200, 422), body
        assert "x" * 50 not in response.text
        if response.status_code == 422:
            assert response.json["errors"], body
            assert not any("\x1b" in error["message"] for error in response.json["errors"])


def test_a_preset_ignores_the_servers_rules_and_a_batchs():
    club = client_with(rules=Rules(cap=400))
    batch = {"rules": {"tai_chips": 1}, "hands": [hand(rules={"preset": "base", "minimum_hu": 10})]}
    [result] = ok("/v1/score/batch", batch, client=club)["results"]
    assert result["score"]["rules"] == {"minimum_hu": 10}
    presets = client.get("/v1/rules").json["presets"]
    assert presets[1]["rules"] == score(rules={"preset": "online"})["rules"]
