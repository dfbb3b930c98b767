"""The `longgang` command."""

import argparse
import os
import sys
from collections.abc import Sequence
from typing import Any

from longgang import __version__
from service.server import gunicorn_options
from service.settings import READERS, settings_or_exit

_FLAGS = {
    "host": "the address to listen on (default 127.0.0.1; 0.0.0.0 for the whole network)",
    "port": "the port to listen on (default 8000)",
    "workers": "how many processes answer; one for each core (default 1)",
    "rules": "a TOML file of house rules",
}


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="longgang", description="Longgang mahjong scoring.")
    parser.add_argument("--version", action="version", version=f"longgang {__version__}")
    serve = parser.add_subparsers(required=True, dest="command").add_parser(
        "serve",
        help="run the service",
        epilog="Each flag goes over the LONGGANG_* variable of the same name.",
    )
    for name, meaning in _FLAGS.items():
        serve.add_argument(f"--{name}", help=meaning)
    given = vars(parser.parse_args(arguments))

    for name in _FLAGS:
        if given[name] is not None:
            variable = f"LONGGANG_{name.upper()}"
            try:
                READERS[variable](given[name])
            except ValueError as error:
                serve.error(f"--{name}: {error}")
            os.environ[variable] = given[name]
    _serve()


def _serve() -> None:
    if sys.platform == "win32":
        sys.exit(
            "gunicorn does not run on Windows. Use: pip install waitress, then\n"
            "waitress-serve --listen=127.0.0.1:8000 longgang.wsgi:app"
        )
    from gunicorn.app.base import BaseApplication

    class Server(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            for name, value in gunicorn_options(settings_or_exit()).items():
                self.cfg.set(name, value)

        def load(self) -> Any:
            from service.factory import create_app  # in the worker, after gevent is set up

            return create_app()

    Server().run()
