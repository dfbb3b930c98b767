"""What only the real server shows."""

import json
import random
import re
import resource
import signal
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from http.client import HTTPResponse

import pytest

from tests import direct
from tests.api import brief, hand, score
from tests.dealer import any_hand, random_rules, table_hand
from tests.servers import ROOT, serving

BODY = json.dumps(hand()).encode()
HEAD = b"POST /v1/score HTTP/1.1\r\nHost: x\r\nContent-Length: %d\r\n\r\n" % len(BODY)


@contextmanager
def sending(server, data):
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as connection:
        connection.sendall(data)
        yield connection


def answer_on(connection):
    response = HTTPResponse(connection)
    response.begin()
    return response.status, json.loads(response.read())


def test_requests_under_different_rules_and_numberings_never_meet(server):
    """Batches pause between hands, so these really do take turns inside one worker."""
    rng, batches = random.Random(1), []
    for number in range(12):
        hands = [table_hand(rng) for _ in range(300)]
        rules = {**random_rules(rng), "white_dragon": "flower"}
        numbered = [{**h, "winning_tile": 0, "tile_map": {"0": h["winning_tile"]}} for h in hands]
        expected = [{"score": direct.score({**h, "rules": rules})} for h in hands]
        batches.append(({"hands": numbered if number % 2 else hands, "rules": rules}, expected))
    singles = [any_hand(rng) for _ in range(100)]
    with ThreadPoolExecutor(16) as pool:
        long = [pool.submit(server.post, "/v1/score/batch", batch) for batch, _ in batches]
        short = list(pool.map(lambda single: server.post("/v1/score", single), singles))
    for future, (_, expected) in zip(long, batches, strict=True):
        assert future.result()[1]["results"] == json.loads(json.dumps(expected))
    for single, (status, answer) in zip(singles, short, strict=True):
        alone = json.loads(json.dumps(direct.score_or_none(single)))
        assert (answer if status == 200 else None) == alone


def test_a_chunked_body_is_read_whole(server):
    response, body = server.request("POST", "/v1/score", iter([BODY[:9], BODY[9:]]))
    assert (response.status, json.loads(body)) == (200, score())


@pytest.mark.parametrize(
    "request_",
    [
        b"NONSENSE\r\n\r\n",
        b"GET /" + b"x" * 9000 + b" HTTP/1.1\r\n\r\n",
        b"GET / HTTP/1.1\r\nHost: x\r\nBad Header: <b>\r\n\r\n",
        b"POST /v1/score HTTP/1.1\r\nHost: x\r\nContent-Length: -1\r\n\r\n",
        b"POST /v1/score HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\nzz\r\n",
    ],
    ids=lambda request: str(request[-30:]),
)
def test_malformed_http_gets_a_problem(server, request_):
    with sending(server, request_) as connection:
        status, problem = answer_on(connection)
    assert (status, brief(problem["errors"])) == (400, ["bad_request"])


def test_input_past_each_limit_is_refused_with_memory_capped():
    def cap_memory():
        if sys.platform == "linux":
            resource.setrlimit(resource.RLIMIT_AS, (300 << 20, 300 << 20))

    players = list("abcd")
    with serving(before=cap_memory) as server:
        [worker] = server.workers()
        for route, body, code in (
            ("score", iter([BODY, b" " * (1 << 20)]), "body_too_large"),
            ("score", b"[" * (1 << 20), "too_deep"),
            ("score", {"hand": "1m" * 500_000}, "limit_exceeded"),
            ("score", {"hand": [1] * 300_000}, "limit_exceeded"),
            ("score", {"melds": [[]] * 250_000}, "limit_exceeded"),
            ("score", {f"{n}": 0 for n in range(80_000)}, "limit_exceeded"),
            ("score", {"tile_map": {f"{n}": "E" for n in range(60_000)}}, "limit_exceeded"),
            ("score/batch", {"hands": [{}] * 250_000}, "limit_exceeded"),
            ("match", {"players": players, "deals": [{}] * 501}, "limit_exceeded"),
            ("match", {"players": ["x" * 1_000_000, *"bcd"]}, "limit_exceeded"),
        ):
            data = json.dumps(body) if isinstance(body, dict) else body
            _, answer = server.request("POST", f"/v1/{route}", data)
            assert code in [error["code"] for error in json.loads(answer)["errors"]]
            assert len(answer) < 20_000
            assert server.post("/v1/score", hand()) == (200, score())
        with sending(server, HEAD.replace(b"%d" % len(BODY), b"9" * 12)) as connection:
            assert answer_on(connection)[0] == 413  # with no byte of the body sent
        assert server.workers() == [worker]


def test_slow_clients_are_timed_out_and_block_nobody():
    with (
        serving(LONGGANG_TIMEOUT="1") as server,
        sending(server, HEAD[:20]) as headers,
        sending(server, HEAD + BODY[:5]) as body,
    ):
        assert server.post("/v1/score", hand())[0] == 200
        status, problem = answer_on(body)
        assert (status, brief(problem["errors"])) == (408, ["request_timeout"])
        assert headers.recv(1) == body.recv(1) == b""


def test_sigterm_finishes_the_request_in_flight():
    with serving() as server, sending(server, HEAD + BODY[:5]) as connection:
        server.request("GET", "/healthz")  # by now the worker has the other connection
        server.process.send_signal(signal.SIGTERM)
        time.sleep(1.5)
        connection.sendall(BODY[5:])
        assert answer_on(connection) == (200, score())
        connection.close()
        assert server.process.wait(30) == 0
        assert "Traceback" not in server.output()


def test_metrics_add_up_across_workers():
    command = [sys.executable, "-m", "longgang", "serve", "--workers", "2"]
    with serving(command, LONGGANG_METRICS="on") as server:
        for round_ in range(1, 3):
            with ThreadPoolExecutor(8) as pool:
                list(pool.map(lambda _: server.post("/v1/score", hand()), range(50)))
            text = server.request("GET", "/metrics")[1].decode()
            [count] = re.findall(r'requests_total\{[^}]*"/v1/score"[^}]*\} (\S+)', text)
            assert float(count) == 50 * round_
            # The workers that come next must find what these have counted.
            server.process.send_signal(signal.SIGHUP)
            time.sleep(2.5)


def test_schemathesis_finds_no_500_and_no_answer_outside_the_spec(server, tmp_path):
    config = ["--config-file", ROOT / "tests/schemathesis.toml"]
    command = [sys.executable, "-m", "schemathesis.cli", *config, "run", ROOT / "openapi.yaml"]
    options = ["--url", server.url, "--max-examples", "25", "--seed", "1"]
    result = subprocess.run([*command, *options], cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    assert "Tested: 9" in result.stdout
