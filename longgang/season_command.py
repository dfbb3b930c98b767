"""`longgang season`: its files are read one at a time, so that a limit stops it at once."""

import os
import re
from argparse import Namespace
from collections.abc import Iterator
from typing import Any

from longgang.arguments import SHEET_FLAGS
from longgang.inputs import read_request
from operations.registry import OPERATIONS
from operations.seasons import SEASON, season_of
from schemas import limits
from schemas.answers import types
from schemas.requests.errors import load
from schemas.requests.season import VALUES, Sheet, SheetOptions, SheetSource
from schemas.words import Words, printable
from scoring.findings import Path
from scoring.rules import Rules

_SEASON_FLAGS = ("title", "from", "to", "settled_to", "order")


def add_up(given: Namespace, rules: Rules, words: Words) -> types.SeasonAnswer:
    """A file may be a season's request. Its rules and aliases then hold for all the files."""
    sources: list[str | None] = given.sources or [None]
    request: dict[str, Any] = {}
    kept: dict[str | None, object] = {}
    for source in sources:
        if source in (None, "-") or _may_be_request(str(source)):
            body = kept[source] = read_request(source, given, OPERATIONS["season"], words)
            own = {k: v for k, v in _as_request(body).items() if k not in ("matches", "names")}
            if any(request.get(key, value) != value for key, value in own.items()):
                given.parser.error(words.say("usage.differs", name=printable(source or "-")))
            request |= own
    for alias in given.alias:
        name, _, player = printable(alias).partition("=")
        if not (name and player and isinstance(request.setdefault("aliases", {}), dict)):
            given.parser.error(words.say("usage.alias", text=repr(alias)))
        request["aliases"][name] = player
    flags = vars(given)
    request |= {name: printable(flags[name]) for name in _SEASON_FLAGS if flags[name]}
    request |= {"as_stated": True} if given.as_stated else {}
    options = {source: _options(source, given, words) for source in sources}

    def matches() -> Iterator[tuple[Path, object, str]]:
        index = 0
        for source in sources:
            body = kept.get(source) or read_request(source, given, OPERATIONS["season"], words)
            file, inner = printable(source or "-"), _as_request(body)
            for place, match in enumerate(inner["matches"] if inner else [body]):
                name = f"{file}: /matches/{place}" if inner else file
                match = Sheet(match) if inner and isinstance(match, str) else match
                if isinstance(match, Sheet):
                    match = Sheet(match.content, options[source], file if sources[1:] else None)
                yield ("matches", index), match, name[-limits.SOURCE :]
                index += 1

    return season_of(load(SEASON, {**request, "matches": []}), matches(), rules, words)


def _options(source: str | None, given: Namespace, words: Words) -> SheetOptions:
    """A value that begins with a file's name and `!` is for that file alone."""
    fields: dict[str, object] = {
        "sheet": " ",
        "day_first": given.day_first,
        "encoding": given.encoding,
    }
    for name, metavar in SHEET_FLAGS.items():
        values = []
        for text in getattr(given, name) or ():
            for value in re.split("[,，、]", text) if metavar.endswith("S") else [text]:
                file = next((f for f in given.sources if value.startswith(f"{f}!")), None)
                if value and file in (None, source):
                    values.append(value.removeprefix(f"{file}!") if file else value)
        if name == "values" and not set(values) <= set(VALUES):
            given.parser.error(words.say("usage.values", choices=", ".join(VALUES)))
        fields[name] = (
            values if metavar.endswith("S") or name == "header_row" else values and values[-1]
        )
    sheet: Sheet = load(SheetSource(), fields)
    return sheet.options


def _as_request(body: object) -> dict[str, Any]:
    return body if isinstance(body, dict) and isinstance(body.get("matches"), list) else {}


def _may_be_request(path: str) -> bool:
    """A pipe can be read only once, so it is kept. A file is searched, in any encoding."""
    if not os.path.isfile(path) or not os.access(path, os.R_OK):
        return True
    with open(path, "rb") as file:
        return b'"matches"' in file.read(limits.SEASON_BYTES).replace(b"\0", b"")
