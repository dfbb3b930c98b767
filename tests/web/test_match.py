import json

import pytest
from playwright.sync_api import expect

from tests.servers import ROOT, serving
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
    import_file,
    import_match,
    pick,
    press,
    record_deal,
    start_match,
    stored,
    tap,
    tap_readme_hand,
)


@pytest.mark.both_doors
def test_a_match_through_duanma(page):
    start_match(page)
    enter_deal(page, A, FIRST, 2)
    expect(page.locator(".preview .payments b")).to_have_text(["33", "33", "33", "3", "1", "2"])
    expect_chips(page, 100, 100, 100, 100)
    press(page, "记入")
    expect_chips(page, *AFTER_FIRST)

    press(page, A)
    page.get_by_label("拉直").check()
    expect(page.locator(".preview")).to_contain_text("下一局起按断码算")
    press(page, "记入")
    expect_chips(page, 415, -9, 0, -6)
    expect(page.locator(".scoreboard")).to_contain_text("已断码")

    press(page, "补码")
    pick(page, B)
    page.get_by_role("textbox", name="筹码").fill("100")
    press(page, "记入")
    record_deal(page, B, {B: 120}, 2)
    expect_chips(page, 376, 184, -27, -33)
    expect(page.locator(".scoreboard .dealer")).to_contain_text(B)

    press(page, "流庄")
    press(page, "记入")
    press(page, "罚筹")
    pick(page, A)
    page.get_by_role("textbox", name=f"付给{D}").fill("33")
    press(page, "记入")
    expect_chips(page, 343, 184, -27, 0)
    expect(page.locator(".scoreboard small")).to_have_text(["西家", "北家", "东家·庄", "南家"])
    expect(page.locator(".standings .amount")).to_have_text(["+243", "-16", "-100", "-127"])
    expect(page.locator(".settle-up b")).to_have_text(["127", "100", "16"])
    expect(page.locator(".chart polyline")).to_have_count(4)

    press(page, "下载表格")
    with page.expect_download() as download:
        press(page, "下载文件")
    assert download.value.path().read_bytes().startswith("\ufeff序号,".encode())
    press(page, "关闭")
    press(page, "复制战绩")
    assert f"1. {A} +243" in page.locator("textarea").input_value()
    press(page, "复制")
    expect(page.get_by_text("已复制。")).to_be_visible()


@pytest.mark.both_doors
def test_seats_by_tiles_survive_a_correction(page):
    start_match(page)
    press(page, B)
    press(page, f"{B}：按牌算")
    tap_readme_hand(page)
    tap(page, "5m")
    press(page, "完成")
    press(page, f"{A}：按牌算")
    tap(page, "E E E")
    press(page, "完成")
    expect(page.locator(".seat-hu")).to_have_text(["80 弧 1 台", "20 弧"])
    page.get_by_role("button", name="改填弧数").first.click()
    confirm_dialog(page, "取消")
    press(page, "记入")
    expect_chips(page, 86, 150, 82, 82)
    correct(page, 1)
    page.get_by_label(f"{C}的弧数").fill("20")
    press(page, "保存")
    expect_chips(page, 82, 150, 88, 80)


@pytest.mark.both_doors
def test_undo_correct_and_delete(page):
    start_match(page)
    record_deal(page, A, FIRST, 2)
    record_deal(page, A, {A: 20})
    record_deal(page, C, {C: 20})
    press(page, "撤销")
    confirm_dialog(page, "撤销")
    expect_chips(page, 220, 56, 65, 59)

    # Another winner would have passed the deal on, unless the table says otherwise.
    correct(page, 1)
    pick(page, C)
    page.get_by_label(f"{A}的弧数").fill("")
    expect(page.locator(".confirm")).to_contain_text("后面 1 局的庄家会变")
    page.get_by_label("后面照当时付的算").check()
    press(page, "保存")
    expect_chips(page, 98, 81, 136, 85)

    correct(page, 1)
    press(page, "删除这一条")
    expect(page.locator(".preview")).to_contain_text(f"{C} 胡")
    press(page, "删除")
    expect_chips(page, 121, 93, 93, 93)
    expect(page.locator(".done")).to_contain_text("已删除")
    press(page, "恢复")
    expect_chips(page, 98, 81, 136, 85)


def test_a_reload_and_a_double_tap(page):
    start_match(page)
    enter_deal(page, A, FIRST, 2)
    page.reload()
    expect(page.get_by_label(f"{C}的弧数")).to_have_value("40")
    page.get_by_role("button", name="记入").dblclick()
    expect(entries(page)).to_have_count(1)

    enter_deal(page, A, {A: 20})
    record = page.get_by_role("button", name="记入")
    expect(record).to_be_enabled()
    record.evaluate("button => { button.click(); button.click() }")
    expect(entries(page)).to_have_count(2)
    page.goto("")
    expect_chips(page, 220, 56, 65, 59)


def test_the_server_is_lost_in_an_entry_and_comes_back_with_other_rules(visit):
    with serving() as server:
        page = visit(server, failing="net::ERR_")
        start_match(page)
        server.kill()
    enter_deal(page, A, {**FIRST, A: 350}, 2)
    expect(page.get_by_role("alert")).to_contain_text("连不上服务器")
    expect(page.get_by_role("button", name="记入")).to_be_disabled()

    with serving(port=server.port, LONGGANG_RULES=str(ROOT / "examples/club-rules.toml")):
        press(page, "记入")
        expect_chips(page, 316, 24, 33, 27)  # still a 拉直: this match's cap is 300, not 400
        page.reload()
        expect_chips(page, 316, 24, 33, 27)


@pytest.mark.both_doors
def test_two_tabs(page):
    start_match(page)
    other = page.context.new_page()
    other.goto(page.url)
    enter_deal(other, A, {A: 20})
    record_deal(page, A, FIRST, 2)
    expect_chips(other, *AFTER_FIRST)
    expect(other.locator(".match .warning")).to_contain_text("另一个标签页")
    press(other, "记入")
    for tab in (page, other):
        expect_chips(tab, 220, 56, 65, 59)


def test_a_change_that_this_tab_never_heard_of_is_not_written_over(page):
    import_file(page, SAVED_V1)
    enter_deal(page, A, {A: 20})
    expect(page.get_by_role("button", name="记入")).to_be_enabled()
    match = json.loads(stored(page))
    match["deals"].append({"id": "elsewhere", "draw": True})
    stored(page, json.dumps(match))
    press(page, "记入")
    expect(page.get_by_role("alert")).to_contain_text("还没有记入")
    expect(page.locator(".scoreboard .dealer")).to_contain_text(A)  # the draw has moved the deal on
    press(page, "记入")
    expect(entries(page)).to_have_count(8)


def test_version_1_opens_and_exports_whole(page, visit, server, tmp_path):
    import_file(page, SAVED_V1)
    expect_chips(page, *AFTER_SAVED)
    for number in range(1, 7):  # each entry goes through the form and comes back the same
        correct(page, number)
        press(page, "保存")
        expect(page.get_by_text("已更正。")).to_be_visible()
        expect_chips(page, *AFTER_SAVED)
    record_deal(page, D, {D: 20})
    press(page, "导出")
    with page.expect_download() as download:
        press(page, "下载文件")
    download.value.save_as(tmp_path / "match.json")

    elsewhere = visit(server)
    import_file(elsewhere, tmp_path / "match.json")
    expect_chips(elsewhere, 145, 40, 33, 282)
    import_file(elsewhere, SAVED_V1)
    press(elsewhere, "两份都保留")
    expect_chips(elsewhere, *AFTER_SAVED)
    import_file(elsewhere, SAVED_V1)  # it is here now, as a copy
    expect_chips(elsewhere, *AFTER_SAVED)
    start_match(elsewhere)
    elsewhere.goto("#matches")
    expect(elsewhere.locator(".saves a")).to_have_count(3)
    expect(elsewhere.locator(".saves a", has_text="副本")).to_have_count(1)
    import_file(elsewhere, ROOT / "package.json")
    expect(elsewhere.get_by_role("alert")).to_contain_text("不是导出的记录")


def test_names_stay_text(page):
    names = ["<b>阿明</b>", "__proto__", "1", "{name}`/~"]
    start_match(page, names)
    record_deal(page, names[0], dict(zip(names, FIRST.values(), strict=True)), 2)
    expect_chips(page, *AFTER_FIRST)
    expect(page.locator(".scoreboard bdi")).to_have_text(names)
    expect(entries(page)).to_contain_text("<b>阿明</b> 胡")
    expect(page.locator("b", has_text="阿明")).to_have_count(0)


def test_full_storage_says_so_and_keeps_the_entry(page):
    start_match(page)
    page.evaluate(
        """() => {
          const { put } = IDBObjectStore.prototype;
          IDBObjectStore.prototype.put = function () {
            IDBObjectStore.prototype.put = put;
            this.transaction.abort();
          };
        }"""
    )
    enter_deal(page, A, FIRST, 2)
    press(page, "记入")
    expect(page.get_by_role("alert")).to_contain_text("没有保存")
    expect_chips(page, 100, 100, 100, 100)
    press(page, "记入")
    expect_chips(page, *AFTER_FIRST)


def test_a_match_that_the_first_release_stored_opens_on_a_server_with_other_rules(visit):
    with serving(LONGGANG_RULES=str(ROOT / "examples/online-rules.toml")) as server:
        page = visit(server)
        text = SAVED_V1.read_text("utf-8").strip()
        page.evaluate("text => localStorage['longgang.match.k1saved'] = text", text)
        page.goto("?again#match?k1saved")
        expect_chips(page, *AFTER_SAVED)
        assert stored(page) == text


def test_an_imported_match_with_a_bad_rule_can_be_mended(visit, server):
    page = visit(server, failing="422")
    import_match(page, rules={"rounding": "before_doubling", "cap": 305, "colour": "red"})
    page.get_by_role("button", name="更正").first.click()
    expect(page.locator(".warning").first).to_contain_text("cap = 305")
    press(page, "保存")
    expect_chips(page, *AFTER_SAVED)


def test_a_damaged_save_is_reported_and_left_alone(visit, server):
    page = visit(server, failing="422")
    import_file(page, SAVED_V1)
    expect_chips(page, *AFTER_SAVED)
    whole = stored(page)
    for text, said in (
        (whole[:-40], "已损坏"),
        (whole.replace('"version":5', '"version":6'), "更新的版本"),
        (whole.replace('"hu":120', '"hu":-120'), "第 1 条"),
    ):
        stored(page, text)
        page.reload()
        expect(page.get_by_role("alert")).to_contain_text(said)
        assert stored(page) == text
    press(page, "更正")
    page.get_by_label(f"{A}的弧数").fill("120")
    press(page, "保存")
    expect_chips(page, *AFTER_SAVED)
