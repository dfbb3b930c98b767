"""`openapi.yaml`, from the schemas that check requests and describe answers."""

import inspect
from typing import Any, get_type_hints

import yaml
from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from apispec.ext.marshmallow.common import resolve_schema_cls
from marshmallow import fields

from operations.registry import DETAILS, LISTINGS, OPERATIONS, Operation
from operations.version import __version__
from schemas import limits
from schemas.answers import types
from schemas.requests.audit import DealRecord, HandRecord
from schemas.requests.base import ListOf
from schemas.requests.melds import AnyMeld
from schemas.requests.places import ByPlace
from schemas.requests.score import AdviceRequest, WaitsRequest
from schemas.requests.season import SheetSource
from schemas.requests.tile_fields import ManyTiles, OneTile, Tiles, TurnedTile
from schemas.words import LANGUAGES
from service.responses import MEDIA_TYPES, PROBLEM
from tools.answer_schemas import describe, ref
from tools.examples import EXAMPLES

_ABOUT = """\
Scoring and settlement for 龙港麻将, the 16-tile mahjong of Longgang, Wenzhou. It keeps no state.

Tiles are `1m`–`9m` (万), `1p`–`9p` (筒), `1s`–`9s` (条), `E S W N`, `C` (中), `F` (发), \
`P` (白板) and `1f`–`8f` (春夏秋冬梅兰竹菊). Requests may also spell them in Chinese, as Unicode \
tiles or with an app's own numbers: see `GET /v1/tiles`.

For an optional field, `null`, `""` and `[]` are the same as leaving it out. Answers may gain \
fields and codes in later releases. A program that follows the docs keeps working, unless \
CHANGELOG.md lists the break, with its upgrade step."""

_PROBLEMS = {
    "400": "The request is not well-formed HTTP, or its body is not JSON that can be read.",
    "401": "The server has keys, and none of them was sent.",
    "408": "The body did not arrive in time.",
    "413": f"The body is over {limits.BODY_BYTES} bytes, or {limits.SEASON_BYTES} for a season, "
    "an audit or a file.",
    "414": "The URL is too long.",
    "422": "The request has faults of shape, or could not happen at a table.",
    "431": "The headers are too many or too large.",
    "503": "Too many long requests are waiting. Send it again after `Retry-After` seconds.",
}
_HEADERS = {
    "X-Request-ID": "The request's own, if it sent a plain one, or a new one. It is in the log.",
    "Retry-After": "How many seconds to wait.",
    "WWW-Authenticate": "Bearer.",
}
_FORMATS = {
    "text": "a receipt",
    "csv": "a sheet",
    "chat": "a post for a chat",
    "xlsx": "a workbook",
}
_TEXT = {"schema": {"type": "string"}}


def _media(form: str) -> str:
    return MEDIA_TYPES[form].partition(";")[0]


def _field_schema(converter: Any, field: Any, **_: Any) -> dict[str, Any]:
    """What apispec cannot know about our own fields."""
    if isinstance(field, OneTile | TurnedTile):
        return ref("Tile")
    if isinstance(field, Tiles):
        return ref("ManyTiles" if isinstance(field, ManyTiles) else "Tiles")
    if isinstance(field, AnyMeld):
        return {"anyOf": [converter.resolve_nested_schema(field.declared), ref("Tiles")]}
    if isinstance(field, fields.Raw) and "one_of" in field.metadata:
        options = [ref(name) for name in field.metadata["one_of"]]
        return {"anyOf": options} if len(options) > 1 else options[0]
    if isinstance(field, ListOf):
        return {"items": converter.field2property(field.inner)}
    if isinstance(field, ByPlace):
        return {"additionalProperties": _nullable(converter.field2property(field.inner))}
    return {}


def _query(name: str, values: tuple[str, ...], description: str) -> dict[str, Any]:
    schema = {"type": "string", "enum": list(values)}
    return {"name": name, "in": "query", "description": description, "schema": schema}


def _headers(status: str) -> dict[str, Any]:
    names = ["X-Request-ID", *{"401": ["WWW-Authenticate"], "503": ["Retry-After"]}.get(status, [])]
    return {name: {"description": _HEADERS[name], **_TEXT} for name in names}


def _nullable(schema: dict[str, Any]) -> dict[str, Any]:
    """A request's optional field takes null, and a gateway that validates must be told."""
    if "$ref" in schema or "anyOf" in schema:
        options = schema.get("anyOf") or [{"$ref": schema["$ref"]}]
        about = {key: value for key, value in schema.items() if key != "$ref"}
        return {**about, "anyOf": [*options, {"type": "null"}]}
    return {**schema, "type": [schema["type"], "null"]} if "type" in schema else schema


def _allow_nulls(schemas: dict[str, Any]) -> None:
    """Generators make a class of each object and enum, and would rename one that is in a union.

    So it becomes a component, under the name that they gave it: `MatchEntrySeats`.
    """
    for parent, schema in list(schemas.items()):
        for name, field in schema.get("properties", {}).items():
            if name in schema.get("required", ()):
                continue
            if "enum" in field or field.get("type") == "object":
                own = parent + name.title().replace("_", "")
                about = {key: field.pop(key) for key in field.keys() & {"description"}}
                schemas[own], field = field, {**about, **ref(own)}
            schema["properties"][name] = _nullable(field)


def _operation(name: str, summary: str, content: object, errors: list[str]) -> dict[str, Any]:
    return {
        "operationId": name,
        "summary": summary,
        "tags": ["longgang"],
        "parameters": [
            _query("lang", LANGUAGES, "For labels and messages. Overrides Accept-Language.")
        ],
        "responses": {
            "200": {"description": "OK", "headers": _headers("200"), "content": content},
            **{code: {"$ref": f"#/components/responses/Problem{code}"} for code in errors},
        },
    }


def _content(operation: Operation, answers: dict[str, Any]) -> dict[str, Any]:
    answer = describe(get_type_hints(operation.run)["return"], answers)
    return {_media("json"): {"schema": answer}} | {
        _media(form): _TEXT for form in operation.formats
    }


def _posts(name: str, answers: dict[str, Any]) -> dict[str, dict[str, Any]]:
    """An operation's route, and one more for each of its other formats."""
    own = OPERATIONS[name]
    identity, summary, request = own.client_name, own.about, own.request
    route, formats, content = f"/v1/{name}", tuple(own.formats), _content(own, answers)
    posts = {route: _operation(identity, summary, content, list(_PROBLEMS))}
    if formats:
        about = f"A generated client reads only JSON here: have it call `{route}/text` or the like."
        posts[route]["parameters"].append(_query("format", ("json", *formats), about))
    if own.summary:
        posts[route]["parameters"].append(
            _query("detail", DETAILS, "`summary` leaves out `deals`.")
        )
    for form in formats:
        inside = types.File if form == "xlsx" else types.Text
        wrapped = {_media("json"): {"schema": describe(inside, answers)}}
        names = identity + form.capitalize(), f"{summary}, as {_FORMATS[form]} inside JSON"
        posts[f"{route}/{form}"] = _operation(*names, wrapped, list(_PROBLEMS))

    examples = {
        e.name: {"summary": e.summary, "value": e.body} for e in EXAMPLES if e.route == route
    }
    for path, operation in posts.items():
        shown = examples if path == route else dict(list(examples.items())[:1])
        body = {_media("json"): {"schema": request, "examples": shown}}
        if path == "/v1/season":
            operation["description"] = (
                "The body may instead be a sheet or a workbook, of any Content-Type."
            )
        operation["requestBody"] = {"required": True, "content": body}
        operation["security"] = [{}, {"key": []}]
    return posts


def build_spec() -> dict[str, Any]:
    docs = {}

    def name_of(schema: Any) -> str:
        cls: Any = resolve_schema_cls(schema)
        docs[cls.__name__] = cls.__dict__.get("__doc__")
        return str(cls.__name__)

    plugin = MarshmallowPlugin(schema_name_resolver=name_of)
    spec = APISpec(
        "longgang",
        __version__,
        "3.1.0",
        [plugin],
        info={"description": _ABOUT},
        servers=[{"url": ".", "description": "Wherever this document is served."}],
    )
    converter: Any = plugin.converter
    converter.add_attribute_function(_field_schema)
    spec.components.security_scheme(
        "key", {"type": "http", "scheme": "bearer", "description": "Only if the server has keys."}
    )
    spec.components.schema(
        "Tile",
        {
            "description": "A tile in any spelling. An integer needs `tile_codes` or `tile_map`.",
            "anyOf": [{"type": "string"}, {"type": "integer"}],
        },
    )
    for name, most in (("Tiles", limits.TILES), ("ManyTiles", limits.SEEN)):
        spec.components.schema(
            name,
            {
                "description": 'One string, such as "123m 55p EEE" or "一二三万 东东", or a list.',
                "anyOf": [
                    {"type": "string", "maxLength": limits.TILE_TEXT},
                    {"type": "array", "items": ref("Tile"), "maxItems": most},
                ],
            },
        )
    for record in (DealRecord, HandRecord, SheetSource):
        name = name_of(record)
        spec.components.schema(name, schema=record)
    sheet = "CSV, a Markdown table or lines from a chat, with what each player won or lost."
    spec.components.schema("Sheet", {"description": sheet, "type": "string"})

    answers: dict[str, Any] = {}
    for name in OPERATIONS:
        for route, operation in _posts(name, answers).items():
            spec.path(route, operations={"post": operation})
    refusals = ["400", "414", "422", "431"]
    for name, listing in LISTINGS.items():
        get = _operation(listing.client_name, listing.about, _content(listing, answers), refusals)
        if listing.formats:
            forms = ("json", *listing.formats)
            get["parameters"].append(_query("format", forms, "`text` is for a person."))
        spec.path(f"/v1/{name}", operations={"get": get})
    health = {_media("json"): {"schema": describe(types.Health, answers)}}
    spec.path(
        "/healthz", operations={"get": _operation("health", "Health and version", health, refusals)}
    )
    describe(types.MatchSummary, answers)
    answers["MatchAnswer"]["required"].remove("deals")  # The route may give the summary.

    document = spec.to_dict()
    schemas = document["components"]["schemas"]
    _allow_nulls(schemas)
    schemas |= answers
    problem = {PROBLEM: {"schema": ref("Problem")}}
    document["components"]["responses"] = {
        f"Problem{code}": {"description": about, "headers": _headers(code), "content": problem}
        for code, about in _PROBLEMS.items()
    }
    for name, doc in docs.items():
        if doc:
            schemas[name] = {"description": inspect.cleandoc(doc), **schemas[name]}
    for request in (WaitsRequest, AdviceRequest):
        for name in request.not_in_play:
            del schemas[request.__name__]["properties"][name]
    return {key: document[key] for key in ("openapi", "info", "servers", "paths", "components")}


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True  # Some generators cannot follow anchors.


def spec_text(spec: dict[str, Any]) -> str:
    text = yaml.dump(spec, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=100)
    return f"# Generated from schemas/ and examples/ by `make generate`.\n{text}"
