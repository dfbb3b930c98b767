import pytest
from werkzeug.datastructures import Authorization

from service.settings import read_settings
from tests.api import client, client_with, faults, hand, post


@pytest.mark.parametrize(
    "header", ["", "Bearer", "Bearer on", "Bearer ones", "Basic one", "Bearer é"]
)
def test_keys_guard_the_post_routes(header):
    guarded = client_with(api_keys=("one", "two"))
    options = {"client": guarded, "headers": {"Authorization": header}}
    assert faults("/v1/score", hand(), 401, **options) == ["unauthorized"]
    assert post("/v1/match", {}, **options).headers["WWW-Authenticate"] == "Bearer"
    assert (
        post("/v1/score", hand(), guarded, headers={"Authorization": "bearer two"}).status_code
        == 200
    )
    assert guarded.get("/v1/rules").status_code == 200


def test_only_named_origins_may_call_from_a_browser():
    def allowed(client, origin):
        headers = {"Origin": origin, "Access-Control-Request-Method": "POST"}
        return client.options("/v1/score", headers=headers).access_control_allow_origin

    named = client_with(cors_origins=("https://club.example",), api_keys=("k",))
    assert allowed(named, "https://club.example") == "https://club.example"
    assert allowed(named, "https://club.example.other.example") is None
    assert allowed(named, "https://clubxexample") is None
    assert allowed(client, "https://club.example") is None


@pytest.mark.parametrize(
    ("setting", "sent"),
    [
        ("https://club.example:443", "https://club.example"),
        ("HTTP://Club.Example:80/", "http://club.example"),
        ("https://club.example:80", "https://club.example:80"),
        ("https://龙港.example", "https://xn--j6w176h.example"),
    ],
)
def test_an_origin_is_matched_as_a_browser_sends_it(setting, sent):
    assert read_settings({"LONGGANG_CORS_ORIGINS": setting}).cors_origins == (sent,)


def test_a_key_may_hold_what_werkzeug_would_take_for_parameters():
    assert Authorization.from_header("Bearer a=b").token is None
    headers = {"Authorization": "Bearer a=b"}
    assert (
        post("/v1/score", hand(), client_with(api_keys=("a=b",)), headers=headers).status_code
        == 200
    )
