"""Where a deal stands. A position is never changed: a move makes another."""

from collections.abc import Mapping
from typing import Final, Literal, NamedTuple

from scoring.hand import Hand, Table, Win
from scoring.referee.wall import Wall
from scoring.table.deal import Deal
from scoring.table.lawful import Move, MoveKind, Offer
from scoring.tiles import Seat, Tile

DRAW: Final = "draw"
FLOWER: Final = "flower"


class Player(NamedTuple):
    hand: Hand
    discards: tuple[Tile, ...] = ()  # A discard leaves them when it is claimed.
    drawn: Tile | None = None  # It is in the hand too, until the seat's next move.
    discard_count: int = 0
    # 漏胡 goes by what has happened since the seat last drew.
    thrown_since_draw: tuple[Tile, ...] = ()
    missed_win: bool = False

    @property
    def sorted_hand(self) -> Hand:
        return self.hand._replace(tiles=tuple(sorted(self.hand.tiles)))


class Turn(NamedTuple):
    """The stage at which a seat has 17 tiles. `follows` says how it came by the last."""

    seat: Seat
    follows: Literal["draw", "replacement", "claim"]


class Offered(NamedTuple):
    offer: Offer
    answers: Mapping[Seat, Move] = {}


class LastDraw(NamedTuple):
    """分张: each seat has taken one tile, in this `order`."""

    order: tuple[Seat, ...]
    answers: Mapping[Seat, Move] = {}


class End(NamedTuple):
    """How a deal ended. With no `win`, it is a draw. The `beaten` claimed the winning tile too."""

    win: Win | None
    beaten: tuple[Seat, ...] = ()
    in_last_draw: bool = False


Stage = Turn | Offered | LastDraw | End


class Event(NamedTuple):
    """Something that a seat did.

    A pass, or a claim that another outranked, is an event that did not take effect.
    """

    seat: Seat
    kind: MoveKind | Literal["draw", "flower"]
    tile: Tile | None = None
    took_effect: bool = True


class Position(NamedTuple):
    table: Table
    wall: Wall
    bars_missed_wins: bool
    players: Mapping[Seat, Player]
    stage: Stage
    taken: int
    replacements: int = 0
    events: tuple[Event, ...] = ()

    @property
    def tiles_left(self) -> int:
        """How many tiles have not been taken, the turned one among them."""
        return self.wall.set_size - self.taken

    def with_player(self, seat: Seat, player: Player, *events: Event) -> "Position":
        return self._replace(players={**self.players, seat: player}, events=self.events + events)

    def in_order_after(self, seat: Seat) -> list[Seat]:
        """Everyone, counter-clockwise, ending with this seat."""
        return sorted(self.players, key=lambda other: (other <= seat, other))

    def ended_deal(self, names: Mapping[Seat, str]) -> Deal | None:
        """Return the deal as it is settled, with the players so named. None until it has ended."""
        if not isinstance(self.stage, End):
            return None
        if not (win := self.stage.win):
            return Deal()
        return Deal(
            holdings={names[seat]: player.sorted_hand for seat, player in self.players.items()},
            claimants=tuple(names[seat] for seat in (win.seat, *self.stage.beaten)),
            discarder=None if win.discarder is None else names[win.discarder],
            turned=self.table.turned,
            winning_tile=win.tile,
            self_draw=win.self_draw,
            special=win.special,
        )
