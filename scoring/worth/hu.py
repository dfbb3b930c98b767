"""弧: the points for sets, flowers and the win."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from scoring.hand import CHOW, KONG, PAIR, PUNG, Group, GroupKind
from scoring.rules import Rules
from scoring.tiles import VALUE_TILES, Seat, Tile, is_major


class HuItem(NamedTuple):
    code: str
    hu: int
    tiles: tuple[Tile, ...] = ()


# By kind and concealment, for minor tiles. Major tiles earn twice as much.
_SETS = {
    (PUNG, False): ("pung", 2),
    (PUNG, True): ("concealed_pung", 4),
    (KONG, False): ("kong", 8),
    (KONG, True): ("concealed_kong", 16),
}


class GroupPrices(NamedTuple):
    """Every house rule that changes what one group earns.

    The search and the itemised score both price a group by this alone, so they cannot disagree.
    """

    self_draw: int
    self_draw_on_pair: bool
    closed_wait: int
    edge_wait: int
    pair_wait: int
    value_pair: int
    value_pair_always: bool

    def hu_of(self, group: Group, seat: Seat) -> int:
        return add_up(self_draw_items(group, self) + group_items(group, seat, self))


@lru_cache(maxsize=256)
def group_prices(rules: Rules) -> GroupPrices:
    hu = rules.hu_table
    return GroupPrices(
        self_draw=hu["self_draw"],
        self_draw_on_pair=rules.self_draw_on_pair,
        closed_wait=hu["closed_wait"],
        edge_wait=hu["edge_wait"],
        pair_wait=hu["pair_wait"],
        value_pair=hu["value_pair"],
        value_pair_always=rules.value_pair == "always",
    )


def group_items(group: Group, seat: Seat, prices: GroupPrices) -> tuple[HuItem, ...]:
    """What one group earns, apart from the 弧 for a self-draw. Wild cards make no difference."""
    kind, tiles, _, concealed, won_at, _, _ = group
    return _items(kind, tiles, concealed, won_at, tiles[0] in VALUE_TILES[seat], prices)


@lru_cache(maxsize=2048)
def _items(
    kind: GroupKind,
    tiles: tuple[Tile, ...],
    concealed: bool,
    won_at: int | None,
    of_value: bool,
    prices: GroupPrices,
) -> tuple[HuItem, ...]:
    earned = {}
    if kind == CHOW:
        if won_at == 1:
            earned["closed_wait"] = prices.closed_wait
        elif (tiles[0] % 9, won_at) in ((0, 2), (6, 0)):  # It is the 3 of 123, or the 7 of 789.
            earned["edge_wait"] = prices.edge_wait
    elif kind == PAIR:
        if of_value and (won_at is not None or prices.value_pair_always):
            earned["value_pair"] = prices.value_pair
        if won_at is not None:
            earned["pair_wait"] = prices.pair_wait
    else:
        code, hu = _SETS[kind, concealed]
        earned[code] = 2 * hu if is_major(tiles[0]) else hu
    return tuple(HuItem(code, hu, tiles) for code, hu in earned.items() if hu)


def self_draw_items(group: Group, prices: GroupPrices) -> tuple[HuItem, ...]:
    """Return the 弧 of a self-draw.

    They go with the group that the winning tile completed, since the pair may forfeit them.
    """
    drawn = group.won_at is not None and group.concealed
    if drawn and (prices.self_draw_on_pair or group.kind != PAIR):
        return plain_items("self_draw", prices.self_draw)
    return ()


@lru_cache(maxsize=256)
def plain_items(code: str, hu: int, *tiles: Tile) -> tuple[HuItem, ...]:
    """The item, unless it earns nothing."""
    return (HuItem(code, hu, tiles),) if hu else ()


def add_up(items: Iterable[HuItem]) -> int:
    return sum([item.hu for item in items])
