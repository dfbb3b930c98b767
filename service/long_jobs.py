"""Requests that may take long: how many are let in, and where they run."""

from collections.abc import Callable
from wsgiref.types import WSGIEnvironment

from service.body import Body

SHORT_BYTES = 2048  # This is enough for any one deal, and too little to keep others waiting.
ENVIRON_KEY = "longgang.long_jobs"

Job = Callable[[bytes], bytes]


class LongJobs:
    """Under a server with threads of its own, a long job simply runs in its thread."""

    def answer(self, start: bytes, body: Body, job: Job) -> bytes:
        """`start` is what has been read of the body."""
        return job(start + body.read())


_IN_PLACE = LongJobs()


def long_jobs_of(environ: WSGIEnvironment) -> LongJobs:
    jobs: LongJobs = environ.get(ENVIRON_KEY, _IN_PLACE)
    return jobs
