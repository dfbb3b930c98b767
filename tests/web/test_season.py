"""Seasons: what counts, joined names, and a club's own sheets."""

import io
import json

import openpyxl
import pytest
from playwright.sync_api import expect

from tests.servers import ROOT
from tests.web.browser import (
    SAVED_V1,
    A,
    B,
    C,
    D,
    confirm_dialog,
    expect_chips,
    go_to,
    import_match,
    paste,
    press,
    record_deal,
    second_tab,
    start_match,
)

SAVED = json.loads(SAVED_V1.read_text("utf-8"))


def nets(page):
    return page.locator("main .card > .wide .amount")


def result(identity, **net):
    deals = [{"id": "1", "type": "result", "net": net}]
    return {**SAVED, "id": identity, "players": list(net), "deals": deals}


def season_of(page, *matches):
    go_to(page, "赛季")
    files = [
        {"name": f"{number}.json", "mimeType": "", "buffer": json.dumps(match).encode()}
        for number, match in enumerate(matches)
    ]
    page.locator("input[type=file]").set_input_files(files)
    expect(page.get_by_text(f"算了 {len(matches)} 份")).to_be_visible()


def join(page, alias, name):
    if not page.get_by_label("这个名字").is_visible():
        page.get_by_text("同一个人有两个名字").click()
    page.get_by_label("这个名字").select_option(alias)
    page.get_by_label("就是").select_option(name)
    press(page, "合并")


def test_two_tabs_share_their_joins_and_ticks(visit, server):
    page = visit(server, failing="422")
    season_of(page, result("1", a=1, b=-1), result("2", c=10, d=-10))
    other = second_tab(page)
    expect(nets(other)).to_have_count(4)
    join(page, "a", "b")
    expect(page.locator(".joins .fault")).to_contain_text("同时打过一局")
    join(page, "a", "c")
    expect(page.get_by_role("button", name="合并", exact=True)).to_be_focused()
    expect(nets(other)).to_have_count(3)
    expect(other.get_by_label("这个名字").locator("option")).to_have_text(["—", "c", "b", "d"])
    join(other, "b", "d")
    expect(nets(page)).to_have_text(["+11", "-11"])
    other.get_by_role("checkbox", name="a、b").uncheck()
    expect(page.get_by_role("checkbox", name="a、b")).not_to_be_checked()
    expect(nets(page)).to_have_text(["+10", "-10"])
    press(page, "复制战绩")
    assert "提醒" not in page.locator("textarea").input_value()


def test_a_join_that_cannot_be_stored_says_so(page):
    season_of(page, result("1", a=1, b=-1), result("2", c=10, d=-10))
    expect(nets(page)).to_have_count(4)
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error() } }")
    join(page, "a", "c")
    expect(page.locator(".joins .warning")).to_contain_text("存不下")


def test_one_copy_of_a_match_counts(page):
    season_of(page, result("1", a=1, b=-1))
    paste(page, result("1", a=2, b=-2))
    confirm_dialog(page, "两份都保留")
    expect(nets(page)).to_have_text(["+2", "-2"])
    expect(page.get_by_role("checkbox", checked=True)).to_have_count(1)
    press(page, "全选")
    expect(nets(page)).to_have_text(["+1", "-1"])


def test_keeping_an_older_copy_leaves_the_later_one_counted(page):
    season_of(page, result("1", a=1, b=-1) | {"changed": "2026-12-05T12:00:00Z"})
    paste(page, result("1", a=2, b=-2) | {"changed": "2026-12-04T12:00:00Z"})
    confirm_dialog(page, "两份都保留")
    expect(page.get_by_text("共 2 份，算了 1 份")).to_be_visible()
    expect(nets(page)).to_have_text(["+1", "-1"])


def test_all_means_later_matches_too_but_no_empty_one(page):
    go_to(page, "赛季")
    press(page, "全选")
    start_match(page)
    go_to(page, "赛季")
    expect(page.get_by_text("共 1 份，算了 0 份")).to_be_visible()
    go_to(page, "记分")
    record_deal(page, A, {A: 20})
    go_to(page, "赛季")
    expect(nets(page).first).to_have_text("+21")


def test_the_standings_of_forty_matches_are_in_view_and_so_is_a_minus(page):
    season_of(page, *(result(f"{n}", a=100 + n, b=-100 - n) for n in range(40)))
    page.reload()
    expect(page.locator(".standings")).to_be_in_viewport()
    labels = page.locator(".chart text").evaluate_all("all => all.map((one) => one.getBBox().x)")
    assert min(labels) >= 0


@pytest.mark.both_doors
def test_a_workbook_is_reviewed_kept_and_written(page):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in (["日期", A, B, "校验"], ["2026-11-06", 30, -30, 0], ["2026-12-04", -5, 5, 0]):
        book.active.append(row)
    book.save(file)
    go_to(page, "赛季")
    page.locator("input[type=file]").set_input_files(
        {"name": "club.xlsx", "mimeType": "", "buffer": file.getvalue()}
    )
    expect(page.get_by_role("dialog")).to_contain_text("校验")
    expect(nets(page)).to_have_count(0)
    confirm_dialog(page, "计入")
    expect(nets(page)).to_have_text(["+25", "-25"])
    page.reload()
    expect(page.locator(".card > .wide td:last-child")).to_have_text(["?", "?"])
    expect(page.locator(".months h3")).to_have_text(["2026-11", "2026-12"])
    page.get_by_text("名称和起止日期").click()
    page.get_by_label("从", exact=True).fill("2026-12-01")
    expect(nets(page)).to_have_text(["+5", "-5"])
    with page.expect_download() as download:
        press(page, "Excel 文件")
    written = openpyxl.load_workbook(io.BytesIO(download.value.path().read_bytes()))
    assert any(row[:2] == (1, B) for row in written.worksheets[0].values)


def test_how_a_sheet_is_read_can_be_corrected(visit, server):
    page = visit(server, failing="422")
    go_to(page, "赛季")
    paste(page, f"{A}\t{B}\t{C}\n10\t-10\t0\n30\t-30\t0")
    expect(page.locator("dialog .amount").first).to_have_text("+40")
    page.get_by_text("读得不对").click()
    page.get_by_label("表里的数是").select_option("累计数")
    page.get_by_label("哪些是玩家").fill(f"{A}，{D}")
    expect(page.get_by_role("button", name="计入")).to_be_disabled()
    page.get_by_label("哪些是玩家").fill(f"{A}，{B}")
    confirm_dialog(page, "计入")
    expect(nets(page)).to_have_text(["+30", "-30"])
    press(page, "看读法")
    expect(page.get_by_role("dialog")).to_contain_text("累计数")
    confirm_dialog(page, "取消")
    press(page, "删除")
    confirm_dialog(page, "删除")
    expect(nets(page)).to_have_count(0)


def test_the_example_sheet_and_a_matchs_own_export_are_read(page):
    import_match(page)
    expect_chips(page, 154, 49, 42, 255)
    press(page, "下载表格")
    exported = page.locator("textarea").input_value()
    page.goto("#season")
    paste(page, exported)
    expect(page.locator("dialog .amount").first).to_have_text("+155")
    confirm_dialog(page, "取消")
    page.locator("input[type=file]").set_input_files(ROOT / "examples/season/december.csv")
    expect(page.get_by_role("button", name="计入")).to_be_enabled()


def test_a_failure_goes_once_the_same_job_succeeds(page):
    go_to(page, "赛季")
    paste(page, f"{A}\t{B}\n10\t-10")
    confirm_dialog(page, "计入")
    expect(nets(page)).to_have_count(2)
    page.evaluate("() => void (indexedDB.open = () => { throw new DOMException() })")
    press(page, "删除")
    confirm_dialog(page, "删除")
    expect(page.get_by_role("alert")).to_contain_text("记录都还在")
    page.evaluate("() => void delete indexedDB.open")
    press(page, "看读法")
    confirm_dialog(page, "取消")
    expect(page.get_by_role("alert")).to_have_count(0)
