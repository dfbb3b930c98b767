import json

from operations import deals
from tests.api import client, client_with, hand


def test_the_log_line_holds_nothing_that_a_user_typed(capfd):
    logged = client_with(access_log=True)
    logged.post("/v1/score?lang=zh", json=hand(), headers={"X-Request-ID": "abc-1"})
    made = logged.get("/secret", headers={"X-Request-ID": 'secret"'}).headers["X-Request-ID"]
    client.get("/healthz")
    out = capfd.readouterr().out
    lines = [json.loads(line) for line in out.splitlines()]
    assert [(line["route"], line["status"], line["request_id"]) for line in lines] == [
        ("/v1/score", 200, "abc-1"),
        ("other", 404, made),
    ]
    assert "secret" not in out


def test_a_failure_of_our_own_is_a_problem_that_reveals_nothing(monkeypatch):
    monkeypatch.setattr(deals, "one_seat", lambda *_: 1 / 0)
    response = client.post("/v1/score", json=hand())
    assert (response.status_code, response.json["errors"][0]["code"]) == (500, "internal_error")
    assert "division" not in response.text
