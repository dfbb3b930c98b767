"""The WSGI application, for `gunicorn app:app` and `flask run`."""

from service.factory import create_app

__all__ = ["app", "create_app"]

app = create_app()
