"""Read what a player types in one go: concealed tiles, with melds in brackets or after a call."""

import re
from collections.abc import Iterator

from schemas.notation.reader import BRACKETS, CALL, plain, read_meld, read_tiles
from schemas.notation.spellings import CAISHEN
from scoring.findings import refuse
from scoring.hand import CHOW, CONCEALED_KONG, KONG, PUNG, Meld, MeldKind
from scoring.legality import is_meld, meld_of
from scoring.tiles import Tile

_OPEN, _CLOSE = re.escape(BRACKETS[::2]), re.escape(BRACKETS[1::2])
_BRACKETED = f"[{_OPEN}][^{_OPEN}{_CLOSE}]*[{_CLOSE}]"
_MELD_START = re.compile(f"(?:{CALL.pattern})?{_BRACKETED}|{CALL.pattern}", re.IGNORECASE)


def meld_from(kind: MeldKind | None, tiles: tuple[Tile, ...]) -> Meld:
    """A meld from its call, if it has one, and its tiles in order. It may not be valid."""
    if kind:
        # "吃三万" names the tile that was claimed, which need not be the lowest.
        return meld_of(kind, tiles[0]) if len(tiles) == 1 and kind != CHOW else Meld(kind, tiles)
    alike = len(set(tiles)) == 1
    if alike and len(tiles) == 4:
        refuse("ambiguous_tiles.bare_kong", tile=tiles[0])
    return Meld(PUNG if alike else CHOW, tiles)


def read_typed(text: str, kind: MeldKind | None = None) -> tuple[list[Tile], list[Meld]]:
    """The concealed tiles and the melds. With a `kind`, all are melds: such, unless they say not.

    Raises `FaultError`.
    """
    tiles: list[Tile] = []
    melds: list[Meld] = []
    for part, is_marked in _parts(plain(text)):
        if is_marked:
            called, written = read_meld(part)
            own = sorted(read_tiles(written, text))
            melds.append(meld_from(called or _kong_at_start(own, kind), tuple(own)))
        elif kind:
            melds += _in_melds(read_tiles(part, text), kind)
        else:
            tiles += read_tiles(part, text)
    for meld in melds:
        if CAISHEN in meld.tiles:
            refuse("invalid_value.caishen_by_name")
        if not is_meld(meld):
            refuse(f"invalid_meld.{meld.kind}", tiles=meld.tiles)
    return tiles, melds


def _parts(text: str) -> Iterator[tuple[str, bool]]:
    """Each stretch of the text, and whether brackets or a call mark it as one meld."""
    starts = list(_MELD_START.finditer(text))
    ends = [*(start.start() for start in starts), len(text)]
    yield text[: ends[0]], False
    for start, end in zip(starts, ends[1:], strict=True):
        pieces = text[start.end() : end].split()
        taken = 0 if start[0][-1] in BRACKETS else _pieces_of_call(start[0], pieces, text)
        yield start[0] + " ".join(pieces[:taken]), True
        yield " ".join(pieces[taken:]), False


def _pieces_of_call(call: str, pieces: list[str], text: str) -> int:
    """A call takes the next piece, or as many as spell its meld out: 吃 1万 2万 3万."""
    for count in range(2, min(len(pieces), 4) + 1):
        kind, written = read_meld(call + " ".join(pieces[:count]))
        if is_meld(meld_from(kind, tuple(sorted(read_tiles(written, text))))):
            return count
    return 1


def _kong_at_start(tiles: list[Tile], kind: MeldKind | None) -> MeldKind | None:
    four_alike = len(tiles) >= 4 and len(set(tiles[:4])) == 1
    return kind if four_alike and kind in (KONG, CONCEALED_KONG) else None


def _in_melds(tiles: list[Tile], kind: MeldKind) -> Iterator[Meld]:
    """One tile stands for its meld. More go in threes, or in fours where a kong is meant."""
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
