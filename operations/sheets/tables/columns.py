"""What the layouts share: which columns are labels, and a row's labels as a line."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from operations.sheets.account.notes import Notes
from operations.sheets.cells.dates import is_date, readings
from operations.sheets.cells.grid import Row, Spot
from operations.sheets.cells.headings import kind_of
from operations.sheets.cells.numbers import is_figure, is_nothing
from operations.sheets.readings import Figure, Line

LABELS = ("date", "table", "deal", "winner")
AMOUNTS = ("net", "chips", "running")
Cells = Mapping[int, list[str]]


def cells_by_column(rows: Iterable[Row]) -> dict[int, list[str]]:
    """Return each column's cells. A line by itself belongs to no column."""
    cells: dict[int, list[str]] = {}
    for row in rows:
        if len(row.cells) > 1:
            for column, cell in row.cells.items():
                if not is_nothing(cell):
                    cells.setdefault(column, []).append(cell)
    return cells


def columns_headed(header: Row, kind: str, by: Callable[[str], str | None] = kind_of) -> list[int]:
    return [column for column, cell in header.cells.items() if by(cell) == kind]


def headings_but(header: Row, used: Iterable[int]) -> list[str]:
    return [header.text(column) for column in sorted(header.cells.keys() - set(used))]


def are_names(cells: Sequence[str]) -> bool:
    return 2 * sum(not (is_figure(cell) or readings(cell)) for cell in cells) > len(cells)


def are_figures(cells: Sequence[str]) -> bool:
    return bool(cells) and 2 * sum(map(is_figure, cells)) >= len(cells)


def labels_of(header: Row, cells: Cells, notes: Notes) -> dict[str, int]:
    """Return the column of each kind of label. Dates are known under any heading."""
    labels: dict[str, int] = {}
    for column, cell in header.cells.items():
        kind = kind_of(cell)
        if kind in LABELS and not notes.overrules.keeps([Spot(None, column)]):
            labels.setdefault(kind, column)
    for column in sorted(cells):
        if "date" in labels or kind_of(header.text(column)) not in (None, "other"):
            continue
        others = [cell for cell in cells[column] if not is_date(cell)]
        # The first column may also label a total or a count.
        may_label = column == min(cells) and not any(map(is_figure, others))
        if len(others) < len(cells[column]) and (not others or may_label):
            labels["date"] = column
    notes.roles.labels.update(labels.values())
    return labels


def line_of(row: Row, labels: Mapping[str, int], figures: list[Figure]) -> Line:
    date, table, deal, winner = map(labels.get, LABELS)
    cells = row.cell(date), row.text(table), row.text(deal), row.cell(winner)
    return Line((Spot(row.number),), figures, *cells, remark=words_in(row))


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
