"""Which language and format a request asks for."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache

from flask import Request
from werkzeug.datastructures import MIMEAccept
from werkzeug.http import parse_accept_header

from schemas.words import LANGUAGES, WORDS, Words, primary_language
from scoring.findings import FaultError, refuse
from service.responses import MEDIA_TYPES

_LONGEST_HEADER = 200


def language(request: Request, default: str) -> Words:
    """`?lang`, then `Accept-Language`, then the server's setting. Raises `FaultError`."""
    return WORDS[parameter(request, "lang", LANGUAGES) or _accepted_language(request) or default]


def language_for_errors(request: Request, default: str) -> Words:
    with suppress(FaultError):
        return language(request, default)
    return WORDS[_accepted_language(request) or default]


def answer_format(request: Request, offered: tuple[str, ...]) -> str:
    """`?format`; then `Accept`, but only where that rules JSON out; then the first offered."""
    accept = request.environ.get("HTTP_ACCEPT", "")
    return parameter(request, "format", offered) or _best_format(accept[:_LONGEST_HEADER], offered)


def is_for_a_person(request: Request) -> bool:
    return request.args.get("format", "").lower() in MEDIA_TYPES.keys() - {"json"}


def parameter(request: Request, name: str, choices: Sequence[str]) -> str | None:
    if not request.query_string or not (given := list(filter(None, request.args.getlist(name)))):
        return None
    chosen = {primary_language(value) if name == "lang" else value.lower() for value in given}
    if len(chosen) > 1 or not chosen.issubset(choices):
        refuse("invalid_value.parameter", field=name, value=",".join(given), choices=choices)
    return chosen.pop()


def _accepted_language(request: Request) -> str | None:
    header = request.environ.get("HTTP_ACCEPT_LANGUAGE")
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
