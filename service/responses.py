"""Answers and problems as HTTP responses."""

from collections.abc import Sequence

import msgspec
from flask import Response

from operations.output import as_bytes
from schemas.answers.problems import problem_answer
from schemas.words import Words
from scoring.findings import Finding

PROBLEM = "application/problem+json"
MEDIA_TYPES = {
    "json": "application/json",
    "text": "text/plain; charset=utf-8",
    "chat": "text/plain; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "csv": "text/csv; charset=utf-8",
}


def response(body: bytes, content_type: str, words: Words, status: int = 200) -> Response:
    made = Response(body, status, content_type=content_type, direct_passthrough=True)
    made.headers.add("Content-Language", words.language)
    made.headers.add("Vary", "Accept-Language, Accept")
    return made


def json_response(answer: object, words: Words) -> Response:
    return response(as_bytes(answer), MEDIA_TYPES["json"], words)


def problem_body(
    status: int, faults: Sequence[Finding], words: Words, *, indented: bool = False
) -> bytes:
    body = msgspec.json.encode(problem_answer(status, faults, words))
    return (msgspec.json.format(body) if indented else body) + b"\n"
