"""Drive the page as a player does: by what is written on it."""

import json
import shutil
from pathlib import Path

from playwright.sync_api import expect

from tests.servers import ROOT

# A name instead of 127.0.0.1 makes the page an insecure origin, as on a club's own network.
HOST = "club.test"
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1200, "height": 860}}
SAVED_V1 = ROOT / "tests/data/match-v1.json"
PLAYERS = A, B, C, D = ["阿明", "阿华", "小陈", "老王"]
FIRST = {A: 120, B: 10, C: 40, D: 20}
AFTER_FIRST = (199, 63, 72, 66)
AFTER_SAVED = (154, 49, 42, 255)
README_LINK = (
    "#hand?v=1&seat=south&caishen=5p&winning_tile=5m&hand=1m2m3m4m6m7s8s9s5p9p9p2s2s"
    "&melds=pung-CCC&flowers=3f&flags=self_draw&end=1"
)
READY_LINK = README_LINK.replace("&winning_tile=5m", "").replace("&flags=self_draw", "")


def find_chromium():
    """The headless shell comes first: it has no windows to draw, and takes half the time."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser")
    names += ("google-chrome", "google-chrome-stable", "chrome")
    on_a_mac = Path("/Applications/Google Chrome.app/Contents/MacOS/Google Chrome")
    found = [shutil.which(name) for name in names] + [on_a_mac.exists() and str(on_a_mac)]
    return next(filter(None, found), None)


def launch_options(*more):
    quiet = ("background-networking", "component-update", "sync", "quic")
    # With no graphics card, imitating one costs more than drawing the page directly.
    arguments = [f"--disable-{name}" for name in (*quiet, "gpu", "software-rasterizer")]
    arguments += [
        f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND",
        "--no-proxy-server",
    ]
    return {"executable_path": find_chromium(), "args": [*arguments, *more]}


def launch(playwright, *more):
    return playwright.chromium.launch(**launch_options(*more))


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
    for seat, name in zip(("东家（庄）", "南家", "西家", "北家"), [*players, "", ""], strict=False):
        page.get_by_label(seat, exact=True).fill(name or "")
    press(page, "开始")
    expect_chips(page, *(100 for name in players if name))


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
    expect(page.locator(".saves")).to_be_visible()
    page.locator("input[type=file]").set_input_files(path)


def import_match(page, **changes):
    """The saved match of version 1, with these changes, as pasted text."""
    page.goto("#matches")
    paste(page, {**json.loads(SAVED_V1.read_text("utf-8")), **changes})


def paste(page, text):
    press(page, "粘贴导入")
    page.locator("textarea").fill(text if isinstance(text, str) else json.dumps(text))
    press(page, "导入")


def second_tab(page, url=None):
    other = page.context.new_page()
    other.goto(url or page.url)
    return other


def go_to(page, tab):
    page.get_by_role("link", name=tab, exact=True).click()


def status(page):
    return page.locator(".status")


def zone(page, name):
    return page.locator(f'.zone[data-zone="{name}"] .tiles > *')


def type_tiles(page, text):
    page.get_by_label("输入或粘贴牌").fill(text)
    page.keyboard.press("Enter")


def correct(page, number):
    entry = entries(page).nth(-number)
    entry.locator("summary").first.click()
    entry.get_by_role("button", name="更正").click()


def confirm_dialog(page, name):
    page.get_by_role("dialog").get_by_role("button", name=name, exact=True).click()


def stored(page, text=None):
    """The open match's text in the database, which is first replaced if one is given."""
    return page.evaluate(
        """text => new Promise((resolve) => {
          const site = document.getElementById("site") ? `@${location.pathname}` : "";
          indexedDB.open(`longgang${site}`).onsuccess = ({ target: { result: database } }) => {
            const saves = database.transaction("matches", "readwrite").objectStore("matches");
            const id = location.hash.split("?")[1];
            if (text) saves.put(text, id);
            saves.get(id).onsuccess = ({ target }) => resolve(target.result);
            database.close();
          };
        })""",
        text,
    )


def hold_answers(page):
    """A slow server: no request is answered until the function that this returns is called."""
    held = []
    page.route("**/v1/**", lambda route: held.append(route))

    def release():
        for route in held:
            route.continue_()
        page.unroute("**/v1/**")

    return release


def expect_chips(page, *chips):
    expect(page.locator(".scoreboard b")).to_have_text([str(n) for n in chips])


def entries(page):
    return page.locator(".ledger > li")
