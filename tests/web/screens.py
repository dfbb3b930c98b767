"""A walk through every screen. `python -m tests.web.screens FOLDER` saves pictures of them."""

import sys
from itertools import product

from playwright.sync_api import expect, sync_playwright

from tests.servers import serving
from tests.web.browser import (
    DESKTOP,
    HOST,
    PHONE,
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
    page.locator('[value="south"]').check()
    tap_readme_hand(page)
    expect(page.locator(".waits")).to_be_visible()
    yield "waits"
    page.locator(".toggle input").first.check()
    tap(page, "5m")
    expect(page.locator(".payments")).to_be_visible()
    yield "score"
    page.locator('.dock [value="melds"]').check()
    page.locator('[value="chow"]').check()
    tap(page, "8s")
    expect(page.locator(".meld.faulty")).to_be_visible()
    yield "fault"

    page.goto("#rules")
    expect(page.locator(".rule-cards")).to_be_visible()
    yield "rules"
    import_file(page, SAVED_V1)
    entries(page).nth(3).locator("summary").click()
    entries(page).nth(3).locator("details details summary").last.click()
    yield "match"
    page.locator(".winners + .row button").nth(3).click()
    yield "undo"
    page.keyboard.press("Escape")
    page.locator(".standings ~ .row button").first.click()
    expect(page.locator("textarea")).to_be_visible()
    yield "receipt"
    page.keyboard.press("Escape")

    for name, place in (("penalty", 1), ("rebuy", 2)):
        page.locator(".winners + .row button").nth(place).click()
        page.locator(".who input").nth(1).check()
        page.locator("input.number").first.fill("20")
        expect(page.locator(".confirm .primary")).to_be_enabled()
        yield name
        page.locator(".confirm button").first.click()
    page.locator(".winners button").first.click()
    for place, hu in enumerate(("60", "10", "", "24")):
        page.locator("input.number").nth(place).fill(hu)
    page.locator(".fields > .segments input").nth(2).check()
    expect(page.locator(".confirm .primary")).to_be_enabled()
    yield "deal"
    page.locator(".seat button").nth(2).click()
    tap(page, "5p 9m 9m 9m")
    expect(page.locator(".reading")).to_be_visible()
    yield "seat"
    page.goto("#matches")
    expect(page.locator(".saves a")).to_be_visible()
    yield "matches"


def main(folder):
    with serving() as server, sync_playwright() as playwright:
        browser = launch(playwright)
        devices = {"phone": PHONE | {"device_scale_factor": 2}, "desktop": DESKTOP}
        for device, locale, scheme in product(devices, ("zh-CN", "en"), ("light", "dark")):
            options = {"base_url": f"http://{HOST}:{server.port}/", "color_scheme": scheme}
            page = browser.new_page(locale=locale, **devices[device], **options)
            page.goto("")
            for name in screens(page):
                path = f"{folder}/{device}-{locale}-{scheme}-{name}"
                page.evaluate("scrollTo(0, 0)")
                page.screenshot(path=f"{path}.png")
                page.screenshot(path=f"{path}-whole.png", full_page=True)
            page.close()


if __name__ == "__main__":
    main(sys.argv[1])
