import re
import tomllib
from itertools import product
from string import Formatter

import pytest

from schemas.requests.season import VALUES
from schemas.words import WORDS
from scoring.patterns import PATTERNS
from tests.api import client, client_with, hand, post
from tests.servers import ROOT

EN, ZH = WORDS["en"], WORDS["zh"]
CHINESE = re.compile("[一-鿿]")


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name and name != "hint"}


def without_fields(text):
    return re.sub(r"\{\w+\}", "", text)


def test_every_entry_is_in_both_languages():
    for key in EN:
        assert (
            key.startswith("phrase.")
            or not re.search("[a-z]{3}", without_fields(ZH[key]))
            or CHINESE.search(ZH[key])
        ), key
        assert key == "phrase.tile" or placeholders(EN[key]) == placeholders(ZH[key]), key


def test_every_code_in_the_source_has_words():
    source = "".join(
        path.read_text("utf-8")
        for folder in ("scoring", "schemas", "operations", "service", "longgang")
        for path in (ROOT / folder).rglob("*.py")
    )
    codes = "|".join({key.split(".")[1] for key in EN if key.startswith("finding.")})
    keys = set(re.findall(r'(?:found|refuse|\.fault)\(\s*"([\w.]+)"', source))
    keys |= set(re.findall(rf'"((?:{codes})\.\w+)"', source))
    keys.remove("blocked")  # it is never listed
    assert len(keys) > 80
    wanted = {f"finding.{key}" for key in keys}
    wanted |= {f"pattern.{pattern.code}" for pattern in PATTERNS}
    wanted |= set(re.findall(r'"((?:receipt|column|phrase)\.\w+)"', source))
    assert wanted - EN.keys() == set()


@pytest.mark.parametrize(
    ("query", "header", "setting", "label"),
    [
        ("", "", "en", "Base 底弧"),
        ("", "", "zh", "底弧"),
        ("", "zh-CN,zh;q=0.9,en;q=0.8", "en", "底弧"),
        ("", "fr, zh;q=0.2, en-GB;q=0.5", "zh", "Base 底弧"),
        ("", "zh;q=0, *", "en", "Base 底弧"),
        ("?lang=en", "zh", "zh", "Base 底弧"),
        ("?lang=zh-TW", "en", "en", "底弧"),
    ],
)
def test_the_language_is_the_query_then_the_header_then_the_setting(query, header, setting, label):
    headers = {"Accept-Language": header}
    response = post(f"/v1/score{query}", hand(), client_with(lang=setting), headers=headers)
    assert response.json["hu"]["items"][0]["label"] == label
    assert label.encode() in response.data


def test_what_a_player_may_read_names_a_field_only_as_a_hint():
    game = tomllib.loads((ROOT / "schemas/words/game.toml").read_text("utf-8"))["finding"]
    keys = [key for key in EN if key.startswith("finding.") and key.split(".")[1] in game]
    # These two never reach the page.
    keys = [key for key in keys if not key.endswith((".did_not_win", ".draw"))]
    assert len(keys) > 35
    for key, words in product(keys, (EN, ZH)):
        assert "`" not in re.sub(r"\{hint:[^}]*\}", "", words[key]), key


def test_a_fault_comes_without_the_apis_names_too():
    [error] = post("/v1/score", hand("123m 456m 789s 123p 23s 99p", winning_tile="5p")).json[
        "errors"
    ]
    assert error["message"].endswith("as self-drawn (`self_draw`).")
    assert error["plain"].endswith("as self-drawn.")


def test_flasks_own_errors_are_in_chinese_too():
    for response in (client.get("/x?lang=zh"), client.get("/v1/score?lang=zh")):
        assert CHINESE.search(response.json["title"])
        assert CHINESE.search(response.json["errors"][0]["message"])


@pytest.mark.parametrize(
    ("route", "body", "offered"),
    [
        ("score", hand(special="x"), "天胡（heavenly）、地胡（earthly）、人胡（human）、抢杠"),
        ("score", hand(seat_wind="x"), "东（east）、南（south）、西（west）、北（north）"),
        ("score", hand(melds=[{"type": "x", "tile": "C"}]), "吃（chow）、碰（pung）、明杠（kong）"),
        ("settle", {"winner": "东", "seats": {"x": {}}}, "东（east）、南（south）"),
    ],
)
def test_a_chinese_refusal_offers_the_chinese_spellings(route, body, offered):
    assert offered in post(f"/v1/{route}?lang=zh", body).json["errors"][0]["message"]


def test_every_way_that_a_question_offers_has_words():
    source = "".join(p.read_text("utf-8") for p in (ROOT / "operations/sheets").rglob("*.py"))
    keys = set(re.findall(r'(?:Way\(|(?:skipping|keeping|counts)\([^()]*, )"(\w+)"', source))
    assert len(keys) > 12
    assert {f"way.{key}" for key in (*keys, *VALUES)} <= EN.keys()


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_a_wrong_or_missing_field_has_words_for_a_player(lang):
    errors = post(f"/v1/score?lang={lang}", {"hu": 40, "tia": 1}).json["errors"]
    assert [error["code"] for error in errors] == ["unknown_field", "missing_field"]
    for error, name in zip(errors, ("tia", "seat_wind"), strict=True):
        assert name in error["plain"]
        assert "`" not in error["plain"]
