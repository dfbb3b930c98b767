"""Follow a list of moves as people write one. It may have spare passes."""

from collections.abc import Sequence
from typing import NamedTuple

from scoring.findings import refuse
from scoring.hand import KONG, PUNG
from scoring.referee.choices import Waiting, lawful_moves, waiting
from scoring.referee.flow import after, closed, holds_three_caishen, moved_on
from scoring.referee.position import End, Offered, Position
from scoring.referee.unlawful import why_unlawful
from scoring.referee.views import view_of
from scoring.table.lawful import IN_A_TURN, PASS, SELF_DRAW, Move
from scoring.tiles import Seat


class Made(NamedTuple):
    """A move, and who made it. With no `seat`, it is a pass by all who have not answered."""

    seat: Seat | None
    move: Move


def follow(
    position: Position, moves: Sequence[Made], *, is_whole: bool = False
) -> tuple[Position, int]:
    """Return the position after the moves, and how many events came before the last of them.

    Only a whole record may leave passes out. Raises `FaultError` at the first unlawful move.
    """
    told = 0
    for index, made in enumerate(moves):
        if index == len(moves) - 1:
            told = len(moved_on(position).events)
        position = _after_recorded(position, made, index, is_whole)
    return moved_on(position), told


def finished(position: Position) -> Position:
    """The end of a whole record. Raises `FaultError` if passes alone do not end the deal."""
    ended = closed(closed(position))  # An offer may be followed by 分张.
    if not isinstance(ended.stage, End):
        facts = {"lawful": waiting(ended), "waiting": waiting(position)}
        refuse("unfinished_deal", "finished", **facts)
    return ended


def _after_recorded(position: Position, made: Made, index: int, is_whole: bool) -> Position:
    """Return the position after one move. An offer is left open until the next.

    So a claim that nobody awaited is explained by the tile that it was meant for.
    """
    seat, move = made
    if seat is None:
        return closed(moved_on(position))
    is_offered = isinstance(position.stage, Offered)
    if isinstance(position.stage, Offered) and move in (Move(PUNG), Move(KONG)):
        move = Move(move.kind, position.stage.offer.tile)
    if is_offered and move.kind in IN_A_TURN:
        judged = position_meant = closed(position) if is_whole else moved_on(position)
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
    # The refusal may be shown to that seat, so it says nothing of what another could do.
    case, facts = why_unlawful(view_of(position_meant, seat), move)
    facts |= {"seat": seat, "move": move, "waiting": _awaited(moved_on(position), seat)}
    if could := _awaited(judged, seat):
        facts["lawful"] = could
    refuse(f"unlawful_move.{case}", "moves", index, **facts)


def _awaited(position: Position, seat: Seat) -> Waiting:
    return {other: moves for other, moves in waiting(position).items() if other == seat}
