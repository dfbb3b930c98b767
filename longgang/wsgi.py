"""`longgang.wsgi:app`, for any other WSGI server."""

from longgang._path import add_service_to_path

add_service_to_path()

from app import app  # noqa: E402

__all__ = ["app"]
