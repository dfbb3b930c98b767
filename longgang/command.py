"""The `longgang` command."""

import argparse
import io
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from longgang.arguments import HAND_FIELDS, SERVE_FLAGS, build_parser
from longgang.inputs import exit_refused, expanded, read_request
from longgang.outputs import identity, write
from longgang.questions import add_up_asking
from operations.output import as_bytes
from operations.registry import LISTINGS, OPERATIONS
from operations.rules_file import load_rules
from schemas.words import WORDS, Words, primary_language
from scoring.findings import FaultError
from scoring.rules import DEFAULT_RULES, Rules

_STDIN, _STDOUT = 0, 1


def main(arguments: Sequence[str] | None = None) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # An old code page has no 弧, and would fail.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    tag = _language(arguments)
    words = WORDS.get(primary_language(tag), WORDS["en"])
    given = build_parser(words).parse_args(arguments)
    given.lang = given.lang or given.first_lang
    if primary_language(tag) not in WORDS and given.command != "serve":
        given.parser.error(words.say("usage.lang", text=repr(tag)))
    given.arguments = list(sys.argv[1:] if arguments is None else arguments)
    try:
        (_serve if given.command == "serve" else _answer)(given, words)
    except KeyboardInterrupt:
        sys.exit(130)
    except FaultError as error:
        exit_refused(error.faults, words)


def _language(arguments: Sequence[str] | None) -> str:
    """It is read ahead of the other arguments, since the help is written in it."""
    ahead = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    ahead.add_argument("--lang", "--lan", "--la", nargs="?")
    tag = ahead.parse_known_args(arguments)[0].lang
    return tag or os.environ.get("LONGGANG_LANG", "").strip() or "en"


def _serve(given: Namespace, words: Words) -> None:
    # Only here: nothing else that the command does needs Flask or gunicorn.
    from service.server import serve
    from service.settings import READERS

    for name in SERVE_FLAGS:
        if (text := getattr(given, name)) is not None:
            variable = f"LONGGANG_{name.upper()}"
            try:
                READERS[variable](text, *[words] * (name == "rules"))
            except ValueError as error:
                given.parser.error(f"--{name}: {error}")
            os.environ[variable] = text
    serve()


def _answer(given: Namespace, words: Words) -> None:
    operation, status = (OPERATIONS | LISTINGS)[given.command], 0
    rules = _rules(given, words)
    given.sources = expanded(getattr(given, "sources", []))
    suffix = Path(given.output or "").suffix[1:].lower()
    given.format = given.format or (suffix if suffix in ("json", *operation.formats) else "text")
    _check_output(given, words)
    if given.command == "season":
        answer = operation.written(add_up_asking(given, rules, words), words, given.format)
    elif given.command == "audit":
        from longgang.audit_command import audit, status_of  # Its libraries are slow to import.

        audited = audit(given, rules, words)
        answer, status = operation.written(audited, words, given.format), status_of(audited)
    else:
        body = None
        if given.command in OPERATIONS:
            body = _hand(given, words) or read_request(given.source, given, operation, words)
        if isinstance(body, dict) and getattr(given, "as_stated", None):
            body["as_stated"] = True
        answer = operation.answer(body, rules, words, given.format, getattr(given, "detail", ""))
    write(as_bytes(answer), given.output, words, is_json=given.format == "json")
    if status:
        sys.exit(status)


def _check_output(given: Namespace, words: Words) -> None:
    if given.format == "xlsx" and not given.output and sys.stdout and sys.stdout.isatty():
        given.parser.error(words["usage.terminal"])
    flags = vars(given)
    named = [name for name in (*given.sources, flags.get("source")) if name not in (None, "-")]
    inputs = [*named, flags.get("tile_map"), _rules_path(given)]
    used = {identity(name) for name in inputs if name}
    if given.command in OPERATIONS and (not named or "-" in given.sources):
        used.add(identity(_STDIN))
    for output in (given.output or _STDOUT, flags.get("write_rules")):
        if output and (own := identity(output)):
            if own in used:
                name = words["usage.stdout"] if output == _STDOUT else output
                given.parser.error(words.say("usage.overwrites", name=name))
            used.add(own)


def _rules_path(given: Namespace) -> str:
    return str(given.rules or os.environ.get("LONGGANG_RULES", "").strip())


def _rules(given: Namespace, words: Words) -> Rules:
    path = _rules_path(given)
    try:
        return load_rules(path, words) if path else DEFAULT_RULES
    except ValueError as error:
        given.parser.error(f"--rules: {error}")
        raise


def _hand(given: Namespace, words: Words) -> dict[str, object] | None:
    """The request that the flags spell, if there are any."""
    values = ((name, getattr(given, name, None)) for name in HAND_FIELDS)
    if not (fields := {name: value for name, value in values if value is not None}):
        return None
    if given.source and given.source.endswith(".json"):
        given.parser.error(words["usage.flags"])
    if "seat_wind" not in fields or not (given.source or "won" in fields or "special" in fields):
        given.parser.error(words["usage.one_hand"])
    return {"hand": given.source, **fields}
