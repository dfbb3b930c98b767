"""The static site. All but its first page is in a folder named for its contents."""

import base64
import hashlib
import json
import re
import shutil
import subprocess
import tempfile
from importlib.metadata import distribution
from importlib.util import find_spec
from pathlib import Path

from operations.registry import LISTINGS
from schemas.words import WORDS
from scoring.rules import Rules

ROOT = Path(__file__).resolve().parents[2]
_PYODIDE, _OFFLINE = ROOT / "node_modules/pyodide", ROOT / "offline"

# The first archive is loaded at the start, and each of the others when it is first imported.
_OURS = ("offline", "operations", "schemas", "scoring")
_ARCHIVES = {
    "longgang": (*_OURS, "marshmallow"),
    "chardet": ("chardet",),
    "olefile": ("olefile",),
    "xlrd": ("xlrd",),
    "xlsxwriter": ("xlsxwriter",),
    "wcwidth": ("wcwidth",),
}
_FIRST_DOWNLOAD = ("pyodide.asm.wasm", "python_stdlib.zip", "longgang.zip")
_OLDEST_BROWSERS = {
    "iOS 15.4": "iOS 16.4",
    "Chromium 92": "Chromium 112",
    "Firefox 98": "Firefox 114",
}
_STYLES = re.compile(r'\s*<link rel="stylesheet" href="(.*?)">')
_POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'; "
    "style-src 'self'; img-src 'self'; manifest-src 'self'; worker-src 'self'; "
    "base-uri 'none'; form-action 'none'"
)


def build(site: Path, rules: Rules) -> None:
    """It replaces an earlier site, and nothing else."""
    if site.exists() and any(site.iterdir()) and not (site / "service-worker.js").exists():
        raise ValueError(f"{site} holds something other than an earlier site")
    site.parent.mkdir(parents=True, exist_ok=True)
    # It is built beside its place, so that a failure leaves the earlier site whole.
    with tempfile.TemporaryDirectory(dir=site.parent.resolve()) as scratch:
        built = Path(scratch, "site")
        _write_page(built / "app")
        _write_engine(built / "app/engine", Path(scratch, "sources"), rules)
        (built / "licenses.txt").write_text(_licenses(), "utf-8-sig")
        for path in (_OFFLINE / "manifest.json", *_OFFLINE.glob("*.png")):
            shutil.copy(path, built)
        seal(built, built / "app")
        if site.exists():
            site.resolve().rename(Path(scratch, "earlier"))
        built.rename(site.resolve())


def _write_page(app: Path) -> None:
    """The modules and the styles are bundled, since a phone opens a few files much sooner."""
    page = app / "page"
    entries = [_OFFLINE / "start.js", _OFFLINE / "worker.js"]
    options = ["--bundle", "--format=esm", "--charset=utf8", "--log-level=warning"]
    esbuild = [str(shutil.which("npx")), "--no-install", "esbuild"]
    subprocess.run([*esbuild, *entries, *options, f"--outdir={page}"], cwd=ROOT, check=True)
    links = _STYLES.findall((ROOT / "web/index.html").read_text("utf-8"))
    styles = [*(ROOT / link for link in links), _OFFLINE / "site.css"]
    (page / "page.css").write_bytes(b"\n".join(path.read_bytes() for path in styles))
    for name in ("icon.svg", "old-browser.js"):
        shutil.copy(ROOT / "web" / name, page)


def _write_engine(engine: Path, sources: Path, rules: Rules) -> None:
    engine.mkdir()
    for archive, packages in _ARCHIVES.items():
        for package in packages:
            spec = find_spec(package)
            assert spec
            folder = Path(str(spec.origin)).parent
            for path in (*folder.rglob("*.py"), *folder.rglob("*.toml"), *folder.rglob("*.bin")):
                if path.name == "olefile2.py":  # It is for Python 2, and cannot be compiled.
                    continue
                copy = sources / archive / path.relative_to(folder.parent)
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(path, copy)
    subprocess.run(["node", Path(__file__).with_name("compile.js"), sources, engine], check=True)
    for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"):
        shutil.copyfile(_PYODIDE / name, engine / name.replace(".mjs", ".js"))
    lock = json.loads((_PYODIDE / "pyodide-lock.json").read_text("utf-8"))
    files: dict[str, object] = {"pyodide-lock": {**lock, "packages": {}}, "rules": rules.changed}
    for lang, words in WORDS.items():
        files |= {f"{name}-{lang}": one.run(None, rules, words) for name, one in LISTINGS.items()}
    for name, content in files.items():
        (engine / f"{name}.json").write_text(json.dumps(content, ensure_ascii=False), "utf-8")


def _licenses() -> str:
    """One text, since a static host lists no folder."""
    paths = {path.stem: path for path in sorted((_OFFLINE / "licenses").glob("*.txt"))}
    texts = [paths.pop("README").read_text("utf-8")]
    packages = {name for names in _ARCHIVES.values() for name in names}.difference(_OURS)
    for package in sorted(packages):
        for file in distribution(package).files or ():
            if re.match("LICEN[CS]E|NOTICE", file.name):
                paths[f"{package}: {file.name}"] = Path(str(file.locate()))
    texts += [f"{name}\n\n{path.read_text('utf-8')}" for name, path in paths.items()]
    return f"\n{'=' * 80}\n".join(texts)


def _hash(path: Path) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(path.read_bytes()).digest()).decode()


def seal(site: Path, app: Path) -> None:
    """Name the app's folder for its contents, and write the two files that lead to it."""
    beside = [site / "manifest.json", site / "licenses.txt", *sorted(site.glob("*.png"))]
    inputs = [ROOT / "web/index.html", _OFFLINE / "service-worker.js", Path(__file__), *beside]
    hashes = "".join(_hash(path) for path in (*inputs, *sorted(app.rglob("*"))) if path.is_file())
    app = app.rename(site / f"app-{hashlib.sha256(hashes.encode()).hexdigest()[:12]}")
    paths = [*beside, *sorted(path for path in app.rglob("*") if path.is_file())]
    facts = {
        "version": app.name,
        "files": {p.relative_to(site).as_posix(): _hash(p) for p in paths},
    }
    worker = (_OFFLINE / "service-worker.js").read_text("utf-8")
    (site / "service-worker.js").write_text(
        _replaced(worker, '"BUILD"', json.dumps(json.dumps(facts))), "utf-8"
    )
    (site / "index.html").write_text(_index(app), "utf-8")


def _index(app: Path) -> str:
    size = sum((app / "engine" / name).stat().st_size for name in _FIRST_DOWNLOAD)
    head = [
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
        '<link rel="manifest" href="manifest.json">',
        '<link rel="apple-touch-icon" href="icon-192.png">',
        f'<link rel="stylesheet" href="{app.name}/page/page.css">',
        "<title>",
    ]
    html = _STYLES.sub("", (ROOT / "web/index.html").read_text("utf-8"))
    html = _replaced(html, "web/main.js", "web/start.js").replace('"web/', f'"{app.name}/page/')
    for of_the_page, of_the_engine in _OLDEST_BROWSERS.items():
        html = html.replace(of_the_page, of_the_engine)
    html = _replaced(html, "<title>", "\n    ".join(head))
    return _replaced(
        html, "<main ", f'<div id="site" role="status" data-bytes="{size}"></div>\n    <main '
    )


def _replaced(text: str, old: str, new: str) -> str:
    assert text.count(old) == 1, old
    return text.replace(old, new)
