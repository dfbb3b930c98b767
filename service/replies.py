"""Answers and problems as HTTP responses."""

from collections.abc import Sequence

import orjson
from flask import Response

from schemas.problems import problem_answer
from schemas.words import Words
from scoring.findings import Finding

JSON = "application/json"
PROBLEM = "application/problem+json"


def reply(body: bytes | str, content_type: str, words: Words, status: int = 200) -> Response:
    headers = [("Content-Language", words.language), ("Vary", "Accept-Language")]
    return Response(body, status, headers, content_type=content_type)


def json_reply(answer: object, words: Words) -> Response:
    return reply(orjson.dumps(answer, option=orjson.OPT_APPEND_NEWLINE), JSON, words)


def problem_body(status: int, faults: Sequence[Finding], words: Words) -> bytes:
    return orjson.dumps(problem_answer(status, faults, words), option=orjson.OPT_APPEND_NEWLINE)


def problem_reply(status: int, faults: Sequence[Finding], words: Words) -> Response:
    return reply(problem_body(status, faults, words), PROBLEM, words, status)
