"""Read a file's matches: bytes → cells or messages → readings → the one that is proved."""

import io
from collections import Counter
from collections.abc import Iterable, Sequence

from operations.decoding import file_text
from operations.sheets.account.notes import Notes, Way
from operations.sheets.cells import grid
from operations.sheets.cells.grid import Allowance, Spot, Worksheet
from operations.sheets.chats.posts import chat_reading, is_chat
from operations.sheets.exports import read_export
from operations.sheets.proof.judge import judge
from operations.sheets.season.source import Source
from operations.sheets.season.worksheets import set_aside_others
from operations.sheets.tables.blocks import blocks_of, count_figures
from operations.sheets.tables.layouts import read_block
from operations.workbooks.reading import is_workbook, worksheets
from schemas.notation.names import folded_name
from schemas.requests.season import Sheet
from scoring.findings import refuse


def read_sheet(sheet: Sheet, allowance: Allowance) -> list[Source]:
    """Return a source for each worksheet, with its faults and questions in its notes.

    Raises `FaultError` for a file that cannot be opened, or is past a limit.
    """
    sources = _read(sheet, allowance)
    if sheet.options.keep_rows or sheet.options.keep_columns:
        # A line that is kept to show that it is no total must still count once across sheets.
        plain = sheet._replace(options=sheet.options._replace(keep_rows=(), keep_columns=()))
        for source, unkept in zip(sources, _read(plain, Allowance()), strict=True):
            source.kept_here = unkept.notes.asked | unkept.notes.roles.why.keys()
    return sources


def _read(sheet: Sheet, allowance: Allowance) -> list[Source]:
    content, options, _ = sheet
    if isinstance(content, bytes) and is_workbook(content):
        return _workbook(sheet, [one for one in worksheets(content, allowance) if one.rows])
    text = content if isinstance(content, str) else file_text(content, options.encoding)
    text = text.removeprefix("\ufeff")
    if options.layout != "chat" and grid.is_markdown(text):
        lines: Iterable[Sequence[str]] = grid.markdown_lines(text)
    elif is_chat(io.StringIO(text, newline=None), options.layout):
        lines = ([line] for line in io.StringIO(text, newline=None))
    else:
        lines = grid.csv_lines(text)
    rows = grid.rows_of(enumerate(map(enumerate, lines), 1), allowance)
    return [_worksheet(Notes(sheet, Worksheet(None, rows)))]


def _workbook(sheet: Sheet, book: Sequence[Worksheet]) -> list[Source]:
    named = set(map(folded_name, sheet.options.worksheets))
    if unknown := named - {folded_name(one.name or "") for one in book}:
        names = [one.name for one in book]
        refuse("invalid_sheet.no_such_worksheet", text=min(unknown), choices=names[:20])
    sources = []
    for worksheet in book:
        notes = Notes(sheet, worksheet)
        if folded_name(worksheet.name or "") in named or not (named or worksheet.is_hidden):
            sources.append(_worksheet(notes))
        else:
            sources.append(Source(notes, why="skipped" if named else "hidden"))
    if not named:
        set_aside_others(sources)
    if all(source.why for source in sources):
        refuse("invalid_sheet.no_header")
    return sources


def _worksheet(notes: Notes) -> Source:
    rows, layout = notes.worksheet.rows, notes.options.layout
    is_one_column = all(len(row.cells) == 1 for row in rows)
    if is_chat((cell for row in rows if is_one_column for cell in row.cells.values()), layout):
        return _joined([judge(chat_reading(notes), Counter(), notes)], notes)
    left = notes.overrules.rows()
    if notes.overrules.skipped and not any(map(count_figures, left)):
        notes.roles.set_aside((Spot(row.number) for row in rows), "skipped")
        return Source(notes, layout="skipped")
    if layout in (None, "export") and (evenings := read_export(left, notes)):
        return Source(notes, evenings, "export")

    parts, earlier = [], Counter[str]()
    no_layout = "invalid_sheet.not_that_layout" if layout else "invalid_sheet.no_header"
    for block in blocks_of(rows, notes.overrules) if layout != "export" else ():
        if part := read_block(block, earlier, notes):
            notes.adopt(part.notes)
            parts.append(part)
            for net in part.as_written:
                earlier.update(net)
        else:
            notes.fault(no_layout, Spot(block.header.number) if parts else Spot(), value=layout)
    if not (parts or notes.faults):
        notes.fault(no_layout, Spot(), value=layout)
    if len(kinds := dict.fromkeys(part.values.kind for part in parts)) > 1:
        ways = [Way(kind, {"values": kind}) for kind in kinds]
        notes.ask("unclear_sheet.net_or_running", [Spot(rows[0].number)], *ways)
    return _joined(parts, notes)


def _joined(parts: Sequence[Source], notes: Notes) -> Source:
    source = Source(notes, [evening for part in parts for evening in part.evenings], "skipped")
    if source.evenings:
        source.layout, source.values = "blocks" if parts[1:] else parts[0].layout, parts[0].values
    source.ignored = list(dict.fromkeys(heading[:40] for part in parts for heading in part.ignored))
    source.as_written = [net for part in parts for net in part.as_written]
    source.share_adding_up = max((part.share_adding_up for part in parts), default=0)
    return source
