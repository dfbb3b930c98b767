"""Long work says how far it has come, so that whoever runs it can stop it or make it wait."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextvars import ContextVar
from typing import TypeVar

_T = TypeVar("_T")
# It is given the share of the work that is done, or 0 where that is not known, and may raise.
supervisor: ContextVar[Callable[[float], None]] = ContextVar("supervisor", default=lambda _: None)


class Stopped(BaseException):
    """The end of work that a supervisor stopped.

    It is no `Exception`, so that nothing takes it for one bad item.
    """


def checkpoint(done: float = 0) -> None:
    supervisor.get()(done)


def within(seconds: float, work: Callable[[], _T]) -> _T | None:
    """Return the work's result, or None if it is still going at a checkpoint after that long."""
    deadline = time.monotonic() + seconds

    def check(_: float) -> None:
        if time.monotonic() > deadline:
            raise Stopped

    token = supervisor.set(check)
    try:
        return work()
    except Stopped:
        return None
    finally:
        supervisor.reset(token)


def paced(items: Sequence[_T], cost: Callable[[_T], float] = lambda _: 1) -> Iterator[_T]:
    """Yield the items, with a checkpoint before each.

    It is for a loop that is nearly all of the work, and `cost` is a rough guess at an item's
    share.
    """
    costs = list(map(cost, items))
    done, whole = 0.0, sum(costs) or 1
    for item, own in zip(items, costs, strict=True):
        checkpoint(done / whole)
        yield item
        done += own
