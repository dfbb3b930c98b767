"""`longgang season`: its files are read one at a time, so that a limit stops it at once."""

import os
import re
from argparse import Namespace
from collections.abc import Iterator
from typing import Any

from longgang.files import read_request
from operations.registry import OPERATIONS
from operations.seasons import SEASON, season_of
from schemas import limits
from schemas.answers import types
from schemas.requests.errors import load
from schemas.requests.season import Sheet, SheetOptions, SheetSource
from schemas.words import Words, printable
from scoring.findings import Path
from scoring.rules import Rules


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
    request |= {name: printable(flags[name]) for name in ("title", "from", "to") if flags[name]}
    options = {name: flags[name] for name in SheetOptions._fields}
    options["players"] = [
        n for names in given.players or () for n in re.split("[,，、]", names) if n
    ]
    said = load(SheetSource(), {"sheet": " ", **options}).options

    def matches() -> Iterator[tuple[Path, object, str]]:
        index = 0
        for source in sources:
            body = kept.get(source) or read_request(source, given, OPERATIONS["season"], words)
            file, inner = printable(source or "-"), _as_request(body)
            for place, match in enumerate(inner["matches"] if inner else [body]):
                name = f"{file}: /matches/{place}" if inner else file
                match = Sheet(match) if inner and isinstance(match, str) else match
                match = match._replace(options=said) if isinstance(match, Sheet) else match
                yield ("matches", index), match, name[-limits.SOURCE :]
                index += 1

    return season_of(load(SEASON, {**request, "matches": []}), matches(), rules, words)


def _as_request(body: object) -> dict[str, Any]:
    return body if isinstance(body, dict) and isinstance(body.get("matches"), list) else {}


def _may_be_request(path: str) -> bool:
    """A pipe can be read only once, so it is kept. A file is searched, in any encoding."""
    if not os.path.isfile(path) or not os.access(path, os.R_OK):
        return True
    with open(path, "rb") as file:
        return b'"matches"' in file.read(limits.SEASON_BYTES).replace(b"\0", b"")
