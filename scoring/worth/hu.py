"""弧: the points for sets, flowers and the win, and how they become a total."""

from functools import lru_cache
from typing import NamedTuple

from scoring.hand import CHOW, KONG, PAIR, PUNG, Group, Hand
from scoring.rules import Rules, ValuePair
from scoring.tiles import TILES, VALUE_TILES, Seat, Tile, is_major


class HuItem(NamedTuple):
    code: str
    hu: int
    tiles: tuple[Tile, ...] = ()


class HuTotal(NamedTuple):
    subtotal: int
    multiplier: int
    doubled: int
    rounding: int
    uncapped: int


BASE = HuItem("base", 20)
SELF_DRAW = HuItem("self_draw", 2)
_FLOWER = HuItem("flower", 4)
_FLOWERS = {flower: _FLOWER._replace(tiles=(flower,)) for flower in TILES}
_CLOSED_WAIT = 2
_VALUE_PAIR = 2

# By kind and concealment, for minor tiles. Major tiles earn twice as much.
_SETS = {
    (PUNG, False): ("pung", 2),
    (PUNG, True): ("concealed_pung", 4),
    (KONG, False): ("kong", 8),
    (KONG, True): ("concealed_kong", 16),
}


@lru_cache(maxsize=8192)
def group_item(group: Group, seat: Seat, value_pair: ValuePair) -> HuItem | None:
    """What one group earns, under the house rule `value_pair`."""
    tile = group.stands_for[0]
    if group.kind == CHOW:
        return HuItem("closed_wait", _CLOSED_WAIT, group.stands_for) if group.won_at == 1 else None
    if group.kind == PAIR:
        earns = tile in VALUE_TILES[seat] and (group.won_at is not None or value_pair == "always")
        return HuItem("value_pair", _VALUE_PAIR, group.stands_for) if earns else None
    code, hu = _SETS[group.kind, group.concealed]
    return HuItem(code, 2 * hu if is_major(tile) else hu, group.stands_for)


def forfeits_self_draw(group: Group, self_draw_on_pair: bool) -> bool:
    """Is this a pair that was completed self-drawn, at a table where that earns nothing?"""
    drawn = group.won_at is not None and group.concealed
    return drawn and group.kind == PAIR and not self_draw_on_pair


def group_items(groups: list[Group], seat: Seat, rules: Rules) -> list[HuItem]:
    # Most groups are chows, and one that the winning tile is not in earns nothing.
    earning = [group for group in groups if group.kind != CHOW or group.won_at is not None]
    return [item for group in earning if (item := group_item(group, seat, rules.value_pair))]


def flower_items(hand: Hand) -> list[HuItem]:
    if not hand.flowers:
        return [_FLOWER] * hand.flower_count
    return [_FLOWERS[flower] for flower in sorted(hand.flowers)] + [_FLOWER] * hand.flower_count


def add_up(items: list[HuItem]) -> int:
    return sum([item.hu for item in items])


def total_up(subtotal: int, doublings: int, rules: Rules) -> HuTotal:
    """24弧 with one doubling is 48, so 50; rounded first, it is 30, so 60."""
    multiplier = 1 << doublings
    doubled = subtotal * multiplier
    if subtotal == 0:
        uncapped: int = rules.minimum_hu
    elif rules.rounding == "before_doubling":
        uncapped = _round_up(subtotal) * multiplier
    else:
        uncapped = _round_up(doubled)
    return HuTotal(subtotal, multiplier, doubled, uncapped - doubled, uncapped)


def _round_up(hu: int) -> int:
    return hu + -hu % 10
