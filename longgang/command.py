"""The `longgang` command."""

import io
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NoReturn

from longgang.arguments import HAND_FIELDS, SERVE_FLAGS, build_parser
from operations.decoding import decode
from operations.output import as_bytes
from operations.registry import LISTINGS, OPERATIONS, Operation
from operations.rules_file import load_rules
from schemas import limits
from schemas.answers.problems import problem_answer
from schemas.words import LANGUAGES, WORDS, Words, pointer, primary_language, printable
from scoring.findings import FaultError, Finding, refuse
from scoring.rules import DEFAULT_RULES, Rules


def main(arguments: Sequence[str] | None = None) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # An old code page has no 弧, and would fail.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    given = build_parser().parse_args(arguments)
    try:
        if given.command == "serve":
            _serve(given)
        else:
            _answer(given)
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:  # As with `| head`. Python would complain again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _serve(given: Namespace) -> None:
    # Only here: nothing else that the command does needs Flask or gunicorn.
    from service.server import serve
    from service.settings import READERS

    for name in SERVE_FLAGS:
        if (text := getattr(given, name)) is not None:
            variable = f"LONGGANG_{name.upper()}"
            try:
                READERS[variable](text, *[_words(given)] * (name == "rules"))
            except ValueError as error:
                given.parser.error(f"--{name}: {error}")
            os.environ[variable] = text
    serve()


def _answer(given: Namespace) -> None:
    operation, words = (OPERATIONS | LISTINGS)[given.command], _words(given)
    rules, body = _rules(given, words), None
    try:
        if given.command == "season":
            body = _season(given, operation, words)
        elif given.command in OPERATIONS:
            body = _hand(given) or _read(given.source, given, operation, words)
        output = as_bytes(
            operation.answer(body, rules, words, given.format, getattr(given, "detail", ""))
        )
    except FaultError as error:
        _exit_refused(error.faults, words)
    sys.stdout.buffer.write(output)
    sys.stdout.buffer.flush()


def _words(given: Namespace) -> Words:
    tag = given.lang or os.environ.get("LONGGANG_LANG", "").strip() or "en"
    if primary_language(tag) not in LANGUAGES:
        given.parser.error(f"--lang: must be {' or '.join(LANGUAGES)}, not {tag!r}")
    return WORDS[primary_language(tag)]


def _rules(given: Namespace, words: Words) -> Rules:
    path = given.rules or os.environ.get("LONGGANG_RULES", "").strip()
    try:
        return load_rules(path, words) if path else DEFAULT_RULES
    except ValueError as error:
        given.parser.error("--rules: " + "\n".join(map(printable, str(error).splitlines())))
        raise


def _hand(given: Namespace) -> dict[str, object] | None:
    """The request that the flags spell, if there are any."""
    values = ((name, getattr(given, name, None)) for name in HAND_FIELDS)
    if not (fields := {name: value for name, value in values if value is not None}):
        return None
    if given.source and given.source.endswith(".json"):
        given.parser.error("flags such as --seat go with tiles. Put those fields in the file")
    if "seat_wind" not in fields or not (given.source or "won" in fields or "special" in fields):
        given.parser.error("for one hand, give its tiles, --seat and --caishen")
    return {"hand": given.source, **fields}


def _read(source: str | None, given: Namespace, operation: Operation, words: Words) -> Any:
    if source is None and (sys.stdin is None or sys.stdin.isatty()):
        given.parser.error("give a file, or a request on standard input")
    most = operation.most_bytes
    try:
        with sys.stdin.buffer if source in (None, "-") else Path(str(source)).open("rb") as file:
            content = file.read(most + 1)
    except OSError as error:
        hint = ". For tiles, add --seat and --caishen" if hasattr(given, "seat_wind") else ""
        given.parser.error(f"cannot read {printable(str(source))}: {error.strerror}{hint}")
    try:
        if len(content) > most:
            refuse("body_too_large", most=most)
        return operation.read(decode(content, given.encoding))
    except FaultError as error:
        _exit_refused(error.faults, words, source=source)


def _season(given: Namespace, operation: Operation, words: Words) -> object:
    """The request, with a name for each of its matches. A file may be a season's request."""
    request: dict[str, Any] = {"matches": []}
    files = []
    for source in given.sources or [None]:
        body, name = _read(source, given, operation, words), printable(source or "-")
        if isinstance(body, dict) and isinstance(body.get("matches"), list):
            if any(
                request.get(key, value) != value for key, value in body.items() if key != "matches"
            ):
                given.parser.error(f"{name} has other aliases or rules than an earlier file")
            request = {**request, **body, "matches": request["matches"] + body["matches"]}
            files += [f"{name}: /matches/{index}" for index in range(len(body["matches"]))]
        else:
            request["matches"].append(body)
            files.append(name)
    for alias in given.alias:
        name, _, player = printable(alias).partition("=")
        if not (name and player and isinstance(request.setdefault("aliases", {}), dict)):
            given.parser.error(f"--alias: must be NAME=PLAYER, not {alias!r}")
        request["aliases"][name] = player
    return {"names": [name[-limits.SOURCE :] for name in files], **request}


def _exit_refused(faults: Sequence[Finding], words: Words, source: str | None = None) -> NoReturn:
    """A line for each fault. In a season, a match goes by its file instead of its pointer."""
    lines = []
    for fault, error in zip(faults, problem_answer(422, faults, words)["errors"], strict=False):
        place = pointer(fault.path[2:]) if "source" in error else error["pointer"]
        parts = (error.get("source", source), place, error["message"])
        lines.append(printable(": ".join(filter(None, parts))))
    sys.exit("\n".join(lines))
