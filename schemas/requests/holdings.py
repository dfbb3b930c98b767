"""The fields that say what a seat holds and how a deal was won, wherever they appear."""

from collections.abc import Iterable
from typing import Any, get_args

from marshmallow import ValidationError, validates_schema

from schemas import limits
from schemas.notation.spellings import CAISHEN, SPECIAL_SPELLINGS
from schemas.requests.base import ALWAYS, Data, ListOf, Object, by_name, reject
from schemas.requests.melds import AnyMeld, HeldGroup
from schemas.requests.tile_fields import Flowers, OneTile, Tiles, TurnedTile
from schemas.requests.values import Choice, Flag, Integer, between
from scoring.findings import Path, found
from scoring.hand import Count, Hand, Holding, Meld, Special, Win
from scoring.tiles import FLOWERS, Tile

TILE_FIELDS = frozenset(Hand._fields) - {"tiles", "meld_places"} | {"hand"}
COUNT_FIELDS = frozenset(Count._fields)
WIN_FIELDS = ("winning_tile", *(name for name in Win._fields if name not in ("seat", "tile")))
DISCARDER = "Who discarded the winning tile, or whose kong was robbed."
LIABLE = "包牌: who pays every share of the win."


class HoldingFields(Object):
    # `tai: 0` is left as it is, since it says that the seat was counted.
    off_means_absent = tuple(
        name
        for name, default in (Hand._field_defaults | Count._field_defaults).items()
        if default == 0 and name != "tai"
    )

    hand = Tiles(
        "The concealed tiles, wild cards among them. When these and three for each meld make 16, "
        "`winning_tile` is added to them. A seat that did not win may list only what scores.",
        caishen_by_name=True,
    )
    melds = ListOf(
        AnyMeld(),
        "The sets that were laid down. A concealed group goes in `hand`, or says that it is one.",
        most=limits.MELDS,
    )
    flowers = Flowers("The flowers that were set aside. A wild flower that is held goes in `hand`.")
    flower_count = Integer(
        between(0, limits.FLOWER_COUNT),
        "Instead of `flowers`: so many ordinary flowers, none of them the seat's own.",
    )
    extra_tai = Integer(
        between(0, limits.TAI),
        "With a winner's tiles: 台 that the table agreed for something else.",
    )
    hu = Integer(
        between(0, limits.HU),
        "Instead of tiles: the 弧 as counted at the table, after doubling. At least the base "
        "for a winner, who may leave it out for a 拉直.",
    )
    tai = Integer(between(0, limits.TAI), "With `hu`: the winner's 台. They never double `hu`.")
    lazhi = Flag(
        "Instead of tiles: the winner's hand is 拉直. False says that a count of exactly the cap "
        "was not."
    )
    three_identical_caishen = Flag(
        "Instead of tiles: the winner has three caishen that are the same playing tile, which "
        "is 拉直 and makes the other totals 0."
    )

    def absent_if_off(self, given: Data) -> Iterable[str]:
        """Return the fields in which false says nothing. `lazhi: false` does, of a count."""
        return self.off_means_absent if "hu" in given else (*self.off_means_absent, "lazhi")

    @validates_schema(**ALWAYS)
    def check_holding(self, _data: Data, given: Data, **_: Any) -> None:
        faults = []
        if "flower_count" in given and "flowers" in given:
            facts = {"field": "flower_count", "other": "flowers"}
            faults.append(found("invalid_value.both", "flower_count", **facts))
        if not COUNT_FIELDS.isdisjoint(given) and not TILE_FIELDS.isdisjoint(given):
            field, other = (
                min(COUNT_FIELDS.intersection(given)),
                min(TILE_FIELDS.intersection(given)),
            )
            faults.append(found("invalid_value.tiles_and_count", field, field=field, other=other))
        reject(faults)


class SeatHolding(HoldingFields):
    """One seat: its tiles, or a total that was counted at the table. `{}` holds nothing."""


class WinFields(Object):
    caishen = TurnedTile(
        'The tile that was turned up, or `"none"` to say that no caishen is held. '
        "Required wherever tiles are given."
    )
    winning_tile = OneTile(
        "Needed where the chips depend on it. Without it a score gives the least, with every "
        "outcome in `by_winning_tile`, and a deal is refused.",
        caishen_by_name=True,
    )
    self_draw = Flag("自摸. If it is left out: true for 天胡, 杠上开花, 海底 and three caishen.")
    special = Choice(
        SPECIAL_SPELLINGS,
        get_args(Special),
        "`heavenly` (天胡), `earthly` (地胡), `robbed_kong` (抢杠), `kong_replacement` (杠上开花), "
        "`last_tile` (海底) or, under the house rule `human_win`, `human` (人胡).",
    )


def win_fields_given(data: Data) -> list[str]:
    """The fields given that only a win has. 1m and east are 0, so only false itself says no."""
    return [field for field in WIN_FIELDS if data.get(field, False) is not False]


def lists_hand(data: Data, given: Data) -> bool:
    """Return whether any concealed tiles are given. Of more than five groups, some must be."""
    groups = given.get("melds")
    if "hand" in given or (isinstance(groups, list) and len(groups) > 5):
        return True
    return any(isinstance(group, HeldGroup) for group in data.get("melds", ()))


def with_caishen(
    tiles: tuple[Tile, ...], turned: Tile | None, *path: str | int
) -> tuple[Tile, ...]:
    """Put the turned tile wherever the request said 财神."""
    if CAISHEN not in tiles:
        return tiles
    if turned is None:
        raise ValidationError([found("invalid_value.no_caishen", *path)])
    if turned in FLOWERS:
        raise ValidationError([found("ambiguous_tiles.flower_caishen", *path)])
    return tuple(turned if tile == CAISHEN else tile for tile in tiles)


def build_holding(data: Data, turned: Tile | None, *path: str) -> Holding:
    """Return what loaded `HoldingFields` say. `path` is their place in the request."""
    if not COUNT_FIELDS.isdisjoint(data):
        return Count(**by_name(Count, data))
    tiles, groups = with_caishen(data.get("hand", ()), turned, *path, "hand"), data.get("melds", ())
    melds: dict[int, Meld] = {}
    for index, group in enumerate(groups):
        if isinstance(group, Meld):
            melds[index] = group
            continue
        place: Path = (*path, "melds", index)
        held = with_caishen(group.tiles, turned, *place)
        if not group.is_whole(turned):
            reject([found(f"invalid_meld.held_{group.kind}", *place, tiles=held)])
        tiles += held
    fields = by_name(Hand, data)
    fields["melds"] = tuple(melds.values())
    if len(melds) < len(groups):
        fields["meld_places"] = tuple(melds)
    return Hand(tuple(sorted(tiles)), **fields)


def winning_tile_of(data: Data) -> Tile | None:
    if "winning_tile" not in data:
        return None
    return with_caishen((data["winning_tile"],), data.get("caishen"), "winning_tile")[0]
