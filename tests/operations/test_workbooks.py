import base64
import io
import json
import zipfile
from datetime import datetime

import openpyxl
import pytest

import longgang
from tests.api import errors, ok, post
from tests.operations.test_sheets import file, shown
from tests.servers import ROOT

MARCH = [["日期", "甲", "乙"], [datetime(2026, 3, 6), 30, -30], [None, 0.1 + 0.2 + 4.7, -5]]
APRIL = [["日期", "甲", "丙"], ["4月3日", -10, 10]]


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name.lstrip("_"))
        for row in rows:
            sheet.append(row)
        if rows is MARCH:
            sheet.merge_cells("A2:A3")
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def test_every_worksheet_with_results_is_read_once():
    summary = [["姓名", "合计"], ["甲", 25], ["乙", -35], ["丙", 10]]
    members = [["姓名", "电话"], ["甲", 13800000000], ["乙", 13900000000]]
    content = workbook(总表=summary, 三月=MARCH, _2026年4月=APRIL, 名单=members, 空=[])
    answer = ok("/v1/season", content)
    assert shown(answer) == "甲 +25 丙 +10 乙 -35"
    assert [match["date"] for match in answer["matches"]] == ["2026-03-06", "2026-04-03"]
    assert [warning["worksheet"] for warning in answer["warnings"]] == ["名单", "总表", "三月"]
    sent = ok("/v1/season", {"matches": [{"file": base64.b64encode(content).decode()}]})
    assert sent == longgang.season(matches=[content])
    assert sent["standings"] == answer["standings"]


def test_a_formula_with_no_saved_value_is_named():
    [error] = errors("/v1/season", workbook(三月=[["甲", "乙"], [5, -5], [3, "=-A3"]]))
    assert (error["worksheet"], error["row"], error["column"]) == ("三月", 3, "B")
    assert "=-A3 has no saved value" in error["message"]


def zipped(size):
    with zipfile.ZipFile(saved := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", b" " * size)
    return saved.getvalue()


@pytest.mark.parametrize(
    ("content", "status", "said"),
    [
        (b"\xd0\xcf\x11\xe0" + bytes(500), 400, "older format"),
        (b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), 400, "password"),
        (zipped(10), 400, "not an .xlsx workbook"),
        (workbook(a=MARCH)[:-40], 400, "not an .xlsx workbook"),
        (zipped(17 << 20), 422, "16 MiB once it is unpacked"),
    ],
    ids=range(5),
)
def test_files_that_cannot_be_read_say_what_to_do(content, status, said):
    assert said in errors("/v1/season", content, status)[0]["message"]


def test_a_season_as_a_workbook_has_real_values_and_reads_back():
    request = {"matches": [file(16).decode().replace("阿明", "=1+1")], "title": "=A1"}
    content = post("/v1/season?format=xlsx", request).data
    standings, months, matches = openpyxl.load_workbook(io.BytesIO(content)).worksheets
    assert [(c.value, c.data_type) for c in standings[3][:3]] == [
        (1, "n"),
        ("=1+1", "s"),
        (44, "n"),
    ]
    assert (standings["A1"].data_type, standings.freeze_panes) == ("s", "A3")
    assert (months["C2"].value, matches["B3"].value) == ("2026-04", datetime(2026, 3, 6))
    assert "xl/charts/chart1.xml" in zipfile.ZipFile(io.BytesIO(content)).namelist()
    assert ok("/v1/season", content)["standings"] == ok("/v1/season", request)["standings"]


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_a_match_as_a_workbook_reads_back(lang):
    match = json.loads((ROOT / "examples/requests/match-evening.json").read_text("utf-8"))
    content = base64.b64decode(ok(f"/v1/match/xlsx?lang={lang}", match)["file"])
    assert ok("/v1/season", content)["standings"] == longgang.season(matches=[match])["standings"]
