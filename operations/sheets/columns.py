"""Which columns are players: by their headings, and by what their figures show."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from operations.decoding import GARBLED
from operations.pacing import checkpoint
from operations.sheets.cells import is_figure, is_nothing, read_number
from operations.sheets.checker import Checker
from operations.sheets.dates import readings
from operations.sheets.figures import TABLE_SIZE, seated, starting_chips
from operations.sheets.grid import Row, letters
from operations.sheets.headings import kind_of, says_total
from operations.sheets.layouts import LABELS, Table
from schemas.notation.names import folded_name, normalized_name

_MOST_SUSPECTS = 6
_ROWS = 300  # So many rows are enough to judge by. Every row is checked afterwards.
Numbers = Sequence[Mapping[int, int]]


class Columns(NamedTuple):
    """`fees` make a row add up, each with its sign, but are not ranked."""

    labels: dict[str, int]
    players: dict[int, str]
    fees: dict[int, int]
    ignored: list[str]


def label_of(row: Row, players: Collection[int]) -> str | None:
    """Whether a row calls itself a `total`, or a `summary` such as an average."""
    first = min(row.cells)
    for column, cell in row.cells.items():
        if column not in players and (kind_of(cell) == "total" or column == first):
            if says_total(cell):
                return "total"
            if kind_of(cell) in ("summary", "check"):
                return "summary"
    return None


def columns_of(table: Table, check: Checker) -> Columns:
    header = table.header
    rows = [row for row in table.rows if len(row.cells) > 1 and not label_of(row, table.named)]
    cells: dict[int, list[str]] = {column: [] for column in header.cells}
    for row in rows:
        for column, cell in row.cells.items():
            cells.setdefault(column, []).extend(() if is_nothing(cell) else (cell,))
    kinds = {c: kind_of(header.cells[c]) if c in header.cells else "other" for c in sorted(cells)}
    kinds |= {c: None for c in table.named if kinds[c] != "fee"}
    labels = _labels(table, kinds, cells, check)
    figured = [c for c in kinds if c not in labels.values() and _mostly_figures(cells[c])]
    numbers = [
        {c: n for c, cell in row.cells.items() if (n := read_number(cell)) is not None}
        for row in rows
    ]
    unknown = [c for c in kinds if not kinds[c] and (c in figured or c in table.named)]
    spare = [c for c in figured if kinds[c] not in (None, "note", "total", "check")]
    if check.options.players:
        players = _stated(header, check)
        spare = [c for c in figured if c not in players and kinds[c] in (None, "fee")]
        fees = _balancing(numbers, players, spare)
    else:
        players = unknown if table.named else _judged(unknown, numbers, rows, labels, header, check)
        fees = _balancing(numbers, players, [c for c in spare if kinds[c] == "fee"])
        if not table.named and not fees:
            players = _made_to_balance(numbers, players, spare, table, check)
    if len(players) < 2 and not any(cells.values()) and sum(not k for k in kinds.values()) > 1:
        raise check.stop("invalid_sheet.no_rows", header)
    # Someone who never played, or whose only figure is mistyped, is still a player.
    players += [
        c for c in kinds if not (kinds[c] or cells[c] or check.options.players or c in players)
    ]
    if len(players) < 2:
        raise check.stop("invalid_sheet.no_header", None)
    names = {column: normalized_name(header.text(column)) for column in sorted(players)}
    for column in names if not check.options.encoding else ():
        if GARBLED.search(names[column]):
            check.fault("invalid_sheet.garbled", header, column)
    ignored = [header.text(c) or letters(c) for c in kinds if c not in (*names, *labels.values())]
    return Columns(labels, check.players(header, names), fees, [*table.ignored, *ignored])


def _mostly_figures(cells: Sequence[str]) -> bool:
    return bool(cells) and 2 * sum(map(is_figure, cells)) >= len(cells)


def _labels(
    table: Table, kinds: Mapping[int, str | None], cells: Mapping[int, list[str]], check: Checker
) -> dict[str, int]:
    labels: dict[str, int] = {}
    for column, kind in kinds.items():
        if kind in LABELS and labels.setdefault(kind, column) != column and kind != "deal":
            check.fault("invalid_sheet.heading_twice", table.header, column)
    for column, kind in kinds.items() if "date" not in labels else ():
        own = cells[column]
        if kind in (None, "other") and own and all(readings(c) and not is_figure(c) for c in own):
            return {**labels, "date": column}
    return labels


def _stated(header: Row, check: Checker) -> list[int]:
    """A name that this block lacks may be in another."""
    wanted = set(map(folded_name, check.options.players))
    players = [column for column in header.cells if folded_name(header.text(column)) in wanted]
    if len(players) < 2:
        raise check.stop("invalid_sheet.unknown_players", None, choices=check.options.players[:8])
    return players


def _balanced(numbers: Numbers, signs: Mapping[int, int]) -> int:
    """How many rows add up to 0."""
    checkpoint()
    return sum(not sum(n * signs.get(c, 0) for c, n in row.items()) for row in numbers[:_ROWS])


def _balancing(numbers: Numbers, players: Sequence[int], spare: Sequence[int]) -> dict[int, int]:
    """Those of the `spare` columns that help the rows to add up."""
    spare = spare[:_MOST_SUSPECTS]
    ways = [dict.fromkeys(some, sign) for some in _subsets(spare, 0) for sign in (1, -1)]
    return max(ways, key=lambda fees: _balanced(numbers, dict.fromkeys(players, 1) | fees))


def _subsets(columns: Sequence[int], least: int = 1) -> Iterator[tuple[int, ...]]:
    for size in range(least, 4):
        yield from combinations(columns, size)


def _judged(
    unknown: list[int],
    numbers: Numbers,
    rows: Sequence[Row],
    labels: Mapping[str, int],
    header: Row,
    check: Checker,
) -> list[int]:
    """Without running totals and check columns."""
    running = _running(unknown, numbers, rows, labels)
    rest = [column for column in unknown if column not in running]
    if running and len(rest) > 1:
        with_them, without = (_balanced(numbers, dict.fromkeys(c, 1)) for c in (unknown, rest))
        if without >= max(with_them, 1):
            check.warn("sheet_assumed.running_beside", None, choices=_headings(header, running))
            unknown = rest
    moved = {column for row in numbers for column, number in row.items() if number}
    still = [c for c in unknown if c not in moved and all(c in row for row in numbers)]
    if still and len(unknown) - len(still) > 1:
        if len(numbers) >= TABLE_SIZE or len(unknown) > TABLE_SIZE:
            check.warn("sheet_assumed.always_zero", None, choices=_headings(header, still))
            return [column for column in unknown if column not in still]
        if len(numbers) > 1 and still[-1] == unknown[-1]:  # That is where a check would stand.
            check.warn("sheet_assumed.broke_even", None, choices=_headings(header, still))
    return unknown


def _running(
    columns: Sequence[int], numbers: Numbers, rows: Sequence[Row], labels: Mapping[str, int]
) -> list[int]:
    """Those that move by another column's figures. They may start afresh with each match."""
    keys = [[row.text(labels.get(label)) for label in ("date", "table")] for row in rows]
    first = {i for i, key in enumerate(keys) if any(key) and key != keys[i - 1]} | {0}
    figures: dict[int, list[tuple[int, int]]] = {column: [] for column in columns}
    moves: dict[int, list[tuple[int, int]]] = {column: [] for column in columns}
    last = Counter[int]()
    for place, row in enumerate(numbers):
        for column in row.keys() & figures.keys():
            figures[column].append((place, row[column]))
            moves[column].append((place, row[column] - last[column]))
            last[column] = row[column]
    for skipped in ({0}, first):
        steps, own = (
            {c: tuple((i, n) for i, n in listed[c] if n and i not in skipped) for c in columns}
            for listed in (moves, figures)
        )
        followed = set(own.values())
        if found := [c for c in columns if steps[c] in followed and () != steps[c] != own[c]]:
            return found
    return []


def _made_to_balance(
    numbers: Numbers, players: list[int], spare: Sequence[int], table: Table, check: Checker
) -> list[int]:
    """Where the rows do not add up, a heading that we know may be a name, or the reverse."""
    whole, header = min(len(numbers), _ROWS), table.header
    if _balanced(numbers, dict.fromkeys(players, 1)) == whole and len(players) > 1:
        _doubt_constant(numbers, players, header, check)
        return players
    headed = [column for column in spare if column in header.cells]
    for more in (*_subsets(headed[:_MOST_SUSPECTS]), headed):
        if more and _balanced(numbers, dict.fromkeys((*players, *more), 1)) == whole:
            check.warn("sheet_assumed.named_so", None, choices=_headings(header, more))
            return [*players, *more]
    lost = {column for row in numbers for column, number in row.items() if number < 0}
    counts = [column for column in players if column not in lost][:_MOST_SUSPECTS]
    for fewer in _subsets(counts) if whole > 1 else ():
        rest = [column for column in players if column not in fewer]
        if len(rest) > 1 and _balanced(numbers, dict.fromkeys(rest, 1)) > max(1, whole * 0.75):
            check.warn("sheet_assumed.not_players", None, choices=_headings(header, fewer))
            return rest
    if not starting_chips([seated({c: row[c] for c in players if c in row}) for row in numbers]):
        for column in (column for column in spare if column not in header.cells):
            row = next(row for row in table.rows if column in row.cells)
            check.fault("invalid_sheet.no_heading", row, column)
    return players


def _doubt_constant(numbers: Numbers, players: Sequence[int], header: Row, check: Checker) -> None:
    """One who gains the same every time, while the others vary, is more likely the table's fee."""
    seen = {column: {row.get(column) for row in numbers[:_ROWS]} for column in players}
    constant = [c for c, values in seen.items() if len(values) == 1 and (max(values) or 0) > 0]  # type: ignore[type-var]
    if len(constant) == 1 and len(players) > 3 and len(numbers) > 1:
        if len(numbers) > 2:
            raise check.stop("invalid_sheet.player_or_fee", header, constant[0])
        if constant[0] == players[-1] and not numbers[0][constant[0]] % 10:
            check.warn("sheet_assumed.maybe_fee", header, constant[0])


def _headings(header: Row, columns: Sequence[int]) -> list[str]:
    return [header.text(column)[:20] for column in columns[:12]]
