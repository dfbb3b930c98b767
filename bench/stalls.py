"""Do slow clients or a costly request hold up the others? `python -m bench.stalls`."""

import json
import random
import select
import socket
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import closing, suppress
from functools import partial
from http.client import HTTPConnection
from statistics import median
from typing import Any

from bench.growth import season_of
from bench.hard import EVERY_PATTERN, hard_match, hard_season, one_suit_hands
from bench.measuring import mebibytes, ratio, seconds
from bench.uploads import costly_uploads
from schemas import limits
from tests.dealer import PLAYERS, random_match, table_hand
from tests.servers import Server, sending, serving

TRICKLERS = 200
HARDEST_ADVICE = {"seat_wind": "south", "caishen": "N", "hand": "2233344566778p NN 26f"}
HARD_DEAL = {
    "caishen": "N",
    "wall": "2233344566778p E 15f 2233344566778m NN 2f 2233344566778s E 37f"
    " 1199m 1199p 1199s SS 48f WCF WCF WCF WCF 6f EE SS N 1199m 1199p 1199s"
    " 22555888m 22555888p 22555888s 344667m 344667p 344667s",
    "robots": ["east", "south", "west", "north"],
}
_RNG = random.Random(1)


def timed_post(port: int, route: str, body: str | bytes) -> float:
    """On a new connection, which has the most turns to wait for."""
    connection = HTTPConnection("127.0.0.1", port, timeout=120)

    def post() -> None:
        if isinstance(body, bytes):  # It is already in chunks.
            connection.request("POST", route, body, {"Transfer-Encoding": "chunked"})
        else:
            connection.request("POST", route, body.encode())
        response = connection.getresponse()
        response.read()
        assert response.status in (200, 422), (route, response.status)

    with closing(connection):
        return seconds(post)


def ordinary(server: Server) -> float:
    time.sleep(0.005)
    return timed_post(server.port, "/v1/score", json.dumps(table_hand(_RNG)))


def trickle(port: int) -> list[float]:
    """Half send headers and half a body, two bytes a second. How long each is put up with."""
    head = b"POST /v1/score HTTP/1.1\r\nHost: x\r\nContent-Length: 999\r\n"
    started, lifetimes = time.monotonic(), []
    slow = [socket.create_connection(("127.0.0.1", port)) for _ in range(TRICKLERS)]
    for number, connection in enumerate(slow):
        connection.sendall(head + (b"\r\n" if number % 2 else b"X-Slow: "))
    while slow and time.monotonic() < started + 60:
        for connection in select.select(slow, [], [], 0)[0]:
            lifetimes.append(time.monotonic() - started)
            slow.remove(connection)
            connection.close()
        for connection in slow:
            with suppress(OSError):
                connection.send(b"x")
            time.sleep(0.5 / TRICKLERS)
    return lifetimes


def costly_requests() -> dict[str, tuple[str, Any]]:
    """Each as large as the limits allow, or as costly as a short body can be."""
    most = limits.ENTRIES
    hands = one_suit_hands(_RNG, most, "east")
    match = hard_match(hands)
    rules = EVERY_PATTERN
    records = [{**hand, "paid": {"east": 1}} for hand in hands[:10]]
    faulty = {"hand": ["x"] * 64, "flowers": ["x"] * 36, **{f"field{n}": 0 for n in range(10)}}
    padded = json.dumps(hands[0]).encode().ljust(limits.BODY_BYTES)
    chunks = b"".join(b"2\r\n%s\r\n" % padded[at : at + 2] for at in range(0, len(padded), 2))
    return {
        "1 MiB in 2-byte chunks": ("/v1/score", chunks + b"0\r\n\r\n"),
        "1 MiB of 1e308": ("/v1/score/batch", '{"hands": [[%s1]]}' % ("1e308," * 174_000)),
        "a season of 15,000 deals": ("/v1/season", season_of(15_000)),
        "500 hardest hands": ("/v1/score/batch", {"hands": hands}),
        "500 hardest deals": ("/v1/match", match),
        "the same, as text": ("/v1/match?format=text", match),
        "500 × 100 faults": ("/v1/score/batch", {"hands": [faulty] * most}),
        "30,000 hard deals, which are refused": ("/v1/season", hard_season(_RNG, 60)),
        "8 MiB of blank lines": ("/v1/season", "a,b" + "\n" * (limits.SEASON_BYTES - 3)),
        "a match as a workbook": ("/v1/match?format=xlsx", {"players": PLAYERS}),
        "the hardest short advice": ("/v1/advice", {**HARDEST_ADVICE, "rules": rules}),
        "the hardest short score": ("/v1/score", {**hands[0], "rules": rules}),
        "a short batch of hard hands": ("/v1/score/batch", {"hands": hands[:15], "rules": rules}),
        "four robots with hard hands": ("/v1/play", {**HARD_DEAL, "rules": rules}),
        "1,000 moves": ("/v1/play", {**HARD_DEAL, "moves": [{"type": "pass"}] * limits.MOVES}),
        "a short fit": ("/v1/audit", {"records": records, "fit": True}),
    }


def uploads() -> None:
    """Each one's time, and the worker's peak; then a match after seven that were abandoned."""
    bodies = costly_uploads()
    usual = next(iter(bodies.values()))

    def upload(server: Server, body: bytes) -> None:
        assert server.request("POST", "/v1/season", body)[0].status in (200, 422)

    for name, body in bodies.items():
        with serving() as server:
            times = ratio(partial(upload, server, body), partial(upload, server, usual), 3)
            peak, _ = mebibytes(server.workers()[0])
        print(f"{name} ({len(body) >> 10} KiB): {times:.1f} times the sheet's time, {peak:.0f} MiB")
    slowest = bodies["1,000,000 empty cells"]
    head = b"POST /v1/season HTTP/1.1\r\nHost: x\r\nContent-Length: %d\r\n\r\n" % len(slowest)
    match = json.dumps(random_match(_RNG, 20)[0])
    with serving() as server:
        for _ in range(7):
            with sending(server, head + slowest):
                time.sleep(0.02)
        waited = timed_post(server.port, "/v1/match", match)
    print(f"a match after seven abandoned uploads: {waited:.2f} s")


def main() -> None:
    uploads()
    with serving() as server, ProcessPoolExecutor(1) as pool:
        idle = median([ordinary(server) for _ in range(1200)][200:])
        trickling = pool.submit(trickle, server.port)
        time.sleep(1)
        busy = median(ordinary(server) for _ in range(800))
        assert not trickling.done(), "the tricklers were gone before the measuring ended"
        lifetimes = trickling.result()
    print(f"median {idle * 1e3:.2f} ms idle, {busy * 1e3:.2f} ms with {TRICKLERS} trickling")
    print(f"ratio {busy / idle:.2f}")
    print(f"{len(lifetimes)} were timed out, the last after {max(lifetimes):.1f} s")

    for name, (route, request) in costly_requests().items():
        with serving() as server, ThreadPoolExecutor(1) as threads:
            ordinary(server)
            body = request if isinstance(request, str | bytes) else json.dumps(request)
            costly = threads.submit(timed_post, server.port, route, body)
            waits: list[float] = []
            while not (waits and costly.done()):
                waits.append(ordinary(server))
        print(
            f"{name}: {costly.result():.2f} s; the longest of {len(waits)} others took "
            f"{max(waits) * 1e3:.0f} ms, {max(waits) / idle:.0f} times the idle median"
        )


if __name__ == "__main__":
    main()
