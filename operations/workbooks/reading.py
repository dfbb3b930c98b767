"""A workbook of any format as the rows of each worksheet."""

from collections.abc import Iterator

from operations.decoding import OLD_OFFICE, ZIP, UnreadableError
from operations.sheets.cells.grid import Allowance, RawRow, Worksheet, rows_of
from schemas import limits
from scoring.findings import FaultError, found, refuse


def is_workbook(content: bytes) -> bool:
    return content.startswith((ZIP, OLD_OFFICE))


def worksheets(content: bytes, allowance: Allowance) -> list[Worksheet]:
    """Return a workbook's worksheets.

    A merged cell is one value and then blanks. Raises `FaultError`.

    An error, and a formula with no saved value, are their own text, so that neither reads as blank.
    """
    read: list[Worksheet] = []
    try:
        for name, is_hidden, rows in _worksheets(content, allowance):
            if len(read) == limits.WORKSHEETS:
                refuse("limit_exceeded.worksheets", most=limits.WORKSHEETS)
            read.append(_worksheet(name[: limits.TITLE], is_hidden, rows, allowance))
    except (FaultError, MemoryError, ImportError):
        raise
    except Exception:  # A damaged file can make zipfile, expat, olefile or xlrd raise anything.
        raise UnreadableError(found("invalid_encoding.damaged")) from None
    return read


def _worksheet(
    name: str, is_hidden: bool, rows: Iterator[RawRow], allowance: Allowance
) -> Worksheet:
    try:
        return Worksheet(name, rows_of(rows, allowance), is_hidden)
    except FaultError as error:
        error.faults = [f._replace(args={**f.args, "worksheet": name}) for f in error.faults]
        raise


def _worksheets(
    content: bytes, allowance: Allowance
) -> Iterator[tuple[str, bool, Iterator[RawRow]]]:
    # Each reader is imported here, since the static site fetches a library only when it is needed.
    if content.startswith(OLD_OFFICE):
        from operations.workbooks.xls import xls_worksheets

        return xls_worksheets(content)
    from operations.workbooks.archive import Archive
    from operations.workbooks.ods import CONTENT, ods_worksheets
    from operations.workbooks.xlsx import xlsx_worksheets

    archive = Archive(content, allowance)
    return ods_worksheets(archive) if CONTENT in archive else xlsx_worksheets(archive)
