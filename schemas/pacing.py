"""Let other requests run in the middle of a long one."""

import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

_T = TypeVar("_T")
_TURN = 0.01


def paced(items: Iterable[_T]) -> Iterator[_T]:
    """The same items, with a pause whenever the work on them has taken a few milliseconds."""
    until = time.monotonic() + _TURN
    for item in items:
        yield item
        if time.monotonic() > until:
            # Under gevent this serves the other connections. A pause of 0 would not poll them.
            time.sleep(1e-6)
            until = time.monotonic() + _TURN
