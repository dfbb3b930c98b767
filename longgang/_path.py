"""Installed, the service lives in `_service`: `app` and `schemas` are too common as names."""

import sys
from pathlib import Path


def add_service_to_path() -> None:
    here = Path(__file__).resolve().parent
    installed = here / "_service"
    sys.path.insert(0, str(installed if installed.is_dir() else here.parent))
