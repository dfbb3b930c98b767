"""Reads the cells of one sheet, and keeps every fault and warning with its row and column."""

from collections.abc import Iterable, Mapping

from operations.sheets.account.overrules import Options, Overrules
from operations.sheets.account.roles import Roles, Why
from operations.sheets.cells.dates import Day, orders_of, readings, year_in
from operations.sheets.cells.grid import Row, Spot, Worksheet, letters
from operations.sheets.cells.headings import kind_of
from operations.sheets.cells.numbers import read_number
from schemas import limits
from schemas.notation.names import find_player, folded_name, normalized_name
from schemas.requests.season import Sheet
from scoring.findings import FaultError, Finding, found


class Checker:
    def __init__(self, sheet: Sheet, worksheet: Worksheet) -> None:
        self.options, self.file, self.worksheet = sheet.options, sheet.file, worksheet.name
        self.overrules, self.roles = Overrules(sheet.options, worksheet), Roles(worksheet)
        self.roles.set_aside(self.overrules.skipped, "skipped")
        self.summaries: dict[Spot, Why] = {}  # These summed up the results before any were skipped.
        self.fees = set(map(folded_name, self.options.fees))
        self.faults: list[Finding] = []
        self.warnings: list[Finding] = []
        self.said: dict[str, Finding] = {}  # These warnings are given once for the whole file.
        # If there are faults, these tell a sheet of results from one of something else.
        self.has_asked = False
        self.nets: list[dict[str, int]] = []
        self.added_up = 0
        self.orders = orders_of((), self.options.day_first)
        self.year, self.month = year_in(self.worksheet or "") or self.options.year, 0

    def with_no_skips(self) -> "Checker":
        options = self.options._replace(skip_rows=(), skip_columns=())
        return Checker(Sheet("", options), self.roles.worksheet)

    def place(self, spot: Spot) -> dict[str, object]:
        """As the facts of a finding."""
        column = None if spot.column is None else letters(spot.column)
        place = {"worksheet": self.worksheet, "row": spot.row, "letters": column}
        return {name: value for name, value in place.items() if value}

    def finding(self, key: str, row: Row | Spot | None, at: int | None, **facts: object) -> Finding:
        spot = row.spots[0] if isinstance(row, Row) else row or Spot()
        if isinstance(row, Row) and at is not None:
            spot, facts = Spot(*row.place(at)), {"text": row.cells.get(at, ""), **facts}
        if self.file and "options" in facts:
            facts["file"] = self.file
        return found(key, **facts, **self.place(spot))

    def fault(self, key: str, row: Row, at: int | None = None, **facts: object) -> None:
        """Unless other `options` are given, the way past it is to skip that row."""
        facts.setdefault("options", [self.overrules.skipping(row.spots)])
        self.faults.append(self.finding(key, row, at, **facts))
        if len(self.faults) > limits.ERRORS:
            self.finish()

    def column_fault(self, key: str, header: Row, column: int, **facts: object) -> None:
        options = [self.overrules.skipping([spot_of_heading(header, column)])]
        self.fault(key, header, column, **{"options": options, **facts})

    def stop(self, key: str, row: Row | None, at: int | None = None, **facts: object) -> FaultError:
        """To be raised, for a fault after which nothing more can be read."""
        return FaultError([*self.faults, self.finding(key, row, at, **facts)])

    def ask(
        self,
        key: str,
        options: list[Options],
        row: Row | None = None,
        at: int | None = None,
        **facts: object,
    ) -> FaultError:
        """To be raised, where the sheet could be read in each of these ways."""
        self.has_asked = True
        return self.stop(key, row, at, options=options, **facts)

    def warn(self, key: str, row: Row | None, at: int | None = None, **facts: object) -> None:
        """Once, at the first place. It is for a guess about the sheet as a whole."""
        if key not in self.said:
            self.said[key] = self.finding(key, row, at, **facts)

    def doubt(
        self, key: str, row: Row | Spot | None, at: int | None = None, **facts: object
    ) -> None:
        """At each place. It is for a guess about one row or column."""
        if len(self.warnings) < limits.ERRORS:
            self.warnings.append(self.finding(key, row, at, **facts))
        else:
            self.warn("sheet_assumed.more", None, most=limits.ERRORS)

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

    def is_fee(self, heading: str) -> bool:
        return kind_of(heading) == "fee" or folded_name(heading) in self.fees

    def fee_columns(self, header: Row) -> list[int]:
        return [column for column in header.cells if self.is_fee(header.text(column))]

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
            if not self.overrules.keeps(row.spots):  # A row that is kept has the date above it.
                either = [self.overrules.keeping(row.spots), self.overrules.skipping(row.spots)]
                self.fault("invalid_sheet.not_a_date", row, column, options=either)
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
            orders, self.has_asked = [{"day_first": True}, {"day_first": False}], True
            facts = {"one": dates[0], "other": dates[-1], "options": orders}
            self.fault("invalid_sheet.which_date", row, column, **facts)
            self.orders = frozenset([min(self.orders)])  # Once is enough to say so.
        self.year, self.month = day.year or self.year, day.month
        if not dates[0]:
            self.warn("sheet_assumed.no_year", row, column)
        return dates[0] or day

    def players(self, header: Row, names: Mapping[int, str]) -> dict[int, str]:
        seen, before = set(), len(self.faults)
        for column, name in names.items():
            if len(name) > limits.NAME:
                self.column_fault(
                    "limit_exceeded.text", header, column, count=len(name), most=limits.NAME
                )
            elif normalized_name(name) in seen:
                self.column_fault("invalid_sheet.heading_twice", header, column, text=name)
            seen.add(normalized_name(name))
        if len(self.faults) > before:
            self.finish()  # No row could be read by this header.
        return dict(names)

    def player(self, row: Row, column: int | None, net: Mapping[str, int]) -> str | None:
        """One of those who have a figure in this row."""
        name = row.text(column)
        player = name if name in net else find_player(name, net) if name else None
        if name and player is None and column is not None:
            options = [self.overrules.skipping([Spot(column=row.place(column)[1])])]
            self.fault("invalid_sheet.not_playing", row, column, options=options)
        return player

    def totals(self, row: Row, players: Mapping[int, str], *sums: Mapping[str, int]) -> None:
        """The row must have one of these `sums`. After other faults, it would only repeat them."""
        self.roles.set_aside(row.spots, "total")
        unsaved = [column for column in row.cells if row.cells[column].startswith("=")]
        if unsaved:
            self.warn("sheet_assumed.unsaved", row, unsaved[0])
        stated = {c: self.number(row, c) for c in row.cells if c in players and c not in unsaved}
        wrong = [[c for c in stated if stated[c] != own.get(players[c], 0)] for own in sums]
        nearest = min(range(len(sums)), key=lambda place: len(wrong[place]))
        for column in [] if self.faults else wrong[nearest]:
            name = players[column]
            facts = {"text": name, "value": stated[column], "total": sums[nearest].get(name, 0)}
            if self.overrules.skipped:  # The total may have what was skipped in it.
                self.warn("sheet_assumed.other_total", row, column, **facts)
            else:
                self.fault("invalid_sheet.wrong_total", row, column, **facts)


def spots_under(header: Row, column: int) -> list[Spot]:
    """The row or column of the sheet that is one player's alone, in a layout that has such."""
    if not header.origins:
        return [Spot(column=column)]
    return [Spot(header.place(column)[0])] if header.made_of and column in header.origins else []


def spot_of_heading(header: Row, column: int) -> Spot:
    """Its own row or column or, if it has none, the first row that it stands in."""
    return next(iter(spots_under(header, column)), Spot(header.place(column)[0]))
