import subprocess
import sys

import pytest

from longgang import __version__
from service.settings import READERS, Settings, SettingsError, notices, read_settings
from tests.api import client
from tests.servers import ROOT, clean_environment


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
