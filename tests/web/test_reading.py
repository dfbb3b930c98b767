"""Every screen can be read and used: at large text, by keyboard, and in an older browser."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.servers import ROOT
from tests.web.browser import (
    DESKTOP,
    FIRST,
    PHONE,
    README_LINK,
    A,
    D,
    confirm_dialog,
    enter_deal,
    go_to,
    press,
    record_deal,
    start_match,
)
from tests.web.screens import enlarge_text, screens

FLAWS = """() => {
  const flaws = [], shown = (element) => element.checkVisibility();
  const name = (element) => element.outerHTML.slice(0, 90);
  for (const element of [...document.querySelectorAll("body *")].filter(shown)) {
    const box = element.getBoundingClientRect();
    const free = element.closest("svg, h1, select");
    if (!free && box.width && (box.right > innerWidth + 1 || box.left < -1)) {
      flaws.push(`off the screen: ${name(element)}`);
    }
    const ticked = "label:has([type=radio], [type=checkbox])";
    if (element.matches(`button, a, summary, select, input[type=text], ${ticked}`)) {
      // Nine keys make a suit, and a phone is not nine targets wide.
      const least = element.closest(".keypad") ? 33 : 43.5;
      if (box.height < 43.5 || box.width < least) flaws.push(`small: ${name(element)}`);
    }
    const overflows = element.scrollWidth > element.clientWidth + 1;
    if (overflows && element.matches("nav a, .keys label span")) {
      flaws.push(`overflows: ${name(element)}`);
    }
    for (const node of element.matches("textarea") ? [] : element.childNodes) {
      for (const { index, 0: digits } of node.data?.matchAll(/\\d{2,}/g) ?? []) {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + digits.length);
        if (range.getClientRects().length > 1) flaws.push(`broken number: ${name(element)}`);
      }
    }
  }
  const pane = document.querySelector(".pane");
  if (pane.clientHeight && pane.clientHeight < 150) flaws.push("no room above the dock");
  if (document.querySelector("main code")) flaws.push("the API's words");
  return flaws;
}"""
SERIOUS = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
  .filter(({ impact }) => ["serious", "critical"].includes(impact))
  .map(({ id, nodes }) => [id, nodes[0].html])"""
SMALL = PHONE | {"viewport": {"width": 320, "height": 568}}


@pytest.mark.parametrize("locale", ["zh-CN", "en"])
def test_every_screen_holds_at_large_text(visit, server, locale):
    page, flaws = visit(server, locale=locale), {}
    for name in screens(page):
        for device, percent in [(SMALL, 200), (PHONE, 150), (SMALL, 100), (PHONE, 100)]:
            page.set_viewport_size(device["viewport"])
            enlarge_text(page, percent)
            expect(page.locator("body")).to_have_css("font-size", f"{17 * percent / 100:g}px")
            if found := page.evaluate(FLAWS):
                flaws[name, device["viewport"]["width"], percent] = found
    assert flaws == {}


@pytest.mark.parametrize(
    ("device", "locale", "scheme"),
    [(PHONE, "zh-CN", "light"), (DESKTOP, "en", "dark")],
    ids=["phone", "desktop"],
)
def test_every_screen_passes_axe(visit, server, device, locale, scheme):
    page = visit(server, device=device, locale=locale, color_scheme=scheme)
    page.evaluate(Axe().axe_script)  # Once is enough, since the walk never reloads the page.
    for name in screens(page):
        expect(page.locator('[aria-busy="true"]')).to_have_count(0)
        assert page.evaluate(SERIOUS) == [], name
        assert "undefined" not in page.inner_text("body"), name


@pytest.mark.parametrize("size", [(360, 640), (1280, 720), (640, 360)], ids=str)
def test_a_faults_reason_is_one_tap_away_in_players_words(visit, server, size):
    page = visit(server, device={"viewport": {"width": size[0], "height": size[1]}})
    page.goto(README_LINK.replace("pung-CCC", "pung-5p5p5p"))
    why = page.get_by_role("button", name="看原因")
    expect(why).to_be_in_viewport()
    why.click()
    expect(page.get_by_role("dialog").get_by_role("alert").first).to_contain_text("五筒")


def test_the_on_screen_keyboard_leaves_the_box_and_the_button_in_view(page):
    short = {"width": 360, "height": 330}
    page.get_by_label("输入或粘贴牌").focus()
    page.set_viewport_size(short)
    page.keyboard.type("5")
    expect(page.get_by_label("输入或粘贴牌")).to_be_in_viewport(ratio=0.9)
    start_match(page)
    enter_deal(page, A, FIRST)
    expect(page.get_by_role("button", name="记入")).to_be_enabled()
    page.get_by_label(f"{D}的弧数").focus()
    for control in (page.get_by_label(f"{D}的弧数"), page.get_by_role("button", name="记入")):
        expect(control).to_be_in_viewport(ratio=0.9)


def test_focus_never_falls_to_the_body(page):
    def focus_is_kept():
        expect(page.locator("main:focus-within")).to_have_count(1)

    start_match(page)
    focus_is_kept()
    record_deal(page, A, {A: 20})
    focus_is_kept()
    go_to(page, "规则")
    expect(page.get_by_text("额外牌型")).to_be_visible()
    focus_is_kept()
    page.goto("#matches")
    press(page, "删除")
    confirm_dialog(page, "删除")
    expect(page.get_by_text("还没有记录。")).to_be_visible()
    focus_is_kept()


def test_an_older_browser_is_told_so(page):
    page.add_init_script("delete Array.prototype.at")
    page.reload()
    expect(page.get_by_text("这个浏览器太旧了")).to_be_visible()


def test_the_api_reference_fits_a_small_phone(visit, server):
    page = visit(server, device={"viewport": SMALL["viewport"]})
    page.goto("docs")
    page.locator(".opblock-summary").first.click()
    expect(page.get_by_role("button", name="Execute")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= 320


def test_names_stay_whole_at_large_text(visit, server):
    page = visit(server)
    enlarge_text(page, 200)
    start_match(page, ["Christopher", "Alexandra", "Bo", "Margaret"])
    record_deal(page, "Bo", {"Bo": 20})
    lines = """names => names.map((name) => {
      const range = new Range();
      range.selectNodeContents(name);
      return range.getClientRects().length;
    })"""
    assert max(page.locator("bdi").evaluate_all(lines)) == 1


def test_the_styles_need_nothing_newer_than_the_stated_browsers():
    for path in ROOT.glob("web/**/*.css"):
        assert not re.search(r":has\(|\s(rotate|scale|translate):", path.read_text("utf-8")), path
