"""Robots, which move as advice says is best."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from scoring.advice.advice import advise
from scoring.advice.waits import InPlay
from scoring.referee.choices import waiting
from scoring.referee.flow import after, closed
from scoring.referee.position import End, Offered, Position
from scoring.referee.record import Made
from scoring.table.lawful import SELF_DRAW, WIN, Move, Offer
from scoring.tiles import Seat, Tile


class View(NamedTuple):
    """All that one seat knows. It has no place for the wall, or for another seat's hand."""

    play: InPlay
    offer: Offer | None
    moves: list[Move]


def view_of(position: Position, seat: Seat, moves: list[Move]) -> View:
    offer = position.stage.offer if isinstance(position.stage, Offered) else None
    seen: list[Tile] = []
    for other, player in position.players.items():
        seen += player.discards
        if other != seat:  # One tile of a concealed kong is shown, which tells all four.
            seen += (*player.hand.melded, *player.hand.flowers)
    if offer:
        seen.remove(offer.tile)  # Advice counts it apart.
    hand, discarder = position.players[seat].hand, offer.seat if offer else None
    return View(InPlay(hand, seat, position.table, tuple(seen), discarder), offer, moves)


def best_move(view: View) -> Move:
    """Advice does not know of 漏胡, or that a claim was just made, so its best may be barred."""
    if len(view.moves) == 1 or view.moves[0].kind in (WIN, SELF_DRAW):
        return view.moves[0]
    ranked = (Move(call.kind, call.tile) for call in advise(view.play, view.offer).choices)
    return next(move for move in ranked if move in view.moves)


def play_robots(
    position: Position, robots: Collection[Seat], pause: Callable[[], None]
) -> tuple[Position, list[Made]]:
    """Until the deal ends, or waits only for others. `pause` is called often, and may raise."""
    made: list[Made] = []
    while robots and not isinstance(position.stage, End):
        pause()
        if not (awaited := waiting(position)):
            position = closed(position)
        elif not (movers := [seat for seat in awaited if seat in robots]):
            break
        else:
            for seat in movers:
                view = view_of(position, seat, awaited[seat])
                made.append(
                    Made(seat, best_move(view._replace(play=view.play._replace(pause=pause))))
                )
                position = after(position, seat, made[-1].move)
    return position, made
