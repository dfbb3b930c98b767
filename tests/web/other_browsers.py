"""The main flow in Firefox and WebKitGTK: `python -m tests.web.other_browsers`.

It is not part of `make test`. It needs `make site`, `pip install selenium`, Debian's firefox-esr
and webkit2gtk-driver, geckodriver, and a display, such as `xvfb-run` gives.
"""

import shutil
from glob import glob
from itertools import product

from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.support.wait import WebDriverWait

from tests.servers import ROOT, serving
from tests.web.static import hosting


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit():
    options = webdriver.WebKitGTKOptions()
    [options.binary_location] = glob("/usr/lib/*/webkit2gtk-4.1/MiniBrowser")
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(shutil.which("WebKitWebDriver")))


def main_flow(browser, url):
    patiently = WebDriverWait(browser, 20, ignored_exceptions=[WebDriverException, IndexError])

    def all_of(selector):
        return browser.find_elements("css selector", selector)

    def click(selector, place=0):
        patiently.until(lambda _: (one := all_of(selector)[place]).is_enabled() and not one.click())

    def type_in(selector, place, text):
        patiently.until(lambda _: not all_of(selector)[place].send_keys(text))

    def expect(selector, text):
        patiently.until(lambda _: " ".join(one.text for one in all_of(selector)) == text, selector)

    browser.get(url)
    click(".entered label:nth-child(2)")
    tiles = "5p 1m 2m 3m 4m 6m 7s 8s 9s 5p 9p 9p 2s 2s C C C 3f 5m"
    for tile in tiles.split():
        click(f'.keypad [data-tile="{tile}"]')
    expect(".summary .amount", "+54")

    click("nav a", 1)
    for place, name in enumerate("abc"):
        type_in("input[list]", place, name)
    click("form .primary")
    click(".winners button")
    type_in("input.number", 0, "120")
    click(".confirm .primary")
    expect(".scoreboard b", "154 73 73")
    browser.refresh()
    click(".ledger summary")
    click(".ledger button")
    click("input.number")
    webdriver.ActionChains(browser).send_keys("60").perform()  # wherever the tap left the caret
    click(".confirm .primary")
    expect(".scoreboard b", "130 85 85")

    click("nav a", 2)
    click(".toggle input")
    expect(".standings .amount", "+30 -15 -15")


if __name__ == "__main__":
    with serving() as server, hosting(ROOT / "site") as host:
        for start, door in product((firefox, webkit), (server, host)):
            with start() as browser:
                browser.set_window_size(500, 900)
                main_flow(browser, door.url)
                version = browser.capabilities["browserVersion"]
                print(start.__name__, version, "works at", door.url, flush=True)
