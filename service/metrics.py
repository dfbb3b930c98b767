"""Prometheus metrics, summed over the workers."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from itertools import accumulate, product
from threading import Lock

from prometheus_client.core import CounterMetricFamily, HistogramMetricFamily, Metric
from prometheus_client.utils import floatToGoString

from service.counters import WIDTH, Counters

OTHER, WEB = "other", "/web/*"
METHODS = ("GET", "HEAD", "POST", "OPTIONS", "PUT", "PATCH", "DELETE")
_STATUSES = (200, 206, 304, 400, 401, 404, 405, 408, 412, 413, 416, 422, 500, 503)
_BUCKETS = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.5, 2.5, 10, float("inf"))
_LOST = ("lost",)


class Metrics:
    """Every label is one of a few known words, so each number has a fixed place."""

    def __init__(self, routes: Iterable[str], counters: Counters) -> None:
        self.routes = [*sorted(routes), WEB, OTHER]
        self.requests = list(product((*METHODS, OTHER), self.routes, _STATUSES))
        keys = [*self.requests, *product(self.routes, (*_BUCKETS, "sum")), _LOST]
        assert len(keys) <= WIDTH
        self.places: dict[object, int] = {key: place for place, key in enumerate(keys)}
        self.counters, self.lock = counters, Lock()  # Some servers use threads.

    def record(self, method: str, route: str, status: int, seconds: float, *, logged: bool) -> None:
        own, places = self.counters.own, self.places
        with self.lock:
            if (method, route, status) in places:
                own[places[method, route, status]] += 1
            own[places[route, _BUCKETS[bisect_left(_BUCKETS, seconds)]]] += 1
            own[places[route, "sum"]] += seconds
            own[places[_LOST]] += not logged

    def collect(self) -> Iterator[Metric]:
        total = dict(zip(self.places, self.counters.totals(len(self.places)), strict=True))
        requests = CounterMetricFamily(
            "longgang_requests", "Requests answered.", labels=("method", "route", "status")
        )
        for key in filter(total.__getitem__, self.requests):
            requests.add_metric(list(map(str, key)), total[key])
        yield requests

        about = "Time from a request's headers to its answer."
        times = HistogramMetricFamily("longgang_request_duration_seconds", about, labels=("route",))
        for route in self.routes:
            counts = list(accumulate(total[route, bucket] for bucket in _BUCKETS))
            if counts[-1]:
                buckets = list(zip(map(floatToGoString, _BUCKETS), counts, strict=True))
                times.add_metric([route], buckets, total[route, "sum"])
        yield times
        about = "Log lines that could not be written."
        yield CounterMetricFamily("longgang_log_lines_lost", about, total[_LOST])
