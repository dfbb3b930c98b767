"""A table with names across the top, which is what every layout becomes."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from operations.sheets.cells.dates import is_date, readings
from operations.sheets.cells.grid import Place, Row, Spot
from operations.sheets.cells.headings import kind_of
from operations.sheets.cells.numbers import is_figure, is_nothing, read_number
from schemas import limits
from schemas.notation.names import normalized_name
from scoring.findings import refuse

LABELS = ("date", "table", "deal", "winner")
CAPTION = -1  # A line by itself, such as a month's title, is in this column.
Cell = tuple[str, Place]
Cells = Mapping[int, list[str]]


class Grid(NamedTuple):
    """Where the layout has settled which columns are players, they are `named`.

    `values` is what the headings say that the figures are.
    """

    layout: str
    header: Row
    rows: list[Row]
    named: frozenset[int] = frozenset()
    ignored: Sequence[str] = ()
    values: str | None = None


class Pivot:
    """Builds a grid from names that come with their figures. Each name gets a column."""

    def __init__(self, labels: Iterable[str]) -> None:
        self.labels = {label: column for column, label in enumerate(labels)}
        self.names: dict[str, int] = {}
        self.origins: dict[int, Place] = {}
        self.rows: list[Row] = []

    def add(
        self,
        labels: Mapping[str, Cell],
        figures: Iterable[tuple[Cell, Cell]],
        made_of: Iterable[Spot],
    ) -> None:
        """Two figures under one name are added up, as after a rebuy."""
        cells = {self.labels[label]: cell for label, cell in labels.items()}
        for (name, place), figure in figures:
            column = self._column(normalized_name(name), place)
            cells[column] = _added(cells[column], figure) if column in cells else figure
        texts = {column: text for column, (text, _) in cells.items() if text}
        places, spots = {column: at for column, (_, at) in cells.items()}, tuple(made_of)
        self.rows.append(Row(spots[0].row or 0, texts, places, spots))

    def add_caption(self, row: Row) -> None:
        self.rows.append(Row(row.number, {CAPTION: row.text(min(row.cells))}))

    def grid(self, layout: str, ignored: Sequence[str] = (), values: str | None = None) -> Grid:
        headings = {column: text for text, column in (*self.labels.items(), *self.names.items())}
        header = Row(0, headings, self.origins)
        return Grid(layout, header, self.rows, frozenset(self.names.values()), ignored, values)

    def _column(self, name: str, place: Place) -> int:
        if name not in self.names:
            if len(self.names) == limits.SEASON_PLAYERS:
                refuse("limit_exceeded.players", most=limits.SEASON_PLAYERS)
            self.names[name] = column = len(self.labels) + len(self.names)
            self.origins[column] = place
        return self.names[name]


def _added(first: Cell, second: Cell) -> Cell:
    """One that is no number stays as it is, to be refused."""
    a, b = read_number(first[0]), read_number(second[0])
    if is_nothing(first[0]) or is_nothing(second[0]):
        return second if is_nothing(first[0]) else first
    if a is None or b is None:
        return first if a is None else second
    return str(a + b), first[1]


def cell_of(row: Row, column: int) -> Cell:
    return row.text(column), row.place(column)


def columns_headed(
    header: Row, *kinds: str, by: Callable[[str], str | None] = kind_of
) -> list[int]:
    return [column for column, cell in header.cells.items() if by(cell) in kinds]


def cells_by_column(rows: Iterable[Row]) -> dict[int, list[str]]:
    """A line by itself belongs to no column."""
    cells: dict[int, list[str]] = {}
    for row in rows:
        for column, cell in row.cells.items() if len(row.cells) > 1 else ():
            cells.setdefault(column, []).append(cell)
    return cells


def are_names(cells: Sequence[str]) -> bool:
    return 2 * sum(not (is_figure(cell) or readings(cell)) for cell in cells) > len(cells)


def are_figures(cells: Sequence[str]) -> bool:
    return bool(cells) and 2 * sum(map(is_figure, cells)) >= len(cells)


def date_column(cells: Mapping[int, Sequence[str]], among: Iterable[int]) -> int | None:
    """One that holds dates, whatever its heading. The first may also label a total or a count."""
    for column in among:
        own = cells.get(column, ())
        dates = sum(map(is_date, own))
        if dates and (dates == len(own) or (column == min(cells) and 2 * dates >= len(own))):
            return column
    return None


def labels_of(header: Row, cells: Mapping[int, Sequence[str]]) -> dict[str, int]:
    labels = {kind: found[0] for kind in LABELS if (found := columns_headed(header, kind))}
    unknown = [c for c in sorted(cells) if kind_of(header.text(c)) in (None, "other")]
    if "date" not in labels and (column := date_column(cells, unknown)) is not None:
        labels["date"] = column
    return labels


def headings_but(header: Row, used: Iterable[int]) -> list[str]:
    return [header.text(column) for column in sorted(header.cells.keys() - set(used))]
