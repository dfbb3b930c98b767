"""Answers to requests that never reach Flask. gunicorn's own would be HTML."""

from http import HTTPStatus

from gunicorn.http.errors import LimitRequestHeaders, LimitRequestLine, ParseException
from werkzeug.http import http_date

from schemas.words import Words
from scoring.findings import found
from service.observing import new_request_id
from service.responses import PROBLEM, problem_body

_KINDS = (
    (LimitRequestLine, HTTPStatus.REQUEST_URI_TOO_LONG, "bad_request.long_url"),
    (LimitRequestHeaders, HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE, "bad_request.large_headers"),
    (ParseException, HTTPStatus.BAD_REQUEST, "bad_request"),
    (BaseException, HTTPStatus.INTERNAL_SERVER_ERROR, "internal_error"),
)


def refusal(error: BaseException, words: Words) -> tuple[str, bytes]:
    """A request id, and the whole HTTP answer."""
    status, key = next((status, key) for kind, status, key in _KINDS if isinstance(error, kind))
    body, request_id = problem_body(status.value, [found(key)], words), new_request_id()
    head = (
        f"HTTP/1.1 {status.value} {status.phrase}\r\nConnection: close\r\nDate: {http_date()}\r\n"
        f"X-Request-ID: {request_id}\r\nX-Content-Type-Options: nosniff\r\n"
        f"Content-Type: {PROBLEM}\r\nContent-Length: {len(body)}\r\n\r\n"
    )
    return request_id, head.encode() + body
