"""向听: how far a hand is from ready, and which tiles bring it closer. Nothing is scored here.

A hand lacks as many tiles as the winning shape has places that its own tiles cannot fill. So the
question is how many natural tiles *fit* into so many sets and a pair. Each wild card fills one
place more. A tile is useful exactly when it fills an empty place in some best fit.

No group crosses a family, so each family has its own table of fits, which is cached. A
discard changes one family, and the other three are joined only once.
"""

from collections import Counter
from collections.abc import Collection
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from scoring.hand import Hand, Table
from scoring.reading.packed import ONE, OVERDRAWN, lowest_tile, pack
from scoring.rules import EightPairs
from scoring.tile_bits import TileBits, bits_of, tiles_in
from scoring.tiles import HONORS, SUITS, Seat, Tile
from scoring.wilds import has_three_caishen, split_off_wilds, wild_tiles

COMPLETE, READY = -1, 0


class Distance(NamedTuple):
    """How far a hand is from ready. `closer` are the playing tiles that would lower it."""

    steps: int
    closer: TileBits


# A fit is one integer: the tiles that fit, above a bit for each tile that would raise that.
# A table has one for each number of sets from 0 to 5, without and with the pair.
_Fits = tuple[int, ...]
_HOLES = bits_of(range(HONORS.stop))
_TILE = _HOLES + 1
_SET, _PAIR, _CELLS = 2, 1, 12  # A set is two cells along a table, and the pair one.
_FAMILIES = (*SUITS, HONORS)
_SHARES = [[(a, cell - a) for a in range(cell + 1) if a % 2 <= cell % 2] for cell in range(_CELLS)]


class Distances:
    """The distance of a legal hand of 16 or 17 tiles, and of what each discard leaves."""

    def __init__(self, hand: Hand, seat: Seat, table: Table) -> None:
        naturals, wilds = split_off_wilds(hand.tiles, table.turned, seat)
        self._won = has_three_caishen(hand.tiles, table.turned)
        self._eight_pairs: EightPairs = "off" if hand.melds else table.rules.eight_pairs
        sets = 5 - len(hand.melds)
        self._cell = sets * _SET + _PAIR
        self._places = 3 * sets + 2 - len(wilds)

        self.counts, self._packed = [0] * HONORS.stop, [0] * len(_FAMILIES)
        for tile in naturals:
            if tile not in table.rules.flowers:
                self.counts[tile] += 1
                self._packed[tile // 9] += ONE[tile % 9]
        self._fits = [_family_fits(family, packed) for family, packed in enumerate(self._packed)]
        characters, dots, bamboos, honors = self._fits
        self._halves = low, high = self._joined(characters, dots), self._joined(bamboos, honors)
        # All but one family are its partner and the other half.
        self._rest = (dots, high), (characters, high), (honors, low), (bamboos, low)
        self._others: dict[int, _Fits] = {}

    def as_held(self) -> Distance:
        return self._distance(_best(*self._halves, self._cell))

    def without(self, tile: Tile) -> Distance:
        family = tile // 9
        if family not in self._others:
            self._others[family] = self._joined(*self._rest[family])
        changed = _family_fits(family, self._packed[family] - ONE[tile % 9])
        return self._distance(_best(changed, self._others[family], self._cell), tile)

    def _joined(self, first: _Fits, second: _Fits) -> _Fits:
        """Return the table of two families together, up to the groups that this hand needs."""
        return tuple([_best(first, second, cell) for cell in range(self._cell + 1)])

    def _distance(self, fit: int, discard: Tile | None = None) -> Distance:
        if self._eight_pairs != "off":
            fit = _better(fit, _pairs_fit(self.counts, discard, self._eight_pairs))
        steps = self._places - fit // _TILE - 1
        if self._won or steps == COMPLETE:
            return Distance(COMPLETE, 0)
        return Distance(steps, fit & _HOLES)


def winning_tiles(hand: Hand, seat: Seat, table: Table, among: Collection[Tile]) -> list[Tile]:
    """Return the tiles that complete 16. A third caishen does, however far off the hand is."""
    steps, closer = Distances(hand, seat, table).as_held()
    wild = wild_tiles(table.turned, seat)
    if steps == COMPLETE:
        return list(among)
    if steps == READY:
        return tiles_in(closer | bits_of(wild), among)
    return [tile for tile in among if has_three_caishen((*hand.tiles, tile), table.turned)]


def _better(a: int, b: int) -> int:
    """The fit of more tiles. Where they tie, what helps either is useful."""
    are_tied = a ^ b < _TILE
    return a | b if are_tied else max(a, b)


def _best(first: _Fits, second: _Fits, cell: int) -> int:
    """The best way for two families to share out so many groups. Their holes never overlap."""
    best = 0
    for a, b in _SHARES[cell]:
        fit = first[a] + second[b]
        if fit ^ best < _TILE:  # This is `_better`, written out for the inner loop.
            best |= fit
        elif fit > best:
            best = fit
    return best


def _family_fits(family: int, packed: int) -> _Fits:
    """Return one family's table.

    Every suit is worked out as 万, so that one cache serves them all.
    """
    start = _FAMILIES[family].start
    fits = _fits(packed, len(_FAMILIES[family]))
    further = (1 << start) - 1  # Adding so many times the holes shifts them, and not the count.
    return tuple([fit + (fit & _HOLES) * further for fit in fits]) if start else fits


@lru_cache(maxsize=8192)
def _fits(packed: int, ranks: int) -> _Fits:
    """Return the table of these tiles.

    The lowest tile is left over, or in one of the groups that can begin with it.
    """
    if not packed:  # Any tile would begin an empty group.
        return (0, *[bits_of(range(ranks))] * (_CELLS - 1))
    lowest = lowest_tile(packed)
    best = list(_fits(packed - ONE[lowest], ranks))
    for taken, step, tiles, holes in _STARTS[ranks][lowest]:
        if not (left := packed - taken) & OVERDRAWN:
            rest = _fits(left, ranks)
            for cell in range(step, _CELLS, 1 if step == _SET else 2):
                fit, rival = rest[cell - step] + tiles | holes, best[cell]
                if fit ^ rival < _TILE:  # This is `_better` too.
                    best[cell] = rival | fit
                elif fit > rival:
                    best[cell] = fit
    return tuple(best)


class _Start(NamedTuple):
    """A group, or a part of one: the tiles that it takes, and the ranks that it lacks."""

    taken: int
    step: int
    tiles: int
    holes: int


def _starts(low: int, ranks: int) -> list[_Start]:
    groups = [((low,) * 3, _SET), ((low,) * 2, _PAIR)]
    if ranks == 9:
        firsts = range(max(0, low - 2), min(low, 6) + 1)
        groups += [((first, first + 1, first + 2), _SET) for first in firsts]
    holes: dict[tuple[tuple[int, ...], int], int] = {}
    for group, step in groups:
        for held in (part for size in (1, 2, 3) for part in combinations(group, size)):
            if held[0] == low:
                lacked = bits_of(Counter(group) - Counter(held))
                holes[held, step] = holes.get((held, step), 0) | lacked
    return [
        _Start(pack(held), step, len(held) * _TILE, lacked)
        for (held, step), lacked in holes.items()
    ]


_STARTS = {ranks: [_starts(low, ranks) for low in range(ranks)] for ranks in (9, len(HONORS))}


def _pairs_fit(counts: list[int], discard: Tile | None, shape: EightPairs) -> int:
    """Return the fit as 八对半.

    八对半 cares only how many of each kind there are, so kinds held alike help alike.
    """
    kinds = [0] * 5  # For each number of copies held, there is a bit for each kind.
    for tile, count in enumerate(counts):
        kinds[count - (tile == discard)] |= 1 << tile
    numbers = [mask.bit_count() for mask in kinds]
    fit = _paired(*numbers, 0, shape=shape)
    holes = 0
    for count, mask in enumerate(kinds):
        drawn = [*numbers, 0]
        drawn[count] -= 1
        drawn[count + 1] += 1
        if mask and _paired(*drawn, shape=shape) > fit:
            holes |= mask
    return fit * _TILE | holes


def _paired(*kinds: int, shape: EightPairs) -> int:
    """How many tiles fit, given how many kinds are held never, once, and so on up to five times."""
    _, ones, twos, threes, fours, fives = kinds
    pairs, singles = twos + threes + 2 * (fours + fives), ones + threes + fives
    odd_one = bool(threes + fives if shape == "with_triplet" else singles)
    return 2 * pairs + odd_one + min(singles - odd_one, max(0, 8 - pairs))
