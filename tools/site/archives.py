"""Writes the site's Python as archives of bytecode. It runs inside Pyodide, from compile.js.

Compiling is most of Pyodide's time to start, so what is imported then is compiled here. The rest
of the standard library goes into library.zip, which is loaded only if it is needed.
"""

import importlib
import py_compile
import re
import sys
import zipfile
from pathlib import Path

SOURCES, OUTPUT = Path("/sources"), Path("/output")

# No request may name these codecs, but chardet looks them up, so they wait in library.zip.
RARE_CODECS = re.compile(
    r"encodings/(cp(?!(437|950|1252)\.)|iso|mac|koi|euc|shift|hp_|tis|kz|ptcp|palm)"
)


def bytecode(source: bytes, name: str) -> bytes:
    """Without docstrings, which take room. Pyodide's own modules read theirs."""
    Path("/tmp/module.py").write_bytes(source)
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    level = 0 if "pyodide" in name else 2
    py_compile.compile("/tmp/module.py", "/tmp/module.pyc", name, True, level, unchecked)
    return Path("/tmp/module.pyc").read_bytes()


def write(archive: str, files: dict[str, bytes], compiled: set[str]) -> None:
    """With no times in it, so that the same sources always give the same version."""
    with zipfile.ZipFile(OUTPUT / archive, "w") as written:
        for name, content in sorted(files.items()):
            if name in compiled:
                name, content = f"{name}c", bytecode(content, name)
            written.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)


def main() -> None:
    sys.dont_write_bytecode = True
    sys.path.append(str(SOURCES / "longgang"))
    importlib.import_module("offline.door")
    imported = {getattr(module, "__file__", None) for module in list(sys.modules.values())}

    library = next(path for path in sys.path if path.endswith(".zip"))
    with zipfile.ZipFile(library) as whole:
        compiled = {name for name in whole.namelist() if f"{library}/{name}" in imported}
        needed = {Path(name).parts[0] for name in compiled}
        files = {name: whole.read(name) for name in whole.namelist()}
        first = {
            name: files[name]
            for name in files
            if Path(name).parts[0] in needed and not RARE_CODECS.match(name)
        }
        write("python_stdlib.zip", first, compiled)
        write("library.zip", {name: files[name] for name in files.keys() - first}, set())

    for folder in SOURCES.iterdir():
        paths = [path for path in folder.rglob("*") if path.is_file()]
        files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
        write(f"{folder.name}.zip", files, {name for name in files if name.endswith(".py")})


if __name__ == "__main__":
    main()
