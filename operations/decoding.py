"""Bytes to text, in whichever encoding a client's system uses."""

import json

from schemas.notation.spellings import spread
from scoring.findings import FaultError, Finding, found


class UnreadableError(FaultError):
    """The bytes are not text, or the text is not JSON. Nothing in them was looked at."""

    def __init__(self, *faults: Finding) -> None:
        super().__init__(faults)


_NOT_TEXT = {
    (b"\x1f\x8b", b"\x28\xb5\x2f\xfd", b"\x78\x9c", b"\x78\xda"): "invalid_encoding.compressed",
    (b"PK\x03\x04", b"\xd0\xcf\x11\xe0"): "invalid_encoding.workbook",
}

# Each label is read as the widest encoding that goes by it. Python's other codecs (zlib,
# punycode, unicode_escape) are no way to send JSON, and some are very slow.
_CHARSETS = spread(
    {
        "utf8 ascii usascii cp65001": "utf-8",
        "gb18030 gbk gb2312 cp936 ms936 xgbk euccn windows936": "gb18030",
        "big5 cp950": "cp950",
        "windows1252 cp1252": "cp1252",
        "iso88591 latin1": "latin-1",
        "utf16 utf16le unicode": "utf-16-le",
        "utf16be": "utf-16-be",
        "utf32 utf32le": "utf-32-le",
        "utf32be": "utf-32-be",
    }
)


def decode(body: bytes, charset: str | None = None) -> str:
    """A BOM or the zero bytes of UTF-16 decide; then the charset; then UTF-8, or else GB18030."""
    for signatures, key in _NOT_TEXT.items():
        if body.startswith(signatures):
            raise UnreadableError(found(key))
    evident = json.detect_encoding(body)
    if evident != "utf-8":
        return _decode(body, evident)
    if charset:
        codec = _CHARSETS.get(charset.lower().replace("-", "").replace("_", ""))
        if codec is None:
            raise UnreadableError(found("invalid_encoding.charset", text=charset))
        return _decode(body, codec)
    try:
        return body.decode()
    except UnicodeDecodeError:
        return _decode(body, "gb18030", "UTF-8 / GBK")


def _decode(body: bytes, codec: str, name: str = "") -> str:
    try:
        return body.decode(codec)
    except UnicodeDecodeError as error:
        text = name or codec.upper().removesuffix("-SIG")
        raise UnreadableError(
            found("invalid_encoding", text=text, offset=error.start + 1)
        ) from None
