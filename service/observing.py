"""Around every request: its id, its log line and its metrics. Plain WSGI, which costs least."""

import random
import re
import time
from collections.abc import Iterable, Set
from datetime import UTC, datetime
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from service.logs import AccessLog
from service.metrics import METHODS, OTHER, WEB, Metrics

_REQUEST_ID = re.compile(r"[A-Za-z0-9._:+/=-]{1,128}")


def new_request_id() -> str:
    return random.randbytes(12).hex()


def observed(
    app: WSGIApplication, routes: Set[str], log: AccessLog | None, metrics: Metrics | None
) -> WSGIApplication:
    def record(environ: WSGIEnvironment, status: int, seconds: float, request_id: str) -> None:
        method, route = _describe(environ, routes)
        logged = not log or log.write(
            {
                "time": datetime.now(UTC),
                "method": method,
                "route": route,
                "status": status,
                "duration_ms": round(seconds * 1000, 2),
                "request_id": request_id,
            }
        )
        if metrics:
            metrics.record(method, route, status, seconds, logged=logged)

    def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        started = time.perf_counter()
        request_id = environ.get("HTTP_X_REQUEST_ID")
        if not (request_id and _REQUEST_ID.fullmatch(request_id)):
            request_id = new_request_id()

        def start(status: str, headers: list[tuple[str, str]], *exc_info: Any) -> Any:
            headers += (("X-Request-ID", request_id), ("X-Content-Type-Options", "nosniff"))
            record(environ, int(status[:3]), time.perf_counter() - started, request_id)
            return start_response(status, headers, *exc_info)

        return app(environ, start)

    return application


def _describe(environ: WSGIEnvironment, routes: Set[str]) -> tuple[str, str]:
    """Only words of our own: a stray URL may hold a name, and would be a new metric label."""
    method, path = environ["REQUEST_METHOD"], environ.get("PATH_INFO", "").rstrip("/") or "/"
    if path not in routes:
        path = WEB if path.startswith("/web/") else OTHER
    return method if method in METHODS else OTHER, path
