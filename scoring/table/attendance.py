"""Who is at the table at each entry of a match."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from scoring.seating import Seating

EntryId = str | int | None


class Attendance(NamedTuple):
    """Who is `seated` for a deal, and who has sat, and so can pay, be paid or buy chips."""

    seated: Sequence[str] = ()
    have_sat: Sequence[str] = ()


def first_places(ids: Iterable[EntryId]) -> list[int]:
    """For each entry, the index of the first that has its id. Only that one counts."""
    firsts: dict[str, int] = {}
    return [
        index if identity is None else firsts.setdefault(str(identity), index)
        for index, identity in enumerate(ids)
    ]


def attendance(first: Seating, changes: Iterable[Seating | None]) -> list[Attendance]:
    """Return the attendance before each entry, and after the last.

    `changes` has None where the seating stays.
    """
    roll = [Attendance(first.players, first.players)]
    for change in changes:
        now = roll[-1]
        if change:
            now = Attendance(change.players, list(dict.fromkeys((*now.have_sat, *change.players))))
        roll.append(now)
    return roll
