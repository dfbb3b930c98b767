"""How gunicorn is set up, by `gunicorn.conf.py` and by `longgang serve` alike."""

import os
import shutil
import sys
import tempfile
from typing import Any

from service.settings import Settings, doubts

_METRICS_FOLDER = "PROMETHEUS_MULTIPROC_DIR"
_OURS = "longgang-metrics-"


def gunicorn_options(settings: Settings) -> dict[str, Any]:
    host = f"[{settings.host}]" if ":" in settings.host else settings.host
    # Memory, where there is such a folder: it is writable in a read-only container too.
    scratch = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None

    def on_starting(_arbiter: object) -> None:
        for doubt in doubts(os.environ):
            print(f"longgang: {doubt}", file=sys.stderr)
        if settings.metrics and _METRICS_FOLDER not in os.environ:
            os.environ[_METRICS_FOLDER] = tempfile.mkdtemp(prefix=_OURS, dir=scratch)

    def on_exit(_arbiter: object) -> None:
        folder = os.environ.get(_METRICS_FOLDER, "")
        if os.path.basename(folder).startswith(_OURS):
            shutil.rmtree(folder, ignore_errors=True)

    return {
        "bind": f"{host}:{settings.port}",
        "workers": settings.workers,
        "worker_class": "service.worker.Worker",
        "worker_tmp_dir": scratch,
        # It bounds the wait for a request's headers. The worker bounds the wait for its body.
        "keepalive": settings.timeout,
        # Its path is the same for every instance, and needs a home directory.
        "control_socket_disable": True,
        "on_starting": on_starting,
        "on_exit": on_exit,
    }
