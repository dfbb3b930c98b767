"""Get a request's bytes, whole and within the limit."""

from wsgiref.types import WSGIEnvironment

from flask import Request

from scoring.findings import found
from service.errors import HttpError


class Body:
    """It can be read in parts, so that a long one is only taken in once there is room for it."""

    def __init__(self, environ: WSGIEnvironment, most: int) -> None:
        self.environ, self.most, self.taken = environ, most, 0
        self.declared: int | None = None
        if length := environ.get("CONTENT_LENGTH"):
            if not (length.isascii() and length.isdigit()):
                raise HttpError(400, found("bad_request"))
            if len(length) > 18 or int(length) > most:
                raise HttpError(413, found("body_too_large", most=most))
            self.declared = int(length)
        elif not environ.get("wsgi.input_terminated"):
            self.declared = 0

    @property
    def size(self) -> int:
        """The most that it can come to. A chunked body does not say."""
        return self.most if self.declared is None else self.declared

    def read(self, size: int | None = None) -> bytes:
        """So many more bytes, or all the rest. It gives fewer only at the end."""
        left = (self.most + 1 if self.declared is None else self.declared) - self.taken
        wanted = missing = left if size is None else min(size, left)
        stream, pieces = self.environ["wsgi.input"], []
        try:
            while missing and (piece := stream.read(missing)):
                pieces.append(piece)
                missing -= len(piece)
        except TimeoutError:
            raise HttpError(408, found("request_timeout")) from None
        except Exception:  # Each server has its own errors for bad chunks and lost connections.
            raise HttpError(400, found("bad_request")) from None
        self.taken += wanted - missing
        if self.taken > self.most:
            raise HttpError(413, found("body_too_large", most=self.most))
        if missing and self.declared is not None:
            raise HttpError(400, found("bad_request"))
        return b"".join(pieces)


def charset(request: Request) -> str | None:
    declared = "charset" in request.environ.get("CONTENT_TYPE", "").lower()
    return request.mimetype_params.get("charset") if declared else None
