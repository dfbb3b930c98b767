"""Results as they are compared between sources: by their day, their players and a fingerprint."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from operations.pacing import checkpoint
from operations.sheets.account.roles import Why
from operations.sheets.cells.grid import Spot
from operations.sheets.proof.sums import fingerprint
from operations.sheets.season.source import Evening, Source
from scoring.table.copies import Spelling


@dataclass(eq=False, slots=True)
class Entry:
    """One result in which chips changed hands. If it counts elsewhere, it has a `why`."""

    source: Source
    evening: Evening
    spots: tuple[Spot, ...]
    key: int
    players: frozenset[str]
    day: str | None
    why: Why | None = None

    @property
    def is_kept(self) -> bool:
        return self.source.notes.overrules.keeps(self.spots)


def spelt(net: Mapping[str, int], spelling: Spelling) -> dict[str, int]:
    return {spelling(player): figure for player, figure in net.items()}


def entries_of(source: Source, spelling: Spelling) -> Iterator[Entry]:
    for evening in source.evenings:
        checkpoint()
        for spots, tally in zip(evening.spots, evening.record.tallies, strict=True):
            net = spelt(tally.net, spelling)
            if key := fingerprint(net):
                yield Entry(source, evening, spots, key, frozenset(net), evening.day)


def grouped(entries: Iterable[Entry], *, by_day: bool) -> list[list[Entry]]:
    """Return them by their day, or else by their evening."""
    groups: dict[object, list[Entry]] = {}
    for entry in entries:
        groups.setdefault(entry.day if by_day else entry.evening, []).append(entry)
    return list(groups.values())


def total_of(entries: Iterable[Entry]) -> int:
    return sum(entry.key for entry in entries)


def spots_of(entries: Iterable[Entry]) -> list[Spot]:
    return [spot for entry in entries for spot in entry.spots]
