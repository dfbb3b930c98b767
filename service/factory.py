"""Put the Flask application together."""

import re

from flask import Flask
from flask_cors import CORS

from service.api import add_api
from service.observing import observed
from service.pages import add_pages
from service.problems import add_problems
from service.settings import Settings, settings_or_exit


def create_app(settings: Settings | None = None) -> Flask:
    """With no settings given, they are read from the environment."""
    settings = settings or settings_or_exit()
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
        CORS(app, origins=origins, expose_headers=["X-Request-ID"], max_age=600)

    record = None
    if settings.metrics:
        from service.metrics import add_metrics  # only now is its shared folder known

        record = add_metrics(app)
    routes = {rule.rule for rule in app.url_map.iter_rules()}
    app.wsgi_app = observed(app.wsgi_app, routes, log=settings.access_log, record=record)  # type: ignore[method-assign,assignment]
    return app
