"""Long jobs under gevent: in threads, few at a time, and with a bound on what waits in memory.

The interpreter takes turns between the threads and the worker's loop, so short requests are
answered all through a job. Jobs queue by the size of their bodies. One that turns out to be slow
leaves its queue for that of the slow ones, so that nothing short waits behind it.
"""

import time
from collections.abc import Callable
from contextlib import ExitStack
from typing import Any

from gevent.lock import Semaphore
from gevent.threadpool import ThreadPool

from scoring.findings import found
from service.body import Body
from service.errors import HttpError
from service.long_jobs import Job, LongJobs
from service.worker.supervised import Supervised

MEDIUM_BYTES = 32 << 10  # This is an evening's match.
WAITING_BYTES = 64 << 20
UNSENT_BYTES = 32 << 20
_MEDIUM_JOBS = 4
_SLOW_JOBS = 3  # One runs, and the others wait with what they have read.
_SLOW_AFTER = 1.0
_HEAD_START = 0.06  # Most jobs end in this time, and end sooner alone than taking turns.
_LONGEST_STAY = 45  # nginx gives up after 60 seconds.
_POLL = 0.1


def _busy() -> HttpError:
    return HttpError(503, found("busy"))


class Lanes(LongJobs):
    def __init__(self) -> None:
        self.medium, self.long, self.slow = Semaphore(_MEDIUM_JOBS), Semaphore(), Semaphore()
        self.head_start = Semaphore()
        self.threads = ThreadPool(_MEDIUM_JOBS + 1 + _SLOW_JOBS)
        self.slow_jobs = 0
        self.waiting = 0  # This counts the bytes of long bodies that have been let in.
        self.unsent = 0  # This counts the bytes of answers that clients have yet to take.

    def answer(self, start: bytes, body: Body, job: Job) -> bytes:
        content = start + body.read(MEDIUM_BYTES + 1 - len(start))
        if len(content) <= MEDIUM_BYTES:
            return self._run(self.medium, Supervised(job, content), body)
        if self.waiting + body.size > WAITING_BYTES:
            raise _busy()
        self.waiting += body.size
        try:
            return self._run(self.long, Supervised(job, content + body.read()), body)
        finally:
            self.waiting -= body.size

    def _run(self, lane: Semaphore, job: Supervised, body: Body) -> bytes:
        deadline, queued = time.monotonic() + _LONGEST_STAY, lane.locked()

        # It is asked only after a wait: a client may close its own side, and still want the answer.
        def is_wanted() -> bool:
            has_gone = body.environ["gunicorn.socket"].client_has_gone()
            return not has_gone and time.monotonic() < deadline

        with ExitStack() as turn:
            if not lane.acquire(timeout=_LONGEST_STAY):
                raise _busy()
            turn.callback(lane.release)
            if (queued and not is_wanted()) or (lane is self.long and self.unsent > UNSENT_BYTES):
                raise _busy()
            with self.head_start:
                running = self.threads.spawn(job.run)
                running.wait(_HEAD_START)
            running.wait(_SLOW_AFTER)
            if not running.ready() and self.slow_jobs < _SLOW_JOBS:
                turn.close()
                self._as_slow_job(job, running, is_wanted)
            if not running.ready():
                job.stop(_busy())
            running.wait()
        return job.result()

    def _as_slow_job(self, job: Supervised, running: Any, is_wanted: Callable[[], bool]) -> None:
        self.slow_jobs += 1
        job.is_paused = True
        try:
            while not running.ready() and is_wanted():
                if job.is_paused:
                    job.is_paused = not self.slow.acquire(timeout=_POLL)
                else:
                    running.wait(_POLL)
        finally:
            self.slow_jobs -= 1
            if not job.is_paused:
                self.slow.release()
