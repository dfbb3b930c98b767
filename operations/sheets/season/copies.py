"""Each evening counts once, in however many worksheets and files it stands.

Results are compared by their `fingerprint`. Two match requests are never compared here: only
their ids say that they are one.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date, timedelta
from itertools import accumulate
from typing import NamedTuple

from operations.pacing import checkpoint
from operations.sheets.cells.grid import Spot
from operations.sheets.proof.figures import fingerprint
from operations.sheets.season.source import Evening, Source


class _Entry(NamedTuple):
    """One result in which chips changed hands. It is tally number `place` of its evening."""

    source: Source
    evening: Evening
    place: int
    key: int
    players: frozenset[str]

    @property
    def spots(self) -> tuple[Spot, ...]:
        return self.evening.spots[self.place]


_Entries = dict[Source, list[_Entry]]
_Sums = dict[int, tuple[int, _Entry]]  # Each is of so many results, from this one on.


def count_once(sources: Sequence[Source], spelling: Callable[[str], str]) -> None:
    """Take the copies out of `sources`, and say so. `spelling` gives each player's one name."""
    if len(counted := [source for source in sources if not source.why]) < 2:
        return
    if not any(source.check for source in counted):
        return
    entries = {source: _entries(source, source.evenings, spelling) for source in counted}
    sums = _sums_so_far(entries)
    if skipping := {s: _entries(s, s.before_skips, spelling) for s in counted if s.before_skips}:
        sums = _sums_so_far(entries | skipping) | sums
    _set_aside_standings(entries, sums)
    seen = _Seen()
    for source in sorted(entries, key=lambda source: _trust(source, entries[source])):
        checkpoint()
        copies = seen.copies_among(entries[source]) if source.check else {}
        _take_out(source, copies)
        seen.add([entry for entry in entries[source] if id(entry) not in copies])


def _entries(
    source: Source, evenings: Sequence[Evening], spelling: Callable[[str], str]
) -> list[_Entry]:
    entries = []
    for evening in evenings:
        checkpoint()
        names = {player: spelling(player) for player in evening.record.players}
        for place, tally in enumerate(evening.record.tallies):
            net = {names[player]: figure for player, figure in tally.net.items()}
            if key := fingerprint(net):
                entries.append(_Entry(source, evening, place, key, frozenset(net)))
    return entries


def _trust(source: Source, entries: Sequence[_Entry]) -> tuple[object, ...]:
    """Of two copies, the one that says more counts: a match, whole dates, winners, more rows."""
    has_wins = any(t.says_who_won for evening in source.evenings for t in evening.record.tallies)
    days = [evening.day or "" for evening in source.evenings]
    return bool(source.check), -max(map(len, days), default=0), not has_wins, -len(entries)


def _sums_so_far(entries: _Entries) -> _Sums:
    dated = [entry for own in entries.values() for entry in own if entry.evening.day]
    dated.sort(key=lambda entry: entry.evening.day or "")
    several = [entry for own in entries.values() if len(own) > 1 for entry in own]
    sums: _Sums = {}
    for run in (*entries.values(), dated, several):
        for count, total in enumerate(accumulate(entry.key for entry in run), 1):
            if count > sums.get(total, (1,))[0]:
                sums[total] = count, run[0]
    return sums


def _set_aside_standings(entries: _Entries, sums: _Sums) -> None:
    """A source that only adds up others, to their end or to an earlier day, holds no results."""
    in_file = Counter[object]()
    for source, own in entries.items():
        in_file[source.path] += sum(entry.key for entry in own)

    for source in sorted(entries, key=lambda s: (len(entries[s]), any(e.day for e in s.evenings))):
        own, check = entries[source], source.check
        if not (own and check) or _is_kept(source, own) or check.options.worksheets:
            continue
        total, is_dated = sum(entry.key for entry in own), any(e.evening.day for e in own)
        count, first = sums.get(total, (0, own[0]))
        is_beside = first.source.path == source.path
        is_like_standings = (not is_dated or len(own) == 1) and len(own[0].players) > 2
        adds_up_file = in_file[source.path] == 2 * total != 0 and not _has_same_days(
            source, entries
        )
        if adds_up_file or (
            count > len(own)
            and (is_like_standings or (is_beside and not _has_same_days(source, entries)))
        ):
            source.why = "summary"
            in_file[source.path] -= total
            del entries[source]
        elif not is_dated and (twin := _could_add_up(source, entries)):
            options = [check.overrules.skipping(spot for entry in own for spot in entry.spots)]
            check.doubt(
                "sheet_assumed.maybe_summary",
                own[0].spots[0],
                twin=twin.place(Spot()),
                options=options,
            )


def _has_same_days(source: Source, entries: _Entries) -> bool:
    """Then it is a copy of another worksheet, and is compared row by row."""
    days = {evening.day for evening in source.evenings} - {None}
    others = (other for other in entries if other is not source and other.path == source.path)
    return len(days) > 1 and any(e.day in days for other in others for e in other.evenings)


def _could_add_up(source: Source, entries: _Entries) -> Source | None:
    """A worksheet with no dates, beside a dated one with the same players."""
    if source.check and source.check.worksheet:
        players = entries[source][0].players
        for other, own in entries.items():
            if other.path == source.path and len(own) > len(entries[source]):
                is_plainer = own[0].evening.day or len(entries[source]) == 1
                if is_plainer and any(len(players & entry.players) > 1 for entry in own):
                    return other
    return None


def _is_kept(source: Source, entries: Iterable[_Entry]) -> bool:
    check = source.check
    return check is not None and any(check.overrules.keeps(entry.spots) for entry in entries)


class _Seen:
    """The results that count so far, by their day. Under None, they are those of any day."""

    def __init__(self) -> None:
        self.results: dict[tuple[str | None, int], list[_Entry]] = {}
        self.totals: dict[tuple[str | None, int], _Entry] = {}  # These are of a match or a day.
        self.tables: dict[tuple[str | None, frozenset[str]], _Entry] = {}
        self.sizes = Counter[tuple[Source, str | None]]()

    def add(self, entries: Sequence[_Entry]) -> None:
        for entry in entries:
            self.sizes[entry.source, entry.evening.day] += 1
            for day in (*_spellings(entry.evening.day), None):
                self.results.setdefault((day, entry.key), []).append(entry)
                self.tables.setdefault((day, entry.players), entry)
        for group in (*_grouped(entries, by_day=False), *_grouped(entries, by_day=True)):
            for day in (*_spellings(group[0].evening.day), None):
                self.totals.setdefault((day, sum(entry.key for entry in group)), group[0])

    def copies_among(self, entries: Sequence[_Entry]) -> dict[int, tuple[_Entry, _Entry]]:
        """Each copy with what it is a copy of, by the copy's `id`. Doubts are warned of."""
        free = [
            e for e in entries if not e.evening.record.heading.id and not _is_kept(e.source, [e])
        ]
        copies: dict[int, tuple[_Entry, _Entry]] = {}
        for own in _grouped(free, by_day=True):
            twins = self._twins(own)
            sure = twins if self._is_convincing(own, twins) else self._by_totals(own)
            copies |= {id(entry): (entry, twin) for entry, twin in sure}
            doubtful = (
                twins if not sure and (own[0].evening.day or 2 * len(twins) >= len(own)) else []
            )
            left = [entry for entry in own if id(entry) not in copies]
            for entry, twin in doubtful or self._lookalikes(left):
                _doubt(entry, twin)
        return copies

    def _twins(self, entries: Sequence[_Entry]) -> list[tuple[_Entry, _Entry]]:
        """Two results that are alike in one source need two in the others."""
        used, twins = Counter[int](), []
        for entry in entries:
            alike = self.results.get((entry.evening.day, entry.key), ())
            if used[entry.key] < len(alike):
                twins.append((entry, alike[used[entry.key]]))
                used[entry.key] += 1
        return twins

    def _is_convincing(self, own: Sequence[_Entry], twins: Sequence[tuple[_Entry, _Entry]]) -> bool:
        """Two matches may well share one deal. With no date, it takes more to be sure."""
        if not twins:
            return False
        entry, twin = twins[0]
        if entry.evening.day:
            return 2 * len(twins) > min(len(own), self.sizes[twin.source, twin.evening.day])
        reading = entry.source.reading
        is_whole_export = bool(reading and reading.layout == "export") and len(twins) == len(own)
        return is_whole_export or (2 * len(twins) > max(2, len(own)) and len(entry.players) > 2)

    def _by_totals(self, own: Sequence[_Entry]) -> list[tuple[_Entry, _Entry]]:
        """One source may have an evening deal by deal, and another only its result."""
        twins = []
        for group in (own, *_grouped(own, by_day=False)) if own[0].evening.day else ():
            if twin := self.totals.get((group[0].evening.day, sum(entry.key for entry in group))):
                twins += [(entry, twin) for entry in group]
        return twins

    def _lookalikes(self, entries: Sequence[_Entry]) -> Iterator[tuple[_Entry, _Entry]]:
        """The same players on the same day, or the same result a day apart or with no date."""
        for group in _grouped(entries, by_day=False):
            entry, total = group[0], sum(entry.key for entry in group)
            day = entry.evening.day
            near = [self.totals.get((other, total)) for other in _days_beside(day)]
            if (anywhen := self.totals.get((None, total))) and not (day and anywhen.evening.day):
                near.append(anywhen)
            same_table = self.tables.get((day, entry.players)) if day else None
            if twin := same_table or next(
                filter(None, near if len(entry.players) > 2 else ()), None
            ):
                yield entry, twin


def _grouped(entries: Iterable[_Entry], *, by_day: bool) -> list[list[_Entry]]:
    groups: dict[object, list[_Entry]] = {}
    for entry in entries:
        groups.setdefault(entry.evening.day if by_day else id(entry.evening), []).append(entry)
    return list(groups.values())


def _spellings(day: str | None) -> set[str]:
    """With its year, and without."""
    return {day, day[-len("-05-08") :]} if day else set()


def _days_beside(day: str | None) -> list[str]:
    """A result is often posted after midnight."""
    if not day or day.startswith(("-", "0001", "9999")):
        return []
    return [(date.fromisoformat(day) + timedelta(step)).isoformat() for step in (-1, 1)]


def _doubt(entry: _Entry, twin: _Entry) -> None:
    if check := entry.source.check:
        spots = [spot for own in entry.evening.spots for spot in own]
        ways = dict.fromkeys(
            [
                entry.spots,
                tuple(spots),
            ]
        )
        options = [check.overrules.skipping(way) for way in ways]
        check.doubt("sheet_assumed.maybe_copy", entry.spots[0], twin=_place(twin), options=options)


def _place(entry: _Entry) -> dict[str, object]:
    return entry.source.place(entry.spots[0] if entry.source.check else Spot())


def _take_out(source: Source, copies: dict[int, tuple[_Entry, _Entry]]) -> None:
    if not (copies and (check := source.check)):
        return
    gone = {(id(entry.evening), entry.place) for entry, _ in copies.values()}
    evenings = []
    for evening in source.evenings:
        tallies = evening.record.tallies
        left = [place for place in range(len(tallies)) if (id(evening), place) not in gone]
        if len(left) < len(tallies) and not any(any(tallies[place].net.values()) for place in left):
            left = []  # Its draws and rebuys are copies too.
        for place in set(range(len(tallies))).difference(left):
            check.roles.set_aside(evening.spots[place], "copy")
        if left or not tallies:
            kept = [tallies[place] for place in left]
            names = evening.record.players
            players = (
                names if kept == tallies else [n for n in names if any(n in t.net for t in kept)]
            )
            record = evening.record._replace(players=players, tallies=kept)
            evenings.append(evening._replace(record=record, spots=[evening.spots[p] for p in left]))
    source.evenings = evenings
    first, twin = next(iter(copies.values()))
    options = [check.overrules.keeping(first.spots)]
    check.doubt(
        "sheet_assumed.copies",
        first.spots[0],
        count=len(copies),
        twin=_place(twin),
        options=options,
    )
