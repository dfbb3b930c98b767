"""A worksheet's dates, read in their order, since one may settle the next."""

from collections.abc import Iterable

from operations.sheets.account.notes import Notes, Way
from operations.sheets.cells.dates import orders_of, readings, year_in
from operations.sheets.cells.grid import Cell


class Calendar:
    def __init__(self, dates: Iterable[str], notes: Notes) -> None:
        self.notes, self.month = notes, 0
        self.orders = orders_of(dates, notes.options.day_first)

    def caption(self, text: str) -> None:
        if year := year_in(text):
            self.notes.year, self.month = year, 0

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
