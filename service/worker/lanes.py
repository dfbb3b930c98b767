"""Long jobs under gevent: in threads, few at a time, and with a bound on what waits in memory.

The interpreter takes turns between a thread and the worker's loop, so a job needs no pauses of
its own, and short requests are answered all through it.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from gevent.lock import Semaphore
from gevent.threadpool import ThreadPool

from scoring.findings import found
from service.body import Body
from service.errors import HttpError
from service.long_jobs import Job, LongJobs

# An evening's match. These never wait behind a season, and are never refused.
MEDIUM_BYTES = 32 << 10
WAITING_BYTES = 64 << 20
UNSENT_BYTES = 32 << 20


class _Lane:
    """One job at a time, in the order in which they came."""

    def __init__(self) -> None:
        self.turn, self.thread = Semaphore(), ThreadPool(1)

    def run(self, job: Job, content: bytes) -> bytes:
        outcome = self.thread.apply(_caught, (job, content))
        if isinstance(outcome, Exception):
            raise outcome
        return bytes(outcome)


def _caught(job: Job, content: bytes) -> bytes | Exception:
    """gevent would print an exception that left the thread, and a refusal is no failure."""
    try:
        return job(content)
    except Exception as error:
        return error


class Lanes(LongJobs):
    def __init__(self) -> None:
        self.medium, self.long = _Lane(), _Lane()
        self.waiting = 0  # This counts the bytes of long bodies that have been let in.
        self.unsent = 0  # This counts the bytes of answers that clients have yet to take.

    def answer(self, start: bytes, body: Body, job: Job) -> bytes:
        content = start + body.read(MEDIUM_BYTES + 1 - len(start))
        if len(content) <= MEDIUM_BYTES:
            return self._run(self.medium, job, content, body)
        if self.waiting + body.size > WAITING_BYTES:
            raise HttpError(503, found("busy"))
        self.waiting += body.size
        try:
            return self._run(self.long, job, content + body.read(), body)
        finally:
            self.waiting -= body.size

    def _run(self, lane: _Lane, job: Job, content: bytes, body: Body) -> bytes:
        queued = lane.turn.locked()
        with lane.turn:
            # Only after a wait: a client may close its own side, and still want the answer.
            if queued and body.environ["gunicorn.socket"].client_has_gone():
                raise HttpError(503, found("busy"))
            if lane is self.long and self.unsent > UNSENT_BYTES:
                raise HttpError(503, found("busy"))
            return lane.run(job, content)

    @contextmanager
    def sending(self, size: int) -> Iterator[None]:
        self.unsent += size
        try:
            yield
        finally:
            self.unsent -= size
