"""Bytes to text, in whichever encoding a client's system uses."""

import json
import re
from contextlib import suppress
from functools import lru_cache
from typing import TYPE_CHECKING

from schemas.notation.spellings import by_each_name
from scoring.findings import FaultError, Finding, found

if TYPE_CHECKING:
    from bs4.dammit import UnicodeDammit


class UnreadableError(FaultError):
    """The bytes are not text, or the text is not JSON. Nothing in them was looked at."""

    def __init__(self, *faults: Finding) -> None:
        super().__init__(faults)


ZIP, OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_COMPRESSED = (b"\x1f\x8b", b"\x28\xb5\x2f\xfd", b"\x78\x9c", b"\x78\xda")

# Each label is read as the widest encoding that goes by it. Python's other codecs (zlib,
# punycode, unicode_escape) are no way to send text, and some are very slow.
_CHARSETS = by_each_name(
    {
        "utf8 utf8sig ascii usascii cp65001": "utf-8",
        "gb18030 gbk gb2312 cp936 ms936 xgbk euccn windows936": "gb18030",
        "big5 cp950": "cp950",
        "windows1252 cp1252 iso88591 latin1": "cp1252",
        "utf16 utf16le unicode": "utf-16le",
        "utf16be": "utf-16be",
        "utf32 utf32le": "utf-32le",
        "utf32be": "utf-32be",
    }
)
_OF_FILES = [
    "utf-8",
    "gb18030",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "big5",
    "cp1252",
]


@lru_cache(maxsize=1)
def _unicode_dammit() -> "type[UnicodeDammit]":
    """Import it once, when it is first needed. The static site never needs it."""
    from bs4.dammit import UnicodeDammit

    return UnicodeDammit


def decode(body: bytes, charset: str | None = None) -> str:
    """Return a request as text: by its BOM, or else its declared charset, or else UTF-8 or GBK."""
    _refuse_what_is_no_text(body)
    allowed = [_codec(charset)] if charset else [json.detect_encoding(body), "gb18030"]
    if not body.strip(b"\0\xef\xbb\xbf\xfe\xff"):  # It is at most a BOM.
        return ""
    read = _unicode_dammit()(body, user_encodings=allowed)
    # The library would go on to any encoding that it can think of.
    if by_bom := read.detector.sniffed_encoding:
        allowed = [by_bom]
    if read.contains_replacement_characters or read.original_encoding not in allowed:
        raise UnreadableError(found("invalid_encoding", text=charset or "UTF-8 / GBK / UTF-16"))
    return read.unicode_markup or ""


def file_text(content: bytes, charset: str | None = None) -> str:
    """Return a saved file as text. It may also be Big5 or Windows-1252, which is slow to tell."""
    from chardet import detect_all  # The static site fetches it only when it is needed.

    _refuse_what_is_no_text(content)
    if charset:
        return _decoded(content, [_codec(charset)], charset)
    ranked = detect_all(
        content,
        ignore_threshold=True,
        max_bytes=len(content) + 1,
        include_encodings=_OF_FILES,
        no_match_encoding="gb18030",
        compat_names=False,
    )
    # Its Big5 has Hong Kong's additions, which Excel never writes, and which French can pass for.
    codecs = [(one["encoding"] or "utf-8").replace("big5hkscs", "cp950") for one in ranked]
    return _decoded(content, codecs, "UTF-8 / GBK / Big5")


def _decoded(content: bytes, codecs: list[str], label: str) -> str:
    for codec in codecs:
        with suppress(UnicodeDecodeError):
            return content.decode(codec).removeprefix("\ufeff")
    raise UnreadableError(found("invalid_encoding", text=label))


def _refuse_what_is_no_text(content: bytes) -> None:
    if content.startswith(_COMPRESSED):
        raise UnreadableError(found("invalid_encoding.compressed"))
    if content.startswith((ZIP, OLD_OFFICE)):
        raise UnreadableError(found("invalid_encoding.workbook"))


def _codec(charset: str) -> str:
    if codec := _CHARSETS.get(re.sub("[-_]", "", charset.lower())):
        return codec
    raise UnreadableError(found("invalid_encoding.charset", text=charset))
