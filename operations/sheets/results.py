"""From a table with names across the top to its matches. Rows of one date and table are one."""

import re
from collections import Counter
from collections.abc import Sequence

from operations.pacing import checkpoint
from operations.sheets.cells import is_figure, is_nothing, read_number
from operations.sheets.checker import Checker
from operations.sheets.columns import columns_of, label_of
from operations.sheets.dates import Day, readings
from operations.sheets.figures import Line, kind_of_figures, nets_of, seated
from operations.sheets.grid import Row
from operations.sheets.headings import says_running
from operations.sheets.layouts import Table
from schemas import limits
from schemas.notation.names import folded_name, normalized_name
from scoring.table.season import Heading, Record
from scoring.table.standings import Tally

_NOBODY = ("", "draw", "流庄", "流莊", "流局", "-", "无")
_SIGNED = re.compile(r"(?<![\d\w])[-+]\d|[^\d\s][-+]\d+(?![-\d])")


class Results:
    """One block. `sums` are the nets of the sheet's earlier blocks, and it adds its own."""

    def __init__(
        self, table: Table, titles: Sequence[Row], sums: Counter[str], check: Checker
    ) -> None:
        self.table, self.sums, self.check = table, sums, check
        self.columns = columns_of(table, check)
        self.lines: list[Line] = []
        self.totals: list[tuple[int, Row]] = []  # Each is under so many of the lines.
        self.day_names: dict[object, str] = {}
        self.match: tuple[object, str] = (None, "")
        for title in titles:
            self._caption(title)
        if "date" in self.columns.labels:
            check.look_at_dates(row.text(self.columns.labels["date"]) for row in table.rows)
        for row in table.rows:
            checkpoint()
            self._read(row)
        if not self.lines:
            raise check.stop("invalid_sheet.no_rows", table.header if table.header.number else None)
        titled = any(says_running(cell) for title in titles for cell in title.cells.values())
        headed = table.values or ("running" if titled else None)
        summed = self._take_last_as_totals() or any(self._is_sum(*t) for t in self.totals[:1])
        self.values, self.start = kind_of_figures(self.lines, headed, check, totals_are_sums=summed)

    def _caption(self, row: Row) -> None:
        """A line by itself. If it is just a date, and no column has one, it dates what follows."""
        column, text = next(iter(row.cells.items()))
        self.check.caption(" ".join(row.cells.values()))
        is_date = len(row.cells) == 1 and readings(text) and not is_figure(text)
        if is_date and "date" not in self.columns.labels:
            self.match = self._day(row, column), ""

    def _day(self, row: Row, column: int | None) -> object:
        day = self.check.date(row, column)
        if isinstance(day, Day):
            self.day_names.setdefault(day, row.text(column)[: limits.NAME])
        return day

    def _read(self, row: Row) -> None:
        labels, players, _, _ = self.columns
        own = {c: cell for c, cell in row.cells.items() if c in players and not is_nothing(cell)}
        if label := label_of(row, players) if row.cells else "summary":
            if label == "total" and own:
                cells = {c: cell for c, cell in row.cells.items() if not is_nothing(cell)}
                self.totals.append((len(self.lines), row._replace(cells=cells)))
            return
        if len(row.cells) == 1 and self._is_caption(row):
            return
        match = self._match_of(row, has_figures=bool(own))
        if len(own) == 1 and read_number(*own.values()) == 0:
            return  # A formula was filled down past the last deal.
        if not own:
            if self._winner(row):
                self.check.fault("invalid_sheet.no_figures", row, labels["winner"])
            return
        before = len(self.check.faults)
        figures = {players[column]: self.check.number(row, column) for column in own}
        fees = {c: sign for c, sign in self.columns.fees.items() if not is_nothing(row.text(c))}
        fee = sum(sign * self.check.number(row, column) for column, sign in fees.items())
        is_sound = len(self.check.faults) == before
        if is_sound and self.table.layout not in ("row_per_player", "pairs", "chat"):
            if len(playing := seated(figures)) < len(figures):
                self.check.warn("sheet_assumed.zero_absent", row)
            figures = playing
        if figures:
            self.lines.append(Line(row, match, figures, fee, is_sound))

    def _is_caption(self, row: Row) -> bool:
        [(column, text)] = row.cells.items()
        labels = self.columns.labels
        if column in (labels.get("winner"), labels.get("table")) or is_figure(text):
            return False
        if column == labels.get("date") and readings(text):
            return False
        if _SIGNED.search(text[: limits.NOTE]) and column >= 0:
            self.check.warn("sheet_assumed.skipped", row, column)
        self._caption(row)
        return True

    def _match_of(self, row: Row, *, has_figures: bool) -> tuple[object, str]:
        """Merged cells are saved as one value and then blanks."""
        labels, above = self.columns.labels, self.match
        day = self._day(row, labels.get("date"))
        table = row.text(labels.get("table"))[: limits.NAME]
        number = read_number(table)
        table = normalized_name(table).upper() if number is None else str(number)
        self.match = (day or above[0], table or (above[1] if day in (None, above[0]) else ""))
        filled = (self.match[0] != day and "date" in labels) or self.match[1] != table
        if filled and has_figures and not self.check.faults:
            self.check.warn("sheet_assumed.filled_down", row)
        return self.match

    def _winner(self, row: Row) -> bool:
        return folded_name(row.text(self.columns.labels.get("winner"))) not in _NOBODY

    def _is_sum(self, count: int, row: Row) -> bool:
        """Whether a row has the sums of the figures of so many lines, as they are written."""
        sums = Counter[str]()
        for line in self.lines[:count]:
            sums.update(line.figures)
        names = self.columns.players
        stated = {names[c]: read_number(cell) for c, cell in row.cells.items() if c in names}
        return any(sums.values()) and all(stated.get(n, 0) == sums[n] for n in (*sums, *stated))

    def _take_last_as_totals(self) -> bool:
        last, labels = self.lines[-1].row, self.columns.labels
        if any(labels.get(label) in last.cells for label in ("date", "deal", "winner")):
            return False
        self.lines, lines = self.lines[:-1], self.lines
        is_sum = self.check.options.values is None or self.check.options.values == "net"
        if is_sum and self._is_sum(len(self.lines), last):
            self.check.warn(f"sheet_assumed.{'totals' if len(lines) > 2 else 'repeats'}", last)
            if len(lines) > 2:
                return True
        self.lines = lines
        return False

    def records(self) -> list[Record]:
        matches: dict[tuple[object, str], list[Tally]] = {}
        totals: dict[int, list[Row]] = {}
        for count, row in self.totals:
            totals.setdefault(count, []).append(row)
        block, part, written = Counter[str](), Counter[str](), Counter[str]()
        nets = nets_of(self.lines, self.values, self.start, self.check)
        for count, (line, net) in enumerate(zip(self.lines, nets, strict=True), 1):
            matches.setdefault(line.match, []).append(self._tally(line, net))
            for sums in (self.sums, block, part):
                sums.update(net)
            written.update(line.figures)
            for row in totals.pop(count, ()):
                self.check.totals(row, self.columns.players, block, part, self.sums, written)
                part = Counter()
        for row in totals.get(0, ()):  # These stand above the rows that they add up.
            self.check.totals(row, self.columns.players, block, written)
        return [self._record(*match, tallies) for match, tallies in matches.items()]

    def _tally(self, line: Line, net: dict[str, int]) -> Tally:
        if line.is_sound and (total := sum(net.values()) + line.fee):
            if self.start:
                self.check.fault(
                    "invalid_sheet.not_all_chips", line.row, count=self.start, total=total
                )
            else:
                self.check.fault("invalid_sheet.not_zero", line.row, total=total)
        column = self.columns.labels.get("winner")
        winner = self.check.player(line.row, column, net) if self._winner(line.row) else None
        return Tally(net, True, winner, says_who_won=column is not None)

    def _record(self, day: object, table: str, tallies: list[Tally]) -> Record:
        played = {name for tally in tallies for name in tally.net}
        at_table = table and f"{self.table.header.text(self.columns.labels['table'])} {table}"
        title = " ".join(filter(None, (self.day_names.get(day), at_table))) or None
        players = [name for name in self.columns.players.values() if name in played]
        date = day if isinstance(day, str) else None
        return Record((), Heading(None, title, date), players, tallies)
