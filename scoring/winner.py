"""A complete hand: choose the reading that is best for the winner, and itemise it."""

from collections.abc import Iterable
from functools import partial
from operator import itemgetter

from scoring import features as f
from scoring.findings import found
from scoring.hand import PAIR, ROBBED_KONG, Group, Hand, Table, Win, read_meld
from scoring.hu import BASE, SELF_DRAW, add_up, flower_items, group_items
from scoring.payments import winnings
from scoring.readings import Split, find_readings, groups_of
from scoring.score import Score
from scoring.tiles import WILD, Seat, Tile
from scoring.wilds import part_wilds, wild_tiles
from scoring.worth import Worth, worth_of_tiles

_Candidate = tuple[Worth, Split, Tile]


def score_complete(hand: Hand, win: Win, table: Table) -> Score | None:
    """The score of 17 legal tiles, or None if they are not five sets and a pair."""
    seat, rules, self_draw = win.seat, table.rules, bool(win.self_draw)
    naturals, wilds = part_wilds(hand.tiles, table.turned, seat)
    melds = sorted(map(read_meld, hand.melds), key=_in_tile_order)

    # What every reading shares.
    opening = [BASE, SELF_DRAW] if self_draw else [BASE]
    closing = group_items(melds, seat, rules) + flower_items(hand)
    shared_hu = add_up(opening + closing)
    shared = f.COMPLETE | f.of_hand(hand, wilds, seat, table) | f.SPECIALS.get(win.special, 0)
    for meld in melds:
        shared |= f.of_group(meld, seat)

    rank = partial(_rank, seat, table)
    best_by_tile: list[_Candidate] = []
    for tile in possible_winning_tiles(hand, win, table) if win.tile is None else (win.tile,):
        candidates = []
        sought = WILD if tile in wilds else tile
        for split in find_readings(naturals, len(wilds), sought, self_draw, seat, rules.value_pair):
            features, subtotal = shared | split[1], shared_hu + split[2]
            candidates.append((worth_of_tiles(subtotal, features, rules), split, tile))
        if not candidates:
            return None
        best_by_tile.append(max(candidates, key=rank) if len(candidates) > 1 else candidates[0])

    # A winner who does not say which tile won gets the benefit of no doubt.
    worth, split, tile = min(best_by_tile, key=rank) if win.tile is None else best_by_tile[0]
    warnings = (
        (found("winning_tile_assumed", "winning_tile", tile=tile),) if win.tile is None else ()
    )
    concealed = sorted(groups_of(split), key=_in_tile_order)
    if wilds:
        concealed = fill_holes(concealed, wilds, tile)
    items = (*opening, *group_items(concealed, seat, rules), *closing)
    reading = concealed + melds
    reading.append(reading.pop([group.kind for group in concealed].index(PAIR)))
    return Score(seat, True, tuple(reading), items, worth, (), (), warnings)


def possible_winning_tiles(hand: Hand, win: Win, table: Table) -> list[Tile]:
    """A wild card is never discarded, and a robbed tile is the last of its four copies."""
    tiles = set(hand.tiles)
    if not win.self_draw:
        tiles -= wild_tiles(table.turned, win.seat)
    if win.special == ROBBED_KONG:
        held = hand.every_tile
        tiles = {tile for tile in tiles if held.count(tile) == 1}
    return sorted(tiles)


def fill_holes(
    groups: Iterable[Group], wilds: list[Tile], winning_tile: Tile = WILD
) -> list[Group]:
    """Put the wild cards that were really held where the groups say `WILD`."""
    left = list(wilds)
    if winning_tile in left:
        left.remove(winning_tile)
    filled = []
    for group in groups:
        if group.wild_at:
            tiles = list(group.tiles)
            for place in group.wild_at:
                tiles[place] = winning_tile if place == group.won_at else left.pop(0)
            filled.append(Group(group.kind, group.stands_for, tuple(tiles), *group[3:]))
        else:
            filled.append(group)
    return filled


_in_tile_order = itemgetter(1, 2, 3)  # stands_for, tiles, concealed


def _rank(seat: Seat, table: Table, candidate: _Candidate) -> tuple[object, ...]:
    """拉直, then chips, 台 and subtotal. The rest only breaks ties, and alike in every suit."""
    worth = candidate[0]
    return (
        bool(worth.lazhi),
        winnings(seat, worth, table),
        worth.tai.total,
        worth.hu.subtotal,
        worth.hu.multiplier,
        len(worth.lazhi),
        worth.lazhi,
        worth.tai.items,
    )
