import re

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.web.browser import HOST, PHONE, find_chromium, launch


@pytest.fixture(scope="session")
def chromium():
    if not find_chromium():
        pytest.skip("no Chromium or Chrome was found, so the page is not tested")
    expect.set_options(timeout=6_000)
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def visit(chromium):
    """Opens a browser on a server. The test fails on any console error or outside request.

    Chromium itself logs each failed request, so a test that causes some says which (`failing`).
    """
    contexts, complaints = [], []

    def open_page(server, path="/", *, failing=None, device=PHONE, locale="zh-CN", **options):
        origin = f"http://{HOST}:{server.port}"
        context = chromium.new_context(base_url=origin + path, locale=locale, **device, **options)
        contexts.append(context)
        context.set_default_timeout(8000)

        def on_console(message):
            foreseen = failing and re.match(f"Failed to load resource.*({failing})", message.text)
            if message.type == "error" and not foreseen:
                complaints.append(message.text)

        context.on("console", on_console)
        context.on("weberror", lambda error: complaints.append(error.error))
        context.on("request", lambda r: origin + path in r.url or complaints.append(r.url))
        page = context.new_page()
        page.goto("")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert complaints == []


@pytest.fixture
def door(server):
    return server


@pytest.fixture
def page(visit, door):
    return visit(door)
