"""Read matches from a sheet: our own export, or a header of names over rows of nets."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise, takewhile

from operations.sheets.cells import read_number
from operations.sheets.exported import is_export_header, read_export
from operations.sheets.grid import Checker, Row, read_rows
from schemas import limits
from schemas.notation.names import folded_name, normalized_name
from schemas.notation.spellings import by_each_name
from scoring.findings import Finding, found, refuse
from scoring.table.season import Heading, Record
from scoring.table.standings import Tally

_HEADINGS = by_each_name(
    {
        "date 日期": "date",
        "table 桌 桌号 桌號 桌次": "table",
        "deal round no. # 局 局数 局數 局号 局次 序号 序號": "deal",
        "winner 胡牌 胡牌者 赢家 贏家": "winner",
        "note notes 备注 備註 備注": "note",
        "total totals sum 合计 合計 总计 總計": "total",
    }
)
_SUBTOTALS = ("subtotal", "小计", "小計")
_NOBODY = ("draw", "流庄", "流莊", "流局", "-", "无")
_ABOVE_THE_HEADER = 50


def read_sheet(text: str) -> tuple[list[Record], list[Finding]]:
    """The matches, and the warnings. Raises `FaultError` with every fault."""
    rows, check = read_rows(text), Checker()
    if starts := [place for place, row in enumerate(rows) if is_export_header(row)]:
        spans = pairwise((*starts, len(rows)))
        records = [read_export(rows[start], rows[start + 1 : end], check) for start, end in spans]
    else:
        place = _header_place(rows)
        records = _NetsSheet(rows[place], check).read(rows[place + 1 :])
    check.finish()
    return records, check.warnings


def _heading(cell: str) -> str | None:
    return _HEADINGS.get(folded_name(cell[: limits.NAME]).rstrip(":"))


def _header_place(rows: Sequence[Row]) -> int:
    """The fullest row above the first row of figures: a title has fewer cells."""

    def is_words(row: Row) -> bool:
        numbers = sum(read_number(cell) is not None for cell in row.cells.values())
        named = any(_heading(cell) not in (None, "total") for cell in row.cells.values())
        return numbers < 2 or named

    above = list(takewhile(is_words, rows[:_ABOVE_THE_HEADER]))
    header = max(above, key=lambda row: len(row.cells), default=None)
    if header is None or sum(not _heading(cell) for cell in header.cells.values()) < 2:
        refuse("invalid_sheet.no_header")
    return above.index(header)


class _NetsSheet:
    """Rows with one date and table are one match."""

    def __init__(self, header: Row, check: Checker) -> None:
        self.header, self.check = header, check
        self.columns: dict[str, int] = {}
        names = {}
        for column, cell in header.cells.items():
            if not (heading := _heading(cell)):
                names[column] = normalized_name(header.text(column))
            elif self.columns.setdefault(heading, column) != column and heading != "note":
                check.fault("invalid_sheet.heading_twice", header, column)
        self.players = check.players(header, names)
        self.headless: set[int] = set()

    def read(self, rows: Sequence[Row]) -> list[Record]:
        rows = [row for row in rows if row.cells != self.header.cells]  # repeated on each page
        last = next((row for row in reversed(rows) if self._has_figures(row)), None)
        if last is None:
            refuse("invalid_sheet.no_rows", row=self.header.number)
        matches: dict[tuple[str | None, str], list[Tally]] = {}
        sums, key, count = Counter[str](), (None, ""), 0
        for row in rows:
            if row is last and self._is_totals(row, sums, count):
                self.check.totals(row, self.players, sums)
                continue
            if (label := self._label(row)) is not None:  # counted, it would double its rows
                self.check.fault("invalid_sheet.subtotal", row, label)
                continue
            self._check_headings(row)
            key = self._match_of(row, key)  # type: ignore[assignment]
            if tally := self._tally(row):
                matches.setdefault(key, []).append(tally)
                sums.update(tally.net)
                count += 1
        return [self._record(*key, tallies) for key, tallies in matches.items()]

    def _has_figures(self, row: Row) -> bool:
        return not self.players.keys().isdisjoint(row.cells)

    def _label(self, row: Row) -> int | None:
        """The column in which a row of figures calls itself a total or a subtotal."""
        for column in row.cells.keys() - self.players.keys():
            cell = row.cells[column]
            if (
                _heading(cell) == "total"
                or folded_name(cell[: limits.NAME]).rstrip(":") in _SUBTOTALS
            ):
                return column if self._has_figures(row) else None
        return None

    def _is_totals(self, row: Row, sums: Mapping[str, int], rows_above: int) -> bool:
        others = {c: cell for c, cell in row.cells.items() if c not in self.players}
        if any(_heading(cell) == "total" for cell in others.values()):
            return True
        stated = {
            self.players[c]: read_number(t) for c, t in row.cells.items() if c in self.players
        }
        dated = not others.keys().isdisjoint(map(self.columns.get, ("date", "deal", "winner")))
        if (
            dated
            or not any(sums.values())
            or stated != {name: sums.get(name, 0) for name in (*sums, *stated)}
        ):
            return False
        case = "totals" if rows_above > 1 else "repeats"
        self.check.warnings.append(found(f"sheet_assumed.{case}", row=row.number))
        return rows_above > 1

    def _check_headings(self, row: Row) -> None:
        for column in sorted(row.cells.keys() - self.header.cells.keys() - self.headless):
            self.headless.add(column)
            self.check.fault("invalid_sheet.no_heading", row, column)

    def _match_of(self, row: Row, above: tuple[str | None, str]) -> tuple[str | None, str]:
        """Merged cells are saved as one value and then blanks."""
        date = self.check.date(row, self.columns.get("date"))
        table = row.text(self.columns.get("table"))[: limits.NAME]
        table = (
            normalized_name(table).upper()
            if (number := read_number(table)) is None
            else str(number)
        )
        same_day = date in (None, above[0])
        key = (date or above[0], table or (above[1] if same_day else ""))
        if key != (date, table) and self._has_figures(row) and not self.check.warnings:
            self.check.warnings.append(found("sheet_assumed.filled_down", row=row.number))
        return key

    def _tally(self, row: Row) -> Tally | None:
        column = self.columns.get("winner")
        nobody = folded_name(row.text(column)[: limits.NAME]) in ("", *_NOBODY)
        if not self._has_figures(row):
            if not nobody:
                self.check.fault("invalid_sheet.no_figures", row, column)
            return None
        net = self.check.net(row, self.players)
        return Tally(net, True, None if nobody else self.check.player(row, column, net))

    def _record(self, date: str | None, table: str, tallies: list[Tally]) -> Record:
        played = {name for tally in tallies for name in tally.net}
        title = f"{self.header.text(self.columns['table'])} {table}" if table else None
        players = [name for name in self.players.values() if name in played]
        return Record((), Heading(None, title, date), players, tallies)
