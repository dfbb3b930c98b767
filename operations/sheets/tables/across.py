"""Names across the top and a row for each result, with one column or several for each name."""

from collections import Counter
from collections.abc import Mapping

from operations.sheets.account.notes import Notes
from operations.sheets.account.roles import why_by_heading
from operations.sheets.cells.grid import Row, Spot, letters
from operations.sheets.cells.headings import kind_of, name_and_kind, says_net, says_running
from operations.sheets.cells.numbers import is_figure
from operations.sheets.readings import Line, Reading
from operations.sheets.tables.columns import AMOUNTS, Block, caption_of, figures_in
from schemas import limits
from schemas.notation.names import folded_name, normalized_name


def names_across(block: Block, notes: Notes) -> Reading | None:
    stated = set(map(folded_name, notes.options.players))
    names, headed_otherwise = {}, set()
    for column in sorted({*block.header.cells, *block.cells} - {*block.labels.values()}):
        heading, spot = normalized_name(block.header.text(column)), Spot(None, column)
        is_stated = notes.overrules.keeps([spot]) or folded_name(heading) in stated
        has_figures = block.has_figures(column)
        # Someone who never played is still a player.
        is_name = not kind_of(heading) and (has_figures or column not in block.cells)
        if heading and (is_stated or is_name or notes.is_fee(heading)):
            names[column] = heading
        elif has_figures and kind_of(heading) in ("total", "check", "running", "note"):
            notes.roles.set_aside([spot], why_by_heading(heading) or "not_a_player")
        elif has_figures:
            names[column] = heading if heading not in (*names.values(), "") else letters(column)
            headed_otherwise.add(names[column])
    if len(names) - len(headed_otherwise) < 2:
        return None
    reading = _reading("names_across", block, names, notes)
    reading.headed_otherwise = headed_otherwise
    return reading


def columns_per_player(block: Block, notes: Notes) -> Reading | None:
    """Read `阿明 弧, 阿明 输赢, 阿华 弧, 阿华 输赢`, or bare names with such columns beside."""
    header = block.header
    unknown = {c: header.text(c) for c, cell in header.cells.items() if not kind_of(cell)}
    split = {c: parts for c, cell in unknown.items() if (parts := name_and_kind(cell))}
    counts = Counter(kind for _, kind in split.values())
    owners = {name for name, kind in split.values() if counts[kind] > 1}
    names = {column: cell for column, cell in unknown.items() if cell in owners}
    kind = next((kind for kind in AMOUNTS if counts[kind] > 1), None)
    if names and kind != "net":
        kind = None
    else:
        names = {column: name for column, (name, own) in split.items() if own == kind}
    if len(names) < 2:
        return None
    names |= {column: cell for column, cell in header.cells.items() if notes.is_fee(cell)}
    names = {column: normalized_name(names[column]) for column in sorted(names)}
    reading = _reading("columns_per_player", block, names, notes)
    # 输赢 says that it is a player's net. 积分 and "score" may also be totals so far.
    is_said = all(says_net(header.text(c)) for c in names if c in split)
    is_running = any(says_running(cell) for row in block.titles for cell in row.cells.values())
    reading.values = None if kind == "net" and (is_running or not is_said) else kind
    reading.are_named = kind == "net"
    return reading


def _reading(layout: str, block: Block, names: Mapping[int, str], notes: Notes) -> Reading:
    spots: dict[str, Spot | None] = {}
    for column, name in names.items():
        heading = Spot(block.header.number, column)
        if len(name) > limits.NAME:
            notes.fault("limit_exceeded.text", heading, count=len(name), most=limits.NAME)
        elif name in spots:
            notes.fault("invalid_sheet.heading_twice", heading, text=name)
        spots[name] = Spot(None, column)
    lines = [_line(block, row, names) for row in block.rows]
    return Reading(layout, lines, spots, [*block.labels.values()])


def _line(block: Block, row: Row, names: Mapping[int, str]) -> Line:
    if block.is_caption(row):
        return caption_of(row)
    line, first = block.line_of(row, figures_in(row, names)), min(row.cells)
    words = {c: cell for c, cell in row.cells.items() if c not in names and not is_figure(cell)}
    if first not in (block.labels.get("winner"), block.labels.get("table")):
        line.label = words.get(first, "")
    line.label = next((cell for cell in words.values() if kind_of(cell) == "total"), line.label)
    return line
