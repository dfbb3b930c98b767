"""An .xlsx workbook as the rows of each worksheet."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import date
from typing import Any

from operations.decoding import UnreadableError
from operations.sheets.grid import Allowance, Row, rows_of
from schemas import limits
from scoring.findings import FaultError, found, refuse

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_LOCKED = "EncryptedPackage".encode("utf-16-le")
_MOST_BLANKS = 8 * limits.SHEET_CELLS  # Cells that only have a colour still take time to pass.


def is_workbook(content: bytes) -> bool:
    return content.startswith((_ZIP, _OLD_OFFICE))


def worksheets(content: bytes, allowance: Allowance) -> dict[str, list[Row]]:
    """A merged cell is one value and then blanks. A formula with no saved value is its own text."""
    if content.startswith(_OLD_OFFICE):
        raise UnreadableError(
            found(f"invalid_encoding.{'locked' if _LOCKED in content else 'xls'}")
        )
    with _as_refusal():
        unpacked = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(content)).infolist())
    if unpacked > limits.WORKBOOK_BYTES:
        refuse("limit_exceeded.workbook", most=limits.WORKBOOK_BYTES >> 20)
    with _opened(content, values=True) as book, _opened(content, values=False) as formulas:
        if len(book.worksheets) > limits.WORKSHEETS:
            refuse("limit_exceeded.worksheets", most=limits.WORKSHEETS)
        return {
            sheet.title: rows_of(_lines(sheet, written), allowance)
            for sheet, written in zip(book.worksheets, formulas.worksheets, strict=True)
        }


@contextmanager
def _as_refusal() -> Iterator[None]:
    try:
        yield
    except (FaultError, MemoryError):
        raise
    except Exception:  # A damaged file can make zipfile, the XML parser or openpyxl raise anything.
        raise UnreadableError(found("invalid_encoding.damaged")) from None


@contextmanager
def _opened(content: bytes, *, values: bool) -> Iterator[Any]:
    from openpyxl import load_workbook  # It is slow to import, and most seasons have no workbook.

    # It warns of every style and extension that it does not know, and we read none of them.
    warnings.filterwarnings("ignore", module="openpyxl")
    with _as_refusal():
        book = load_workbook(
            io.BytesIO(content), read_only=True, data_only=values, keep_links=False
        )
        with closing(book):
            yield book


def _lines(sheet: Any, written: Any) -> Iterator[list[str]]:
    for each in (sheet, written):
        each.reset_dimensions()  # Some programs state the wrong size.
    passed = 0
    for cells, formulas in zip(sheet.iter_rows(), written.iter_rows(), strict=True):
        passed += len(cells)
        if passed > _MOST_BLANKS:
            refuse("limit_exceeded.sheet", most=limits.SHEET_COLUMNS, count=limits.SHEET_CELLS)
        yield list(map(_text, cells, formulas))


def _text(cell: Any, formula: Any) -> str:
    value = cell.value
    if value is None:
        unsaved = formula.data_type == "f" and cell.data_type == "n"
        return (formula.value if isinstance(formula.value, str) else "=…") if unsaved else ""
    if isinstance(value, date):
        return value.isoformat()[:10]
    if isinstance(value, float):
        return f"{round(value, 6):.15g}"  # A sum of tenths comes out as 29.999999999999996.
    return str(value)
