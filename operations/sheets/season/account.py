"""What the answer says of one file: how it was read, what was set aside, and what was guessed."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain

from operations.sheets.account.checker import Checker
from operations.sheets.account.overrules import Options
from operations.sheets.account.roles import Why
from operations.sheets.cells.grid import Spot, column_of
from operations.sheets.season.source import Source
from schemas.answers.season import SetAside, SheetReading
from schemas.notation.names import folded_name
from scoring.findings import Finding, found
from scoring.table.records import MatchRecord

_WARNINGS: dict[Why, str] = {
    "no_results": "sheet_assumed.no_results",
    "hidden": "sheet_assumed.hidden",
    "summary": "sheet_assumed.summary",
}


def readings_of(
    sources: Sequence[Source], why_not: Callable[[MatchRecord], Why | None]
) -> list[SheetReading]:
    """One for each worksheet that was read. The first also lists those that were set aside whole.

    `why_not` says why a match is not in the season after all.
    """
    shown = [s for s in sources if not s.why] or [s for s in sources if s.reading][:1]
    counted = [source.check for source in shown if source.check]
    whole = [
        one._replace(options=_counting(source, source.check, counted))
        for source in sources
        if source not in shown and source.why and source.check
        for one in source.check.roles.listed_whole(source.why)
    ]
    readings = []
    for source in shown:
        assert source.check
        assert source.reading
        roles, dates = source.check.roles, []
        for evening in source.evenings:
            if why := source.why or why_not(evening.record):
                roles.set_aside(chain.from_iterable(evening.spots), why)
            else:
                dates.append(evening.record.heading.date)
        listed = [_with_options(one, source.check) for one in roles.listed()]
        listed += whole if source is shown[0] else []
        reading = source.reading._replace(path=source.path, source=source.name)
        readings.append(reading._replace(dates=dates, set_aside=listed))
    return readings


def _with_options(one: SetAside, check: Checker) -> SetAside:
    """What an option left out comes back by taking that option away."""
    if one.why in ("skipped", "out_of_range", "no_results", "zeros"):
        return one
    spot = Spot(one.row, None if one.column is None else column_of(one.column))
    return one._replace(options=check.overrules.keeping([spot]))


def warnings_of(sources: Sequence[Source]) -> Iterator[Finding]:
    checks = {source: source.check for source in sources if source.check}
    counted = [check for source, check in checks.items() if not source.why]
    for why, key in _WARNINGS.items():
        for source, check in checks.items():
            if source.why == why:
                yield check.finding(key, None, None, options=[_counting(source, check, counted)])
    yield from {key: w for check in reversed(counted) for key, w in check.said.items()}.values()
    for check in counted:
        yield from check.warnings
    yield from _unused_options(sources, list(checks.values()))


def _counting(source: Source, check: Checker, counted: Sequence[Checker]) -> Options:
    if check.worksheet:
        return {"worksheets": [other.worksheet for other in (*counted, check)]}
    return check.overrules.keeping(source.evenings[0].spots[0])


def _unused_options(sources: Sequence[Source], checks: Sequence[Checker]) -> Iterator[Finding]:
    """A slip in an option must not look like an option that was followed."""
    options = checks[0].options
    readings = [source.reading for source in sources if source.reading]
    players = {folded_name(name) for reading in readings for name in reading.players}
    if unused := [name for name in options.players if folded_name(name) not in players]:
        yield found("sheet_assumed.no_such_player", choices=unused[:8])
    matched = set().union(*(check.overrules.matched for check in checks))
    spans = [
        s for s in (*options.skip_rows, *options.keep_rows, *options.header_row) if s not in matched
    ]
    unused = [f"{span.worksheet or ''}!{span.rows[0]}".lstrip("!") for span in spans]
    unused += [n for n in (*options.skip_columns, *options.keep_columns) if n not in matched]
    ignored = {folded_name(heading) for reading in readings for heading in reading.ignored}
    unused += [name for name in options.fees if folded_name(name[:40]) not in ignored]
    if unused:
        yield found("sheet_assumed.no_such_place", choices=unused[:8])
