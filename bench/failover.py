"""Kill things under load behind nginx, and lose nothing: `python -m bench.failover`."""

import json
import os
import random
import signal
import sys
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection, HTTPException
from threading import Event

from bench.proxy import nginx_before
from tests.dealer import table_hand
from tests.servers import Server, serving

CLIENTS, TIMES = 16, 3


def client(port: int, answers: dict[str, bytes], stop: Event) -> Counter[str]:
    """It never retries: whatever fails is counted."""
    outcomes: Counter[str] = Counter()
    connection, bodies = HTTPConnection("127.0.0.1", port, timeout=30), list(answers)
    while not stop.is_set():
        body = random.choice(bodies)
        try:
            connection.request("POST", "/v1/score", body.encode())
            response = connection.getresponse()
            same = response.read() == answers[body]
            outcomes["lost" if response.status != 200 else "right" if same else "changed"] += 1
        except (OSError, HTTPException):
            outcomes["lost"] += 1
            connection.close()
    return outcomes


def under_load(proxy: Server, answers: dict[str, bytes], event: Callable[[], None]) -> Counter[str]:
    stop = Event()
    with ThreadPoolExecutor(CLIENTS) as pool:
        clients = [pool.submit(client, proxy.port, answers, stop) for _ in range(CLIENTS)]
        try:
            for _ in range(TIMES):
                time.sleep(2)
                event()
            time.sleep(3)
        finally:
            stop.set()
    return sum((future.result() for future in clients), Counter())


def main() -> None:
    rng = random.Random(1)
    replicas = [Server(LONGGANG_WORKERS="2")]
    with serving(LONGGANG_WORKERS="2") as steady, nginx_before(replicas[0], steady) as proxy:
        bodies = (json.dumps(table_hand(rng)) for _ in range(2000))
        answers = {body: steady.request("POST", "/v1/score", body)[1] for body in bodies}

        def replace() -> None:
            replicas.append(Server(port=replicas[-1].port, LONGGANG_WORKERS="2"))

        def kill_replica() -> None:
            replicas[-1].kill()
            time.sleep(1)
            replace()

        def stop_replica() -> None:
            replicas[-1].process.send_signal(signal.SIGTERM)
            replicas[-1].process.wait(60)
            replace()

        events: dict[str, Callable[[], None]] = {
            "kill a worker": lambda: os.kill(replicas[-1].workers()[0], signal.SIGKILL),
            "reload (SIGHUP)": lambda: replicas[-1].process.send_signal(signal.SIGHUP),
            "stop (SIGTERM), start": stop_replica,
            "kill a replica, start": kill_replica,
        }
        failed = False
        try:
            for name, event in events.items():
                n = under_load(proxy, answers, event)
                counts = ", ".join(f"{n[kind]} {kind}" for kind in ("right", "lost", "changed"))
                print(f"{name:<22}×{TIMES}: {counts}")
                failed |= bool(n["lost"] or n["changed"] or not n["right"])
        finally:
            replicas[-1].stop()
    sys.exit(failed)


if __name__ == "__main__":
    main()
