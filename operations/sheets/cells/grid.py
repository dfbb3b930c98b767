"""A sheet as rows of cells, and how CSV and Markdown become them."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from functools import reduce
from itertools import islice
from operator import attrgetter
from typing import NamedTuple

from operations.pacing import checkpoint
from operations.sheets.cells.numbers import unmarked
from schemas import limits
from scoring.findings import refuse

_SAMPLE = 50
_MARKDOWN_RULE = re.compile(r"^[ |]*+:?-{2,}+:? *+\|[-:| ]*+\r?$|^\|[-:| ]{3,}+\r?$", re.MULTILINE)
RawRow = tuple[int, Iterable[tuple[int, str]]]  # A row's number, and its cells by column.


class Spot(NamedTuple):
    """A cell of a sheet, or a whole row, or a whole column."""

    row: int | None = None
    column: int | None = None

    @property
    def letters(self) -> str | None:
        return None if self.column is None else letters(self.column)


class Cell(NamedTuple):
    text: str
    spot: Spot


class Row(NamedTuple):
    """One row. `cells` are those that are not blank, by column from 0."""

    number: int
    cells: dict[int, str]

    def text(self, column: int | None) -> str:
        return "" if column is None else unmarked(self.cells.get(column, ""))

    def cell(self, column: int | None) -> Cell | None:
        return Cell(self.text(column), Spot(self.number, column)) if column in self.cells else None


class Worksheet(NamedTuple):
    """Rows under a name. A file of text is one worksheet, with no name."""

    name: str | None
    rows: list[Row]
    is_hidden: bool = False


class Allowance:
    """What is left of all that the sheets of one season may have."""

    def __init__(self) -> None:
        self.cells, self.rows = limits.SHEET_CELLS, limits.SHEET_ROWS
        self.unpacked = limits.SEASON_UNPACKED_BYTES

    @property
    def is_spent(self) -> bool:
        return min(self.cells, self.rows, self.unpacked) < 0

    def spend_row(self, cells: int) -> None:
        self.rows -= 1
        self.cells -= cells
        if self.rows < 0:
            refuse("limit_exceeded.rows", most=limits.SHEET_ROWS)
        if self.cells < 0:
            refuse("limit_exceeded.cells", most=limits.SHEET_CELLS)


def rows_of(lines: Iterable[RawRow], allowance: Allowance) -> list[Row]:
    """Return the rows that are not blank, in order."""
    rows: list[Row] = []
    for number, cells in lines:
        own = {c: text for c, cell in cells if cell and (text := cell[: limits.CELL].strip())}
        allowance.spend_row(len(own))
        if own:
            checkpoint()
            if (last := max(own)) >= limits.SHEET_COLUMNS:
                place = {"row": number, "letters": letters(last)}
                refuse("limit_exceeded.columns", most=limits.SHEET_COLUMNS, **place)
            rows.append(Row(number, own))
    return sorted(rows, key=attrgetter("number"))


def is_markdown(text: str) -> bool:
    return bool(_MARKDOWN_RULE.search(text[: 1 << 16]))


def markdown_lines(text: str) -> Iterator[list[str]]:
    for line in io.StringIO(text, newline=None):
        cells = [] if _MARKDOWN_RULE.match(line) else line.strip().removeprefix("|").split("|")
        yield [cell.strip(" *`") for cell in cells]


def csv_lines(text: str) -> Iterator[list[str]]:
    """Yield each line's cells, by the separator that splits the first rows most.

    `csv.Sniffer` cannot do this: it fails on a title above the header, and on ragged rows.
    """
    separator = max(",;\t", key=lambda separator: _splits(text, separator))
    split_rows, _ = _splits(text, separator)
    if split_rows < 2:
        separator = max(f"{separator}|， ", key=lambda separator: _splits(text, separator))
    count = 0
    try:
        for count, line in enumerate(_reader(text, separator), 1):  # noqa: B007
            yield line
    except csv.Error:
        refuse("invalid_sheet.unreadable", row=count + 1)


def _reader(text: str, separator: str, *, strict: bool = True) -> Iterator[list[str]]:
    lines = io.StringIO(text, newline="")
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)


def _splits(text: str, separator: str) -> tuple[int, int]:
    rows = list(islice(filter(any, _reader(text[: 1 << 16], separator, strict=False)), _SAMPLE))
    return sum(len(row) > 1 for row in rows), sum(map(len, rows))


def letters(column: int) -> str:
    """Return A for 0, and AA for 26."""
    return (letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def column_of(name: str) -> int:
    """Return 0 for A, and 26 for AA."""
    return reduce(lambda column, c: 26 * (column + 1) + ord(c) - ord("A"), name.upper(), -1)
