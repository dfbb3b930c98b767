"""Stored state has one owner, whichever tab changes it and however storage fails."""

import json

import pytest
from playwright.sync_api import expect

from tests.servers import ROOT
from tests.web.browser import (
    AFTER_FIRST,
    AFTER_SAVED,
    FIRST,
    SAVED_V1,
    A,
    B,
    C,
    D,
    confirm_dialog,
    correct,
    enter_deal,
    entries,
    expect_chips,
    go_to,
    import_file,
    import_match,
    paste,
    press,
    record_deal,
    second_tab,
    start_match,
    stored,
)

EVENING = ROOT / "examples/requests/match-evening.json"


def test_a_draft_that_a_closed_tab_left_is_not_recorded_twice(page):
    start_match(page)
    other = second_tab(page)
    enter_deal(other, A, FIRST, 2)
    other.close()
    record_deal(page, A, FIRST, 2)
    record_deal(page, B, {B: 20})
    go_to(page, "算一手")
    go_to(page, "记分")
    expect(page.locator(".warning")).to_contain_text("之后又记了 2 条")
    expect(page.get_by_role("button", name="记入")).to_have_count(0)
    press(page, "记过了，不要了")
    page.reload()
    expect(entries(page)).to_have_count(2)


def test_cancel_leaves_another_tabs_draft(page):
    start_match(page)
    enter_deal(page, A, FIRST, 2)
    other = second_tab(page)
    press(other, "取消")
    page.wait_for_function("() => Object.keys(localStorage).some((key) => key.includes('draft.k'))")
    other.reload()
    expect(other.get_by_text("这局谁胡了")).to_be_visible()
    page.close()
    again = second_tab(other)
    press(again, "记入")
    expect_chips(again, *AFTER_FIRST)


def test_a_rename_in_another_tab_keeps_a_typed_total(page):
    start_match(page)
    other = second_tab(page)
    press(other, "更正名字、座次、筹码")
    enter_deal(page, A, FIRST, 2)
    other.get_by_label(f"{C}的名字").fill("陈姐")
    press(other, "保存")
    expect(page.get_by_label("陈姐的弧数")).to_have_value("40")
    press(page, "记入")
    expect_chips(page, *AFTER_FIRST)


def test_storage_that_will_not_open_is_not_called_empty_or_full(page):
    start_match(page)
    enter_deal(page, A, FIRST, 2)
    fail = "name => void (indexedDB.open = () => { throw new DOMException('', name) })"
    for name, said in (("QuotaExceededError", "已满"), ("UnknownError", "记录都还在")):
        page.evaluate(fail, name)
        press(page, "记入")
        expect(page.get_by_role("alert")).to_contain_text(said)
    for screen in ("#season", "#matches"):
        page.goto(screen)
        expect(page.get_by_role("alert")).to_contain_text("记录都还在")
    expect(page.get_by_text("还没有记录")).to_have_count(0)
    press(page, "刷新页面")
    page.locator(".saves a").click()
    press(page, "记入")
    expect_chips(page, *AFTER_FIRST)


def test_any_match_request_imports_and_each_entry_can_be_corrected(page, server):
    request = json.loads(EVENING.read_text("utf-8"))
    pair = [{"payer": A, "payee": B, "chips": 1}, {"payer": C, "payee": D, "chips": 2}]
    request["deals"] += [
        {"type": "transfer", "payments": pair},
        {"type": "result", "net": {A: 5, B: -5}},
    ]
    chips = list(server.post("/v1/match", request)[1]["chips"].values())
    page.goto("#matches")
    paste(page, request)
    expect_chips(page, *chips)
    for number in (4, 10, 15):  # Tiles in Chinese, rival claims, and two payers.
        correct(page, number)
        press(page, "保存")
        expect(page.get_by_text("已更正。")).to_be_visible()
        expect_chips(page, *chips)
    correct(page, 16)
    page.get_by_label(f"{A}的输赢").fill("-5")
    page.get_by_label(f"{B}的输赢").fill("5")
    press(page, "保存")
    expect_chips(page, chips[0] - 10, chips[1] + 10, *chips[2:])


def test_a_saved_match_in_another_spelling_can_be_corrected(page):
    deal = {**json.loads(EVENING.read_text("utf-8"))["deals"][3], "id": "x", "dealer": D}
    import_match(page, deals=[deal])
    correct(page, 1)
    expect(page.locator(".winner .seat-hu")).to_contain_text("弧")


def test_a_file_that_the_api_refuses_is_not_called_imported(visit, server):
    page = visit(server, failing="422")
    page.goto("#matches")
    paste(page, {"players": [A, B], "deals": [{"winner": C}]})
    expect(page.get_by_text("没有导入")).to_be_visible()
    expect(page.locator(".saves a")).to_have_count(0)


def test_an_import_says_what_it_did_and_can_replace(page):
    import_file(page, SAVED_V1)
    expect(page.locator(".notice")).to_contain_text("已导入")
    import_file(page, SAVED_V1)
    expect(page.locator(".notice")).to_contain_text("已经有了")
    import_match(page, deals=[])
    confirm_dialog(page, "替换")
    expect_chips(page, 100, 100, 100, 100)
    names = []
    for _ in range(2):
        press(page, "导出")
        with page.expect_download() as download:
            press(page, "下载文件")
        names.append(download.value.suggested_filename)
        import_file(page, SAVED_V1)
        if len(names) == 1:
            confirm_dialog(page, "两份都保留")
            expect(page.get_by_text("这一场是副本")).to_be_visible()
    assert len(set(names)) == 2
    expect(page.locator(".notice")).to_contain_text("已经有了")
    page.goto("#matches")
    page.locator(".saves li", has_text="副本").get_by_role("button", name="删除").click()
    expect(page.get_by_role("dialog")).to_contain_text("6 条记录")


@pytest.mark.both_doors
def test_one_export_holds_everything(page, visit, door, tmp_path):
    import_file(page, SAVED_V1)
    expect_chips(page, *AFTER_SAVED)
    go_to(page, "规则")
    press(page, "网络版规则")
    go_to(page, "赛季")
    press(page, "全选")
    paste(page, "阿明 +10 王叔 -10")
    confirm_dialog(page, "计入")
    expect(page.locator(".standings bdi")).to_have_count(5)
    page.get_by_text("同一个人有两个名字").click()
    page.get_by_label("这个名字").select_option("王叔")
    page.get_by_label("就是").select_option(D)
    press(page, "合并")
    nets = ["+145", "+64", "-58", "-151"]
    expect(page.locator(".standings .amount")).to_have_text(nets)
    page.goto("#matches")
    press(page, "全部导出")
    with page.expect_download() as download:
        press(page, "下载文件")
    download.value.save_as(tmp_path / "all.json")
    phone = visit(door)
    import_file(phone, tmp_path / "all.json")
    expect(phone.locator(".rules-summary")).to_have_text("网络版规则")
    go_to(phone, "赛季")
    expect(phone.locator(".standings .amount")).to_have_text(nets)


def test_an_export_that_is_too_large_for_a_request_imports_all_the_same(page, tmp_path):
    backup = json.loads((ROOT / "tests/data/backup-v1.json").read_text("utf-8"))
    backup["matches"][0]["text"] += " " * 9_000_000
    (tmp_path / "all.json").write_text(json.dumps(backup, separators=(",", ":")))
    import_file(page, tmp_path / "all.json")
    expect(page.locator(".saves a")).to_contain_text(A)


def test_a_ticked_match_that_is_damaged_is_reported(page):
    import_file(page, SAVED_V1)
    expect_chips(page, *AFTER_SAVED)
    stored(page, "{")
    go_to(page, "赛季")
    press(page, "全选")
    expect(page.get_by_role("alert")).to_contain_text("1 场打不开")


def test_the_export_of_everything_opens_in_its_first_version(page):
    import_file(page, ROOT / "tests/data/backup-v1.json")
    expect(page.locator(".saves li")).to_have_count(2)
    expect(page.locator(".rules-summary li")).to_have_text(
        ["通行规则", "弧数上限：400", "对对胡：2 台"]
    )
    go_to(page, "赛季")
    expect(page.get_by_role("heading", name="冬季赛")).to_be_visible()
    expect(page.locator(".standings .amount")).to_have_text(["+84", "+31", "-10", "-105"])


def test_the_export_of_everything_opens_in_its_second_version_with_its_ticks(page):
    go_to(page, "赛季")
    press(page, "全不选")
    import_file(page, ROOT / "tests/data/backup-v2.json")
    expect(page.get_by_text("战绩表 1 份")).to_be_visible()
    go_to(page, "赛季")
    nets = ["+30", "+21", "+9", "+1", "-30", "-31"]
    expect(page.locator(".standings").first.locator(".amount")).to_have_text(nets)
