"""What a browser loads: the scorekeeper's page, Swagger UI and the spec. All from this origin."""

from importlib.resources import files
from pathlib import Path

from flask import Flask, Response, abort, request, send_from_directory

ROOT = Path(__file__).resolve().parent.parent
_WEB = ROOT / "web"
_SWAGGER_UI = Path(str(files("flask_swagger_ui") / "dist"))
_SWAGGER_FILES = ("swagger-ui-bundle.js", "swagger-ui.css")

# Stated here, since Windows may have been told that .js is plain text.
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".yaml": "application/yaml",
}
_POLICY = (
    "default-src 'none'; script-src 'self'; connect-src 'self'; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'"
)
_PAGE_POLICY = f"{_POLICY}; style-src 'self'; img-src 'self'"
_DOCS_POLICY = f"{_POLICY}; style-src 'self' 'unsafe-inline'; img-src 'self' data:"


def add_pages(app: Flask) -> None:
    web_files = {
        path.relative_to(_WEB).as_posix() for path in _WEB.rglob("*") if path.suffix in _TYPES
    } - {"index.html", "docs.html"}

    @app.get("/")
    def page() -> Response:
        response = _send(_WEB, "index.html")
        response.headers["Content-Security-Policy"] = _PAGE_POLICY
        return response

    @app.get("/docs")
    def docs() -> Response:
        # Links are relative, so that they work under a proxy's path prefix.
        html = (_WEB / "docs.html").read_text("utf-8")
        html = html.replace('"./', '"../') if request.path.endswith("/") else html
        return Response(html, headers={"Content-Security-Policy": _DOCS_POLICY})

    @app.get("/openapi.yaml")
    def spec() -> Response:
        return _send(ROOT, "openapi.yaml")

    @app.get("/web/<path:name>")
    def web(name: str) -> Response:
        if name in _SWAGGER_FILES:
            return _send(_SWAGGER_UI, name)
        return _send(_WEB, name) if name in web_files else abort(404)


def _send(folder: Path, name: str) -> Response:
    # Werkzeug refuses a range that it cannot serve. RFC 9110 says to ignore it.
    asked = request.range
    if not asked or asked.units != "bytes" or len(asked.ranges) > 1:
        request.environ.pop("HTTP_RANGE", None)
    return send_from_directory(folder, name, mimetype=_TYPES[Path(name).suffix])
