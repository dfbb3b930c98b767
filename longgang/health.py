"""The image's health check: `python -m longgang.health` fails unless the local server answers."""

import argparse
import os
import re
import sys
from collections.abc import Mapping
from contextlib import suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path

_SERVE = re.compile(rb"longgang\0serve\0(?:.*\0)?--p\w*[=\0]([0-9]+)\0", re.DOTALL)


def _port_setting(environ: Mapping[str, str]) -> int:
    ports = (environ.get(name, "") for name in ("LONGGANG_PORT", "PORT"))
    return int(next(filter(str.isdecimal, ports), 8000))


def local_port() -> int:
    """`serve --port` overrides the settings, so look for it on a server that shares ours."""
    setting = _port_setting(os.environ)
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if flag := _SERVE.search((process / "cmdline").read_bytes()):
                variables = os.fsdecode((process / "environ").read_bytes()).split("\0")
                if _port_setting(dict(v.partition("=")[::2] for v in variables)) == setting:
                    return int(flag[1])
    return setting


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m longgang.health", description=__doc__)
    parser.add_argument("--port", type=int, help="by default, the one that the server was given")
    port = parser.parse_args().port or local_port()
    connection = HTTPConnection("127.0.0.1", port, timeout=4)
    try:
        connection.request("GET", "/healthz")
        sys.exit(connection.getresponse().status != 200)
    except (OSError, HTTPException) as error:
        sys.exit(f"longgang does not answer on port {port}: {error}")


if __name__ == "__main__":
    main()
