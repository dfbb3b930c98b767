"""One request and its answer on a socket: a deadline for the body, and one write for the answer."""

import select
import socket
import time
from contextlib import suppress
from typing import Any, BinaryIO
from wsgiref.types import WSGIEnvironment

import gevent

_CHUNKED_STEP = 1024  # A chunk may be one byte, and costs as much as a long one.
_STEP = 256 << 10
_TURN = 0.002
_LINGER = 2.0


class TimedBody:
    """gunicorn times the wait for headers, but would wait for a body for ever, and never yield."""

    def __init__(self, environ: WSGIEnvironment, seconds: float) -> None:
        self.stream = environ["wsgi.input"]
        self.chunked = "HTTP_TRANSFER_ENCODING" in environ
        self.left = int(environ.get("CONTENT_LENGTH") or 0)
        self.unread = self.chunked or self.left > 0
        self.turn_began = time.monotonic()
        self.deadline = self.turn_began + seconds

    def read(self, size: int = -1) -> bytes:
        """It may give less than was asked for, unless that was everything."""
        if size < 0:
            return b"".join(iter(lambda: self.read(_STEP), b""))
        now = time.monotonic()
        if now > self.deadline:
            raise TimeoutError
        if now > self.turn_began + _TURN:
            gevent.sleep(1e-6)  # A pause of 0 would not poll the other connections.
            self.turn_began = time.monotonic()
        with gevent.Timeout(self.deadline - now, TimeoutError):
            piece: bytes = self.stream.read(min(size, _CHUNKED_STEP if self.chunked else _STEP))
        self.left -= len(piece)
        self.unread = bool(piece) if self.chunked else self.left > 0
        return piece

    def __getattr__(self, name: str) -> Any:
        return getattr(self.stream, name)


class Exchange:
    """Stands in for the socket, to send an answer's headers with its body.

    gunicorn writes them apart. If the worker dies in between, a proxy has passed the headers on
    and can no longer try another server.
    """

    def __init__(self, request: Any, sock: socket.socket) -> None:
        self.request, self.sock = request, sock
        self.pieces: list[bytes] = []
        self.sendall = self.pieces.append
        self.body_unread = False

    def __getattr__(self, name: str) -> Any:
        return getattr(self.sock, name)

    def sendfile(self, file: BinaryIO, offset: int, count: int) -> int:
        file.seek(offset)
        self.pieces.append(file.read(count))
        return count

    def take_answer(self) -> bytes:
        answer = b"".join(self.pieces)
        self.pieces.clear()
        return answer

    def client_has_gone(self) -> bool:
        try:
            readable = select.select([self.sock], [], [], 0)[0]
            if not readable:
                return False
            with twin_of(self.sock) as twin:
                return not twin.recv(1, socket.MSG_PEEK)
        except OSError:
            return True


def twin_of(sock: socket.socket) -> socket.socket:
    """A plain socket on the same connection. One with TLS refuses `dup`, and peeking."""
    return socket.fromfd(sock.fileno(), sock.family, sock.type)


def linger(sock: socket.socket) -> None:
    """Closing on unread input resets the connection, and the client may lose the answer.

    gunicorn's own `close_graceful` never yields, and gives up after 64 KiB.
    """
    with suppress(OSError), gevent.Timeout(_LINGER, False):
        sock.shutdown(socket.SHUT_WR)
        while sock.recv(_STEP):
            gevent.sleep(0.001)
