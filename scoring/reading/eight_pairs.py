"""八对半, the second winning shape: seven pairs and a triplet, or eight pairs and any tile."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations_with_replacement

from scoring import facts as f
from scoring.hand import PAIR, PUNG, SINGLE, Group, GroupKind
from scoring.reading import observe
from scoring.reading.catalogue import in_tile_order
from scoring.reading.readings import Concealed, Reading, alike, with_winning_tile
from scoring.rules import EightPairs
from scoring.tiles import HONORS, VALUE_TILES, Tile

_KINDS: dict[int, GroupKind] = {1: SINGLE, 2: PAIR, 3: PUNG}


def find_readings(hand: Concealed, winning_tile: Tile, shape: EightPairs) -> list[Reading]:
    """Its groups earn no 弧, so the readings differ only in what the wild cards stand for."""
    # It has nine kinds at most, which rules out most hands at a glance.
    if hand.melds or len(set(hand.naturals)) > 9:
        return []
    held = Counter(hand.naturals)
    best: dict[f.Facts, Reading] = {}
    for counts in _completions(held, hand, shape):
        shared = f.EIGHT_PAIRS
        for tile, count in counts.items():
            if count >= 3:  # Two pairs of 中 earn its 台 too.
                shared |= observe.of_value_triplet(tile, hand.seat)
        for groups in with_winning_tile(winning_tile, hand.self_draw, _groups(counts, held)):
            facts = shared
            for group in groups:
                facts |= observe.of_group(group, hand.seat) & hand.wanted
            best.setdefault(facts, Reading(facts, 0, sorted(groups, key=in_tile_order)))
    return list(best.values())


def _completions(
    held: Counter[Tile], hand: Concealed, shape: EightPairs
) -> Iterator[Counter[Tile]]:
    """The tiles with the wild cards substituted, so that just one kind is odd."""
    unpaired = [tile for tile, count in held.items() if count % 2]
    if len(unpaired) > hand.wilds + 1:
        return
    least = 3 if shape == "with_triplet" else 1
    # A spare wild card is worth most as a value tile or, for a flush, as a tile of the suit.
    suited = next((tile for tile in held if tile not in HONORS), 0)
    wanted = (*VALUE_TILES[hand.seat], suited)
    for odd in dict.fromkeys((*held, *wanted)):
        counts = held + Counter(unpaired)
        counts[odd] = max(least, held[odd] | 1)
        if (spare := hand.wilds - counts.total() + held.total()) >= 0:
            for pairs in combinations_with_replacement(wanted, spare // 2):
                yield counts + Counter(pairs * 2)


def _groups(counts: Counter[Tile], held: Counter[Tile]) -> list[Group]:
    groups = []
    for tile, count in counts.items():
        naturals = held[tile]
        while count:
            size = 2 if count % 2 == 0 else min(count, 3)
            groups.append(alike(_KINDS[size], tile, size, min(size, naturals)))
            count, naturals = count - size, max(0, naturals - size)
    return groups
