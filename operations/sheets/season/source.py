"""What has been read from one worksheet, text or match, before its copies are taken out."""

from dataclasses import dataclass, field

from operations.sheets.account.notes import Notes
from operations.sheets.account.roles import Why
from operations.sheets.cells.grid import Spot
from operations.sheets.proof.values import Values
from schemas.words import pointer
from scoring.findings import Path
from scoring.table.records import MatchRecord


@dataclass(eq=False)
class Evening:
    """A match, with the `spots` of its tallies. A `day` with no year is `-05-08`."""

    record: MatchRecord
    spots: list[tuple[Spot, ...]]
    day: str | None


@dataclass(eq=False)
class Source:
    """A worksheet, or a match request, whose notes are empty. If it does not count, it says why."""

    notes: Notes
    evenings: list[Evening] = field(default_factory=list)
    layout: str | None = None  # One that was not read has none.
    values: Values = field(default_factory=Values)
    ignored: list[str] = field(default_factory=list)
    as_written: list[dict[str, int]] = field(default_factory=list)  # With the skipped nets too.
    share_adding_up: float = 1
    is_sheet: bool = True
    why: Why | None = None
    path: Path = ()
    name: str | None = None
    kept_here: set[Spot] = field(default_factory=set)  # They were kept for the sheet's own reasons.

    def __post_init__(self) -> None:
        self.players = list(dict.fromkeys(n for one in self.evenings for n in one.record.players))

    def place(self, spot: Spot) -> dict[str, object]:
        """Return a spot as another source's question names it."""
        return {"name": self.name or pointer(self.path), **self.notes.place(spot)}
