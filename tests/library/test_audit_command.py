import json
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

from tests.api import ok
from tests.operations.test_audit import by_totals
from tests.servers import ROOT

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


COMMAND = [sys.executable, "-m", "longgang", "audit", "-", "--jobs"]


@pytest.mark.slow
def test_processes_give_what_one_does():
    log = "\n".join(LINES * 150).encode()
    one, two = (
        subprocess.run([*COMMAND, n], input=log, cwd=ROOT, capture_output=True) for n in "12"
    )
    assert (one.stdout, b"And 880 more" in one.stdout) == (two.stdout, True)


@pytest.fixture
def long_audit(tmp_path):
    """Every process holds standard error, so `communicate` returns only when all have ended."""
    (tmp_path / "log").write_text("\n".join(LINES * 20_000), "utf-8")
    with (tmp_path / "log").open() as stdin:
        process = subprocess.Popen(
            [*COMMAND, "2"],
            cwd=ROOT,
            stdin=stdin,
            stderr=subprocess.PIPE,
            start_new_session=True,
            # Where the tests are a background job, they ignore Ctrl-C, and so would their children.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
    yield process
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)


def workers_once_started(process, count):
    children = Path(f"/proc/{process.pid}/task/{process.pid}/children")
    # Starting takes a few milliseconds, so this must not sleep.
    while len(ids := children.read_text().split()) < count:
        assert process.poll() is None
    return list(map(int, ids))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("started", "pauses"),
    [(1, [0]), (2, [0]), (2, [0.3]), (2, [0.3, 0.01])],
    ids=["as the pool starts", "as it ends starting", "at work", "twice"],
)
def test_ctrl_c_stops_every_process(long_audit, started, pauses):
    workers = workers_once_started(long_audit, started)
    for pause in pauses:
        time.sleep(pause)
        os.killpg(long_audit.pid, signal.SIGINT)
    assert long_audit.communicate(timeout=30)[1] == b""
    if len(pauses) == 1:
        assert long_audit.returncode == 130
        assert not any(Path(f"/proc/{worker}").exists() for worker in workers)
    else:  # The second press may come as Python exits. A shell shows both as 130.
        assert long_audit.returncode in (130, -signal.SIGINT)


@pytest.mark.slow
def test_a_killed_audit_leaves_no_process_behind(long_audit):
    workers_once_started(long_audit, 2)
    long_audit.kill()
    assert long_audit.communicate(timeout=30)[1] == b""


@pytest.mark.slow
def test_a_killed_worker_is_reported(long_audit):
    os.kill(workers_once_started(long_audit, 2)[0], signal.SIGKILL)
    errors = long_audit.communicate(timeout=30)[1].decode()
    assert (long_audit.returncode, errors.count("\n"), "was killed" in errors) == (71, 1, True)


def test_an_empty_log_does_not_pass(run, tmp_path):
    (log := tmp_path / "log.jsonl").write_text("\n")
    status, _, errors = run(f"audit {log}")
    assert (status, "no records" in errors) == (1, True)


@pytest.mark.parametrize("codec", ["utf-8", "utf-16"])
@pytest.mark.parametrize(
    "first", ['{"exported": "2026-12-01", "records": 150}', "十二月的记录", "[]", '{"cut\nshort']
)
def test_a_header_is_one_refusal(run, tmp_path, first, codec):
    (tmp_path / "log").write_text("\n".join([first, *LINES]), codec)
    answer = json.loads(run(f"audit {tmp_path}/log --format json")[1])
    assert (len(answer["refused"]), len(answer["disagree"])) == (len(first.split("\n")), 6)
    assert "body" not in str(answer["refused"])


@pytest.mark.slow
def test_ctrl_c_is_quiet_while_spawned_processes_start(tmp_path):
    (tmp_path / "log").write_text("\n".join(LINES * 2000), "utf-8")
    program = "import multiprocessing as m; m.set_start_method('spawn'); import signal as s\n"
    program += "s.signal(s.SIGINT, s.default_int_handler)\n"
    program += "from longgang.command import main; main()"
    command = [sys.executable, "-c", program, "audit", tmp_path / "log", "--jobs", "2"]
    with subprocess.Popen(
        command, cwd=ROOT, stderr=subprocess.PIPE, start_new_session=True
    ) as audit:
        workers_once_started(audit, 2)  # The first only tracks resources.
        time.sleep(0.05)
        os.killpg(audit.pid, signal.SIGINT)
        assert (audit.communicate(timeout=30)[1], audit.returncode) == (b"", 130)
