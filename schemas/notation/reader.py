"""Read tiles from text. What could mean two things is refused, with a way to write it."""

import re
from functools import lru_cache
from typing import NoReturn

from schemas import limits
from schemas.notation.spellings import (
    ENGLISH_NAMES,
    KONG_WORDS,
    MELD_SPELLINGS,
    PINYIN_NAMES,
    RANKS,
    RUNS,
    TILE_NAMES,
)
from scoring.findings import FaultError, refuse
from scoring.hand import MeldKind
from scoring.tiles import SUITS, Tile

FULL_WIDTH = {code + 0xFEE0: code for code in range(0x21, 0x7F)}

# Full-width ASCII becomes plain, commas and invisible spaces become spaces, and variation
# selectors go. NFKC would do more: it turns ② and ² into digits.
_PLAIN = {
    **FULL_WIDTH,
    **dict.fromkeys(map(ord, ",，、､\u200b\u2060\ufeff"), ord(" ")),
    **dict.fromkeys((0xFE0E, 0xFE0F)),
}
# Pinyin is read in three cases only, so that a program's "NaN" is never 南.
_WORDS = TILE_NAMES | {
    case(name): tile
    for name, tile in PINYIN_NAMES.items()
    for case in (str.lower, str.title, str.upper)
}
_TOKEN = re.compile(
    "(?P<word>{words})|(?P<ranks>[{ranks}]+)(?P<run>[{runs}tT]?)|.".format(
        # Longest first, so that 发财 is one tile; but 发财神 can only be 发 and 财神.
        words="[发發](?=[财財]神)|" + "|".join(sorted(_WORDS, key=len, reverse=True)),
        ranks="".join(RANKS),
        runs="".join(RUNS),
    ),
    re.DOTALL,
)
_SUIT_LETTER = re.compile("[{}]([bps])".format("".join(RANKS)))
_STARTS = {word[0] for word in TILE_NAMES}
# Beside a bare 发 or 财, 发财 could be one tile or two.
_GREEN_OR_CAISHEN = re.compile("[发發]{2}[财財](?!神)|[发發][财財]{2}(?!神)")
BRACKETS = "[](){}<>【】「」〔〕"
_CALLS = sorted([*MELD_SPELLINGS, *KONG_WORDS], key=len, reverse=True)
CALL = re.compile(rf"({'|'.join(_CALLS)})[\s:]*", re.IGNORECASE)
_LONGEST_CACHED = 24


def plain(text: str) -> str:
    return text if text.isascii() and "," not in text else text.translate(_PLAIN)


def read_tiles(text: str, field: str | None = None) -> list[Tile]:
    """Return the tiles, in the order written.

    `field` is all the text of the field, where this is one item of it.

    Raises `FaultError` with one fault for each piece that cannot be read.
    """
    if len(text) > limits.TILE_TEXT:
        refuse("limit_exceeded.text", count=len(text), most=limits.TILE_TEXT)
    pieces = plain(text).split()
    if len(pieces) <= 2:
        name = " ".join(pieces).lower().replace("_", " ")
        if name in ENGLISH_NAMES:
            return [ENGLISH_NAMES[name]]

    tiles: list[Tile] = []
    faults = []
    t_means = _meaning_of_t(field or text) if any("t" in p.lower() for p in pieces) else ""
    for piece in pieces:
        try:
            tiles += (_read_cached if len(piece) <= _LONGEST_CACHED else _read)(piece, t_means)
        except FaultError as error:
            faults += [fault for fault in error.faults if fault not in faults]
    if faults:
        raise FaultError(faults)
    return tiles


def read_meld(text: str) -> tuple[MeldKind | None, str]:
    """The call that a meld begins with, and its tiles: `吃一二三万`, `[CCC]` or `暗杠(东)`."""
    text = _unbracketed(plain(text))
    if not (call := CALL.match(text)):
        return None, text
    tiles = _unbracketed(text[call.end() :])
    if call[1] in KONG_WORDS:
        refuse("ambiguous_tiles.which_kong", text=text)
    return MELD_SPELLINGS.get(call[1].lower()), tiles


def _unbracketed(text: str) -> str:
    text = text.strip()
    return text[1:-1].strip() if len(text) > 2 and text[0] + text[-1] in BRACKETS else text


def _meaning_of_t(field: str) -> str:
    """Return the suit that `t` stands for.

    In pinyin it is tiáo beside bǐng, but tǒng beside suǒ.
    """
    letters = set(_SUIT_LETTER.findall(plain(field).lower()))
    if "s" in letters:
        return "p" if letters == {"s"} else ""
    return "s" if letters else ""


def _read(piece: str, t_means: str) -> tuple[Tile, ...]:
    """Return the tiles of one stretch of text without spaces."""
    if _GREEN_OR_CAISHEN.search(piece):
        refuse("ambiguous_tiles.green_or_caishen", text=piece)
    tiles = []
    for token in _TOKEN.finditer(piece):
        word, ranks, mark = token.groups()
        following = piece[token.end() : token.end() + 1]
        if word:
            tiles.append(_WORDS[word])
        elif not ranks:
            _refuse_unknown(piece, token.start())
        elif not mark:
            if following and following not in _STARTS:
                _refuse_unknown(piece, token.end())
            refuse("ambiguous_tiles.no_suit", text=ranks)
        elif following == mark and mark in TILE_NAMES:
            refuse("ambiguous_tiles.doubled_letter", text=piece)
        elif mark in "tT" and not t_means:
            refuse("ambiguous_tiles.letter_t", text=token[0])
        else:
            tiles += _run(ranks, t_means if mark in "tT" else mark)
    return tuple(tiles)


_read_cached = lru_cache(maxsize=8192)(_read)


def _run(ranks: str, mark: str) -> list[Tile]:
    run = RUNS[mark]
    if ranks == "10" or "910" in ranks:  # This is surely a ten, not a one and a red five.
        refuse("unknown_tile.rank", text="10" + mark, most=len(run))
    if any(run[0] == suit[0] for suit in SUITS):
        ranks = ranks.replace("0", "5")  # A red five is a plain one here.
    for rank in ranks:
        if not 1 <= RANKS[rank] <= len(run):
            refuse("unknown_tile.rank", text=rank + mark, most=len(run))
    return [run[RANKS[rank] - 1] for rank in ranks]


def _refuse_unknown(piece: str, place: int) -> NoReturn:
    character = piece[place]
    if piece.lower() in ENGLISH_NAMES:
        refuse("unknown_tile.english", text=piece)
    if character in BRACKETS or CALL.match(piece, place):
        refuse("unknown_tile.meld")
    # GBK read as UTF-8 or Latin-1 lands in this range (一 becomes һ); PowerShell sends "?".
    garbled = "\x80" <= character <= "\u07ff" or character in "?\ufffd"
    facts = {"character": character, "text": piece[max(0, place - 2) : place + 3]}
    refuse("unknown_tile.encoding" if garbled else "unknown_tile", **facts)
