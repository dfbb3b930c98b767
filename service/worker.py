"""gunicorn's gevent worker, made fair, impatient with slow clients, and never answering HTML."""

import gc
import time
from contextlib import suppress
from http import HTTPStatus
from socket import socket
from typing import Any, BinaryIO

import gevent
from gunicorn.http.errors import ParseException
from gunicorn.workers.ggevent import GeventWorker

from schemas.words import WORDS
from scoring.findings import found
from service.replies import PROBLEM, problem_body
from service.settings import settings_or_exit

_SENDING = 6  # an answer may take this many timeouts to send: a long match is megabytes


class _TimedBody:
    """gunicorn times the wait for headers, but would wait for a body for ever."""

    def __init__(self, request: Any, seconds: float) -> None:
        self.request, self.body = request, request.body
        self.deadline = time.monotonic() + seconds

    def read(self, size: int | None = None) -> bytes:
        try:
            with gevent.Timeout(max(0.0, self.deadline - time.monotonic()), TimeoutError):
                chunk: bytes = self.body.read(size)
        except Exception:
            self.request.force_close()  # nobody knows where the next request would begin
            raise
        return chunk

    def __getattr__(self, name: str) -> Any:
        return getattr(self.body, name)


class _OneWrite:
    """Sends an answer's headers with its body.

    gunicorn writes them apart. If the worker dies in between, a proxy has passed the headers on
    and can no longer try another server.
    """

    def __init__(self, sock: socket) -> None:
        self.sock = sock
        self.pieces: list[bytes] = []
        self.sendall = self.pieces.append

    def flush(self) -> None:
        self.sock.sendall(b"".join(self.pieces))

    def __getattr__(self, name: str) -> Any:
        return getattr(self.sock, name)

    def sendfile(self, file: BinaryIO, offset: int, count: int) -> int:
        file.seek(offset)
        self.pieces.append(file.read(count))
        return count


class Worker(GeventWorker):  # type: ignore[misc]
    quitting = False

    def init_process(self) -> None:
        self.settings = settings_or_exit()
        super().init_process()

    def run(self) -> None:
        # A full collection walks every remembered split, and stalls the worker for 100 ms.
        # Requests make almost no cycles, so full ones can be rare.
        gc.freeze()
        gc.set_threshold(1000, 10, 10_000)
        try:
            super().run()
        finally:
            gc.unfreeze()  # or logging's handlers outlive gevent, and print a traceback at exit

    def handle_request(self, listener_name: Any, req: Any, sock: socket, addr: Any) -> None:
        seconds = self.settings.timeout
        sock.settimeout(_SENDING * seconds)
        timed = req.body = _TimedBody(req, seconds)
        answer = _OneWrite(sock)
        try:
            super().handle_request(listener_name, req, answer, addr)
        finally:
            req.body = timed.body
            try:
                answer.flush()
            except TimeoutError:
                raise StopIteration from None  # the client stopped reading: just hang up
        # A client whose next request is always waiting would otherwise keep the worker.
        gevent.sleep(0)

    def handle_quit(self, sig: int, frame: Any) -> None:
        # Ctrl-C arrives from the terminal and again from gunicorn. The second would interrupt
        # the exit, with a traceback.
        if not self.quitting:
            self.quitting = True
            super().handle_quit(sig, frame)

    def handle_error(self, req: Any, client: socket, addr: Any, exc: BaseException) -> None:
        """Requests that never reach Flask. Their text is not logged: it may hold a key."""
        if isinstance(exc, ParseException):
            status, fault = HTTPStatus.BAD_REQUEST, found("bad_request")
            self.log.info("Refused a malformed request: %s", type(exc).__name__)
        else:
            status, fault = HTTPStatus.INTERNAL_SERVER_ERROR, found("internal_error")
            self.log.error("Failed outside the application", exc_info=exc)
        body = problem_body(status.value, [fault], WORDS[self.settings.lang])
        head = (
            f"HTTP/1.1 {status.value} {status.phrase}\r\nConnection: close\r\n"
            f"Content-Type: {PROBLEM}\r\nContent-Length: {len(body)}\r\n\r\n"
        )
        with suppress(OSError):
            client.sendall(head.encode() + body)
