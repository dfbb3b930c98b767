"""Builds the wheel with every package under `longgang`, so that it claims no other top-level name.

In a clone they are top-level folders, and need no installing. Here they are copied, with their
imports of each other rewritten, as vendoring tools do.
"""

import re
import shutil
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

PACKAGES = ("operations", "schemas", "scoring", "service")
_IMPORT = re.compile(rf"^(\s*from )((?:{'|'.join(PACKAGES)})[. ])", re.MULTILINE)


class UnderLonggang(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.folder = tempfile.TemporaryDirectory()
        if version == "editable":  # that is the clone itself, with its top-level folders
            return
        root, built = Path(self.root), Path(self.folder.name, "longgang")
        ignore = shutil.ignore_patterns("__pycache__", "*.d.ts")
        shutil.copytree(root / "longgang", built, ignore=ignore)
        for name in (*PACKAGES, "web"):
            shutil.copytree(root / name, built / name, ignore=ignore)
        shutil.copy(root / "openapi.yaml", built)
        for path in built.rglob("*.py"):
            source = _IMPORT.sub(r"\1longgang.\2", path.read_text("utf-8"))
            path.write_text(source, "utf-8", newline="\n")
        build_data["force_include"][str(built)] = "longgang"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.folder.cleanup()
