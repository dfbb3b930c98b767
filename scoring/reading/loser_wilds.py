"""What the wild cards of a seat that did not win may do, by the house rule `loser_wilds`."""

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache, reduce
from itertools import combinations, product
from typing import NamedTuple

from scoring.facts import Facts, joined
from scoring.hand import PAIR, PUNG, Group
from scoring.patterns import OF_ANY_SEAT
from scoring.reading import observe
from scoring.reading.readings import Pricer, alike
from scoring.rules import Rules, ValuePair
from scoring.tiles import VALUE_TILES, Seat, Tile


class Use(NamedTuple):
    """One way to spend a seat's wild cards.

    The `groups` are of the concealed tiles, with holes. The `counted` wild cards count for 台, and
    two wild cards earn the 台 of each value tile that is `called`.
    """

    groups: list[Group]
    counted: tuple[Tile, ...]
    called: tuple[Tile, ...] = ()


def uses(
    counts: Mapping[Tile, int], wilds: tuple[Tile, ...], seat: Seat, rules: Rules, pricer: Pricer
) -> Iterator[Use]:
    """The ways worth considering, those that spend the fewest wild cards first."""
    rule = rules.loser_wilds
    if wilds and rule == "must_join":
        yield from _joining(counts, wilds, seat, rules.value_pair, pricer)
        return
    yield unused(counts, wilds, seat, rules)
    completing = rule == "complete_triplets"
    if rule == "unused" or len(wilds) < (1 if completing else 2):
        return
    values = VALUE_TILES[seat]
    pairs = [tile for tile, count in counts.items() if count == 2 and completing]
    others = [tile for tile in pairs if tile not in values]
    held = [tile for tile in values if counts.get(tile) in (1, 2)]
    for costs in product(*((0, 1, 2) if tile in pairs else (0, 2) for tile in held)):
        left = len(wilds) - sum(costs)
        if left < 0:
            continue
        spent = list(zip(held, costs, strict=True))
        called = tuple(tile for tile, cost in spent if cost == 2)
        # The other pairs take what is left. Which are best is for their prices to say.
        for chosen in combinations(others, min(left, len(others))):
            completed = (*(tile for tile, cost in spent if cost == 1), *chosen)
            groups = [
                group
                for tile, count in counts.items()
                for group in _groups(tile, count, seat, rules.value_pair, tile in completed)
            ]
            yield Use(groups, wilds, called)


def unused(counts: Mapping[Tile, int], wilds: tuple[Tile, ...], seat: Seat, rules: Rules) -> Use:
    groups: list[Group] = []
    for tile, count in counts.items():
        if count > 1:
            groups += _groups(tile, count, seat, rules.value_pair)
    return Use(groups, wilds)


def earns_hu(group: Group) -> bool:
    """Return whether a loser's group earns its 弧. Two wild cards with one tile earn none."""
    return len(group.wild_at) < 2


@cache
def _groups(
    tile: Tile, count: int, seat: Seat, value_pair: ValuePair, twos: int = 0, ones: int = 0
) -> tuple[Group, ...]:
    """One kind's groups, where wild cards make triplets of so many pairs and single tiles."""
    groups = [alike(PUNG, tile, 3, 2)] * twos + [alike(PUNG, tile, 3, 1)] * ones
    if count - 2 * twos - ones >= 3:  # Four that were never declared are one triplet.
        groups.insert(0, alike(PUNG, tile, 3, 3))
    elif count == 2 and not groups and value_pair == "always" and tile in VALUE_TILES[seat]:
        groups.append(alike(PAIR, tile, 2, 2))
    return tuple(groups)


class _Joined(NamedTuple):
    wilds: int
    facts: Facts
    hu: int
    groups: tuple[Group, ...]


def _joining(
    counts: Mapping[Tile, int],
    wilds: tuple[Tile, ...],
    seat: Seat,
    value_pair: ValuePair,
    pricer: Pricer,
) -> Iterator[Use]:
    """Yield the uses under 财神卖兵, where a wild card counts only in a triplet.

    Kind by kind, the most 弧 is kept for each number of wild cards and set of facts.
    """
    best = {(0, 0): _Joined(0, 0, 0, ())}
    for tile, count in counts.items():
        before, best = best.values(), {}
        for so_far, way in product(
            before, _ways(tile, count, len(wilds), seat, value_pair, pricer)
        ):
            spent, facts = so_far.wilds + way.wilds, joined(so_far.facts, way.facts)
            rival, hu = best.get((spent, facts)), so_far.hu + way.hu
            if spent <= len(wilds) and (rival is None or hu > rival.hu):
                best[spent, facts] = _Joined(spent, facts, hu, so_far.groups + way.groups)
    for _, way in sorted(best.items()):
        for chosen in dict.fromkeys(combinations(wilds, way.wilds)):
            yield Use(list(way.groups), chosen)


@lru_cache(maxsize=4096)
def _ways(
    tile: Tile, count: int, wilds: int, seat: Seat, value_pair: ValuePair, pricer: Pricer
) -> tuple[_Joined, ...]:
    ways = []
    for twos, ones in product(range(count // 2 + 1), range(count + 1)):
        if 2 * twos + ones <= count and twos + 2 * ones <= wilds:
            groups = _groups(tile, count, seat, value_pair, twos, ones)
            facts = reduce(joined, [observe.of_group(g, seat) for g in groups], 0) & OF_ANY_SEAT
            hu = sum(pricer.hu_of(group, seat) for group in groups if earns_hu(group))
            ways.append(_Joined(twos + 2 * ones, facts, hu, groups))
    return tuple(ways)
