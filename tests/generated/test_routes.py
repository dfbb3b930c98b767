"""Generated requests to every route, on real gunicorn."""

import subprocess
import sys

from tests.contract import SPEC
from tests.servers import ROOT


def test_schemathesis_finds_no_500_and_no_answer_outside_the_spec(server, tmp_path):
    config = ["--config-file", ROOT / "tests/schemathesis.toml"]
    command = [sys.executable, "-m", "schemathesis.cli", *config, "run", ROOT / "openapi.yaml"]
    options = ["--url", server.url, "--max-examples", "8", "--seed", "1"]
    # With no variables it uses no proxy, and does not search them for one before every call.
    here = {"cwd": tmp_path, "env": {"PYTHONUTF8": "1"}}
    result = subprocess.run([*command, *options], capture_output=True, text=True, **here)
    assert result.returncode == 0, result.stdout + result.stderr
    assert f"Tested: {len(SPEC['paths'])}" in result.stdout
