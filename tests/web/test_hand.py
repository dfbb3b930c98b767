import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.servers import ROOT, serving
from tests.web.browser import DESKTOP, PHONE, pick, press, tap, tap_readme_hand
from tests.web.screens import screens

README_LINK = (
    "#hand?v=1&seat=south&caishen=5p&winning_tile=5m&hand=1m2m3m4m6m7s8s9s5p9p9p2s2s"
    "&melds=pung-CCC&flowers=3f&flags=self_draw&end=1"
)


def status(page):
    return page.locator(".status")


def type_tiles(page, text):
    page.get_by_label("输入或粘贴牌").fill(text)
    page.keyboard.press("Enter")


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
    assert page.url.endswith(README_LINK)


def test_a_wild_wait_is_taken_as_self_drawn(page):
    page.goto(README_LINK.replace("&winning_tile=5m", "").replace("&flags=self_draw", ""))
    press(page, "胡夏")
    expect(page.get_by_label("自摸")).to_be_checked()
    expect(status(page)).to_contain_text("160 弧 3 台+100")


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
    expect(page.locator(".meld.faulty")).to_have_count(1)
    expect(page.get_by_role("alert").last).to_contain_text("不能吃")
    page.locator(".meld").click()
    type_tiles(page, "中中中")
    expect(page.locator(".editor .warning")).to_contain_text("没有指明胡的是哪张")
    expect(status(page)).to_contain_text("60 弧 1 台+54")


def test_a_link_carries_its_rules_and_a_damaged_one_says_so(page, visit, server):
    page.goto(README_LINK)
    page.get_by_role("link", name="规则").click()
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


def test_by_keyboard_alone(visit, server):
    page = visit(server, device=DESKTOP, locale="en-GB")
    expect(status(page)).to_contain_text("turned up")
    for _ in range(8):  # three tabs, the language, the seat, 自摸, the zone, and the tiles
        page.keyboard.press("Tab")
    for key in ("ArrowDown", "ArrowRight", *["Enter"] * 5, "Backspace"):
        page.keyboard.press(key)
    expect(page.locator(".result")).to_contain_text("Three caishen")
    assert "caishen=2p&hand=2p2p2p&" in page.url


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


@pytest.mark.parametrize(
    ("device", "locale", "scheme"),
    [(PHONE, "zh-CN", "light"), (PHONE, "en", "dark"), (DESKTOP, "en", "light")],
    ids=["phone-zh-light", "phone-en-dark", "desktop-en-light"],
)
def test_every_screen_passes_axe_and_fits_its_width(visit, server, device, locale, scheme):
    page = visit(server, device=device, locale=locale, color_scheme=scheme)
    for name in screens(page):
        violations = Axe().run(page).response["violations"]
        serious = [v for v in violations if v["impact"] in ("serious", "critical")]
        assert [(v["id"], v["nodes"][0]["html"]) for v in serious] == [], name
        assert page.evaluate("document.body.scrollWidth") <= device["viewport"]["width"], name
        assert "undefined" not in page.inner_text("body"), name


def test_the_page_has_a_strict_policy_and_builds_no_markup_from_text(server):
    policy = server.request("GET", "/")[0].headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
    for path in ROOT.glob("web/*.js"):
        assert not re.search("innerHTML|outerHTML|insertAdjacentHTML", path.read_text("utf-8")), (
            path
        )
