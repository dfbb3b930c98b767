"""Each evening counts once, in however many worksheets and files it stands.

Two match requests are never compared here: only their ids and dates say that they are one.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from functools import cache

from operations.pacing import checkpoint
from operations.sheets.account.notes import Way
from operations.sheets.account.roles import Why
from operations.sheets.season.entries import Entry, entries_of, grouped, spots_of, total_of
from operations.sheets.season.source import Source
from operations.sheets.season.standings import set_aside_standings
from scoring.table.copies import Spelling


def count_once(sources: Sequence[Source], spelling: Spelling) -> None:
    """Take the copies out, and ask about what may be one. `spelling` gives a player's one name."""
    counted = [source for source in sources if not source.why]
    if len(counted) < 2 or not any(source.is_sheet for source in counted):
        return
    spelling = cache(spelling)
    entries = {source: list(entries_of(source, spelling)) for source in counted}
    set_aside_standings(entries, spelling)
    seen = _Seen()
    for source in sorted(entries, key=lambda source: _trust(source, entries[source])):
        checkpoint()
        if source.why or source.notes.faults:
            continue
        # An export with an id is compared by that.
        free = [e for e in entries[source] if source.is_sheet and not e.evening.record.heading.id]
        free = [e for e in free if not e.is_kept or source.kept_here.intersection(e.spots)]
        for own in grouped(free, by_day=True):
            seen.compare(own)
        seen.add([entry for entry in entries[source] if not entry.why])
    for source, own in entries.items():
        emptied = {group[0].evening for group in grouped(own, by_day=False) if _take_out(group)}
        source.evenings = [evening for evening in source.evenings if evening not in emptied]


def _trust(source: Source, entries: Sequence[Entry]) -> tuple[object, ...]:
    """Return a key that puts first the copy that says most: a match, dates, winners, rows."""
    has_wins = any(t.says_who_won for evening in source.evenings for t in evening.record.tallies)
    days = [evening.day or "" for evening in source.evenings]
    return source.is_sheet, -max(map(len, days), default=0), not has_wins, -len(entries)


class _Seen:
    """The results that count so far, by their day. Under None, they are those of any day."""

    def __init__(self) -> None:
        self.results: dict[tuple[str | None, int], list[Entry]] = {}
        self.totals: dict[tuple[str | None, int], Entry] = {}  # These are of an evening or a day.
        self.tables: dict[tuple[str | None, frozenset[str]], list[Entry]] = {}
        self.sizes = Counter[tuple[Source, str | None]]()

    def add(self, entries: Sequence[Entry]) -> None:
        for entry in entries:
            self.sizes[entry.source, entry.day] += 1
            for day in _spellings(entry.day):
                self.results.setdefault((day, entry.key), []).append(entry)
                if day or not entry.day:
                    self.tables.setdefault((day, entry.players), []).append(entry)
        for group in (*grouped(entries, by_day=False), *grouped(entries, by_day=True)):
            for day in _spellings(group[0].day):
                self.totals.setdefault((day, total_of(group)), group[0])

    def compare(self, own: Sequence[Entry]) -> None:
        """Compare one source's results of one day with those that count so far."""
        day, twins = own[0].day, self._twins(own)
        if not self._is_convincing(own, twins):
            if not day and 2 * len(twins) >= len(own):
                self._ask_if_copied([*twins], next(iter(twins.values())))
                return
            twins = {}
            # One source may have an evening deal by deal, and another only its result.
            for group in (own, *grouped(own, by_day=False)) if day else ():
                if twin := self.totals.get((day, total_of(group))):
                    twins |= dict.fromkeys(group, twin)
        _mark(twins, "copy")
        matched = set(twins.values())
        for group in grouped((entry for entry in own if entry not in twins), by_day=False):
            same_table = self.tables.get((day, group[0].players), ()) if day or twins else ()
            rivals = [one for one in same_table if one not in matched and not one.why]
            if rivals:
                self._settle(group, [one for one in rivals if one.evening is rivals[0].evening])
            elif twin := self._lookalike(group):
                self._ask_if_copied(group, twin)

    def _twins(self, entries: Sequence[Entry]) -> dict[Entry, Entry]:
        """Return each with its twin. Two results that are alike in one source need two twins."""
        used, twins = Counter[int](), {}
        for entry in entries:
            alike = self.results.get((entry.day, entry.key), ())
            if used[entry.key] < len(alike):
                twins[entry] = alike[used[entry.key]]
                used[entry.key] += 1
        return twins

    def _is_convincing(self, own: Sequence[Entry], twins: dict[Entry, Entry]) -> bool:
        """Return whether so many alike results show a copy. With no date, it takes more."""
        if not twins:
            return False
        entry, twin = next(iter(twins.items()))
        if entry.day:
            return 2 * len(twins) >= min(len(own), self.sizes[twin.source, twin.day])
        if entry.source.layout == "export" and len(twins) == len(own):
            return True
        is_most = 2 * len(twins) > min(len(own), self.sizes[twin.source, None] or len(own))
        return is_most and len(twins) > 1 and len(entry.players) > 2

    def _lookalike(self, group: Sequence[Entry]) -> Entry | None:
        """Return an evening with the same result, a day apart or with no date."""
        day, total = group[0].day, total_of(group)
        near = [self.totals.get((other, total)) for other in _days_beside(day)]
        if (anywhen := self.totals.get((None, total))) and not (day and anywhen.day):
            near.append(anywhen)
        return next(filter(None, near), None) if len(group[0].players) > 2 else None

    def _settle(self, group: Sequence[Entry], rivals: Sequence[Entry]) -> None:
        """Choose, or ask, where the same players have other figures for one day elsewhere."""
        notes, spots, rival = group[0].source.notes, spots_of(group), rivals[0]
        theirs = rival.source.notes
        if rival.source.is_sheet and notes.overrules.prefers(spots):
            _mark(rivals, "corrected")
        elif theirs.overrules.prefers(spots_of(rivals)):
            _mark(group, "corrected")
        elif not any(one.is_kept for one in (*group, *rivals)):
            ways = [notes.skipping(spots, "other_is_right"), notes.keeping(spots, "both")]
            if rival.source.is_sheet:
                ways.insert(1, Way("this_is_right", notes.overrules.option("prefer", spots)))
            quote = theirs.roles.quote(spots_of(rivals)) or _nets(rival)
            twin = rival.source.place(rival.spots[0])
            notes.ask("unclear_sheet.conflict", spots, *ways, twin=twin, twin_quote=quote)

    def _ask_if_copied(self, group: Sequence[Entry], twin: Entry) -> None:
        notes, spots = group[0].source.notes, spots_of(group)
        if not any(one.is_kept for one in (*group, twin)):
            ways = notes.skipping(spots, "once"), notes.keeping(spots, "both")
            notes.ask("unclear_sheet.repeats", spots, *ways, twin=twin.source.place(twin.spots[0]))


def _mark(entries: Iterable[Entry], why: Why) -> None:
    for entry in entries:
        entry.why = why


def _nets(entry: Entry) -> str:
    nets = Counter[str]()
    for tally in entry.evening.record.tallies:
        nets.update(tally.net)
    return " ".join(f"{player} {net:+}" for player, net in nets.items())


def _spellings(day: str | None) -> set[str | None]:
    """Return the keys of a day: with its year, without it, and None for any day."""
    return {day, day and day[-len("-05-08") :], None}


def _days_beside(day: str | None) -> list[str]:
    """Return the days next to this one, since a result is often posted after midnight."""
    if not day or day.startswith(("-", "0001", "9999")):
        return []
    return [(date.fromisoformat(day) + timedelta(step)).isoformat() for step in (-1, 1)]


def _take_out(entries: Sequence[Entry]) -> bool:
    """Take what counts elsewhere out of these entries' evening. Return whether that is all."""
    evening, whys = entries[0].evening, {one.spots: one.why for one in entries if one.why}
    if not whys:
        return False
    if len(whys) == len(entries):  # Its draws and rebuys are copies too.
        whys = {spots: whys.get(spots, "copy") for spots in evening.spots}
    for spots, why in whys.items():
        entries[0].source.notes.roles.set_aside(spots, why)
    pairs = zip(evening.spots, evening.record.tallies, strict=True)
    kept = {spots: tally for spots, tally in pairs if spots not in whys}
    players = [name for name in evening.record.players if any(name in t.net for t in kept.values())]
    evening.record = evening.record._replace(players=players, tallies=[*kept.values()])
    evening.spots = [*kept]
    return not kept
