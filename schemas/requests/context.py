"""What one field needs to know of the rest of its request.

marshmallow hands a field nothing but its own value, and recommends a context variable for more.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from scoring.findings import Finding
from scoring.tiles import WIND_NAMES, Tile

_T = TypeVar("_T")
Numbering = Mapping[int, Tile]


class Names(NamedTuple):
    """Whom a field may name. Each list is empty where the field that gives it was refused."""

    seated: Sequence[str] = ()
    have_sat: Sequence[str] = ()
    will_sit: Sequence[str] = ()


_WINDS = Names(WIND_NAMES)


@dataclass(slots=True)
class Context:
    # It is None where the request gave none, and empty where it gave one that was refused.
    numbering: Numbering | None = None
    as_stated: bool = False
    names: Names = _WINDS
    names_by_entry: Sequence[Names] = ()
    # A field does not know its own place, so its warnings go by the `id` of the list that it read.
    warnings: dict[int, list[Finding]] = field(default_factory=dict)

    def run(self, work: Callable[..., _T], *args: object) -> _T:
        token = _current.set(self)
        try:
            return work(*args)
        finally:
            _current.reset(token)

    def warnings_in(self, raw: object) -> Iterator[Finding]:
        """Yield the warnings of this part of the request, each under its place in it."""
        yield from self.warnings.get(id(raw), ())
        members: Iterable[tuple[str | int, object]] = ()
        if isinstance(raw, dict):
            members = raw.items()
        elif isinstance(raw, list):
            members = enumerate(raw)
        for key, inner in members:
            yield from (warning.under(key) for warning in self.warnings_in(inner))


_current: ContextVar[Context | None] = ContextVar("context", default=None)


def context() -> Context:
    return _current.get() or Context()
