"""The melds and the flowers, which count the same however the concealed tiles are read."""

from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from scoring.facts import Facts, joined
from scoring.hand import CONCEALED_KONG, KONG, Group, Hand, Meld
from scoring.reading import observe
from scoring.rules import Rules
from scoring.tiles import Seat
from scoring.worth.hu import GroupPrices, HuItem, group_items, plain_items

_by_tiles = attrgetter("tiles")


class LaidDown(NamedTuple):
    groups: tuple[Group, ...] = ()
    facts: Facts = 0
    items: tuple[HuItem, ...] = ()


def laid_down(hand: Hand, seat: Seat, rules: Rules, prices: GroupPrices) -> LaidDown:
    groups, facts, items = LaidDown()
    for meld in sorted(hand.melds, key=_by_tiles):
        own_groups, own_facts, own_items = _meld(meld, seat, prices)
        groups, facts, items = groups + own_groups, joined(facts, own_facts), items + own_items
    if hand.flowers or hand.flower_count:
        hu = rules.hu_table["flower"]
        for flower in sorted(hand.flowers):
            items += plain_items("flower", hu, flower)
        items += plain_items("flower", hu) * hand.flower_count
    return LaidDown(groups, facts, items)


@lru_cache(maxsize=1024)
def _meld(meld: Meld, seat: Seat, prices: GroupPrices) -> LaidDown:
    kind = KONG if meld.kind == CONCEALED_KONG else meld.kind
    group = Group(kind, meld.tiles, meld.tiles, meld.kind == CONCEALED_KONG, declared=True)
    return LaidDown((group,), observe.of_group(group, seat), group_items(group, seat, prices))
