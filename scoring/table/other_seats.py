"""Check the account of a win against the tiles of the seats that did not win.

A contradiction that could make the wrong seat pay is a fault. The others are doubts, since
those seats may have listed their tiles loosely, and the win can be paid as it is stated.
"""

from collections.abc import Iterator, Mapping

from scoring.findings import Finding, found
from scoring.hand import (
    BLESSINGS,
    CONCEALED_KONG,
    EARTHLY,
    READY_SIZE,
    ROBBED_KONG,
    Hand,
    Table,
    Win,
)
from scoring.table.lawful import punged
from scoring.tiles import DEALER, Seat, Tile
from scoring.worth.winner import possible_winning_tiles

Hands = Mapping[Seat, Hand]


def faults(hands: Hands, win: Win, table: Table) -> Iterator[Finding]:
    """Yield a fault if the robbed kong's pung is not the discarder's, but another seat's."""
    if win.special != ROBBED_KONG or win.discarder is None:
        return
    owners = {tile: seat for seat, hand in hands.items() for tile in punged(hand)}
    tiles = _winning_tiles(hands, win, table)
    if tiles and all(owners.get(tile) not in (None, win.seat, win.discarder) for tile in tiles):
        tile = tiles[0]
        yield found("contradictory_win.robbed_seat", "discarder", tile=tile, seat=owners[tile])


def doubts(hands: Hands, win: Win, table: Table) -> Iterator[Finding]:
    if win.special in BLESSINGS:
        for seat, hand in hands.items():
            # East may lay down a concealed kong before the first discard, on which 地胡 is won.
            allowed = CONCEALED_KONG if (win.special, seat) == (EARTHLY, DEALER) else None
            if any(meld.kind != allowed for meld in hand.melds):
                yield found("doubtful_win.meld", "special", special=win.special, seat=seat)
    elif win.special == ROBBED_KONG:
        doubts = [_doubt(hands, win, tile) for tile in _winning_tiles(hands, win, table)]
        if doubts and all(doubts):
            yield from filter(None, doubts[:1])
    thrower = None if win.special == ROBBED_KONG else win.discarder
    if thrower is not None and win.tile in punged(hands.get(thrower, Hand())):
        yield found("doubtful_win.declined_kong", "discarder", tile=win.tile, seat=thrower)


def _winning_tiles(hands: Hands, win: Win, table: Table) -> list[Tile]:
    return possible_winning_tiles(hands[win.seat], win, table) if win.tile is None else [win.tile]


def _doubt(hands: Hands, win: Win, tile: Tile) -> Finding | None:
    """Why this cannot be the robbed tile: its other three copies must be the robbed seat's pung."""
    others = {seat: hand for seat, hand in hands.items() if seat != win.seat}
    for seat, hand in others.items():
        if tile in hand.every_tile and not (tile in punged(hand) and win.discarder in (None, seat)):
            return found("doubtful_win.robbed_tile_held", "special", tile=tile, seat=seat)
    robbed = [hand for seat, hand in others.items() if win.discarder in (None, seat)]
    if all(hand.size == READY_SIZE and tile not in punged(hand) for hand in robbed):
        return found("doubtful_win.no_pung", "special", tile=tile)
    return None
