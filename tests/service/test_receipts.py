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
        "南家胡牌\n断码",
        "红中 红中 五筒=红中",
        "[一万] 二万 三万",
        "= 28  小计\n  = 56  翻倍 ×2\n  = 60  进位",
        "合计 60 弧 1 台",
        "东家  →  南家  22  60×2÷10+5+5×1",
        "弧数上限：400",
    ):
        assert line in text


def test_a_settle_receipt_explains_a_zeroed_seat():
    deal = {"winner": "east", "seats": {**COUNTS, "east": {"three_identical_caishen": True}}}
    text = ok("/v1/settle?format=text", deal)
    assert "40  As counted 自报弧数\n  = 0  Made 0 by the winner's hand" in text


def test_columns_line_up_whatever_the_names():
    request = json.loads(json.dumps(EVENING, ensure_ascii=False).replace("阿华", "Christopher"))
    sections = ok("/v1/match?format=text&lang=zh", request).split("\n\n")
    ledger = [line for line in sections[1].splitlines() if not line.startswith(("#", "  ("))]
    for table in (ledger, sections[2].splitlines()[1:], sections[3].splitlines()[1:]):
        assert len(table) > 1
        assert len({wcswidth(line) for line in table}) == 1


def test_names_and_notes_cannot_drive_a_terminal():
    names = ["a\x1b[2J", "b\nWINS", "c\u202e", "{d}"]
    deal = {"winner": names[0], "note": "\x07\r\x9b", "dealer": names[1]}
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
    "text", ["=1+1", "+1", "-2", "@x", " =1", "\t=1", "＝1", "007", "1-2", "TRUE"]
)
def test_what_a_spreadsheet_would_interpret_stays_text(text):
    entry = {"draw": True, "note": text, "id": text}
    _, row, _ = rows({"players": [text, "b", "c", "d"], "deals": [entry]})
    assert row["庄家"] == row["备注"] == row["编号"] == "'" + text.replace("\t", " ")


def test_every_answer_can_be_a_receipt():
    rng = random.Random(1)
    for _ in range(60):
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
