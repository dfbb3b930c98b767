"""The routes of the API."""

import hashlib
import hmac
from collections.abc import Callable, Sequence
from typing import NamedTuple
from wsgiref.types import WSGIEnvironment

from flask import Flask, Response, request

from longgang import __version__
from schemas.answers import Answer
from schemas.reference import rules_answer, tiles_answer
from schemas.words import Words
from scoring.findings import found
from scoring.rules import Rules
from service import operations, receipts
from service.body import read_body
from service.decoding import decode
from service.errors import HttpError
from service.negotiation import answer_format, language
from service.parsing import parse
from service.replies import json_reply, reply
from service.settings import Settings
from service.sheet import match_sheet

CONTENT_TYPES = {"text": "text/plain; charset=utf-8", "csv": "text/csv; charset=utf-8"}


class Route(NamedTuple):
    operation: Callable[[object, Rules, Words], Answer]
    renderers: dict[str, Callable[[Answer, Words], str]]


ROUTES = {
    "/v1/score": Route(operations.score, {"text": receipts.score_receipt}),
    "/v1/settle": Route(operations.settle, {"text": receipts.settle_receipt}),
    "/v1/match": Route(operations.match, {"text": receipts.match_receipt, "csv": match_sheet}),
    "/v1/waits": Route(operations.waits, {}),
    "/v1/score/batch": Route(operations.batch, {}),
    "/v1/tiles/parse": Route(operations.parse_tiles, {}),
}


def add_api(app: Flask, settings: Settings) -> None:
    for path, route in ROUTES.items():
        app.add_url_rule(path, path, _post_view(route, settings), methods=["POST"])

    @app.get("/v1/rules")
    def rules() -> Response:
        words = language(request.environ, settings.lang)
        return json_reply(rules_answer(settings.rules, words), words)

    @app.get("/v1/tiles")
    def tiles() -> Response:
        return json_reply(tiles_answer(settings.rules), language(request.environ, settings.lang))

    @app.get("/healthz")
    def health() -> Response:
        answer = {"status": "ok", "version": __version__, "rules": settings.rules.changed}
        return json_reply(answer, language(request.environ, settings.lang))


def _post_view(route: Route, settings: Settings) -> Callable[[], Response]:
    formats = ("json", *route.renderers)
    keys = [_digest(key) for key in settings.api_keys]

    def view() -> Response:
        environ = request.environ
        if keys:
            _authorize(environ, keys)
        raw = read_body(environ)
        words, form = language(environ, settings.lang), answer_format(environ, formats)
        body = parse(decode(raw, environ.get("CONTENT_TYPE", "")))
        answer = route.operation(body, settings.rules, words)
        if form == "json":
            return json_reply(answer, words)
        response = reply(route.renderers[form](answer, words), CONTENT_TYPES[form], words)
        if form == "csv":
            response.headers["Content-Disposition"] = 'attachment; filename="longgang-match.csv"'
        return response

    return view


def _digest(key: str) -> bytes:
    """Digests are all one length, so comparing them does not give away a key's."""
    return hashlib.sha256(key.encode(errors="replace")).digest()


def _authorize(environ: WSGIEnvironment, keys: Sequence[bytes]) -> None:
    scheme, _, key = environ.get("HTTP_AUTHORIZATION", "").partition(" ")
    offered = _digest(key.strip())
    matches = sum(hmac.compare_digest(offered, known) for known in keys)
    if scheme.lower() != "bearer" or not matches:
        raise HttpError(401, found("unauthorized"))
