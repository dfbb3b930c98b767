"""The page keeps what its user said, and never a guess."""

import json

import pytest
from playwright.sync_api import expect

from tests.web.browser import (
    PLAYERS,
    A,
    B,
    C,
    confirm_dialog,
    correct,
    entries,
    expect_chips,
    go_to,
    import_match,
    paste,
    pick,
    press,
    second_tab,
    status,
    stored,
    tap,
    type_tiles,
    zone,
)
from tests.web.test_as_paid import won

KEEP, REPRICE = "后面照当时付的算", "后面重新计算"


def enter(page, text):
    pick(page, "南家")
    tap(page, "5p")
    type_tiles(page, text)
    expect(page.get_by_label("输入或粘贴牌")).to_have_value("")


def take_out(page, tile):
    page.locator(f'.zone[data-zone="hand"] [data-tile="{tile}"]').first.click()


def test_with_an_empty_slot_each_winning_tile_is_a_button(page):
    enter(page, "123万 456万 999筒 789条 11条 碰中")
    expect(page.locator(".by-winning-tile .amount")).to_have_text(["+51", "+55"])
    expect(status(page)).not_to_contain_text("弧")
    press(page, "胡一条")
    expect(status(page)).to_contain_text("70 弧")


def test_mending_a_tile_keeps_the_winning_tile(page):
    pick(page, "南家")
    tap(page, "N")
    type_tiles(page, "12万 78万 12条 北北 夏 189筒 456条 中")
    expect(zone(page, "hand")).to_have_count(16)
    pick(page, "胡的牌")
    tap(page, "C")
    expect(status(page)).to_contain_text("没胡")
    take_out(page, "1p")
    tap(page, "7p")
    expect(status(page)).to_contain_text("+156")
    pick(page, "胡的牌")
    page.locator('.zone[data-zone="hand"] [data-tile="7p"]').click()
    expect(status(page)).to_contain_text("+43")


def test_typed_text_loses_no_tile(page):
    tap(page, "5p")
    type_tiles(page, "中中 123万 456万 789条 234筒 碰中 99筒")
    expect(status(page)).to_contain_text("一共 19 张")


def test_a_loser_with_17_tiles_is_offered_the_last_draw(page):
    page.get_by_label("没胡").check()
    enter(page, "123万 456万 789条 234筒 19筒 东南 秋")
    expect(status(page)).to_contain_text("10 弧")
    page.get_by_label("分张").check()
    expect(zone(page, "hand")).to_have_count(17)
    expect(status(page)).to_have_text("0 弧看明细 ↓")


def test_the_self_draw_box_shows_what_is_counted(page):
    page.goto(
        "#hand?v=1&seat=south&caishen=5p&winning_tile=5p&hand=1m2m3m4m5m6m7s8s9s9p9p1s1s"
        "&melds=pung-CCC&flags=self_draw&end=1"
    )
    box = page.get_by_role("checkbox", name="自摸")
    expect(box).to_be_checked()
    zone(page, "winning_tile").click()
    tap(page, "1s")
    expect(zone(page, "winning_tile")).to_have_accessible_name("去掉一条")
    expect(box).not_to_be_checked()
    page.get_by_label("特殊胡法").select_option("last_tile")
    expect(box).to_be_checked()
    page.get_by_label("特殊胡法").select_option("")
    expect(box).not_to_be_checked()


def test_an_advised_claim_is_one_tap_in_either_language(page):
    enter(page, "123m 456m 789s 99p 24s CC 1p")
    page.get_by_text("别人打出一张").click()
    page.get_by_label("谁打的").select_option("west")
    page.get_by_label("打的哪张").select_option("C")
    press(page, "EN")
    page.locator(".claims").get_by_role("button", name="Pung Red dragon").click()
    expect(zone(page, "melds")).to_have_count(1)
    expect(zone(page, "hand")).to_have_count(13)


def keep_later_deals(page, winner):
    correct(page, 1)
    pick(page, winner)
    page.get_by_label(f"{winner}的弧数").fill("40")
    page.get_by_label(KEEP).check()
    press(page, "保存")
    expect(entries(page).first).to_contain_text("（照当时）")


def test_what_was_kept_as_paid_is_shown_and_can_be_worked_out_again(page):
    deals = [won("1", A, PLAYERS, 40), {**won("2", C, PLAYERS, 60), "discarder": B}]
    import_match(page, deals=deals)
    expect(entries(page).first).to_contain_text(f"{A}坐庄 · {B}放炮")
    keep_later_deals(page, B)
    entries(page).first.locator("summary").first.click()
    press(page, "改回自动算")
    press(page, "保存")
    expect(entries(page).first).to_contain_text(f"{B}坐庄 · ")
    assert json.loads(stored(page))["deals"][1]["seats"] == deals[1]["seats"] | {
        C: {"hu": 60, "tai": 0}
    }
    assert json.loads(stored(page))["version"] == 5


def test_undoing_a_kept_deal_leaves_its_dealer(page):
    import_match(page, deals=[won("1", A, PLAYERS, 40), won("2", C, PLAYERS, 60)])
    keep_later_deals(page, B)
    press(page, "撤销")
    confirm_dialog(page, "撤销")
    expect(entries(page)).to_have_count(1)
    expect(page.locator(".scoreboard .dealer")).to_contain_text(A)
    press(page, "按顺序")
    expect(page.locator(".scoreboard .dealer")).to_contain_text(B)


def test_a_forgotten_deal_is_inserted(page):
    import_match(page, deals=[won("1", A, PLAYERS, 40)])
    entries(page).first.locator("summary").first.click()
    press(page, "在前面补记")
    expect(page.get_by_role("dialog")).to_contain_text(f"{A}坐庄")
    confirm_dialog(page, A)
    page.get_by_label(f"{A}的弧数").fill("20")
    press(page, "记入")
    expect(entries(page).last).to_contain_text("20 弧")
    expect_chips(page, 154, 82, 82, 82)


def test_a_correction_outlasts_its_tab(page):
    import_match(page, deals=[won("1", A, PLAYERS, 40)])
    correct(page, 1)
    press(page, "取消")
    other = second_tab(page)
    correct(other, 1)
    other.get_by_label(f"{A}的弧数").fill("90")
    other.close()
    page.reload()
    expect(page.get_by_label(f"{A}的弧数")).to_have_value("90")


def test_a_request_that_has_grown_replaces_its_earlier_self(page):
    deals = [{"draw": True}, {"winner": A, "seats": {A: {"hu": 20}, B: {}}}]
    for count in (1, 2):
        page.goto("#matches")
        paste(page, {"players": [A, B], "deals": deals[:count]})
        if count == 2:
            confirm_dialog(page, "替换")
        expect(entries(page)).to_have_count(count)
    page.goto("#matches")
    expect(page.locator(".saves li")).to_have_count(1)


SHEET = "日期,甲,乙,丙\n2026-03-06,30,-10,-20\n2026-03-13,-5,15,-10\n"


def standings(page):
    return page.locator("table.standings").first.locator(".amount")


@pytest.mark.both_doors
def test_a_sheet_is_overruled_edited_counted_and_replaced(page):
    page.goto("#matches")
    paste(page, SHEET + "合计,25,5,-30")
    expect(page.get_by_text("共 2 场，2026-03-06 至 2026-03-13")).to_be_visible()
    page.get_by_role("checkbox", name="第 4 行 · 合计").click()
    expect(standings(page)).to_have_text(["+50", "+10", "-60"])
    page.get_by_role("checkbox", name="计入第 4 行").click()
    page.get_by_text("修改文字").click()
    page.get_by_label("粘贴的文字").last.fill(SHEET.replace("30,-10", "31,-11"))
    expect(standings(page)).to_have_text(["+26", "+4", "-30"])
    confirm_dialog(page, "计入")
    expect(page.get_by_text("已算进赛季")).to_be_visible()
    go_to(page, "赛季")
    expect(page.locator(".settle-up .amount")).to_have_text(["26", "4"])

    paste(page, SHEET.replace("30,-10", "31,-11") + "2026-03-20,1,2,-3")
    confirm_dialog(page, "计入")
    confirm_dialog(page, "替换")
    expect(page.get_by_text("共 1 份，算了 1 份")).to_be_visible()
    page.get_by_text("名称和起止日期").click()
    page.get_by_label("已结清到").fill("2026-03-13")
    expect(page.locator(".settle-up .amount")).to_have_text(["2", "1"])
