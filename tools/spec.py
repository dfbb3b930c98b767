"""`openapi.yaml`, from the schemas that check requests and describe answers."""

import inspect
from typing import Any

import yaml
from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from apispec.ext.marshmallow.common import resolve_schema_cls
from marshmallow import Schema

from longgang import __version__
from schemas import limits, responses
from schemas.match_request import MatchRequest
from schemas.parse_request import ParseRequest
from schemas.places import ByPlace
from schemas.score_request import NOT_FOR_WAITS, BatchRequest, ScoreRequest, WaitsRequest
from schemas.settle_request import SettleRequest
from schemas.shape import ListOf, Object
from schemas.tile_fields import AnyMeld, OneTile, Tiles, TurnedTile
from schemas.values import Raw
from schemas.words import LANGUAGES
from service.api import ROUTES
from tools.examples import EXAMPLES

_ABOUT = """\
Scoring and settlement for 龙港麻将, the 16-tile mahjong of Longgang, Wenzhou. It keeps no state.

Tiles are `1m`–`9m` (万), `1p`–`9p` (筒), `1s`–`9s` (条), `E S W N`, `C` (中), `F` (发), \
`P` (白板) and `1f`–`8f` (春夏秋冬梅兰竹菊). Requests may also spell them in Chinese, as Unicode \
tiles or with an app's own numbers: see `GET /v1/tiles`.

For an optional field, `null`, `""` and `[]` are the same as leaving it out. Answers may gain \
fields and codes in later releases; none is renamed or removed."""

_POSTS = {
    "/v1/score": ("score", "Score one seat's hand", ScoreRequest, responses.ScoreAnswer),
    "/v1/settle": ("settle", "Settle one deal", SettleRequest, responses.SettleAnswer),
    "/v1/match": ("playMatch", "Keep a whole match", MatchRequest, responses.MatchAnswer),
    "/v1/waits": ("findWaits", "Find which tiles win", WaitsRequest, responses.WaitsAnswer),
    "/v1/score/batch": ("scoreBatch", "Score many hands", BatchRequest, responses.BatchAnswer),
    "/v1/tiles/parse": ("parseTiles", "Read tiles into codes", ParseRequest, responses.ParseAnswer),
}
_GETS = {
    "/v1/rules": ("listRules", "List the house rules", responses.RulesAnswer),
    "/v1/tiles": ("listTiles", "List the tiles and their spellings", responses.TilesAnswer),
    "/healthz": ("health", "Health and version", responses.Health),
}
_PROBLEMS = {
    "400": "The request is not well-formed HTTP, or its body is not JSON that can be read.",
    "401": "The server has keys, and none of them was sent.",
    "408": "The body did not arrive in time.",
    "413": f"The body is over {limits.BODY_BYTES} bytes.",
    "422": "The request has faults of shape, or could not happen at a table.",
}
_MEDIA = {"text": "text/plain", "csv": "text/csv"}


def _ref(name: str) -> dict[str, str]:
    return {"$ref": f"#/components/schemas/{name}"}


def _field_schema(converter: Any, field: Any, **_: Any) -> dict[str, Any]:
    """What apispec cannot know about our own fields."""
    if isinstance(field, OneTile | TurnedTile):
        return _ref("Tile")
    if isinstance(field, Tiles):
        return _ref("Tiles")
    if isinstance(field, AnyMeld):
        declared = converter.resolve_nested_schema(field.shape)
        return {"anyOf": [declared, _ref("Tiles")]}
    if isinstance(field, Raw):
        return _ref("ScoreRequest")
    if isinstance(field, Object):
        return dict(converter.resolve_nested_schema(field.shape))
    if isinstance(field, ListOf):
        return {"items": converter.field2property(field.inner)}
    if isinstance(field, ByPlace):
        return {"additionalProperties": converter.field2property(field.inner)}
    return {}


def _query(name: str, values: tuple[str, ...], description: str) -> dict[str, Any]:
    schema = {"type": "string", "enum": list(values)}
    return {"name": name, "in": "query", "description": description, "schema": schema}


def _operation(name: str, summary: str, answer: type[Schema], errors: list[str]) -> dict[str, Any]:
    problem = {"application/problem+json": {"schema": responses.Problem}}
    return {
        "operationId": name,
        "summary": summary,
        "tags": ["longgang"],
        "parameters": [_query("lang", LANGUAGES, "For labels and messages, over Accept-Language.")],
        "responses": {
            "200": {"description": "OK", "content": {"application/json": {"schema": answer}}},
            **{code: {"description": _PROBLEMS[code], "content": problem} for code in errors},
        },
    }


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
    spec.components.schema(
        "Tiles",
        {
            "description": 'One string, such as "123m 55p EEE" or "一二三万 东东", or a list.',
            "anyOf": [
                {"type": "string", "maxLength": limits.TILE_TEXT},
                {"type": "array", "items": _ref("Tile"), "maxItems": limits.TILES},
            ],
        },
    )

    for route, (name, summary, request, answer) in _POSTS.items():
        operation = _operation(name, summary, answer, list(_PROBLEMS))
        examples = {
            e.name: {"summary": e.summary, "value": e.body} for e in EXAMPLES if e.route == route
        }
        content = {"application/json": {"schema": request, "examples": examples}}
        operation["requestBody"] = {"required": True, "content": content}
        operation["security"] = [{}, {"key": []}]
        if formats := tuple(ROUTES[route].renderers):
            about = "Instead of JSON: a receipt, or for a match a sheet."
            operation["parameters"].append(_query("format", ("json", *formats), about))
            for form in formats:
                text = {"schema": {"type": "string"}}
                operation["responses"]["200"]["content"][_MEDIA[form]] = text
        spec.path(route, operations={"post": operation})
    for route, (name, summary, described) in _GETS.items():
        spec.path(route, operations={"get": _operation(name, summary, described, ["400", "422"])})

    document = spec.to_dict()
    schemas = document["components"]["schemas"]
    for name, doc in docs.items():
        if doc:
            schemas[name] = {"description": inspect.cleandoc(doc), **schemas[name]}
    for name in NOT_FOR_WAITS:  # known to the schema only so that their refusal can explain
        del schemas["WaitsRequest"]["properties"][name]
    return {key: document[key] for key in ("openapi", "info", "servers", "paths", "components")}


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True  # some generators cannot follow anchors


def spec_text() -> str:
    text = yaml.dump(build_spec(), Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=100)
    return f"# Generated from schemas/ and examples/ by `make generate`.\n{text}"
