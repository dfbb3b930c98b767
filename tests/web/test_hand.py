import re

import pytest
from playwright.sync_api import expect

from tests.servers import ROOT, serving
from tests.web.browser import (
    DESKTOP,
    README_LINK,
    go_to,
    pick,
    press,
    status,
    tap,
    tap_readme_hand,
    type_tiles,
)


def test_tapping_a_hand_with_a_wild_card(page):
    assert page.evaluate("isSecureContext") is False
    pick(page, "南家")
    tap_readme_hand(page)
    expect(page.locator(".waits tbody tr")).to_have_count(5)
    expect(page.locator(".waits tbody tr").nth(2)).to_contain_text("2+5080 弧 1 台+4670 弧 1 台")

    tap(page, "5m")
    page.get_by_label("自摸").check()
    expect(page.locator(".hu td")).to_have_text(["20", "2", "2", "8", "4", "4", "40", "80", "80"])
    expect(status(page)).to_contain_text("80 弧 1 台+50")
    expect(page.locator(".reading .wild")).to_have_accessible_name("五筒当九筒")
    expect(page.locator(".reading .winning")).to_have_accessible_name("五万，胡的那张")
    expect(page.locator(".payments li").first).to_have_text("东家 付 南家80×2÷10+3+3×122")
    assert page.url.endswith(README_LINK.replace("v=1", "v=3"))


def test_typing_and_a_fault_beside_its_cause(visit, server):
    page = visit(server, failing="422")
    type_tiles(page, "五筒")
    expect(page.get_by_role("radio", name="手牌")).to_be_checked()
    type_tiles(page, "123 s")
    expect(page.get_by_role("alert")).to_contain_text("没有紧跟花色")
    type_tiles(page, "一二三万456万 789条 财神 99筒 22s")
    expect(page.locator('[data-zone="hand"] .tiles .tile')).to_have_count(14)
    pick(page, "吃碰杠")
    type_tiles(page, "137p")
    expect(page.get_by_role("alert")).to_contain_text("不能吃")
    type_tiles(page, "中中中")
    expect(status(page)).to_contain_text("胡的是哪一张")
    expect(page.locator(".by-winning-tile .amount").first).to_have_text("+54")


def test_a_link_carries_its_rules_and_a_damaged_one_says_so(page, visit, server):
    page.goto(README_LINK)
    page.get_by_role("link", name="规则").click()
    page.get_by_text("筹码、庄家和断码").click()
    page.get_by_label("每台筹码", exact=True).fill("10")
    page.get_by_role("link", name="算一手").click()
    expect(status(page)).to_contain_text("+92")

    other = visit(server)
    other.goto(page.url)
    expect(status(other)).to_contain_text("+92")
    press(other, "改用我的规则")
    expect(status(other)).to_contain_text("+50")
    other.goto(README_LINK[:-22])
    expect(other.get_by_role("alert")).to_contain_text("链接不完整")


def test_a_link_of_version_1_keeps_its_score_on_a_server_with_other_rules(visit):
    with serving(LONGGANG_RULES=str(ROOT / "examples/online-rules.toml")) as server:
        page = visit(server)
        page.goto(README_LINK)
        expect(status(page)).to_contain_text("80 弧 1 台+50")


@pytest.mark.both_doors
def test_the_online_rules_in_one_tap_with_eight_pairs_a_void_wild_and_human_win(page):
    go_to(page, "规则")
    expect(page.get_by_role("radio")).to_have_count(0)  # no question shows until it is asked for
    press(page, "网络版规则")
    go_to(page, "算一手")
    pick(page, "南家")
    tap(page, "5p 1m 1m 3m 3m 2p 2p 7p 7p 7s 7s 9s 9s E E C C C")
    expect(page.locator(".reading figcaption")).to_have_text(["对子"] * 7 + ["刻子"])
    page.get_by_label("特殊胡法").select_option("人胡")
    expect(page.locator(".hu")).to_contain_text("八对半、人胡")
    press(page, "清空")
    page.get_by_label("没胡").check()
    tap(page, "5p 5p C")
    expect(page.locator(".void figcaption")).to_have_text("作废的财神")


@pytest.mark.both_doors
def test_advice_at_sixteen_tiles_and_at_seventeen(page):
    page.goto("#hand?v=1&seat=south&caishen=N&hand=1m2m3m4m5m6m7s8s9s1p2p3p2s9pCC&end=1")
    expect(status(page)).to_contain_text("1 向听")
    expect(page.locator(".useful .tile").first).to_have_accessible_name("七筒")
    tap(page, "4s")
    expect(status(page)).to_contain_text("没胡，建议打九筒")
    expect(page.locator(".discards > li")).to_have_count(1)
    expect(page.locator(".discards .useful .tile").first).to_have_accessible_name("三条")


def test_by_keyboard_alone(visit, server):
    page = visit(server, device=DESKTOP, locale="en-GB")
    expect(status(page)).to_contain_text("turned up")
    for _ in range(30):
        if page.evaluate("document.activeElement.dataset.tile") == "1m":
            break
        page.keyboard.press("Tab")
    for key in ("ArrowDown", "ArrowRight", *["Enter"] * 5, "Backspace"):
        page.keyboard.press(key)
    expect(page.locator(".result")).to_contain_text("Three caishen")
    assert "caishen=2p&hand=2p2p2p&" in page.url


@pytest.mark.both_doors
def test_the_language_switch_is_remembered(page):
    page.goto(README_LINK)
    press(page, "EN")
    expect(page.locator(".result")).to_contain_text("Closed wait")
    page.reload()
    expect(page.locator(".result")).to_contain_text("East pays South")


def test_under_a_path_prefix_and_behind_a_key(visit):
    with serving(SCRIPT_NAME="/club/mahjong", LONGGANG_API_KEYS="sesame") as server:
        page = visit(server, "/club/mahjong/", failing="401")
        page.goto(README_LINK)
        for key in ("wrong", "sesame"):
            page.get_by_label("密钥", exact=True).fill(key)
            press(page, "保存")
        expect(status(page)).to_contain_text("+50")
        page.reload()
        expect(status(page)).to_contain_text("+50")


@pytest.mark.parametrize("path", ["docs", "docs/"])
def test_swagger_ui_runs_an_example_offline_under_a_prefix(visit, path):
    with serving(SCRIPT_NAME="/api") as server:
        page = visit(server, "/api/", device=DESKTOP)
        page.goto(path)
        page.locator(".opblock-summary").first.click()
        press(page, "Execute")
        expect(page.locator(".live-responses-table")).to_contain_text("80×2÷10+3+3×1")


def test_the_page_has_a_strict_policy_and_builds_no_markup_from_text(server):
    policy = server.request("GET", "/")[0].headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
    for path in ROOT.glob("web/**/*.js"):
        assert not re.search("innerHTML|outerHTML|insertAdjacentHTML", path.read_text("utf-8")), (
            path
        )
