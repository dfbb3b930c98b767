"""Names across the top and a row for each result, with one column or several for each name."""

from collections import Counter
from collections.abc import Mapping

from operations.pacing import checkpoint
from operations.sheets.account.notes import Notes
from operations.sheets.account.roles import why_by_heading
from operations.sheets.cells.dates import readings
from operations.sheets.cells.grid import Row, Spot, letters
from operations.sheets.cells.headings import kind_of, name_and_kind, says_net, says_running
from operations.sheets.cells.numbers import is_figure
from operations.sheets.readings import Line, Reading
from operations.sheets.tables import columns
from operations.sheets.tables.blocks import Block
from schemas import limits
from schemas.notation.names import folded_name, normalized_name


def names_across(block: Block, notes: Notes) -> Reading | None:
    header, cells = block.header, block.cells
    labels = columns.labels_of(header, cells, notes)
    stated = set(map(folded_name, notes.options.players))
    names, headed_otherwise = {}, set()
    for column in sorted({*header.cells, *cells} - {*labels.values()}):
        heading, spot = normalized_name(header.text(column)), Spot(None, column)
        is_stated = notes.overrules.keeps([spot]) or folded_name(heading) in stated
        if heading and (is_stated or notes.is_fee(heading)):
            names[column] = heading
        elif heading and not kind_of(heading) and column not in cells:
            names[column] = heading  # Someone who never played is still a player.
        elif columns.are_figures(cells.get(column, ())):
            if heading and not kind_of(heading):
                names[column] = heading
            elif kind_of(heading) in ("total", "check", "running", "note"):
                notes.roles.set_aside([spot], why_by_heading(heading))
            else:
                names[column] = heading if heading not in (*names.values(), "") else letters(column)
                headed_otherwise.add(names[column])
    if len(names) - len(headed_otherwise) < 2:
        return None
    reading = _reading("names_across", block, labels, names, notes)
    return reading._replace(headed_otherwise=frozenset(headed_otherwise))


def columns_per_player(block: Block, notes: Notes) -> Reading | None:
    """Read `阿明 弧, 阿明 输赢, 阿华 弧, 阿华 输赢`, or bare names with such columns beside."""
    header = block.header
    unknown = {c: header.text(c) for c, cell in header.cells.items() if not kind_of(cell)}
    split = {c: parts for c, cell in unknown.items() if (parts := name_and_kind(cell))}
    counts = Counter(kind for _, kind in split.values())
    owners = {name for name, kind in split.values() if counts[kind] > 1}
    names = {column: cell for column, cell in unknown.items() if cell in owners}
    kind = next((kind for kind in columns.AMOUNTS if counts[kind] > 1), None)
    if names and kind != "net":
        kind = None
    else:
        names = {column: name for column, (name, own) in split.items() if own == kind}
    if len(names) < 2:
        return None
    names |= {column: cell for column, cell in header.cells.items() if notes.is_fee(cell)}
    names = {column: normalized_name(names[column]) for column in sorted(names)}
    labels = columns.labels_of(header, block.cells, notes)
    reading = _reading("columns_per_player", block, labels, names, notes)
    if kind != "net":
        return reading._replace(values=kind)
    # 输赢 says that it is a player's net. 积分 and "score" may also be totals so far.
    is_said = all(says_net(header.text(c)) for c in names if c in split)
    is_running = any(says_running(cell) for row in block.titles for cell in row.cells.values())
    return reading._replace(values="net" if is_said and not is_running else None, are_named=True)


def _reading(
    layout: str, block: Block, labels: Mapping[str, int], names: Mapping[int, str], notes: Notes
) -> Reading:
    spots: dict[str, Spot | None] = {}
    for column, name in names.items():
        heading = Spot(block.header.number, column)
        if len(name) > limits.NAME:
            notes.fault("limit_exceeded.text", heading, count=len(name), most=limits.NAME)
        elif name in spots:
            notes.fault("invalid_sheet.heading_twice", heading, text=name)
        spots[name] = Spot(None, column)
    return Reading(
        layout,
        [_line(row, labels, names) for row in block.rows],
        spots,
        ignored=columns.headings_but(block.header, [*labels.values(), *names]),
        table_heading=block.header.text(labels.get("table")),
        says_who_won="winner" in labels,
    )


def _line(row: Row, labels: Mapping[str, int], names: Mapping[int, str]) -> Line:
    checkpoint()
    first = min(row.cells)
    text = row.cells[first]
    is_label = first in (labels.get("winner"), labels.get("table"))
    is_date = first == labels.get("date") and readings(text)
    if len(row.cells) == 1 and not (is_label or is_date or is_figure(text)):
        return columns.caption_of(row)
    line = columns.line_of(row, labels, columns.figures_in(row, names))
    words = {c: cell for c, cell in row.cells.items() if c not in names and not is_figure(cell)}
    if first in words and not is_label:
        line.label = text
    line.label = next((cell for cell in words.values() if kind_of(cell) == "total"), line.label)
    return line
