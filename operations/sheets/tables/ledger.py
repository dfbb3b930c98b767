"""A row for each player and evening, under whatever headings."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from itertools import pairwise

from operations.pacing import checkpoint
from operations.sheets.account.notes import Notes
from operations.sheets.cells.dates import readings
from operations.sheets.cells.grid import Cell, Spot
from operations.sheets.cells.headings import kind_of, says_name, says_total
from operations.sheets.cells.numbers import is_nothing
from operations.sheets.readings import Figure, Line, Reading
from operations.sheets.tables import columns
from operations.sheets.tables.amounts import Amount, amount_of
from operations.sheets.tables.blocks import Block
from schemas.notation.names import normalized_name


@dataclass(eq=False)
class _Evening:
    labels: dict[str, Cell]
    rows: list[Spot] = field(default_factory=list)
    figures: list[Figure] = field(default_factory=list)
    names: set[str] = field(default_factory=set)
    total: int = 0
    words: list[str] = field(default_factory=list)

    def line(self) -> Line:
        table, deal = (self.labels[k].text if k in self.labels else "" for k in ("table", "deal"))
        day, remark = self.labels.get("date"), " ".join(self.words)
        return Line(tuple(self.rows), self.figures, day, table, deal, remark=remark)


def row_per_player(block: Block, notes: Notes) -> Reading | None:
    header, is_stated = block.header, notes.options.layout == "row_per_player"
    headed = columns.columns_headed(header, "name")
    headed = [column for column in headed if columns.are_names(block.cells.get(column, ()))]
    if not is_stated and (len(headed) > 1 or any(map(readings, header.cells.values()))):
        return None
    side = headed[0] if headed else _names_by_their_look(block)
    labels = columns.labels_of(header, block.cells, notes)
    labels.pop("winner", None)
    if side is None or not (amount := amount_of(block, side, labels, notes)):
        return None
    notes.roles.labels.add(side)
    fees = {c: cell for c, cell in header.cells.items() if notes.is_fee(cell)}
    lines = _lines(block, labels, side, amount, fees, notes)
    names: dict[str, Spot | None] = {one.name: None for line in lines for one in line.figures}
    return Reading(
        "row_per_player",
        lines,
        names | {name: Spot(None, column) for column, name in fees.items()},
        amount.values,
        columns.headings_but(header, [*labels.values(), side, *amount.signs, *fees]),
        table_heading=header.text(labels.get("table")),
    )


def _names_by_their_look(block: Block) -> int | None:
    """Return the column whose text changes most. A place or a remark mostly stays the same."""
    header, cells = block.header, block.cells
    texts = [
        c for c in sorted(cells) if not kind_of(header.text(c)) and columns.are_names(cells[c])
    ]
    return max(
        texts,
        key=lambda c: (says_name(header.text(c)), sum(a != b for a, b in pairwise(cells[c]))),
        default=None,
    )


def _lines(
    block: Block,
    labels: Mapping[str, int],
    side: int,
    amount: Amount,
    fees: Mapping[int, str],
    notes: Notes,
) -> list[Line]:
    # Counts of chips never add up to 0, so there a name's second row must begin another deal.
    are_nets = len(amount.signs) > 1 or any(amount.of(row) < 0 for row in block.counted)
    found: list[_Evening | Line] = []
    latest: dict[object, _Evening] = {}
    above: dict[int, Cell] = {}
    for row in block.rows:
        checkpoint()
        spot, first = Spot(row.number), row.text(min(row.cells))
        filled = [c for c in amount.signs if c in row.cells and not is_nothing(row.cells[c])]
        if (says_total(first) or says_total(row.text(side))) and not notes.overrules.keeps([spot]):
            notes.roles.set_aside([spot], "total")
            continue
        if not filled and len(row.cells) == 1 and not readings(first):
            found.append(columns.caption_of(row))
            continue
        # A merged cell is one value and then blanks.
        above |= {c: cell for c in (*labels.values(), side) if (cell := row.cell(c))}
        if not filled:
            continue
        if side not in above:
            place = Spot(row.number, filled[0])
            notes.line_fault("invalid_sheet.half_a_pair", place, [spot], text=row.text(filled[0]))
            continue
        name = normalized_name(above[side].text)
        own = {kind: above[column] for kind, column in labels.items() if column in above}
        key = (notes.overrules.skips([spot]), *(_day(cell.text) for cell in own.values()))
        evening = latest.get(key)
        # Where the evening does not yet add up, a name's second row is a rebuy.
        if evening is None or (name in evening.names and not (are_nets and evening.total)):
            evening = latest[key] = _Evening(own)
            found.append(evening)
        evening.rows.append(spot)
        evening.figures += [
            Figure(name, row.cells[c], Spot(row.number, c), amount.signs[c]) for c in filled
        ]
        evening.figures += columns.figures_in(row, fees)
        evening.names.add(name)
        evening.words.append(columns.words_in(row))
        evening.total += amount.of(row)
    return [one.line() if isinstance(one, _Evening) else one for one in _past_midnight(found)]


def _day(label: str) -> object:
    """Return what is equal for the labels of one evening, whose rows may each have a time."""
    return frozenset(readings(label).values()) or label


def _past_midnight(found: list[_Evening | Line]) -> list[_Evening | Line]:
    """Join two days in a row that add up only together."""
    joined: list[_Evening | Line] = []
    for one in found:
        last = joined[-1] if joined else None
        if isinstance(one, _Evening) and isinstance(last, _Evening):
            next_days = {day + 1 for day in _ordinals(last)}
            if one.total == -last.total != 0 and next_days & _ordinals(one):
                last.rows += one.rows
                last.figures += one.figures
                last.total = 0
                continue
        joined.append(one)
    return joined


def _ordinals(evening: _Evening) -> set[int]:
    days = readings(evening.labels["date"].text).values() if "date" in evening.labels else ()
    return {date(day.year or 2000, day.month, day.day).toordinal() for day in days}
