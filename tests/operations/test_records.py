"""A club's records: every figure counts or is listed, and any decision can be overruled."""

import base64
import json
import random
import re
from collections import Counter

import pytest

import longgang
from schemas.notation.names import exported_name
from tests import careless
from tests.api import brief, errors, faults, ok, post
from tests.operations.test_sheets import read, shown
from tests.operations.test_workbooks import workbook
from tests.servers import ROOT

RECORDS = ROOT / "tests/data/records"
EXPECTED = json.loads((RECORDS / "expected.json").read_text("utf-8"))
THREE = "日期,甲,乙,丙,丁\n2026-05-08,30,-20,29,-39\n2026-05-15,34,41,-36,-39\n"
THREE += "2026-05-22,-22,-10,38,-6\n"
FOURTH = "2026-05-29,10,-10,5,-5\n"
TRUE = "甲 +42 丙 +31 乙 +11 丁 -84"


def record(name, **options):
    return {"file": base64.b64encode((RECORDS / name).read_bytes()).decode(), **options}


def set_aside(answer):
    listed = (one for sheet in answer["sheets"] for one in sheet["set_aside"])
    return [f"{one['row'] or one['column'] or one['worksheet']} {one['why']}" for one in listed]


@pytest.mark.parametrize("name", EXPECTED)
def test_each_kind_of_record(name):
    expected = EXPECTED[name]
    flags = expected.get("flags", [])
    options = {flag[2:]: value for flag, value in zip(flags[::2], flags[1::2], strict=False)}
    options |= {"players": options["players"].split(",")} if "players" in options else {}
    sources = [record(name, **options), *(map(record, flags) if len(flags) == 1 else ())]
    answer = post("/v1/season", {"matches": sources}).json
    if expected["net"] is None:
        said = answer.get("errors") or answer["warnings"]
        assert expected["or_told"] in json.dumps(said, ensure_ascii=False)
        return
    assert {row["player"]: row["net"] for row in answer["standings"]} == expected["net"]
    if "matches" in expected:
        assert {row["player"]: row["matches"] for row in answer["standings"]} == expected["matches"]
    if "dates" in expected:
        assert [match["date"] for match in answer["matches"]] == expected["dates"]


@pytest.mark.parametrize(
    ("number", "listed"),
    [
        (1, ["2 count", "3 total"]),
        (2, ["2 copy", "3 copy", "4 copy"]),
        (3, ["B summary", "C count", "D summary"]),
        (4, ["2 count"]),
        (5, ["D not_a_player", "E not_a_player"]),
        (11, ["4 total"]),
        (12, []),
        (13, ["3 corrected"]),
        (14, ["4 quote"]),
        (16, []),
        (18, ["F fee"]),
        (19, ["总榜 summary"]),
        (20, ["账目 no_results"]),
        (25, ["旧账 hidden"]),
    ],
)
def test_what_does_not_count_is_listed(number, listed):
    assert set_aside(ok("/v1/season", next(RECORDS.glob(f"{number:02}-*")).read_bytes())) == listed


@pytest.mark.parametrize("seed", range(4))
def test_a_careless_clubs_standings_are_true_or_can_be_made_so(seed):
    clubs = [careless.careless_club(random.Random(f"{seed} {n}")) for n in range(40)]
    verdicts = [careless.verdict(club) for club in clubs]
    assert set(verdicts) <= {"right", "asked", "refused"}
    assert verdicts.count("right") > 30


@pytest.mark.parametrize(
    ("sheet", "options", "listed"),
    [
        (THREE + "2026-05-29,5,5,5,5\n,1,1,1,1", {"skip_rows": "5-6"}, ["5 skipped", "6 skipped"]),
        (
            THREE.replace("\n", ",7\n").replace("丁,7", "丁,戊"),
            {"skip_columns": ["戊"]},
            ["F skipped"],
        ),
        (
            THREE.replace("\n", ",7\n").replace("丁,7", "丁,A"),
            {"skip_columns": ["$F"]},
            ["F skipped"],
        ),
        ("甲,5,乙,6,x,y\n" + THREE, {"header_row": 2}, ["1 no_results"]),
        (THREE, {"layout": "names_across", "keep_rows": [2]}, []),
        (
            "甲 +30 乙 -20 丙 +29 丁 -39\n「甲 +12 乙 +31 丙 +2 丁 -45」\n甲 +1 乙 -1\n明天 8 点",
            {"keep_rows": 2, "skip_rows": 3},
            ["3 skipped", "4 talk"],
        ),
    ],
)
def test_an_option_overrules_the_reader(sheet, options, listed):
    answer = read(sheet, **options)
    assert (shown(answer), set_aside(answer), answer["warnings"]) == (TRUE, listed, [])


@pytest.mark.parametrize(
    ("sheets", "options", "listed"),
    [
        ([THREE + FOURTH + "至今,52,1,36,-89"], {"skip_rows": 5}, ["5 skipped", "6 total"]),
        (
            [re.sub("(?m)^[^,]*,", "", THREE + FOURTH) + "52,1,36,-89"],
            {"skip_rows": 5},
            ["5 skipped", "6 total"],
        ),
        (
            [
                "姓名,至今,2026-05-08,2026-05-15\n甲,52,42,10\n乙,1,11,-10\n丙,36,31,5\n丁,-89,-84,-5"
            ],
            {"skip_columns": ["D"]},
            ["B total", "D skipped"],
        ),
        (
            ["甲+42 乙+11 丙+31 丁-84\n甲+10 乙-10 丙+5 丁-5\n至今 甲+52 乙+1 丙+36 丁-89"],
            {"skip_rows": 2},
            ["2 skipped", "3 total"],
        ),
        (
            [THREE + FOURTH, "姓名,输赢\n甲,52\n乙,1\n丙,36\n丁,-89"],
            {"skip_rows": 5},
            ["5 skipped", *(f"{row} summary" for row in range(2, 6))],
        ),
    ],
    ids=["dated", "undated", "names_down", "chat", "standings"],
)
def test_a_total_stays_one_when_part_of_it_is_skipped(sheets, options, listed):
    answer = ok("/v1/season", {"matches": [{"sheet": sheets[0], **options}, *sheets[1:]]})
    assert (shown(answer), set_aside(answer)) == (TRUE, listed)


@pytest.mark.parametrize(("most", "code"), [(145, None), (146, "unclear_sheet")])
def test_standings_beside_a_worksheets_only_counted_evening_are_no_result(most, code):
    counts = [["日期", *"甲乙丙丁"], ["2026-03-09", 369, 294, 241, 296]]
    counts.append(["2026-03-16", 376, 380, 352, 92])
    standings = [["姓名", "总分"], ["甲", most], ["乙", 74], ["丙", -7], ["丁", -67 - most]]
    book = careless.as_workbook({"战绩": counts, "榜": standings}) | {"skip_rows": "战绩!2"}
    answer = post("/v1/season", {"matches": [book]}).json
    if code:
        assert [error["code"] for error in answer["errors"]] == [code]
    else:
        assert shown(answer) == "乙 +80 甲 +76 丙 +52 丁 -208"


@pytest.mark.parametrize("slip", ["-50", "-S"])
def test_a_total_under_a_slip_is_asked_about_beside_it(slip):
    sheet = THREE + f"2026-05-29,10,-10,5,{slip}\n至今,52,1,36,-89"
    fault, question = errors("/v1/season", {"matches": [sheet]})
    assert (fault["options"], question["readings"][0]) == ([{"skip_rows": ["5"]}], "It is a total")
    assert shown(read(sheet, skip_rows="5-6")) == TRUE


def test_skipping_one_of_a_careless_clubs_results_takes_away_just_that():
    verdicts = Counter(careless.verdict_on_a_skip(random.Random(seed)) for seed in range(200))
    assert not verdicts["wrong"]
    assert verdicts["right"] > 100


def test_any_of_a_careless_clubs_results_may_be_called_void():
    verdicts = Counter(careless.verdict_on_a_void(random.Random(seed)) for seed in range(100))
    assert not verdicts["wrong"]
    assert verdicts["asked"] > 40


def test_an_option_that_finds_nothing_says_so():
    [warning] = read(THREE, skip_rows="9", fees=["茶"], skip_columns=["六月!B"])["warnings"]
    assert warning["message"].endswith("9, 六月!B, 茶.")
    bad = {"matches": [{"sheet": THREE, "skip_rows": "3-2"}]}
    assert faults("/v1/season", bad) == ["invalid_value /matches/0/skip_rows"]
    assert faults("/v1/season", {"matches": [record("25-hidden-worksheet.xlsx", worksheets=["x"])]})


def test_a_refusal_names_the_cell_and_the_ways_past_it():
    [error] = errors("/v1/season", {"matches": [record("21-typo-in-chips.xlsx")]})
    assert (error["worksheet"], error["row"], error["column"]) == ("六月", 3, "C")
    assert error["options"] == [{"skip_rows": ["六月!3"]}]  # The worksheet's other rows add up.
    assert "`--skip-rows '六月!3'`" in error["message"]
    request = {"matches": [record("21-typo-in-chips.xlsx", **error["options"][0])]}
    assert len(ok("/v1/season", request)["matches"]) == 5


def test_a_worksheet_that_was_set_aside_can_be_counted():
    [sheet] = ok("/v1/season", {"matches": [record("25-hidden-worksheet.xlsx")]})["sheets"]
    request = {"matches": [record("25-hidden-worksheet.xlsx", **sheet["set_aside"][0]["options"])]}
    assert [sheet["matches"] for sheet in ok("/v1/season", request)["sheets"]] == [3, 2]


def test_one_of_four_who_always_wins_is_a_player():
    answer = read("甲,乙,丙,丁\n10,-20,29,-19\n25,41,-36,-30\n20,-10,-4,-6")
    assert (answer["standings"][0]["player"], answer["warnings"]) == ("甲", [])


MATCH = {"players": list("甲乙丙丁"), "date": "2026-05-08"}
MATCH["deals"] = [
    {"type": "result", "net": {"甲": 20, "乙": -10, "丙": 9, "丁": -19}},
    {"type": "result", "net": {"甲": 10, "乙": -10, "丙": 20, "丁": -20}},
]


@pytest.mark.parametrize(
    "other",
    [
        THREE,
        MATCH,
        "5月8日 甲+30 乙-20 丙+29 丁-39\n5月15日 甲+34 乙+41 丙-36 丁-39",
        "姓名,总分\n甲,64\n乙,21\n丙,-7\n丁,-78",
        *(ok(f"/v1/match?format={form}", MATCH) for form in ("csv", "chat")),
        *(ok(f"/v1/season?format={form}&lang=zh", THREE) for form in ("csv", "chat")),
    ],
    ids=range(8),
)
def test_each_evening_counts_once(other):
    for sources in ([THREE, other], [other, THREE]):
        answer = ok("/v1/season", {"matches": sources})
        assert (shown(answer), len(answer["matches"])) == (TRUE, 3)


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_our_own_post_in_a_chat_is_no_new_result(lang):
    chat = "2026-05-08 甲+30 乙-20 丙+29 丁-39\n" + ok(f"/v1/match?format=chat&lang={lang}", MATCH)
    chat += "2026-05-15 甲+34 乙+41 丙-36 丁-39\n2026-05-22 甲-22 乙-10 丙+38 丁-6\n"
    answer = read(chat + ok(f"/v1/season?format=chat&lang={lang}", THREE))
    assert (shown(answer), answer["warnings"]) == (TRUE, [])


def test_the_same_result_on_two_days_counts_twice():
    answer = ok("/v1/season", {"matches": [THREE, THREE.replace("-05-", "-06-")]})
    assert (len(answer["matches"]), answer["warnings"]) == (6, [])


def test_where_two_sources_may_have_one_evening_both_places_are_named():
    request = {"matches": [THREE, THREE.replace("34,41", "35,40")], "names": ["new", "old"]}
    [doubt] = errors("/v1/season", request)
    assert (doubt["source"], doubt["row"], "new Row 3" in doubt["message"]) == ("old", 3, True)


@pytest.mark.parametrize("first", [THREE, MATCH], ids=["sheet", "match"])
def test_each_answer_about_two_versions_of_an_evening_gives_its_chips(first):
    sources = [first, {"sheet": "日期,甲,乙,丙,丁\n2026-05-08,31,-21,29,-39"}]
    [question] = errors("/v1/season", {"matches": sources})
    ways = (careless.with_options(sources, question, way) for way in question["options"])
    nets = [careless.attempt(way)[0]["2026-05-08"]["甲"] for way in ways]
    assert nets == ([30, 31, 61] if first is THREE else [30, 61])


@pytest.mark.parametrize(
    ("route", "was", "now", "said"),
    [
        ("match", ",20,-10,9,", ",21,-10,9,", "add up to 1"),
        ("match", ",20,-10,9,", ",2O,-10,9,", "not a whole number"),
        ("match", ",30,-20,29,", ",31,-20,29,", "The total for 甲 is 31"),
        ("season", "1,甲,30,", "1,甲,31,", "The total for 甲 is 31"),
    ],
)
def test_a_slip_in_one_of_our_own_sheets_is_refused(route, was, now, said):
    sheet = ok(f"/v1/{route}?format=csv", MATCH if route == "match" else {"matches": [MATCH]})
    [error] = errors("/v1/season", sheet.replace(was, now))
    assert said in error["message"]


def test_a_rebuy_in_our_own_sheet_must_name_its_buyer():
    match = MATCH | {"deals": [{"type": "rebuy", "player": "甲", "chips": 77}]}
    sheet = ok("/v1/match?format=csv", match).replace(",甲,77,", ",-,77,")
    assert "has no figure in this row" in errors("/v1/season", sheet)[0]["message"]


@pytest.mark.parametrize(
    "other",
    [
        "日期,甲,乙,丙,丁\n2026-05-08,31,-21,29,-39",
        "日期,姓名,输赢\n2026-05-08,甲,31\n,乙,-21\n,丙,29\n,丁,-39",
        "姓名,2026-05-08\n甲,31\n乙,-21\n丙,29\n丁,-39",
        "甲 2026-05-08 23:37:07\n甲 +31 乙 -21 丙 +29 丁 -39\n明天 8 点",
    ],
    ids=range(4),
)
def test_a_sheets_only_result_can_be_skipped_as_its_question_offers(other):
    options = errors("/v1/season", {"matches": [THREE, other]})[0]["options"][0]
    answer = ok("/v1/season", {"matches": [THREE, {"sheet": other, **options}]})
    assert (shown(answer), answer["warnings"]) == (TRUE, [])
    assert (answer["sheets"][1]["layout"], answer["sheets"][1]["matches"]) == ("skipped", 0)
    assert set_aside(answer)[0].endswith(" skipped")


def test_the_receipt_shows_each_sources_days_and_what_was_set_aside():
    receipt = ok("/v1/season?format=text", (RECORDS / "11-chat-total.txt").read_bytes())
    assert "3 matches · 2026-05-08 – 2026-05-22\n  Set aside:\n    Row 4: A total · 合计" in receipt


def test_a_season_is_squared_with_its_fees_from_a_day_on():
    request = {"matches": [record("17-chips-and-fee.csv")], "settled_to": "2026-05-15"}
    answer = ok("/v1/season", request)
    owed = [tuple(debt.values()) for debt in answer["settle_up"]]
    assert owed == [("阿明", "小陈", 38), ("阿华", None, 10), ("阿明", None, 9), ("老王", None, 6)]
    assert answer["standings"][0]["net"] == 31
    assert "after 2026-05-15\n阿明 pays 小陈 38\n阿华 pays (fees) 10" in ok(
        "/v1/season?format=chat", request
    )
    undated = ok("/v1/season", {**request, "matches": ["a,b\n1,-1"], "as_stated": True})
    assert (len(undated["settle_up"]), brief(undated["warnings"])) == (
        1,
        ["undated_matches /matches/0"],
    )


def test_matches_may_be_put_in_order_of_date():
    request = {"matches": ["a,b\n1,-1", THREE.replace("05-08", "06-08")], "order": "date"}
    dates = [match["date"] for match in ok("/v1/season", request)["matches"]]
    assert dates == ["2026-05-15", "2026-05-22", "2026-06-08", None]


ODD_NAMES = [
    "total",
    "date",
    "合计",
    "台费",
    "'",
    "'a",
    "=1+1",
    "007",
    "2026-05-08",
    "3月5日",
    "a;'b",
]
ODD_NAMES += [
    "<r>x</r>",
    "_x000D_",
    "a,b",
    '"',
    "|--|--|",
    "-5",
    "甲+5 乙-5",
    "Net",
    "#1",
    "-",
    "无",
    "a\tb",
]
ODD_NAMES += ["a;b;c;d;e;f;g;h;i;j;k;l;m;n", "Player", "Hu", "TRUE", "{", "😀"]


@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize("form", ["csv", "xlsx"])
def test_our_own_sheets_read_back_whatever_the_names(form, lang):
    def figures(answer):
        nets = {exported_name(r["player"]): (r["net"], r["matches"]) for r in answer["standings"]}
        return (
            nets,
            [match["date"] for match in answer["matches"]],
            answer["settle_up"][-1]["chips"],
        )

    rng = random.Random(form + lang)
    for _ in range(25):
        names, title = rng.sample(ODD_NAMES, 4), rng.choice([None, *ODD_NAMES[:8]])
        net = dict(zip(names, (50, -9, -13, -28), strict=True))
        match = {"players": names, "title": title, "deals": [{"type": "result", "net": net}]}
        match["date"] = rng.choice([None, "2026-04-01", "1800-01-01"])
        season = {
            "matches": [match, *[record("17-chips-and-fee.csv")] * rng.randrange(2)],
            "title": title,
        }
        for route, request, whole in (
            ("match", match, {"matches": [match]}),
            ("season", season, season),
        ):
            sheet = post(f"/v1/{route}?format={form}&lang={lang}", request).data
            again = longgang.season(matches=[sheet])
            assert figures(again) == figures(longgang.season(**whole)), (route, names)


def test_a_heading_that_is_only_an_apostrophe_is_a_name():
    assert shown(ok("/v1/season", workbook(a=[["'", "b"], [5, -5]]))) == "' +5 b -5"


def test_too_many_players_are_refused_where_they_pass_the_limit():
    sheet = "date,name,net\n" + "".join(f"2026-05-08,p{n},{(-1) ** n}\n" for n in range(1002))
    [error] = errors("/v1/season", sheet + "2026-05-09,p1,oops")
    assert error["code"] == "limit_exceeded"


def test_a_line_that_is_kept_in_each_of_two_copies_counts_once():
    sheet = {"sheet": THREE + "加赛,10,-10,5,-5", "keep_rows": 5}
    assert shown(ok("/v1/season", {"matches": [sheet, sheet]})) == "甲 +52 丙 +36 乙 +1 丁 -89"
    twice = {"matches": [THREE, {"sheet": THREE, "keep_rows": 2}]}
    assert ok("/v1/season", twice)["standings"][0]["net"] == 42 + 30


def test_the_layout_that_the_manual_recommends_is_never_asked_about():
    """Its deals are drawn from so few figures that they repeat, add up and resemble each other."""
    page = (ROOT / "docs/sheets.md").read_text("utf-8")
    header, rng = page.split("```csv\n")[1].splitlines()[0], random.Random(1)
    for _ in range(600):
        rows, total = [header], 0
        for place in range(rng.randrange(1, 12)):
            nets = [rng.choice((-20, -10, 10, 30)) for _ in range(3)]
            cells = (f"2026-12-0{1 + place // 4}", 1 + place % 4, *nets, -sum(nets))
            rows.append(",".join(map(str, cells)))
            total += nets[0]
        standings = longgang.season(matches=["\n".join(rows)])["standings"]
        assert [row["net"] for row in standings if row["player"] == "阿明"] == [total]
