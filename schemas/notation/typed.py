"""Read what a player types in one go: concealed tiles, with melds in brackets or after a call."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from schemas.notation.reader import BRACKETS, CALL, FULL_WIDTH, plain, read_meld, read_tiles
from schemas.notation.spellings import CAISHEN, RANKS
from scoring.findings import FaultError, refuse
from scoring.hand import CHOW, CONCEALED_KONG, KONG, PUNG, Meld, MeldKind
from scoring.legality import is_meld, meld_of
from scoring.tiles import Tile

_OPEN, _CLOSE = re.escape(BRACKETS[::2]), re.escape(BRACKETS[1::2])
_BRACKETED = f"[{_OPEN}][^{_OPEN}{_CLOSE}]*[{_CLOSE}]"
_MELD_START = re.compile(f"(?:{CALL.pattern})?{_BRACKETED}|{CALL.pattern}", re.IGNORECASE)
_LISTED_RANKS = re.compile("(?<!{0}){0}(?:[,、] ?{0})+(?!{0})".format(f"[{''.join(RANKS)}]"))
_LONGEST_MELD = 12  # This is in characters.


class Typed(NamedTuple):
    """A hand as it was typed.

    `meld_places` says how many of `tiles` were typed before each meld.
    """

    tiles: list[Tile]
    melds: list[Meld]
    meld_places: list[int]


def meld_from(kind: MeldKind | None, tiles: tuple[Tile, ...]) -> Meld:
    """A meld from its call, if it has one, and its tiles in order. It may not be valid."""
    if kind:
        # "吃三万" names the tile that was claimed, which need not be the lowest.
        return meld_of(kind, tiles[0]) if len(tiles) == 1 and kind != CHOW else Meld(kind, tiles)
    alike = len(set(tiles)) == 1
    if alike and len(tiles) == 4:
        refuse("ambiguous_tiles.bare_kong", tile=tiles[0])
    return Meld(PUNG if alike else CHOW, tiles)


def read_typed(text: str, kind: MeldKind | None = None) -> Typed:
    """The concealed tiles and the melds. With a `kind`, all are melds: such, unless they say not.

    Raises `FaultError`.
    """
    tiles, melds, places = typed = Typed([], [], [])
    # In 1,2,3万 the suit is that of all three.
    joined = _LISTED_RANKS.sub(lambda m: re.sub("[,、 ]", "", m[0]), text.translate(FULL_WIDTH))
    for part, is_marked in _parts(_with_calls_first(plain(joined))):
        if is_marked:
            called, written = read_meld(part)
            own = sorted(read_tiles(written, text))
            melds.append(meld_from(called or _kong_at_start(own, kind), tuple(own)))
        elif kind:
            melds += _in_melds(read_tiles(part, text), kind)
        else:
            tiles += read_tiles(part, text)
        places += [len(tiles)] * (len(melds) - len(places))
    for meld in melds:
        if CAISHEN in meld.tiles:
            refuse("invalid_value.caishen_by_name")
        if not is_meld(meld):
            refuse(f"invalid_meld.{meld.kind}", tiles=meld.tiles)
    return typed


def _with_calls_first(text: str) -> str:
    """Move each call before its meld: 中中中碰 becomes 碰中中中."""
    for call in reversed(list(CALL.finditer(text))):
        before, after = text[: call.start()], text[call.end() :]
        is_last = not after.strip() or CALL.match(after.lstrip())
        if not (before.strip() and (is_last or (call[0] != call[1] and before[-1] != " "))):
            continue
        piece = CALL.split(before.split()[-1])[-1]
        cuts = [0, *range(max(1, len(piece) - _LONGEST_MELD), len(piece) - 2)]
        meld = next((piece[c:] for c in cuts if _is_called(call[1], piece, slice(c, None))), None)
        if meld and not is_last and _is_called(call[1], after.split()[0]):
            refuse("ambiguous_tiles.call_between", text=call[1])
        if meld:
            text = f"{before.rstrip().removesuffix(meld)} {call[1]}{meld} {after}"
    return text


def _is_called(call: str, piece: str, part: slice = slice(None)) -> bool:
    """Return whether this part of the piece is the call's meld, and the rest clearly is not."""
    try:
        whole, own = read_tiles(piece), read_tiles(piece[part])
        kind = read_meld(call)[0]
    except FaultError:
        return False
    beside = whole[: -len(own)][::-1] if part.start else whole[len(own) :]
    is_uncut = own == (whole[-len(own) :] if part.start else whole[: len(own)])
    if len(own) == 1 and (own == beside[:1] or is_meld(Meld(CHOW, tuple(sorted(whole[:3]))))):
        return False
    return bool(own) and is_uncut and is_meld(meld_from(kind, tuple(sorted(own))))


def _parts(text: str) -> Iterator[tuple[str, bool]]:
    """Each stretch of the text, and whether brackets or a call mark it as one meld."""
    starts = list(_MELD_START.finditer(text))
    ends = [*(start.start() for start in starts), len(text)]
    yield text[: ends[0]], False
    for start, end in zip(starts, ends[1:], strict=True):
        pieces = text[start.end() : end].split()
        taken = 0
        if start[0][-1] not in BRACKETS:
            pieces[:1] = _cut_after_meld(start[0], pieces[0]) if pieces else ()
            taken = _pieces_of_call(start[0], pieces, text)
        yield start[0] + " ".join(pieces[:taken]), True
        yield " ".join(pieces[taken:]), False


def _cut_after_meld(call: str, piece: str) -> list[str]:
    """Cut a piece where its meld ends. In 碰中秋5万 the hand goes on with no space."""
    ends = range(min(len(piece), _LONGEST_MELD), 0, -1)
    end = next((e for e in ends if _is_called(call, piece, slice(e))), len(piece))
    return [piece[:end], piece[end:]] if end < len(piece) else [piece]


def _pieces_of_call(call: str, pieces: list[str], text: str) -> int:
    """Return how many pieces a call takes: one, or all that spell its meld (吃 1万 2万 3万)."""
    for count in range(2, min(len(pieces), 4) + 1):
        kind, written = read_meld(call + " ".join(pieces[:count]))
        if is_meld(meld_from(kind, tuple(sorted(read_tiles(written, text))))):
            return count
    return 1


def _kong_at_start(tiles: list[Tile], kind: MeldKind | None) -> MeldKind | None:
    four_alike = len(tiles) >= 4 and len(set(tiles[:4])) == 1
    return kind if four_alike and kind in (KONG, CONCEALED_KONG) else None


def _in_melds(tiles: list[Tile], kind: MeldKind) -> Iterator[Meld]:
    """Yield the melds that these tiles make.

    One tile stands for its meld. More go in threes, or in fours where a kong is meant.
    """
    if len(tiles) == 1 and tiles != [CAISHEN]:
        yield meld_of(kind, tiles[0])
        return
    while tiles:
        kong = _kong_at_start(tiles, kind)
        # In 111123m the fourth 1m begins a chow. Otherwise four alike are some kind of kong.
        unsaid = _kong_at_start(tiles, KONG) and not is_meld(Meld(CHOW, tuple(tiles[3:6])))
        size = 4 if kong or unsaid else 3
        yield meld_from(kong, tuple(sorted(tiles[:size])))
        tiles = tiles[size:]
