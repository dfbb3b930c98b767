import base64
import io
import json
import random
import re
import zipfile
from datetime import datetime

import openpyxl
import pytest
import xlsxwriter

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
    assert [one["worksheet"] for one in answer["sheets"][0]["set_aside"] if not one["row"]] == [
        "总表",
        "名单",
    ]
    sent = ok("/v1/season", {"matches": [{"file": base64.b64encode(content).decode()}]})
    assert sent == longgang.season(matches=[content])
    assert sent["standings"] == answer["standings"]


def test_a_formula_with_no_saved_value_is_named():
    [error] = errors("/v1/season", workbook(三月=[["甲", "乙"], [5, -5], [3, "=-A3"]]))
    assert (error["worksheet"], error["row"], error["column"]) == ("三月", 3, "B")
    assert "=-A3 has no saved value" in error["message"]


def changed(part, *replacements, content=None):
    """A workbook of March, with these changes to the XML of every part whose name has `part`."""
    with (
        zipfile.ZipFile(io.BytesIO(content or workbook(三月=MARCH))) as before,
        zipfile.ZipFile(saved := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as after,
    ):
        count = 0
        for name in before.namelist():
            text = before.read(name).decode()
            for old, new in replacements if part in name else ():
                text, times = re.subn(old, new, text)
                count += times
            after.writestr(name, text)
    assert count >= len(replacements)
    return saved.getvalue()


MAIN = "schemas.openxmlformats.org/spreadsheetml/2006/main"
RELATED = "schemas.openxmlformats.org/officeDocument/2006/relationships"
VALIDATION = '<dataValidations><dataValidation id="1" sqref="B2"/></dataValidations>'
TWINS = {
    "an empty fill": changed("styles", ("<fill>.*?</fill>", "<fill/>")),
    "a font family of 34": changed("styles", ('family val="2"', 'family val="34"')),
    "a validation's id": changed("sheet1", ("<pageMargins", VALIDATION + "<pageMargins")),
    "strict": changed(
        "",
        (MAIN, "purl.oclc.org/ooxml/spreadsheetml/main"),
        (RELATED, "purl.oclc.org/ooxml/officeDocument/relationships"),
    ),
    "prefixes": changed("sheet1", ("<(/?)", r"<\1x:"), ("xmlns=", "xmlns:x=")),
    "rows out of order": changed("sheet1", ('(<row r="1".*?</row>)(.*</row>)', r"\2\1")),
    "no places": changed("sheet1", (' r="([A-C]?[12])"', "")),
    "an escaped line end": changed("xl/", ("<t>([^<]*)</t>", r"<t>\1_x000D_</t>")),
    "a Chinese date format": changed("styles", ('<xf numFmtId="164"', '<xf numFmtId="58"')),
    "1904": changed(
        "xl/", (r"<workbookPr\b", '<workbookPr date1904="1"'), ("46087", str(46087 - 1462))
    ),
    "a last row": changed("sheet1", ("</sheetData>", '<row r="1048576"/></sheetData>')),
    "a stray cell": changed(
        "sheet1",
        ("</sheetData>", '<row r="100000"><c r="ZZ100000" t="str"><v>x</v></c></row></sheetData>'),
    ),
}


@pytest.mark.parametrize("oddity", TWINS)
def test_an_odd_workbook_reads_as_its_clean_twin(oddity):
    assert ok("/v1/season", TWINS[oddity]) == ok("/v1/season", workbook(三月=MARCH))


@pytest.mark.parametrize("suffix", ["xlsx", "xls", "ods"])
def test_each_format_as_libreoffice_saves_it(suffix):
    folder = ROOT / "tests/data/workbooks"
    answer = ok("/v1/season", (folder / f"club.{suffix}").read_bytes())
    assert shown(answer) == "阿明 +64 阿华 +21 小陈 -24 老王 -61"
    assert [match["date"] for match in answer["matches"]] == ["2026-05-08", "2026-05-15"]
    hidden = answer["sheets"][0]["set_aside"][-1]
    assert (hidden["worksheet"], hidden["why"], answer["warnings"]) == ("旧账", "hidden", [])
    found = errors("/v1/season", (folder / f"errors.{suffix}").read_bytes())
    assert [(error["row"], error["column"]) for error in found] == [(3, "B"), (3, "C")]


def test_formulas_that_were_all_saved_as_0_are_not_believed():
    with xlsxwriter.Workbook(saved := io.BytesIO()) as book:
        sheet = book.add_worksheet()
        for number, row in enumerate([["甲", "乙"], [5, -5], ["=A2*2", "=B2*2"]]):
            sheet.write_row(number, 0, row)
    assert "=A2*2 has no saved value" in errors("/v1/season", saved.getvalue())[0]["message"]


XLS = (ROOT / "tests/data/workbooks/club.xls").read_bytes()
ENTITIES = '<!DOCTYPE a [<!ENTITY b "c">]><worksheet'


def stream_name(name):
    """As the directory of an old Office file has it. A locked .xlsx is such a file."""
    return name.encode("utf-16-le").ljust(64, b"\0") + bytes([2 * len(name) + 2])


@pytest.mark.parametrize(
    ("content", "status", "said"),
    [
        (XLS[:4] + bytes(500), 400, "not an .xlsx, .xls or .ods"),
        (workbook(a=MARCH)[:-40], 400, "not an .xlsx, .xls or .ods"),
        (changed("sheet1", ("<worksheet", ENTITIES)), 400, "not an .xlsx"),
        (changed("sheet1", ("<sheetData>", "<a>" * 100)), 400, "not an .xlsx"),
        (changed("sheet1", ("<sheetData>", " " * (17 << 20))), 422, "16 MiB once it is unpacked"),
        (changed("styles", ("</cellXfs>", "<xf/>" * 3_000_000)), 422, "cells and styles"),
        (changed("sheet1", ('r="C3"', 'r="XFD3"')), 422, "Row 3, column XFD"),
        (XLS.replace(stream_name("Workbook"), stream_name("EncryptedPackage")), 400, "password"),
        ((ROOT / "tests/data/workbooks/locked.xls").read_bytes(), 400, "password"),
    ],
    ids=range(9),
)
def test_files_that_cannot_be_read_say_what_to_do(content, status, said):
    assert said in errors("/v1/season", content, status)[0]["message"]


def test_a_damaged_old_workbook_is_never_a_crash():
    rng, statuses = random.Random(1), set()
    for _ in range(200):
        damaged = bytearray(XLS)
        for place in rng.sample(range(8, len(XLS)), 12):
            damaged[place] = rng.choice([0, 1, 2, 255, rng.randrange(256)])
        statuses.add(post("/v1/season", bytes(damaged)).status_code)
    assert statuses == {200, 400, 422}


def test_a_season_as_a_workbook_has_real_values_and_reads_back():
    request = {"matches": [file(16).decode().replace("阿明", "=1+1")], "title": "=A1"}
    content = post("/v1/season?format=xlsx", request).data
    standings, months, matches, owed = openpyxl.load_workbook(io.BytesIO(content)).worksheets
    assert [(c.value, c.data_type) for c in standings[3][:3]] == [
        (1, "n"),
        ("=1+1", "s"),
        (44, "n"),
    ]
    assert (standings["A1"].data_type, standings.freeze_panes) == ("s", "A3")
    assert (months["C2"].value, matches["B3"].value) == ("2026-04", datetime(2026, 3, 6))
    assert [cell.value for cell in owed[3]] == ["小陈", "=1+1", 20]
    assert "xl/charts/chart1.xml" in zipfile.ZipFile(io.BytesIO(content)).namelist()
    assert ok("/v1/season", content)["standings"] == ok("/v1/season", request)["standings"]


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_a_match_as_a_workbook_reads_back(lang):
    match = json.loads((ROOT / "examples/requests/match-evening.json").read_text("utf-8"))
    content = base64.b64decode(ok(f"/v1/match/xlsx?lang={lang}", match)["file"])
    assert ok("/v1/season", content)["standings"] == longgang.season(matches=[match])["standings"]
