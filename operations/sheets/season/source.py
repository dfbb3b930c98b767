"""What has been read from one worksheet, text or match, before its copies are taken out."""

from dataclasses import dataclass, field
from typing import NamedTuple

from operations.sheets.account.notes import Notes
from operations.sheets.account.roles import Why
from operations.sheets.cells.grid import Spot
from schemas.answers.season import SheetReading
from schemas.words import pointer
from scoring.findings import Path
from scoring.table.records import MatchRecord


class Evening(NamedTuple):
    """A match, with the `spots` of its tallies. A date with no year is `-05-08`."""

    record: MatchRecord
    spots: list[tuple[Spot, ...]]
    yearless: str | None = None

    @property
    def day(self) -> str | None:
        date = self.record.heading.date
        return date[:10] if date else self.yearless


@dataclass(eq=False)
class Source:
    """A match request, with no `notes`, or a worksheet. One that does not count has a `why`."""

    evenings: list[Evening] = field(default_factory=list)
    notes: Notes | None = None
    reading: SheetReading | None = None
    why: Why | None = None
    path: Path = ()
    name: str | None = None
    as_written: list[dict[str, int]] = field(default_factory=list)  # With the skipped nets too.
    share_adding_up: float = 1
    kept_here: set[Spot] = field(default_factory=set)  # They were kept for the sheet's own reasons.

    def place(self, spot: Spot) -> dict[str, object]:
        """Return a spot as another source's question names it."""
        place = self.notes.place(spot) if self.notes else {}
        return {"name": self.name or pointer(self.path), **place}
