"""A sheet's text as rows of cells, each of which knows its place, for the faults found in it."""

import csv
import io
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from operations.sheets.cells import read_date, read_number, unmarked
from schemas import limits
from schemas.notation.names import find_player, normalized_name
from scoring.findings import FaultError, Finding, found, refuse

_SAMPLE = 50


class Row(NamedTuple):
    """`cells` are those that are not blank, by column from 0."""

    number: int
    cells: dict[int, str]

    def text(self, column: int | None) -> str:
        return "" if column is None else unmarked(self.cells.get(column, ""))


def read_rows(text: str) -> list[Row]:
    """Those that are not blank. The separator is the one that splits the first rows most."""
    text = text.removeprefix("\ufeff")
    rows: list[Row] = []
    cells = 0
    try:
        separator = max(",;\t", key=lambda separator: _splits(text, separator))
        for number, row in enumerate(_reader(text, separator), 1):
            own = {column: cell.strip() for column, cell in enumerate(row) if cell.strip()}
            cells += len(own)
            if max(own, default=0) >= limits.SHEET_COLUMNS or cells > limits.SHEET_CELLS:
                refuse("limit_exceeded.sheet", most=limits.SHEET_COLUMNS, count=limits.SHEET_CELLS)
            if own:
                rows.append(Row(number, own))
            if len(rows) > limits.SEASON_ENTRIES + 3 * limits.SEASON_MATCHES:
                refuse("limit_exceeded.entries", most=limits.SEASON_ENTRIES)
    except csv.Error:
        refuse("invalid_sheet.unreadable", row=rows[-1].number + 1 if rows else 1)
    return rows


def _reader(text: str, separator: str, *, strict: bool = True) -> Iterator[list[str]]:
    lines = io.StringIO(text, newline="")
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)


def _splits(text: str, separator: str) -> tuple[int, int]:
    rows = list(islice(_reader(text[: 1 << 16], separator, strict=False), _SAMPLE))
    return sum(len(row) > 1 for row in rows), sum(map(len, rows))


def letters(column: int) -> str:
    """A for 0, and AA for 26."""
    return (letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


class Checker:
    """Reads cells, and keeps every fault and warning with its row and column."""

    def __init__(self) -> None:
        self.faults: list[Finding] = []
        self.warnings: list[Finding] = []

    def fault(self, key: str, row: Row, at: int | None = None, **facts: object) -> None:
        if at is not None:
            facts = {"letters": letters(at), "text": row.cells.get(at, ""), **facts}
        self.faults.append(found(key, row=row.number, **facts))
        if len(self.faults) > limits.ERRORS:
            self.finish()

    def finish(self) -> None:
        if self.faults:
            raise FaultError(self.faults)

    def number(self, row: Row, column: int | None) -> int:
        """0 for a blank cell, and for one that is at fault."""
        if column is None or column not in row.cells:
            return 0
        number = read_number(row.cells[column])
        if number is None or abs(number) > limits.CHIPS:
            self.fault("invalid_sheet.not_a_number", row, column)
        return number or 0

    def date(self, row: Row, column: int | None) -> str | None:
        if column is None or column not in row.cells:
            return None
        if not (date := read_date(row.cells[column])):
            self.fault("invalid_sheet.not_a_date", row, column)
        return date

    def players(self, header: Row, names: Mapping[int, str]) -> dict[int, str]:
        seen = set()
        for column, name in names.items():
            if len(name) > limits.NAME:
                self.fault("limit_exceeded.text", header, column, count=len(name), most=limits.NAME)
            elif normalized_name(name) in seen:
                self.fault("invalid_sheet.heading_twice", header, column, text=name)
            seen.add(normalized_name(name))
        self.finish()  # no row could be read by this header
        return dict(names)

    def net(self, row: Row, players: Mapping[int, str]) -> dict[str, int]:
        """A blank cell did not play."""
        before = len(self.faults)
        net = {players[c]: self.number(row, c) for c in row.cells if c in players}
        if len(self.faults) == before and (total := sum(net.values())):
            self.fault("invalid_sheet.not_zero", row, total=total)
        return net

    def player(self, row: Row, column: int | None, net: Mapping[str, int]) -> str | None:
        """One of those who have a figure in this row."""
        name = row.text(column)
        player = name if name in net else find_player(name, net) if name else None
        if name and player is None:
            self.fault("invalid_sheet.not_playing", row, column)
        return player

    def totals(self, row: Row, players: Mapping[int, str], sums: Mapping[str, int]) -> None:
        """Where rows above are at fault, the totals would only repeat it."""
        sound = not self.faults
        for column, name in players.items():
            before = len(self.faults)
            stated, total = self.number(row, column), sums.get(name, 0)
            if sound and column in row.cells and len(self.faults) == before and stated != total:
                facts = {"text": name, "value": stated, "total": total}
                self.fault("invalid_sheet.wrong_total", row, column, **facts)
