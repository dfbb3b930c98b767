import json
import subprocess
import sys
import tomllib

import pytest
from werkzeug.datastructures import Authorization

from longgang import __version__
from operations import deals
from service.settings import READERS, Settings, SettingsError, notices, read_settings
from tests.api import client, client_with, faults, hand, post
from tests.servers import ROOT, clean_environment


def rules_from(path):
    return read_settings({"LONGGANG_RULES": str(path)}).rules


def test_the_defaults_are_closed():
    settings = read_settings({"LONGGANG_LANG": ""})
    assert (settings.host, settings.cors_origins, settings.metrics) == ("127.0.0.1", (), False)
    assert client.get("/metrics").status_code == 404


def test_settings_are_read():
    environ = {
        "PORT": "1",
        "LONGGANG_PORT": "2",
        "LONGGANG_HOST": "[::1]",
        "LONGGANG_LANG": "zh_CN",
    }
    environ |= {"LONGGANG_API_KEYS": "a, b", "LONGGANG_ACCESS_LOG": "Off"}
    expected = Settings(host="::1", port=2, lang="zh", api_keys=("a", "b"), access_log=False)
    assert read_settings(environ) == expected


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("PORT", "http"),
        ("LONGGANG_HOST", "0.0.0.0:80"),
        ("LONGGANG_WORKERS", "0"),
        ("LONGGANG_LANG", "fr"),
        ("LONGGANG_METRICS", "maybe"),
        ("LONGGANG_CORS_ORIGINS", "club.example"),
        ("LONGGANG_API_KEYS", "secret,,"),
        ("LONGGANG_API_KEY", "secret"),
        ("LONGGANG_RULES", "/no/such/file"),
    ],
)
def test_a_bad_setting_is_named_and_a_key_never_shown(name, value):
    with pytest.raises(SettingsError, match=f"^{name}: ") as error:
        read_settings({name: value})
    assert "secret" not in str(error.value)


def test_what_kubernetes_injects_is_no_setting():
    environ = {"LONGGANG_PORT": "tcp://10.0.0.1:80", "LONGGANG_SERVICE_HOST": "10.0.0.1"}
    environ |= {"LONGGANG_PORT_80_TCP_PORT": "80"}
    assert (read_settings(environ), notices(environ)) == (Settings(), [])
    assert len(notices({"LONGGANG_COLOUR": "red", "LONGGANG_API_KEYS": ""})) == 2


def test_the_docs_list_every_setting():
    page = (ROOT / "docs/deployment.md").read_text("utf-8")
    assert [name for name in READERS if f"`{name}`" not in page] == []


def test_a_version_1_rules_file_opens_whole():
    path = ROOT / "tests/data/rules-v1.toml"
    assert rules_from(path).changed == tomllib.loads(path.read_text())["rules"]


def test_the_example_rules_files_load():
    assert rules_from(ROOT / "examples/club-rules.toml").cap == 400
    assert len(rules_from(ROOT / "examples/online-rules.toml").changed) == 15


@pytest.mark.parametrize("codec", ["utf-8-sig", "utf-16", "gbk"])
def test_a_rules_file_from_notepad_loads(tmp_path, codec):
    path = tmp_path / "club.toml"
    path.write_bytes("# 本桌规则\r\nversion = 1\r\n[rules]\r\ncap = 400\r\n".encode(codec))
    assert rules_from(path).changed == {"cap": 400}


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('version = 1\n[rules]\ndoubling = "all"', "rules.doubling: .*named, every_tai"),
        ("version = 1\n[rules]\ncap = 305", "rules.cap: .*10 from 100 to 10000"),
        ("version = 1\n[rules]\ncap = 2026-01-01", "rules.cap: .*2026"),
        ("version = 1\n[rules]\ncaps = 400", "rules.caps: .*`cap`"),
        ("version = 1\ncap = 400", r"cap: .*\[rules\]"),
        ("[rules]\ncap = 400", "version: .*version = 1"),
        ("version = 2", "version: .*one of 1"),
        ("version = 1\n[rules]\ndoubling = named", "is not TOML: .*line 3"),
    ],
)
def test_a_bad_rules_file_names_the_file_the_key_and_the_values(tmp_path, text, said):
    path = tmp_path / "club.toml"
    path.write_text(text)
    with pytest.raises(SettingsError, match=f"club.toml: {said}"):
        rules_from(path)


def run(*arguments, **settings):
    command, env = [sys.executable, "-m", *arguments], clean_environment(**settings)
    return subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True, timeout=60)


@pytest.mark.parametrize("command", [("longgang", "serve"), ("gunicorn", "app:app")])
def test_a_bad_setting_stops_the_start(command):
    result = run(*command, LONGGANG_RULES="README.md")
    assert result.returncode != 0
    assert "LONGGANG_RULES: README.md: is not TOML" in result.stderr
    assert "Traceback" not in result.stderr


@pytest.mark.slow
def test_the_command_line():
    assert run("longgang", "--version").stdout == f"longgang {__version__}\n"
    assert "--port: must be a whole number" in run("longgang", "serve", "--port", "x").stderr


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
