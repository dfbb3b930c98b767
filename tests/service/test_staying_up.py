"""Whatever happens to its files, its log or its workers, the server gives one answer and stays."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from bench.proxy import nginx_before
from tests.api import brief, hand
from tests.servers import (
    ROOT,
    answer_on,
    clean_environment,
    eventually,
    free_port,
    sending,
    serving,
)

pytestmark = pytest.mark.slow
SERVE = [sys.executable, "-m", "longgang", "serve"]
GUNICORN = [sys.executable, "-m", "gunicorn", "app:app"]


def many(server, count):
    with ThreadPoolExecutor(8) as pool:
        return list(pool.map(lambda _: server.post("/v1/score", hand())[1], range(count)))


def metric(server, pattern):
    [count] = re.findall(rf"\n{pattern} (\S+)", server.request("GET", "/metrics")[1].decode())
    return float(count)


@pytest.mark.parametrize("command", [SERVE, GUNICORN], ids=["serve", "gunicorn"])
def test_the_rules_change_only_on_sighup_and_only_to_good_ones(tmp_path, command):
    def caps():
        return {answer["rules"]["cap"] for answer in many(server, 40)}

    rules = tmp_path / "rules.toml"
    rules.write_text("version = 1\n[rules]\ncap = 400")
    with serving(command, LONGGANG_RULES=str(rules), LONGGANG_WORKERS="2") as server:
        rules.write_text("version = 1\n[rules]\ncap = 505")
        first = eventually(lambda: len(server.workers()) == 2 and server.workers())
        for worker in first:
            os.kill(worker, signal.SIGKILL)
        assert caps() == {400}
        eventually(lambda: len(set(server.workers()) - set(first)) == 2)
        server.reload()
        assert caps() == {400}
        lines = [json.loads(line) for line in server.output().splitlines()]
        assert any(
            line.get("level") == "error" and "rules.cap" in line["message"] for line in lines
        )

        rules.write_text("version = 1\n[rules]\ncap = 500")
        server.reload()
        assert caps() == {500}


@pytest.mark.parametrize("command", [SERVE, [*GUNICORN, "--preload"]], ids=["serve", "preload"])
def test_metrics_add_up_across_workers_and_are_in_no_file(command):
    with serving(command, LONGGANG_METRICS="on", LONGGANG_WORKERS="2") as server:
        for round_ in (1, 2):
            many(server, 50)
            assert (
                metric(server, r'longgang_requests_total\{[^}]*"/v1/score"[^}]*\}') == 50 * round_
            )
            assert metric(server, r'\w+_seconds_count\{route="/v1/score"\}') == 50 * round_
            server.reload()  # the workers that come next must find what these have counted
        if sys.platform == "linux":
            with open(f"/proc/{server.workers()[0]}/maps") as maps:
                assert not re.search(r"rw-s .* /(dev/shm|tmp)/", maps.read())


def test_a_log_that_nobody_reads_loses_lines_and_counts_them():
    reading, writing = os.pipe()
    with serving(stdout=writing, LONGGANG_METRICS="on") as server, open(reading, "rb") as log:
        assert all(answer["won"] for answer in many(server, 700))
        assert metric(server, "longgang_log_lines_lost_total") > 100
        os.read(reading, 1 << 20)
        server.request("GET", "/healthz")
        assert json.loads(log.readline())["lost"] > 100
    os.close(writing)


def test_a_closed_log_fails_no_request():
    with serving(before=lambda: os.close(1)) as server:
        assert server.post("/v1/score", hand())[0] == 200


def test_the_health_check_finds_the_port_that_serve_was_given():
    port = free_port()
    check = [sys.executable, "-m", "longgang.health"]
    setting = str(free_port())
    with serving([*SERVE, "--port", str(port)], port=port, LONGGANG_PORT=setting):
        assert subprocess.call(check, cwd=ROOT, env=clean_environment(PORT=setting)) == 0
    assert subprocess.call(check, cwd=ROOT, env=clean_environment(PORT=setting)) == 1


def test_with_no_writable_folder_the_start_says_so():
    program = (
        "import os, tempfile; os.access = lambda *_: False\n"
        "tempfile._candidate_tempdir_list = list\n"
        "from longgang.command import main; main(['serve'])"
    )
    result = subprocess.run(
        [sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True
    )
    assert (result.returncode, "Traceback" in result.stderr) == (1, False)
    assert "writable folder" in result.stderr


def test_nginx_answers_in_problems_and_lets_a_season_through(server):
    if not (shutil.which("nginx") or os.path.exists("/usr/sbin/nginx")):
        pytest.skip("nginx is not installed")
    with nginx_before(server, server) as proxy:
        for request, status, code in (
            (b"GET /%zz HTTP/1.1\r\nHost: x\r\n\r\n", 400, "bad_request"),
            (b"TRACE / HTTP/1.1\r\nHost: x\r\n\r\n", 405, "method_not_allowed"),
            (b"GET /metrics HTTP/1.1\r\nHost: x\r\n\r\n", 404, "not_found"),
            (b"GET / HTTP/1.1\r\nHost: x\r\nA: " + b"x" * 9000 + b"\r\n\r\n", 431, "bad_request"),
            (
                b"POST /v1/match HTTP/1.1\r\nHost: x\r\nContent-Length: 2000000\r\n\r\n",
                413,
                "body_too_large",
            ),
        ):
            with sending(proxy, request) as connection:
                response, problem = answer_on(connection)
            assert (response.status, problem["status"], brief(problem["errors"])) == (
                status,
                status,
                [code],
            )
            assert response.headers["X-Request-ID"]
        season = json.dumps({"matches": []}).ljust(2_000_000)
        assert proxy.request("POST", "/v1/season", season)[0].status == 200
