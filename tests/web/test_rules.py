"""A table's own values: the form, its examples, its link and its file."""

import pytest
from playwright.sync_api import expect

from operations.rules_file import load_rules
from tests.servers import serving
from tests.web.browser import (
    README_LINK,
    A,
    B,
    enter_deal,
    expect_chips,
    go_to,
    press,
    second_tab,
    start_match,
    status,
    stored,
)


def set_tables(page):
    go_to(page, "规则")
    page.get_by_text("弧数表", exact=True).click()
    page.get_by_label("弧数表：花").fill("８")
    page.get_by_text("台数表", exact=True).click()
    page.get_by_label("台数表：红中").select_option("2 台")


@pytest.mark.both_doors
def test_both_tables_are_edited_with_what_differs_marked(page):
    page.goto(README_LINK)
    set_tables(page)
    expect(page.locator(".entry mark:visible")).to_have_text(["原为 4 弧", "原为 1 台"])
    press(page, "举例：对对胡")
    expect(page.locator(".outcomes b")).to_have_text(["不算", "1 台", "2 台", "拉直"])
    expect(page.locator(".outcomes li").last).to_contain_text("+156")
    press(page, "关闭")
    go_to(page, "算一手")
    expect(page.locator(".tai tr").first).to_contain_text("红中翻倍2")
    assert "rules=hu-flower-8.tai-red_dragon-2&" in page.url


def test_rules_are_shared_as_a_link_and_saved_as_a_file(page, visit, server, tmp_path):
    set_tables(page)
    press(page, "规则文件")
    (tmp_path / "club.toml").write_text(page.locator("textarea").input_value(), "utf-8")
    assert load_rules(tmp_path / "club.toml").changed == {
        "hu": {"flower": 8},
        "tai": {"red_dragon": 2},
    }
    press(page, "关闭")
    press(page, "分享链接")
    link, other = page.locator("textarea").input_value(), visit(server)
    other.goto(link[:-8])
    expect(other.get_by_role("alert")).to_contain_text("规则没有改动")
    other.goto(link)
    press(other, "改用这套规则")
    expect(other.locator(".rules-summary li")).to_have_text(["通行规则", "花：8 弧", "红中：2 台"])


def test_a_servers_own_tables_reach_a_new_match_but_no_link(visit, tmp_path):
    rules = tmp_path / "club.toml"
    rules.write_text('version = 1\n[rules]\ndiscarder_pays = "all"\n[rules.hu]\nflower = 20\n')
    with serving(LONGGANG_RULES=str(rules)) as server:
        page = visit(server, failing="422")
        page.goto(README_LINK)
        expect(status(page)).to_contain_text("80 弧 1 台+50")
        start_match(page)
        assert '"hu":{"flower":20}' in stored(page)
        enter_deal(page, A, {A: 20})
        expect(page.locator(".field.faulty")).to_contain_text("放炮的是")
        page.get_by_label("放炮的是").select_option(B)
        press(page, "记入")
        expect_chips(page, 121, 79, 100, 100)


def test_advice_needs_no_discarder_where_a_win_does(page):
    tiles = "1m2m3m4m6m7s8s9s2s2s1p1p1pCCC"
    link = f"#hand?v=2&seat=south&caishen=9p&hand={tiles}&rules=discarder_pays-all&end=1"
    page.goto(link)
    expect(status(page)).to_contain_text("请点胡的那张")
    page.goto(link.replace("&hand", "&winning_tile=W&hand"))
    expect(status(page)).to_contain_text("建议打西风")
    page.goto(link.replace("&hand", "&winning_tile=5m&hand"))
    expect(page.locator(".field.faulty")).to_contain_text("放炮的是")
    page.get_by_label("放炮的是").select_option("西家")
    expect(page.locator(".net dd")).to_have_text(["0", "+59", "-59", "0"])


def test_a_rule_arrives_by_back_and_from_another_tab(page):
    page.goto(README_LINK)
    expect(status(page)).to_contain_text("+50")
    go_to(page, "规则")
    page.get_by_text("筹码、庄家和断码").click()
    page.get_by_label("每台筹码", exact=True).click()
    page.keyboard.type("5")
    page.go_back()
    expect(status(page)).to_contain_text("+62")
    press(second_tab(page, "#rules"), "恢复为服务器的规则")
    expect(status(page)).to_contain_text("+50")
