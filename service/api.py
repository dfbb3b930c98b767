"""The routes of the API."""

import hashlib
import hmac
from collections.abc import Callable, Sequence

from flask import Flask, Response, request

from operations.output import as_bytes
from operations.pacing import within
from operations.registry import DETAILS, LISTINGS, OPERATIONS, ROUTES, Operation, wrapped
from operations.version import __version__
from schemas.answers.types import Health
from scoring.findings import found
from service.body import Body, charset
from service.errors import HttpError
from service.long_jobs import SHORT_BYTES, long_jobs_of
from service.negotiation import answer_format, language, parameter
from service.responses import MEDIA_TYPES, json_response, response
from service.settings import Settings

# A thread costs more than most requests do, so a short one gets one only if it outlasts this.
_MOMENT = 0.01


def add_api(app: Flask, settings: Settings) -> None:
    for route, (name, form) in ROUTES.items():
        view = _post_view(name, OPERATIONS[name], form, settings)
        app.add_url_rule(f"/v1/{route}", f"/v1/{route}", view, methods=["POST"])
    for name, operation in LISTINGS.items():
        app.add_url_rule(f"/v1/{name}", name, _get_view(operation, settings))

    @app.get("/healthz")
    def health() -> Response:
        answer: Health = {"status": "ok", "version": __version__, "rules": settings.rules.changed}
        return json_response(answer, language(request, settings.lang))


def _get_view(operation: Operation, settings: Settings) -> Callable[[], Response]:
    def view() -> Response:
        words = language(request, settings.lang)
        form = parameter(request, "format", ("json", *operation.formats)) or "json"
        answer = operation.answer(None, settings.rules, words, form, "full")
        return response(as_bytes(answer), MEDIA_TYPES[form], words)

    return view


def _post_view(
    name: str, operation: Operation, only: str | None, settings: Settings
) -> Callable[[], Response]:
    formats = (only,) if only else ("json", *operation.formats)
    keys = [_digest(key) for key in settings.api_keys]

    def view() -> Response:
        if keys:
            _authorize(keys)
        body = Body(request.environ, operation.most_bytes)
        content = body.read(SHORT_BYTES + 1)
        words, form = language(request, settings.lang), answer_format(request, formats)
        detail = parameter(request, "detail", DETAILS) if operation.summary else None
        declared = charset(request)

        def answer(content: bytes) -> bytes:
            parsed = operation.read(content, declared)
            return as_bytes(operation.answer(parsed, settings.rules, words, form, detail or "full"))

        is_quick = operation.is_quick and len(content) <= SHORT_BYTES
        output = within(_MOMENT, lambda: answer(content)) if is_quick else None
        if output is None:
            output = long_jobs_of(request.environ).answer(content, body, answer)
        if only:
            return json_response(wrapped(output, only), words)
        made = response(output, MEDIA_TYPES[form], words)
        if form in ("csv", "xlsx"):
            made.headers["Content-Disposition"] = f'attachment; filename="longgang-{name}.{form}"'
        return made

    return view


def _digest(key: str) -> bytes:
    """Digests are all one length, so comparing them does not give away a key's."""
    return hashlib.sha256(key.encode(errors="replace")).digest()


def _authorize(keys: Sequence[bytes]) -> None:
    # Not `request.authorization`: Werkzeug takes a key with "=" inside it for parameters.
    scheme, _, key = request.headers.get("Authorization", "").partition(" ")
    offered = _digest(key.strip())
    matches = sum(hmac.compare_digest(offered, known) for known in keys)
    if scheme.lower() != "bearer" or not matches:
        raise HttpError(401, found("unauthorized"))
