"""Hold answers to the spec, strictly: a field that it does not describe is a fault here."""

from functools import cache

import yaml
from jsonschema import Draft202012Validator

from scoring.doubts import DOUBTS
from tests.servers import ROOT

SPEC = yaml.load((ROOT / "openapi.yaml").read_text("utf-8"), yaml.CSafeLoader)
_SCHEMAS = SPEC["components"]["schemas"]

# The warnings that are no doubts. `test_spoilt.py` shows that each moves no chips.
HARMLESS = {
    *("dealer_out_of_turn", "repeated_entry", "repeated_match", "unused_alias", "sheet_assumed"),
    *("invisible_name", "similar_names", "several_honors", "turned_tile_seen"),
}


def _closed(node):
    if isinstance(node, list):
        return [_closed(item) for item in node]
    if not isinstance(node, dict):
        return node
    if "$ref" in node:
        return _closed(_SCHEMAS[node["$ref"].rpartition("/")[2]])
    closed = {key: _closed(value) for key, value in node.items()}
    if closed.get("additionalProperties") is True:
        closed["additionalProperties"] = False
    return closed


@cache
def _validator(method, route, status, media):
    response = SPEC["paths"][route][method]["responses"][str(status)]
    if "$ref" in response:
        response = SPEC["components"]["responses"][response["$ref"].rpartition("/")[2]]
    content = response["content"]
    return Draft202012Validator(_closed(content[media]["schema"]))


def check_answer(response):
    request = response.request
    route = request.path.rstrip("/")
    validator = _validator(request.method.lower(), route, response.status_code, response.mimetype)
    validator.validate(
        response.json if response.is_json else response.data.decode(errors="replace")
    )
    if response.is_json:
        assert {w["code"] for w in response.json.get("warnings", ())} <= HARMLESS | DOUBTS
