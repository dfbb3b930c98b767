"""Names down the side, and a column for each result."""

from operations.pacing import checkpoint
from operations.sheets.account.notes import Notes
from operations.sheets.account.roles import why_by_heading
from operations.sheets.cells.dates import is_date, readings
from operations.sheets.cells.grid import Spot
from operations.sheets.cells.headings import kind_of, says_total
from operations.sheets.cells.numbers import is_figure, is_nothing, read_number
from operations.sheets.readings import Figure, Line, Reading
from operations.sheets.tables.columns import Block, are_figures, caption_of
from schemas import limits
from schemas.notation.names import normalized_name


def names_down(block: Block, notes: Notes) -> Reading | None:
    # A skipped column is read too, for its date and since a total may include it.
    header, *whole = block.whole
    rows = [row for row in whole if len(row.cells) > 1]
    side = _side(block)
    has_names = notes.options.layout == "names_down" or block.has_names(side)
    if not (has_names and 1 < len(rows) <= limits.SEASON_PLAYERS):
        return None
    is_dated = any(map(is_date, block.header.cells.values()))
    figured = {column for row in rows for column, cell in row.cells.items() if is_figure(cell)}
    lines = {}
    for column in sorted((figured - {side}).intersection(header.cells)):
        spot, heading = Spot(None, column), header.cells[column]
        if kind_of(heading) and not (says_total(heading) or notes.overrules.keeps([spot])):
            notes.roles.set_aside([spot], why_by_heading(heading) or "summary")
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
    remarks = [caption_of(row) for row in whole if len(row.cells) == 1]
    return Reading("names_down", [*lines.values(), *remarks], names, [side])


def _side(block: Block) -> int:
    """Return the column of the names. One of ranks may come before it."""
    first = min((*block.header.cells, *block.cells), default=0)
    cells = block.cells.get(first, [])
    are_ranks = cells[:1] == ["1"] and all(cell.isdigit() for cell in cells[:-1])
    is_ranked = are_ranks and any(map(readings, block.header.cells.values()))
    return next(iter(block.headed("name")), first + is_ranked)


def _is_of_a_name(name: str, spot: Spot, cells: dict[int, str], notes: Notes) -> bool:
    """Return whether a row is a player's or a fee's. Any other is set aside, or is a fault."""
    if name and (notes.overrules.keeps([spot]) or notes.is_fee(name)):
        return True
    if not are_figures([*cells.values()]):
        return False  # These are remarks.
    if says_total(name) or kind_of(name) in ("check", "note", "stakes"):
        notes.roles.set_aside([spot], why_by_heading(name) or "total")
    elif name:
        return True
    elif any(map(read_number, cells.values())):
        column = min(cells)
        place = spot._replace(column=column)
        notes.line_fault("invalid_sheet.half_a_pair", place, [spot], text=cells[column])
    else:
        notes.roles.set_aside([spot], "check")
    return False
