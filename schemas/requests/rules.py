"""Requests about the house rules themselves."""

from marshmallow import fields

from schemas.requests.base import Object
from schemas.requests.house_rules import HouseRules
from schemas.requests.values import one_of
from scoring.rules import BY_NAME


class RulesRequest(Object):
    """Rules to check, and to spell out in full."""

    rules = fields.Nested(HouseRules)


class ExampleRequest(RulesRequest):
    """A rule whose example is to be worked out, with all else as in `rules`."""

    rule = one_of(tuple(BY_NAME), "A `name` from `GET /v1/rules`.", required=True)
