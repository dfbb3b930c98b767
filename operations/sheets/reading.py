"""Read a file's matches: bytes → cells or messages → readings → the one that is proved."""

import io
from collections import Counter
from collections.abc import Iterable, Sequence

from operations.decoding import file_text
from operations.sheets.account.notes import Notes, Way
from operations.sheets.cells import grid
from operations.sheets.cells.grid import Allowance, Spot, Worksheet
from operations.sheets.chats.posts import chat_reading, is_chat
from operations.sheets.exports.match import read_matches
from operations.sheets.exports.season import read_season
from operations.sheets.proof.judge import Verdict, judge
from operations.sheets.proof.values import Values
from operations.sheets.season.source import Evening, Source
from operations.sheets.season.worksheets import set_aside_others
from operations.sheets.tables.blocks import blocks_of
from operations.sheets.tables.layouts import read_block
from operations.workbooks.reading import is_workbook, worksheets
from schemas.answers.season import SheetReading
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
            assert unkept.notes
            source.kept_here = unkept.notes.asked | unkept.notes.roles.why.keys()
    return sources


def _read(sheet: Sheet, allowance: Allowance) -> list[Source]:
    content, options, _ = sheet
    if isinstance(content, bytes) and is_workbook(content):
        return _workbook(sheet, [one for one in worksheets(content, allowance) if one.rows])
    text = content if isinstance(content, str) else file_text(content, options.encoding)
    text = text.removeprefix("\ufeff")
    lines: Iterable[Sequence[str]]
    is_table = options.layout not in (None, "chat") or grid.is_markdown(text)
    if options.layout == "chat" or (not is_table and is_chat(io.StringIO(text, newline=None))):
        read, lines = _from_chat, ([line] for line in io.StringIO(text, newline=None))
    else:
        read = _from_cells
        lines = grid.markdown_lines(text) if grid.is_markdown(text) else grid.csv_lines(text)
    return [read(Notes(sheet, Worksheet(None, grid.rows_of(grid.numbered(lines), allowance))))]


def _workbook(sheet: Sheet, book: Sequence[Worksheet]) -> list[Source]:
    named = set(map(folded_name, sheet.options.worksheets))
    if unknown := named - {folded_name(one.name or "") for one in book}:
        names = [one.name for one in book]
        refuse("invalid_sheet.no_such_worksheet", text=min(unknown), choices=names[:20])
    sources = []
    for worksheet in book:
        notes = Notes(sheet, worksheet)
        if named and folded_name(worksheet.name or "") not in named:
            sources.append(Source(notes=notes, why="skipped"))
        elif worksheet.is_hidden and not named:
            sources.append(Source(notes=notes, why="hidden"))
        else:
            sources.append(_from_cells(notes))
    if not named:
        set_aside_others(sources)
    if all(source.why for source in sources):
        refuse("invalid_sheet.no_header")
    return sources


def _from_chat(notes: Notes) -> Source:
    return _source([judge(chat_reading(notes.worksheet.rows, notes), Counter(), notes)], notes)


def _from_cells(notes: Notes) -> Source:
    rows, layout = notes.worksheet.rows, notes.options.layout
    is_one_column = all(len(row.cells) == 1 for row in rows)
    cells = (cell for row in rows for cell in row.cells.values())
    if layout == "chat" or (not layout and is_one_column and is_chat(cells)):
        return _from_chat(notes)
    if notes.overrules.skips_every_figure():
        notes.roles.set_aside((Spot(row.number) for row in rows), "skipped")
        return _source([], notes)
    if layout in (None, "export"):
        left = notes.overrules.rows()
        if evenings := read_matches(left, notes) or read_season(left, notes):
            return _source([_as_exported(evenings)], notes)

    verdicts, earlier = [], Counter[str]()
    for block in blocks_of(rows, notes.overrules) if layout != "export" else ():
        if verdict := read_block(block, earlier, notes):
            verdicts.append(verdict)
            for net in verdict.as_written:
                earlier.update(net)
        else:
            _refuse_layout(notes, Spot(block.header.number) if verdicts else Spot())
    if not (verdicts or notes.faults):
        _refuse_layout(notes, Spot())
    if len(kinds := dict.fromkeys(verdict.values.kind for verdict in verdicts)) > 1:
        ways = [Way(kind, {"values": kind}) for kind in kinds]
        notes.ask("unclear_sheet.net_or_running", [Spot(rows[0].number)], *ways)
    return _source(verdicts, notes)


def _refuse_layout(notes: Notes, spot: Spot) -> None:
    if layout := notes.options.layout:
        notes.fault("invalid_sheet.not_that_layout", spot, value=layout)
    else:
        notes.fault("invalid_sheet.no_header", spot)


def _as_exported(evenings: list[Evening]) -> Verdict:
    players = list(dict.fromkeys(name for evening in evenings for name in evening.record.players))
    return Verdict("export", evenings, players, Values(), [], 1, [])


def _source(verdicts: Sequence[Verdict], notes: Notes) -> Source:
    evenings = [evening for verdict in verdicts for evening in verdict.evenings]
    players = list(dict.fromkeys(name for evening in evenings for name in evening.record.players))
    ignored = list(dict.fromkeys(heading[:40] for one in verdicts for heading in one.ignored))
    layout, values = "skipped", Values()
    if evenings:
        layout, values = "blocks" if verdicts[1:] else verdicts[0].layout, verdicts[0].values
    return Source(
        evenings,
        notes,
        SheetReading(notes.worksheet.name, layout, players, *values, ignored),
        as_written=[net for verdict in verdicts for net in verdict.as_written],
        share_adding_up=max((verdict.share_adding_up for verdict in verdicts), default=0),
    )
