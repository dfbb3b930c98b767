"""Which language and format a request asks for."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from urllib.parse import parse_qs
from wsgiref.types import WSGIEnvironment

from werkzeug.http import parse_accept_header

from schemas.words import LANGUAGES, WORDS, Words
from scoring.findings import RefusedError, refuse

_LONGEST_HEADER = 200


def primary(tag: str) -> str:
    """zh for zh-CN, zh_TW and ZH."""
    return tag.replace("_", "-").partition("-")[0].lower()


def language(environ: WSGIEnvironment, default: str) -> Words:
    """`?lang`, then `Accept-Language`, then the server's setting. Raises `RefusedError`."""
    return WORDS[_parameter(environ, "lang", LANGUAGES) or _accepted(environ) or default]


def language_for_errors(environ: WSGIEnvironment, default: str) -> Words:
    with suppress(RefusedError):
        return language(environ, default)
    return WORDS[_accepted(environ) or default]


def answer_format(environ: WSGIEnvironment, offered: Sequence[str]) -> str:
    return _parameter(environ, "format", offered) or offered[0]


def _parameter(environ: WSGIEnvironment, name: str, choices: Sequence[str]) -> str | None:
    query = environ.get("QUERY_STRING")
    if not query or not (given := parse_qs(query).get(name)):
        return None
    chosen = {primary(value) if name == "lang" else value.lower() for value in given}
    if len(chosen) > 1 or not chosen.issubset(choices):
        refuse("invalid_value.parameter", field=name, value=",".join(given), choices=choices)
    return chosen.pop()


def _accepted(environ: WSGIEnvironment) -> str | None:
    header = environ.get("HTTP_ACCEPT_LANGUAGE")
    return _best_language(header[:_LONGEST_HEADER]) if header else None


@lru_cache(maxsize=256)
def _best_language(header: str) -> str | None:
    wanted = sorted(parse_accept_header(header), key=lambda pair: -pair[1])
    return next((primary(tag) for tag, q in wanted if q > 0 and primary(tag) in LANGUAGES), None)
