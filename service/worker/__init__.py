"""gunicorn's gevent worker, with this package's parts put into its hooks."""

import gc
import logging
import socket
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

import gevent
from gunicorn import glogging
from gunicorn.http.errors import ParseException
from gunicorn.workers.ggevent import GeventWorker

from schemas.words import WORDS
from service.logs import JsonFormatter
from service.long_jobs import ENVIRON_KEY
from service.settings import current_settings
from service.worker.exchange import Exchange, TimedBody, linger, twin_of
from service.worker.lanes import Lanes
from service.worker.refusals import refusal

_SENDING = 6  # An answer may take this many timeouts to send, since a long match is megabytes.
_LAST_CALL = 0.5  # At the exit, a request that is on its way has this many seconds to arrive.


class Worker(GeventWorker):  # type: ignore[misc]
    quitting = False

    def run(self) -> None:
        self.settings, self.lanes = current_settings(), Lanes()
        self.idle: set[socket.socket] = set()
        self.application, self.wsgi = self.wsgi, self.call_application  # type: ignore[has-type]
        gevent.spawn(self.close_idle_at_exit)
        with tuned():
            super().run()

    def call_application(self, environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        body = environ["wsgi.input"] = TimedBody(environ, self.settings.timeout)
        environ[ENVIRON_KEY] = self.lanes
        answer: Iterable[bytes] = self.application(environ, start)
        if body.unread:  # gunicorn would read all of it, to find where the next request begins.
            exchange = environ["gunicorn.socket"]
            exchange.body_unread = True
            exchange.request.force_close()
        return answer

    def handle(self, listener: Any, client: socket.socket, addr: Any) -> None:
        self.idle.add(client)
        try:
            super().handle(listener, client, addr)
        finally:
            self.idle.discard(client)

    def handle_request(self, listener_name: Any, req: Any, sock: socket.socket, addr: Any) -> None:
        self.idle.discard(sock)
        sock.settimeout(_SENDING * self.settings.timeout)
        exchange = Exchange(req, sock)
        try:
            super().handle_request(listener_name, req, exchange, addr)
        finally:
            answer = exchange.take_answer()
            self.lanes.unsent += len(answer)
            try:
                # gevent's `sendall` makes one more system call, and one `send` is mostly enough.
                if answer and (rest := answer[sock.send(answer) :]):
                    sock.sendall(rest)
            except TimeoutError:
                raise StopIteration from None  # The client stopped reading, so hang up.
            finally:
                self.lanes.unsent -= len(answer)
            if exchange.body_unread:
                linger(sock)
        self.idle.add(sock)
        # A client whose next request is always waiting would otherwise keep the worker.
        gevent.sleep(0)

    def close_idle_at_exit(self) -> None:
        """gunicorn would wait for each keep-alive connection to time out."""
        while True:
            leaving = not self.alive
            gevent.sleep(_LAST_CALL)
            for sock in self.idle if leaving else ():
                # Through a twin: gevent's own `shutdown` would fail the read, and not end it.
                with suppress(OSError), twin_of(sock) as twin:
                    twin.shutdown(socket.SHUT_RD)

    def handle_quit(self, sig: int, frame: Any) -> None:
        # Ctrl-C arrives from the terminal and again from gunicorn. The second would interrupt
        # the exit, with a traceback.
        if not self.quitting:
            self.quitting = True
            super().handle_quit(sig, frame)

    def handle_error(self, req: Any, client: socket.socket, addr: Any, exc: BaseException) -> None:
        """The request's text is not logged: it may hold a key."""
        request_id, answer = refusal(exc, WORDS[self.settings.lang])
        if isinstance(exc, ParseException):
            self.log.info("Refused malformed request %s: %s", request_id, type(exc).__name__)
        else:
            self.log.error("Request %s failed outside the application", request_id, exc_info=exc)
        with suppress(OSError):
            client.sendall(answer)
        linger(client)


class Logger(glogging.Logger):  # type: ignore[misc]
    """gunicorn's own messages, and the application's errors, as JSON lines like ours."""

    def setup(self, cfg: Any) -> None:
        super().setup(cfg)
        for handler in self.error_log.handlers:
            handler.setFormatter(JsonFormatter())
        logging.getLogger("longgang").handlers = list(self.error_log.handlers)


@contextmanager
def tuned() -> Iterator[None]:
    """The interpreter's settings in a worker."""
    # A short request gives up the interpreter at each system call, and would wait the usual
    # 5 ms to get it back from a long job's thread.
    sys.setswitchinterval(0.0005)
    # A full collection walks every cached split, and stalls the worker for 100 ms.
    # Requests make almost no cycles, so collections can be rare.
    gc.freeze()
    gc.set_threshold(10_000, 5, 2000)
    try:
        yield
    finally:
        gc.unfreeze()  # Otherwise logging's handlers outlive gevent, and print a traceback.
