"""What one seat may do with its own tiles, or with a tile on offer.

Advice and the referee both ask here, so they cannot disagree.
"""

from collections.abc import Iterator
from typing import Final, Literal, NamedTuple

from scoring.hand import CHOW, CONCEALED_KONG, KONG, PUNG, Hand, MeldKind, Table
from scoring.legality import meld_of
from scoring.reading.complete import is_complete
from scoring.tiles import Seat, Tile, starts_chow
from scoring.wilds import wild_tiles

MoveKind = Literal[
    "self_draw", "concealed_kong", "added_kong", "discard", "win", "kong", "pung", "chow", "pass"
]
SELF_DRAW: Final = "self_draw"
ADDED_KONG: Final = "added_kong"
DISCARD: Final = "discard"
WIN: Final = "win"
PASS: Final = "pass"
IN_A_TURN = (SELF_DRAW, CONCEALED_KONG, ADDED_KONG, DISCARD)


class Move(NamedTuple):
    """One thing that a seat may do.

    A chow is known by its lowest tile. A win, a self-draw and a pass have no tile.
    """

    kind: MoveKind
    tile: Tile | None = None


class Offer(NamedTuple):
    """A tile that `seat` has thrown, or is adding to its pung."""

    seat: Seat
    tile: Tile
    kind: Literal["discard", "added_kong"] = DISCARD


def discards(hand: Hand, seat: Seat, table: Table) -> list[Tile]:
    """Return what may be thrown, in tile order.

    A seat may decline to add a tile to its pung, but may not throw it.
    """
    return sorted(_playable(hand, seat, table).difference(punged(hand)))


def kongs(hand: Hand, seat: Seat, table: Table) -> Iterator[tuple[MoveKind, Tile]]:
    """Yield the kongs that 17 tiles could lay down, in tile order."""
    pungs = punged(hand)
    for tile in sorted(_playable(hand, seat, table)):
        if tile in pungs:
            yield ADDED_KONG, tile
        elif hand.tiles.count(tile) == 4:
            yield CONCEALED_KONG, tile


def wins_on(hand: Hand, seat: Seat, table: Table, offer: Offer) -> bool:
    return is_complete(hand.taking(offer.tile), seat, table)


def melds_on(hand: Hand, seat: Seat, table: Table, offer: Offer) -> list[tuple[MeldKind, Tile]]:
    """The melds that 16 tiles may claim. A pung or a chow must leave something to discard."""
    return [
        (kind, lowest)
        for kind, lowest in melds_held(hand, seat, table, offer)
        if kind == KONG or discards(melded(hand.taking(offer.tile), kind, lowest), seat, table)
    ]


def melds_held(
    hand: Hand, seat: Seat, table: Table, offer: Offer
) -> Iterator[tuple[MeldKind, Tile]]:
    """The melds that the offered tile would finish, whatever they leave."""
    tile = offer.tile
    if offer.kind == ADDED_KONG:
        return
    if (alike := hand.tiles.count(tile)) >= 3:
        yield KONG, tile
    if alike >= 2:
        yield PUNG, tile
    if seat == table.seating.after(offer.seat):
        at_hand = _playable(hand, seat, table) | {tile}
        for lowest in range(max(0, tile - 2), tile + 1):
            if starts_chow(lowest) and at_hand.issuperset(range(lowest, lowest + 3)):
                yield CHOW, lowest


def melded(hand: Hand, kind: MoveKind, lowest: Tile) -> Hand:
    """The hand once it has laid down this meld. It must hold every tile, a claimed one too."""
    if kind == ADDED_KONG:
        return with_meld_changed(hand.without(lowest), lowest, PUNG, KONG)
    assert kind in (CHOW, PUNG, KONG, CONCEALED_KONG)
    meld, tiles = meld_of(kind, lowest), list(hand.tiles)
    for tile in meld.tiles:
        tiles.remove(tile)
    return hand._replace(tiles=tuple(tiles), melds=(*hand.melds, meld))


def with_meld_changed(hand: Hand, tile: Tile, old: MeldKind, new: MeldKind) -> Hand:
    """Return the hand with one meld's kind changed.

    A pung becomes a kong when a tile is added, and a pung again if that is robbed.
    """
    before, after = meld_of(old, tile), meld_of(new, tile)
    return hand._replace(melds=tuple(after if meld == before else meld for meld in hand.melds))


def punged(hand: Hand) -> list[Tile]:
    """The tiles of its exposed pungs."""
    return [meld.tiles[0] for meld in hand.melds if meld.kind == PUNG]


def _playable(hand: Hand, seat: Seat, table: Table) -> set[Tile]:
    """Return the tiles that may be thrown or melded, which no wild card or flower may."""
    return set(hand.tiles).difference(wild_tiles(table.turned, seat), table.rules.flowers)
