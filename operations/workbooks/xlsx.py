"""The cells of an .xlsx workbook. Of its styles, only which ones show a date is read."""

import posixpath
import re
from collections.abc import Iterator
from string import digits

from operations.sheets.cells.grid import RawRow, column_of
from operations.workbooks.archive import Archive, Element, parsed
from operations.workbooks.values import UNSAVED, date_text, number_text
from schemas import limits

# The built-in formats of dates and times. From 27 to 36, and from 50, they are the Chinese ones.
_DATE_FORMATS = (*range(14, 23), *range(27, 37), *range(45, 48), *range(50, 59))
_LITERALS = re.compile(r'"[^"]*"|\[[^\]]*\]|[\\_*].|general', re.IGNORECASE)
_LONGEST_FORMAT = 255
_ESCAPE = re.compile("_x([0-9A-Fa-f]{4})_")


def xlsx_worksheets(archive: Archive) -> Iterator[tuple[str, bool, Iterator[RawRow]]]:
    """Yield each worksheet's name, whether it is hidden, and its rows."""
    book = _Book(archive)
    for sheet in book.sheets:
        kind, path = book.related[sheet.get("id")] if sheet.get("id") else ("macro", "")
        if kind == "worksheet":  # A chart may have a tab too.
            yield (
                _unescaped(sheet.get("name")),
                sheet.get("state", "visible") != "visible",
                book.rows(path),
            )


class _Book:
    def __init__(self, archive: Archive) -> None:
        self.archive = archive
        path = dict(_related(archive, "").values())["officeDocument"]
        self.related = _related(archive, path)
        self.sheets: list[Element] = []
        self.unsaved: tuple[str, ...] = ()  # The values that stand for none, in this worksheet.
        self.from_1904 = self.is_uncalculated = False
        for element in archive.elements(path, "sheet", "workbookPr", "calcPr"):
            if element.name == "sheet" and len(self.sheets) <= limits.WORKSHEETS:
                self.sheets.append(element)
            self.from_1904 |= element.get("date1904") in ("1", "true")
            self.is_uncalculated |= element.get("fullCalcOnLoad") in ("1", "true")
        parts = {kind: path for kind, path in self.related.values() if path in archive}
        self.strings = (
            list(self._strings(parts["sharedStrings"])) if "sharedStrings" in parts else []
        )
        self.date_styles = self._date_styles(parts["styles"]) if "styles" in parts else set()

    def _strings(self, path: str) -> Iterator[str]:
        runs: list[str] = []
        for name, _, text, parent in self.archive.elements(path, "si", "t"):
            if name == "si":
                yield _unescaped("".join(runs))
                runs.clear()
            elif parent != "rPh":  # That is how a name is pronounced.
                runs.append(text)

    def _date_styles(self, path: str) -> set[str]:
        is_date = dict.fromkeys(map(str, _DATE_FORMATS), True)
        formats = []
        for _, attributes, _, parent in self.archive.elements(path, "numFmt", "xf"):
            if parent == "cellXfs":
                formats.append(attributes.get("numFmtId", ""))
            elif parent == "numFmts":
                code = _LITERALS.sub("", attributes.get("formatCode", "")[:_LONGEST_FORMAT])
                is_date[attributes.get("numFmtId", "")] = not set("ymdhs").isdisjoint(code.lower())
        return {str(style) for style, number in enumerate(formats) if is_date.get(number)}

    def rows(self, path: str) -> Iterator[RawRow]:
        """Yield a worksheet's rows.

        A row or a cell that does not give its place follows the one before.
        """
        content = self.archive.read(path)
        self.unsaved = ("", "0") if self.is_uncalculated and not _has_results(content) else ("",)
        number, column = 0, -1
        cells: dict[int, str] = {}
        values: dict[str, str] = {}  # An inline string has a `t`, and may have a `v` too.
        formula = None
        for name, attributes, text, parent in parsed(content, "row", "c", "v", "t", "f"):
            if name == "c":
                place = attributes.get("r")
                column = column_of(place[:4].rstrip(digits)) if place else column + 1
                if column < 0:
                    raise ValueError("the cell has no column")
                if values or formula is not None:
                    cells[column] = self._text(
                        attributes, values.get("t", values.get("v")), formula
                    )
                values, formula = {}, None
            elif name == "row":
                number = int(float(attributes.get("r", number + 1)))
                if cells:
                    yield number, sorted(cells.items())
                cells, column = {}, -1
            elif name == "f":
                formula = text
            elif parent != "rPh" and len(values.get(name, "")) < limits.CELL:
                values[name] = values.get(name, "") + text

    def _text(self, cell: dict[str, str], value: str | None, formula: str | None) -> str:
        kind = cell.get("t", "n")
        if formula is not None and (value is None or (kind == "n" and value in self.unsaved)):
            return f"={formula}" if formula.lower() != formula else UNSAVED
        if not value:
            return ""
        if kind == "s":
            return self.strings[int(value)]
        if kind == "n" and cell.get("s", "0") in self.date_styles:
            return date_text(float(value), from_1904=self.from_1904)
        if kind == "n":
            return number_text(float(value))
        if kind == "b":
            return str(value == "1")
        return value[:10] if kind == "d" else _unescaped(value)


def _has_results(content: bytes) -> bool:
    """Return whether any formula has a value but 0. Some programs save 0 for every one."""
    has_formula = False
    for name, _, text, _ in parsed(content, "c", "f", "v"):
        if name == "v" and has_formula and text not in ("", "0"):
            return True
        has_formula = name == "f"
    return False


def _related(archive: Archive, path: str) -> dict[str, tuple[str, str]]:
    """The kind and the path of each part that this one refers to, by its id."""
    folder, name = posixpath.split(path)
    return {
        link.get("Id"): (
            link.get("Type").rpartition("/")[2],
            posixpath.normpath(
                posixpath.join(folder, link.get("Target").replace("\\", "/"))
            ).lstrip("/"),
        )
        for link in archive.elements(
            posixpath.join(folder, "_rels", f"{name}.rels"), "Relationship"
        )
    }


def _unescaped(text: str) -> str:
    """Return the text with its escapes read. Two of them may be the halves of one character."""
    if "_x" not in text:
        return text[: limits.CELL]
    halves = _ESCAPE.sub(lambda code: chr(int(code[1], 16)), text[: limits.CELL])
    return halves.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
