"""The command's output: a file that is replaced whole, or the standard output."""

import errno
import os
import re
import shutil
import stat
import sys
import uuid
from pathlib import Path
from typing import NoReturn

from schemas.words import Words, printable

CANNOT_WRITE = 74  # It is EX_IOERR, and no refusal's status.
# JSON escapes the controls below these by itself.
_OBEYED = re.compile("[\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]")


def write(output: bytes, path: str | None, words: Words, *, is_json: bool = False) -> None:
    if is_json and not output.isascii():
        output = _OBEYED.sub(lambda match: f"\\u{ord(match[0]):04x}", output.decode()).encode()
    try:
        if path:
            _replace(path, output)
        elif sys.stdout is None:
            os.write(1, output)  # It was closed at the start, and this raises the error for that.
        else:
            sys.stdout.buffer.write(output)
            sys.stdout.buffer.flush()
    except OSError as error:
        if not path:  # Python would try again, and complain, as it exits.
            os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        if not isinstance(error, BrokenPipeError):  # That is `| head`, and no fault.
            exit_unwritten(path or words["usage.stdout"], error, words)


def _replace(path: str, output: bytes) -> None:
    """It is written beside the file and renamed, so that a failure leaves the old one whole."""
    if _is_stream(path):
        with open(path, "ab") as stream:
            stream.write(output)
        return
    target = Path(os.path.realpath(path))  # A link stays a link.
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    beside = target.with_name(f".longgang-{uuid.uuid4().hex}")
    try:
        with beside.open("xb") as file:
            if target.exists():
                shutil.copymode(target, beside)
            file.write(output)
            file.flush()
            os.fsync(file.fileno())
        beside.replace(target)
    finally:
        beside.unlink(missing_ok=True)


def _is_stream(path: str) -> bool:
    """`/dev/stdout` is one, even where the shell has pointed it at a file."""
    is_standard = os.path.abspath(path).startswith(("/dev/std", "/dev/fd/", "/proc/"))
    return is_standard or (os.path.exists(path) and not os.path.isfile(path))


def exit_unwritten(name: str, error: OSError, words: Words) -> NoReturn:
    said = words.say("usage.unwritable", name=printable(name), reason=error.strerror)
    print(said, file=sys.stderr)
    sys.exit(CANNOT_WRITE)


def identity(file: str | int) -> object:
    """It is equal for two names of one file, made or not. It is None for a pipe or a device."""
    try:
        status = os.stat(file)
    except (OSError, ValueError):
        return None if isinstance(file, int) else os.path.normcase(os.path.realpath(file))
    return (status.st_dev, status.st_ino) if stat.S_ISREG(status.st_mode) else None
