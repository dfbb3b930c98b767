"""The deployment files give the server no place to write but /dev/shm, for its heartbeat."""

import json
import re
import subprocess
import sys

import pytest

from longgang import __version__
from operations.registry import OPERATIONS
from tests.servers import ROOT, serving
from tools.examples import EXAMPLES

READ_ONLY = """for place in $(cut -d' ' -f2 /proc/mounts | grep -v ^/dev); do
  mount -o remount,bind,ro $place
done
exec "$@" """
# Where no namespace can be made, opening any file for writing fails instead.
NO_WRITING = """
import errno, os, sys
def refuse(event, given):
    if event == "open" and given[2] & (os.O_WRONLY | os.O_RDWR):
        if not isinstance(given[0], int) and not str(given[0]).startswith("/dev/"):
            raise OSError(errno.EROFS, "Read-only file system")
sys.addaudithook(refuse)
"""


def python_that_cannot_write(program):
    if subprocess.run("unshare -rm true", shell=True, capture_output=True).returncode:
        return [sys.executable, "-B", "-c", NO_WRITING + program]
    return ["unshare", "-rm", "sh", "-c", READ_ONLY, "sh", sys.executable, "-B", "-c", program]


@pytest.mark.slow
def test_every_route_and_format_works_on_a_read_only_file_system():
    writer = python_that_cannot_write("import tempfile; tempfile.TemporaryFile()")
    assert b"No usable temporary" in subprocess.run(writer, cwd=ROOT, capture_output=True).stderr
    bodies = {e.route: e.body for e in reversed(EXAMPLES) if e.status == 200}
    program = "from longgang.command import main; main(['serve'])"
    with serving(python_that_cannot_write(program), LONGGANG_METRICS="on") as server:
        for name, operation in OPERATIONS.items():
            body = json.dumps(bodies[f"/v1/{name}"])
            forms = [end for form in operation.formats for end in (f"/{form}", f"?format={form}")]
            for end in ("", *forms):
                assert server.request("POST", f"/v1/{name}{end}", body)[0].status == 200, name + end
        for workbook in (ROOT / "tests/data/workbooks").iterdir():
            assert server.request("POST", "/v1/season", workbook.read_bytes())[0].status < 500
        for path in ("/", "/docs", "/healthz", "/metrics", "/v1/rules?format=text", "/v1/tiles"):
            assert server.request("GET", path)[0].status == 200, path


def test_the_kubernetes_file_names_this_release():
    manifest = (ROOT / "deploy/kubernetes.yaml").read_text("utf-8")
    assert re.findall(r"image: longgang:(\S+)", manifest) == [__version__]
