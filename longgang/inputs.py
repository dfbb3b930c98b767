"""The command's input: files and the standard input, and what is said when one is refused."""

import glob
import os
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import BinaryIO, NoReturn

from operations.registry import Operation
from schemas.answers.problems import problem_answer
from schemas.words import Words, pointer, printable
from scoring.findings import FaultError, Finding, refuse


def expanded(sources: Sequence[str]) -> list[str]:
    """Windows shells leave `saved/*.json` to the program."""
    return [
        name
        for source in sources
        for name in ([] if os.path.exists(source) else sorted(glob.glob(source))) or [source]
    ]


@contextmanager
def opened(source: str | None, given: Namespace, words: Words) -> Iterator[BinaryIO]:
    is_stdin = source in (None, "-")
    if is_stdin and (sys.stdin is None or (source is None and sys.stdin.isatty())):
        given.parser.error(words["usage.no_input"])
    try:
        with nullcontext(sys.stdin.buffer) if is_stdin else Path(str(source)).open("rb") as file:
            yield file
    except OSError as error:
        hint = words["usage.tiles"] if hasattr(given, "seat_wind") else ""
        name = printable(words["usage.stdin"] if is_stdin else str(source))
        given.parser.error(words.say("usage.unreadable", name=name, reason=error.strerror) + hint)


def read_request(
    source: str | None, given: Namespace, operation: Operation, words: Words
) -> object:
    with opened(source, given, words) as file:
        content = file.read(operation.most_bytes + 1)
    try:
        if len(content) > operation.most_bytes:
            refuse("body_too_large", most=operation.most_bytes)
        return operation.read(content, given.encoding)
    except FaultError as error:
        exit_refused(error.faults, words, source)


def exit_refused(faults: Sequence[Finding], words: Words, source: str | None = None) -> NoReturn:
    """A line for each fault. In a season, a match goes by its file instead of its pointer."""
    lines = []
    for fault, error in zip(faults, problem_answer(422, faults, words)["errors"], strict=False):
        place = pointer(fault.path[2:]) if "source" in error else error["pointer"]
        parts = (error.get("source", source), place, error["message"])
        lines.append(printable(": ".join(filter(None, parts))))
    sys.exit("\n".join(lines))
