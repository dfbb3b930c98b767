"""One handler turns every failure into a problem document."""

from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

from scoring.findings import RefusedError, found
from service.errors import HttpError
from service.negotiation import language_for_errors
from service.replies import problem_reply
from service.settings import Settings


def add_problems(app: Flask, settings: Settings) -> None:
    @app.errorhandler(Exception)
    def problem(error: Exception) -> Response:
        headers = {}
        if isinstance(error, RefusedError):
            status, faults = error.status if isinstance(error, HttpError) else 422, error.faults
        elif isinstance(error, NotFound):
            status, faults = 404, [found("not_found", text=request.path)]
        elif isinstance(error, MethodNotAllowed):
            allowed = sorted(error.valid_methods or ())
            status, faults = (
                405,
                [found("method_not_allowed", text=request.method, choices=allowed)],
            )
            headers["Allow"] = ", ".join(allowed)
        elif isinstance(error, HTTPException) and (error.code or 500) < 500:
            status, faults = 400, [found("bad_request")]
        else:
            app.logger.error("Unhandled error in %s", request.endpoint, exc_info=error)
            status, faults = 500, [found("internal_error")]
        if status == 401:
            headers["WWW-Authenticate"] = "Bearer"

        response = problem_reply(
            status, faults, language_for_errors(request.environ, settings.lang)
        )
        response.headers.update(headers)
        return response
