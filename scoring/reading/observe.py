"""Which facts hold of a group, of a hand and of a win. No house rule is asked."""

from collections.abc import Sequence
from functools import lru_cache

from scoring import facts as f
from scoring.hand import CHOW, PUNG, Group, Hand, Special, Win
from scoring.tiles import (
    GREEN,
    HONORS,
    OWN_FLOWERS,
    RED,
    VALUE_TILES,
    WINDS,
    Seat,
    Tile,
    is_major,
)
from scoring.wilds import count_caishen

_STRAIGHT_BY_RANK = {0: f.STRAIGHT_LOW, 3: f.STRAIGHT_MIDDLE, 6: f.STRAIGHT_HIGH}
_SPECIALS: dict[Special | None, f.Facts] = {
    None: 0,
    "robbed_kong": f.ROBBED_KONG,
    "kong_replacement": f.KONG_REPLACEMENT,
    "last_tile": f.LAST_TILE,
    "heavenly": f.HEAVENLY,
    "earthly": f.EARTHLY,
    "human": f.HUMAN,
}


def of_tile(tile: Tile) -> f.Facts:
    family = f.HONOR if tile in HONORS else f.IN_SUIT[tile // 9]
    return family if is_major(tile) else family | f.MINOR


def of_value_triplet(tile: Tile, seat: Seat) -> f.Facts:
    triplets = {RED: f.RED_TRIPLET, GREEN: f.GREEN_TRIPLET, WINDS[seat]: f.SEAT_WIND_TRIPLET}
    return triplets.get(tile, 0)


@lru_cache(maxsize=8192)
def of_group(group: Group, seat: Seat) -> f.Facts:
    tile, is_set = group.stands_for[0], len(group.tiles) >= 3
    facts = of_tile(tile)
    if group.declared:
        facts |= f.DECLARED_CONCEALED_KONG if group.concealed else f.OPEN_MELD
    if group.kind == CHOW:
        suit, rank = divmod(tile, 9)
        facts |= f.CHOW | f.MINOR
        return facts | _STRAIGHT_BY_RANK[rank][suit] if rank in _STRAIGHT_BY_RANK else facts
    if is_set:
        facts |= f.TRIPLET | (f.CONCEALED_TRIPLET if group.concealed else 0)
    if tile in WINDS:
        facts |= (f.WIND_TRIPLET if is_set else f.WIND_PAIR)[tile - WINDS.start]
    if tile in VALUE_TILES[seat]:
        facts |= of_value_triplet(tile, seat) if is_set else f.VALUE_PAIR
        if group.won_at is not None:
            facts |= f.WON_ON_VALUE_TILE
        if group.kind == PUNG and len(group.wild_at) == 3:
            facts |= f.WILD_VALUE_TRIPLET
    return facts


def of_hand(hand: Hand, wilds: Sequence[Tile], seat: Seat, turned: Tile | None) -> f.Facts:
    """What holds however the tiles are grouped. `wilds` are the wild cards that count."""
    own, facts = OWN_FLOWERS[seat], f.FIVE_MELDS if len(hand.melds) == 5 else 0
    if not (own.isdisjoint(wilds) and own.isdisjoint(hand.flowers)):
        facts |= f.OWN_FLOWER
    set_aside = hand.flower_count + len(hand.flowers)
    if set_aside >= 3 and set_aside - len(own.intersection(hand.flowers)) >= 3:
        facts |= f.THREE_OTHER_FLOWERS
    if not wilds:
        return facts | f.NO_WILD
    if len(wilds) >= 2:
        facts |= f.TWO_WILDS
        if count_caishen(wilds, turned) >= 2:
            facts |= f.TWO_CAISHEN
    return facts | f.THREE_WILDS if len(wilds) >= 3 else facts


def of_win(win: Win) -> f.Facts:
    return _SPECIALS[win.special] | (f.SELF_DRAWN if win.self_draw else 0)
