"""Bytes to text, in whichever encoding a client's system uses."""

import codecs
import re

from charset_normalizer import from_bytes

from schemas.notation.spellings import by_each_name
from scoring.findings import FaultError, Finding, found


class UnreadableError(FaultError):
    """The bytes are not text, or the text is not JSON. Nothing in them was looked at."""

    def __init__(self, *faults: Finding) -> None:
        super().__init__(faults)


ZIP, OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_NOT_TEXT = {
    (b"\x1f\x8b", b"\x28\xb5\x2f\xfd", b"\x78\x9c", b"\x78\xda"): "invalid_encoding.compressed",
    (ZIP, OLD_OFFICE): "invalid_encoding.workbook",
}

# Each label is read as the widest encoding that goes by it. Python's other codecs (zlib,
# punycode, unicode_escape) are no way to send text, and some are very slow.
_CHARSETS = by_each_name(
    {
        "utf8 utf8sig ascii usascii cp65001": ["utf_8"],
        "gb18030 gbk gb2312 cp936 ms936 xgbk euccn windows936": ["gb18030"],
        "big5 cp950": ["cp950"],
        "windows1252 cp1252": ["cp1252"],
        "iso88591 latin1": ["latin_1"],
        "utf16 unicode": ["utf_16_le", "utf_16_be"],
        "utf16le": ["utf_16_le"],
        "utf16be": ["utf_16_be"],
        "utf32 utf32le": ["utf_32_le"],
        "utf32be": ["utf_32_be"],
    }
)
_UNSTATED = [
    "utf_8",
    "gb18030",
    "utf_16",
    "utf_32",
    "utf_16_le",
    "utf_16_be",
    "utf_32_le",
    "utf_32_be",
]
# Names are too rare as words for the library to rank these two: it takes some UTF-8 for GBK.
_PREFERRED = {"utf_8": 0, "gb18030": 1}
_BOMS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)

GARBLED = re.compile("[\ue000-\uf8ff\ufffd]")  # These are private-use and replacement characters.


def decode(body: bytes, charset: str | None = None) -> str:
    """A declared charset is the only candidate, unless the text begins with a BOM of its own."""
    for signatures, key in _NOT_TEXT.items():
        if body.startswith(signatures):
            raise UnreadableError(found(key))
    stated = charset and not body.startswith(_BOMS)
    candidates = _CHARSETS.get(re.sub("[-_]", "", str(charset).lower())) if stated else _UNSTATED
    if candidates is None:
        raise UnreadableError(found("invalid_encoding.charset", text=charset))
    # At this threshold, only the zero bytes of UTF-16 and UTF-32 rule out text that decodes.
    readings = from_bytes(
        body,
        cp_isolation=candidates,
        threshold=2.9,
        steps=1,
        chunk_size=12,
        preemptive_behaviour=False,
        enable_fallback=False,
    )
    best = min(readings, key=lambda reading: _PREFERRED.get(reading.encoding, 2), default=None)
    if best is None:
        raise UnreadableError(found("invalid_encoding", text=charset or "UTF-8 / GBK / UTF-16"))
    if not (stated or best.bom or best.encoding == "utf_8" or _makes_sense(str(best))):
        raise UnreadableError(found("invalid_encoding.garbled"))
    return str(best)


def _makes_sense(text: str) -> bool:
    """Most bytes are GBK or UTF-16 of a kind, but all that we read has ASCII marks or figures."""
    return not GARBLED.search(text) and bool(re.search(r'[\n",=0-9]', text))
