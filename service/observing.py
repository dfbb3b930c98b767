"""Around every request: its id, its log line and its metrics. Plain WSGI, which costs least."""

import random
import re
import sys
import time
from collections.abc import Callable, Iterable, Set
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import orjson

Recorder = Callable[[str, str, int, float], None]  # method, route, status, seconds

_REQUEST_ID = re.compile(r"[A-Za-z0-9._:+/=-]{1,128}")
_METHODS = frozenset(("GET", "HEAD", "POST", "OPTIONS", "PUT", "PATCH", "DELETE"))


def observed(
    app: WSGIApplication, routes: Set[str], *, log: bool, record: Recorder | None
) -> WSGIApplication:
    def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        started = time.perf_counter()
        request_id = environ.get("HTTP_X_REQUEST_ID", "")
        if not _REQUEST_ID.fullmatch(request_id):
            request_id = random.randbytes(12).hex()

        def start(status: str, headers: list[tuple[str, str]], *exc_info: Any) -> Any:
            headers += (("X-Request-ID", request_id), ("X-Content-Type-Options", "nosniff"))
            if log or record:
                seconds, code = time.perf_counter() - started, int(status[:3])
                method, route = _describe(environ, routes)
                if log:
                    _log(method, route, code, seconds, request_id)
                if record:
                    record(method, route, code, seconds)
            return start_response(status, headers, *exc_info)

        return app(environ, start)

    return application


def _describe(environ: WSGIEnvironment, routes: Set[str]) -> tuple[str, str]:
    """Only words of our own: a stray URL may hold a name, and would be a new metric label."""
    method, path = environ["REQUEST_METHOD"], environ.get("PATH_INFO", "").rstrip("/") or "/"
    if path not in routes:
        path = "/web/*" if path.startswith("/web/") else "other"
    return method if method in _METHODS else "other", path


def _log(method: str, route: str, status: int, seconds: float, request_id: str) -> None:
    line = {
        "time": datetime.now(UTC),
        "method": method,
        "route": route,
        "status": status,
        "duration_ms": round(seconds * 1000, 2),
        "request_id": request_id,
    }
    # One write keeps workers' lines apart. A full disk is no reason to fail the request.
    with suppress(OSError, ValueError):
        sys.stdout.buffer.write(orjson.dumps(line, option=orjson.OPT_APPEND_NEWLINE))
        sys.stdout.buffer.flush()
