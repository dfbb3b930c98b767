"""The static site: the same answers, with no server and no network, and whole updates."""

import base64
import io
import json
import shutil
import subprocess
import sys

import openpyxl
import pytest
from playwright.sync_api import expect

from operations.registry import LISTINGS, ROUTES
from tests.api import client
from tests.compatibility.released import recorded
from tests.servers import ROOT
from tests.test_cases import CASES
from tests.web.browser import (
    AFTER_FIRST,
    AFTER_SAVED,
    FIRST,
    PHONE,
    README_LINK,
    SAVED_V1,
    A,
    B,
    confirm_dialog,
    enter_deal,
    expect_chips,
    go_to,
    import_file,
    launch_options,
    pick,
    press,
    record_deal,
    start_match,
    status,
    tap,
    tap_readme_hand,
    type_tiles,
)
from tests.web.static import hosting
from tools.examples import EXAMPLES
from tools.site.build import build, seal


def line(page):
    return page.locator("#site")


def season_of_file(content, **options):
    return {"matches": [{"file": base64.b64encode(content).decode(), **options}]}


def every_request():
    yield from ((name, None) for name in LISTINGS)
    yield from ((case["route"].removeprefix("/v1/"), case["request"]) for case in CASES)
    for example in EXAMPLES:
        own = [route for route, (name, _) in ROUTES.items() if f"/v1/{name}" == example.route]
        yield from ((route, example.body) for route in own if not route.endswith("xlsx"))
    for release in ("1.0", "1.1"):
        for case in recorded(ROOT / f"tests/data/released-{release}.jsonl.gz"):
            route = case.get("route", case.get("function", "")).removeprefix("/v1/").split("?")[0]
            if route in ROUTES and "request" in case:
                yield route, case["request"]
            elif route == "season" and "body" in case:
                yield route, season_of_file(base64.b64decode(case["body"]))
    for path in sorted(
        p
        for name in ("sheets", "records", "workbooks")
        for p in (ROOT / "tests/data" / name).iterdir()
    ):
        yield "season", season_of_file(path.read_bytes(), year=2026)
    for encoding in ("big5", "gbk", "cp1252", "latin1", "utf-16", "utf-32"):
        yield (
            "season",
            season_of_file("小王,Bo\n1,-1".encode(encoding, "replace"), encoding=encoding),
        )


def test_the_worker_gives_the_same_json_as_the_server(site):
    [engine] = site.glob("app-*/engine")
    calls = [
        (route, json.dumps(request), ["en", "zh"][number % 2])
        for number, (route, request) in enumerate(every_request())
    ]
    answers = subprocess.run(
        ["node", ROOT / "tests/web/through_engine.js", engine],
        input="\n".join(map(json.dumps, calls)).encode(),
        stdout=subprocess.PIPE,
        check=True,
    ).stdout.splitlines()
    assert len(calls) > 2000
    for (route, body, lang), said in zip(calls, answers, strict=True):
        method = "GET" if route in LISTINGS else "POST"
        served = client.open(f"/v1/{route}?lang={lang}", method=method, data=body)
        assert json.loads(said) == {"status": served.status_code, "answer": served.json}, body


def test_every_job_with_no_network_after_the_browser_restarts(chromium, site, tmp_path):
    def browser(url, **options):
        return chromium.browser_type.launch_persistent_context(
            tmp_path, base_url=url, locale="zh-CN", **PHONE, **launch_options(), **options
        )

    with hosting(site) as host, browser(host.url) as first:
        page = first.new_page()
        page.goto("")
        expect(line(page)).to_contain_text("没有网络也能用")
        start_match(page)
        enter_deal(page, A, FIRST, 2)
        expect(page.get_by_role("button", name="记入")).to_be_enabled()
    with browser(host.url, offline=True) as second:
        page = second.new_page()
        page.goto("")
        press(page, "记入")
        expect_chips(page, *AFTER_FIRST)
        with page.expect_download() as download:
            press(page, "Excel 文件")
        content = download.value.path().read_bytes()
        assert openpyxl.load_workbook(io.BytesIO(content)).worksheets
        go_to(page, "赛季")
        page.locator("input[type=file]").set_input_files(
            {"name": "a.xlsx", "mimeType": "", "buffer": content}
        )
        confirm_dialog(page, "计入")
        expect(page.locator("main .standings .amount").first).to_have_text("+99")
        page.goto(f"index.html?from=chat{README_LINK}")
        expect(status(page)).to_contain_text("+50")


def test_taps_before_the_engine_has_loaded_are_kept_and_scored(visit, host):
    host.held.add("python_stdlib.zip")
    page = visit(host)
    expect(page.locator("#site progress")).to_be_visible()
    pick(page, "南家")
    tap_readme_hand(page)
    type_tiles(page, "5m")
    expect(page.locator(".zone small").first).to_have_text("共 16 张")
    assert 0 < page.locator("#site progress").evaluate("bar => bar.position") < 1
    host.released.set()
    expect(status(page)).to_contain_text("80 弧 1 台+50")
    expect(line(page)).to_contain_text("需要 HTTPS")
    assert "xlsxwriter.zip" not in host.asked


def test_a_deal_is_entered_before_the_engine_has_loaded(visit, host):
    page = visit(host)
    start_match(page)
    host.held.add("python_stdlib.zip")
    page.route("**/python_stdlib.zip", lambda route: route.continue_())  # This turns the cache off.
    page.reload()
    enter_deal(page, A, FIRST, 2)
    expect(page.locator(".scoreboard")).to_have_count(0)
    host.released.set()
    press(page, "记入")
    expect_chips(page, *AFTER_FIRST)


def test_an_engine_that_dies_or_cannot_start_loses_nothing(visit, host):
    page = visit(host, failing="404")
    import_file(page, SAVED_V1)
    expect_chips(page, *AFTER_SAVED)
    page.workers[0].evaluate("postMessage({ stopped: 'out of memory' })")
    enter_deal(page, B, {B: 20})
    expect(page.get_by_role("alert")).to_contain_text("记录都还在")
    page.locator(".confirm").get_by_role("button", name="重新启动").click()
    press(page, "记入")
    expect(page.get_by_text("已记入。")).to_be_visible()
    host.missing.add("longgang.zip")
    page.route("**/longgang.zip", lambda route: route.continue_())
    page.reload()
    expect(line(page)).to_contain_text("没能启动")
    press(page, "导出")
    assert len(json.loads(page.locator("textarea").input_value())["deals"]) == 7


def test_an_update_is_whole_and_waits_to_be_asked(visit, site, tmp_path):
    shutil.copytree(site, newer := tmp_path / "newer")
    [app] = newer.glob("app-*")
    (app / "engine/rules.json").write_text('{"tai_chips": 5}')
    for path in app.glob("engine/rules-*.json"):
        listed = json.loads(path.read_text("utf-8"))
        next(rule for rule in listed["house_rules"] if rule["name"] == "tai_chips")["value"] = 5
        path.write_text(json.dumps(listed))
    seal(newer, app)
    check = """async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (installing?.state === "installing") await new Promise((on) => setTimeout(on, 50));
      return installing?.state;
    }"""
    with hosting(site) as host:
        page = visit(host, host="localhost", failing="404")
        expect(line(page)).to_contain_text("没有网络也能用")
        host.folder, host.missing = newer, {"xlsxwriter.zip"}
        assert page.evaluate(check) == "redundant"
        page.reload()
        start_match(page)
        record_deal(page, A, {A: 20})
        expect_chips(page, 121, 93, 93, 93)
        enter_deal(page, A, {A: 20})
        host.missing = set()
        assert page.evaluate(check) == "installed"
        expect(line(page)).to_contain_text("新版本")
        press(page, "记入")
        expect_chips(page, 142, 86, 86, 86)
        go_to(page, "规则")
        press(page, "现在更新")
        expect(page.locator(".rules-summary")).to_contain_text("每台筹码：5")
        assert page.evaluate("caches.keys().then((names) => names.length)") == 1


def test_a_clubs_own_rules_are_built_in(visit, site, tmp_path):
    (rules := tmp_path / "club.toml").write_text("version = 1\n[rules.hu]\nflower = 14\n")
    command = [sys.executable, "-m", "tools.site", tmp_path / "site", "--rules", rules]
    subprocess.run(command, cwd=ROOT, check=True)
    with hosting(tmp_path / "site") as host:
        page = visit(host)
        pick(page, "南家")
        tap_readme_hand(page)
        tap(page, "5m")
        expect(status(page)).to_contain_text("100 弧 1 台")


def test_a_build_replaces_nothing_but_a_site(tmp_path):
    (tmp_path / "notes.txt").touch()
    with pytest.raises(ValueError, match="something other than"):
        build(tmp_path, None)


def test_a_site_offers_what_the_hosts_root_holds_and_copies_none_unasked(visit, host):
    page = visit(host)
    shared = """text => new Promise((resolve) => {
      const opening = indexedDB.open("longgang", 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore("matches");
      opening.onsuccess = () => {
        const saves = opening.result.transaction("matches", "readwrite").objectStore("matches");
        if (text) saves.put(text, JSON.parse(text).id);
        saves.count().onsuccess = ({ target }) => resolve(target.result);
      };
    })"""
    expect(page.locator(".keypad")).to_be_visible()
    page.evaluate(shared, SAVED_V1.read_text("utf-8"))
    page.evaluate("""() => {
      localStorage.clear();
      localStorage["longgang.preferences"] = '{"version": 1, "language": "en"}';
    }""")
    page.goto("#matches")
    expect(page.get_by_text("还没有记录。")).to_be_visible()
    press(page, "选一些导入")
    page.get_by_label("规则、合并的名字").uncheck()
    confirm_dialog(page, "导入")
    expect(page.get_by_text("1 场记录里有 1 场")).to_be_visible()
    page.reload()
    expect(page.locator(".saves a")).to_have_count(1)
    expect(page.get_by_text("选一些导入")).to_have_count(0)
    assert page.evaluate(shared) == 1


def test_a_cache_that_was_dropped_is_filled_again_or_owned_up_to(visit, host):
    page = visit(host, host="localhost", failing="404")
    expect(line(page)).to_contain_text("没有网络也能用")
    page.evaluate(
        "async () => { for (const name of await caches.keys()) await caches.delete(name) }"
    )
    host.missing.add("library.zip")
    page.reload()
    expect(line(page)).to_contain_text("没能保存到本机")
    host.missing.clear()
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(line(page)).to_contain_text("没有网络也能用")
    go_to(page, "规则")
    link = page.get_by_role("link", name="开源许可")
    assert "Julian R Seward" in link.evaluate("async ({ href }) => (await fetch(href)).text()")


@pytest.mark.parametrize("lacking", ["a feature", "an instruction"])
def test_a_browser_that_is_too_old_for_the_engine_is_told_at_once(visit, site, tmp_path, lacking):
    shutil.copytree(site, copy := tmp_path / "site")
    if lacking == "an instruction":
        next(copy.glob("app-*/engine/*.wasm")).write_bytes(b"\0asm\1\0\0\0\xff")
    with hosting(copy) as host:
        page = visit(host)
        if lacking == "a feature":
            page.add_init_script("delete WebAssembly.Tag")
            page.reload()
        expect(page.get_by_text("iOS 16.4").first).to_be_visible()
