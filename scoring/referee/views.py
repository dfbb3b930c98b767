"""What one seat knows of a deal. Robots, refusals and each seat's answer are made from it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from scoring.hand import Meld, Table
from scoring.referee.position import DRAW, Event, LastDraw, Offered, Player, Position, Stage
from scoring.table.lawful import Move, Offer
from scoring.tiles import Seat, Tile


class OnTable(NamedTuple):
    """What everyone sees of a seat. One tile of a concealed kong is shown, which tells all four."""

    melds: tuple[Meld, ...]
    flowers: tuple[Tile, ...]
    discards: tuple[Tile, ...]
    tiles_held: int


class View(NamedTuple):
    """All that one seat knows. It has no place for the wall, or for another seat's hand."""

    seat: Seat
    table: Table
    own: Player
    on_table: Mapping[Seat, OnTable]
    stage: Stage  # It has no answer but this seat's.
    moves: Sequence[Move]
    tiles_left: int

    @property
    def offer(self) -> Offer | None:
        return self.stage.offer if isinstance(self.stage, Offered) else None


def view_of(position: Position, seat: Seat, moves: Sequence[Move] = ()) -> View:
    """Return a seat's view. `moves` are its lawful ones."""
    stage = position.stage
    if isinstance(stage, Offered | LastDraw):
        stage = stage._replace(answers={s: m for s, m in stage.answers.items() if s == seat})
    on_table = {
        other: OnTable(
            player.hand.melds, player.hand.flowers, player.discards, len(player.hand.tiles)
        )
        for other, player in position.players.items()
    }
    own = position.players[seat]
    return View(seat, position.table, own, on_table, stage, moves, position.tiles_left)


def events_seen(position: Position, seat: Seat | None) -> list[Event]:
    """Return the events that took effect. Another seat's draw has no tile."""
    return [
        Event(event.seat, DRAW) if event.kind == DRAW and event.seat != seat else event
        for event in position.events
        if event.took_effect
    ]
