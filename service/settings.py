"""The server's settings, read from the environment and checked once, at the start."""

import os
import re
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Any

from operations.rules_file import load_rules
from schemas.words import LANGUAGES, WORDS, primary_language, printable
from scoring.rules import DEFAULT_RULES, Rules

_PREFIX = "LONGGANG_"


@dataclass(frozen=True)
class Settings:
    host: str = "127.0.0.1"
    port: int = 8000
    workers: int = 1
    rules: Rules = DEFAULT_RULES
    lang: str = "en"
    cors_origins: tuple[str, ...] = ()
    api_keys: tuple[str, ...] = field(default=(), repr=False)
    access_log: bool = True
    metrics: bool = False
    timeout: int = 10


class SettingsError(Exception):
    """Its message has a line for each setting that is wrong."""


def _whole(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not re.fullmatch("[0-9]{1,9}", text) or not least <= int(text) <= most:
            raise ValueError(f"must be a whole number from {least} to {most}, not {text!r}")
        return int(text)

    return read


def _switch(text: str) -> bool:
    if text.lower() not in ("on", "true", "yes", "1", "off", "false", "no", "0"):
        raise ValueError(f"must be on or off, not {text!r}")
    return text.lower() in ("on", "true", "yes", "1")


def _language(text: str) -> str:
    if primary_language(text) not in LANGUAGES:
        raise ValueError(f"must be {' or '.join(LANGUAGES)}, not {text!r}")
    return primary_language(text)


def _host(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9.-]+|\[?[0-9A-Fa-f.]*(:[0-9A-Fa-f.]*){2,}\]?", text):
        raise ValueError(f"must be an address or a host name, without a port, not {text!r}")
    return text.strip("[]")


def _origins(text: str) -> tuple[str, ...]:
    return tuple(_origin(origin.strip().removesuffix("/")) for origin in text.split(","))


def _origin(text: str) -> str:
    """As a browser sends it: in lower case and punycode, and without the scheme's own port."""
    pattern = r"([a-z][a-z0-9+.-]*)://([\w.-]+|\[[0-9a-f:]+\])(?::([0-9]{1,5}))?"
    if text == "*":
        return text
    if not (parts := re.fullmatch(pattern, text.lower())):
        raise ValueError(f"must be origins such as https://club.example, or *, not {text!r}")
    scheme, host, port = parts.groups()
    usual = not port or int(port) == {"http": 80, "https": 443}.get(scheme)
    return f"{scheme}://{host.encode('idna').decode()}" + ("" if usual else f":{int(port)}")


def _keys(text: str) -> tuple[str, ...]:
    keys = tuple(key.strip() for key in text.split(","))
    if not all(re.fullmatch("[!-~]+", key) for key in keys):
        raise ValueError("must be keys of ASCII characters without spaces, with commas between")
    return keys


READERS: dict[str, Callable[..., Any]] = {
    "LONGGANG_HOST": _host,
    "PORT": _whole(0, 65535),
    "LONGGANG_PORT": _whole(0, 65535),  # It is read later, so it overrides PORT.
    "LONGGANG_WORKERS": _whole(1, 256),
    "LONGGANG_LANG": _language,
    "LONGGANG_RULES": load_rules,
    "LONGGANG_CORS_ORIGINS": _origins,
    "LONGGANG_API_KEYS": _keys,
    "LONGGANG_ACCESS_LOG": _switch,
    "LONGGANG_METRICS": _switch,
    "LONGGANG_TIMEOUT": _whole(1, 3600),
}

# Kubernetes sets these in every pod that shares a namespace with a service named longgang.
_SERVICE_LINK = re.compile(r"LONGGANG_(\w+_)?(SERVICE_\w+=|PORT=tcp://|PORT_\d+_\w+=)")


def read_settings(environ: Mapping[str, str]) -> Settings:
    """An empty variable is the same as none. Raises `SettingsError`."""
    given = {
        name: text.strip()
        for name, text in environ.items()
        if text.strip() and not _SERVICE_LINK.match(f"{name}={text}")
    }
    values: dict[str, Any] = {}
    faults = []
    for name, read in READERS.items():
        if name in given:
            try:
                # The language has been read by now, and a rules file's faults follow it.
                more = [WORDS[values.get("lang", "en")]] if read is load_rules else []
                values[name.removeprefix(_PREFIX).lower()] = read(given[name], *more)
            except ValueError as error:
                faults += [f"{name}: {line}" for line in str(error).splitlines()]
    # A misspelt LONGGANG_API_KEYS would leave the server open, so a near miss is a fault.
    known = [name.removeprefix(_PREFIX) for name in READERS]
    for name in _unknown(given):
        if near := get_close_matches(name.removeprefix(_PREFIX), known, n=1, cutoff=0.7):
            faults.append(f"{name}: there is no such setting. Did you mean {_PREFIX}{near[0]}?")
    if faults:
        raise SettingsError("\n".join(map(printable, faults)))
    return Settings(**values)


def notices(environ: Mapping[str, str]) -> list[str]:
    """What does not stop the start, but should not pass in silence."""
    lines = [f"{printable(name)} is not a setting, and is ignored" for name in _unknown(environ)]
    if not environ.get("LONGGANG_API_KEYS", "unset").strip():
        lines.append("LONGGANG_API_KEYS is empty, so no key is asked for")
    return lines


def _unknown(environ: Mapping[str, str]) -> list[str]:
    return [
        name
        for name, text in sorted(environ.items())
        if name.startswith(_PREFIX)
        and name not in READERS
        and not _SERVICE_LINK.match(f"{name}={text}")
    ]


def settings_or_exit() -> Settings:
    try:
        return read_settings(os.environ)
    except SettingsError as error:
        sys.exit(f"longgang cannot start.\n{error}")


_held: Settings | None = None


def current_settings() -> Settings:
    """Under gunicorn, those that its master read: every worker must give the same answers."""
    return _held or settings_or_exit()


def reload_settings() -> SettingsError | None:
    """For gunicorn's master. Once it has started, a fault is returned, and the old ones stay."""
    global _held
    try:
        _held = read_settings(os.environ) if _held else settings_or_exit()
    except SettingsError as error:
        return error
    return None
