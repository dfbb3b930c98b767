"""The day of each of a worksheet's lines. They are read in order: one may settle the next."""

from collections.abc import Iterable, Sequence

from operations.sheets.account.notes import Notes, Way
from operations.sheets.cells.dates import orders_of, readings, with_lost_zero, with_year, year_in
from operations.sheets.cells.grid import Cell, Spot
from operations.sheets.cells.numbers import is_figure, read_number
from operations.sheets.readings import Line
from schemas import limits
from schemas.notation.names import normalized_name


class Calendar:
    def __init__(self, dates: Iterable[str], notes: Notes) -> None:
        self.notes, self.month = notes, 0
        self.orders = orders_of(dates, notes.options.day_first)

    def day(self, cell: Cell) -> str | None:
        """Return an ISO date, which may lack its year; or None, with a fault."""
        notes, ways = self.notes, readings(cell.text)
        days = sorted({ways[order] for order in self.orders if order in ways})
        step = days[0].month - self.month if days and self.month and not days[0].year else 0
        if notes.year and abs(step) >= 10:
            notes.year += 1 if step < 0 else -1
            notes.warn("sheet_assumed.new_year", cell.spot, text=cell.text, year=notes.year)
        dates = [day.iso(notes.year) for day in days]
        if not (dates and all(dates)):
            notes.fault("invalid_sheet.not_a_date", cell.spot, text=cell.text)
            return None
        notes.year, self.month = days[0].year or notes.year, days[0].month
        if not notes.year:
            notes.warn("sheet_assumed.no_year", cell.spot, text=cell.text)
        elif len(dates) > 1:
            either = Way("day_first", {"day_first": True}), Way("month_first", {"day_first": False})
            notes.ask("unclear_sheet.which_date", [cell.spot], *either, choices=dates)
            self.orders = frozenset([min(self.orders)])  # Once is enough to ask.
        return dates[0]


def give_days(lines: Sequence[Line], table_heading: str, notes: Notes) -> None:
    """Fill in each line's `day`, `table` and `title`. A day with no year is in that as written."""
    if not any(line.date for line in lines):
        _date_by_captions(lines, notes)
    _restore_zeros([line for line in lines if line.date], notes)
    calendar = Calendar((line.date.text for line in lines if line.date), notes)
    day, written, table = None, "", ""
    for line in lines:
        if not line.figures and (year := year_in(line.label)):
            notes.year, calendar.month = year, 0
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
