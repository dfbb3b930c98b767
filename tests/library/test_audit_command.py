import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.api import ok
from tests.operations.test_audit import by_totals
from tests.servers import ROOT, eventually

RECORDS = by_totals(6, {"tai_chips": 4})
LINES = [json.dumps({**record, "id": "甲"}, ensure_ascii=False) for record in RECORDS]
REQUEST = {"records": [json.loads(line) for line in LINES]}


@pytest.mark.parametrize(
    "content",
    [
        "\n".join(LINES).encode(),
        ("\r\n\r\n".join(LINES) + "\r\n").encode("utf-8-sig"),
        "\r\n".join(LINES).encode("utf-16"),
        "\n".join(LINES).encode("gbk"),
        json.dumps(REQUEST["records"], indent=2).encode(),
        json.dumps(REQUEST).encode(),
        json.dumps(REQUEST, indent=2).encode(),
    ],
    ids=range(7),
)
def test_every_form_of_a_log_gives_the_routes_json(run, tmp_path, content):
    (tmp_path / "log").write_bytes(content)
    status, out, _ = run(f"audit {tmp_path}/log --format json")
    assert (status, json.loads(out)) == (3, ok("/v1/audit", REQUEST))


def test_a_bad_line_is_reported_and_stops_nothing(run, tmp_path):
    (tmp_path / "log").write_text("\n".join(['{"cut', *LINES, "", "x" * (2 << 20), "[]"]), "utf-8")
    status, out, _ = run(f"audit {tmp_path}/log --fit")
    assert (status, "6 of 9 agree" in out) == (3, True)
    assert [line.split(":")[1] for line in out.splitlines() if "/log:" in line] == ["1", "9", "10"]


def test_written_rules_give_a_clean_audit(run, tmp_path):
    (tmp_path / "log").write_text("\n".join(LINES), "utf-8")
    assert run(f"audit {tmp_path}/log --write-rules {tmp_path}/club.toml")[0] == 0
    assert "# Records that it explains: 6.\ntai_chips = 4" in (tmp_path / "club.toml").read_text(
        "utf-8"
    )
    assert run(f"audit {tmp_path}/log --rules {tmp_path}/club.toml")[0] == 0


def ignores_ctrl_c(pid):
    mask = Path(f"/proc/{pid}/status").read_text().partition("SigIgn:")[2].split()[0]
    return int(mask, 16) >> (signal.SIGINT - 1) & 1


@pytest.mark.slow
def test_processes_give_what_one_does_and_ctrl_c_stops_them(tmp_path):
    command = [sys.executable, "-m", "longgang", "audit", "-", "--jobs"]
    log = "\n".join(LINES * 150).encode()
    one, two = (
        subprocess.run([*command, n], input=log, cwd=ROOT, capture_output=True) for n in "12"
    )
    assert (one.stdout, b"And 880 more" in one.stdout) == (two.stdout, True)

    (tmp_path / "log").write_text("\n".join(LINES * 20_000), "utf-8")
    with (tmp_path / "log").open() as stdin:
        options = {"stdin": stdin, "stderr": subprocess.PIPE, "start_new_session": True}
        process = subprocess.Popen([*command, "2"], cwd=ROOT, **options)
    children = Path(f"/proc/{process.pid}/task/{process.pid}/children")
    workers = eventually(lambda: len(ids := children.read_text().split()) == 2 and ids)
    eventually(lambda: all(map(ignores_ctrl_c, workers)))
    os.killpg(process.pid, signal.SIGINT)
    assert (process.communicate(timeout=30)[1], process.returncode) == (b"", 130)
    assert not any(Path(f"/proc/{worker}").exists() for worker in workers)


def test_an_empty_log_does_not_pass(run, tmp_path):
    (log := tmp_path / "log.jsonl").write_text("\n")
    status, _, errors = run(f"audit {log}")
    assert (status, "no records" in errors) == (1, True)
