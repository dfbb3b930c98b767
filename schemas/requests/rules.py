"""Requests about the house rules themselves."""

from marshmallow import fields

from schemas.requests.base import Field, Object
from schemas.requests.house_rules import HouseRules
from scoring.findings import refuse
from scoring.rules import BY_NAME


class RuleName(Field[str]):
    """The name of a house rule. There are too many to list in an error."""

    def read(self, value: object) -> str:
        if not isinstance(value, str) or value not in BY_NAME:
            refuse("invalid_value.rule_name", value=value)
        return value


class RulesRequest(Object):
    """Rules to check, and to spell out in full."""

    rules = fields.Nested(HouseRules)


class ExampleRequest(RulesRequest):
    """A rule whose example is to be worked out, with all else as in `rules`."""

    rule = RuleName("A `name` from `GET /v1/rules`.", {"type": "string"}, required=True)
