"""A request to follow a deal from its wall, move by move."""

from typing import Any, get_args

from marshmallow import ValidationError, fields, post_load, validates_schema

from schemas import limits
from schemas.notation.spellings import MOVE_SPELLINGS, SEAT_SPELLINGS
from schemas.requests.base import ALWAYS, Data, ListOf, Object, reject
from schemas.requests.errors import missing
from schemas.requests.places import ByPlace, RequestByWinds, SeatField, name_faults
from schemas.requests.settle import DUANMA, chips_field
from schemas.requests.tile_fields import ManyTiles, OneTile
from schemas.requests.values import Choice, Flag, Id, Text, one_of
from scoring.findings import found, refuse
from scoring.hand import KONG, PUNG
from scoring.referee.record import Made
from scoring.table.lawful import PASS, SELF_DRAW, WIN, Move, MoveKind

_WITH_NO_TILE = (WIN, SELF_DRAW, PASS)


class MoveMade(Object):
    """One move. Take it from the answer's `waiting`, and add its seat."""

    seat = SeatField("Who moves. A `pass` may leave it out, for all who have not answered.")
    type = Choice(
        MOVE_SPELLINGS,
        get_args(MoveKind),
        "In a turn: `discard`, `concealed_kong`, `added_kong` or `self_draw`. To an offer: `win`, "
        "`kong`, `pung`, `chow` or `pass`. Also 打, 暗杠, 加杠, 自摸, 胡, 明杠, 碰, 吃 and 过.",
        required=True,
    )
    tile = OneTile(
        "A chow's is its lowest. A claimed pung or kong may leave it out. "
        "`win`, `self_draw` and `pass` have none."
    )

    @post_load
    def build(self, data: Data, **_: Any) -> Made:
        kind, faults = data["type"], []
        if "seat" not in data and kind != PASS:
            faults.append(missing("seat"))
        if "tile" in data and kind in _WITH_NO_TILE:
            faults.append(found("invalid_value.move_tile", "tile", text=kind))
        if "tile" not in data and kind not in (*_WITH_NO_TILE, PUNG, KONG):
            faults.append(missing("tile"))
        if faults:
            raise ValidationError(faults)
        return Made(SEAT_SPELLINGS.get(data.get("seat", "")), Move(kind, data.get("tile")))


class Seed(Text):
    def __init__(self) -> None:
        super().__init__(
            limits.NOTE,
            "Instead of `caishen` and `wall`: a secret that shuffles the whole set. Whoever knows "
            "it knows the wall.",
        )
        self.metadata = {**self.metadata, "minLength": limits.SHORTEST_SEED}

    def read(self, value: object) -> str:
        seed = super().read(value)
        if len(seed) < limits.SHORTEST_SEED:
            refuse("invalid_value.short_seed", least=limits.SHORTEST_SEED)
        return seed


class PlayRequest(RequestByWinds):
    """A deal from its start: the wall, and the moves so far."""

    caishen = OneTile(
        "The tile that was turned up. It and `wall` are required, unless `seed` is given."
    )
    wall = ManyTiles(
        "The other tiles, in the order in which they are taken, replacements included. "
        "It need be only as long as the deal has used."
    )
    seed = Seed()
    moves = ListOf(fields.Nested(MoveMade), "Those made so far, in order.", most=limits.MOVES)
    white_flowers = Flag("Whether the set has the four 白板, as flowers.")
    missed_wins = one_of(
        ("allowed", "barred"),
        "`barred` is 漏胡: a seat that lets a win go cannot win on an offer until it has drawn.",
    )
    finished = Flag(
        "It is a whole record: it may leave passes out, and is refused if the deal goes on."
    )
    robots = ListOf(SeatField(), "Seats that move by themselves after `moves`.", most=4)
    move_for = ListOf(
        SeatField(),
        "Seats for which a robot makes the one move that is awaited after `moves`, as when time "
        "runs out. It comes back in `robot_moves`.",
        most=4,
    )
    views = Flag("Whether to give `views`.")
    players = ByPlace(SeatField(), Text(limits.NAME), "Each wind's name, for `match_entry`.")
    chips = chips_field()
    duanma = Flag(DUANMA)
    id = Id()

    @validates_schema(**ALWAYS)
    def check_play(self, data: Data, given: Data, **_: Any) -> None:
        faults = []
        for name in ("caishen", "wall"):
            if "seed" in given and name in given:
                faults.append(found("invalid_value.with_seed", name))
            elif "seed" not in given and name not in given:
                faults.append(found("missing_field.or_seed", name, text=name))
        if "players" in data:
            names, keys = data["players"]
            faults += [
                fault.under("players") for fault in name_faults({keys[w]: names[w] for w in names})
            ]
        reject(faults)
