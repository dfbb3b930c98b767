"""The service through Flask's test client. Every answer is also checked against the spec."""

import json

from service.factory import create_app
from service.settings import Settings
from tests.contract import check_answer

PLAIN = {"seat_wind": "south", "caishen": "5p", "hand": "123m 456m 789s 123p 234s 99p"}
PLAIN |= {"winning_tile": "1m"}
COUNTS = {
    "east": {"hu": 120, "tai": 2},
    "south": {"hu": 10},
    "west": {"hu": 40},
    "north": {"hu": 20},
}


def client_with(**settings):
    return create_app(Settings(**{"access_log": False, **settings})).test_client()


client = client_with()


def post(route, request, client=client, **options):
    body = request if isinstance(request, bytes | str) else json.dumps(request)
    response = client.post(route, data=body, **options)
    check_answer(response)
    return response


def ok(route, request, **options):
    response = post(route, request, **options)
    assert response.status_code == 200, response.text
    return response.json if response.is_json else response.text


def errors(route, request, status=422, **options):
    response = post(route, request, **options)
    assert response.status_code == status, response.text
    return response.json["errors"]


def faults(route, request, status=422, **options):
    """Each as "code pointer"."""
    return brief(errors(route, request, status, **options))


def brief(findings):
    return [f"{finding['code']} {finding['pointer']}".strip() for finding in findings]


def hand(tiles=None, **changes):
    """South's plain win with 5p turned, but for these changes. None leaves a field out."""
    return {**PLAIN, **({"hand": tiles} if tiles else {}), **changes}


def score(tiles=None, **changes):
    return ok("/v1/score", hand(tiles, **changes))


def items(answer):
    """The 弧 beyond the base, as "code hu"."""
    return sorted(f"{i['code']} {i['hu']}" for i in answer["hu"]["items"] if i["code"] != "base")


def tai(answer):
    return [item["code"] for item in answer["tai"]["items"]]


def reasons(answer):
    return [reason["code"] for reason in answer["lazhi"]["reasons"]]
