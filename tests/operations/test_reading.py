"""Reading for a client: typed hands, matches in any spelling, and files."""

import base64
import json
import random

import pytest

from tests.api import faults, ok
from tests.dealer import random_match, random_rules
from tools.examples import EXAMPLES


def typed(text, meld_type=None):
    answer = ok("/v1/tiles/read", {"text": text, "meld_type": meld_type, "caishen": "5p"})
    melds = [f"{meld['type']}:{''.join(meld['tiles'])}" for meld in answer["melds"]]
    return " ".join([*answer["tiles"], *melds])


@pytest.mark.parametrize(
    ("text", "meld_type", "expected"),
    [
        ("加杠中", "pung", "kong:CCCC"),
        ("补杠中", None, "kong:CCCC"),
        ("[碰中]", "chow", "pung:CCC"),
        ("碰中，吃123万", "pung", "pung:CCC chow:1m2m3m"),
        ("碰中吃123万暗杠(东)", None, "pung:CCC chow:1m2m3m concealed_kong:EEEE"),
        ("吃 1万，2万，3万 4万", None, "4m chow:1m2m3m"),
        ("[1111m][2222p]", "kong", "kong:1m1m1m1m kong:2p2p2p2p"),
        ("111123m", "pung", "pung:1m1m1m chow:1m2m3m"),
        ("7s", "chow", "chow:7s8s9s"),
        ("21m 【CCC】 财 3f", None, "2m 1m 5p 3f pung:CCC"),
        ("碰中 中 12m", None, "C 1m 2m pung:CCC"),
    ],
)
def test_typed_text(text, meld_type, expected):
    assert typed(text, meld_type) == expected


@pytest.mark.parametrize(
    ("text", "spaced"),
    [
        ("123万46万789条5筒99筒22条碰中秋5万", "123万 46万 789条 5筒 99筒 22条 碰中 秋 5万"),
        ("碰发财5万吃123条东", "碰发 5万 吃123条 东"),
        ("中中中碰", "碰中"),
        ("5万中中中碰东东东碰", "5万 碰中 碰东"),
        ("123万吃 55筒", "吃123万 55筒"),
        ("9条 中 碰", "9条 碰中"),
        ("1,2,3万，4、5筒", "123万 45筒"),
    ],
)
def test_text_as_people_type_it(text, spaced):
    assert ok("/v1/tiles/read", {"text": text}) == ok("/v1/tiles/read", {"text": spaced})


def test_the_order_of_melds_and_tiles_is_kept():
    assert ok("/v1/tiles/read", {"text": "碰东 12万 碰中 3万 [123s]"})["meld_places"] == [0, 2, 3]


@pytest.mark.parametrize("text", ["中中中碰 东", "碰中中5万", "碰5万6万7万", "12,345万", "1 2 3万"])
def test_typed_text_that_could_mean_two_things(text):
    assert faults("/v1/tiles/read", {"text": text})


@pytest.mark.parametrize(
    ("text", "meld_type", "code"),
    [
        ("暗杠中中中", "pung", "invalid_meld"),
        ("[1111m][2222p]", "pung", "ambiguous_tiles"),
        ("1111m2222p3333s", "pung", "ambiguous_tiles"),
        ("杠中", None, "ambiguous_tiles"),
        ("吃三万", None, "invalid_meld"),
        ("碰", None, "invalid_meld"),
        ("碰财", None, "invalid_value"),
        ("财", "chow", "invalid_value"),
        ("12m", "chow", "invalid_meld"),
        ("123m [CCC", None, "unknown_tile"),
    ],
)
def test_typed_text_that_is_no_meld(text, meld_type, code):
    assert faults("/v1/tiles/read", {"text": text, "meld_type": meld_type}) == [f"{code} /text"]


def test_a_plain_match_is_the_same_match():
    rng = random.Random(1)
    requests = [e.body for e in EXAMPLES if e.route == "/v1/match"]
    requests += [random_match(rng, 6, random_rules(rng))[0] for _ in range(20)]
    for request in requests:
        plain = ok("/v1/match/plain", request)["match"]
        assert ok("/v1/match", plain) == ok("/v1/match", request)
        assert ok("/v1/match/plain", plain)["match"] == plain


@pytest.mark.parametrize("encoding", ["utf-8-sig", "gbk", "utf-16"])
def test_a_file_is_json_or_a_sheet(encoding):
    def sent(text):
        return {"file": base64.b64encode(text.encode(encoding)).decode()}

    text = json.dumps({"players": ["阿明", "老王"]}, ensure_ascii=False)
    assert ok("/v1/files/read", sent(text)) == {"json_text": text}
    assert ok("/v1/files/read", sent("阿明,老王\n1,-1")) == {"json_text": None}
    assert faults("/v1/files/read", sent(text[:-1])) == ["invalid_json /file"]


def test_a_plain_match_drops_a_retry_but_not_another_entry_with_its_id():
    draw = {"id": "a", "draw": True}
    match = {"players": ["x", "y"], "deals": [draw, draw]}
    assert ok("/v1/match/plain", match)["match"]["deals"] == [draw]
    match["deals"].append({**draw, "note": "another"})
    assert faults("/v1/match/plain", match) == ["invalid_value /deals/2/id"]
