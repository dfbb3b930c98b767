"""Get a request's bytes, whole and within the limit."""

from wsgiref.types import WSGIEnvironment

from schemas import limits
from scoring.findings import found
from service.errors import HttpError


def read_body(environ: WSGIEnvironment) -> bytes:
    declared = environ.get("CONTENT_LENGTH") or ""
    if declared:
        if not (declared.isascii() and declared.isdigit()):
            raise HttpError(400, found("bad_request"))
        if len(declared) > 18 or int(declared) > limits.BODY_BYTES:
            raise _too_large()
        wanted = int(declared)
    elif environ.get("wsgi.input_terminated"):
        wanted = limits.BODY_BYTES + 1  # chunked: one byte more shows that it is too long
    else:
        return b""

    stream, body = environ["wsgi.input"], b""
    try:
        while len(body) < wanted and (chunk := stream.read(wanted - len(body))):
            body += chunk
    except TimeoutError:
        raise HttpError(408, found("request_timeout")) from None
    except Exception:  # each server has its own errors for broken chunks and lost connections
        raise HttpError(400, found("bad_request")) from None
    if len(body) > limits.BODY_BYTES:
        raise _too_large()
    if declared and len(body) < wanted:
        raise HttpError(400, found("bad_request"))
    return body


def _too_large() -> HttpError:
    return HttpError(413, found("body_too_large", most=limits.BODY_BYTES))
