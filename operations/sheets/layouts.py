"""One small reader for each layout. Each rearranges a block into names across the top."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from operations.sheets.blocks import Block
from operations.sheets.cells import is_figure, is_nothing, read_number
from operations.sheets.checker import Checker
from operations.sheets.dates import readings
from operations.sheets.grid import Place, Row
from operations.sheets.headings import kind_beside_seat, kind_of, name_and_kind, says_total
from schemas import limits
from schemas.notation.names import normalized_name

LABELS = ("date", "table", "deal", "winner")
_FIGURES = ("net", "chips", "running")
Cell = tuple[str, Place]


class Table(NamedTuple):
    """Where the layout has settled which columns are players, they are `named`.

    `values` is what the headings say that the figures are.
    """

    layout: str
    header: Row
    rows: list[Row]
    named: frozenset[int] = frozenset()
    ignored: Sequence[str] = ()
    values: str | None = None


def table_of(block: Block, check: Checker) -> Table:
    for layout in (_pairs, _long, _down, _columns_per_player):
        if table := layout(block, check):
            return table
    return Table("names_across", block.header, block.rows)


class Pivot:
    """Builds a table from names that come with their figures. Each name gets a column."""

    def __init__(self, labels: Iterable[str]) -> None:
        self.labels = {label: column for column, label in enumerate(labels)}
        self.names: dict[str, int] = {}
        self.header = Row(0, dict(enumerate(self.labels)), {})
        self.origins: dict[int, Place] = {}
        self.rows: list[Row] = []

    def add(
        self, number: int, labels: dict[str, Cell], figures: Iterable[tuple[Cell, Cell]]
    ) -> None:
        cells = {self.labels[label]: cell for label, cell in labels.items()}
        for (text, place), figure in figures:
            name = normalized_name(text)
            column = self.names.setdefault(name, len(self.labels) + len(self.names))
            self.header.cells[column] = name
            self.origins.setdefault(column, place)
            cells[column] = figure
        texts = {column: text for column, (text, _) in cells.items() if text}
        self.rows.append(Row(number, texts, {column: at for column, (_, at) in cells.items()}))

    def table(self, layout: str, ignored: Sequence[str] = (), values: str | None = None) -> Table:
        header = self.header._replace(origins=self.origins)
        return Table(layout, header, self.rows, frozenset(self.names.values()), ignored, values)


def _cell(row: Row, column: int) -> Cell:
    return row.text(column), row.place(column)


def _columns(header: Row, *kinds: str, by: Callable[[str], str | None] = kind_of) -> list[int]:
    return [column for column, cell in header.cells.items() if by(cell) in kinds]


def _labels(header: Row) -> dict[str, int]:
    return {kind: found[0] for kind in LABELS if (found := _columns(header, kind))}


def _holds_names(block: Block, column: int) -> bool:
    cells = [row.cells[column] for row in block.rows if column in row.cells and len(row.cells) > 1]
    return 2 * sum(not (is_figure(cell) or readings(cell)) for cell in cells) > len(cells)


def _ignored(header: Row, used: Iterable[int]) -> list[str]:
    unused = header.cells.keys() - set(used)
    return [header.text(column) for column in sorted(unused)]


def _twice(check: Checker, row: Row, columns: Iterable[int]) -> None:
    seen = set()
    for column in columns:
        if (name := normalized_name(row.text(column))) in seen:
            check.fault("invalid_sheet.name_twice", row, column)
        seen.add(name)


def _pairs(block: Block, check: Checker) -> Table | None:
    """`player1, score1, player2, score2`, or the four names and then the four scores."""
    header = block.header
    for kind in _FIGURES:
        scores = _columns(header, kind, by=kind_beside_seat)
        names = _columns(header, "name", by=kind_beside_seat)
        names = names if len(names) == len(scores) else [column - 1 for column in scores]
        if (
            len(scores) > 1
            and all(c not in scores for c in names)
            and _holds_names(block, names[0])
        ):
            break
    else:
        return None
    labels = _labels(header)
    pivot = Pivot(labels)
    for row in block.rows:
        pairs = [(n, s) for n, s in zip(names, scores, strict=True) if {n, s} & row.cells.keys()]
        pairs = [(n, s) for n, s in pairs if not is_nothing(row.text(n) or row.text(s))]
        if any(says_total(cell) for c, cell in row.cells.items() if c <= names[0]):
            continue  # A total of a column that several people share means nothing.
        if len(row.cells) == 1 and not row.cells.keys() & labels.values():
            pivot.rows.append(Row(row.number, {-1: row.text(min(row.cells))}))
            continue
        for name, score in pairs:
            if not (name in row.cells and score in row.cells):
                check.fault("invalid_sheet.half_a_pair", row, name if name in row.cells else score)
        _twice(check, row, (name for name, _ in pairs))
        figures = [(_cell(row, name), _cell(row, score)) for name, score in pairs]
        pivot.add(row.number, {label: _cell(row, c) for label, c in labels.items()}, figures)
    ignored = _ignored(header, [*labels.values(), *names, *scores])
    return pivot.table("pairs", ignored, None if kind == "net" else kind)


def _long(block: Block, check: Checker) -> Table | None:
    """A row for each player and evening."""
    header = block.header
    figure = next((c for kind in (*_FIGURES, "total") for c in _columns(header, kind)), None)
    names = [column for column in _columns(header, "name") if _holds_names(block, column)]
    if figure is None or len(names) != 1 or any(map(readings, header.cells.values())):
        return None
    kind = kind_of(header.cells[figure])
    brought = _columns(header, "brought")[: kind == "chips"]
    if kind != "net" and not brought and sum(not kind_of(c) for c in header.cells.values()) > 1:
        return None  # These are the totals of a sheet with names down the side.
    labels = {label: c for label, c in _labels(header).items() if label != "winner"}
    pivot, groups = Pivot(labels), list[tuple[Row, dict[str, Cell], dict[str, tuple[Cell, Cell]]]]()
    latest: dict[object, int] = {}
    above: dict[int, Cell] = {}
    for row in block.rows:
        first = row.text(min(row.cells))
        if says_total(first) or says_total(row.text(names[0])) or is_nothing(row.text(figure)):
            continue
        if figure not in row.cells and len(row.cells) == 1 and not readings(first):
            groups.append((row, {}, {}))
            continue
        for column in (*labels.values(), names[0]):  # A merged cell is one value and then blanks.
            if column in row.cells:
                above[column] = _cell(row, column)
            elif column in above and figure in row.cells:
                check.warn("sheet_assumed.filled_down", row)
        if figure not in row.cells:
            continue
        if names[0] not in above:
            raise check.stop("invalid_sheet.half_a_pair", row, figure)
        own, name = {k: above[c] for k, c in labels.items() if c in above}, above[names[0]]
        key = tuple(text for text, _ in own.values())
        if key not in latest or normalized_name(name[0]) in groups[latest[key]][2]:
            latest[key] = len(groups)
            groups.append((row, own, {}))
        amount = _cell(row, figure)
        if brought:
            amount = str(check.number(row, figure) - check.number(row, brought[0])), amount[1]
        groups[latest[key]][2][normalized_name(name[0])] = name, amount
    for row, own, figures in groups:
        if figures:
            pivot.add(row.number, own, figures.values())
        else:
            pivot.rows.append(Row(row.number, {-1: row.text(min(row.cells))}))
    ignored = _ignored(header, [*labels.values(), names[0], figure, *brought])
    values = kind if kind in ("chips", "running") and not brought else None
    return pivot.table("row_per_player", ignored, values)


def _down(block: Block, check: Checker) -> Table | None:
    """Names down the side, and a column for each evening or deal."""
    header, rows = block.header, [row for row in block.rows if len(row.cells) > 1]
    side = min(min(row.cells) for row in (header, *rows))
    side = next(iter(_columns(header, "name")), side)
    others = {c: cell for c, cell in header.cells.items() if c != side and not kind_of(cell)}
    if not (others and len(rows) > 1 and _holds_names(block, side)):
        return None
    dated = 2 * sum(bool(readings(cell)) for cell in others.values()) > len(others)
    rows = [row for row in rows if not says_total(row.text(side))]
    rows = [row for row in rows if kind_of(row.text(side)) not in ("check", "note")]
    if not (dated or _adds_up_better(rows, others, named=kind_of(header.text(side)) == "name")):
        return None
    label = "date" if dated else "deal"
    totals = [c for c, cell in header.cells.items() if c != side and says_total(cell)]
    used = sorted({c for c in others if not dated or _is_evening(rows, c, others[c])} | {*totals})
    for row in rows:
        if side not in row.cells and (stray := [c for c in others if is_figure(row.text(c))]):
            check.fault("invalid_sheet.half_a_pair", row, min(stray))
    rows = [row for row in rows if side in row.cells]
    seen = Counter(normalized_name(row.text(side)) for row in rows)
    if twice := [row for row in rows if seen[normalized_name(row.text(side))] > 1]:
        raise check.stop("invalid_sheet.name_twice", twice[-1], side)
    by_column: dict[int, list[tuple[Cell, Cell]]] = {}
    for row in rows:
        for column in row.cells:
            by_column.setdefault(column, []).append((_cell(row, side), _cell(row, column)))
    pivot = Pivot([label])
    for column in used:
        pivot.add(0, {label: _cell(header, column)}, by_column.get(column, ()))
    return pivot.table("names_down", _ignored(header, [side, *used]))


def _is_evening(rows: Sequence[Row], column: int, heading: str) -> bool:
    """Among dates, a column under another heading counts only if it adds up as they do."""
    figures = [read_number(row.cells[column]) or 0 for row in rows if column in row.cells]
    return bool(readings(heading)) or (any(figures) and not sum(figures))


def _adds_up_better(rows: Sequence[Row], columns: Iterable[int], *, named: bool) -> bool:
    """Whether it is the columns that add up to 0, and not the rows."""
    down = dict.fromkeys(columns, 0)
    across = []
    for row in rows:
        figures = {c: read_number(cell) or 0 for c, cell in row.cells.items() if c in down}
        across.append(sum(figures.values()))
        for column, figure in figures.items():
            down[column] += figure
    lead = [*down.values()].count(0) * len(across) - across.count(0) * len(down)
    return lead >= 0 if named else lead > 0


def _columns_per_player(block: Block, check: Checker) -> Table | None:
    """`阿明 弧, 阿明 输赢, 阿华 弧, 阿华 输赢`, or bare names with such columns beside them."""
    header = block.header
    cells = {c: header.text(c) for c, cell in header.cells.items() if not kind_of(cell)}
    split = {c: parts for c, cell in cells.items() if (parts := name_and_kind(cell))}
    counts = Counter(kind for _, kind in split.values())
    split = {column: parts for column, parts in split.items() if counts[parts[1]] > 1}
    owners = {name for name, _ in split.values()}
    bare = {column: cell for column, cell in cells.items() if cell in owners}
    kind = next((kind for kind in _FIGURES if counts[kind] > 1), None)
    if bare and kind != "net":
        own = {column: cell for column, cell in header.cells.items() if column not in split}
        names, kind = {}, "net"
    elif kind and len(split) > len(cells) / 2:
        names = {column: name for column, (name, its) in split.items() if its == kind}
        own = {c: cell for c, cell in header.cells.items() if kind_of(cell) in (*LABELS, "fee")}
    else:
        return None
    kept = {**own, **names}
    if any(len(name) > limits.NAME for name in names.values()):
        return None
    rows = [
        row._replace(
            cells={c: t for c, t in row.cells.items() if c in kept or c not in header.cells}
        )
        for row in block.rows
    ]
    return Table(
        "columns_per_player",
        header._replace(cells=dict(sorted(kept.items()))),
        [row for row in rows if row.cells],
        frozenset(names),
        _ignored(header, kept),
        None if kind == "net" else kind,
    )
