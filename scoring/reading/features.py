"""The facts about a reading that 台 and 拉直 depend on, one bit each.

A reading's features are those of its groups and of its hand, joined by `|`. So the search can
compare part-readings without knowing what any 台 is.
"""

from collections.abc import Sequence
from functools import lru_cache

from scoring.hand import CHOW, PUNG, Group, Hand, Special, Table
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
VALUE_TRIPLETS = RED_TRIPLET | GREEN_TRIPLET | SEAT_WIND_TRIPLET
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
HUMAN_WIN = 1 << 23
FOUR_FLOWERS = 1 << 24
EIGHT_PAIRS = 1 << 25

# Of groups, and only asked for under a house rule.
_WIND_PAIR, _STRAIGHT = 26, 30
WIND_PAIRS = 0b1111 << _WIND_PAIR
STRAIGHT_CHOWS = 0b111_111_111 << _STRAIGHT  # 123, 456 and 789 of each suit

SPECIALS: dict[Special | None, Features] = {
    None: 0,
    "robbed_kong": 0,
    "heavenly": HEAVENLY_WIN,
    "earthly": EARTHLY_WIN,
    "human": HUMAN_WIN,
}


def one_suit(features: Features) -> bool:
    return (features & SUIT_BITS).bit_count() == 1


def full_straight(features: Features) -> bool:
    chows = features >> _STRAIGHT
    return bool(chows & chows >> 1 & chows >> 2 & 0b001_001_001)


def little_four_winds(features: Features) -> bool:
    triplets, pair = (features & WIND_TRIPLETS) >> 4, (features & WIND_PAIRS) >> _WIND_PAIR
    return triplets.bit_count() == 3 and triplets | pair == 0b1111


def moved(features: Features, suit: int) -> Features:
    """The features of groups of 万, were they of this suit. Each bit that names a suit moves."""
    named = features & (SUIT_BITS | STRAIGHT_CHOWS)
    return features ^ named | (named & SUIT_BITS) << suit | (named & STRAIGHT_CHOWS) << 3 * suit


def of_value_triplet(tile: Tile, seat: Seat) -> Features:
    return {RED: RED_TRIPLET, GREEN: GREEN_TRIPLET, WINDS[seat]: SEAT_WIND_TRIPLET}.get(tile, 0)


@lru_cache(maxsize=8192)
def of_group(group: Group, seat: Seat) -> Features:
    tile = group.stands_for[0]
    features = 1 << tile // 9
    if group.kind == CHOW:
        features |= HAS_CHOW | HAS_MINOR
        return features if tile % 3 else features | 1 << _STRAIGHT + tile // 3
    if not is_major(tile):
        return features | HAS_MINOR
    if tile in VALUE_TILES[seat]:
        if group.won_at is not None:
            features |= WON_ON_VALUE_TILE
        if len(group.wild_at) == 3 and group.kind == PUNG:
            features |= WILD_VALUE_TRIPLET
    if len(group.tiles) < 3:
        return features | 1 << _WIND_PAIR + tile - WINDS.start if tile in WINDS else features
    if tile in WINDS:
        features |= 1 << 4 + tile - WINDS.start
    return features | of_value_triplet(tile, seat)


def of_hand(hand: Hand, wilds: Sequence[Tile], seat: Seat, table: Table) -> Features:
    """What holds however the tiles are grouped. `wilds` are the wild cards that count."""
    own, rules, features = OWN_FLOWERS[seat], table.rules, 0
    if not (own.isdisjoint(wilds) and own.isdisjoint(hand.flowers)):
        features |= OWN_FLOWER
        others = hand.flower_count + sum(flower not in own for flower in hand.flowers)
        if rules.four_flowers and others >= 3:
            features |= FOUR_FLOWERS
    if not wilds:
        return features | NO_WILD
    if len(wilds) >= 2 and (
        rules.double_caishen == "any_wilds" or count_caishen(wilds, table.turned) >= 2
    ):
        features |= TWO_CAISHEN
    return features | THREE_WILDS if len(wilds) >= 3 else features
