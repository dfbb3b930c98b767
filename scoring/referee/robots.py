"""Robots, which move as advice says is best."""

from collections.abc import Callable, Collection

from scoring.advice.advice import advise
from scoring.advice.waits import InPlay
from scoring.referee.choices import Waiting, waiting
from scoring.referee.flow import after, closed, moved_on
from scoring.referee.position import End, Position
from scoring.referee.record import Made
from scoring.referee.views import View, view_of
from scoring.table.lawful import SELF_DRAW, WIN, Move
from scoring.tiles import Seat, Tile

Pause = Callable[[], None]


def in_play(view: View) -> InPlay:
    """Return the view as a question for advice."""
    seen: list[Tile] = []
    for seat, shown in view.on_table.items():
        seen += shown.discards
        if seat != view.seat:
            seen += (*(tile for meld in shown.melds for tile in meld.tiles), *shown.flowers)
    discarder = None
    if view.offer:
        seen.remove(view.offer.tile)  # Advice counts it apart.
        discarder = view.offer.seat
    return InPlay(view.own.hand, view.seat, view.table, tuple(seen), discarder)


def best_move(view: View, pause: Pause = lambda: None) -> Move:
    """Return the best lawful move. Advice knows nothing of 漏胡, or of a claim just made."""
    if len(view.moves) == 1 or view.moves[0].kind in (WIN, SELF_DRAW):
        return view.moves[0]
    advice = advise(in_play(view)._replace(pause=pause), view.offer)
    ranked = (Move(call.kind, call.tile) for call in advice.choices)
    return next(move for move in ranked if move in view.moves)


def move_once(
    position: Position, seats: Collection[Seat], pause: Pause
) -> tuple[Position, list[Made]]:
    """Make the move of each of these seats that is awaited now."""
    if not seats:
        return position, []
    position, made = _moved(position, waiting(position), seats, pause)
    return moved_on(position), made


def play_robots(
    position: Position, robots: Collection[Seat], pause: Pause
) -> tuple[Position, list[Made]]:
    """Play until the deal ends, or waits only for others. `pause` is called often."""
    made: list[Made] = []
    while robots and not isinstance(position.stage, End):
        pause()
        awaited = waiting(position)
        if not awaited:
            position = closed(position)
            continue
        position, more = _moved(position, awaited, robots, pause)
        if not more:
            break
        made += more
    return position, made


def _moved(
    position: Position, awaited: Waiting, seats: Collection[Seat], pause: Pause
) -> tuple[Position, list[Made]]:
    made = []
    for seat, moves in awaited.items():
        if seat in seats:
            move = best_move(view_of(position, seat, moves), pause)
            made.append(Made(seat, move))
            position = after(position, seat, move)
    return position, made
