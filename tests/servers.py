"""Start real servers on loopback, and stop them."""

import json
import os
import re
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from http.client import HTTPConnection, HTTPResponse
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def clean_environment(**settings):
    ours = ("LONGGANG_", "PORT", "PROMETHEUS_", "GUNICORN_")
    return {**{k: v for k, v in os.environ.items() if not k.startswith(ours)}, **settings}


def eventually(check, seconds=20):
    """Wait until `check()` gives something, and return that."""
    deadline = time.monotonic() + seconds
    while not (value := check()):
        assert time.monotonic() < deadline, "it never came true"
        time.sleep(0.02)
    return value


@contextmanager
def sending(server, data):
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as connection:
        connection.sendall(data)
        yield connection


def answer_on(connection):
    """(response, parsed body)"""
    response = HTTPResponse(connection)
    response.begin()
    return response, json.loads(response.read())


class Server:
    """A process that answers HTTP. By default, `gunicorn app:app` as it is shipped."""

    def __init__(
        self,
        command=None,
        *,
        port=None,
        cwd=ROOT,
        before=None,
        stdout=None,
        context=None,
        **settings,
    ):
        self.context = context
        self.port = port or free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = tempfile.NamedTemporaryFile(mode="a+b")  # noqa: SIM115
        self.process = subprocess.Popen(
            command or [sys.executable, "-m", "gunicorn", "app:app"],
            cwd=cwd,
            env=clean_environment(PORT=str(self.port), **settings),
            stdout=stdout or self.log,
            stderr=self.log,
            start_new_session=True,
            preexec_fn=before,
        )
        deadline = time.monotonic() + 60
        while True:
            try:
                self.request("GET", "/healthz")
                return
            except OSError:
                if self.process.poll() is not None or time.monotonic() > deadline:
                    self.kill()
                    raise RuntimeError(f"the server did not start:\n{self.output()}") from None
                time.sleep(0.05)

    def request(self, method, path, body=None, headers=None):
        """(response, body)"""
        connection = HTTPConnection("127.0.0.1", self.port, timeout=60)
        if self.context:
            connection.connect()
            connection.sock = self.context.wrap_socket(connection.sock, server_hostname="x")
        try:
            connection.request(method, path, body, headers or {})
            response = connection.getresponse()
            return response, response.read()
        finally:
            connection.close()

    def post(self, path, request, **headers):
        """(status, parsed answer)"""
        response, body = self.request("POST", path, json.dumps(request), headers)
        return response.status, json.loads(body)

    def output(self):
        return Path(self.log.name).read_text("utf-8", "replace")

    def workers(self):
        """The process ids of those that are alive."""
        alive = []
        for pid in map(int, re.findall(r"Booting worker with pid: (\d+)", self.output())):
            with suppress(ProcessLookupError):
                if os.getpgid(pid) == self.process.pid:
                    alive.append(pid)
        return alive

    def reload(self):
        """SIGHUP, and wait until the old workers have gone."""
        old = set(self.workers())
        self.process.send_signal(signal.SIGHUP)
        eventually(lambda: self.workers() and old.isdisjoint(self.workers()))

    def kill(self):
        """The whole process group, which is this server's own."""
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def stop(self):
        self.process.send_signal(signal.SIGINT)
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(5)
        self.kill()


@contextmanager
def serving(command=None, **options):
    server = Server(command, **options)
    try:
        yield server
    finally:
        server.stop()
        server.log.close()
