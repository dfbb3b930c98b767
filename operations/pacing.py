"""Long work says how far it has come, so that whoever runs it can stop it or make it wait."""

from collections.abc import Callable, Iterator, Sequence
from contextvars import ContextVar
from typing import TypeVar

_T = TypeVar("_T")
# It is given the share of the work that is done, or 0 where that is not known, and may raise.
supervisor: ContextVar[Callable[[float], None]] = ContextVar("supervisor", default=lambda _: None)


def checkpoint(done: float = 0) -> None:
    supervisor.get()(done)


def paced(items: Sequence[_T]) -> Iterator[_T]:
    """For a loop that is nearly all of the work, over items that cost about the same."""
    for index, item in enumerate(items):
        checkpoint(index / len(items))
        yield item
