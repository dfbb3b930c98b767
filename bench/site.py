"""The static site beside bare Pyodide and native Python: `python -m bench.site`."""

import gzip
import json
import random
import shutil
import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import BrowserContext, sync_playwright

from offline.door import Door
from scoring.rules import DEFAULT_RULES
from tests.dealer import random_match
from tests.web.browser import PHONE, README_LINK, launch
from tests.web.static import hosting
from tools.site.build import ROOT, build

ROUNDS = 7

# It notes when each of these first shows, counted from the start of the visit.
_WATCH = """new MutationObserver(() => {
  for (const [name, selector] of [["keypad", ".keypad"], ["score", ".summary .amount"]])
    if (document.querySelector(selector)) window[name] ??= performance.now();
}).observe(document, { childList: true, subtree: true })"""
_BARE = (
    "import { loadPyodide } from './pyodide.mjs'; postMessage((await loadPyodide()).runPython('1'))"
)
_PREVIEWS = """async ([app, bodies]) => {
  const worker = new Worker(`${app}/page/worker.js`, { type: "module" });
  const times = [];
  for (const body of bodies) {
    const started = performance.now();
    await new Promise((resolve) => {
      worker.onmessage = ({ data }) => data.said && resolve(JSON.parse(data.said));
      worker.postMessage({ id: 1, route: "match", body: JSON.stringify(body), lang: "en" });
    });
    times.push(performance.now() - started);
  }
  return times;
}"""


def visit(context: BrowserContext, url: str) -> tuple[float, float]:
    """Milliseconds until the keys are there, and until the first score is."""
    with context.new_page() as page:
        page.goto(url)
        page.wait_for_function("() => window.score", polling=250)
        return page.evaluate("window.keypad ?? 0"), page.evaluate("window.score")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build(site := Path(folder, "site"), DEFAULT_RULES)
        shutil.copytree(ROOT / "node_modules/pyodide", bare := Path(folder, "bare"))
        (bare / "worker.js").write_text(_BARE)
        (bare / "index.html").write_text(
            "<script>new Worker('worker.js', { type: 'module' }).onmessage = "
            "() => (window.score = performance.now())</script>"
        )
        with hosting(site) as host, hosting(bare) as plain:
            plain.types = {".wasm": "application/wasm"}
            browser = launch(playwright)
            # With no service worker, all that is fetched is on the way to the first score.
            first = browser.new_context(service_workers="block")
            first.add_init_script(_WATCH)
            visit(first, host.url + README_LINK)
            fetched = [path for path in site.rglob("*") if path.name in {*host.asked, "index.html"}]
            size = sum(len(gzip.compress(path.read_bytes(), 6)) for path in fetched)
            whole = sum(len(gzip.compress(p.read_bytes(), 6)) for p in site.rglob("*.*"))
            print(f"{size / 1e6:.2f} MB gzipped to the first score, {whole / 1e6:.2f} MB in all")

            context = browser.new_context(**PHONE)
            context.add_init_script(_WATCH)
            with context.new_page() as page:
                page.goto(host.url)
                page.get_by_text("no network").wait_for()
            visit(context, plain.url)
            rounds = [
                (*visit(context, host.url + README_LINK), visit(context, plain.url)[1])
                for _ in range(ROUNDS)
            ]
            keys, score, python = (median(times) for times in zip(*rounds, strict=True))
            print(f"bare Pyodide starts in {python:.0f} ms")
            print(f"a later visit scores in {score:.0f} ms: {score / python:.2f} of that")
            print(f"its keys are up in {keys:.0f} ms: {keys / python:.2f} of that")

            match = random_match(random.Random(1), 40, kinds=("tiles", "counts", "draw"))[0]
            bodies, door, native = [{**match, "title": f"{n}"} for n in range(40)], Door(), []
            for body in bodies:
                started = time.perf_counter()
                door.answer("match", json.dumps(body), "en")
                native.append(1e3 * (time.perf_counter() - started))
            page = context.new_page()
            page.goto(host.url + "manifest.json")
            worker = median(page.evaluate(_PREVIEWS, [next(site.glob("app-*")).name, bodies]))
            print(f"a match of 40: {worker:.0f} ms, {worker / median(native):.2f} times native")


if __name__ == "__main__":
    main()
