"""The account of one worksheet: each figure in it was used, or is set aside with a reason."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from operator import attrgetter
from typing import Literal

from operations.sheets.cells.dates import readings, without_dates
from operations.sheets.cells.grid import Row, Spot, Worksheet
from operations.sheets.cells.headings import kind_of
from operations.sheets.cells.numbers import is_figure, plain_cell
from schemas import limits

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
_ALSO_HEADINGS: tuple[Why, ...] = ("total", "check", "running", "summary")
_BY_HEADING: dict[str | None, Why] = {"stakes": "count", **{why: why for why in _ALSO_HEADINGS}}
_QUOTED = 3 * limits.ECHO


def why_by_heading(heading: str) -> Why | None:
    """Return why the figures under or beside these words are no results, if the words say."""
    return _BY_HEADING.get(kind_of(heading))


class Roles:
    """What a reader used, and why it left the rest. What it forgets is listed too."""

    def __init__(self, worksheet: Worksheet) -> None:
        self.worksheet = worksheet
        self.why: dict[Spot, Why] = {}
        self.used: dict[int | None, set[int | None]] = {}  # Columns by row. None is all.
        self.labels: set[int] = set()  # These columns hold dates, names and the like.
        self.headings: dict[int | None, str] = {}

    def take(self, other: "Roles") -> None:
        self.why = other.why | self.why
        self.used |= other.used
        self.labels |= other.labels

    def use(self, spots: Iterable[Spot]) -> None:
        for row, column in spots:
            self.used.setdefault(row, set()).add(column)

    def use_header(self, header: Row) -> None:
        """Note the header. One with a loss in it is listed, as a result that cannot count."""
        if not any(cell[0] == "-" and is_figure(cell) for cell in header.cells.values()):
            self.use([Spot(header.number)])
        for column, heading in header.cells.items():
            self.headings.setdefault(column, heading)

    def set_aside(self, spots: Iterable[Spot], why: Why) -> None:
        self.why |= dict.fromkeys(spots, why)

    def listed(self) -> Iterator[tuple[Spot, Why, str]]:
        """Yield each row and column that has an unused figure, with its reason and its text."""
        columns: dict[int, str] = {}
        dropped = {spot.column for spot in self.why}
        for row in self.worksheet.rows:
            spot = Spot(row.number)
            used, why = self.used.get(row.number, set()), self.why.get(spot)
            if why or not used:
                cells = (cell for c, cell in row.cells.items() if why or c not in self.labels)
                if any(map(holds_figure, cells)):
                    yield spot, why or "no_results", _joined(row.cells.values())
            elif None not in used:
                for column, cell in row.cells.items():
                    is_left = column in dropped or not (column in used or column in self.labels)
                    if is_left and (is_figure(cell) or _SIGNED.search(cell)):
                        columns.setdefault(column, cell)
        for column, cell in sorted(columns.items()):
            spot, heading = Spot(None, column), self.headings.get(column, cell)
            yield spot, self.why.get(spot, "not_a_player"), _joined([heading])

    def quote(self, spots: Sequence[Spot]) -> str:
        """Return the start of what stands in these rows or columns."""
        rows, cells = self.worksheet.rows, list[str]()
        for number, column in spots[:12]:
            if number is None:
                cells += [row.cells[column] for row in rows[:12] if column in row.cells]
            else:
                cells += rows[bisect_left(rows, number, key=attrgetter("number"))].cells.values()
        return _joined(cells)


def _joined(cells: Iterable[str]) -> str:
    return " ".join(cell[:_QUOTED] for cell in cells)[:_QUOTED]


def holds_figure(cell: str) -> bool:
    """Return whether it has a number that is no date or time."""
    if is_figure(cell):
        return True
    text = plain_cell(cell)
    return bool(_SIGNED.search(text) if readings(cell) else _DIGIT.search(without_dates(text)))
