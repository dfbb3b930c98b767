"""`longgang.wsgi:app`, for any other WSGI server."""

from service.factory import create_app

__all__ = ["app"]

app = create_app()
