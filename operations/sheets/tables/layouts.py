"""One small reader for each layout. Each rearranges a block into names across the top."""

from collections import Counter
from collections.abc import Iterable, Sequence

from operations.sheets.account.checker import Checker
from operations.sheets.cells.dates import readings
from operations.sheets.cells.grid import Row, Spot
from operations.sheets.cells.headings import kind_beside_seat, kind_of, name_and_kind, says_total
from operations.sheets.cells.numbers import is_figure, is_nothing, read_number
from operations.sheets.proof.sums import SAMPLE
from operations.sheets.tables.blocks import Block
from operations.sheets.tables.pivot import (
    LABELS,
    Cell,
    Cells,
    Grid,
    Pivot,
    are_figures,
    are_names,
    cell_of,
    cells_by_column,
    columns_headed,
    headings_but,
    labels_of,
)
from operations.sheets.tables.row_per_player import FIGURES, row_per_player
from schemas import limits
from schemas.notation.names import folded_name, normalized_name


def grid_of(block: Block, check: Checker) -> Grid:
    """A reader gives None for a block that is not its own, unless the layout was stated."""
    readers = {
        "pairs": _pairs,
        "row_per_player": row_per_player,
        "names_down": _names_down,
        "columns_per_player": _columns_per_player,
    }
    check.roles.use_header(block.header)
    stated, cells = check.options.layout, cells_by_column(block.rows)
    for layout, read in readers.items():
        if stated in (None, "blocks", layout) and (grid := read(block, cells, check)):
            return grid
    if stated in readers:
        raise check.stop("invalid_sheet.not_that_layout", block.header, value=stated)
    return Grid("names_across", block.header, block.rows)


def _paired_columns(header: Row, cells: Cells) -> tuple[list[int], list[int], str]:
    """Those of the names and of the scores, and what kind the scores are."""
    for kind in FIGURES:
        scores = columns_headed(header, kind, by=kind_beside_seat)
        names = columns_headed(header, "name", by=kind_beside_seat)
        names = names if len(names) == len(scores) else [column - 1 for column in scores]
        if len(scores) > 1 and set(names).isdisjoint(scores) and are_names(cells.get(names[0], ())):
            return names, scores, kind
    # Under any headings, the same people turn up in more than one column of names.
    names = [c for c in sorted(cells) if are_names(cells[c]) and are_figures(cells.get(c + 1, ()))]
    names = [c for c in names if kind_of(header.text(c)) in (None, "name", "other")]
    names = [c for c in names if any(map(str.isalpha, "".join(cells[c])))]
    people = [set(cells[column]) for column in names]
    if len(names) > 2 or (len(names) == 2 and people[0] & people[1]):
        return names, [column + 1 for column in names], "net"
    return [], [], ""


def _pairs(block: Block, cells: Cells, check: Checker) -> Grid | None:
    """`player1, score1, player2, score2`, or the four names and then the four scores."""
    header = block.header
    names, scores, kind = _paired_columns(header, cells)
    if not names:
        return None
    labels = labels_of(header, cells)
    _find_fee(block, scores, cells.keys() - {*names, *scores, *labels.values()}, check)
    fees = check.fee_columns(header)
    check.roles.set_aside((Spot(column=column) for column in fees), "fee")
    pivot = Pivot(labels)
    for row in block.rows:
        pairs = [(n, s) for n, s in zip(names, scores, strict=True) if {n, s} & row.cells.keys()]
        pairs = [(n, s) for n, s in pairs if not is_nothing(row.text(n) or row.text(s))]
        is_total = any(says_total(cell) for c, cell in row.cells.items() if c <= names[0])
        if is_total and not check.overrules.keeps(row.spots):
            # A total of a column that several people share means nothing.
            check.roles.set_aside(row.spots, "total")
        elif len(row.cells) == 1 and not row.cells.keys() & labels.values():
            pivot.add_caption(row)
        else:
            _check_pairs(row, pairs, check)
            figures = [(cell_of(row, name), cell_of(row, score)) for name, score in pairs]
            figures += [(cell_of(header, c), cell_of(row, c)) for c in fees if c in row.cells]
            pivot.add({label: cell_of(row, c) for label, c in labels.items()}, figures, row.spots)
            check.roles.use(row.place(name) for name, _ in pairs)
    ignored = headings_but(header, [*labels.values(), *names, *scores])
    return pivot.grid("pairs", ignored, None if kind == "net" else kind)


def _find_fee(block: Block, scores: Sequence[int], spare: Iterable[int], check: Checker) -> None:
    """Under any heading, it is what most rows lack of adding up to 0."""
    rows = block.rows[:SAMPLE]
    lacks = [-sum(read_number(row.text(column)) or 0 for column in scores) for row in rows]
    for column in sorted(spare):
        heading = block.header.text(column)
        paid = sum(
            0 < lack == read_number(r.text(column)) for r, lack in zip(rows, lacks, strict=True)
        )
        if heading and 2 * paid > len(rows) and not check.is_fee(heading):
            check.fees.add(folded_name(heading))
            check.doubt("sheet_assumed.fee", Spot(column=column), choices=[heading])


def _check_pairs(row: Row, pairs: Iterable[tuple[int, int]], check: Checker) -> None:
    seen = set()
    for name, score in pairs:
        if not (name in row.cells and score in row.cells):
            check.fault("invalid_sheet.half_a_pair", row, name if name in row.cells else score)
        if (player := normalized_name(row.text(name))) in seen:
            check.fault("invalid_sheet.name_twice", row, name)
        seen.add(player)


def _names_down(block: Block, cells: Cells, check: Checker) -> Grid | None:
    """Names down the side, and a column for each evening or deal."""
    header, rows = block.header, [row for row in block.rows if len(row.cells) > 1]
    is_stated, keeps = check.options.layout == "names_down", check.overrules.keeps
    first = min(min(row.cells) for row in (header, *rows))
    # A column of ranks may come before the names.
    is_ranked = _are_ranks(cells.get(first, ())) and any(map(readings, header.cells.values()))
    side = next(iter(columns_headed(header, "name")), first + is_ranked)
    others = {c: cell for c, cell in header.cells.items() if c != side and not kind_of(cell)}
    others |= {c: cell for c, cell in header.cells.items() if keeps([Spot(column=c)])}
    if not (others and len(rows) > 1 and (is_stated or are_names(cells.get(side, ())))):
        return None
    dates = {column for column, cell in others.items() if readings(cell)}
    is_dated = len(dates) > 1 or 2 * len(dates) > len(others)
    sums = [row for row in rows if _is_sum_row(row.text(side)) and not keeps(row.spots)]
    rows = [row for row in rows if not _is_sum_row(row.text(side)) or keeps(row.spots)]
    is_named = kind_of(header.text(side)) == "name"
    if not (is_stated or is_dated or _adds_up_better(rows, others, named=is_named)):
        return None
    check.roles.set_aside((Spot(row.number) for row in sums), "total")
    used = {c for c in others if not is_dated or _is_evening(rows, c, others[c])}
    used |= {c for c, cell in header.cells.items() if c != side and says_total(cell)}
    used |= {c for c in others if keeps([Spot(column=c)])}
    check.roles.set_aside((Spot(column=c) for c in cells.keys() - {side, *used}), "summary")

    by_column: dict[int, list[tuple[Cell, Cell]]] = {}
    seen = set()
    for row in rows:
        if side not in row.cells:
            _check_nameless(row, others, check)
            continue
        if (name := normalized_name(row.text(side))) in seen:
            check.doubt(
                "sheet_assumed.second_row", row, side, options=[check.overrules.skipping(row.spots)]
            )
        seen.add(name)
        check.roles.use(row.place(column) for column in (side, *used))
        for column in row.cells:
            by_column.setdefault(column, []).append((cell_of(row, side), cell_of(row, column)))
    label = "date" if is_dated else "deal"
    pivot = Pivot([label])
    for column in sorted(used):
        pivot.add(
            {label: cell_of(header, column)}, by_column.get(column, ()), [Spot(column=column)]
        )
    grid = pivot.grid("names_down", headings_but(header, [side, *used]))
    return grid._replace(header=grid.header._replace(made_of=(Spot(column=side),)))


def _are_ranks(cells: Sequence[str]) -> bool:
    return bool(cells) and cells[0] == "1" and all(cell.isdigit() for cell in cells[:-1])


def _is_sum_row(name: str) -> bool:
    return says_total(name) or kind_of(name) in ("check", "note")


def _check_nameless(row: Row, columns: Iterable[int], check: Checker) -> None:
    """A row of zeros under the players is their check."""
    figures = [column for column in columns if is_figure(row.text(column))]
    if any(read_number(row.text(column)) != 0 for column in figures):
        check.fault("invalid_sheet.half_a_pair", row, min(figures))
    else:
        check.roles.set_aside(row.spots, "check")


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


def _columns_per_player(block: Block, _: Cells, check: Checker) -> Grid | None:
    """`阿明 弧, 阿明 输赢, 阿华 弧, 阿华 输赢`, or bare names with such columns beside them."""
    header = block.header
    cells = {c: header.text(c) for c, cell in header.cells.items() if not kind_of(cell)}
    split = {c: parts for c, cell in cells.items() if (parts := name_and_kind(cell))}
    counts = Counter(kind for _, kind in split.values())
    split = {column: parts for column, parts in split.items() if counts[parts[1]] > 1}
    owners = {name for name, _ in split.values()}
    bare = {column: cell for column, cell in cells.items() if cell in owners}
    kind = next((kind for kind in FIGURES if counts[kind] > 1), None)
    if bare and kind != "net":
        own = {column: cell for column, cell in header.cells.items() if column not in split}
        names, kind = {}, "net"
    elif kind and len(split) > len(cells) / 2:
        names = {column: name for column, (name, its) in split.items() if its == kind}
        own = {c: t for c, t in header.cells.items() if kind_of(t) in LABELS or check.is_fee(t)}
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
    return Grid(
        "columns_per_player",
        header._replace(cells=dict(sorted(kept.items()))),
        [row for row in rows if row.cells],
        frozenset(names),
        headings_but(header, kept),
        None if kind == "net" else kind,
    )
