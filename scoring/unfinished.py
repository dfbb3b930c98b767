"""Tiles that are scored as they lie: a seat that did not win, and three caishen (三财神)."""

from collections import Counter
from collections.abc import Iterator
from itertools import product

from scoring import features as f
from scoring.hand import PAIR, PUNG, Group, Hand, Table, Win, read_meld
from scoring.hu import BASE, HuItem, add_up, flower_items, group_items
from scoring.score import Score
from scoring.tai import count_tai
from scoring.tiles import VALUE_TILES, WILD, Seat, Tile, is_major
from scoring.wilds import part_wilds
from scoring.winner import fill_holes
from scoring.worth import loser_worth, worth_of_tiles

# Pairs that one wild card makes a triplet, and value tiles that two wild cards call.
_Use = tuple[tuple[Tile, ...], tuple[Tile, ...]]
_UNUSED: _Use = ((), ())


def score_loser(hand: Hand, seat: Seat, table: Table) -> Score:
    lying = _Lying(hand, seat, table)
    scores = []
    for use in lying.uses():
        groups, items, features = lying.read(use)
        tai = count_tai(features, table.rules.doubling)
        worth = loser_worth(add_up(items), tai, table.rules)
        loose = lying.loose(groups)
        scores.append(Score(seat, False, tuple(groups), tuple(items), worth, loose, use[1]))
    return max(scores, key=lambda s: (s.worth.hu.uncapped, s.worth.tai.total, s.worth.hu.subtotal))


def score_three_caishen(hand: Hand, win: Win, table: Table) -> Score:
    """Never read as a complete hand, even where it is one."""
    lying = _Lying(hand, win.seat, table)
    groups, items, features = lying.read(_UNUSED)
    items.insert(0, BASE)
    features |= f.THREE_CAISHEN | f.SPECIALS.get(win.special, 0)
    worth = worth_of_tiles(add_up(items), features, table.rules)
    return Score(win.seat, True, tuple(groups), tuple(items), worth, lying.loose(groups))


class _Lying:
    """One seat's tiles, sorted into what scores by itself and what wild cards could add to."""

    def __init__(self, hand: Hand, seat: Seat, table: Table) -> None:
        self.hand, self.seat, self.rules = hand, seat, table.rules
        naturals, self.wilds = part_wilds(hand.tiles, table.turned, seat)
        self.counts = Counter(naturals)
        self.features = f.of_hand(hand, self.wilds, seat, table)

    def uses(self) -> Iterator[_Use]:
        """The ways to spend the wild cards, the thriftiest first."""
        yield _UNUSED
        wilds, rule, values = len(self.wilds), self.rules.loser_wilds, VALUE_TILES[self.seat]
        completing = rule == "complete_triplets"
        if rule == "unused" or wilds < (1 if completing else 2):
            return
        pairs = [tile for tile, count in self.counts.items() if count == 2 and completing]
        # Other pairs earn only 弧, so they take what is left, the major ones first.
        others = sorted((t for t in pairs if t not in values), key=is_major, reverse=True)
        held = [tile for tile in values if self.counts[tile] in (1, 2)]
        for costs in product(*((0, 1, 2) if tile in pairs else (0, 2) for tile in held)):
            if (left := wilds - sum(costs)) >= 0:
                spent = list(zip(held, costs, strict=True))
                completed = (*(tile for tile, cost in spent if cost == 1), *others[:left])
                yield completed, tuple(tile for tile, cost in spent if cost == 2)

    def read(self, use: _Use) -> tuple[list[Group], list[HuItem], f.Features]:
        completed, called = use
        seat = self.seat
        scoring_pairs = VALUE_TILES[seat] if self.rules.value_pair == "always" else ()
        groups = []
        for tile, count in self.counts.items():
            if count >= 3:  # four that were never declared are one triplet
                groups.append(Group(PUNG, (tile,) * 3, (tile,) * 3))
            elif count == 2 and tile in completed:
                groups.append(Group(PUNG, (tile,) * 3, (tile, tile, WILD), wild_at=(2,)))
            elif count == 2 and tile in scoring_pairs:
                groups.append(Group(PAIR, (tile,) * 2, (tile,) * 2))
        if completed:
            groups = fill_holes(groups, self.wilds)
        groups += sorted(map(read_meld, self.hand.melds), key=lambda group: group.tiles)

        features = self.features
        for group in groups:
            features |= f.of_group(group, seat)
        for tile in called:
            features |= f.of_value_triplet(tile, seat)
        return groups, group_items(groups, seat, self.rules) + flower_items(self.hand), features

    def loose(self, groups: list[Group]) -> tuple[Tile, ...]:
        tiles = sorted(self.hand.tiles)
        for group in groups:
            if not group.declared:
                for tile in group.tiles:
                    tiles.remove(tile)
        return tuple(tiles)
