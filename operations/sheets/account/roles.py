"""The account of one worksheet: each figure in it was used, or is set aside with a reason."""

import re
from collections.abc import Iterable, Iterator
from typing import Literal

from operations.sheets.cells.dates import readings, without_dates
from operations.sheets.cells.grid import Place, Row, Spot, Worksheet, letters
from operations.sheets.cells.numbers import is_figure, plain_cell
from schemas import limits
from schemas.answers.season import SetAside

Why = Literal[
    "total",
    "count",
    "summary",
    "running",
    "check",
    "fee",
    "not_a_player",
    "zeros",
    "talk",
    "quote",
    "corrected",
    "copy",
    "out_of_range",
    "hidden",
    "no_results",
    "skipped",
]
_DIGIT, _SIGNED = re.compile("[0-9]"), re.compile(r"(?<![0-9A-Za-z])[-+赢输]了?[0-9]")
_WHOLE_ROW = -1


class Roles:
    """A reader says what it used, and why it left the rest. What it forgets is listed too."""

    def __init__(self, worksheet: Worksheet) -> None:
        self.worksheet = worksheet
        self.why: dict[Spot, Why] = {}
        self.used: dict[int, int] = {}  # Each row has a bit for each of its cells.
        self.headings: dict[int, str] = {}

    def use(self, places: Iterable[Place]) -> None:
        """A place with no column is a whole row."""
        for row, column in places:
            self.used[row] = self.used.get(row, 0) | (_WHOLE_ROW if column is None else 1 << column)

    def use_header(self, header: Row) -> None:
        """One with a loss in it is a result too, which is listed since it cannot count."""
        if not any(cell[0] == "-" and is_figure(cell) for cell in header.cells.values()):
            self.use([(header.number, None)])
        self.headings = header.cells | self.headings

    def set_aside(self, spots: Iterable[Spot], why: Why) -> None:
        self.why |= dict.fromkeys(spots, why)

    def listed(self) -> Iterator[SetAside]:
        columns: dict[int, str] = {}
        dropped = sum(1 << spot.column for spot in self.why if spot.column is not None)
        for row in self.worksheet.rows:
            used, why = self.used.get(row.number, 0), self.why.get(Spot(row.number))
            if why or not used:
                if any(map(holds_figure, row.cells.values())):
                    yield self._entry(Spot(row.number), why or "no_results", row.cells.values())
            elif used != _WHOLE_ROW:
                for column, cell in row.cells.items():
                    is_left = not (used & ~dropped) >> column & 1 and column not in columns
                    if is_left and (is_figure(cell) or _SIGNED.search(cell)):
                        columns[column] = cell
        for column, cell in sorted(columns.items()):
            spot = Spot(column=column)
            yield self._entry(
                spot, self.why.get(spot, "not_a_player"), [self.headings.get(column, cell)]
            )

    def listed_whole(self, why: Why) -> list[SetAside]:
        rows = self.worksheet.rows
        has_figure = any(holds_figure(cell) for row in rows for cell in row.cells.values())
        return [self._entry(Spot(), why, rows[0].cells.values())] if has_figure else []

    def _entry(self, spot: Spot, why: Why, cells: Iterable[str]) -> SetAside:
        column = None if spot.column is None else letters(spot.column)
        text = " ".join(cell[: limits.ECHO] for cell in cells)[: 2 * limits.ECHO]
        return SetAside(self.worksheet.name, spot.row, column, why, text)


def holds_figure(cell: str) -> bool:
    """A date or a time is none."""
    if is_figure(cell):
        return True
    text = plain_cell(cell)
    return bool(_SIGNED.search(text) if readings(cell) else _DIGIT.search(without_dates(text)))
