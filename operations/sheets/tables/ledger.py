"""A ledger: a row for each player and evening, under whatever headings."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import groupby, pairwise
from typing import NamedTuple

from operations.pacing import checkpoint
from operations.sheets.account.notes import Notes, Way
from operations.sheets.cells.dates import readings
from operations.sheets.cells.grid import Row, Spot
from operations.sheets.cells.headings import how_lost, says_name, says_total
from operations.sheets.cells.numbers import is_figure, is_nothing, read_number
from operations.sheets.readings import Figure, Line, Reading
from operations.sheets.tables.columns import AMOUNTS, Block, caption_of, figures_in, words_in
from schemas.notation.names import folded_name, normalized_name

_SAMPLE = 300


class _Amount(NamedTuple):
    """The columns of what was won or lost, each with its sign."""

    signs: Mapping[int, int]

    def filled(self, row: Row) -> list[int]:
        return [c for c in self.signs if c in row.cells and not is_nothing(row.cells[c])]

    def of(self, row: Row) -> int:
        return sum(sign * (read_number(row.text(c)) or 0) for c, sign in self.signs.items())


@dataclass(eq=False)
class _Evening:
    """The rows of one result, with their merged cells filled in. A caption has no `names`."""

    rows: list[Row]
    names: set[str] = field(default_factory=set)
    total: int = 0


def row_per_player(block: Block, notes: Notes) -> Reading | None:
    header, is_stated = block.header, notes.options.layout == "row_per_player"
    headed = list(filter(block.has_names, block.headed("name")))
    if not is_stated and (len(headed) > 1 or any(map(readings, header.cells.values()))):
        return None
    side = headed[0] if headed else _names_by_their_look(block)
    if side is None or not (amount := _amount_of(block, side, notes)):
        return None
    fees = {c: cell for c, cell in header.cells.items() if notes.is_fee(cell)}

    def line_of(rows: list[Row]) -> Line:
        line = block.line_of(rows[0], [])
        for row in rows:
            name = normalized_name(row.text(side))
            for column in amount.filled(row):
                spot = Spot(row.number, column)
                line.figures.append(Figure(name, row.cells[column], spot, amount.signs[column]))
            line.figures += figures_in(row, fees)
        line.spots = tuple(Spot(row.number) for row in rows)
        line.remark, line.winner, line.says_who_won = " ".join(map(words_in, rows)), None, False
        return line

    evenings = _evenings(block, side, amount, notes)
    lines = [line_of(one.rows) if one.names else caption_of(one.rows[0]) for one in evenings]
    spots: dict[str, Spot | None] = {name: Spot(None, column) for column, name in fees.items()}
    labels = [side, *(column for kind, column in block.labels.items() if kind != "winner")]
    kind = block.kind(min(amount.signs))
    values = "net" if len(amount.signs) > 1 else kind if kind in ("chips", "running") else None
    return Reading("row_per_player", lines, spots, labels, values)


def _names_by_their_look(block: Block) -> int | None:
    """Return the column whose text changes most. A place or a remark mostly stays the same."""
    header, cells = block.header, block.cells
    return max(
        (c for c in sorted(cells) if not block.kind(c) and block.has_names(c)),
        key=lambda c: (bool(says_name(header.text(c))), len(list(groupby(cells[c])))),
        default=None,
    )


def _evenings(block: Block, side: int, amount: _Amount, notes: Notes) -> list[_Evening]:
    # Counts of chips never add up to 0, so there a name's second row must begin another deal.
    are_nets = len(amount.signs) > 1 or any(amount.of(row) < 0 for row in block.counted)
    dates, _, deals = labels = [block.labels.get(kind) for kind in ("date", "table", "deal")]
    found: list[_Evening] = []
    latest: dict[object, _Evening] = {}
    above: dict[int, str] = {}
    for row in block.rows:
        checkpoint()
        spot, first, filled = Spot(row.number), row.text(min(row.cells)), amount.filled(row)
        if (says_total(first) or says_total(row.text(side))) and not notes.overrules.keeps([spot]):
            notes.roles.set_aside([spot], "total")
            continue
        is_lone_date = len(row.cells) == 1 and readings(first)
        if not (filled or is_lone_date):
            found.append(_Evening([row]))
        if filled or is_lone_date or len(row.cells) > 1:  # A merged cell is a value, then blanks.
            above |= {c: cell for c, cell in row.cells.items() if c in (*labels, side)}
        if filled and side not in above:
            place = Spot(row.number, filled[0])
            notes.line_fault("invalid_sheet.half_a_pair", place, [spot], text=row.text(filled[0]))
        elif filled:
            own = Row(row.number, above | row.cells)
            name = normalized_name(own.text(side))
            key = (notes.overrules.skips([spot]), *(_days(own, c) or own.text(c) for c in labels))
            evening = latest.get(key)
            # Where the evening does not yet add up, a name's second row is a rebuy.
            if evening is None or (name in evening.names and not (are_nets and evening.total)):
                evening = latest[key] = _Evening([])
                found.append(evening)
            if deals in above and deals not in row.cells:  # A total must not pass for that deal.
                del own.cells[deals]
            evening.rows.append(own)
            evening.names.add(name)
            evening.total += amount.of(row)
    # Two days in a row that add up only together are an evening that went past midnight.
    for last, one in pairwise(found):
        if one.total == -last.total != 0:
            next_days = {day + 1 for day in _days(last.rows[0], dates)}
            if next_days & _days(one.rows[0], dates):
                last.rows += one.rows
                one.rows, one.total = [], 0
    return [evening for evening in found if evening.rows]


def _days(row: Row, column: int | None) -> frozenset[int]:
    """Return the number of each day that a cell could be, whatever time it gives."""
    days = readings(row.text(column)).values()
    return frozenset(date(day.year or 2000, day.month, day.day).toordinal() for day in days)


def _amount_of(block: Block, side: int, notes: Notes) -> _Amount | None:
    """Return it by the headings, or by there being no other choice. None if it is no ledger."""
    header = block.header
    others = sorted(block.cells.keys() - {side, *block.labels.values()})
    figured = [c for c in others if block.has_figures(c) and not notes.is_fee(header.text(c))]
    unknown = sum(not block.kind(column) for column in figured) + len(notes.options.skip_columns)
    for kind in (*AMOUNTS, "total"):
        for column in block.headed(kind):
            if kind == "chips" and (brought := block.headed("brought")):
                return _Amount({column: 1} | dict.fromkeys(brought, -1))
            if kind == "net" or unknown < 2:  # Otherwise the names go down the side.
                return _Amount({column: 1})

    signed = [column for column in figured if _gains_and_loses(block.cells[column])]
    if len(signed) == 1 or len(figured) == 1:
        return _Amount({(signed or figured)[0]: 1})
    if len(figured) == 2 and not signed:
        return _of_two(block, figured, notes)
    nets = [column for column in signed if _adds_up(_Amount({column: 1}), block)]
    if "date" not in block.labels or not nets:
        return None
    if len(nets) > 1:
        spots = [Spot(None, column) for column in nets]
        ways = [notes.skipping([s for s in spots if s != own], "only_column") for own in spots]
        notes.ask("unclear_sheet.which_column", spots, *ways, choices=[*map(header.text, nets)])
    return _Amount({nets[0]: 1})


def _gains_and_loses(cells: Sequence[str]) -> bool:
    are_losses = {not set("-−(").isdisjoint(cell) for cell in cells if is_figure(cell)}
    return len(are_losses) == 2


def _of_two(block: Block, columns: Sequence[int], notes: Notes) -> _Amount | None:
    """Read won and lost, or brought and taken away. Arithmetic cannot say which is which."""
    if any((read_number(cell) or 0) < 0 for column in columns for cell in block.cells[column]):
        return _Amount(dict.fromkeys(columns, 1))  # The losses have their signs already.
    stated = set(map(folded_name, notes.options.losses))
    headings = [block.header.text(column) for column in columns]
    first, second = ((folded_name(text) in stated, how_lost(text)) for text in headings)
    gain, loss = columns if first <= second else reversed(columns)
    amount = _Amount({gain: 1, loss: -1})
    if first != second:
        return amount
    if not _adds_up(amount, block):
        return None
    ways = [Way("losses", {"losses": [heading]}) for heading in headings]
    notes.ask("unclear_sheet.which_is_lost", [Spot(block.header.number)], *ways, choices=headings)
    return amount


def _adds_up(amount: _Amount, block: Block) -> bool:
    """Return whether most days add up, so that one slip does not hide the column."""
    sums, day = Counter[object](), None
    for row in block.counted[:_SAMPLE]:
        day = _days(row, block.labels.get("date")) or day
        sums[day] += amount.of(row)
    return 2 * [*sums.values()].count(0) >= len(sums)
