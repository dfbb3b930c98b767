"""Names down the side, and a column for each result."""

from collections.abc import Sequence

from operations.pacing import checkpoint
from operations.sheets.account.notes import Notes
from operations.sheets.account.roles import why_by_heading
from operations.sheets.cells.dates import readings
from operations.sheets.cells.grid import Row, Spot
from operations.sheets.cells.headings import kind_of, says_total
from operations.sheets.cells.numbers import is_figure, is_nothing, read_number
from operations.sheets.readings import Figure, Line, Reading
from operations.sheets.tables import columns
from operations.sheets.tables.blocks import Block
from schemas import limits
from schemas.notation.names import normalized_name


def names_down(block: Block, notes: Notes) -> Reading | None:
    header, cells = block.header, block.cells
    rows = [row for row in block.counted if len(row.cells) > 1]
    if not 1 < len(rows) <= limits.SEASON_PLAYERS:
        return None
    side = _side(header, block)
    if notes.options.layout != "names_down" and not columns.are_names(cells.get(side, ())):
        return None
    notes.roles.labels.add(side)
    is_dated = any(readings(cell) and not is_figure(cell) for cell in header.cells.values())
    lines = {}
    for column, heading in header.cells.items():
        spot = Spot(None, column)
        if column == side or not any(map(is_figure, cells.get(column, ()))):
            continue
        if kind_of(heading) and not (says_total(heading) or notes.overrules.keeps([spot])):
            notes.roles.set_aside([spot], why_by_heading(heading, otherwise="summary"))
        elif is_dated or readings(heading):
            lines[column] = Line((spot,), date=header.cell(column), label=heading, remark=heading)
        else:
            lines[column] = Line((spot,), deal=heading, label=heading, remark=heading)
    if all(says_total(line.label) for line in lines.values()):
        return None

    names: dict[str, Spot | None] = {}
    for row in rows:
        checkpoint()
        name, spot = normalized_name(row.text(side)), Spot(row.number)
        own = {c: cell for c, cell in row.cells.items() if c in lines and not is_nothing(cell)}
        if not _is_of_a_name(name, spot, own, notes):
            for column, cell in own.items():
                lines[column].remark += f" {cell}"
            continue
        names.setdefault(name, spot)  # A second row is added to the first, as after a rebuy.
        for column, cell in own.items():
            lines[column].figures.append(Figure(name, cell, Spot(row.number, column)))
    ignored = columns.headings_but(header, [side, *lines])
    remarks = [columns.caption_of(row) for row in block.counted if len(row.cells) == 1]
    return Reading("names_down", [*lines.values(), *remarks], names, ignored=ignored)


def _side(header: Row, block: Block) -> int:
    """Return the column of the names. One of ranks may come before it."""
    first = min((*header.cells, *block.cells))
    is_ranked = _are_ranks(block.cells.get(first, ())) and any(map(readings, header.cells.values()))
    return next(iter(columns.columns_headed(header, "name")), first + is_ranked)


def _are_ranks(cells: Sequence[str]) -> bool:
    return bool(cells) and cells[0] == "1" and all(cell.isdigit() for cell in cells[:-1])


def _is_of_a_name(name: str, spot: Spot, cells: dict[int, str], notes: Notes) -> bool:
    """Return whether a row is a player's or a fee's. Any other is set aside, or is a fault."""
    if name and (notes.overrules.keeps([spot]) or notes.is_fee(name)):
        return True
    if not columns.are_figures([*cells.values()]):
        return False  # These are remarks.
    if says_total(name) or kind_of(name) in ("check", "note", "stakes"):
        notes.roles.set_aside([spot], why_by_heading(name, otherwise="total"))
    elif name:
        return True
    elif any(map(read_number, cells.values())):
        column = min(cells)
        place = spot._replace(column=column)
        notes.line_fault("invalid_sheet.half_a_pair", place, [spot], text=cells[column])
    else:
        notes.roles.set_aside([spot], "check")
    return False
