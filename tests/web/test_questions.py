"""The user sees how a sheet was read, and answers what is not proved."""

import json

import pytest
from playwright.sync_api import expect

from tests.web.browser import confirm_dialog, go_to, paste, press

SHEET = "日期,甲,乙,丙\n2026-03-06,30,-10,-20\n2026-03-13,-5,15,-10\n"


@pytest.fixture
def season(visit, server):
    page = visit(server, failing="422")
    go_to(page, "赛季")
    return page


def nets(page):
    return page.locator(".result table.standings").first.locator(".amount")


def count(page, text):
    paste(page, text)
    confirm_dialog(page, "计入")
    expect(page.get_by_role("dialog", name=text[:2])).to_have_count(0)


def test_a_question_comes_first_and_its_answer_is_stored(season):
    paste(season, "甲,乙,丙\n30,-10,-20\n-5,15,-10\n25,5,-30")
    expect(season.get_by_role("button", name="计入", exact=True)).to_be_disabled()
    press(season, "是合计，不计入")
    confirm_dialog(season, "计入")
    expect(nets(season)).to_have_text(["+25", "+5", "-30"])
    season.reload()
    expect(nets(season)).to_have_text(["+25", "+5", "-30"])


def test_an_answer_of_two_options_is_taken_whole(season):
    paste(season, "3月6日 甲+30 乙-10 丙-20\n3月13日 甲-5 乙+15 丙-10\n更正：甲+40 乙-20 丙-20")
    press(season, "是更正，不算第 1 行")
    confirm_dialog(season, "计入")
    expect(nets(season)).to_have_text(["+35", "-5", "-30"])


def test_a_question_between_two_sheets_is_answered_in_the_season(season):
    count(season, SHEET)
    count(season, "2026-03-13 甲 -6 乙 +16 丙 -10")
    expect(season.get_by_role("button", name="以这一份为准")).to_be_in_viewport()
    expect(nets(season)).to_have_count(0)
    press(season, "以这一份为准")
    expect(nets(season)).to_have_text(["+24", "+6", "-30"])
    expect(season.get_by_text("共 2 份，算了 2 份")).to_be_visible()


def test_no_talk_hides_a_total_and_a_tap_leaves_a_result_out(season):
    posts = "3月6日 甲+30 乙-10 丙-20\n3月13日 甲-5 乙+15 丙-10\n"
    paste(season, posts + "明天 8 点到\n" * 150 + "合计 甲+25 乙+5 丙-30")
    expect(season.get_by_role("checkbox", name="第 153 行 · 合计")).to_be_visible()
    season.get_by_text("带数字的闲聊 150 条").click()
    press(season, "显示更多")
    expect(season.locator(".talk input")).to_have_count(150)
    season.get_by_role("checkbox", name="第 1 行 · 已计入").click()
    expect(season.locator("dialog .standings .amount")).to_have_text(["+15", "-5", "-10"])


def test_a_later_version_keeps_the_answers_and_cancel_keeps_the_text(season):
    paste(season, SHEET)
    season.get_by_role("checkbox", name="第 2 行 · 已计入").click()
    expect(season.get_by_role("checkbox", name="不计入第 2 行")).to_be_checked()
    confirm_dialog(season, "计入")
    expect(nets(season)).to_have_text(["+15", "-5", "-10"])
    later = SHEET + "2026-03-20,1,2,-3"
    paste(season, later)
    confirm_dialog(season, "计入")
    expect(season.get_by_text("它的每一场这一份里都有")).to_be_visible()
    confirm_dialog(season, "取消")
    expect(season.get_by_text("没有导入")).to_be_visible()
    expect(season.get_by_text("共 1 份，算了 1 份")).to_be_visible()
    press(season, "粘贴导入")
    expect(season.locator("textarea")).to_have_value(later)
    press(season, "导入")
    confirm_dialog(season, "计入")
    confirm_dialog(season, "替换")
    expect(nets(season)).to_have_text(["+17", "-4", "-13"])


def test_a_newer_export_asks_about_a_sheets_reading(season):
    count(season, SHEET)
    go_to(season, "记分")
    press(season, "全部导出")
    backup = json.loads(season.locator("textarea").input_value())
    press(season, "关闭")
    backup["sheets"][0]["source"]["skip_rows"] = ["2"]
    paste(season, backup)
    confirm_dialog(season, "替换")
    expect(season.get_by_text("战绩表 1 份")).to_be_visible()
    go_to(season, "赛季")
    expect(nets(season)).to_have_text(["+15", "-5", "-10"])


def test_a_doubt_about_the_season_is_answered_once(season):
    count(season, "甲,乙,丙\n30,-10,-20")
    season.get_by_text("名称和起止日期").click()
    season.get_by_label("已结清到").fill("2026-03-13")
    press(season, "照原样算")
    season.reload()
    expect(nets(season)).to_have_text(["+30", "-10", "-20"])
