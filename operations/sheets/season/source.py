"""What has been read from one worksheet, text or match, before its copies are taken out."""

from dataclasses import dataclass, field
from typing import NamedTuple

from operations.sheets.account.checker import Checker
from operations.sheets.account.roles import Why
from operations.sheets.cells.grid import Spot
from schemas.answers.season import SheetReading
from schemas.words import pointer
from scoring.findings import Path
from scoring.table.records import MatchRecord


class Evening(NamedTuple):
    """`spots` say where each of the record's tallies stands. A date with no year is `-05-08`."""

    record: MatchRecord
    spots: list[tuple[Spot, ...]]
    yearless: str | None = None

    @property
    def day(self) -> str | None:
        date = self.record.heading.date
        return date[:10] if date else self.yearless


@dataclass(eq=False)
class Source:
    """A match request has no `check`. A worksheet that does not count has a `why`."""

    evenings: list[Evening] = field(default_factory=list)
    check: Checker | None = None
    reading: SheetReading | None = None
    why: Why | None = None
    path: Path = ()
    name: str | None = None
    before_skips: list[Evening] = field(default_factory=list)

    def place(self, spot: Spot) -> dict[str, object]:
        """As another source's warning names it."""
        return {
            "name": self.name or pointer(self.path),
            **(self.check.place(spot) if self.check else {}),
        }
