"""Prometheus metrics. Under gunicorn each worker writes a file, and `/metrics` adds them up."""

import os

from flask import Flask, Response
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Counter,
    Histogram,
    generate_latest,
)
from prometheus_client.multiprocess import MultiProcessCollector

from service.observing import Recorder

_BUCKETS = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.5, 2.5, 10)


def add_metrics(app: Flask) -> Recorder:
    own = CollectorRegistry()
    requests = Counter(
        "longgang_requests", "Requests answered.", ("method", "route", "status"), registry=own
    )
    durations = Histogram(
        "longgang_request_duration_seconds",
        "Time from a request's headers to its answer.",
        ("route",),
        buckets=_BUCKETS,
        registry=own,
    )
    shown = own
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
        shown = CollectorRegistry()
        MultiProcessCollector(shown)  # type: ignore[no-untyped-call]

    @app.get("/metrics")
    def metrics() -> Response:
        return Response(generate_latest(shown), content_type=CONTENT_TYPE_LATEST)

    def record(method: str, route: str, status: int, seconds: float) -> None:
        requests.labels(method, route, status).inc()
        durations.labels(route).observe(seconds)

    return record
