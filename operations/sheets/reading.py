"""Work out what a file is, and read its matches: CSV, Markdown, a chat, or a workbook."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from operations.decoding import decode
from operations.sheets.blocks import blocks_of
from operations.sheets.cells import read_number
from operations.sheets.chat import chat_table, is_chat
from operations.sheets.checker import Checker
from operations.sheets.exported import is_export_header, read_export
from operations.sheets.grid import (
    Allowance,
    Row,
    csv_lines,
    is_markdown,
    markdown_lines,
    numbered,
    rows_of,
)
from operations.sheets.layouts import Table, table_of
from operations.sheets.results import Results
from operations.workbooks.reading import is_workbook, worksheets
from schemas.answers.match import SheetReading
from schemas.notation.names import folded_name
from schemas.requests.season import Sheet, SheetOptions
from scoring.findings import FaultError, Finding, found, refuse
from scoring.table.season import Record


class _Read(NamedTuple):
    reading: SheetReading
    records: list[Record]
    warnings: list[Finding]
    sums: Counter[str]


def read_sheet(
    sheet: Sheet, allowance: Allowance
) -> tuple[list[Record], list[SheetReading], list[Finding]]:
    """The matches, how each worksheet was read, and the warnings. Raises `FaultError`."""
    content, options = sheet
    warnings: list[Finding] = []
    if isinstance(content, bytes) and is_workbook(content):
        read = _workbook(content, options, allowance, warnings)
    else:
        text = content if isinstance(content, str) else decode(content, options.encoding)
        read = [_text(text.removeprefix("\ufeff"), Checker(options), allowance)]
    once = {warning.key: warning for one in reversed(read) for warning in one.warnings}
    warnings += once.values()
    players = {folded_name(name) for one in read for name in one.reading.players}
    if unused := [name for name in options.players if folded_name(name) not in players]:
        warnings.append(found("sheet_assumed.no_such_player", choices=unused[:8]))
    return [r for one in read for r in one.records], [one.reading for one in read], warnings


def _text(text: str, check: Checker, allowance: Allowance) -> _Read:
    if is_markdown(text):
        return _rows(rows_of(numbered(markdown_lines(text)), allowance), check)
    if is_chat(text):
        return _tables([(chat_table(text, allowance, check), [])], check)
    return _rows(rows_of(numbered(csv_lines(text)), allowance), check)


def _rows(rows: Sequence[Row], check: Checker) -> _Read:
    if starts := [place for place, row in enumerate(rows) if is_export_header(row)]:
        spans = pairwise((*starts, len(rows)))
        records = [read_export(rows[start], rows[start + 1 : end], check) for start, end in spans]
        return _finished(records, "export", ("net", 0), [], check)
    if not (blocks := blocks_of(rows)):
        raise check.stop("invalid_sheet.no_header", None)
    return _tables(((table_of(block, check), block.titles) for block in blocks), check)


def _tables(tables: Iterable[tuple[Table, list[Row]]], check: Checker) -> _Read:
    blocks, records, sums = [], [], Counter[str]()
    for table, titles in tables:
        blocks.append(Results(table, titles, sums, check))
        records += blocks[-1].records()
    first, ignored = blocks[0], list(chain.from_iterable(b.columns.ignored for b in blocks))
    if any(block.values != first.values for block in blocks):
        check.fault("invalid_sheet.net_or_running", None)
    layout = first.table.layout if len(blocks) == 1 else "blocks"
    return _finished(records, layout, (first.values, first.start), ignored, check)


def _finished(
    records: list[Record], layout: str, values: tuple[str, int], ignored: list[str], check: Checker
) -> _Read:
    check.finish()
    players = list(dict.fromkeys(player for record in records for player in record.players))
    ignored = list(dict.fromkeys(heading[:40] for heading in ignored))
    reading = SheetReading((), check.worksheet, layout, players, *values, ignored)
    sums = Counter[str]()
    for tally in chain.from_iterable(record.tallies for record in records):
        sums.update(tally.net)
    return _Read(reading, records, list(check.warnings.values()), sums)


def _workbook(
    content: bytes, options: SheetOptions, allowance: Allowance, warnings: list[Finding]
) -> list[_Read]:
    """Every worksheet that holds results, but for one that only adds up the others."""
    read, faults, doubtful = [], [], []
    for name, rows, is_hidden in worksheets(content, allowance):
        if is_hidden:
            warnings += [found("sheet_assumed.hidden", worksheet=name)] if rows else []
            continue
        try:
            read += [_rows(rows, Checker(options, name))] if rows else []
        except FaultError as error:
            cells = [cell for row in rows for cell in row.cells.values()]
            # Nobody loses in a list of members or a page of rules.
            has_losses = any((read_number(cell) or 0) < 0 for cell in cells)
            ambiguous = any("_or_" in f.key or "which" in f.key for f in error.faults)
            if has_losses or ambiguous or any("not_all_chips" in f.key for f in error.faults):
                faults += error.faults
            else:
                doubtful += error.faults
                warnings.append(found("sheet_assumed.no_results", worksheet=name))
    if faults or (doubtful and not read):
        raise FaultError(faults or doubtful)
    if not read:
        refuse("invalid_sheet.no_header")
    for one in sorted(read, key=_length):
        others = [other for other in read if other is not one]
        longer = [[other] for other in others if _length(other) > _length(one)]
        if any(_totals([one]) == _totals(some) != {} for some in (others, *longer)):
            read = others
            warnings.append(found("sheet_assumed.summary", worksheet=one.reading.worksheet))
    return read


def _length(read: _Read) -> int:
    return sum(len(record.tallies) for record in read.records)


def _totals(read: Iterable[_Read]) -> dict[str, int]:
    sums = Counter[str]()
    for one in read:
        sums.update(one.sums)
    return {player: net for player, net in sums.items() if net}
