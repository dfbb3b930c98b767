"""Work out what a file is, and read its matches: CSV, Markdown, a chat, or a workbook."""

import io
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from itertools import accumulate, chain, pairwise

from operations.decoding import decode
from operations.sheets.account.checker import Checker
from operations.sheets.cells.grid import (
    Allowance,
    Row,
    Spot,
    Worksheet,
    csv_lines,
    is_markdown,
    markdown_lines,
    numbered,
    rows_of,
)
from operations.sheets.cells.numbers import is_figure, read_number
from operations.sheets.chats.chat import chat_grid
from operations.sheets.chats.posts import is_chat
from operations.sheets.exports.match import is_export_header, read_export
from operations.sheets.exports.season import read_season
from operations.sheets.proof.columns import no_header
from operations.sheets.proof.figures import fingerprint
from operations.sheets.proof.results import Results
from operations.sheets.season.source import Evening, Source
from operations.sheets.tables.blocks import blocks_of
from operations.sheets.tables.layouts import grid_of
from operations.sheets.tables.pivot import Grid
from operations.workbooks.reading import is_workbook, worksheets
from schemas.answers.season import SheetReading
from schemas.notation.names import folded_name, normalized_name
from schemas.requests.season import Sheet
from scoring.findings import FaultError, Finding, refuse


def read_sheet(sheet: Sheet, allowance: Allowance) -> list[Source]:
    """One for each worksheet, whether it counts or not. Raises `FaultError`."""
    content, options, _ = sheet
    if isinstance(content, bytes) and is_workbook(content):
        return _workbook(sheet, [one for one in worksheets(content, allowance) if one.rows])
    text = content if isinstance(content, str) else decode(content, options.encoding)
    text = text.removeprefix("\ufeff")
    if options.layout == "chat" or (not (options.layout or is_markdown(text)) and is_chat(text)):
        rows = rows_of(numbered([line] for line in io.StringIO(text, newline=None)), allowance)
        return [_read(partial(_from_chat, rows), Checker(sheet, Worksheet(None, rows)))]
    lines = markdown_lines(text) if is_markdown(text) else csv_lines(text)
    rows = rows_of(numbered(lines), allowance)
    return [_read(_from_rows, Checker(sheet, Worksheet(None, rows)))]


def _read(reader: Callable[[Checker], Source], check: Checker) -> Source:
    """A total is known by what it adds up, so totals are looked for before anything is skipped."""
    if not check.overrules.skipped:
        return reader(check)
    whole, evenings = check.with_no_skips(), []
    with suppress(FaultError):
        evenings = reader(whole).evenings
    # A refused sheet may have been misread, and then only an exact sum is to be trusted.
    kinds = ("total", "summary", "count") if evenings else ("total",)
    check.summaries = {spot: why for spot, why in whole.roles.why.items() if why in kinds}
    source = reader(check)
    source.before_skips = evenings
    return source


def _from_rows(check: Checker) -> Source:
    rows, layout = check.overrules.rows(), check.options.layout
    if layout in (None, "export"):
        if starts := [place for place, row in enumerate(rows) if is_export_header(row)]:
            spans = pairwise((*starts, len(rows)))
            matches = [
                read_export(rows[start], rows[start + 1 : end], check) for start, end in spans
            ]
            return _finished(matches, "export", ("net", 0), [], check)
        if (evenings := read_season(rows, check)) is not None:
            return _finished(evenings, "export", ("net", 0), [], check)
    if layout == "export":
        raise check.stop("invalid_sheet.not_that_layout", None, value=layout)
    if layout == "chat" or (not layout and _is_pasted_chat(check)):
        lines = [Row(r.number, {0: " ".join(r.cells.values())}) for r in check.roles.worksheet.rows]
        return _from_chat(lines, check)
    if check.overrules.skips_every_figure(but=check.summaries.keys()):
        check.roles.set_aside((Spot(row.number) for row in rows), "skipped")
        return _all_skipped(check)
    if not (blocks := blocks_of(rows, check.overrules.header_rows)):
        raise no_header(check)
    return _from_grids(((grid_of(block, check), block.titles) for block in blocks), check)


def _from_chat(lines: list[Row], check: Checker) -> Source:
    grid = chat_grid(lines, check)
    if check.overrules.skipped and not grid.named:
        return _all_skipped(check)
    return _from_grids([(grid, [])], check)


def _all_skipped(check: Checker) -> Source:
    """A warning may offer to skip a sheet's only result, and that must not end in a refusal."""
    return _finished([], "skipped", ("net", 0), [], check)


def _is_pasted_chat(check: Checker) -> bool:
    rows = check.roles.worksheet.rows[:200]
    lines = (cell for row in rows for cell in row.cells.values())
    return all(len(row.cells) == 1 for row in rows) and is_chat("\n".join(lines))


def _from_grids(grids: Iterable[tuple[Grid, list[Row]]], check: Checker) -> Source:
    blocks, evenings, sums = [], [], Counter[str]()
    for grid, titles in grids:
        blocks.append(Results(grid, titles, sums, check))
        evenings += blocks[-1].evenings()
    first, ignored = blocks[0], list(chain.from_iterable(b.columns.ignored for b in blocks))
    if len(values := dict.fromkeys(block.values for block in blocks)) > 1:
        raise check.ask("invalid_sheet.net_or_running", [{"values": kind} for kind in values])
    layout = first.grid.layout if len(blocks) == 1 else "blocks"
    return _finished(evenings, layout, (first.values, first.start), ignored, check)


def _finished(
    evenings: list[Evening],
    layout: str,
    values: tuple[str, int],
    ignored: list[str],
    check: Checker,
) -> Source:
    check.finish()
    players = list(dict.fromkeys(name for evening in evenings for name in evening.record.players))
    ignored = list(dict.fromkeys(heading[:40] for heading in ignored))
    return Source(evenings, check, SheetReading(check.worksheet, layout, players, *values, ignored))


def _workbook(sheet: Sheet, book: Sequence[Worksheet]) -> list[Source]:
    """A worksheet that cannot be read is refused if it looks like results, and else set aside."""
    named = set(map(folded_name, sheet.options.worksheets))
    if unknown := named - {folded_name(one.name or "") for one in book}:
        names = [one.name for one in book]
        refuse("invalid_sheet.no_such_worksheet", text=min(unknown), choices=names[:20])
    sources: list[Source] = []
    faults: dict[Source, list[Finding]] = {}
    for worksheet in book:
        source = Source(check=(check := Checker(sheet, worksheet)))
        if named and folded_name(worksheet.name or "") not in named:
            source.why = "skipped"
        elif worksheet.is_hidden and not named:
            source.why = "hidden"
        else:
            try:
                source = _read(_from_rows, check)
            except FaultError as error:
                if any(
                    fault.code == "limit_exceeded" and not fault.args.get("row")
                    for fault in error.faults
                ):
                    raise
                source.why, faults[source] = "no_results", error.faults
        sources.append(source)
    if not named:
        _set_aside_by_title(sources, faults)
    counted = [source for source in sources if not source.why]
    players = {name for source in counted if source.reading for name in source.reading.players}
    if faults and not named:
        _set_aside_refused_standings(counted, faults)
    refused = [s for s in faults if named or (s.check and _looks_like_results(s.check, players))]
    if refused or not counted:
        raise FaultError(_refusal(refused or list(faults), faults, sources))
    return sources


def _set_aside_by_title(sources: Sequence[Source], faults: dict[Source, list[Finding]]) -> None:
    """Our own workbook has one title over every worksheet, and its results in just one of them."""

    def title(source: Source) -> object:
        return source.check and source.check.roles.worksheet.rows[0]

    exports = [source for source in sources if source.reading and source.reading.layout == "export"]
    for source in sources:
        if (
            source not in exports
            and source.why != "hidden"
            and title(source) in map(title, exports)
        ):
            source.why = "summary"
            faults.pop(source, None)
        elif source.reading and source.reading.values == "chips" and len(sources) > 1:
            # Dues, where everyone pays the same, read as counts of chips that never change.
            nets = (n for e in source.evenings for t in e.record.tallies for n in t.net.values())
            source.why = None if any(nets) else "no_results"


def _set_aside_refused_standings(
    counted: Sequence[Source], faults: dict[Source, list[Finding]]
) -> None:
    """Where a fee is paid, standings do not add up to 0, and so could not be read."""
    as_read = (net for s in counted if s.check for net in s.check.nets)
    whole = (t.net for s in counted for e in s.before_skips or s.evenings for t in e.record.tallies)
    so_far = {total for nets in (as_read, whole) for total in accumulate(map(fingerprint, nets))}
    for source in list(faults):
        nets = source.check.nets if source.check else []
        if nets and sum(map(fingerprint, nets)) in so_far:
            source.why = "summary"
            del faults[source]


def _looks_like_results(check: Checker, players: set[str]) -> bool:
    """Many of its rows add up; or it has the club's players, with figures such as a deal leaves."""
    if check.has_asked or 2 * check.added_up >= len(check.nets) > 0:
        return True
    rows = check.roles.worksheet.rows
    cells = [cell for row in rows for cell in row.cells.values()]
    has_losses = any(
        (read_number(cell) or 0) < 0 or (cell[0] in "#=" and is_figure(cell)) for cell in cells
    )
    if not players:
        return has_losses
    across = max(
        len(players.intersection(map(normalized_name, r.cells.values()))) for r in rows[:50]
    )
    varies = any(len(set(filter(is_figure, row.cells.values()))) > 2 for row in rows)
    return (across > 1 and varies) or (has_losses and len(players.intersection(cells)) > 1)


def _refusal(
    refused: Sequence[Source], faults: dict[Source, list[Finding]], sources: Sequence[Source]
) -> list[Finding]:
    """Each fault also says how to leave its worksheet out."""
    if not refused:
        hidden = [{"worksheets": [source.check.worksheet]} for source in sources if source.check]
        refuse("invalid_sheet.no_header", options=hidden[:3])
    others = [s.check.worksheet for s in sources if s.check and not s.why]
    leaving_out = [{"worksheets": others}] if others else []
    return [
        fault._replace(
            args={**fault.args, "options": [*fault.args.get("options", ()), *leaving_out]}
        )
        for source in refused
        for fault in faults[source]
    ]
