"""Many long requests at once: `python -m bench.floods`. Linux only."""

import json
import random
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException

from bench.measuring import mebibytes, seconds
from bench.stalls import ordinary
from tests.dealer import random_match
from tests.servers import serving


def post(port: int, body: bytes) -> tuple[str, float]:
    """Return the status, and the seconds that it took."""
    connection, statuses = HTTPConnection("127.0.0.1", port, timeout=300), []

    def send() -> None:
        connection.request("POST", "/v1/match", body)
        response = connection.getresponse()
        response.read()
        statuses.append(str(response.status))

    with closing(connection), suppress(OSError, HTTPException):
        taken = seconds(send)
        return statuses[0], taken
    return "dropped", 0


def flood(port: int, body: bytes, count: int) -> list[tuple[str, float]]:
    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(post, [port] * count, [body] * count))


def main() -> None:
    rng = random.Random(1)
    usual = json.dumps(random_match(rng, 500, kinds=("counts", "draw"))[0]).encode()
    large = json.dumps(random_match(rng, 500, kinds=("tiles",))[0]).encode().ljust(817 << 10)
    for count, body in ((200, usual), (400, large), (8, b" " * (30 << 20))):
        with serving(LONGGANG_ACCESS_LOG="off") as server, ProcessPoolExecutor(1) as pool:
            ordinary(server)
            flooding, waits = pool.submit(flood, server.port, body, count), []
            while not flooding.done():
                waits.append(ordinary(server))
            peak, _ = mebibytes(server.workers()[0])
        outcomes = flooding.result()
        refused = max((taken for code, taken in outcomes if code != "200"), default=0)
        print(
            f"{count} of {len(body) >> 10} KiB: {dict(Counter(code for code, _ in outcomes))}; "
            f"slowest refusal {refused:.1f} s; peak {peak:.0f} MiB; "
            f"the longest of {len(waits)} scores took {max(waits) * 1e3:.0f} ms"
        )


if __name__ == "__main__":
    main()
