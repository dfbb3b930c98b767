"""A walk through every screen. `python -m tests.web.screens FOLDER` saves pictures of them."""

import sys
from itertools import product

from playwright.sync_api import expect, sync_playwright

from tests.servers import ROOT, serving
from tests.web.browser import (
    DESKTOP,
    HOST,
    PHONE,
    READY_LINK,
    SAVED_V1,
    entries,
    import_file,
    launch,
    tap,
    tap_readme_hand,
)


def screens(page):
    """Yields each screen's name once it is showing. It works in either language."""
    expect(page.locator(".keypad")).to_be_visible()
    yield "empty"
    page.locator('input[value="south"]').check()
    tap_readme_hand(page)
    expect(page.locator(".waits")).to_be_visible()
    yield "waits"
    page.locator(".toggle input").first.check()
    tap(page, "5m")
    expect(page.locator(".payments")).to_be_visible()
    yield "score"
    page.locator(".see").dispatch_event("click")  # a wide screen has no need of it
    yield "details"
    page.locator(".meld").click()
    page.locator('[value="chow"]').check()
    tap(page, "8s")
    expect(page.locator(".meld.faulty")).to_be_visible()
    yield "fault"

    page.locator(".status button").click()
    yield "reason"
    page.keyboard.press("Escape")
    page.goto(
        "#hand?v=1&seat=south&caishen=N&winning_tile=W&hand=1m2m3m4m5m6m7s8s9s1p2p3p2s9pCC&end=1"
    )
    page.locator(".discards").wait_for()
    page.locator(".see").dispatch_event("click")
    yield "advice"

    nine = "seat=south&caishen=5p&hand=1m2m3m4m5m6m7s8s9s9p9p9p1s1s&melds=pung-CCC"
    page.goto(f"#hand?v=3&{nine}&end=1")
    page.locator(".by-winning-tile").wait_for()
    yield "winning-tile"
    page.locator(".by-winning-tile button").first.click()
    page.locator('.dock [value="winning_tile"]').check()
    yield "swap"
    page.goto(f"#hand?v=3&{nine.replace('=5p', '=1f')}&winning_tile=1m&flowers=3f&end=1")
    page.locator(".as-stated").wait_for()
    yield "doubt"

    page.goto("#rules")
    page.locator(".rule-group summary").nth(1).click()
    yield "rules"
    page.locator(".rule-group summary").nth(1).click()
    page.locator(".rule-group summary").last.click()
    page.locator(".entry select").nth(8).select_option("2")
    yield "table"
    page.locator(".entry button").nth(15).click()
    page.locator(".outcomes").wait_for()
    yield "example"
    page.keyboard.press("Escape")
    page.locator(".card > button").click()
    page.goto(READY_LINK)
    page.locator(".result summary").click()
    page.locator(".result select").first.select_option("east")
    page.locator(".result select").last.select_option("5m")
    page.locator(".claims").scroll_into_view_if_needed()
    yield "claims"
    import_file(page, SAVED_V1)
    expect(entries(page)).to_have_count(6)
    yield "match"
    entries(page).nth(3).locator("summary").click()
    entries(page).nth(3).locator("details details summary").last.click()
    yield "ledger"
    page.locator(".shortcuts button").first.click()
    yield "standings"
    page.locator(".winners + .row button").last.click()
    yield "undo"
    page.keyboard.press("Escape")
    page.locator(".shortcuts button").last.click()
    expect(page.locator("textarea")).to_be_visible()
    yield "receipt"
    page.keyboard.press("Escape")

    def previewed(name):
        expect(page.locator(".confirm .primary")).to_be_enabled()
        yield name
        page.locator(".confirm .row button").first.click()

    for name, place in (("penalty", 1), ("rebuy", 2)):
        page.locator(".winners + .row button").nth(place).click()
        page.locator(".who input").nth(1).check()
        page.locator("input.number").first.fill("20")
        yield from previewed(name)
    page.locator(".winners + .row button").nth(3).click()
    page.locator("input[list]").nth(1).fill("Christopher")
    yield from previewed("seating")
    page.locator(".rules-summary + button").click()
    yield from previewed("settings")
    entries(page).last.locator("summary").click()
    entries(page).last.locator("button").first.click()
    page.locator(".who input").nth(2).check()
    page.locator(".ways input").first.check()
    expect(page.locator(".confirm .primary")).to_be_enabled()
    yield "repricing"
    page.locator(".confirm .primary").click()
    page.locator(".notice .done").wait_for()
    entries(page).nth(-2).locator("summary").first.click()
    entries(page).nth(-2).locator("button").last.scroll_into_view_if_needed()
    yield "kept"
    page.locator(".notice button").click()
    expect(page.locator(".notice button")).to_have_count(0)

    entries(page).first.locator("summary").first.click()
    entries(page).first.locator("button").last.click()
    page.locator("dialog .winners").wait_for()
    yield "insert"
    page.keyboard.press("Escape")

    page.locator(".winners button").first.click()
    for place, hu in enumerate(("260", "10", "", "24")):
        page.locator("input.number").nth(place).fill(hu)
    page.locator(".tai-choice input").nth(2).check()
    expect(page.locator(".confirm .primary")).to_be_enabled()
    yield "deal"
    page.locator(".seat button").nth(2).click()
    tap(page, "5p 9m 9m 9m")
    expect(page.locator(".reading")).to_be_visible()
    yield "seat"
    page.goto("#matches")
    expect(page.locator(".saves a")).to_be_visible()
    yield "matches"
    page.goto("#season")
    page.locator(".toggle").wait_for()
    page.locator("input[type=file]").set_input_files(SAVED_V1.with_name("match-v2.json"))
    page.locator(".toggle input").nth(1).check()
    expect(page.locator(".standings tbody tr").first).to_contain_text("+135")
    page.locator(".chart").scroll_into_view_if_needed()
    yield "season"
    page.locator("input[type=file]").set_input_files(ROOT / "examples/season/december.csv")
    page.locator("dialog .standings").wait_for()
    yield "sheet"
    page.locator("dialog summary").last.click()
    page.locator("dialog select").last.scroll_into_view_if_needed()
    yield "sheet-options"
    page.locator("dialog .primary").click()
    page.locator(".sources button").first.wait_for()
    yield "sources"


def enlarge_text(page, percent):
    """As a browser's own setting does: rem changes, in media queries too."""
    sizes = {"standard": 16 * percent // 100, "fixed": 13 * percent // 100}
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": sizes})


def main(folder):
    with serving() as server, sync_playwright() as playwright:
        browser = launch(playwright)
        small = PHONE | {"viewport": {"width": 320, "height": 568}}
        devices = {"phone": PHONE, "small": small, "large-text": small, "desktop": DESKTOP}
        for device, (locale, scheme) in product(devices, (("zh-CN", "light"), ("en", "dark"))):
            options = {"base_url": f"http://{HOST}:{server.port}/", "color_scheme": scheme}
            page = browser.new_page(locale=locale, **devices[device], **options)
            enlarge_text(page, 200 if device == "large-text" else 100)
            page.goto("")
            for number, name in enumerate(screens(page)):
                page.screenshot(path=f"{folder}/{device}-{locale}-{number:02}-{name}.png")
            page.close()


if __name__ == "__main__":
    main(sys.argv[1])
