"""What the answer says of one file: how it was read, and what was set aside."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain

from operations.sheets.account.notes import Notes
from operations.sheets.account.overrules import Options
from operations.sheets.account.roles import Why
from operations.sheets.cells.grid import Spot, column_of
from operations.sheets.season.source import Evening, Source
from schemas.answers.season import SetAside, SheetReading
from schemas.notation.names import folded_name
from scoring.findings import Finding, found
from scoring.table.records import MatchRecord


def readings_of(
    sources: Sequence[Source], why_not: Callable[[MatchRecord], Why | None], *, with_lines: bool
) -> list[SheetReading]:
    """Return one for each worksheet that was read. The first lists those set aside whole.

    `why_not` says why a match is not in the season after all.
    """
    shown = [s for s in sources if not s.why] or [s for s in sources if s.layout][:1]
    names = [source.notes.worksheet.name for source in shown]
    whole = [
        one._replace(options={"worksheets": [*names, source.notes.worksheet.name]})
        for source in sources
        if source not in shown and source.why
        for one in source.notes.roles.listed_whole(source.why)
    ]
    readings = []
    for source in shown:
        notes, counted = source.notes, []
        for evening in source.evenings:
            if why := source.why or why_not(evening.record):
                notes.roles.set_aside(chain.from_iterable(evening.spots), why)
            else:
                counted.append(evening)
        listed = [one._replace(options=_counting(one, notes)) for one in notes.roles.listed()]
        readings.append(
            SheetReading(
                *(notes.worksheet.name, source.layout or "", source.players, *source.values),
                *(source.ignored, source.path, source.name),
                dates=[evening.record.heading.date for evening in counted],
                set_aside=listed + (whole if source is shown[0] else []),
                counted=list(_counted(counted, notes)) if with_lines else None,
            )
        )
    return readings


def _counting(one: SetAside, notes: Notes) -> Options | None:
    """Return the options that make it count. What was skipped comes back without its option."""
    if one.why in ("skipped", "out_of_range", "no_results", "zeros"):
        return None
    return notes.keeping([Spot(one.row, column_of(one.column) if one.column else None)]).options


def _counted(evenings: Sequence[Evening], notes: Notes) -> Iterator[SetAside]:
    for evening in evenings:
        for spots in evening.spots:
            entry = notes.roles.entry(spots[0], "counted", notes.roles.quote(spots))
            yield entry._replace(options=notes.overrules.option("skip", spots))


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
