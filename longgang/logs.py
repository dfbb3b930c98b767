"""A file of records: JSON Lines, which is streamed; or a JSON list or an audit request."""

import codecs
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any, BinaryIO, NamedTuple

from operations.decoding import decode
from operations.parsing import parse
from schemas import limits
from scoring.findings import FaultError, refuse

_LIST = re.compile(r"\s*\[\s*[{\]]")
_REQUEST = re.compile(r'"records"\s*:\s*(\[|$)')
_UTF_16 = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)  # PowerShell writes it.
_BLANK = b" \t\r\n\xef\xbb\xbf\x1a"  # A BOM may begin any line of files that were joined.


class LogFile:
    """`options` are the other fields of an audit request. Raises `FaultError`."""

    def __init__(self, name: str, file: BinaryIO, encoding: str | None) -> None:
        self.name, self.encoding = name, encoding
        self.options: dict[str, Any] = {}
        self.whole: list[tuple[str, object]] | None = None
        head = file.read(1 << 16)
        file.seek(0)
        if head.startswith(_UTF_16) or b"\0" in head[:4]:  # Its line ends are not one byte.
            self._take_text(decode(file.read(), encoding))
        elif _is_document(head.lstrip(_BLANK).decode("latin-1")):
            self._take_document(decode(file.read(), encoding))

    def _take_text(self, text: str) -> None:
        if _is_document(text[: 1 << 16]):
            self._take_document(text)
        else:
            lines = enumerate(text.split("\n"), 1)
            self.whole = [
                (f"{self.name}:{n}", LogLine(t.encode(), "utf8")) for n, t in lines if t.strip()
            ]

    def _take_document(self, text: str) -> None:
        value, prefix = parse(text, any_size=True), ""
        if isinstance(value, dict) and "records" in value:
            self.options = {key: inner for key, inner in value.items() if key != "records"}
            value, prefix = value["records"], "/records"
            if not isinstance(value, list):
                refuse("invalid_value.list", "records", value=value)
        records = value if isinstance(value, list) else [value]
        self.whole = [(f"{self.name}: {prefix}/{i}", record) for i, record in enumerate(records)]

    def lines(self, file: BinaryIO) -> Iterator[tuple[str, "LogLine"]]:
        """Each with its file and line number. Only the start of an overlong line is held."""
        file.seek(0)
        pieces = iter(lambda: file.readline(limits.BODY_BYTES + 1), b"")
        for number, line in enumerate(pieces, 1):
            rest = line
            while rest and not rest.endswith(b"\n"):
                rest = next(pieces, b"")
            if line.strip(_BLANK):
                yield f"{self.name}:{number}", LogLine(line, self.encoding)


class LogLine(NamedTuple):
    content: bytes
    encoding: str | None


def read_entry(raw: object) -> object:
    if not isinstance(raw, LogLine):
        return raw
    if len(raw.content) > limits.BODY_BYTES:
        refuse("body_too_large", most=limits.BODY_BYTES)
    return parse(decode(raw.content.rstrip(), raw.encoding))


def _is_document(head: str) -> bool:
    """In JSON Lines most lines are whole objects, even where a header or a bad line comes first."""
    lines = list(islice(filter(str.strip, head.split("\n")), 50))
    whole = 0
    for line in lines:
        with suppress(FaultError):
            whole += isinstance(parse(line), dict)
    if len(lines) > 1 and 2 * whole >= len(lines):
        return False
    if _LIST.match(head) or (lines and _REQUEST.search(lines[0])):
        return True
    return len(lines) > 1 and lines[0].startswith("{") and not lines[1].startswith("{")
