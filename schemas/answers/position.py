"""The answer about a deal in play."""

from collections.abc import Sequence
from typing import Any

from schemas.answers import types
from schemas.answers.moves import move_answer, waiting_answer
from schemas.answers.plain import plain_meld
from scoring.referee.choices import waiting
from scoring.referee.position import Offered, Player, Position
from scoring.referee.record import Made
from scoring.tiles import CODES, WIND_NAMES, Seat, Tile, codes
from scoring.wilds import split_off_wilds


def position_answer(position: Position, told: int, by_robots: Sequence[Made]) -> dict[str, Any]:
    """The fields of a `PlayAnswer` that the position gives. `told` of its events are left out."""
    offer = None
    if isinstance(position.stage, Offered):
        seat, tile, kind = position.stage.offer
        offer = _by(seat, kind, tile)
    return {
        "waiting": waiting_answer(waiting(position)),
        "offer": offer,
        "seats": {
            WIND_NAMES[seat]: _seat(player, seat, position.table.turned)
            for seat, player in position.players.items()
        },
        "tiles_left": position.tiles_left,
        "events": [_by(e.seat, e.kind, e.tile) for e in position.events[told:] if e.took_effect],
        "robot_moves": [_by(seat, *move) for seat, move in by_robots if seat is not None],
    }


def _by(seat: Seat, kind: str, tile: Tile | None) -> dict[str, str]:
    return {"seat": WIND_NAMES[seat], **move_answer(kind, tile)}


def _seat(player: Player, seat: Seat, turned: Tile | None) -> types.SeatInPlay:
    hand = player.sorted_hand
    return {
        "hand": codes(hand.tiles),
        "melds": list(map(plain_meld, hand.melds)),
        "flowers": codes(hand.flowers),
        "discards": codes(player.discards),
        "wild": codes(split_off_wilds(hand.tiles, turned, seat)[1]),
        "drawn": None if player.drawn is None else CODES[player.drawn],
    }
