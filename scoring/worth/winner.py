"""A complete hand: choose the reading that is best for the winner, and itemise it."""

from operator import attrgetter
from typing import Any, NamedTuple

from scoring.findings import found
from scoring.hand import PAIR, ROBBED_KONG, Group, Hand, Table, Win, read_meld
from scoring.reading import eight_pairs, five_sets
from scoring.reading import features as f
from scoring.reading.readings import Concealed, Reading
from scoring.table.payments import winnings
from scoring.tiles import WILD, Tile
from scoring.wilds import fill_holes, part_wilds, wild_tiles
from scoring.worth.hu import BASE, SELF_DRAW, add_up, flower_items, forfeits_self_draw, group_items
from scoring.worth.score import Score
from scoring.worth.total import Worth, worth_of_tiles

_in_tile_order = attrgetter("stands_for", "tiles", "concealed")


class _Candidate(NamedTuple):
    worth: Worth
    reading: Reading
    winning_tile: Tile


class WinningHand:
    """Seventeen legal tiles, and what all their readings share."""

    def __init__(self, hand: Hand, win: Win, table: Table) -> None:
        self.hand, self.win, self.table = hand, win, table
        seat, rules, self_draw = win.seat, table.rules, bool(win.self_draw)
        naturals, self.wilds = part_wilds(hand.tiles, table.turned, seat)
        self.concealed = Concealed(naturals, len(self.wilds), hand.melds, self_draw, seat, rules)
        self.features = f.COMPLETE | f.of_hand(hand, self.wilds, seat, table)
        self.features |= f.SPECIALS[win.special]
        self.melds = sorted(map(read_meld, hand.melds), key=_in_tile_order) if hand.melds else []
        self.opening = [BASE, SELF_DRAW] if self_draw else [BASE]
        self.closing = flower_items(hand)
        if self.melds:
            self.closing[:0] = group_items(self.melds, seat, rules)
            for meld in self.melds:
                self.features |= f.of_group(meld, seat)
            self.features &= ~five_sets.ignored(rules)
        self.hu = add_up(self.opening + self.closing)

    def worth(self) -> Worth | None:
        """None if the tiles do not win."""
        chosen = self._chosen()
        return chosen.worth if chosen else None

    def score(self) -> Score | None:
        """The same, itemised."""
        if not (chosen := self._chosen()):
            return None
        win, rules, tile = self.win, self.table.rules, chosen.winning_tile
        groups = sorted(chosen.reading.groups, key=_in_tile_order)
        if self.wilds:
            groups = fill_holes(groups, self.wilds, tile)
        if chosen.reading.features & f.EIGHT_PAIRS:
            items = (*self.opening, *self.closing)
            reading = sorted(groups, key=lambda group: group.kind != PAIR)
        else:
            pair, sets = _pair_and_sets(groups)
            opening = [BASE] if forfeits_self_draw(pair, rules.self_draw_on_pair) else self.opening
            items = (*opening, *group_items(groups, win.seat, rules), *self.closing)
            reading = [*sets, *self.melds, pair]
        score = Score(win.seat, win, tuple(reading), items, chosen.worth, tuple(self.wilds))
        if win.tile is None:
            assumed = found("winning_tile_assumed", "winning_tile", tile=tile)
            return score._replace(warnings=(assumed,))
        return score

    def _chosen(self) -> _Candidate | None:
        return self._least() if self.win.tile is None else self._best(self.win.tile)

    def _best(self, tile: Tile) -> _Candidate | None:
        """The best reading of either shape, with this winning tile."""
        sought = WILD if tile in self.wilds else tile
        readings = five_sets.find_readings(self.concealed, sought)
        if self.table.rules.eight_pairs != "off":
            readings += eight_pairs.find_readings(self.concealed, sought)
        if len(readings) == 1:
            return self._candidate(readings[0], tile)
        return max((self._candidate(r, tile) for r in readings), key=self._rank, default=None)

    def _least(self) -> _Candidate | None:
        """A winner who does not say which tile won gets the benefit of no doubt."""
        least = None
        for tile in possible_winning_tiles(self.hand, self.win, self.table):
            if least and self._does_as_well(tile, least):
                continue
            if not (best := self._best(tile)):
                return None
            least = min(least or best, best, key=self._rank)
        return least

    def _does_as_well(self, tile: Tile, known: _Candidate) -> bool:
        """If it does in the same groups, there is no need to search for its best."""
        if known.reading.features & f.EIGHT_PAIRS:
            return False
        sought, floor = WILD if tile in self.wilds else tile, self._rank(known)
        readings = five_sets.same_groups(known.reading, self.concealed, sought)
        return any(self._rank(self._candidate(reading, tile)) >= floor for reading in readings)

    def _candidate(self, reading: Reading, tile: Tile) -> _Candidate:
        subtotal, features = self.hu + reading.hu, self.features | reading.features
        return _Candidate(worth_of_tiles(subtotal, features, self.table.rules), reading, tile)

    def _rank(self, candidate: _Candidate) -> tuple[Any, ...]:
        """拉直, then chips, 台 and subtotal. The rest only breaks ties, and alike in every suit."""
        worth = candidate.worth
        return (
            bool(worth.lazhi),
            winnings(self.win.seat, worth, self.table),
            worth.tai.total,
            worth.hu.subtotal,
            worth.hu.multiplier,
            len(worth.lazhi),
            worth.lazhi,
            worth.tai.items,
        )


def _pair_and_sets(groups: list[Group]) -> tuple[Group, list[Group]]:
    sets = groups.copy()
    return sets.pop([group.kind for group in groups].index(PAIR)), sets


def possible_winning_tiles(hand: Hand, win: Win, table: Table) -> list[Tile]:
    """A wild card is never discarded, and a robbed tile is the last of its four copies."""
    tiles = set(hand.tiles)
    if not win.self_draw:
        tiles -= wild_tiles(table.turned, win.seat)
    if win.special == ROBBED_KONG:
        held = hand.every_tile
        tiles = {tile for tile in tiles if held.count(tile) == 1}
    return sorted(tiles)
