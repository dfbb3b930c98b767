"""What only the real server shows."""

import json
import random
import resource
import select
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from tests import direct
from tests.api import brief, hand, score
from tests.dealer import any_hand, random_match, random_rules, table_hand
from tests.servers import answer_on, eventually, sending, serving

BODY = json.dumps(hand()).encode()
HEAD = b"POST /v1/score HTTP/1.1\r\nHost: x\r\nContent-Length: %d\r\n\r\n" % len(BODY)


pytestmark = pytest.mark.slow


def test_requests_under_different_rules_and_numberings_never_meet(server):
    """Batches run in threads, so these really do take turns inside one worker."""
    rng, batches = random.Random(1), []
    for number in range(12):
        hands = [table_hand(rng) for _ in range(300)]
        rules = {**random_rules(rng), "white_dragon": "flower", "discarder_pays": "share"}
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
    ("request_", "status"),
    [
        (b"NONSENSE\r\n\r\n", 400),
        (b"GET /" + b"x" * 9000 + b" HTTP/1.1\r\n\r\n", 414),
        (b"GET / HTTP/1.1\r\nHost: x\r\nCookie: " + b"x" * 90_000 + b"\r\n\r\n", 431),
        (b"GET / HTTP/1.1\r\nHost: x\r\nBad Header: <b>\r\n\r\n", 400),
        (b"POST /v1/score HTTP/1.1\r\nHost: x\r\nContent-Length: -1\r\n\r\n", 400),
        (b"POST /v1/score HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\nzz\r\n", 400),
    ],
    ids=range(6),
)
def test_malformed_http_gets_a_problem(server, request_, status):
    with sending(server, request_) as connection:
        response, problem = answer_on(connection)
    assert (response.status, brief(problem["errors"])) == (status, ["bad_request"])
    assert {"Date", "X-Request-ID"} <= set(response.headers)


def test_a_refused_body_is_not_read_and_its_refusal_still_arrives():
    with serving(LONGGANG_API_KEYS="k") as server:
        for key, status in (("k", 413), ("wrong", 401)):
            headers = {"Authorization": f"Bearer {key}"}
            response, _ = server.request("POST", "/v1/score", b" " * (5 << 20), headers)
            assert (response.status, response.headers["Connection"]) == (status, "close")


def test_long_bodies_beyond_the_room_for_them_get_a_503_and_short_ones_do_not(server):
    head = b"POST /v1/season HTTP/1.1\r\nHost: x\r\nContent-Length: %d\r\n\r\n" % (8 << 20)
    long = json.dumps({"players": ["a", "b"]}).ljust(100_000)
    with ExitStack() as held:
        # Of nine, eight fill the room and one is refused. A probe could take the eighth's room.
        bodies = [held.enter_context(sending(server, head + b" " * 40_000)) for _ in range(9)]
        assert select.select(bodies, [], [], 20)[0]
        response, body = server.request("POST", "/v1/match", long)
        assert (response.headers["Retry-After"], brief(json.loads(body)["errors"])) == (
            "2",
            ["busy"],
        )
        assert server.request("POST", "/v1/match", long[:30_000])[0].status == 200
    eventually(lambda: server.request("POST", "/v1/match", long)[0].status == 200)


def test_a_waiting_job_whose_client_has_gone_is_dropped():
    body = json.dumps(random_match(random.Random(1), 500)[0]).encode()
    head = b"POST /v1/match HTTP/1.1\r\nHost: x\r\nContent-Length: %d\r\n\r\n" % len(body)
    with serving() as server:
        with ExitStack() as clients:
            for _ in range(20):
                clients.enter_context(sending(server, head + body))
        eventually(lambda: server.output().count('"/v1/match"') == 20)
        assert server.output().count('"/v1/match","status":200') < 10


def test_input_past_each_limit_is_refused_with_memory_capped():
    def cap_memory():
        if sys.platform == "linux":
            resource.setrlimit(resource.RLIMIT_DATA, (300 << 20, 300 << 20))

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
            assert answer_on(connection)[0].status == 413  # with no byte of the body sent
        assert server.workers() == [worker]


def test_slow_clients_are_timed_out_and_block_nobody():
    with (
        serving(LONGGANG_TIMEOUT="1") as server,
        sending(server, HEAD[:20]) as headers,
        sending(server, HEAD + BODY[:5]) as body,
    ):
        assert server.post("/v1/score", hand())[0] == 200
        response, problem = answer_on(body)
        assert (response.status, brief(problem["errors"])) == (408, ["request_timeout"])
        assert headers.recv(1) == body.recv(1) == b""


def test_sigterm_finishes_the_request_in_flight_and_closes_idle_connections():
    with (
        serving(LONGGANG_TIMEOUT="600") as server,
        sending(server, HEAD + BODY[:5]) as connection,
        sending(server, HEAD + BODY) as idle,
    ):
        answer_on(idle)
        server.request("GET", "/healthz")  # by now the worker has the other connection
        server.process.send_signal(signal.SIGTERM)
        eventually(lambda: "Handling signal: term" in server.output())
        assert idle.recv(1) == b""  # closed by the exit, long before its timeout
        connection.sendall(BODY[5:])
        assert answer_on(connection)[1] == score()
        connection.close()
        assert server.process.wait(20) == 0
        assert "Traceback" not in server.output(), server.output()
