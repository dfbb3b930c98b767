"""Tiles that are scored as they lie: a seat that did not win, and three caishen (三财神)."""

from collections.abc import Iterable
from operator import attrgetter

from scoring import facts as f
from scoring.hand import Hand, Table, Win
from scoring.patterns import OF_ANY_SEAT
from scoring.reading import observe
from scoring.reading.loser_wilds import Use, earns_hu, unused, uses
from scoring.tiles import Seat, Tile
from scoring.wilds import fill_holes, split_off_wilds
from scoring.worth.hu import HuItem, add_up, group_items, group_prices, plain_items
from scoring.worth.laid_down import laid_down
from scoring.worth.score import Score
from scoring.worth.tai import count_tai
from scoring.worth.total import loser_worth, winner_worth

_rank = attrgetter("worth.hu.uncapped", "worth.tai.total", "worth.hu.subtotal")


def score_loser(hand: Hand, seat: Seat, table: Table) -> Score:
    naturals, wilds = split_off_wilds(hand.tiles, table.turned, seat)
    held = tuple(wilds)
    ways: list[Use] = []
    for use in uses(_counts(naturals, table), held, seat, table.rules, group_prices(table.rules)):
        if use not in ways:  # Many ways differ only in wild cards that change nothing.
            ways.append(use)
    return max([_score(use, hand, held, seat, None, table) for use in ways], key=_rank)


def _counts(tiles: list[Tile], table: Table) -> dict[Tile, int]:
    """Count each kind of tile. A flower that was not replaced is in no group."""
    counts = dict.fromkeys(tiles, 0)  # A `Counter` takes three times as long to make.
    for tile in tiles:
        counts[tile] += 1
    for flower in table.rules.flowers.intersection(counts):
        del counts[flower]
    return counts


def score_three_caishen(hand: Hand, win: Win, table: Table) -> Score:
    """Return the score of 三财神. It is never read as a complete hand, even where it is one."""
    naturals, wilds = split_off_wilds(hand.tiles, table.turned, win.seat)
    use = unused(_counts(naturals, table), tuple(wilds), win.seat, table.rules)
    return _score(use, hand, use.counted, win.seat, win, table)


def _score(
    use: Use, hand: Hand, wilds: tuple[Tile, ...], seat: Seat, win: Win | None, table: Table
) -> Score:
    rules, prices = table.rules, group_prices(table.rules)
    concealed = fill_holes(use.groups, use.counted) if wilds else use.groups
    melds, of_melds, laid_items = laid_down(hand, seat, rules, prices)
    facts = observe.of_hand(hand, use.counted, seat, table.turned) | of_melds
    if wilds:  # A wild card that counts for nothing is still held.
        facts &= ~f.NO_WILD
    items: tuple[HuItem, ...] = plain_items("base", rules.hu_table["base"]) if win else ()
    for group in concealed:
        facts = f.joined(facts, observe.of_group(group, seat))
        if earns_hu(group):
            items += group_items(group, seat, prices)
    items += laid_items
    facts &= OF_ANY_SEAT

    if win:
        facts |= f.THREE_CAISHEN | observe.of_win(win)
        worth = winner_worth(add_up(items), count_tai(facts, rules, 0, hand.extra_tai), rules)
    else:
        called = sum([observe.of_value_triplet(tile, seat) for tile in use.called])
        worth = loser_worth(add_up(items), count_tai(facts, rules, called), rules)

    loose = _less(hand.tiles, [tile for group in concealed for tile in group.tiles])
    void = () if use.counted == wilds else _less(wilds, use.counted)
    return Score(seat, win, (*concealed, *melds), items, worth, wilds, loose, void)


def _less(tiles: tuple[Tile, ...], taken: Iterable[Tile]) -> tuple[Tile, ...]:
    left = sorted(tiles)
    for tile in taken:
        left.remove(tile)
    return tuple(left)
