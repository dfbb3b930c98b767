"""Each match of a season counts once, however often it is sent."""

from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from itertools import accumulate

from scoring.findings import FaultError, Finding, found
from scoring.table.records import MatchRecord, renamed

Spelling = Callable[[str], str]


def once_each(
    records: Iterable[MatchRecord], spelling: Spelling
) -> tuple[list[MatchRecord], list[Finding]]:
    """Return the matches that count, with warnings and doubts. Raises `FaultError`.

    Between copies, names and ids are compared by their `spelling`.
    """
    copies: dict[object, list[MatchRecord]] = {}
    for place, record in enumerate(records):
        identity = record.heading.id
        copies.setdefault(place if identity is None else spelling(identity), []).append(record)
    counted = []
    findings: list[Finding] = []
    faults: list[Finding] = []
    for same in copies.values():
        latest = max(same, key=lambda copy: (_changed(copy), len(copy.tallies)))
        for copy in same:
            if copy is not latest:
                finding = _compared(copy, latest, spelling, is_first=copy is same[0])
                (faults if finding.code == "conflicting_copies" else findings).append(finding)
        counted.append(latest)
    if faults:
        raise FaultError(faults)
    counted, twins = _without_twins(counted)
    return counted, findings + twins


def _changed(record: MatchRecord) -> datetime:
    """Return when it was last changed. A time with no zone is taken as UTC."""
    moment = datetime.fromisoformat(record.changed or "0001-01-02")
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def _compared(
    copy: MatchRecord, latest: MatchRecord, spelling: Spelling, *, is_first: bool
) -> Finding:
    """Return why `latest` counts and `copy` does not, or the fault that nothing says which."""
    here, there = (latest, copy) if is_first else (copy, latest)
    old, new = (renamed(c, {p: spelling(p) for p in c.players}).tallies for c in (copy, latest))
    facts = {"place": there.path, "count": len(new)}
    if old == new:
        return found("repeated_match", *here.path, **facts)
    if copy.changed and _changed(copy) < _changed(latest):
        return found("repeated_match.later", *here.path, **facts)
    pairs = enumerate(zip(old, new, strict=False), 1)
    if number := next((number for number, (a, b) in pairs if a != b), 0):
        return found("conflicting_copies", *here.path, number=number, **facts)
    # The last deal of the longer one may since have been undone.
    if len(old) < len(new) and not copy.changed and (copy.as_stated or latest.as_stated):
        return found("repeated_match.longer", *here.path, **facts)
    return found("conflicting_copies.longer", *here.path, **facts)


def _without_twins(records: list[MatchRecord]) -> tuple[list[MatchRecord], list[Finding]]:
    """Leave out the same dated match, sent again with no id. Other likenesses are doubts."""
    counted, findings = [], []
    wholes: dict[tuple[object, int], MatchRecord] = {}
    beginnings: dict[tuple[object, int], MatchRecord] = {}
    for record in records:
        nets = (frozenset(tally.net.items()) for tally in record.tallies if any(tally.net.values()))
        steps = list(accumulate(nets, lambda before, net: hash((before, net)), initial=0))[1:]
        if record.is_from_sheet or not steps:  # A sheet's copies are found as it is read.
            counted.append(record)
            continue
        day = (record.heading.date or "")[:10]
        twin = wholes.get((day, steps[-1])) or wholes.get(("" if day else "any", steps[-1]))
        part = beginnings.get((day, steps[-1])) or next(
            (wholes[day, step] for step in steps if (day, step) in wholes), None
        )
        other = twin or part
        if other and not (other.heading.id and record.heading.id):
            if twin and day and _is_same_match(record, twin):
                findings.append(found("repeated_match", *record.path, place=twin.path))
                continue
            key = "identical_matches" if twin else "identical_matches.longer"
            findings.append(found(key, *record.path, place=other.path))
        counted.append(record)
        wholes.setdefault((day, steps[-1]), record)
        wholes.setdefault(("any", steps[-1]), record)
        for step in steps:
            beginnings.setdefault((day, step), record)
    return counted, findings


def _is_same_match(one: MatchRecord, other: MatchRecord) -> bool:
    """Return whether nothing in their headings tells two matches with one result apart."""
    titles = {one.heading.title, other.heading.title} - {None}
    return one.heading.date == other.heading.date and len(titles) < 2
