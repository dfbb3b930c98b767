"""Which language and format a request asks for."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from urllib.parse import parse_qs
from wsgiref.types import WSGIEnvironment

from werkzeug.datastructures import MIMEAccept
from werkzeug.http import parse_accept_header

from schemas.words import LANGUAGES, WORDS, Words, primary_language
from scoring.findings import FaultError, refuse
from service.responses import MEDIA_TYPES

_LONGEST_HEADER = 200


def language(environ: WSGIEnvironment, default: str) -> Words:
    """`?lang`, then `Accept-Language`, then the server's setting. Raises `FaultError`."""
    return WORDS[parameter(environ, "lang", LANGUAGES) or _accepted_language(environ) or default]


def language_for_errors(environ: WSGIEnvironment, default: str) -> Words:
    with suppress(FaultError):
        return language(environ, default)
    return WORDS[_accepted_language(environ) or default]


def answer_format(environ: WSGIEnvironment, offered: tuple[str, ...]) -> str:
    """`?format`; then `Accept`, but only where that rules JSON out; then the first offered."""
    accept = environ.get("HTTP_ACCEPT", "")
    return parameter(environ, "format", offered) or _best_format(accept[:_LONGEST_HEADER], offered)


def is_for_a_person(environ: WSGIEnvironment) -> bool:
    return next(iter(_given(environ, "format")), "").lower() in MEDIA_TYPES.keys() - {"json"}


def parameter(environ: WSGIEnvironment, name: str, choices: Sequence[str]) -> str | None:
    if not (given := _given(environ, name)):
        return None
    chosen = {primary_language(value) if name == "lang" else value.lower() for value in given}
    if len(chosen) > 1 or not chosen.issubset(choices):
        refuse("invalid_value.parameter", field=name, value=",".join(given), choices=choices)
    return chosen.pop()


def _given(environ: WSGIEnvironment, name: str) -> Sequence[str]:
    query = environ.get("QUERY_STRING")
    return parse_qs(query).get(name, ()) if query else ()


def _accepted_language(environ: WSGIEnvironment) -> str | None:
    header = environ.get("HTTP_ACCEPT_LANGUAGE")
    return _best_language(header[:_LONGEST_HEADER]) if header else None


@lru_cache(maxsize=256)  # Clients send the same few headers over and over.
def _best_language(header: str) -> str | None:
    wanted = sorted(parse_accept_header(header), key=lambda pair: -pair[1])
    languages = (primary_language(tag) for tag, quality in wanted if quality > 0)
    return next((tag for tag in languages if tag in LANGUAGES), None)


def _best_format(header: str, offered: tuple[str, ...]) -> str:
    if len(header) in (0, _LONGEST_HEADER) or "json" in header.lower() or "*/*" in header:
        return offered[0]
    accepted = parse_accept_header(header, MIMEAccept)
    qualities = {form: accepted.quality(MEDIA_TYPES[form].partition(";")[0]) for form in offered}
    return max(offered, key=qualities.__getitem__)
