"""The cells of an old .xls workbook, which WPS also calls .et."""

import io
from collections.abc import Iterator
from typing import Any

import olefile
import xlrd

from operations.decoding import UnreadableError
from operations.pacing import checkpoint
from operations.sheets.cells.grid import RawRow
from operations.workbooks.values import date_text, number_text
from scoring.findings import found


class _Bounded(io.BytesIO):
    """A file that can be read only so often.

    In a damaged file, a chain of sectors may be a circle, and would be read for ever.
    """

    def __init__(self, content: bytes) -> None:
        super().__init__(content)
        self.left = 4 * len(content)

    def read(self, size: int | None = -1) -> bytes:
        checkpoint()
        data = super().read(size)
        self.left -= len(data) or 512
        if self.left < 0:
            raise ValueError("the sectors never end")
        return data


def xls_worksheets(content: bytes) -> Iterator[tuple[str, bool, Iterator[RawRow]]]:
    """Yield each worksheet's name, whether it is hidden, and its rows."""
    container = olefile.OleFileIO(_Bounded(content))
    if container.exists("EncryptedPackage"):
        raise UnreadableError(found("invalid_encoding.locked"))
    stream = container.openstream("Workbook" if container.exists("Workbook") else "Book").read()
    try:
        options = {"on_demand": True, "ragged_rows": True, "logfile": io.StringIO()}
        book: Any = xlrd.open_workbook(file_contents=stream, **options)  # type: ignore[arg-type]
    except xlrd.biffh.XLRDError as error:
        if "encrypted" in str(error):
            raise UnreadableError(found("invalid_encoding.locked")) from None
        raise
    for index in range(book.nsheets):
        sheet = book.sheet_by_index(index)
        yield sheet.name, bool(sheet.visibility), _rows(sheet, from_1904=bool(book.datemode))
        book.unload_sheet(index)


def _rows(sheet: Any, *, from_1904: bool) -> Iterator[RawRow]:
    for row in range(sheet.nrows):
        if kinds := sheet.row_types(row):
            filled = [(column, kind) for column, kind in enumerate(kinds) if kind]
            yield (
                row + 1,
                [(c, _text(kind, sheet.cell_value(row, c), from_1904)) for c, kind in filled],
            )


def _text(kind: int, value: Any, from_1904: bool) -> str:
    if kind == xlrd.XL_CELL_DATE:
        return date_text(value, from_1904=from_1904)
    if kind == xlrd.XL_CELL_NUMBER:
        return number_text(value)
    if kind == xlrd.XL_CELL_ERROR:
        return xlrd.error_text_from_code.get(value, "#N/A")
    return str(bool(value) if kind == xlrd.XL_CELL_BOOLEAN else value)
