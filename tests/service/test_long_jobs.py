"""A long job ends in time or is refused, holds nobody up, and stops when its client goes."""

import json
import random
import shutil
import signal
import socket
import ssl
import subprocess
import sys

import pytest

import longgang
from bench.hard import hard_season
from bench.proxy import nginx_before
from operations.pacing import within
from tests.api import brief, client, faults, ok
from tests.servers import answer_on, eventually, free_port, sending, serving


def posting(body):
    body = json.dumps(body).encode()
    return b"POST /v1/season HTTP/1.1\r\nHost: x\r\nContent-Length: %d\r\n\r\n" % len(body) + body


def with_seconds(seconds):
    program = f"from schemas import limits; limits.SECONDS = {seconds}\n"
    return [sys.executable, "-c", program + "from longgang.command import main; main(['serve'])"]


@pytest.fixture(scope="module")
def season():
    return hard_season(random.Random(1), 60)


@pytest.mark.slow
def test_a_job_that_would_take_too_long_is_refused_with_what_to_do(season):
    with serving(with_seconds(5)) as server:
        status, problem = server.post("/v1/season", season)
    assert (status, brief(problem["errors"])) == (422, ["limit_exceeded"])
    assert "the command (`longgang`)" in problem["errors"][0]["message"]


@pytest.mark.slow
def test_a_sheet_passes_a_slow_job_which_stops_when_its_client_goes(season):
    sheet = "a,b\n1,-1".ljust(40_000)
    with serving(with_seconds(10_000)) as server:
        with sending(server, posting(season)):
            for _ in range(3):
                assert server.request("POST", "/v1/season", sheet)[0].status == 200
            assert server.output().count('"/v1/season"') == 3
        eventually(lambda: server.output().count('"/v1/season"') > 3)
        assert '"status":503' in server.output().splitlines()[-1]


@pytest.mark.slow
def test_with_a_certificate_stopping_is_clean(tmp_path):
    if not shutil.which("openssl"):
        pytest.skip("openssl is not installed")
    pem = str(tmp_path / "both.pem")
    options = ["-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=x", "-keyout", pem]
    certificate = subprocess.check_output(["openssl", "req", *options], stderr=subprocess.DEVNULL)
    with open(pem, "ab") as file:
        file.write(certificate)
    port, context = free_port(), ssl.create_default_context(cafile=pem)
    plain = ["--bind", f"127.0.0.1:{port}"]
    command = [sys.executable, "-m", "gunicorn", "app:app", "--certfile", pem, *plain]
    with serving(command, port=port, context=context, LONGGANG_TIMEOUT="600") as server:
        raw = socket.create_connection(("127.0.0.1", port), timeout=30)
        with context.wrap_socket(raw, server_hostname="x") as idle:
            idle.sendall(posting({"matches": []}))
            assert answer_on(idle)[0].status == 200
            server.process.send_signal(signal.SIGTERM)
            assert server.process.wait(20) == 0
        assert "Traceback" not in server.output(), server.output()


@pytest.mark.slow
def test_with_no_replica_nginx_still_answers_in_problems():
    if not shutil.which("nginx", path="/usr/sbin:/usr/bin:/usr/local/bin"):
        pytest.skip("nginx is not installed")
    with serving() as gone, nginx_before(gone, gone) as proxy:
        gone.kill()
        for request, status in (
            (posting({"matches": [" " * 2_000_000]}), 502),
            (b"POST / HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: gzip\r\n\r\n", 501),
            (b"GET / HTTP/2.0\r\nHost: x\r\n\r\n", 505),
        ):
            with sending(proxy, request) as connection:
                response, problem = answer_on(connection)
            assert (response.status, problem["status"]) == (status, status)


def test_a_get_is_pointed_to_an_example_that_works():
    message = client.get("/v1/score").json["errors"][0]["message"]
    assert ok("/v1/score", message.partition("-d '")[2].rstrip("'"))["net"]["east"] == 99


def test_a_season_is_limited_as_a_whole():
    header = ",".join(f"p{n}" for n in range(1000))
    wide = header + "\n" + ",".join(["1", "-1"] * 500)
    assert faults("/v1/season", {"matches": [wide] * 61}) == ["limit_exceeded /matches/60"]
    assert faults("/v1/season", "a,b" + "\n" * 300_000) == ["limit_exceeded"]


def test_hard_advice_is_stopped_on_the_loop_and_answered_in_a_thread(server):
    hard = {"seat_wind": "south", "caishen": "N", "hand": "2233344566778p NN 26f"}
    assert within(0, lambda: longgang.advice(**hard)) is None
    assert server.post("/v1/advice", hard) == (200, within(60, lambda: longgang.advice(**hard)))
