"""Spread work over processes, in order, in a way that Ctrl-C or a kill stops at any moment."""

import ctypes
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from multiprocessing import parent_process
from threading import Thread
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")
_MOST = 60  # Windows allows no larger pool.


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_pool(work: Callable[[Item], Result], items: Iterable[Item], jobs: int) -> Iterator[Result]:
    """`Executor.map` would read every item first, so only a few are sent ahead."""
    pool = ProcessPoolExecutor(min(jobs, _MOST), initializer=_follow_the_parent)
    waiting: deque[Future[Result]] = deque()

    def oldest() -> Result:
        with _ctrl_c_put_off():
            return waiting.popleft().result()

    try:
        for item in items:
            with _ctrl_c_put_off(), _ctrl_c_kept_from_new_processes():
                waiting.append(pool.submit(work, item))
            if len(waiting) > 2 * jobs:
                yield oldest()
        while waiting:
            yield oldest()
    finally:
        with _ctrl_c_put_off():
            pool.shutdown(cancel_futures=True)


@contextmanager
def _ctrl_c_put_off() -> Iterator[None]:
    """A pool that is interrupted inside one of its calls may never tell its processes to end."""
    pressed: list[int] = []
    before = signal.signal(signal.SIGINT, lambda number, _: pressed.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
        if pressed:
            signal.raise_signal(signal.SIGINT)


@contextmanager
def _ctrl_c_kept_from_new_processes() -> Iterator[None]:
    """One that is spawned, as on macOS and Windows, imports for a while before it can ignore it."""
    with ExitStack() as undo:
        if sys.platform == "win32":
            ignore = ctypes.windll.kernel32.SetConsoleCtrlHandler
            ignore(None, True)
            undo.callback(ignore, None, False)
        else:
            before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            undo.callback(signal.pthread_sigmask, signal.SIG_SETMASK, before)
        yield


def _follow_the_parent() -> None:
    """Ctrl-C reaches every process, and only the parent should answer it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_exit_with_the_parent, daemon=True).start()


def _exit_with_the_parent() -> None:
    """A parent that is killed cannot tell its processes to end, and they would wait for ever."""
    if parent := parent_process():
        parent.join()
        os._exit(1)
