"""The layout with a row for each player and evening, under whatever headings."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations, pairwise
from typing import NamedTuple

from operations.pacing import checkpoint
from operations.sheets.account.checker import Checker
from operations.sheets.cells.dates import readings
from operations.sheets.cells.grid import Row, Spot
from operations.sheets.cells.headings import kind_of, says_loss, says_name, says_total, says_win
from operations.sheets.cells.numbers import is_nothing, read_number
from operations.sheets.proof.sums import SAMPLE
from operations.sheets.tables.blocks import Block
from operations.sheets.tables.pivot import (
    Cell,
    Cells,
    Grid,
    Pivot,
    are_figures,
    are_names,
    cell_of,
    columns_headed,
    headings_but,
    labels_of,
)
from schemas import limits
from schemas.notation.names import folded_name, normalized_name
from scoring.findings import refuse

FIGURES = ("net", "chips", "running")
_COLUMNS = 8  # So many are enough to judge by.


class _Amount(NamedTuple):
    """A row's figure is in one column, `less` another: what was brought, or what was lost."""

    column: int
    less: int | None = None
    values: str | None = None
    sign: int = -1  # A column of losses may have its minus signs already.

    def of(self, row: Row) -> int:
        first, second = (read_number(row.text(c)) or 0 for c in (self.column, self.less))
        return first + self.sign * second


@dataclass
class _Evening:
    labels: dict[str, Cell]
    figures: list[tuple[Cell, Cell]] = field(default_factory=list)
    names: set[str] = field(default_factory=set)
    rows: list[Spot] = field(default_factory=list)
    total: int = 0


def row_per_player(block: Block, cells: Cells, check: Checker) -> Grid | None:
    header, is_stated = block.header, check.options.layout == "row_per_player"
    if not is_stated and any(map(readings, header.cells.values())):
        return None
    labels = {label: c for label, c in labels_of(header, cells).items() if label != "winner"}
    headed = [c for c in columns_headed(header, "name") if are_names(cells.get(c, ()))]
    if len(headed) > 1 and not is_stated:
        return None
    if (side := headed[0] if headed else _names_by_their_look(header, cells)) is None:
        return None
    sample = [row for row in block.rows[:SAMPLE] if not _is_total(row, side) and len(row.cells) > 1]
    judge = _Judge(header, sample, cells, labels, side, check)
    amount = judge.by_headings(names_are_headed=bool(headed) or is_stated) or judge.by_arithmetic()
    return amount and _gathered(block, labels, side, amount, check)


def _names_by_their_look(header: Row, cells: Cells) -> int | None:
    """A place or a remark stays the same, or is blank, from one row to the next. A name changes."""
    texts = [c for c in sorted(cells) if not kind_of(header.text(c)) and are_names(cells[c])]
    return max(
        texts,
        key=lambda c: (says_name(header.text(c)), sum(a != b for a, b in pairwise(cells[c]))),
        default=None,
    )


def _day(label: str) -> object:
    """Each row of an evening may have a time of its own."""
    return frozenset(readings(label).values()) or label


def _is_total(row: Row, side: int) -> bool:
    return says_total(row.text(min(row.cells))) or says_total(row.text(side))


class _Judge(NamedTuple):
    """Finds where the figures are. `rows` are a sample."""

    header: Row
    rows: Sequence[Row]
    cells: Cells
    labels: Mapping[str, int]
    side: int
    check: Checker

    def by_headings(self, *, names_are_headed: bool) -> _Amount | None:
        header = self.header
        figures = (c for kind in (*FIGURES, "total") for c in columns_headed(header, kind))
        if (column := next(figures, None)) is None:
            return None
        kind, brought = kind_of(header.cells[column]), columns_headed(header, "brought")
        unknown = [c for c, cell in header.cells.items() if not kind_of(cell) and c != self.side]
        if kind == "chips" and brought:
            amount = _Amount(column, brought[0])
        elif kind != "net" and len(set(unknown) - set(self.labels.values())) > 1:
            return None  # These are the totals of a sheet with names down the side.
        else:
            amount = _Amount(column, values=kind if kind in ("chips", "running") else None)
        return amount if names_are_headed or self.adds_up(amount) else None

    def by_arithmetic(self) -> _Amount | None:
        """One column adds up to 0 evening by evening, or the difference of two does."""
        others = set(self.labels.values()) | {self.side, *self.check.fee_columns(self.header)}
        figured = [c for c in sorted(self.cells) if c not in others and are_figures(self.cells[c])]
        if len(figured) > _COLUMNS or self._rows_add_up(figured):
            return None
        names = self.cells[self.side]
        is_long = "date" in self.labels or self.check.options.layout == "row_per_player"
        if nets := [c for c in figured if self.adds_up(_Amount(c))]:
            if len(nets) > 1 and is_long:
                spots = [Spot(column=column) for column in nets]
                ways = [
                    self.check.overrules.skipping(s for s in spots if s != own) for own in spots
                ]
                raise self.check.ask("invalid_sheet.which_column", ways, choices=self._named(nets))
            is_long = is_long or (len(nets) == 1 and 2 * len(set(names)) <= len(names))
            return _Amount(nets[0]) if is_long else None
        for one, other in combinations(figured, 2):
            if self._never_both(one, other) and self.adds_up(_Amount(one, other, sign=1)):
                return _Amount(one, other, sign=1)
            if self.adds_up(_Amount(one, other)):
                return self._directed(one, other, is_long)
        # These may be counts of chips, or have a fee taken off.
        return _Amount(figured[0]) if is_long and len(figured) == 1 else None

    def adds_up(self, amount: _Amount) -> bool:
        """In most evenings, so that one slip does not hide the layout. Fees may be taken off."""
        checkpoint()
        fees = self.check.fee_columns(self.header)
        sums: dict[object, list[int]] = {}
        day: object = ""
        for row in self.rows:
            day, figure = _day(row.text(self.labels.get("date"))) or day, amount.of(row)
            own = sums.setdefault(day, [0, 0, 0])
            own[0] += figure
            own[1] += sum(read_number(row.text(column)) or 0 for column in fees)
            own[2] += abs(figure)
        return (
            2 * sum(size > 0 and net in (0, -fee) for net, fee, size in sums.values())
            >= len(sums)
            > 0
        )

    def _directed(self, one: int, other: int, is_long: bool) -> _Amount | None:
        """Arithmetic cannot say which of the two is the loss."""
        check, headings = self.check, {c: self.header.text(c) for c in (one, other)}
        stated = set(map(folded_name, check.options.losses))
        signs = {
            c: (
                folded_name(heading) in stated,
                says_loss(heading) or kind_of(heading) == "brought",
                not says_win(heading),
            )
            for c, heading in headings.items()
        }
        if signs[one] != signs[other]:
            return _Amount(other, one) if signs[one] > signs[other] else _Amount(one, other)
        if not (is_long or self._never_both(one, other)):
            return None
        ways: list[dict[str, object]] = [{"losses": [heading]} for heading in headings.values()]
        raise check.ask("invalid_sheet.which_is_lost", ways, choices=self._named([one, other]))

    def _never_both(self, one: int, other: int) -> bool:
        return not any(read_number(r.text(one)) and read_number(r.text(other)) for r in self.rows)

    def _rows_add_up(self, columns: Sequence[int]) -> bool:
        """Then the players are across the top, and the names are something else."""
        figures = [[read_number(row.text(c)) or 0 for c in columns] for row in self.rows]
        return 2 * sum(any(row) and not sum(row) for row in figures) > len(figures)

    def _named(self, columns: Iterable[int]) -> list[str]:
        return [self.header.text(column) for column in columns]


def _gathered(
    block: Block, labels: dict[str, int], side: int, amount: _Amount, check: Checker
) -> Grid:
    header, pivot = block.header, Pivot(labels)
    used = [column for column in (amount.column, amount.less) if column is not None]
    fees = [column for column in check.fee_columns(header) if column not in used]
    # Counts of chips never add up to 0, so there a name's second row must begin another deal.
    are_nets = amount.less is not None or any(amount.of(row) < 0 for row in block.rows)
    lines: list[_Evening | Row] = []
    latest: dict[object, _Evening] = {}
    above: dict[int, Cell] = {}
    names: set[str] = set()
    for row in block.rows:
        checkpoint()
        has_figure = any(c in row.cells and not is_nothing(row.cells[c]) for c in used)
        if _is_total(row, side) and not check.overrules.keeps(row.spots):
            check.roles.set_aside(row.spots, "total")
            continue
        if not has_figure and len(row.cells) == 1 and not readings(row.text(min(row.cells))):
            lines.append(row)
            continue
        for column in (*labels.values(), side):  # A merged cell is one value and then blanks.
            if column in row.cells:
                above[column] = cell_of(row, column)
            elif column in above and has_figure:
                check.warn("sheet_assumed.filled_down", row)
        if not has_figure:
            continue
        if side not in above:
            check.fault("invalid_sheet.half_a_pair", row, min(set(used) & row.cells.keys()))
            continue
        own, name = (
            {k: above[c] for k, c in labels.items() if c in above},
            normalized_name(above[side][0]),
        )
        names.add(name)
        if len(names) > limits.SEASON_PLAYERS:
            refuse("limit_exceeded.players", most=limits.SEASON_PLAYERS)
        evening = latest.get(key := tuple(_day(text) for text, _ in own.values()))
        # Where the evening does not yet add up, a name's second row is a rebuy.
        if evening is None or (name in evening.names and not (are_nets and evening.total)):
            lines.append(evening := _Evening(own))
            latest[key] = evening
        figure = cell_of(row, amount.column)
        if amount.less is not None:
            first, second = (0 if is_nothing(row.text(c)) else check.number(row, c) for c in used)
            figure = str(first + amount.sign * second), figure[1]
        paid = [(cell_of(header, c), cell_of(row, c)) for c in fees if c in row.cells]
        evening.figures += [(above[side], figure), *paid]
        evening.names.add(name)
        evening.rows += row.spots
        evening.total += amount.of(row)
        check.roles.use(row.place(column) for column in (*used, side, *labels.values()))
    for line in lines:
        if isinstance(line, Row):
            pivot.add_caption(line)
        else:
            pivot.add(line.labels, line.figures, line.rows)
    check.roles.set_aside((Spot(column=column) for column in fees), "fee")
    ignored = headings_but(header, [*labels.values(), side, *used])
    return pivot.grid("row_per_player", ignored, amount.values)
