"""How gunicorn is set up, by `gunicorn.conf.py` and by `longgang serve` alike."""

import os
import signal
import sys
import tempfile
from typing import Any

from service.counters import shared_counters
from service.logs import set_pipes_blocking
from service.settings import current_settings, notices, reload_settings


def gunicorn_options() -> dict[str, Any]:
    """gunicorn's master calls this at the start and on SIGHUP. Workers inherit what it read."""
    refused = reload_settings()
    settings = current_settings()
    counters = shared_counters() if settings.metrics else None
    host = f"[{settings.host}]" if ":" in settings.host else settings.host

    def on_starting(arbiter: Any) -> None:
        set_pipes_blocking(False)
        for notice in notices(os.environ):
            arbiter.log.warning("%s", notice)

    def on_reload(arbiter: Any) -> None:
        if refused:
            arbiter.log.error("The settings were not reloaded, and the old ones stay. %s", refused)

    def pre_fork(arbiter: Any, worker: Any) -> None:
        if counters:
            worker.row = counters.free_row(other.row for other in arbiter.WORKERS.values())
            counters.use_row(worker.row)

    return {
        "bind": f"{host}:{settings.port}",
        "workers": settings.workers,
        "worker_class": f"{__package__}.worker.Worker",
        "logger_class": f"{__package__}.worker.Logger",
        "worker_tmp_dir": _scratch_folder(),
        # It bounds the wait for a request's headers. The worker bounds the wait for its body.
        "keepalive": settings.timeout,
        # Its path is the same for every instance, and needs a home directory.
        "control_socket_disable": True,
        "on_starting": on_starting,
        "on_reload": on_reload,
        "pre_fork": pre_fork,
        # Until it has its own handlers a worker has the master's, and would miss being replaced.
        "post_fork": lambda _arbiter, _worker: signal.signal(signal.SIGTERM, signal.SIG_DFL),
        "on_exit": lambda _arbiter: set_pipes_blocking(True),
    }


def _scratch_folder() -> str:
    """For the workers' empty heartbeat files. Memory is writable in a read-only container too."""
    if os.access("/dev/shm", os.W_OK):
        return "/dev/shm"
    try:
        return tempfile.gettempdir()
    except FileNotFoundError:
        sys.exit("longgang cannot start.\nIt needs one writable folder: /dev/shm, /tmp or TMPDIR.")


def serve() -> None:
    if sys.platform == "win32":
        sys.exit(
            "gunicorn does not run on Windows. Use: pip install waitress, then\n"
            "waitress-serve --listen=127.0.0.1:8000 longgang.wsgi:app"
        )
    from gunicorn.app.base import BaseApplication

    class Server(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            for name, value in gunicorn_options().items():
                self.cfg.set(name, value)

        def load(self) -> Any:
            from service.factory import create_app  # gevent must be set up first.

            return create_app()

    Server().run()
