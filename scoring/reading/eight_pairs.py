"""八对半, the second winning shape: seven pairs and a triplet, or eight pairs and any tile."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import combinations_with_replacement

from scoring import facts as f
from scoring.hand import PAIR, PUNG, SINGLE, Group, GroupKind
from scoring.reading import observe
from scoring.reading.catalogue import in_tile_order
from scoring.reading.readings import Concealed, Reading, alike, with_winning_tile
from scoring.rules import EightPairs
from scoring.tiles import HONORS, VALUE_TILES, Seat, Tile

_KINDS: dict[int, GroupKind] = {1: SINGLE, 2: PAIR, 3: PUNG}


def find_readings(hand: Concealed, winning_tile: Tile, shape: EightPairs) -> list[Reading]:
    """Return the readings as 八对半.

    Its groups earn no 弧, so the readings differ only in what the wild cards stand for.
    """
    # It has nine kinds at most, which rules out most hands at a glance.
    if hand.melds or len(set(hand.naturals)) > 9:
        return []
    ways = _completions(tuple(hand.naturals), hand.wilds, hand.seat, shape)
    return [
        Reading(facts, 0, partial(_groups, hand, added, winning_tile))
        for facts, added in ways.items()
    ]


@lru_cache(maxsize=256)  # A wait is priced both self-drawn and on a discard.
def _completions(
    naturals: tuple[Tile, ...], wilds: int, seat: Seat, shape: EightPairs
) -> dict[f.Facts, tuple[Tile, ...]]:
    """For each set of facts, the first tiles that the wild cards could stand for to give it."""
    held = Counter(naturals)
    shared = f.EIGHT_PAIRS | _facts(tuple(held), (), seat)
    values = tuple([held[tile] for tile in VALUE_TILES[seat]])
    ways: dict[f.Facts, tuple[Tile, ...]] = {}
    for added in _substitutes(held, wilds, seat, 3 if shape == "with_triplet" else 1):
        ways.setdefault(shared | _facts(added, values, seat), added)
    return ways


def _facts(added: tuple[Tile, ...], values_held: tuple[int, ...], seat: Seat) -> f.Facts:
    """Return the facts of these tiles, beside so many of each value tile.

    Two pairs of 中 earn its 台 too.
    """
    facts = 0
    for tile in added:
        facts |= observe.of_tile(tile)
    for tile, count in zip(VALUE_TILES[seat], values_held, strict=False):
        if count + added.count(tile) >= 3:
            facts |= observe.of_value_triplet(tile, seat)
    return facts


def _substitutes(
    held: Counter[Tile], wilds: int, seat: Seat, least_odd: int
) -> Iterator[tuple[Tile, ...]]:
    """What the wild cards may stand for, so that just one kind is odd."""
    unpaired = [tile for tile, count in held.items() if count % 2]
    if len(unpaired) > wilds + 1:
        return
    # A spare wild card is worth most as a value tile or, for a flush, as a tile of the suit.
    suited = next((tile for tile in held if tile not in HONORS), 0)
    wanted = (*VALUE_TILES[seat], suited)
    for odd in dict.fromkeys((*held, *wanted)):
        to_odd = max(least_odd, held[odd] | 1) - held[odd]
        needed = (*[tile for tile in unpaired if tile != odd], *[odd] * to_odd)
        if (spare := wilds - len(needed)) >= 0:
            for pairs in combinations_with_replacement(wanted, spare // 2):
                yield needed + pairs * 2


def _groups(hand: Concealed, added: tuple[Tile, ...], winning_tile: Tile) -> list[Group]:
    held, groups = Counter(hand.naturals), []
    for tile, count in (held + Counter(added)).items():
        naturals = held[tile]
        while count:
            size = 2 if count % 2 == 0 else min(count, 3)
            groups.append(alike(_KINDS[size], tile, size, min(size, naturals)))
            count, naturals = count - size, max(0, naturals - size)
    return sorted(next(with_winning_tile(winning_tile, hand.self_draw, groups)), key=in_tile_order)
