"""Drive the page as a player does: by what is written on it."""

import shutil
from pathlib import Path

from playwright.sync_api import expect

from tests.servers import ROOT

# A name instead of 127.0.0.1 makes the page an insecure origin, as on a club's own network.
HOST = "club.test"
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1200, "height": 860}}
SAVED_V1 = ROOT / "tests/data/match-v1.json"
PLAYERS = ["阿明", "阿华", "小陈", "老王"]


def find_chromium():
    names = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
    on_a_mac = Path("/Applications/Google Chrome.app/Contents/MacOS/Google Chrome")
    found = [shutil.which(name) for name in names] + [on_a_mac.exists() and str(on_a_mac)]
    return next(filter(None, found), None)


def launch(playwright):
    quiet = ("background-networking", "component-update", "sync", "quic")
    arguments = [f"--disable-{name}" for name in quiet]
    arguments += [
        f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND",
        "--no-proxy-server",
    ]
    return playwright.chromium.launch(executable_path=find_chromium(), args=arguments)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def pick(page, name):
    page.get_by_role("radio", name=name, exact=True).check()


def tap(page, tiles):
    for tile in tiles.split():
        page.locator(f'.keypad [data-tile="{tile}"]').click()


def tap_readme_hand(page):
    """But for its winning tile, 5m."""
    tap(page, "5p")
    page.locator('.dock [value="flowers"]').check()
    tap(page, "3f")
    page.locator('.dock [value="melds"]').check()
    tap(page, "C")
    page.locator('.dock [value="hand"]').check()
    tap(page, "1m 2m 3m 4m 6m 7s 8s 9s 5p 9p 9p 2s 2s")


def start_match(page, players=PLAYERS):
    page.goto("#matches")
    for seat, name in zip(("东家（庄）", "南家", "西家", "北家"), players, strict=True):
        page.get_by_role("textbox", name=seat).fill(name)
    press(page, "开始")
    expect_chips(page, 100, 100, 100, 100)


def enter_deal(page, winner, totals, tai=0):
    press(page, winner)
    for name, hu in totals.items():
        page.get_by_label(f"{name}的弧数").fill(str(hu))
    pick(page, str(tai))


def record_deal(page, winner, totals, tai=0):
    enter_deal(page, winner, totals, tai)
    press(page, "记入")
    expect(page.get_by_text("已记入。")).to_be_visible()


def import_file(page, path):
    page.goto("#matches")
    page.locator("input[type=file]").set_input_files(path)


def expect_chips(page, *chips):
    expect(page.locator(".scoreboard b")).to_have_text([str(n) for n in chips])


def entries(page):
    return page.locator(".ledger > li")
