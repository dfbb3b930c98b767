"""The cells of an .ods workbook, as LibreOffice saves one."""

from collections.abc import Iterator

from operations.sheets.cells.grid import RawRow
from operations.workbooks.archive import Archive, Element
from operations.workbooks.values import UNSAVED, number_text
from schemas import limits

CONTENT = "content.xml"
_CELLS = ("table-cell", "covered-table-cell")


def ods_worksheets(archive: Archive) -> Iterator[tuple[str, bool, Iterator[RawRow]]]:
    """Yield each worksheet's name, whether it is hidden, and its rows."""
    hidden_styles, is_hiding = set(), False
    runs: list[tuple[range, list[tuple[range, str]]]] = []  # Like rows, each of like cells.
    cells: list[tuple[range, str]] = []
    lines: list[str] = []
    number, column = 1, 0
    names = ("style", "table-properties", "table", "table-row", *_CELLS, "p")
    for element in archive.elements(CONTENT, *names):
        if element.name in _CELLS:
            end = column + _repeats(element, "number-columns-repeated")
            if text := _text(element, lines):
                cells.append((range(column, end), text))
            column, lines = end, []
        elif element.name == "p":
            lines += [element.text] if element.parent in _CELLS else []  # It may be a comment's.
        elif element.name == "table-row":
            end = number + _repeats(element, "number-rows-repeated")
            runs += [(range(number, end), cells)] if cells else []
            number, column, cells = end, 0, []
        elif element.name == "table":
            if element.parent == "spreadsheet":
                yield element.get("name"), element.get("style-name") in hidden_styles, _rows(runs)
            number, runs = 1, []
        elif element.name == "table-properties":
            is_hiding = element.get("display") == "false"
        elif is_hiding:
            hidden_styles.add(element.get("name"))
            is_hiding = False


def _repeats(element: Element, name: str) -> int:
    count = int(element.get(name, "1"))
    if count < 1:
        raise ValueError("nothing is repeated less than once")
    return count


def _rows(runs: list[tuple[range, list[tuple[range, str]]]]) -> Iterator[RawRow]:
    """Yield the rows, spelling a run out only as far as the limits could let it go."""
    for numbers, cells in runs:
        row = []
        for columns, text in cells:
            row += [(column, text) for column in columns[: limits.SHEET_COLUMNS + 1]]
            if columns.stop > limits.SHEET_COLUMNS:
                break
        yield from ((number, row) for number in numbers)


def _text(cell: Element, lines: list[str]) -> str:
    kind = cell.get("value-type")
    if kind in ("float", "currency", "percentage"):
        return number_text(float(cell.get("value")))
    if kind == "date":
        return cell.get("date-value")[:10]
    if kind == "error":
        return "#N/A" if not lines or not lines[0].startswith("#") else lines[0]
    if not (kind or lines) and cell.get("formula"):
        return UNSAVED
    return "\n".join(lines).strip() or cell.get("string-value")
