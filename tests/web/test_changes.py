"""Seatings, corrections, seasons, and more than one tab."""

import json

import pytest
from playwright.sync_api import expect

from tests.web.browser import (
    AFTER_FIRST,
    AFTER_SAVED,
    FIRST,
    SAVED_V1,
    A,
    B,
    C,
    D,
    correct,
    enter_deal,
    entries,
    expect_chips,
    go_to,
    import_file,
    import_match,
    press,
    record_deal,
    start_match,
    status,
    stored,
    tap,
)


def three_deals(page):
    start_match(page)
    record_deal(page, A, {A: 320})
    record_deal(page, A, {A: 120}, 1)
    record_deal(page, B, {B: 40}, 2)
    expect(entries(page).first.locator(".gain")).to_have_text("+61")


@pytest.mark.parametrize(("way", "third"), [("后面照当时付的算", "+61"), ("后面重新计算", "+43")])
def test_a_correction_that_moves_duanma_makes_the_user_choose(page, way, third):
    three_deals(page)
    correct(page, 2)
    page.get_by_label(f"{A}的弧数").fill("100")
    expect(page.locator(".confirm .warning")).to_contain_text("是否断码会变")
    expect(page.locator(".confirm .warning")).to_be_in_viewport()
    expect(page.locator(".ways label").first.locator("dd")).to_have_text(["-12", "+4", "+4", "+4"])
    expect(page.get_by_role("button", name="保存")).to_be_disabled()
    page.get_by_label(way).check()
    press(page, "保存")
    expect(entries(page).first.locator(".gain")).to_have_text(third)
    expect(page.locator(".ledger mark")).to_have_count(0)


def test_duanma_set_by_hand_blames_nobody(page):
    start_match(page)
    enter_deal(page, A, {A: 20})
    page.get_by_text("更多").click()
    page.get_by_label("断码", exact=True).select_option("是")
    expect(page.locator(".preview .warning")).to_have_text("下一局起继续按断码算。")


def test_two_who_sit_opposite_and_then_a_third(page):
    start_match(page, [A, None, B])
    expect(page.locator(".scoreboard small")).to_have_text(["东家·庄", "西家"])
    press(page, B)
    press(page, f"{B}：按牌算")
    expect(page.get_by_role("heading", name=f"{B} · 西家")).to_be_visible()
    tap(page, "5p 5p 5p 5p")
    expect(status(page)).to_contain_text("+72")
    press(page, "完成")
    press(page, "记入")
    expect_chips(page, 28, 172)

    press(page, "换座")
    page.get_by_label("南家").fill(C)
    expect(page.locator(".confirm")).to_contain_text(f"{C}是新上桌的")
    press(page, "记入")
    record_deal(page, C, {C: 20})
    expect_chips(page, 23, 165, 112)


def test_names_and_chips_are_corrected_afterwards_with_a_preview(page):
    import_file(page, SAVED_V1)
    press(page, "更正名字、座次、筹码")
    page.get_by_label(f"{B}的名字").fill("王建华")
    page.get_by_label("每人筹码").fill("110")
    expect(page.locator(".confirm")).to_contain_text("阿华 → 王建华")
    expect(page.locator(".confirm dd")).to_have_text(["0"] * 4)
    expect(page.locator(".confirm")).to_contain_text("阿明带上桌的筹码由 100 改为 110")
    press(page, "保存")
    expect_chips(page, *(chips + 10 for chips in AFTER_SAVED))
    assert B not in stored(page)


def test_the_standings_and_the_post_are_one_tap_from_the_top(page):
    import_match(page, deals=[{"id": f"{n}", "draw": True} for n in range(40)])
    expect(page.get_by_role("button", name="复制战绩")).to_be_in_viewport()
    press(page, "排名")
    expect(page.locator(".standings")).to_be_in_viewport()


@pytest.mark.both_doors
def test_a_season_of_imported_files(page):
    go_to(page, "赛季")
    expect(page.get_by_text("勾选几场")).to_be_visible()
    page.locator("input[type=file]").set_input_files(
        [SAVED_V1, SAVED_V1.with_name("match-v2.json")]
    )
    expect(page.locator(".standings .amount")).to_have_text(["+135", "+64", "-78", "-121"])
    expect(page.locator(".chart polyline")).to_have_count(4)
    press(page, "复制战绩")
    assert f"1. {D} +135（2 场）" in page.locator("textarea").input_value()
    press(page, "关闭")
    press(page, "下载表格")
    assert page.locator("textarea").input_value().startswith("名次,玩家")
    press(page, "关闭")
    page.get_by_role("checkbox", name="周五").uncheck()
    expect(page.locator(".standings .amount").first).to_have_text("+155")


def test_an_export_as_text_imports_elsewhere(page, visit, server):
    start_match(page, [A, B, C])
    record_deal(page, A, {A: 20})
    press(page, "导出")
    text = page.locator("textarea").input_value()
    assert server.post("/v1/match", json.loads(text))[1]["chips"] == {A: 114, B: 93, C: 93}
    elsewhere = visit(server, accept_downloads=False)
    import_match(elsewhere, **json.loads(text))
    expect_chips(elsewhere, 114, 93, 93)


def test_two_tabs_that_correct_one_entry(page):
    start_match(page)
    record_deal(page, A, {A: 20})
    other = page.context.new_page()
    other.goto(page.url)
    expect(entries(other)).to_have_count(1)
    for tab, hu in ((other, "60"), (page, "40")):
        correct(tab, 1)
        tab.get_by_label(f"{A}的弧数").fill(hu)
    press(page, "保存")
    expect(other.locator(".card", has_text="另一个标签页改动了这一条")).to_contain_text(
        f"{A} 胡 · 40 弧"
    )
    press(other, "继续用我的")
    press(other, "保存")
    expect_chips(page, 145, 85, 85, 85)


def test_a_duplicated_tab_records_its_own_deal(page):
    start_match(page)
    enter_deal(page, A, {A: 20})
    with page.expect_popup() as opened:
        page.evaluate("open(location.href)")
    twin = opened.value
    twin.get_by_label(f"{A}的弧数").fill("40")
    press(page, "记入")
    expect_chips(twin, 121, 93, 93, 93)
    press(twin, "记入")
    expect_chips(page, 154, 82, 82, 82)


def test_two_tabs_that_write_at_the_same_moment_lose_nothing(page):
    import_file(page, SAVED_V1)
    expect_chips(page, *AFTER_SAVED)
    other = page.context.new_page()
    other.goto(page.url)
    add = """async ([name, start]) => {
      const { loadSave, store } = await import("./web/store/saves.js");
      await new Promise((resolve) => setTimeout(resolve, start - Date.now()));
      for (let count = 0; count < 25; ) {
        const { match, text } = await loadSave("k1saved");
        const deals = [...match.deals, { id: name + count, draw: true }];
        if ((await store({ ...match, deals }, text)) === "saved") count++;
      }
    }"""
    start = page.evaluate("Date.now() + 500")
    for tab, name in ((page, "a"), (other, "b")):
        tab.evaluate(f"given => void (window.adding = ({add})(given))", [name, start])
    for tab in (page, other):
        tab.evaluate("adding")
    assert len(json.loads(stored(page))["deals"]) == 56


def test_a_draft_outlives_its_tab(page):
    start_match(page)
    enter_deal(page, A, FIRST, 2)
    again = page.context.new_page()
    page.close()
    again.goto("")
    press(again, "记入")
    expect_chips(again, *AFTER_FIRST)
    again.reload()
    expect(entries(again)).to_have_count(1)
