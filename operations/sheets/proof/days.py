"""Each line's day and table. A blank one is that of the line above, as a merged cell is saved."""

from collections.abc import Sequence

from operations.sheets.account.calendar import Calendar
from operations.sheets.account.notes import Notes
from operations.sheets.cells.dates import readings, with_lost_zero, with_year
from operations.sheets.cells.grid import Cell, Spot
from operations.sheets.cells.numbers import is_figure, read_number
from operations.sheets.readings import Line
from schemas import limits
from schemas.notation.names import normalized_name


def give_days(lines: Sequence[Line], table_heading: str, notes: Notes) -> None:
    """Fill in each line's `day`, `table` and `title`. A day with no year is in that as written."""
    if not any(line.date for line in lines):
        _date_by_captions(lines, notes)
    _restore_zeros([line for line in lines if line.date], notes)
    calendar = Calendar((line.date.text for line in lines if line.date), notes)
    day, written, table = None, "", ""
    for line in lines:
        if not line.figures:
            calendar.caption(line.label)
        own = calendar.day(line.date) if line.date and readings(line.date.text) else None
        if line.date and own not in (None, day):
            day, written, table = own, "" if with_year(own) else line.date.text[: limits.NAME], ""
        if line.table:
            number = read_number(line.table)
            table = normalized_name(line.table).upper() if number is None else str(number)
        line.day, line.table = day, table[: limits.NAME]
        line.title = " ".join(filter(None, (written, table and f"{table_heading} {line.table}")))


def _date_by_captions(lines: Sequence[Line], notes: Notes) -> None:
    """Date the lines by a date that stands alone above them, or by the worksheet's name."""
    name = notes.worksheet.name or ""
    if lines and readings(name) and not name.isdigit():
        lines[0].date = Cell(name, Spot())
    for line in lines:
        if not line.figures and readings(line.label) and not is_figure(line.label):
            line.date = Cell(line.label, line.spots[0])


def _restore_zeros(dated: Sequence[Line], notes: Notes) -> None:
    cells = [line.date for line in dated if line.date]
    texts = ["", *(cell.text for cell in cells), ""]
    for place, (text, spot) in enumerate(cells if not notes.options.day_first else ()):
        if whole := with_lost_zero(text, texts[place], texts[place + 2]):
            dated[place].date, texts[place + 1] = Cell(whole, spot), whole
            notes.warn("sheet_assumed.lost_zero", spot, text=text, name=whole)
