"""The answer about a deal in play."""

from collections.abc import Mapping, Sequence
from typing import Any

from schemas.answers import types
from schemas.answers.moves import move_answer, waiting_answer, wind
from schemas.answers.plain import plain_meld
from scoring.hand import Table
from scoring.referee.choices import waiting
from scoring.referee.position import Event, Offered, Player, Position, Stage, Turn
from scoring.referee.record import Made
from scoring.referee.views import View, events_seen, view_of
from scoring.tiles import CODES, WIND_NAMES, Seat, Tile, codes
from scoring.wilds import split_off_wilds


def position_answer(position: Position, told: int, by_robots: Sequence[Made]) -> dict[str, Any]:
    """Return a `PlayAnswer`'s fields of the position, without its first `told` events."""
    return {
        "caishen": _turned(position.table),
        "waiting": waiting_answer(waiting(position)),
        "offer": _offer(position.stage),
        "seats": {
            WIND_NAMES[seat]: _seat(player, seat, position.table.turned)
            for seat, player in position.players.items()
        },
        "tiles_left": position.tiles_left,
        "events": [_by(e.seat, e.kind, e.tile) for e in position.events[told:] if e.took_effect],
        "robot_moves": [_by(seat, *move) for seat, move in by_robots if seat is not None],
    }


def views_answer(
    position: Position, names: Mapping[str, str], settlement: types.SettleAnswer | None
) -> dict[str, types.SeatView]:
    awaited = waiting(position)
    return {
        WIND_NAMES[seat]: _view(
            view_of(position, seat, awaited.get(seat, ())),
            events_seen(position, seat),
            names,
            settlement,
        )
        for seat in position.players
    }


def _view(
    view: View,
    events: Sequence[Event],
    names: Mapping[str, str],
    settlement: types.SettleAnswer | None,
) -> types.SeatView:
    seats: dict[str, Any] = {
        WIND_NAMES[seat]: {
            "melds": list(map(plain_meld, shown.melds)),
            "flowers": codes(shown.flowers),
            "discards": codes(shown.discards),
            "tiles_held": shown.tiles_held,
        }
        for seat, shown in view.on_table.items()
    }
    seats[WIND_NAMES[view.seat]] |= _seat(view.own, view.seat, view.table.turned)
    for its_wind, name in names.items():
        seats[its_wind]["player"] = name
    told = []
    for number, (seat, kind, tile, _) in enumerate(events, 1):
        event: Any = {"number": number, "seat": WIND_NAMES[seat], "type": kind}
        if tile is not None:
            event["tile"] = CODES[tile]
        told.append(event)
    return {
        "seat": wind(view.seat),
        "caishen": _turned(view.table),
        "duanma": view.table.duanma,
        "turn": wind(view.stage.seat) if isinstance(view.stage, Turn) else None,
        "offer": _offer(view.stage),
        "tiles_left": view.tiles_left,
        "moves": [move_answer(*move) for move in view.moves],
        "seats": seats,
        "events": told,
        "settlement": settlement,
    }


def _turned(table: Table) -> str:
    assert table.turned is not None
    return CODES[table.turned]


def _offer(stage: Stage) -> types.TileOnOffer | None:
    if not isinstance(stage, Offered):
        return None
    seat, tile, kind = stage.offer
    return {"seat": wind(seat), "type": kind, "tile": CODES[tile]}


def _by(seat: Seat, kind: str, tile: Tile | None) -> dict[str, str]:
    return {"seat": WIND_NAMES[seat], **move_answer(kind, tile)}


def _seat(player: Player, seat: Seat, turned: Tile | None) -> types.SeatInPlay:
    hand = player.sorted_hand
    _, wilds = split_off_wilds(hand.tiles, turned, seat)
    return {
        "hand": codes(hand.tiles),
        "melds": list(map(plain_meld, hand.melds)),
        "flowers": codes(hand.flowers),
        "discards": codes(player.discards),
        "wild": codes(wilds),
        "drawn": None if player.drawn is None else CODES[player.drawn],
    }
