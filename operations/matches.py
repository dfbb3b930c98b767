"""The operations on a match and on a season. Each raises `FaultError`."""

from collections.abc import Iterable, Mapping

from operations.deals import inheriting
from operations.sheets.reading import read_sheet
from schemas import limits
from schemas.answers import types
from schemas.answers.match import match_answer, match_summary, season_answer
from schemas.notation.names import normalized_name, season_name_warnings
from schemas.requests.errors import load
from schemas.requests.match import MatchRequest, whole_match
from schemas.requests.season import SeasonRequest
from schemas.requests.tile_fields import spelling_warnings
from schemas.words import Words
from scoring.findings import FaultError, Finding, Path, found, refuse
from scoring.rules import Rules
from scoring.table.match import Match, play_match
from scoring.table.season import Heading, Record, Season, add_up_season
from scoring.table.standings import tally_of

_MATCH, _SEASON = MatchRequest(), SeasonRequest()


def match(body: object, rules: Rules, words: Words) -> types.MatchAnswer:
    return match_answer(*_played(body, rules), words)


def summary(body: object, rules: Rules, words: Words) -> types.MatchSummary:
    return match_summary(*_played(body, rules), words)


def _played(body: object, rules: Rules) -> tuple[Match, Heading]:
    asked = whole_match(load(_MATCH, body), rules)
    played = play_match(asked.seating, asked.brought, asked.entries, asked.rules)
    warnings = [*asked.warnings, *spelling_warnings(body), *played.warnings]
    return played._replace(warnings=warnings), asked.heading


def season(body: object, rules: Rules, words: Words) -> types.SeasonAnswer:
    """`body` may be the text of a sheet."""
    sources: dict[Path, object]
    if isinstance(body, str):
        data, sources = {}, {(): body}
    else:
        data = load(_SEASON, body)
        sources = {("matches", index): item for index, item in enumerate(data["matches"])}
    names = dict(zip(sources, data.get("names", ()), strict=False))
    try:
        with inheriting(data, rules) as rules:
            added, warnings = _added_up(sources, data.get("aliases", {}), rules)
    except FaultError as error:
        raise FaultError(_named(fault, names) for fault in error.faults) from None
    return season_answer(added, rules, [_named(warning, names) for warning in warnings], words)


def _named(finding: Finding, names: Mapping[Path, str]) -> Finding:
    """With the names of the match that it is about, and of any other that it mentions."""
    facts = dict(finding.args)
    if finding.path[:2] in names:
        facts["source"] = names[finding.path[:2]]
    if facts.get("place") in names:
        facts["place"] = names[facts["place"]]
    return finding._replace(args=facts)


def _added_up(
    sources: Mapping[Path, object], aliases: Mapping[str, str], rules: Rules
) -> tuple[Season, list[Finding]]:
    records, warnings = _records(sources.items(), rules)

    places: dict[str, Path] = {}
    for record in records:
        for player in record.players:
            places.setdefault(player, record.path)
    if len(places) > limits.SEASON_PLAYERS:
        refuse("limit_exceeded.players", most=limits.SEASON_PLAYERS)
    seen = {player: normalized_name(player) for player in places}
    joined = {player: aliases[name] for player, name in seen.items() if name in aliases}

    added = add_up_season(records, joined)
    warnings += added.warnings
    warnings += season_name_warnings({joined.get(p, p): path for p, path in places.items()})
    unused = aliases.keys() - seen.values()
    warnings += [found("unused_alias", "aliases", a, text=a) for a in aliases if a in unused]
    return added, warnings


def _records(
    sources: Iterable[tuple[Path, object]], rules: Rules
) -> tuple[list[Record], list[Finding]]:
    records: list[Record] = []
    warnings: list[Finding] = []
    faults: list[Finding] = []
    entries = 0
    for path, source in sources:
        try:
            own, noted = read_sheet(source) if isinstance(source, str) else _record(source, rules)
        except FaultError as error:
            faults += [fault.under(*path) for fault in error.faults]
            if len(faults) > limits.ERRORS:
                break
            continue
        records += [record._replace(path=path) for record in own]
        warnings += [warning.under(*path) for warning in noted]
        entries += sum(len(record.tallies) for record in own)
        if entries > limits.SEASON_ENTRIES:
            refuse("limit_exceeded.entries", *path, most=limits.SEASON_ENTRIES)
        if len(records) > limits.SEASON_MATCHES:
            refuse("limit_exceeded.matches", *path, most=limits.SEASON_MATCHES)
    if faults:
        raise FaultError(faults)
    return records, warnings


def _record(body: object, rules: Rules) -> tuple[list[Record], list[Finding]]:
    played, heading = _played(body, rules)
    tallies = list(map(tally_of, played.lines))
    return [Record((), heading, list(played.end.chips), tallies, played.rules)], played.warnings
