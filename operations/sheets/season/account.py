"""What the answer says of one file: how it was read, and what was set aside."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain

from operations.sheets.account.notes import Notes
from operations.sheets.account.roles import Why, holds_figure
from operations.sheets.cells.grid import Spot
from operations.sheets.season.source import Evening, Source
from schemas.answers.season import SetAside, SheetReading
from schemas.notation.names import folded_name
from scoring.findings import Finding, found
from scoring.table.records import MatchRecord


def readings_of(
    sources: Sequence[Source], why_not: Callable[[MatchRecord], Why | None], *, with_lines: bool
) -> Iterator[SheetReading]:
    """Yield one for each worksheet that was read. The first lists those set aside whole.

    `why_not` says why a match is not in the season after all.
    """
    shown = [s for s in sources if not s.why] or [s for s in sources if s.layout][:1]
    names = [source.notes.worksheet.name for source in shown]
    whole = []
    for source in sources:
        name, rows, _ = source.notes.worksheet
        cells = (cell for row in rows for cell in row.cells.values())
        if source.why and source not in shown and any(map(holds_figure, cells)):
            text, options = source.notes.roles.quote([Spot(rows[0].number)]), [*names, name]
            whole.append(SetAside(name, None, None, source.why, text, {"worksheets": options}))
    for source in shown:
        notes, counted = source.notes, []
        for evening in source.evenings:
            if why := source.why or why_not(evening.record):
                notes.roles.set_aside(chain.from_iterable(evening.spots), why)
            else:
                counted.append(evening)
        yield SheetReading(
            *(notes.worksheet.name, source.layout or "", source.players, *source.values),
            *(source.ignored, source.path, source.name),
            dates=[evening.record.heading.date for evening in counted],
            set_aside=[*_set_aside(notes), *(whole if source is shown[0] else ())],
            counted=list(_counted(counted, notes)) if with_lines else None,
        )


def _set_aside(notes: Notes) -> Iterator[SetAside]:
    for spot, why, text in notes.roles.listed():
        # What was skipped comes back without its option.
        may_count = why not in ("skipped", "out_of_range", "no_results", "zeros")
        options = notes.keeping([spot]).options if may_count else None
        yield SetAside(notes.worksheet.name, spot.row, spot.letters, why, text, options)


def _counted(evenings: Sequence[Evening], notes: Notes) -> Iterator[SetAside]:
    for spots in chain.from_iterable(evening.spots for evening in evenings):
        place = notes.worksheet.name, spots[0].row, spots[0].letters
        yield SetAside(*place, "counted", notes.roles.quote(spots), notes.skipping(spots).options)


def warnings_of(sources: Sequence[Source]) -> Iterator[Finding]:
    counted = [source.notes for source in sources if not source.why]
    yield from {key: w for notes in reversed(counted) for key, w in notes.warnings.items()}.values()
    yield from _unused_options(sources)


def _unused_options(sources: Sequence[Source]) -> Iterator[Finding]:
    """Yield a finding for each option that matched nothing, since that may be a slip."""
    options = sources[0].notes.options
    players = {folded_name(name) for source in sources for name in source.players}
    if unused := [name for name in options.players if folded_name(name) not in players]:
        yield found("sheet_assumed.no_such_player", choices=unused[:8])
    matched = set().union(*(source.notes.overrules.matched for source in sources))
    spans = (*options.skip_rows, *options.keep_rows, *options.prefer_rows, *options.header_row)
    unused = [f"{s.worksheet or ''}!{s.rows[0]}".lstrip("!") for s in spans if s not in matched]
    columns = (*options.skip_columns, *options.keep_columns, *options.prefer_columns)
    unused += [name for name in columns if name not in matched]
    ignored = {folded_name(heading) for source in sources for heading in source.ignored}
    unused += [name for name in options.fees if folded_name(name[:40]) not in ignored]
    if unused:
        yield found("sheet_assumed.no_such_place", choices=unused[:8])
