"""The interpreter's settings in a worker."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def tuned() -> Iterator[None]:
    # A short request gives up the interpreter at each system call, and would wait the usual
    # 5 ms to get it back from a long job's thread.
    sys.setswitchinterval(0.0005)
    # A full collection walks every cached split, and stalls the worker for 100 ms.
    # Requests make almost no cycles, so full ones can be rare.
    gc.freeze()
    gc.set_threshold(1000, 10, 10_000)
    try:
        yield
    finally:
        gc.unfreeze()  # Otherwise logging's handlers outlive gevent, and print a traceback.
