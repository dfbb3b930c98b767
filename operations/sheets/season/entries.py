"""Results as they are compared between sources: by their day, their players and a fingerprint."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from operations.pacing import checkpoint
from operations.sheets.cells.grid import Spot
from operations.sheets.proof.sums import fingerprint
from operations.sheets.season.source import Evening, Source
from scoring.table.copies import Spelling


@dataclass(eq=False, slots=True)
class Entry:
    """One result in which chips changed hands. It is tally number `place` of its evening."""

    source: Source
    evening: Evening
    place: int
    key: int
    players: frozenset[str]
    day: str | None

    @property
    def spots(self) -> tuple[Spot, ...]:
        return self.evening.spots[self.place] if self.source.notes else (Spot(),)

    @property
    def is_kept(self) -> bool:
        return bool(self.source.notes and self.source.notes.overrules.keeps(self.spots))


def spelt(net: Mapping[str, int], spelling: Spelling) -> dict[str, int]:
    return {spelling(player): figure for player, figure in net.items()}


def entries_of(source: Source, spelling: Spelling) -> list[Entry]:
    entries = []
    for evening in source.evenings:
        checkpoint()
        for place, tally in enumerate(evening.record.tallies):
            net = spelt(tally.net, spelling)
            if key := fingerprint(net):
                entries.append(Entry(source, evening, place, key, frozenset(net), evening.day))
    return entries


def grouped(entries: Iterable[Entry], *, by_day: bool) -> list[list[Entry]]:
    """Return them by their day, or else by their evening."""
    groups: dict[object, list[Entry]] = {}
    for entry in entries:
        groups.setdefault(entry.day if by_day else id(entry.evening), []).append(entry)
    return list(groups.values())


def total_of(entries: Iterable[Entry]) -> int:
    return sum(entry.key for entry in entries)


def spots_of(entries: Iterable[Entry]) -> list[Spot]:
    return [spot for entry in entries for spot in entry.spots]
