"""A worksheet's dates, read in their order, since one may settle the next."""

from collections.abc import Iterable

from operations.sheets.account.notes import Notes, Way
from operations.sheets.cells.dates import Day, orders_of, readings, year_in
from operations.sheets.cells.grid import Cell


class Calendar:
    def __init__(self, dates: Iterable[str], notes: Notes) -> None:
        self.notes, self.month = notes, 0
        self.orders = orders_of(dates, notes.options.day_first)

    def caption(self, text: str) -> None:
        if year := year_in(text):
            self.notes.year, self.month = year, 0

    def day(self, cell: Cell) -> str | Day | None:
        """Return an ISO date; a `Day`, if no year is known; or None, with a fault."""
        notes, ways = self.notes, readings(cell.text)
        days = sorted({ways[order] for order in self.orders if order in ways})
        if days and notes.year and not days[0].year:
            self._cross_new_year(days[0], cell, notes.year)
        try:
            dates = [day.iso(notes.year) for day in days]
        except ValueError:
            dates = []
        if not dates:
            notes.fault("invalid_sheet.not_a_date", cell.spot, text=cell.text)
            return None
        if len(dates) > 1 and dates[0]:
            either = Way("day_first", {"day_first": True}), Way("month_first", {"day_first": False})
            notes.ask("unclear_sheet.which_date", [cell.spot], *either, choices=dates)
            self.orders = frozenset([min(self.orders)])  # Once is enough to ask.
        notes.year, self.month = days[0].year or notes.year, days[0].month
        if not dates[0]:
            notes.warn("sheet_assumed.no_year", cell.spot, text=cell.text)
        return dates[0] or days[0]

    def _cross_new_year(self, day: Day, cell: Cell, year: int) -> None:
        if self.month and abs(day.month - self.month) >= 10:
            self.notes.year = year = year + 1 if day.month < self.month else year - 1
            self.notes.warn("sheet_assumed.new_year", cell.spot, text=cell.text, year=year)
