"""The facts about a reading that 台 and 拉直 depend on, one bit each.

A reading's features are those of its groups and of its hand, joined by `|`. So the search can
compare part-readings without knowing what any 台 is.
"""

from scoring.hand import CHOW, EARTHLY, HEAVENLY, PAIR, Group, Hand, Table
from scoring.tiles import GREEN, OWN_FLOWERS, RED, VALUE_TILES, WINDS, Seat, Tile, is_major
from scoring.wilds import count_caishen

Features = int

# Of groups. The four lowest bits are the families, in tile order.
SUIT_BITS = 0b111
HAS_HONOR = 1 << 3
WIND_TRIPLETS = 0b1111 << 4
RED_TRIPLET = 1 << 8
GREEN_TRIPLET = 1 << 9
SEAT_WIND_TRIPLET = 1 << 10
HAS_CHOW = 1 << 11
HAS_MINOR = 1 << 12
WON_ON_VALUE_TILE = 1 << 13
WILD_VALUE_TRIPLET = 1 << 14

# Of the whole hand.
COMPLETE = 1 << 15
NO_WILD = 1 << 16
TWO_CAISHEN = 1 << 17
THREE_WILDS = 1 << 18
THREE_CAISHEN = 1 << 19
OWN_FLOWER = 1 << 20
HEAVENLY_WIN = 1 << 21
EARTHLY_WIN = 1 << 22

SPECIALS: dict[str | None, Features] = {HEAVENLY: HEAVENLY_WIN, EARTHLY: EARTHLY_WIN}


def one_suit(features: Features) -> bool:
    return (features & SUIT_BITS).bit_count() == 1


def of_family(tile: Tile) -> Features:
    return 1 << tile // 9


def of_value_triplet(tile: Tile, seat: Seat) -> Features:
    return {RED: RED_TRIPLET, GREEN: GREEN_TRIPLET, WINDS[seat]: SEAT_WIND_TRIPLET}.get(tile, 0)


def of_group(group: Group, seat: Seat) -> Features:
    tile = group.stands_for[0]
    features = of_family(tile)
    if group.kind == CHOW:
        return features | HAS_CHOW | HAS_MINOR
    if not is_major(tile):
        return features | HAS_MINOR
    if tile in VALUE_TILES[seat]:
        if group.won_at is not None:
            features |= WON_ON_VALUE_TILE
        if len(group.wild_at) == 3:
            features |= WILD_VALUE_TRIPLET
    if group.kind == PAIR:
        return features
    if tile in WINDS:
        features |= 1 << 4 + tile - WINDS.start
    return features | of_value_triplet(tile, seat)


def of_hand(hand: Hand, wilds: list[Tile], seat: Seat, table: Table) -> Features:
    """What holds however the tiles are grouped."""
    own = OWN_FLOWERS[seat]
    features = 0 if own.isdisjoint(wilds) and own.isdisjoint(hand.flowers) else OWN_FLOWER
    if not wilds:
        return features | NO_WILD
    if len(wilds) >= 2 and (
        table.rules.double_caishen == "any_wilds" or count_caishen(hand.tiles, table.turned) >= 2
    ):
        features |= TWO_CAISHEN
    return features | THREE_WILDS if len(wilds) >= 3 else features
