"""The operation on a season. It raises `FaultError`."""

import re
from collections.abc import Callable, Iterable, Mapping
from itertools import chain

from operations.decoding import UnreadableError, decode, file_text
from operations.matches import play
from operations.pacing import paced
from operations.parsing import parse
from operations.season_names import one_name_each
from operations.sheets.account.notes import Notes
from operations.sheets.account.roles import Why
from operations.sheets.cells.grid import Allowance, Spot, Worksheet
from operations.sheets.reading import read_sheet
from operations.sheets.season.account import readings_of, warnings_of
from operations.sheets.season.copies import count_once
from operations.sheets.season.source import Evening, Source
from schemas import limits
from schemas.answers import types
from schemas.answers.season import SeasonHeading, SheetReading, season_answer
from schemas.notation.names import exported_name
from schemas.requests.base import Data
from schemas.requests.errors import load
from schemas.requests.house_rules import rules_of
from schemas.requests.request import inherited
from schemas.requests.season import SeasonRequest, Sheet, SheetOptions, SheetSource
from schemas.words import Words
from scoring.doubts import decided
from scoring.findings import FaultError, Finding, Path, found, refuse
from scoring.rules import Rules
from scoring.table.records import MatchRecord
from scoring.table.season import Period, Season, add_up_season, season_debts
from scoring.table.standings import tally_of

SEASON, _SHEET = SeasonRequest(), SheetSource()
_DAYS = ("from", "to", "settled_to")
# In any encoding: a BOM may come first, and UTF-16 has zeros between the characters.
_LOOKS_LIKE_JSON = re.compile(rb'[\s\0\xef\xbb\xbf\xfe\xff]*+(\{|\[[\s\0]*+[\[\]{"])')


def is_json(content: bytes) -> bool:
    return bool(_LOOKS_LIKE_JSON.match(content))


def json_or_sheet(content: bytes, charset: str | None) -> object:
    if is_json(content):
        return parse(decode(content, charset))
    if not content.strip():
        raise UnreadableError(found("invalid_json.empty_sheet"))
    return Sheet(content, SheetOptions(encoding=charset))


def season(body: object, rules: Rules, words: Words) -> types.SeasonAnswer:
    """Add up a season. `body` may be one sheet."""
    if isinstance(body, Sheet):
        return season_of({}, [((), body, None)], rules, words)
    data = load(SEASON, body)
    names = dict(enumerate(data.get("names", ())))
    sources = (
        (("matches", i), item, names.get(i)) for i, item in enumerate(paced(data["matches"], _cost))
    )
    return season_of(data, sources, rules, words)


def _cost(source: object) -> float:
    """Return roughly how much work a source is, in deals by tiles."""
    if isinstance(source, str):
        return 1 + len(source) / 200
    if not isinstance(source, dict):
        return 1
    size = {name: len(value) for name, value in source.items() if isinstance(value, str | list)}
    return 1 + size.get("deals", 0) + size.get("sheet", 0) / 200 + size.get("file", 0) / 50


def season_of(
    data: Data, sources: Iterable[tuple[Path, object, str | None]], rules: Rules, words: Words
) -> types.SeasonAnswer:
    """Add up these sources.

    Each source has its place and its name. They are read one at a time, up to the limits.
    """
    first, last, settled_to = (data[key][:10] if key in data else None for key in _DAYS)
    period, aliases, read = Period(first, last), data.get("aliases", {}), _Sources()
    try:
        rules = rules_of(data, rules)
        inherited(data).run(read.take, sources, rules)
        names, unused = one_name_each(read.every_record(), aliases)
        records = read.records(lambda name: exported_name(names.get(name, name)))
        if data.get("order") == "date":
            records.sort(key=lambda record: (not record.heading.date, record.heading.date))
        added = add_up_season(records, names, period, exported_name)
        debts, undated = season_debts(added, settled_to)
        warnings = decided([*added.warnings, *unused, *undated], data.get("as_stated", False))
    except FaultError as error:
        error.faults = [_named(fault, read.names) for fault in error.faults]
        raise
    sheets, guesses = read.account(added, period, with_lines=data.get("lines", False))
    warnings = [_named(warning, read.names) for warning in (*guesses, *warnings)]
    heading = SeasonHeading(data.get("title"), period, settled_to, sheets)
    return season_answer(added, debts, heading, rules, warnings, words)


class _Sources:
    def __init__(self) -> None:
        self.files: dict[Path, list[Source]] = {}
        self.warnings: dict[Path, list[Finding]] = {}  # These are the match requests' own.
        self.names: dict[Path, str] = {}
        self.allowance = Allowance()
        self.faults: list[Finding] = []

    def take(self, sources: Iterable[tuple[Path, object, str | None]], rules: Rules) -> None:
        faults = self.faults
        matches = entries = places = 0
        for path, source, name in sources:
            self.names |= {path: name} if name else {}
            try:
                self.files[path] = own = self._read(path, source, rules)
            except FaultError as error:
                if isinstance(error, UnreadableError) and not path:
                    raise
                faults += [fault.under(*path) for fault in error.faults]
                if len(faults) > limits.ERRORS or self.allowance.is_spent:
                    break
                continue
            for one in own:
                one.path, one.name = path, name
                for evening in one.evenings:
                    evening.record = evening.record._replace(path=path)
            records = [evening.record for one in own if not one.why for evening in one.evenings]
            matches += len(records)
            entries += sum(len(record.tallies) for record in records)
            places += sum(len(record.players) for record in records)
            for key, count, most in (
                ("limit_exceeded.entries", entries, limits.SEASON_ENTRIES),
                ("limit_exceeded.matches", matches, limits.SEASON_MATCHES),
                ("limit_exceeded.places", places, limits.SEASON_PLACES),
            ):
                if count > most:
                    refuse(key, *path, most=most)

    def _read(self, path: Path, source: object, rules: Rules) -> list[Source]:
        if isinstance(source, str):
            source = Sheet(source)
        elif isinstance(source, dict) and not source.keys().isdisjoint(("sheet", "file")):
            source = _sheet_or_match(load(_SHEET, source))
        if isinstance(source, Sheet):
            return read_sheet(source, self.allowance)
        played, asked = play(source, rules)
        tallies, self.warnings[path] = list(map(tally_of, played.lines)), played.warnings
        record = MatchRecord((), asked.heading, list(played.end.chips), tallies, played.rules)
        record = record._replace(changed=asked.changed, as_stated=asked.as_stated)
        notes = Notes(Sheet(""), Worksheet(None, []))
        date = record.heading.date
        evening = Evening(record, [(Spot(),)] * len(tallies), date and date[:10])
        return [Source(notes, [evening], is_sheet=False)]

    def every_record(self) -> list[MatchRecord]:
        sources = chain.from_iterable(self.files.values())
        return [evening.record for one in sources if not one.why for evening in one.evenings]

    def records(self, spelling: Callable[[str], str]) -> list[MatchRecord]:
        """Return one of each, in the order sent. Raises `FaultError` with every question too."""
        sources = list(chain.from_iterable(self.files.values()))
        count_once(sources, spelling)
        for source in sources:
            if not source.why:
                faults = sorted(source.notes.faults, key=lambda fault: fault.args.get("row", 0))
                self.faults += [
                    one.under(*source.path) for one in (*faults, *source.notes.questions)
                ]
        if self.faults:
            raise FaultError(self.faults)
        return [evening.record for one in sources if not one.why for evening in one.evenings]

    def account(
        self, season: Season, period: Period, *, with_lines: bool
    ) -> tuple[list[SheetReading], list[Finding]]:
        """Return how each sheet was read, and every file's warnings."""
        counted = {(record.path, record.heading) for record, _ in season.matches}

        def why_not(record: MatchRecord) -> Why | None:
            if not period.has(record.heading.date):
                return "out_of_range"
            return None if (record.path, record.heading) in counted else "copy"

        sheets, warnings = list[SheetReading](), []
        for path, sources in self.files.items():
            own: Iterable[Finding] = self.warnings.get(path, ())
            if path not in self.warnings:
                sheets += readings_of(sources, why_not, with_lines=with_lines)
                own = warnings_of(sources)
            warnings += [warning.under(*path) for warning in own]
        return sheets, warnings


def _sheet_or_match(sheet: Sheet) -> object:
    """Return the sheet, or the saved match that its file turns out to be."""
    if isinstance(sheet.content, bytes) and is_json(sheet.content):
        return parse(file_text(sheet.content, sheet.options.encoding))
    return sheet


def _named(finding: Finding, names: Mapping[Path, str]) -> Finding:
    """Return the finding with the names of its match, and of any other that it mentions."""
    facts = dict(finding.args)
    if finding.path[:2] in names:
        facts["source"] = names[finding.path[:2]]
    if facts.get("place") in names:
        facts["place"] = names[facts["place"]]
    return finding._replace(args=facts)
