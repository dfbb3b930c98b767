"""One block of a sheet, and what its columns hold."""

from collections.abc import Callable, Mapping, Sequence

from operations.pacing import checkpoint
from operations.sheets.account.overrules import Overrules
from operations.sheets.cells.dates import is_date, readings
from operations.sheets.cells.grid import Row, Spot
from operations.sheets.cells.headings import kind_of
from operations.sheets.cells.numbers import is_figure, is_nothing
from operations.sheets.readings import Figure, Line

LABELS = ("date", "table", "deal", "winner")
AMOUNTS = ("net", "chips", "running")


class Block:
    """One table. Only `whole` has the skipped columns, and only `rows` has the skipped rows."""

    def __init__(self, titles: list[Row], header: Row, rows: list[Row], overrules: Overrules):
        self.titles, self.header = titles, overrules.without_columns(header)
        self.whole = [header, *(row for row in rows if Spot(row.number) not in overrules.skipped)]
        self.rows = [row for row in map(overrules.without_columns, rows) if row.cells]
        self.counted = [row for row in self.rows if Spot(row.number) not in overrules.skipped]
        self.cells: dict[int, list[str]] = {}
        for row in self.counted:
            checkpoint()
            for column, cell in row.cells.items():
                if len(row.cells) > 1 and not is_nothing(cell):  # A lone cell is in no column.
                    self.cells.setdefault(column, []).append(cell)
        self.labels: dict[str, int] = {}
        for column, cell in self.header.cells.items():
            if (kind := kind_of(cell)) in LABELS and not overrules.keeps([Spot(None, column)]):
                self.labels.setdefault(kind, column)
        for column in filter(self._is_first_with_dates, sorted(self.cells)):
            self.labels["date"] = column

    def kind(self, column: int) -> str | None:
        return kind_of(self.header.text(column))

    def headed(self, kind: str, by: Callable[[str], str | None] = kind_of) -> list[int]:
        return [column for column, cell in self.header.cells.items() if by(cell) == kind]

    def has_names(self, column: int) -> bool:
        cells = self.cells.get(column, ())
        return 2 * sum(not (is_figure(cell) or readings(cell)) for cell in cells) > len(cells)

    def has_figures(self, column: int) -> bool:
        return are_figures(self.cells.get(column, ()))

    def _is_first_with_dates(self, column: int) -> bool:
        if "date" in self.labels or self.kind(column) not in (None, "other"):
            return False
        others = [cell for cell in self.cells[column] if not is_date(cell)]
        # The first column may also label a total or a count.
        may_label = column == min(self.cells) and not any(map(is_figure, others))
        return len(others) < len(self.cells[column]) and (not others or may_label)

    def is_caption(self, row: Row) -> bool:
        """Return whether a row is words that stand alone."""
        first = min(row.cells)
        is_label = first in (self.labels.get("winner"), self.labels.get("table"))
        is_day = first == self.labels.get("date") and readings(row.cells[first])
        return len(row.cells) == 1 and not (is_label or is_day or is_figure(row.cells[first]))

    def line_of(self, row: Row, figures: list[Figure]) -> Line:
        checkpoint()
        date, table, deal, winner = map(self.labels.get, LABELS)
        cells = row.cell(date), row.text(table), row.text(deal), row.cell(winner)
        return Line((Spot(row.number),), figures, *cells, winner is not None, remark=words_in(row))


def are_figures(cells: Sequence[str]) -> bool:
    return bool(cells) and 2 * sum(map(is_figure, cells)) >= len(cells)


def caption_of(row: Row) -> Line:
    return Line((Spot(row.number),), label=" ".join(row.cells.values()), remark=words_in(row))


def words_in(row: Row) -> str:
    return " ".join(cell for cell in row.cells.values() if not is_figure(cell))


def figures_in(row: Row, names: Mapping[int, str]) -> list[Figure]:
    """Return the row's figure under each of these names, if it has one."""
    return [
        Figure(names[column], cell, Spot(row.number, column))
        for column, cell in row.cells.items()
        if column in names and not is_nothing(cell)
    ]
