"""Sheets as clubs keep them. Each file in tests/data/sheets stands for its kind."""

import re

import pytest

from tests.api import errors, faults, ok
from tests.careless import as_workbook, outcomes, with_options
from tests.servers import ROOT

TWO_DEALS = "阿明 +32 阿华 +20 小陈 -26 老王 -26"
COUNTS = "Ada +69 Ed +60 Cy -15 Bo -26 Di -88"
FOUR = "甲,乙,丙,丁\n"


def shown(answer):
    return " ".join(f"{row['player']} {row['net']:+}" for row in answer["standings"])


def read(sheet, **options):
    return ok("/v1/season", {"matches": [{"sheet": sheet, **options}]})


def file(number):
    return next((ROOT / "tests/data/sheets").glob(f"{number:02}-*")).read_bytes()


@pytest.mark.parametrize(
    ("number", "layout", "values", "matches", "guesses", "standings"),
    [
        (1, "names_across", "net", 1, 0, "阿明 +23 阿华 +7 小陈 +5 老王 -35"),
        (2, "names_across", "running", 1, 0, "阿明 +23 阿华 +7 小陈 +5 老王 -35"),
        (3, "names_across", "net", 1, 0, TWO_DEALS),
        (4, "names_across", "net", 3, 0, "小陈 +71 阿明 +59 阿华 +34 小林 -9 阿芳 -50 老王 -105"),
        (5, "names_across", "net", 2, 0, "Ada +32 Bo +20 Cy -26 Di -26"),
        (6, "names_across", "net", 1, 0, TWO_DEALS),
        (7, "row_per_player", "net", 1, 0, "Ada +84 Bo +30 Cy -26 Di -88"),
        (8, "row_per_player", "net", 2, 0, "阿明 +54 老王 +30 阿华 -26 小陈 -58"),
        (9, "pairs", "chips", 2, 0, COUNTS),
        (10, "names_across", "net", 2, 0, "Ada +54 Bo +29 Di -18 Cy -65"),
        (12, "columns_per_player", "net", 1, 0, "阿明 +19 阿华 +3 小陈 -22"),
        (13, "pairs", "net", 2, 0, COUNTS),
        (14, "names_across", "net", 2, 0, "阿明 +44 阿华 +19 老王 -28 小陈 -75"),
        (15, "chat", "net", 2, 1, "阿明 +54 阿华 +29 老王 -18 小陈 -65"),
        (16, "blocks", "net", 3, 0, "阿明 +44 阿华 +9 阿芳 -15 老王 -18 小陈 -20"),
        (17, "names_down", "net", 2, 0, "阿芳 +70 阿明 +54 阿华 +29 小陈 -65 老王 -88"),
    ],
)
def test_each_kind_of_sheet(number, layout, values, matches, guesses, standings):
    answer = ok("/v1/season", file(number))
    [sheet] = answer["sheets"]
    assert (shown(answer), sheet["layout"], sheet["values"]) == (standings, layout, values)
    assert (len(answer["matches"]), len(answer["warnings"])) == (matches, guesses)
    assert set(sheet["players"]) == set(standings.split()[::2])


def test_the_answer_and_the_receipt_say_what_was_not_counted():
    assert ok("/v1/season", file(14))["sheets"][0]["ignored"] == ["星期", "台费"]
    receipt = ok("/v1/season?format=text", file(14))
    assert "Players: 阿明, 阿华, 小陈, 老王. Not counted: 星期, 台费." in receipt
    assert {row["matches"] for row in ok("/v1/season", file(4))["standings"]} == {2}


NETS = "甲 +32 乙 +20 丙 -26 丁 -26"


@pytest.mark.parametrize(
    "sheet",
    [
        "甲,乙,丙,丁,A,B,C,D\n50,-22,-14,-14,150,78,86,86\n-18,42,-12,-12,132,120,74,74",
        "甲,乙,丙,丁,,,,\n50,-22,-14,-14,50,-22,-14,-14\n-18,42,-12,-12,32,20,-26,-26",
        "甲,甲累计,乙,乙累计,丙,丙累计,丁,丁累计\n50,50,-22,-22,-14,-14,-14,-14\n-18,32,42,20,-12,-26,-12,-26",
        "局,甲,,乙,,丙,,丁,\n,弧,输赢,弧,输赢,弧,输赢,弧,输赢\n1,60,50,0,-22,0,-14,0,-14\n2,0,-18,40,42,0,-12,0,-12",
        "甲,乙,丙,丁,OK?\n50,-22,-14,-14,0\n-18,42,-12,-12,0\n,,,,0",
        "甲,乙,丙,丁,几番,已付\n¥50.00,-22,-14,-14,3,✓\n-¥18.00,42,-12,-12,1,",
        "甲,乙,丙,丁,戊\n50,-22,-14,-14,-\n-18,42,-12,-12,请假\n0,,,,\n制表：某人",
        "甲,乙,丙,丁,场地费\n50,-22,-14,-14,20\n-18,42,-12,-12,20",
        "局,"
        + FOUR
        + "1,50,-22,-14,-14\n小计,50,-22,-14,-14\n2,-18,42,-12,-12\n合计,32,20,-26,-26",
        "累计战绩\n局," + FOUR + "1,50,-22,-14,-14\n2,-18,42,-12,-12\n合计,32,20,-26,-26",
        ",第1局,第2局\n甲,50,-18\n乙,-22,42\n丙,-14,-12\n丁,-14,-12\n合计,0,0",
        "名次,姓名,1,2,合计\n1,甲,50,-18,32\n2,乙,-22,42,20\n3,丙,-14,-12,-26\n4,丁,-14,-12,-26",
        "姓名,带入,带出\n甲,100,132\n乙,200,220\n丙,100,74\n丁,100,74",
        "东家,南家,西家,北家,东家得分,南家得分,西家得分,北家得分\n甲,乙,丙,丁,50,-22,-14,-14\n乙,丙,丁,甲,42,-12,-12,-18",
        "甲 乙 丙 丁\n50 -22 -14 -14\n-18 42 -12 -12",
        "# 战绩\n\n| 甲 | 乙 | 丙 | 丁 |\n|--|--|--|--|\n| **32** | 20 | -26 | -26 |",
        "甲 2026/3/7 21:30\n1. 甲 +32（胡 1 局）\n2. 乙 +20\n3. 丙 -26\n3. 丁 -26\n明天 8 点",
        "乙: 甲赢50 乙输22 丙输14 丁输14\n好累\n第2局：甲：-18，乙：42，丙：-12，丁：-12",
    ],
    ids=lambda sheet: sheet[:24],
)
def test_other_sheets_of_those_kinds(sheet):
    assert shown(ok("/v1/season", sheet)) == NETS


@pytest.mark.parametrize(
    ("sheet", "named", "options", "standings"),
    [
        (
            FOUR + "50,-22,-14,-14\n62,-30,-16,-16\n53,-43,15,-25\n70,-50,10,-30\n60,-60,40,-40",
            "values",
            {"values": "running"},
            "甲 +60 丙 +40 丁 -40 乙 -60",
        ),
        (
            "累计\n" + FOUR + "50,-22,-14,-14\n-48,72,-12,-12\n30,-30,0,0",
            "values",
            {"values": "net"},
            NETS,
        ),
        (
            "甲,乙\n50,-50\n62,-62\n53,-53\n70,-70\n60,-60",
            "values",
            {"values": "running"},
            "甲 +60 乙 -60",
        ),
        (FOUR + "150,78,86,86\n132,120,74,74", "values", {"values": "running"}, NETS),
        (
            FOUR + "516,-36,-38,-42\n132,120,174,-26",
            "values",
            {"values": "running"},
            "丙 +74 甲 +32 乙 +20 丁 -126",
        ),
        (FOUR + "150,78,86,86\n82,142,88,88", "values", {"values": "chips"}, NETS),
        (
            "甲,乙,丙,老板\n5,-9,-6,10\n-20,4,6,10\n1,1,-12,10",
            "fees",
            {"fees": ["老板"]},
            "乙 -4 丙 -12 甲 -14",
        ),
        ("date,甲,乙\n01/03/2026,5,-5", "day_first", {"day_first": True}, "甲 +5 乙 -5"),
    ],
)
def test_two_plausible_readings_are_refused_with_the_option_that_settles_it(
    sheet, named, options, standings
):
    [error] = errors("/v1/season", sheet)
    assert (error["code"], f"`{named}`" in error["message"]) == ("unclear_sheet", True)
    assert options in error["options"]
    [error] = errors("/v1/season?lang=zh", sheet)
    assert not re.search("[a-z]", error["plain"])  # A player is shown none of the API's words.
    assert shown(read(sheet, **options)) == standings


@pytest.mark.parametrize(
    ("sheet", "said"),
    [
        (file(11), "chips are whole numbers"),
        (FOUR + "50,-22,-14,-14\n-18,42,-12,-11", "Row 3: The figures"),
        ("姓名,3月6日,3月13日\n甲,5,-5\n乙,-5,6", "Column C: The figures"),
        ("甲+5 乙-5\n甲+5 还有乙大概 -5 吧", "Row 2: "),
        ("甲 +5\n乙 -4", "add up to 1"),
        ("a,s1,b,s2\n".replace("s", "score") + "x,5,y,", "stands alone"),
        ("甲,乙,丙\n1,-1,\n2,-2,\n5,-5,9", "someone's loss is missing"),
        ("a,b,winner\n1,-1,a" + "\u0315" * 65000 + "\u0300" * 65000, "Check the name"),
    ],
    ids=range(8),
)
def test_what_cannot_be_read_is_refused(sheet, said):
    assert said in errors("/v1/season", sheet)[0]["message"]


@pytest.mark.parametrize(
    ("cells", "options", "dates"),
    [
        (["12月27日", "1月3日"], {"year": 2025}, ["2025-12-27", "2026-01-03"]),
        (["3/6", "3/13"], {}, [None, None]),
        (["3/6", "3/13"], {"year": 2026}, ["2026-03-06", "2026-03-13"]),
        (["01/03/2026", "13/03/2026"], {}, ["2026-03-01", "2026-03-13"]),
        (["01/03/2026"], {"day_first": False}, ["2026-01-03"]),
        (["12/25/26", "6 Mar 2026", "46087"], {}, ["2026-12-25", "2026-03-06"]),
        (["2026-03-06 周五", ""], {}, ["2026-03-06"]),
    ],
)
def test_dates(cells, options, dates):
    sheet = "date,a,b\n" + "".join(f"{cell},{n * n},-{n * n}\n" for n, cell in enumerate(cells, 1))
    assert [match["date"] for match in read(sheet, **options)["matches"]] == dates


def test_running_totals_may_begin_afresh_each_evening():
    rows = ["3月6日,50,-50", "3月6日,90,-90", "3月13日,-5,5", "3月13日,-20,20"]
    sheet = "\n".join(["date,a,b", *rows])
    [question] = errors("/v1/season", {"matches": [{"sheet": sheet, "values": "running"}]})
    assert [shown(read(sheet, **way)) for way in question["options"]] == [
        "a +70 b -70",
        "b +20 a -20",
    ]


def test_a_range_a_title_and_months():
    request = {"matches": [file(16).decode(), "a,b\n1,-1"], "title": "春季赛"}
    whole = ok("/v1/season", request)
    assert [(m["month"], m["matches"]) for m in whole["months"]] == [
        ("2026-03", [1, 2]),
        ("2026-04", [3]),
    ]
    part = {**request, "from": "2026-03-13", "to": "2026-04-03", "as_stated": True}
    answer = ok("/v1/season", part)
    assert (len(answer["matches"]), answer["warnings"][0]["code"]) == (2, "undated_matches")
    assert ok("/v1/season?format=chat", part).startswith(
        "春季赛 · 2026-03-13 – 2026-04-03 · 2 matches"
    )
    assert faults("/v1/season", {**part, "to": "2026-01-01"}) == ["invalid_value /to"]


def test_wins_are_unknown_where_a_sheet_does_not_say_who_won():
    assert not ok("/v1/season", "a,b\n1,-1")["standings"][0]["wins_known"]
    assert "1      1     ?" in ok("/v1/season?format=text", "a,b\n1,-1")
    assert ok("/v1/season?format=csv", "a,b\n1,-1").splitlines()[1] == "1,a,1,1,1,,,,,,0,1"


def test_a_match_and_its_export_are_one_whatever_is_at_the_edges_of_names():
    names = [" Bo ", "Cy\u200e", "\u200bDi"]
    deal = {"type": "result", "net": dict(zip(names, (5, -2, -3), strict=True)), "winner": " Bo "}
    match = {"id": " x\u200f", "date": "2026-12-25", "players": names, "deals": [deal]}
    sheet = ok("/v1/match?format=csv", match).replace("2026-12-25", "12/25/2026")
    answer = ok("/v1/season", {"matches": [match, sheet]})
    assert (len(answer["matches"]), answer["standings"][0]["net"]) == (1, 5)
    assert ok("/v1/season", sheet)["matches"][0]["date"] == "2026-12-25"


@pytest.mark.parametrize("tail", ["T10:00:00.123456;=1*7;Z", "\x1b10:00", "\n10:00"])
def test_only_dates_that_we_have_formatted_are_written(tail):
    date = ok("/v1/match", {"players": ["a", "b"], "date": f"2026-12-04{tail}"})["date"]
    assert date in ("2026-12-04T10:00:00", "2026-12-04T10:00:00.123456+00:00")


POST = "甲 +32 乙 +20 丙 -26 丁 -26"


@pytest.mark.parametrize(
    ("sheet", "standings", "dates"),
    [
        ("player,buy-in,rebuy,cash-out\n甲,100,0,160\n乙,100,100,140", "甲 +60 乙 -60", [None]),
        (f"2026年5月8日 老地方\n2026年6月5日再约\n{POST}", NETS, ["2026-05-08"]),
        (f"[5/18/26, 10:41:07\u202fPM] Di: {POST}", NETS, ["2026-05-18"]),
        (
            f'2026/05/08(金)\n22:41\t丁\t"{POST.replace(" 丙", chr(10) + "丙")}"',
            NETS,
            ["2026-05-08"],
        ),
        (
            "2026-05-08 22:41 甲(1)\n甲 +3\n2026-05-08 22:42 乙(2)\n乙 -3",
            "甲 +3 乙 -3",
            ["2026-05-08"],
        ),
    ],
    ids=range(5),
)
def test_more_ledgers_and_chats(sheet, standings, dates):
    answer = ok("/v1/season", sheet)
    assert (shown(answer), [match["date"] for match in answer["matches"]]) == (standings, dates)


@pytest.mark.parametrize(
    "more",
    [
        "甲 +5 乙 -5\n上一条作废",
        "上次 甲 +5 乙 -5 真惨",
        POST,
        f"「{POST.replace('32 乙 +20', '2 乙 +50')}」",
    ],
)
def test_a_post_that_may_not_count_is_asked_about(more):
    [question] = errors("/v1/season", f"{POST}\n{more}")
    readings = [shown(read(f"{POST}\n{more}", **way)) for way in question["options"]]
    assert (question["row"], readings[0], len(set(readings))) == (2, NETS, 2)


def test_all_of_a_seasons_questions_come_at_once():
    twice = f"{POST}\n{POST}"
    request = {"matches": [twice, "a,b\n1,-1\n2,-2\n3,-3", "我 +5 乙 -5"]}
    assert faults("/v1/season", request) == [
        "unclear_sheet /matches/0",
        "unclear_sheet /matches/1",
        "invalid_sheet /matches/2",
    ]


OTHER = "甲 +5 乙 +2 丙 -3 丁 -4"
FIRST_ROW = "日期,甲,乙,丙,丁,状态\n2026-05-01,32,20,-26,-26,\n"


def said(*texts):
    """Return a chat of POST and then these messages, all on one evening."""
    numbered = enumerate((POST, *texts))
    return "\n".join(f"[2026/05/08 21:{minute:02}:00] 丁: {text}" for minute, text in numbered)


def readings_of(sheet):
    [question] = errors("/v1/season", sheet)
    return [shown(read(sheet, **way)) for way in question["options"]]


@pytest.mark.parametrize(
    "sheet",
    [
        f"{FIRST_ROW}2026-05-08,5,2,-3,-4,作废",
        f"{FIRST_ROW}2026-05-08,5,2,-3,-4,练习局，不算",
        f"{FIRST_ROW}2026-05-08,5,2,-3,-4,Cancelled",
        f"{FIRST_ROW}2026-05-08,5,2,-3,-4\n上一行作废",
        "姓名,2026-05-01,2026-05-08\n甲,32,5\n乙,20,2\n丙,-26,-3\n丁,-26,-4\n备注,,作废",
        "日期,姓名,输赢,备注\n2026-05-01,甲,32\n,乙,20\n,丙,-26\n,丁,-26\n"
        "2026-05-08,甲,5,作废\n,乙,-5",
        "name,score,name,score,name,score,name,score,note\n甲,32,乙,20,丙,-26,丁,-26\n"
        "甲,5,乙,2,丙,-3,丁,-4,doesn't count",
        "date,name,score,name,score,name,score,name,score\n2026-05-01,甲,32,乙,20,丙,-26,丁,-26\n"
        "2026-05-08,甲,5,乙,2,丙,-3,丁,-4\n作废",
        f"{FIRST_ROW}2026-05-08,5,2,-3,-4\n2026-05-08,,,,,作废",
        "日期,姓名,输赢\n2026-05-01,甲,32\n,乙,20\n,丙,-26\n,丁,-26\n"
        "2026-05-08,甲,5\n,乙,-5\n备注,这场作废",
        said(f"{OTHER} (作废)"),
        said(f"{OTHER} 这局不算"),
        said(f"~{OTHER}~"),
        said(f"如果算上那把 {OTHER}"),
        said(OTHER, "哈哈", "刚才那局不算了"),
    ],
    ids=range(15),
)
def test_a_result_that_is_called_void_is_asked_about(sheet):
    without, with_it = readings_of(sheet)
    assert (without, with_it.split()[:2]) == (NETS, ["甲", "+37"])


HEADER, MAY_1 = FIRST_ROW.splitlines()
LATER_ROWS = "2026-05-08,5,2,-3,-4\n2026-05-15,-9,30,-8,-13"
THIRD = "甲 -9 乙 +30 丙 -8 丁 -13"


@pytest.mark.parametrize(
    ("sheet", "rows"),
    [
        (f"五月（作废）\n{HEADER}\n{LATER_ROWS}", [3, 4]),
        (f"{FIRST_ROW}以下作废\n{LATER_ROWS}", [4, 5]),
        (f"{FIRST_ROW}The results below are void\n{LATER_ROWS}", [4, 5]),
        (f"{HEADER}\n{LATER_ROWS}\n以上作废\n{MAY_1}", [2, 3]),
        (f"{HEADER}\n{LATER_ROWS},这两局都不算\n{MAY_1}", [2, 3]),
        (f"{HEADER}\n{LATER_ROWS}\n上一行作废\n日期,甲,乙,丙,戊\n{MAY_1}", [3]),
        (f"{OTHER}\n{THIRD}\n上面的都不算\n{POST}", [1, 2]),
        (f"{POST}\n以下作废\n{OTHER}\n哈哈\n{THIRD}", [3, 5]),
        (f"5月1日 {POST}\n5月8日 第1局 {OTHER}\n第2局 {THIRD}\n今晚的都不算", [2, 3]),
    ],
    ids=range(9),
)
def test_a_word_that_voids_several_results_reaches_each(sheet, rows):
    assert sorted(question["row"] for question in errors("/v1/season", sheet)) == rows
    named = list(map(str, rows))
    assert shown(read(sheet, skip_rows=named)) != shown(read(sheet, keep_rows=named))


def test_a_worksheet_that_is_named_void_is_asked_about():
    rows = [line.split(",") for line in (HEADER, *LATER_ROWS.splitlines())]
    book = as_workbook({"五月": [rows[0], MAY_1.split(",")], "旧表（作废）": rows})
    questions = errors("/v1/season", {"matches": [book]})
    skipped = [row for one in questions for row in one["options"][0]["skip_rows"]]
    assert shown(ok("/v1/season", {"matches": [book | {"skip_rows": skipped}]})) == NETS


def test_a_remark_under_names_that_go_down_may_void_each_column():
    sheet = "姓名,2026-05-01,2026-05-08\n甲,32,5\n乙,20,2\n丙,-26,-3\n丁,-26,-4\n以上作废"
    assert sorted(question["column"] for question in errors("/v1/season", sheet)) == ["B", "C"]
    assert shown(read(sheet, keep_columns=["B"], skip_columns=["C"])) == NETS


def test_a_title_that_states_a_rule_voids_nothing():
    assert shown(read(f"流局不算\n{FIRST_ROW}")) == NETS


def test_a_quotation_that_is_called_void_takes_back_what_it_quotes():
    sheet = said(OTHER, f"「{POST}」\n作废")
    assert readings_of(sheet)[0] == OTHER


def test_a_row_that_voids_the_one_above_may_mean_either():
    sheet = f"{FIRST_ROW}2026-05-08,5,2,-3,-4,上一行作废"
    assert [question["row"] for question in errors("/v1/season", sheet)] == [2, 3]
    assert shown(read(sheet, skip_rows=["2"], keep_rows=["3"])) == OTHER


@pytest.mark.parametrize(
    ("row", "net"), [(",,,,作废", 32), ("0,0,0,0,不算", 32), ("1,-1,1,-1,手气不算好", 33)]
)
def test_a_remark_that_voids_no_result_is_not_asked_about(row, net):
    assert read(f"{FIRST_ROW}2026-05-08,{row}")["standings"][0]["net"] == net


BOTH = "甲 +37 乙 +22 丙 -29 丁 -30"


@pytest.mark.parametrize(
    "messages",
    [
        [f"{OTHER} 更正"],
        [f"(更正) {OTHER}"],
        [f"【更正】{OTHER}"],
        ["刚才算错了", "哈哈", OTHER],
        ["oops", OTHER],
        [f"手气不对 {OTHER}"],
        [OTHER, "以这个为准"],
        [f"更正，今晚合计 {OTHER}"],
    ],
    ids=range(8),
)
def test_a_correction_is_noticed_wherever_it_is_called_one(messages):
    assert readings_of(said(*messages)) == [OTHER, BOTH]


@pytest.mark.parametrize("quoted", ["", "「甲 +9 乙 +8 丙 -7 丁 -10」"])
def test_a_correction_that_is_unlike_the_days_post_may_be_of_an_earlier_one(quoted):
    chat = f"5月1日 {POST}\n{quoted}\n5月8日 {OTHER}\n更正：甲 +42 乙 +10 丙 -26 丁 -26"
    source = {"sheet": chat, "skip_rows": ["2"]}
    [question] = errors("/v1/season", {"matches": [source]})
    assert question["readings"] == ["It replaces 3", "It replaces 1", "Both count"]
    ways = (with_options([source], question, way) for way in question["options"])
    assert [shown(ok("/v1/season", {"matches": way})).split()[:2] for way in ways] == [
        ["甲", net] for net in ("+74", "+47", "+79")
    ]


def test_a_post_that_was_skipped_for_its_own_reasons_is_not_the_one_corrected():
    chat = f"5月1日 {THIRD}\n5月8日 {OTHER}\n更正：{POST}"
    [question] = errors("/v1/season", {"matches": [{"sheet": chat, "skip_rows": 1}]})
    assert question["options"][0] == {"skip_rows": ["2"]}


def test_yesterdays_talk_makes_no_correction():
    sheet = said("不对啊") + f"\n[2026/05/09 21:00:00] 丁: {OTHER}"
    assert shown(ok("/v1/season", sheet)) == BOTH


@pytest.mark.parametrize("messages", [["【累计】{}"], ["{} 本月累计"], ["本月累计如下", "{}"]])
def test_a_total_is_noticed_wherever_it_is_called_one(messages):
    def ending_in(total):
        return said(OTHER, *(message.format(total) for message in messages))

    assert shown(ok("/v1/season", ending_in(BOTH))) == BOTH
    assert readings_of(ending_in("甲 +90 乙 +9 丙 -49 丁 -50"))[0] == BOTH


def test_a_total_that_is_put_right_replaces_no_result():
    assert shown(ok("/v1/season", said(OTHER, f"更正一下累计：{BOTH}"))) == BOTH


@pytest.mark.parametrize(
    "sheet",
    [
        f"第1局 {POST}\n第2局 {OTHER}\n第2局 {OTHER}",
        f"第1局 {POST}\n第2局 甲 +9 乙 +1 丙 -8 丁 -2\n第2局 {OTHER}",
        f"第1局 甲 +9 乙 +2 丙 -3 丁 -8\n第2局 {OTHER}\n更正 第1局 {POST}",
        "局,甲,乙,丙,丁\n1,32,20,-26,-26\n2,5,2,-3,-4\n2,5,2,-3,-4",
        "局,甲,乙,丙,丁\n1,32,20,-26,-26\n2,6,1,-3,-4\n2,5,2,-3,-4",
    ],
    ids=range(5),
)
def test_a_deal_whose_number_comes_twice_is_asked_about(sheet):
    assert readings_of(sheet)[0] == BOTH


@pytest.mark.parametrize(
    ("messages", "skipped"), [([OTHER] * 3, 3), (["刚才算错了", OTHER, f"{OTHER} 更正"], 1)]
)
def test_skipping_one_post_hides_no_repeat_of_another(messages, skipped):
    request = {"matches": [{"sheet": said(*messages), "skip_rows": skipped}]}
    assert [question["row"] for question in errors("/v1/season", request)] == [4]


def test_a_table_may_post_deal_after_deal():
    assert shown(ok("/v1/season", f"1号桌 {POST}\n1号桌 {OTHER}")) == BOTH


@pytest.mark.parametrize(
    "messages",
    [
        ["甲赢三十 乙输三十"],
        ["甲 赢三十\n乙 输三十"],
        ["+8 甲\n-5 乙\n-3 丙"],
        ["甲 +30 厉害\n乙 -30 惨"],
        ["甲 +30\n乙 -30 惨"],
        ["+1", "+30", "好的", "-10", "-20"],
        ["甲 +30 其他人 -30"],
        ["甲赚30 乙亏30"],
        ["甲进30\n乙出30"],
        ["甲 100→130 乙 100→70"],
    ],
    ids=range(10),
)
def test_results_that_cannot_be_read_do_not_pass_for_talk(messages):
    [fault] = errors("/v1/season", said(*messages))
    assert fault["code"] == "invalid_sheet"
    assert shown(read(said(*messages), **fault["options"][0])) == NETS


@pytest.mark.parametrize(
    "messages",
    [
        ["+1", "+1"],
        ["赢一把输一把"],
        ["我赢了32块哈哈", "我输了26块呢"],
        ["meet up 7pm"],
        ["甲 7点到，乙 8点到"],
        ["丙给甲26，丁给乙20"],
    ],
)
def test_talk_of_winning_is_still_talk(messages):
    assert shown(ok("/v1/season", said(*messages))) == NETS


def test_a_post_that_does_not_add_up_takes_no_line_of_the_next_message():
    sheet = said("甲 +5\n乙 -4", "丙 +7\n甲 -7")
    [fault] = errors("/v1/season", sheet)
    assert shown(read(sheet, **fault["options"][0])) == "甲 +25 乙 +20 丙 -19 丁 -26"


@pytest.mark.parametrize("post", ["Ann won 30, Bo lost 30", "Ann up 30 Bo down 30"])
def test_wins_and_losses_in_english(post):
    assert shown(ok("/v1/season", post)) == "Ann +30 Bo -30"


def test_a_result_in_one_cell_of_a_table_is_no_caption():
    [fault] = errors("/v1/season", f"{FIRST_ROW}5月8日 甲 +5 乙 -5")
    assert (fault["code"], fault["row"]) == ("invalid_sheet", 3)


def test_words_after_a_name_make_no_new_player():
    first = "阿明 +3 阿华 -1 小林 -2\n"
    assert shown(ok("/v1/season", f"{first}阿明赢+5 阿华输-5")) == "阿明 +8 小林 -2 阿华 -6"
    assert readings_of(f"{first}阿明共赢5 小林子 -5") == [
        "阿明 +8 阿华 -1 小林 -7",
        "阿明共 +5 阿明 +3 阿华 -1 小林 -7",
        "阿明 +8 阿华 -1 小林 -2 小林子 -5",
        "阿明共 +5 阿明 +3 阿华 -1 小林 -2 小林子 -5",
    ]


@pytest.mark.parametrize(
    "sheet", ["Ann +3 Bo -3\nAnna +5 Bo -5", "小林 +3 小林子 -3\n小林子 +5 甲 -5"]
)
def test_names_that_begin_alike_may_be_two_players(sheet):
    assert len(ok("/v1/season", sheet)["standings"]) == 3


TWO_ROWS = f"{FIRST_ROW}2026-05-08,5,2,-3,-4\n"


@pytest.mark.parametrize(
    "sheet",
    [
        f"{TWO_ROWS}2026-05-31,37,22,-29,-30",
        f"{TWO_ROWS}2026-05-31,74,44,-58,-60",
        f"{TWO_ROWS}2026-05-31,-37,-22,29,30",
        f"{TWO_ROWS}2026-05-31,90,9,-49,-50,本月累计",
        f"{TWO_ROWS}以下作废\n2026-05-31,1,2,3,-6",
        said(OTHER, "甲 -37 乙 -22 丙 +29 丁 +30"),
        said(OTHER, "已付 丙 +29 甲 -29"),
        said(OTHER, "甲 +1 乙 +7 丙 -8", "正负写反了"),
        f"5月1日 {POST}\n5月4日 甲 +1 乙 -1\n5月8日 {OTHER}\n对了，5月4日那场作废",
    ],
    ids=range(9),
)
def test_what_adds_up_may_still_be_no_result(sheet):
    without, with_it = readings_of(sheet)
    assert without == BOTH != with_it


@pytest.mark.parametrize("headings", ["20260501,20260508", "第1局,第2局"])
def test_averages_that_are_whole_numbers_are_no_result(headings):
    sheet = f"姓名,每晚,{headings}\n甲,40,59,21\n乙,5,26,-16\n丙,9,-30,48\n丁,-54,-55,-53"
    assert readings_of(sheet)[0] == "甲 +80 丙 +18 乙 +10 丁 -108"


def test_a_remark_on_a_ledgers_first_row_does_not_make_it_the_header():
    assert shown(read(",哪位,进出\n2026-05-01,甲,5,手气好\n2026-05-01,乙,-5")) == "甲 +5 乙 -5"


def test_totals_under_a_ledger_do_not_take_the_number_of_its_last_deal():
    deals = (("2026-05-01,1", POST), (",2", OTHER), (",", BOTH))
    rows = (f"{lead},{pair}" for lead, post in deals for pair in re.findall(r"\S+ \S+", post))
    sheet = "\n".join(["日期,局,姓名,输赢", *rows]).replace(" ", ",")
    assert readings_of(sheet)[0] == BOTH


@pytest.mark.parametrize("header", ["姓名,第1局,第2局,合计", ",春,秋,至今"])
def test_a_total_of_a_skipped_column_does_not_count_in_its_place(header):
    sheet = f"{header}\n甲,5,32,37\n乙,2,20,22\n丙,-3,-26,-29\n丁,-4,-26,-30"
    reached = next(outcomes([{"sheet": sheet, "skip_columns": ["B"]}]))
    assert reached == {None: {"甲": 32, "乙": 20, "丙": -26, "丁": -26}}


def test_one_of_four_who_broke_even_is_no_check():
    assert shown(read("甲,乙,丙,丁,戊\n,5,-2,-3,0")) == "乙 +5 戊 +0 丙 -2 丁 -3"


def test_one_coincidence_makes_no_running_totals_of_two_players():
    sheet = "日期,甲,乙,丙,丁\n2026-05-01,10,-10,5,-5\n2026-05-08,3,-3,7,-7"
    assert readings_of(sheet) == ["甲 +13 丙 +12 丁 -12 乙 -13", "丙 +12 丁 -12"]


@pytest.mark.parametrize(
    ("sheet", "readings"),
    [
        (
            "日期,姓名,红,黑\n2026-05-01,甲,5,\n2026-05-01,乙,,5",
            ["乙 +5 甲 -5", "甲 +5 乙 -5"],
        ),
        (
            "甲,乙,丙,胡\n5,-9,-6,10\n-20,4,36,-20",
            ["丙 +30 乙 -5 胡 -10 甲 -15", "丙 +30 乙 -5 甲 -15"],
        ),
    ],
    ids=["which is lost", "a player called as a heading is"],
)
def test_headings_that_could_mean_two_things_are_asked_about(sheet, readings):
    assert readings_of(sheet) == readings


def test_spellings_of_one_name_in_a_ledger_are_one_player():
    sheet = "date,name,net\n2026-05-01,Ann,5\n,Bo,-5\n2026-05-08,ANN,2\n,bo,-2"
    assert shown(read(sheet)) == "Ann +7 Bo -7"
    assert shown(read("Ann,ANN,Bo\n5,2,-7")) == "Ann +5 ANN +2 Bo -7"


@pytest.mark.parametrize(
    ("sheet", "said"),
    [
        ("甲,乙,丙,\n5,-9,-6,10\n-20,4,36,-20", "no name or heading"),
        ("局,甲,乙,胡牌\n1,5,-5,甲\n2,,,乙", "names a winner"),
        ("甲 +5 乙 -2 甲 -3", "two figures"),
        ("姓名,5月1日,5月8日\n甲,5,3\n乙,-4,-1\n,-1,-2", "stands alone"),
    ],
    ids=range(4),
)
def test_a_figure_or_a_name_that_is_missing_is_named(sheet, said):
    assert said in errors("/v1/season", sheet)[-1]["message"]


def test_a_total_at_the_top_is_held_to_all_the_rows_and_not_to_the_last_part():
    [fault, _] = errors("/v1/season", "局,甲,乙\n合计,7,-7\n1,5,-5\n小计,5,-5\n2,7,-7")
    assert "is 7, but the rows above add up to 12" in fault["message"]


@pytest.mark.parametrize("skipped", [[], ["D", "E"]])
def test_a_ledgers_running_totals_stay_so_beside_other_columns(skipped):
    rows = "2026-05-01,甲,5,1,2\n,乙,-5,3,4\n2026-05-08,甲,8,1,2\n,乙,-8,2,2"
    assert shown(read(f"日期,姓名,累计,几番,几张\n{rows}", skip_columns=skipped)) == "甲 +8 乙 -8"


def test_a_day_of_the_month_takes_its_month_from_the_post_before():
    answer = read(f"2026-05-08 {POST}\n15号 {OTHER}")
    assert [match["date"] for match in answer["matches"]] == ["2026-05-08", "2026-05-15"]
