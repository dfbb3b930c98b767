"""A complete hand: choose the reading that is best for the winner, and itemise it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from scoring import facts as f
from scoring.hand import PAIR, ROBBED_KONG, Group, Hand, Table, Win
from scoring.reading import eight_pairs, five_sets, observe
from scoring.reading.readings import Concealed, Reading
from scoring.rules import Rules
from scoring.tiles import WILD, Tile
from scoring.wilds import fill_holes, split_off_wilds, wild_tiles
from scoring.worth.hu import (
    GroupPrices,
    HuItem,
    add_up,
    group_items,
    group_prices,
    plain_items,
    self_draw_items,
)
from scoring.worth.laid_down import laid_down
from scoring.worth.score import Score
from scoring.worth.shares import shares
from scoring.worth.tai import count_tai, wanted_facts
from scoring.worth.total import Worth, winner_worth


class _Candidate(NamedTuple):
    worth: Worth
    reading: Reading
    winning_tile: Tile


class _Rank(NamedTuple):
    """What readings are compared by, in this order.

    `ties` only settles which of two equal readings is shown. It names no tile, so a hand of 万 and
    the same hand in 筒 are read alike.
    """

    is_lazhi: bool
    chips: int
    tai: int
    subtotal: int
    ties: tuple[object, ...]


class WinningHand:
    """Seventeen legal tiles, and what all their readings share."""

    def __init__(self, hand: Hand, win: Win, table: Table) -> None:
        self.hand, self.win, self.table = hand, win, table
        seat, rules = win.seat, table.rules
        wanted, self.prices, self.base = _from_rules(rules)
        naturals, self.wilds = split_off_wilds(hand.tiles, table.turned, seat)
        self.concealed = Concealed(
            naturals, len(self.wilds), hand.melds, bool(win.self_draw), seat, wanted, self.prices
        )
        self.melds, of_melds, self.laid_down = laid_down(hand, seat, rules, self.prices)
        of_hand = observe.of_hand(hand, self.wilds, seat, table.turned)
        self.facts = (of_hand | of_melds | observe.of_win(win)) & wanted
        self.ranks: dict[Worth, _Rank] = {}
        self.hu = add_up(self.base + self.laid_down)

    def worth(self) -> Worth | None:
        """Return what the hand is worth, or None if the tiles do not win."""
        candidates = self._candidates()
        return candidates[0].worth if candidates else None

    def score(self) -> Score | None:
        """Return the itemised score, or None. With no winning tile, it is the least."""
        if not (candidates := self._candidates()):
            return None
        chosen = candidates[0]
        win, tile = self.win, chosen.winning_tile
        groups = chosen.reading.groups()
        if self.wilds:
            groups = fill_holes(groups, self.wilds, tile)
        if chosen.reading.facts & f.EIGHT_PAIRS:
            reading, items = sorted(groups, key=lambda g: g.kind != PAIR), self._eight_pairs_items()
        else:
            reading, items = self._itemised(groups)
        items = self.base + items + self.laid_down
        score = Score(win.seat, win, tuple(reading), items, chosen.worth, tuple(self.wilds))
        if win.tile is None:
            return score._replace(by_tile={one.winning_tile: one.worth for one in candidates})
        return score

    def _itemised(self, groups: Sequence[Group]) -> tuple[list[Group], tuple[HuItem, ...]]:
        """The sets, the melds and the pair; and the items of the concealed groups."""
        sets: list[Group] = []
        pair: list[Group] = []
        items: tuple[HuItem, ...] = ()
        for group in groups:
            (pair if group.kind == PAIR else sets).append(group)
            if group.won_at is not None:
                items = self_draw_items(group, self.prices) + items
            items += group_items(group, self.win.seat, self.prices)
        return [*sets, *self.melds, *pair], items

    def _eight_pairs_items(self) -> tuple[HuItem, ...]:
        """Return the 弧 of 八对半. Its groups earn none, and it never forfeits the self-draw."""
        return plain_items("self_draw", self.prices.self_draw) if self.win.self_draw else ()

    def _candidates(self) -> list[_Candidate]:
        """The best reading for each tile that may have won, least first. Empty if none wins."""
        if self.win.tile is not None:
            best = self._best(self.win.tile)
            return [best] if best else []
        candidates = []
        for tile in possible_winning_tiles(self.hand, self.win, self.table):
            if not (best := self._best(tile)):
                return []
            candidates.append(best)
        return sorted(candidates, key=self._rank)

    def _best(self, tile: Tile) -> _Candidate | None:
        """The best reading of either shape, with this winning tile."""
        sought, shape = WILD if tile in self.wilds else tile, self.table.rules.eight_pairs
        readings = five_sets.find_readings(self.concealed, sought)
        if shape != "off":
            readings += eight_pairs.find_readings(self.concealed, sought, shape)
        if len(readings) == 1:
            return self._candidate(readings[0], tile)
        return max((self._candidate(r, tile) for r in readings), key=self._rank, default=None)

    def _candidate(self, reading: Reading, tile: Tile) -> _Candidate:
        table, subtotal = self.table, self.hu + reading.hu
        if reading.facts & f.EIGHT_PAIRS:
            subtotal += add_up(self._eight_pairs_items())
        facts = f.joined(self.facts, reading.facts)
        tai = count_tai(facts, table.rules, 0, self.hand.extra_tai)
        return _Candidate(winner_worth(subtotal, tai, table.rules), reading, tile)

    def _rank(self, candidate: _Candidate) -> _Rank:
        worth = candidate.worth
        if worth not in self.ranks:  # A hand with wild cards has many readings, but few worths.
            chips = sum([share.chips for share in shares(self.win, worth, self.table).values()])
            ties = worth.hu.multiplier, len(worth.lazhi), worth.lazhi, worth.tai.items
            self.ranks[worth] = _Rank(
                bool(worth.lazhi), chips, worth.tai.total, worth.hu.subtotal, ties
            )
        return self.ranks[worth]


@lru_cache(maxsize=256)
def _from_rules(rules: Rules) -> tuple[f.Facts, GroupPrices, tuple[HuItem, ...]]:
    return wanted_facts(rules), group_prices(rules), plain_items("base", rules.hu_table["base"])


def possible_winning_tiles(hand: Hand, win: Win, table: Table) -> list[Tile]:
    """Return the held tiles that may have won.

    A wild card is never discarded, and a robbed tile is the last of its four copies.
    """
    tiles = set(hand.tiles)
    if not win.self_draw:
        tiles -= wild_tiles(table.turned, win.seat)
    if win.special == ROBBED_KONG:
        held = hand.every_tile
        tiles = {tile for tile in tiles if held.count(tile) == 1}
    return sorted(tiles)
