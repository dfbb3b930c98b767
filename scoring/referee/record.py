"""Follow a list of moves as people write one: it may leave out passes, or have spare ones."""

from collections.abc import Sequence
from typing import NamedTuple

from scoring.findings import refuse
from scoring.hand import KONG, PUNG
from scoring.referee.choices import lawful_moves, waiting
from scoring.referee.flow import after, closed, holds_three_caishen, moved_on
from scoring.referee.position import End, Offered, Position
from scoring.referee.unlawful import why_unlawful
from scoring.table.lawful import IN_A_TURN, PASS, SELF_DRAW, Move
from scoring.tiles import Seat


class Made(NamedTuple):
    """A move, and who made it. With no `seat`, it is a pass by all who have not answered."""

    seat: Seat | None
    move: Move


def follow(position: Position, moves: Sequence[Made]) -> tuple[Position, int]:
    """The position after the moves, and how many of its events came before the last of them.

    Raises `FaultError` at the first move that is not lawful.
    """
    told = 0
    for index, made in enumerate(moves):
        if index == len(moves) - 1:
            told = len(moved_on(position).events)
        position = _after_recorded(position, made, index)
    return moved_on(position), told


def finished(position: Position) -> Position:
    """The end of a whole record. Raises `FaultError` if passes alone do not end the deal."""
    ended = closed(closed(position))  # An offer may be followed by 分张.
    if not isinstance(ended.stage, End):
        facts = {"lawful": waiting(ended), "waiting": waiting(position)}
        refuse("unfinished_deal", "finished", **facts)
    return ended


def _after_recorded(position: Position, made: Made, index: int) -> Position:
    """An offer is left open until the next move.

    A turn's move then closes it with no search for who could have claimed, and a claim that
    nobody awaited is explained by the tile that it was meant for.
    """
    seat, move = made
    if seat is None:
        return closed(moved_on(position))
    is_offered = isinstance(position.stage, Offered)
    if isinstance(position.stage, Offered) and move in (Move(PUNG), Move(KONG)):
        move = Move(move.kind, position.stage.offer.tile)
    if is_offered and move.kind in IN_A_TURN:
        judged = position_meant = closed(position)
    elif move in lawful_moves(position, seat):
        return after(position, seat, move)
    else:
        judged, position_meant = moved_on(position), position

    if move in lawful_moves(judged, seat):
        return after(judged, seat, move)
    if move.kind == PASS:
        return position
    if move.kind == SELF_DRAW and holds_three_caishen(judged, seat):
        return judged
    case, facts = why_unlawful(position_meant, seat, move)
    facts |= {
        "seat": seat,
        "move": move,
        "number": index + 1,
        "waiting": waiting(moved_on(position)),
    }
    if could := waiting(judged):
        facts["lawful"] = could
    refuse(f"unlawful_move.{case}", "moves", index, **facts)
