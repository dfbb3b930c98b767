"""Reads the cells of one sheet, and keeps every fault and warning with its row and column."""

from collections.abc import Iterable, Mapping

from operations.sheets.cells import read_number
from operations.sheets.dates import Day, orders_of, readings, year_in
from operations.sheets.grid import Row, letters
from schemas import limits
from schemas.notation.names import find_player, normalized_name
from schemas.requests.season import SheetOptions
from scoring.findings import FaultError, Finding, found


class Checker:
    def __init__(self, options: SheetOptions, worksheet: str | None = None) -> None:
        self.options, self.worksheet = options, worksheet
        self.faults: list[Finding] = []
        self.warnings: dict[str, Finding] = {}
        self.orders = orders_of((), options.day_first)
        self.year, self.month = year_in(worksheet or "") or options.year, 0

    def finding(self, key: str, row: Row | None, at: int | None, **facts: object) -> Finding:
        if row and at is not None:
            number, column = row.place(at)
            facts = {"row": number, "text": row.cells.get(at, ""), **facts}
            facts |= {} if column is None else {"letters": letters(column)}
        elif row and row.number:
            facts["row"] = row.number
        elif row:  # It is one of the sheet's columns.
            facts["letters"] = letters(next(iter(row.origins.values()))[1] or 0)
        return found(key, **facts, **({"worksheet": self.worksheet} if self.worksheet else {}))

    def fault(self, key: str, row: Row | None, at: int | None = None, **facts: object) -> None:
        self.faults.append(self.finding(key, row, at, **facts))
        if len(self.faults) > limits.ERRORS:
            self.finish()

    def stop(self, key: str, row: Row | None, at: int | None = None, **facts: object) -> FaultError:
        """To be raised, for a fault after which nothing more can be read."""
        return FaultError([*self.faults, self.finding(key, row, at, **facts)])

    def warn(self, key: str, row: Row | None, at: int | None = None, **facts: object) -> None:
        """Once, at the first place."""
        if key not in self.warnings:
            self.warnings[key] = self.finding(key, row, at, **facts)

    def finish(self) -> None:
        if self.faults:
            raise FaultError(sorted(self.faults, key=lambda fault: fault.args.get("row", 0)))

    def number(self, row: Row, column: int | None) -> int:
        """0 for a blank cell, and for one that is at fault."""
        if column is None or column not in row.cells:
            return 0
        number = read_number(row.cells[column])
        if number is None or abs(number) > limits.CHIPS:
            unsaved = row.cells[column].startswith("=")
            self.fault(f"invalid_sheet.{'unsaved' if unsaved else 'not_a_number'}", row, column)
        return number or 0

    def look_at_dates(self, cells: Iterable[str]) -> None:
        self.orders = orders_of(cells, self.options.day_first)

    def caption(self, text: str) -> None:
        if year := year_in(text):
            self.year, self.month = year, 0

    def date(self, row: Row, column: int | None) -> str | Day | None:
        """An ISO date, or only a `Day` where no year is known. Rows must come in their order."""
        if column is None or column not in row.cells:
            return None
        ways = readings(row.cells[column])
        days = sorted({ways[order] for order in self.orders if order in ways})
        if not days:
            self.fault("invalid_sheet.not_a_date", row, column)
            return None
        day = days[0]
        if self.year and not day.year and self.month and abs(day.month - self.month) >= 10:
            self.year += 1 if day.month < self.month else -1
            self.warn("sheet_assumed.new_year", row, column, year=self.year)
        try:
            dates = [each.iso(self.year) for each in days]
        except ValueError:
            self.fault("invalid_sheet.not_a_date", row, column)
            return None
        if len(days) > 1 and dates[0]:
            self.fault("invalid_sheet.which_date", row, column, one=dates[0], other=dates[-1])
            self.orders = frozenset([min(self.orders)])  # Once is enough to say so.
        self.year, self.month = day.year or self.year, day.month
        if not dates[0]:
            self.warn("sheet_assumed.no_year", row, column)
        return dates[0] or day

    def players(self, header: Row, names: Mapping[int, str]) -> dict[int, str]:
        seen, before = set(), len(self.faults)
        for column, name in names.items():
            if len(name) > limits.NAME:
                self.fault("limit_exceeded.text", header, column, count=len(name), most=limits.NAME)
            elif normalized_name(name) in seen:
                self.fault("invalid_sheet.heading_twice", header, column, text=name)
            seen.add(normalized_name(name))
        if len(self.faults) > before:
            self.finish()  # No row could be read by this header.
        return dict(names)

    def player(self, row: Row, column: int | None, net: Mapping[str, int]) -> str | None:
        """One of those who have a figure in this row."""
        name = row.text(column)
        player = name if name in net else find_player(name, net) if name else None
        if name and player is None:
            self.fault("invalid_sheet.not_playing", row, column)
        return player

    def totals(self, row: Row, players: Mapping[int, str], *sums: Mapping[str, int]) -> None:
        """The row must have one of these `sums`. After other faults, it would only repeat them."""
        unsaved = [column for column in row.cells if row.cells[column].startswith("=")]
        if unsaved:
            self.warn("sheet_assumed.unsaved", row, unsaved[0])
        stated = {c: self.number(row, c) for c in row.cells if c in players and c not in unsaved}
        wrong = [[c for c in stated if stated[c] != own.get(players[c], 0)] for own in sums]
        nearest = min(range(len(sums)), key=lambda place: len(wrong[place]))
        for column in [] if self.faults else wrong[nearest]:
            name = players[column]
            facts = {"text": name, "value": stated[column], "total": sums[nearest].get(name, 0)}
            self.fault("invalid_sheet.wrong_total", row, column, **facts)
