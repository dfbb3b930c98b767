"""Read tiles from text. What could mean two things is refused, with a way to write it."""

import re
from functools import lru_cache
from typing import NoReturn

from schemas import limits
from schemas.spellings import ENGLISH_NAMES, RANKS, RUNS, WORDS
from scoring.findings import RefusedError, refuse
from scoring.tiles import Tile

# Full-width ASCII becomes plain, commas and invisible spaces become spaces, and variation
# selectors go. NFKC would do more: it turns ② and ² into digits.
_PLAIN = {
    **{code + 0xFEE0: code for code in range(0x21, 0x7F)},
    **dict.fromkeys(map(ord, ",，、､\u200b\u2060\ufeff"), ord(" ")),
    **dict.fromkeys((0xFE0E, 0xFE0F)),
}
_TOKEN = re.compile(
    "(?P<word>{words})|(?P<ranks>[{ranks}]+)(?P<run>[{runs}]?)|.".format(
        # Longest first, so that 发财 is one tile; but 发财神 can only be 发 and 财神.
        words="[发發](?=[财財]神)|" + "|".join(sorted(WORDS, key=len, reverse=True)),
        ranks="".join(RANKS),
        runs="".join(RUNS),
    ),
    re.DOTALL,
)
_STARTS = {word[0] for word in WORDS}
# Beside a bare 发 or 财, 发财 could be one tile or two.
_GREEN_OR_CAISHEN = re.compile("[发發]{2}[财財](?!神)|[发發][财財]{2}(?!神)")
_LONGEST_REMEMBERED = 24


def plain(text: str) -> str:
    return text if text.isascii() and "," not in text else text.translate(_PLAIN)


def read_tiles(text: str) -> list[Tile]:
    """Raises `RefusedError` with one fault for each piece that cannot be read."""
    if len(text) > limits.TILE_TEXT:
        refuse("limit_exceeded.tiles", most=limits.TILES)
    pieces = plain(text).split()
    if len(pieces) <= 2:
        name = " ".join(pieces).lower().replace("_", " ")
        if name in ENGLISH_NAMES:
            return [ENGLISH_NAMES[name]]

    tiles: list[Tile] = []
    faults = []
    for piece in pieces:
        try:
            tiles += _remembered(piece) if len(piece) <= _LONGEST_REMEMBERED else _read(piece)
        except RefusedError as refusal:
            faults += [fault for fault in refusal.faults if fault not in faults]
    if faults:
        raise RefusedError(faults)
    return tiles


def _read(piece: str) -> tuple[Tile, ...]:
    """One stretch of text without spaces."""
    if _GREEN_OR_CAISHEN.search(piece):
        refuse("ambiguous_tiles.green_or_caishen", text=piece)
    tiles = []
    for token in _TOKEN.finditer(piece):
        word, ranks, mark = token.groups()
        following = piece[token.end() : token.end() + 1]
        if word:
            tiles.append(WORDS[word])
        elif not ranks:
            _refuse_unknown(piece, token[0])
        elif not mark:
            if following and following not in _STARTS:
                _refuse_unknown(piece, following)
            refuse("ambiguous_tiles.no_suit", text=ranks)
        elif following == mark and mark in WORDS:
            refuse("ambiguous_tiles.doubled_letter", text=piece)
        else:
            run = RUNS[mark]
            for rank in ranks:
                if not 1 <= RANKS[rank] <= len(run):
                    refuse("unknown_tile.rank", text=rank + mark, most=len(run))
                tiles.append(run[RANKS[rank] - 1])
    return tuple(tiles)


_remembered = lru_cache(maxsize=8192)(_read)


def _refuse_unknown(piece: str, character: str) -> NoReturn:
    if piece.lower() in ENGLISH_NAMES:
        refuse("unknown_tile.english", text=piece)
    # GBK read as UTF-8 or Latin-1 lands in this range (一 becomes һ); PowerShell sends "?".
    garbled = "\x80" <= character <= "\u07ff" or character in "?\ufffd"
    refuse("unknown_tile.encoding" if garbled else "unknown_tile", text=piece)
