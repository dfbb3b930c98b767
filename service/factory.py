"""Put the Flask application together."""

import re

from flask import Flask, Response
from flask_cors import CORS
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from service.api import add_api
from service.counters import shared_counters
from service.logs import AccessLog
from service.metrics import Metrics
from service.observing import observed
from service.pages import add_pages
from service.problems import add_problems
from service.settings import Settings, current_settings


def create_app(settings: Settings | None = None) -> Flask:
    """With no settings given, they are read from the environment."""
    settings = settings or current_settings()
    app = Flask("longgang", static_folder=None)
    # A redirect would lose a POST's body.
    app.url_map.strict_slashes = app.url_map.merge_slashes = False
    add_api(app, settings)
    add_pages(app)
    add_problems(app, settings)

    if settings.cors_origins:
        # flask-cors would take an origin with brackets or a star in it for a pattern.
        origins = [
            origin if origin == "*" else re.compile(re.escape(origin) + r"\Z", re.IGNORECASE)
            for origin in settings.cors_origins
        ]
        CORS(app, origins=origins, expose_headers=["X-Request-ID", "Retry-After"], max_age=600)

    routes = {rule.rule for rule in app.url_map.iter_rules()}
    metrics = None
    if settings.metrics:
        routes.add("/metrics")
        metrics = Metrics(routes, shared_counters())
        _add_metrics(app, metrics)
    log = AccessLog() if settings.access_log else None
    app.wsgi_app = observed(app.wsgi_app, routes, log, metrics)  # type: ignore[method-assign,assignment]
    return app


def _add_metrics(app: Flask, metrics: Metrics) -> None:
    @app.get("/metrics")
    def show_metrics() -> Response:
        return Response(generate_latest(metrics), content_type=CONTENT_TYPE_LATEST)
