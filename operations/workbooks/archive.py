"""The XML parts of a zipped workbook, as streams, within the limits."""

import io
import zipfile
from collections.abc import Collection, Iterator
from typing import NamedTuple, NoReturn
from xml.parsers import expat

from operations.pacing import checkpoint
from operations.sheets.cells.grid import Allowance
from schemas import limits
from scoring.findings import refuse

_CHUNK = 1 << 16
_DEEPEST = 64
_SPACES = ("s", "tab", "line-break")  # In a paragraph of an .ods, a space may be an element.


class Element(NamedTuple):
    """An XML element. Its names have no prefix, so strict OOXML reads as the usual kind does."""

    name: str
    attributes: dict[str, str]
    text: str
    parent: str

    def get(self, name: str, default: str = "") -> str:
        """An attribute, whatever its prefix. Of two, it is the later."""
        values = [v for key, v in self.attributes.items() if key.rpartition(":")[2] == name]
        return values[-1] if values else default


class Archive:
    def __init__(self, content: bytes, allowance: Allowance) -> None:
        self.file, self.allowance = zipfile.ZipFile(io.BytesIO(content)), allowance
        self.parts = {p.filename.replace("\\", "/").lower(): p for p in self.file.infolist()}
        self.bytes_left, self.elements_left = limits.WORKBOOK_BYTES, limits.WORKBOOK_ELEMENTS

    def __contains__(self, path: str) -> bool:
        return path.lower() in self.parts

    def elements(self, path: str, *names: str) -> Iterator[Element]:
        """Yield those with these names, each as it ends. No tree is built, to save memory."""
        yield from parsed(self.read(path), *names)

    def read(self, path: str) -> bytes:
        part = self.parts[path.lower()]
        self.bytes_left -= part.file_size
        if self.bytes_left < 0:
            refuse("limit_exceeded.workbook", most=limits.WORKBOOK_BYTES >> 20)
        self.allowance.unpacked -= part.file_size
        if self.allowance.unpacked < 0:
            refuse("limit_exceeded.workbooks", most=limits.SEASON_UNPACKED_BYTES >> 20)
        # Other methods unpack with no bound, and no spreadsheet uses them.
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            _damaged()
        with self.file.open(part) as file:
            content = file.read(part.file_size)
        self.elements_left -= content.count(b"<") - content.count(b"</")
        if self.elements_left < 0:
            refuse("limit_exceeded.formatting")
        return content


def parsed(content: bytes, *names: str) -> Iterator[Element]:
    collector = _Collector(frozenset(names))
    for start in range(0, len(content) + 1, _CHUNK):
        checkpoint()
        collector.parser.Parse(content[start : start + _CHUNK], start + _CHUNK > len(content))
        yield from collector.ended
        collector.ended.clear()


class _Collector:
    """What gathers the wanted elements.

    An element's text is all that came since the last wanted element began or ended.
    """

    def __init__(self, wanted: Collection[str]) -> None:
        self.wanted = wanted
        self.ended: list[Element] = []
        self.open: list[tuple[str, dict[str, str]]] = [("", {})]
        self.text: list[str] = []
        self.parser = parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self.start, self.end
        parser.CharacterDataHandler = self.text.append
        parser.StartDoctypeDeclHandler = _damaged  # Its entities could swell without bound.

    def start(self, name: str, attributes: dict[str, str]) -> None:
        name = name.rpartition(":")[2]
        self.open.append((name, attributes))
        if name in self.wanted:
            self.text.clear()
        elif name in _SPACES and self.open[-2][0] in ("p", "span"):
            self.text.append(" ")
        if len(self.open) > _DEEPEST:
            _damaged()

    def end(self, _: str) -> None:
        name, attributes = self.open.pop()
        if name in self.wanted:
            self.ended.append(Element(name, attributes, "".join(self.text), self.open[-1][0]))
            self.text.clear()


def _damaged(*_: object) -> NoReturn:
    raise ValueError("no spreadsheet writes this")
