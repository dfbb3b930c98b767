"""Log lines, each one JSON object. A line that cannot be written at once is lost, and counted."""

import logging
import os
import stat
import sys
from contextlib import suppress
from datetime import UTC, datetime

import msgspec


class AccessLog:
    """To standard output. The next line that gets out says how many were `lost` before it."""

    def __init__(self) -> None:
        self.lost = 0

    def write(self, line: dict[str, object]) -> bool:
        if self.lost:
            line["lost"] = self.lost
        try:
            # One write keeps workers' lines apart. Closed at the start, `sys.stdout` is None.
            os.write(sys.stdout.fileno(), msgspec.json.encode(line) + b"\n")
        except (OSError, ValueError, AttributeError):
            self.lost += 1
            return False
        self.lost = 0
        return True


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC),
            "level": record.levelname.lower(),
            "pid": record.process,
            "message": record.getMessage().encode(errors="replace").decode(),
        }
        if record.exc_info:
            line["error"] = self.formatException(record.exc_info).encode(errors="replace").decode()
        return msgspec.json.encode(line).decode()


def set_pipes_blocking(blocking: bool) -> None:
    """A pipe that nobody reads would stop the server. A terminal is the shell's too: leave it."""
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError, ValueError, AttributeError):
            mode = os.fstat(stream.fileno()).st_mode
            if stat.S_ISFIFO(mode) or stat.S_ISSOCK(mode):
                os.set_blocking(stream.fileno(), blocking)
