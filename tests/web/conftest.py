import fcntl
import os
import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from scoring.rules import DEFAULT_RULES
from tests.web.browser import HOST, PHONE, find_chromium, launch
from tests.web.static import hosting
from tools.site.build import build


@pytest.fixture(scope="session")
def chromium():
    if not find_chromium():
        pytest.skip("no Chromium or Chrome was found, so the page is not tested")
    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        # A test is over before optimising the site's WebAssembly has paid for itself.
        yield launch(playwright, "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering")


@pytest.fixture
def visit(chromium):
    """Opens a browser on a server. The test fails on any console error or outside request.

    Chromium itself logs each failed request, so a test that causes some says which (`failing`).
    """
    contexts, complaints = [], []

    def open_page(
        server, path=None, *, host=HOST, failing=None, device=PHONE, locale="zh-CN", **options
    ):
        origin, path = f"http://{host}:{server.port}", path or getattr(server, "path", "/")
        context = chromium.new_context(base_url=origin + path, locale=locale, **device, **options)
        contexts.append(context)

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


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder that `make site` writes. The first process that needs it builds it for all."""
    if not shutil.which("node"):
        pytest.skip("no Node.js was found, so the static site is not tested")
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    with (shared / "site.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (shared / "site").exists():
            build(shared / "site", DEFAULT_RULES)
    return shared / "site"


@pytest.fixture
def host(site):
    with hosting(site) as running:
        yield running


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("both_doors"):
        metafunc.parametrize("door", ["server", "host"], indirect=True)


@pytest.fixture
def door(request):
    return request.getfixturevalue(getattr(request, "param", "server"))


@pytest.fixture
def page(visit, door):
    return visit(door)
