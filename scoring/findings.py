"""Faults and warnings: what was found and where, without the words."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple, NoReturn

from scoring.tiles import Seat

Path = tuple[str | int, ...]


class Finding(NamedTuple):
    """A fault or a warning.

    `key` is a public code, then perhaps a dot and the case that chooses its wording.
    """

    key: str
    path: Path
    args: Mapping[str, Any]
    players: Sequence[str | None] | None = None  # They go by seat, where people have names.

    @property
    def code(self) -> str:
        return self.key.partition(".")[0]

    def under(self, *steps: str | int) -> "Finding":
        return self._replace(path=(*steps, *self.path))

    def with_seats_named(self, names: Sequence[str | None]) -> "Finding":
        """Return the finding with each seat in its path as the request spelled it."""
        path = (names[step] or "" if isinstance(step, Seat) else step for step in self.path)
        return self._replace(path=tuple(path))

    def for_one_seat(self) -> "Finding":
        """Return the finding with its path as in a request that has no `seats`."""
        return self._replace(path=self.path[2:]) if self.path[0] == "seats" else self


def found(key: str, /, *path: str | int, **args: object) -> Finding:
    return Finding(key, path, args)


class FaultError(Exception):
    """Input that gets no answer, with every fault that was found in it."""

    def __init__(self, faults: Iterable[Finding]) -> None:
        self.faults = list(faults)
        super().__init__(self.faults)


def refuse(key: str, /, *path: str | int, **args: object) -> NoReturn:
    raise FaultError([Finding(key, path, args)])
