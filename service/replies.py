"""Answers and problems as HTTP responses."""

from collections.abc import Sequence
from wsgiref.types import WSGIEnvironment

import orjson
from flask import Response
from werkzeug.datastructures import Headers

from schemas.problems import problem_answer
from schemas.words import Words
from scoring.findings import Finding

JSON = "application/json"
PROBLEM = "application/problem+json"


class _Reply(Response):
    def get_wsgi_headers(self, environ: WSGIEnvironment) -> Headers:
        """Werkzeug would copy them to mend a redirect's or an empty answer's. These are neither."""
        return self.headers


def reply(body: bytes | str, content_type: str, words: Words, status: int = 200) -> Response:
    response = _Reply(body, status, content_type=content_type)
    response.headers.add("Content-Language", words.language)
    response.headers.add("Vary", "Accept-Language")
    return response


def json_reply(answer: object, words: Words) -> Response:
    return reply(orjson.dumps(answer, option=orjson.OPT_APPEND_NEWLINE), JSON, words)


def problem_body(status: int, faults: Sequence[Finding], words: Words) -> bytes:
    return orjson.dumps(problem_answer(status, faults, words), option=orjson.OPT_APPEND_NEWLINE)


def problem_reply(status: int, faults: Sequence[Finding], words: Words) -> Response:
    return reply(problem_body(status, faults, words), PROBLEM, words, status)
