"""One handler turns every failure into a problem document."""

from flask import Flask, Response, request
from werkzeug.exceptions import (
    HTTPException,
    MethodNotAllowed,
    NotFound,
    RequestedRangeNotSatisfiable,
)

from operations.decoding import UnreadableError
from scoring.findings import FaultError, Finding, found
from service.errors import HttpError
from service.negotiation import is_for_a_person, language_for_errors
from service.responses import PROBLEM, problem_body, response
from service.settings import Settings

_EXAMPLE = """curl HOST/v1/score -d '{"seat_wind": "east", "hu": 120, "tai": 2}'"""
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 503: {"Retry-After": "2"}}


def add_problems(app: Flask, settings: Settings) -> None:
    @app.errorhandler(Exception)
    def problem(error: Exception) -> Response:
        status, faults = _explained(error)
        if status == 500:
            app.logger.error("Unhandled error in %s", request.endpoint, exc_info=error)
        words = language_for_errors(request, settings.lang)
        body = problem_body(status, faults, words, indented=is_for_a_person(request))
        made = response(body, PROBLEM, words, status)
        made.headers.update(_HEADERS.get(status, {}))
        if isinstance(error, MethodNotAllowed):
            made.headers["Allow"] = ", ".join(sorted(error.valid_methods or ()))
        elif isinstance(error, RequestedRangeNotSatisfiable):
            made.headers["Content-Range"] = f"bytes */{error.length}"
        return made


def _explained(error: Exception) -> tuple[int, list[Finding]]:
    match error:
        case HttpError():
            return error.status, error.faults
        case UnreadableError():
            coding = request.content_encoding or "identity"
            compressed = coding.lower() in ("gzip", "deflate", "br", "zstd", "compress")
            return 400, [found("invalid_encoding.compressed")] if compressed else error.faults
        case FaultError():
            return 422, error.faults
        case NotFound():
            return 404, [found("not_found", text=request.path)]
        case MethodNotAllowed():
            allowed = sorted(error.valid_methods or ())
            facts = {"text": request.method, "choices": allowed}
            facts |= {"example": _EXAMPLE} if "POST" in allowed else {}
            return 405, [found("method_not_allowed", **facts)]
        case RequestedRangeNotSatisfiable():
            return 416, [found("bad_request.range")]
        case HTTPException(code=int(code)) if code < 500:
            return 400, [found("bad_request")]
    return 500, [found("internal_error")]
