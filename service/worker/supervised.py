"""A job in a thread, which the worker's loop can pause or stop, and which gives up if too long."""

import time
from contextvars import Context

from gevent.monkey import get_original

from operations.pacing import Stopped, supervisor
from schemas import limits
from scoring.findings import FaultError, found
from service.long_jobs import Job

_TRIAL = 2.0  # After so many seconds, the pace so far says how long the rest will take.
_sleep = get_original("time", "sleep")


class Supervised:
    def __init__(self, job: Job, content: bytes) -> None:
        self.job, self.content = job, content
        self.is_paused = False
        self.output = b""
        self.error: Exception | None = None
        self.began = 0.0

    def run(self) -> None:
        """gevent would print an exception that left the thread, and a refusal is no failure."""
        self.began, context = time.thread_time(), Context()
        context.run(supervisor.set, self._check)
        try:
            self.output, self.error = context.run(self.job, self.content), None
        except Stopped:
            pass
        except Exception as error:
            self.error = error

    def stop(self, error: Exception) -> None:
        self.error = error

    def result(self) -> bytes:
        """Raises what the job raised, or what it was stopped with."""
        try:
            if self.error and not self.output:
                raise self.error
            return self.output
        finally:
            self.error = None  # Its traceback holds this object, and so all that the job read.

    def _check(self, done: float) -> None:
        while self.is_paused and not self.error:
            _sleep(0.02)
        spent = time.thread_time() - self.began
        if spent > _TRIAL and spent / (done or 1) > limits.SECONDS:
            self.error = FaultError([found("limit_exceeded.time", most=limits.SECONDS)])
        if self.error:
            raise Stopped
