"""From a grid with names across the top to its matches. Rows of one date and table are one."""

import re
from collections import Counter
from collections.abc import Sequence

from operations.pacing import checkpoint
from operations.sheets.account.checker import Checker
from operations.sheets.cells.dates import Day, lost_zeros, readings
from operations.sheets.cells.grid import Row
from operations.sheets.cells.headings import says_running
from operations.sheets.cells.numbers import is_figure, is_nothing, read_number
from operations.sheets.proof.columns import columns_of
from operations.sheets.proof.figures import RowFigures, kind_of_figures, nets_of, seated
from operations.sheets.proof.lines import SheetLine, lines_of
from operations.sheets.proof.repeats import doubt_repeats
from operations.sheets.season.source import Evening
from operations.sheets.tables.pivot import Grid
from schemas import limits
from schemas.notation.names import folded_name, normalized_name
from scoring.findings import refuse
from scoring.table.records import Heading, MatchRecord
from scoring.table.standings import Tally

_NOBODY = ("", "draw", "流庄", "流莊", "流局", "-", "无")
_SIGNED = re.compile(r"(?<![\d\w])[-+]\d|[^\d\s][-+]\d+(?![-\d])")
Match = tuple[str | Day | None, str]  # It is known by its day and its table.


class Results:
    """One block. `sums` are the nets of the sheet's earlier blocks, and it adds its own."""

    def __init__(
        self, grid: Grid, titles: Sequence[Row], sums: Counter[str], check: Checker
    ) -> None:
        self.grid, self.sums, self.check = grid, sums, check
        self.columns = columns_of(grid, check)
        self.results: list[RowFigures] = []
        self.totals: list[tuple[int, Row]] = []  # Each is under so many of the results.
        self.day_names: dict[object, str] = {}
        self.match: Match = (None, "")
        self.matches: set[Match] = set()
        for title in titles:
            self._caption(title)
        lines = lines_of(self._dated_rows(), self.columns.players, self.columns.labels, check)
        for line in lines:
            checkpoint()
            self._read(line)
        if not self.results:
            raise check.stop("invalid_sheet.no_rows", grid.header if grid.header.number else None)
        titled = any(says_running(cell) for title in titles for cell in title.cells.values())
        headed = grid.values or ("running" if titled else None)
        summed = any(line.why == "total" and not line.is_checked for line in lines)
        summed = summed or any(self._is_sum(*total) for total in self.totals[:1])
        self.values, self.start = kind_of_figures(
            self.results, headed, check, totals_are_sums=summed
        )

    def _dated_rows(self) -> list[Row]:
        """With each 0 put back that a date has lost."""
        rows, column, check = list(self.grid.rows), self.columns.labels.get("date"), self.check
        if column is None:
            return rows
        dates = [row.text(column) for row in rows]
        for place, is_lost in lost_zeros(dates, check.options.day_first):
            row, with_0 = rows[place], f"{dates[place]}0"
            if is_lost:
                rows[place] = row._replace(cells={**row.cells, column: with_0})
                check.doubt("sheet_assumed.lost_zero", row, column, name=with_0)
            elif check.worksheet:  # Text is saved as it was typed.
                check.doubt("sheet_assumed.maybe_lost_zero", row, column, name=with_0)
        check.look_at_dates(row.text(column) for row in rows)
        return rows

    def _caption(self, row: Row) -> None:
        """A line by itself. If it is just a date, and no column has one, it dates what follows."""
        column, text = next(iter(row.cells.items()))
        self.check.caption(" ".join(row.cells.values()))
        is_date = len(row.cells) == 1 and readings(text) and not is_figure(text)
        if is_date and "date" not in self.columns.labels:
            self.match = self._day(row, column), ""

    def _day(self, row: Row, column: int | None) -> str | Day | None:
        day = self.check.date(row, column)
        if isinstance(day, Day):
            self.day_names.setdefault(day, row.text(column)[: limits.NAME])
        return day

    def _read(self, line: SheetLine) -> None:
        row, check, (labels, players, fees, _) = line.row, self.check, self.columns
        own = {c: cell for c, cell in row.cells.items() if c in players and not is_nothing(cell)}
        if line.why:
            check.roles.set_aside(row.spots, line.why)
            if line.is_checked and own:
                cells = {c: cell for c, cell in row.cells.items() if not is_nothing(cell)}
                self.totals.append((len(self.results), row._replace(cells=cells)))
            return
        if not row.cells or (len(row.cells) == 1 and self._is_caption(row)):
            return
        match = self._match_of(row, has_figures=bool(own))
        if not own or (len(own) == 1 and read_number(*own.values()) == 0):
            self._read_empty(row, own)
            return
        before = len(check.faults)
        figures = {players[column]: check.number(row, column) for column in own}
        fee = sum(
            sign * check.number(row, c) for c, sign in fees.items() if not is_nothing(row.text(c))
        )
        is_sound = len(check.faults) == before
        if is_sound and self.grid.layout not in ("row_per_player", "pairs", "chat"):
            if len(playing := seated(figures)) < len(figures):
                check.warn("sheet_assumed.zero_absent", row)
            figures = playing
        if not figures:
            check.roles.set_aside(row.spots, "zeros")
            return
        check.roles.use(map(row.place, (*own, *labels.values())))
        self.results.append(RowFigures(row, match, figures, fee, is_sound))
        self.matches.add(match)
        if len(self.results) > limits.SEASON_ENTRIES:
            refuse("limit_exceeded.entries", most=limits.SEASON_ENTRIES)
        if len(self.matches) > limits.SEASON_MATCHES:
            refuse("limit_exceeded.matches", most=limits.SEASON_MATCHES)

    def _read_empty(self, row: Row, own: dict[int, str]) -> None:
        """Dates, the numbers of deals, or a formula may be filled down past the last deal."""
        labels = self.columns.labels
        others = [
            cell for c, cell in row.cells.items() if c not in labels.values() and is_figure(cell)
        ]
        if not own and self._winner(row):
            self.check.fault("invalid_sheet.no_figures", row, labels["winner"])
        elif not others:
            self.check.roles.use(row.place(column) for column in row.cells)
        elif not any(map(read_number, others)):
            self.check.roles.set_aside(row.spots, "zeros")

    def _is_caption(self, row: Row) -> bool:
        [(column, text)] = row.cells.items()
        labels = self.columns.labels
        if column in (labels.get("winner"), labels.get("table")) or is_figure(text):
            return False
        if column == labels.get("date") and readings(text):
            return False
        if _SIGNED.search(text[: limits.NOTE]) and column >= 0:
            self.check.doubt("sheet_assumed.skipped", row, column)
        self._caption(row)
        return True

    def _match_of(self, row: Row, *, has_figures: bool) -> Match:
        """Merged cells are saved as one value and then blanks."""
        labels, above = self.columns.labels, self.match
        day = self._day(row, labels.get("date"))
        table = row.text(labels.get("table"))[: limits.NAME]
        number = read_number(table)
        table = normalized_name(table).upper() if number is None else str(number)
        self.match = (day or above[0], table or (above[1] if day in (None, above[0]) else ""))
        filled = (self.match[0] != day and "date" in labels) or self.match[1] != table
        if filled and has_figures and not self.check.faults and self.grid.layout != "chat":
            self.check.warn("sheet_assumed.filled_down", row)
        return self.match

    def _winner(self, row: Row) -> bool:
        return folded_name(row.text(self.columns.labels.get("winner"))) not in _NOBODY

    def _is_sum(self, count: int, row: Row) -> bool:
        """Whether a row has the sums of the figures of so many results, as they are written."""
        sums = Counter[str]()
        for result in self.results[:count]:
            sums.update(result.figures)
        names = self.columns.players
        stated = {names[c]: read_number(cell) for c, cell in row.cells.items() if c in names}
        return any(sums.values()) and all(stated.get(n, 0) == sums[n] for n in (*sums, *stated))

    def evenings(self) -> list[Evening]:
        matches: dict[Match, list[tuple[Tally, Row]]] = {}
        totals: dict[int, list[Row]] = {}
        for count, row in self.totals:
            totals.setdefault(count, []).append(row)
        block, part, written = Counter[str](), Counter[str](), Counter[str]()
        nets = nets_of(self.results, self.values, self.start, self.check)
        for count, (result, net) in enumerate(zip(self.results, nets, strict=True), 1):
            checkpoint()
            if self.check.faults and count > 2 and _misses_by_one(net, block):
                # The refusal offers to skip the row with the slip, and then this must not count.
                self.check.roles.set_aside(result.row.spots, "total")
                continue
            matches.setdefault(result.match, []).append((self._tally(result, net), result.row))
            for sums in (self.sums, block, part):
                sums.update(net)
            written.update(result.figures)
            for row in totals.pop(count, ()):
                self.check.totals(row, self.columns.players, block, part, self.sums, written)
                part = Counter()
        for row in totals.get(0, ()):  # These stand above the rows that they add up.
            self.check.totals(row, self.columns.players, block, written)
        if "deal" not in self.columns.labels and self.grid.layout != "chat":
            doubt_repeats(list(matches.values()), self.check)
        return [self._evening(*match, rows) for match, rows in matches.items()]

    def _tally(self, result: RowFigures, net: dict[str, int]) -> Tally:
        check, total = self.check, sum(net.values()) + result.fee
        check.nets.append(net)
        check.added_up += result.is_sound and not total and any(net.values())
        if result.is_sound and total and self.start:
            check.fault("invalid_sheet.not_all_chips", result.row, count=self.start, total=total)
        elif result.is_sound and total:
            check.fault("invalid_sheet.not_zero", result.row, total=total)
        column = self.columns.labels.get("winner")
        winner = check.player(result.row, column, net) if self._winner(result.row) else None
        return Tally(net, True, winner, says_who_won=column is not None)

    def _evening(self, day: str | Day | None, table: str, rows: list[tuple[Tally, Row]]) -> Evening:
        tallies = [tally for tally, _ in rows]
        played = {name for tally in tallies for name in tally.net}
        at_table = table and f"{self.grid.header.text(self.columns.labels['table'])} {table}"
        title = " ".join(filter(None, (self.day_names.get(day), at_table))) or None
        players = [name for name in self.columns.players.values() if name in played]
        heading = Heading(None, title, day if isinstance(day, str) else None)
        yearless = f"-{day.month:02}-{day.day:02}" if isinstance(day, Day) else None
        return Evening(
            MatchRecord((), heading, players, tallies), [row.spots for _, row in rows], yearless
        )


def _misses_by_one(net: dict[str, int], sums: Counter[str]) -> bool:
    """Whether it adds up to 0, and has these sums for all its players but one."""
    wrong = [name for name in {*net, *sums} if net.get(name, 0) != sums[name]]
    return len(net) > 2 and len(wrong) == 1 and not sum(net.values())
