import csv
import io
import json
import random
import re

import pytest
from wcwidth import wcswidth

from tests import direct
from tests.api import COUNTS, hand, ok, post
from tests.dealer import any_hand, deal_by_tiles, random_match, random_rules
from tools.examples import EXAMPLES

EVENING = next(example.body for example in EXAMPLES if example.name == "match-evening")


def test_a_score_receipt_goes_from_the_items_to_the_payments():
    request = hand("123m 456m 789s 123p CC 5p 99p", duanma=True, rules={"cap": 400})
    text = ok("/v1/score?format=text&lang=zh", request)
    for line in (
        "南家胡牌\n财神：五筒\n断码",
        "红中 红中 五筒=红中",
        "[一万] 二万 三万",
        "= 28  小计\n  = 56  翻倍 ×2\n  = 60  进位",
        "合计 60 弧 1 台",
        "东家  →  南家  22  60×2÷10+5+5×1",
        "胡牌加 5，每台再加 5\n  庄家收付，弧数 ×2",
        "弧数上限：400",
    ):
        assert line in text


def test_a_settle_receipt_explains_a_zeroed_seat():
    deal = {"winner": "east", "seats": {**COUNTS, "east": {"three_identical_caishen": True}}}
    text = ok("/v1/settle?format=text", deal)
    assert "40  As counted 自报弧数\n  = 0  Made 0 by the winner's hand" in text


@pytest.mark.parametrize(
    ("request_", "lines"),
    [
        (
            hand("555p", winning_tile=None),
            [
                "Turned tile 财神: 5p",
                "Wild cards: 5p 5p 5p",
                "paid with 3台, though this hand has 1",
            ],
        ),
        (hand(special="robbed_kong"), ["south wins: 抢杠"]),
        (
            hand("55p C 9m", won=False, winning_tile=None),
            ["Wild cards: 5p 5p", "Other tiles: 9m C"],
        ),
        (
            hand("5p C 9m", won=False, winning_tile=None, rules={"preset": "online", "cap": 400}),
            ["join no triplet: 5p", "House rules: Online rules\nHouse rule. The cap: 400\n"],
        ),
        (
            hand(rules={"round_payments": True}),
            ["20×2÷10+3+3×1\n", "20÷10+3+3×1+2", "断筹: the last"],
        ),
        (
            hand("123m 456m 789s 123p CCC 99p", rules={"rounding": "before_doubling"}),
            ["= 30  Rounded up\n  = 60  Doubled ×2"],
        ),
    ],
)
def test_a_receipt_explains_every_number(request_, lines):
    text = ok("/v1/score?format=text", request_)
    assert [line for line in lines if line not in text] == []


def test_a_settle_receipt_names_a_robbed_kong_and_a_beaten_claimant():
    deal = {"claimants": ["E", "W"], "discarder": "N", "special": "抢杠", "seats": COUNTS}
    text = ok("/v1/settle?format=text&lang=zh", deal)
    assert text.startswith("东家抢北家的杠胡牌\n西家也要胡这张")


def test_a_chat_post_is_short_with_the_standings_first():
    lines = ok("/v1/match?format=chat&lang=zh", EVENING).splitlines()
    assert lines[:2] == ["龙港麻将战绩 · 共 12 局", "1. 阿明 +84（胡 3 局）"]
    assert (len(lines), lines[-1]) == (11, "老王 付 小陈 4")
    assert not any("  " in line for line in lines)


def test_waits_and_advice_have_receipts():
    ready = hand("123m 456m 789s 123p 24s CC", winning_tile=None)
    assert re.search(r"3s +4 +\+30 30弧 1台", ok("/v1/waits?format=text", ready))
    far = ok("/v1/advice?format=text&lang=zh", {**ready, "hand": "123m 456m 789s 123p 29s CC W"})
    assert far.startswith("南家：1 向听")
    assert "\n打西风：1 向听" in far


def test_columns_line_up_whatever_the_names():
    request = json.loads(json.dumps(EVENING, ensure_ascii=False).replace("阿华", "Christopher"))
    sections = ok("/v1/match?format=text&lang=zh", request).split("\n\n")
    ledger = [line for line in sections[1].splitlines() if not line.startswith(("#", "  ("))]
    for table in (ledger, sections[2].splitlines()[1:], sections[3].splitlines()[1:]):
        assert len(table) > 1
        assert len({wcswidth(line) for line in table}) == 1


def test_names_and_notes_cannot_drive_a_terminal():
    names = ["a\x1b[2J", "b\nWINS", "c\u202e", "{d}"]
    deal = {"winner": names[0], "note": "\x07\r\x9b", "dealer": names[1], "as_stated": True}
    deal["seats"] = {name: {"hu": 300} for name in names}
    for form in ("text", "csv"):
        text = ok(f"/v1/match?format={form}", {"players": names, "deals": [deal]})
        assert not re.search("[\x07\x1b\x9b\u202e]|\nWINS", text)
        assert "{d}" in text


def rows(request):
    response = post("/v1/match?format=csv&lang=zh", request)
    assert response.data.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(response.data.decode("utf-8-sig"), newline="")))


def test_the_sheet_has_plain_numbers_that_add_up():
    start, *entries, total = rows(EVENING)
    assert (len(entries), start["阿华 筹码"], entries[0]["阿华 输赢"]) == (14, "100", "-17")
    assert sum(int(entry["阿华 输赢"]) for entry in entries) == int(total["阿华 输赢"]) == -26


@pytest.mark.parametrize(
    "text",
    [
        *("=1+1", "+1", "-2", "@x", " =1", "\t=1", "＝1", "007", "1-2", "TRUE", "'a", "#N/A"),
        *("3月5日", "三月五日", "￥100", "Mar 5", "3 PM", "1234567890123456", "R１"),
    ],
)
def test_what_a_spreadsheet_would_interpret_stays_text(text):
    entry = {"draw": True, "note": text, "id": text}
    _, row, _ = rows({"players": [text, "b", "c", "d"], "deals": [entry]})
    assert row["庄家"] == row["备注"] == row["编号"] == "'" + text.replace("\t", " ")


def test_the_sheet_stands_alone_and_marks_no_plain_name():
    _, first, *entries, _ = rows(EVENING)
    assert list(first)[9:11] + list(first)[17:20] == [
        "阿明 输赢",
        "阿华 输赢",
        "备注",
        "编号",
        "阿明 弧数",
    ]
    assert (first["胡牌"], first["阿明 弧数"]) == ("阿明", "60")
    assert [(e["补码者"], e["补码"]) for e in entries if e["类型"] == "补码"] == [("阿华", "100")]
    long_id = {"players": ["a", "b"], "deals": [{"draw": True, "id": 1234567890123456}]}
    assert rows(long_id)[1]["编号"] == "'1234567890123456"


def test_every_answer_can_be_a_receipt():
    rng = random.Random(1)
    for _ in range(25):
        lang, rules = rng.choice(["en", "zh"]), random_rules(rng)
        request = any_hand(rng)
        if answer := direct.score_or_none(request):
            assert str(answer["hu"]["total"]) in ok(f"/v1/score?format=text&lang={lang}", request)
        deal = {**deal_by_tiles(rng, rules), "rules": rules}
        text = ok(f"/v1/settle?format=text&lang={lang}", deal)
        assert all(payment["formula"] in text for payment in direct.settle(deal)["payments"])
        match, _ = random_match(rng, rng.randrange(4), rules)
        assert "老王" in ok(f"/v1/match?format=text&lang={lang}", match)
        assert len(rows(match)) == len(match["deals"]) + 2
