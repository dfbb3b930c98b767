"""Install a wheel, and a git URL, into empty environments: `python -m tests.installs`.

Each must serve from outside the checkout. The git install takes what is committed.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from longgang import __version__
from tests.servers import ROOT, free_port, serving
from tools.examples import EXAMPLES

HOST = """
import sys
import schemas
path = sys.path.copy()
import longgang
assert longgang.score(seat_wind="east", hu=120, tai=2)["net"]["east"] == 99
assert not {"flask", "gevent", "gunicorn"} & sys.modules.keys()
from longgang.wsgi import app
import scoring
assert app.test_client().get("/healthz").status_code == 200
assert schemas.MINE and scoring.MINE and sys.path == path
"""
# Under --strict an ignore that is not needed is an error, so each of these must be caught.
TYPED = """
import longgang
answer = longgang.score(seat_wind="east", caishen="5p", hand=["1m"], melds=["CCC"])
total: int = answer["hu"]["total"]
answer["hu"]["totl"]  # type: ignore[typeddict-item]
longgang.score(seat="east")  # type: ignore[call-arg]
"""


def check(folder, requirement):
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    pip = [folder / "bin/pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, requirement], cwd=folder, check=True)
    [packages] = folder.glob("lib/*/site-packages")
    record = next(packages.glob("longgang-*.dist-info")) / "RECORD"
    tops = {line.partition("/")[0] for line in record.read_text().splitlines()}
    assert tops == {"..", "longgang", record.parent.name}, tops

    # A host program whose own modules have the names of our folders.
    for name in ("operations", "schemas", "scoring", "service"):
        (folder / f"{name}.py").write_text("MINE = True")
    (folder / "app.py").write_text(HOST)
    subprocess.run([folder / "bin/python", "app.py"], cwd=folder, check=True)
    (folder / "typed.py").write_text(TYPED)
    mypy = [sys.executable, "-m", "mypy", "--strict", "--python-executable", folder / "bin/python"]
    subprocess.run([*mypy, "typed.py"], cwd=folder, check=True)

    command, port = folder / "bin/longgang", free_port()
    assert subprocess.check_output([command, "--version"], text=True) == f"longgang {__version__}\n"
    rules = ROOT / "examples/club-rules.toml"
    serve = [command, "serve", "--host", "127.0.0.1", "--port", str(port), "--rules", rules]
    with serving(serve, port=port, cwd=folder) as server:
        status, answer = server.post("/v1/score", EXAMPLES[0].body)
        assert (status, answer["net"]["south"], answer["rules"]["cap"]) == (200, 50, 400), answer
        for path in ("/", "/web/main.js", "/docs", "/web/swagger-ui-bundle.js", "/openapi.yaml"):
            response, body = server.request("GET", path)
            assert (response.status, bool(body)) == (200, True), path
    print(f"{requirement} installs and serves")


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        build = [sys.executable, "-m", "build", "--wheel", "--outdir", folder, ROOT]
        subprocess.run(build, cwd=folder, check=True, stdout=subprocess.DEVNULL)
        check(folder / "from-wheel", next(folder.glob("*.whl")))
        check(folder / "from-git", f"git+{ROOT.as_uri()}")


if __name__ == "__main__":
    main()
