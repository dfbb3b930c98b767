"""The lawful moves of a position."""

from collections.abc import Iterator
from typing import get_args

from scoring.reading.complete import is_complete
from scoring.referee.position import LastDraw, Offered, Position, Turn
from scoring.table import lawful
from scoring.table.lawful import DISCARD, PASS, SELF_DRAW, WIN, Move, MoveKind, Offer
from scoring.tiles import Seat

Waiting = dict[Seat, list[Move]]

_ORDER = get_args(MoveKind)


def waiting(position: Position) -> Waiting:
    """Each seat that is to move, with all that it may do: a win first, and a pass last."""
    listed = {seat: list(lawful_moves(position, seat)) for seat in position.players}
    return {
        seat: sorted(moves, key=lambda move: _ORDER.index(move.kind))
        for seat, moves in listed.items()
        if moves
    }


def lawful_moves(position: Position, seat: Seat) -> Iterator[Move]:
    """Yield a seat's moves. The cheap ones come first, for a caller that wants only one."""
    stage, table, hand = position.stage, position.table, position.players[seat].hand
    match stage:
        case Turn() if stage.seat == seat:
            for tile in lawful.discards(hand, seat, table):
                yield Move(DISCARD, tile)
            if stage.follows != "claim":
                yield from (Move(*kong) for kong in lawful.kongs(hand, seat, table))
                if is_complete(hand, seat, table):
                    yield Move(SELF_DRAW)
        case Offered(offer, answers) if seat != offer.seat and seat not in answers:
            melds = lawful.melds_on(hand, seat, table, offer)
            yield from (Move(*meld) for meld in melds)
            # A seat that could only pass is not asked.
            if melds:
                yield Move(PASS)
            if may_win(position, seat, offer):
                yield from [Move(WIN)] if melds else [Move(WIN), Move(PASS)]
        case LastDraw(_, answers) if seat not in answers and is_complete(hand, seat, table):
            yield from (Move(SELF_DRAW), Move(PASS))


def may_win(position: Position, seat: Seat, offer: Offer) -> bool:
    player = position.players[seat]
    if position.bars_missed_wins and (player.missed_win or offer.tile in player.thrown_since_draw):
        return False
    return lawful.wins_on(player.hand, seat, position.table, offer)
