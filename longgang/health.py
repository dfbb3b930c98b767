"""The image's health check: `python -m longgang.health` fails unless the local server answers."""

import os
import sys
from http.client import HTTPConnection

if __name__ == "__main__":
    ports = (os.environ.get(name, "") for name in ("LONGGANG_PORT", "PORT"))
    connection = HTTPConnection("127.0.0.1", int(next(filter(str.isdigit, ports), 8000)), timeout=4)
    connection.request("GET", "/healthz")
    sys.exit(connection.getresponse().status != 200)
