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


def check(folder, requirement):
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    pip = [folder / "bin/pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, requirement], cwd=folder, check=True)
    [packages] = folder.glob("lib/*/site-packages")
    strays = {"app", "scoring", "schemas", "service", "web"} & {p.stem for p in packages.iterdir()}
    assert not strays, strays

    # Someone else's module of the same name, in the folder that it is started from.
    (folder / "schemas.py").write_text("raise ImportError")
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
    subprocess.run([folder / "bin/python", "-I", "-c", "from longgang.wsgi import app"], check=True)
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
