import csv
import io
import json
import random

import pytest

from tests.api import brief, errors, faults, ok, post
from tests.dealer import random_match, random_rules
from tests.servers import ROOT
from tools.examples import EXAMPLES

SAVED = json.loads((ROOT / "tests/data/match-v1.json").read_text("utf-8"))
CLEAN = "日期,桌,甲,乙,丙,胡牌\n2026-12-04,1,30,-10,-20,甲\n"
CLEAN += "2026-12-04,2,,-1200,1200,丙\n2026-12-11,1,-5,5,,乙\n"
FIGURES = (
    "player",
    "rank",
    "net",
    "wins",
    "self_draws",
    "lazhi_count",
    "deals",
    "dealt_in",
    "best_hu",
    "bought",
)


def season(*matches, **more):
    return ok("/v1/season", {"matches": list(matches), **more})


def nets(answer):
    return [(row["player"], row["rank"], row["net"]) for row in answer["standings"]]


def figures(answer):
    return [[row[name] for name in FIGURES] for row in answer["standings"]]


def result(**net):
    return {"players": list(net), "deals": [{"type": "result", "net": net}]}


def test_standings_have_ties_and_each_players_record():
    answer = season(result(a=10, b=-10), result(b=20, c=-20, d=0))
    assert nets(answer) == [("a", 1, 10), ("b", 1, 10), ("d", 3, 0), ("c", 4, -20)]
    assert answer["standings"][1]["record"] == [
        {"match": 1, "rank": 2, "net": -10, "running": -10},
        {"match": 2, "rank": 1, "net": 20, "running": 10},
    ]
    assert season()["standings"] == []


def test_copies_of_a_saved_match_count_once():
    shorter = {**SAVED, "id": "copy", "copy_of": SAVED["id"], "deals": SAVED["deals"][:2]}
    sheet = ok("/v1/match?format=csv", SAVED)
    for copies in ((SAVED, SAVED), (shorter, SAVED), (SAVED, shorter), (SAVED, sheet)):
        answer = season(*copies)
        assert answer["standings"] == season(SAVED)["standings"]
        assert brief(answer["warnings"])[-1] == "repeated_match /matches/1"
    other = {**SAVED, "deals": [SAVED["deals"][0], {**SAVED["deals"][3], "id": "x"}]}
    [error] = errors("/v1/season", {"matches": [SAVED, other]})
    assert (error["code"], "/matches/0" in error["message"]) == ("conflicting_copies", True)
    assert "entry 2" in error["message"]


def test_of_two_copies_the_later_counts_and_where_nothing_says_which_it_is_asked():
    played = {**result(a=10, b=-10), "id": "x"}
    longer = {**played, "deals": played["deals"] + result(a=5, b=-5)["deals"]}
    other = {**result(a=7, b=-7), "id": "x"}
    early, late = {"changed": "2026-12-04T21:00:00+08:00"}, {"changed": "2026-12-04T13:30:00Z"}
    for copies in ([longer | early, played | late], [played | late, other | early]):
        for sent in (copies, copies[::-1]):
            answer = season(*sent)
            assert (nets(answer)[0][2], brief(answer["warnings"])) == (
                10,
                ["repeated_match /matches/1"],
            )
    for copies in ([longer, played], [longer, played | late], [longer | late, played | late]):
        assert faults("/v1/season", {"matches": copies}) == ["conflicting_copies /matches/1"]
    assert nets(season(played, longer, as_stated=True))[0][2] == 15


def test_a_dated_match_sent_twice_counts_once_and_other_likenesses_are_doubts():
    played = result(a=10, b=-10)
    dated = {**played, "date": "2026-12-04"}
    assert nets(season(dated, dated))[0][2] == nets(season(dated, dated | {"id": 1}))[0][2] == 10
    for two in ([dated, dated | {"date": "2026-12-05"}], [dated | {"id": 1}, dated | {"id": 2}]):
        assert (nets(season(*two))[0][2], season(*two)["warnings"]) == (20, [])
    for two in (
        [played, played],
        [dated, played],
        [played, dated],
        [dated | {"title": "1"}, dated | {"title": "2"}],
        [dated, dated | {"deals": played["deals"] + result(a=0, b=0)["deals"] + played["deals"]}],
    ):
        assert faults("/v1/season", {"matches": two}) == ["identical_matches /matches/1"]
        assert len(season(*two, as_stated=True)["matches"]) == 2


def test_an_undated_match_is_a_doubt_only_where_its_date_matters():
    for days in ({"from": "2026-12-01"}, {"settled_to": "2026-12-01"}):
        request = {"matches": [result(a=10, b=-10)], **days}
        assert faults("/v1/season", request) == ["undated_matches /matches/0"]


def test_names_that_differ_by_a_slip_are_one_player_unless_they_sit_in_one_match():
    answer = season(result(Ann=10, Bo=-10), result(**{"ann": -3, "Ｂ o。": 3}))
    assert (nets(answer), answer["warnings"]) == ([("Ann", 1, 7), ("Bo", 2, -7)], [])
    together = result(Ann=10, ann=-10)
    assert nets(season(together, result(ann=1, Bo=-1))) == [
        ("Ann", 1, 10),
        ("Bo", 2, -1),
        ("ann", 3, -9),
    ]
    third = {"matches": [together, result(ANN=1, Bo=-1)]}
    assert faults("/v1/season", third) == ["similar_names /matches/1"]
    assert nets(ok("/v1/season", {**third, "aliases": {"ANN": "Ann"}}))[0] == ("Ann", 1, 11)


def test_aliases_join_names():
    matches = result(Bo=10, 老王=-10), result(**{"ｂｏ": 5, "王建国": -5})
    joined = season(*matches, aliases={"bo": "Bob", "老王": "王哥", "王哥": "王建国"})
    assert nets(joined) == [("Bob", 1, 15), ("王建国", 2, -15)]
    assert brief(joined["warnings"]) == ["unused_alias /aliases/王哥"]
    for aliases, expected in (
        ({"Bo": "老王"}, "invalid_value /matches/0"),
        ({"x": "y", "y": "x"}, "invalid_value /aliases/x"),
    ):
        assert faults("/v1/season", {"matches": matches, "aliases": aliases})[0] == expected


def test_a_fault_points_into_its_match():
    bad = {"players": ["a", "b"], "deals": [{"winner": "a", "seats": {"a": {"hu": 5}, "b": {}}}]}
    assert faults("/v1/season", {"matches": [SAVED, bad, 5]}) == [
        "invalid_value /matches/1/deals/0/seats/a/hu",
        "invalid_value /matches/2",
    ]


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_our_own_export_reads_back_whole(lang):
    rng = random.Random(1)
    odd = json.loads(
        json.dumps(SAVED, ensure_ascii=False).replace("阿明", "=1;+2").replace("阿华", "007")
    )
    requests = [odd, *(e.body for e in EXAMPLES if e.route == "/v1/match")]
    for request in requests + [random_match(rng, 8, random_rules(rng))[0] for _ in range(10)]:
        sheet = post(f"/v1/match?format=csv&lang={lang}", request).data
        assert figures(ok("/v1/season", sheet)) == figures(ok("/v1/match", request))


def test_the_first_releases_export_reads_too():
    rows = list(csv.reader(io.StringIO(ok("/v1/match?format=csv", SAVED))))
    first_release = "\n".join(",".join(row[:19]) for row in rows)
    assert figures(ok("/v1/season", first_release)) == figures(season(SAVED))


@pytest.mark.parametrize(
    "sheet",
    [
        *(CLEAN.encode(codec) for codec in ("utf-8-sig", "gbk", "utf-16")),
        CLEAN.replace(",", ";").replace("1200", "1,200"),
        CLEAN.replace(",", "\t").replace("\n", "\r\n"),
        CLEAN.replace(",", ", "),
        "[俱乐部] 十二月,,,,,\n导出,2026-12-25\n\n" + CLEAN,
        ","
        + CLEAN.replace("\n", ",,\n,,,\n,")
        .replace(",1,", ",1,,")
        .replace(",2,", ",2,,")
        .replace("桌,", "桌,,"),
        CLEAN.replace(",30", ",+３０")
        .replace(",-10", ",−10")
        .replace("-20,", "(20),")
        .replace(",5,", ",5.00,")
        .replace(",2,", ",2.0,"),
        CLEAN.replace("2026-12-04", "2026/12/4").replace("2026-12-11", "2026年12月11日"),
        CLEAN.replace("日期", "Date").replace("胡牌", "WINNER "),
        CLEAN + "合计,,25,-1205,1180,\n",
        CLEAN.replace("胡牌", "胡牌,合计,备注").replace("甲\n", "甲,0,好牌\n"),
    ],
    ids=range(13),
)
def test_a_sheet_as_people_save_it_gives_the_clean_ones_answer(sheet):
    clean = ok("/v1/season", CLEAN)
    assert nets(clean) == [("丙", 1, 1180), ("甲", 2, 25), ("乙", 3, -1205)]
    assert [(m["date"], m["title"]) for m in clean["matches"]][1] == ("2026-12-04", "桌 2")
    assert {**ok("/v1/season", sheet), "sheets": []} == {**clean, "sheets": []}


def test_every_bad_cell_and_row_is_refused_at_once_with_its_place():
    sheet = (
        "title\ndate,a,b,winner\n12/4/2026,1,-1\n2026-12-04,x,1.200\n2026-12-04,5,-4\n,1,-1,c,9\n"
    )
    found = errors("/v1/season", sheet)
    places = [(error["row"], error.get("column")) for error in found]
    assert places == [(4, "B"), (4, "C"), (5, None), (6, "D"), (3, "A")]
    assert found[0]["message"].startswith('Row 4, column B: "x" is not a whole number')


@pytest.mark.parametrize(
    ("sheet", "said"),
    [
        (CLEAN + "合计,,25,-1205,1181,\n", "1181, but the rows above add up to 1180"),
        ("a,a ,b\n1,-1,0", "heads two columns"),
        ("1,-1\n2,-2", "neither JSON nor a sheet"),
        ("局,a,b\n1,1,-1\n小计,2,-1\n2,2,-2", "is 2, but the rows above add up to 1"),
        ("a,b\n", "no row of results"),
        ('a,b\n"1,-1\n', "Check its quotes"),
    ],
)
def test_refused_sheets(sheet, said):
    [error] = errors("/v1/season", sheet)
    assert said in error["message"]


@pytest.mark.parametrize(
    ("sheet", "either"), [("a,b\n1,-1\n2,-2\n3,-3", [3, 6]), ("a,b\n1,-1\n1,-1", [2, 1])]
)
def test_what_a_sheet_leaves_unsaid_is_asked(sheet, either):
    [question] = errors("/v1/season", sheet)
    answers = [season({"sheet": sheet, **way}) for way in question["options"]]
    assert [(nets(one)[0][2], one["warnings"]) for one in answers] == [(net, []) for net in either]


def test_a_season_in_each_format():
    assert "1. 丙 +1180（2 场）" in ok("/v1/season?format=chat&lang=zh", CLEAN)
    assert "#2 桌 2 · 2026-12-04\n  丙 +1200, 乙 -1200" in ok("/v1/season?format=text", CLEAN)
    assert ok("/v1/season?format=csv", CLEAN).splitlines()[2] == "2,甲,25,2,2,1,0,0,0,0,0,30,,-5"


@pytest.mark.slow
def test_limits():
    assert faults("/v1/season", "a,b\n" + "1,-1\n2,-2\n" * 15_001) == ["limit_exceeded"]
    assert faults("/v1/season", b" " * ((8 << 20) + 1), 413) == ["body_too_large"]
    assert faults("/v1/season", b'{"matches": [' + b"[]," * 600_000 + b"[]]}") == ["limit_exceeded"]
