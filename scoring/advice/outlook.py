"""What 16 tiles can hope for, and which discard from 17 leaves the most."""

from collections.abc import Sequence
from typing import NamedTuple

from scoring.advice.waits import InPlay, Wait, mean_chips, wait_on
from scoring.hand import Hand
from scoring.reading.distance import COMPLETE, READY, Distance, Distances
from scoring.table import lawful
from scoring.tile_bits import TileBits, bits_of, tiles_in
from scoring.tiles import HONORS, VALUE_TILES, Seat, Tile
from scoring.unseen import tiles_in_play, unseen_tiles
from scoring.wilds import wild_tiles


class Rank(NamedTuple):
    """What outlooks are compared by, in this order. The lower the better."""

    distance: int
    fewer_unseen: int
    fewer_chips: int


class _Reluctance(NamedTuple):
    """What makes a player keep a tile, between equal discards. The lowest is thrown."""

    toward_tai: int
    neighbours: int
    from_the_edge: int
    tile: Tile


class Outlook(NamedTuple):
    """The prospects of 16 tiles. `useful` are the tiles that help, and `unseen` their copies.

    If the tiles are ready, those that are left are also its `waits`.
    """

    distance: int
    useful: TileBits
    unseen: int
    waits: list[Wait]

    @property
    def chips(self) -> float | None:
        return mean_chips(self.waits)

    @property
    def takings(self) -> int:
        """What every unseen copy of the waits would take when self-drawn, all together."""
        return sum([wait.unseen * wait.on_self_draw.chips for wait in self.waits])

    @property
    def rank(self) -> Rank:
        return Rank(self.distance, -self.unseen, -self.takings)


class Lookout:
    """One seat's view. Its own tiles stay out of the unseen ones, wherever it puts them."""

    def __init__(self, play: InPlay) -> None:
        self.play = play
        known = play.hand, play.seat, play.table, play.seen
        self.wild = sorted(wild_tiles(play.table.turned, play.seat) & tiles_in_play(*known))
        self.unseen = unseen_tiles(*known)
        self._any_wild = bits_of(self.wild)
        self._by_copies = [
            bits_of([tile for tile, left in self.unseen.items() if left == copies])
            for copies in range(5)
        ]

    def distances(self, hand: Hand) -> Distances:
        return Distances(hand, self.play.seat, self.play.table)

    def outlook(self, hand: Hand) -> Outlook:
        return self._priced(self._unpriced(self.distances(hand).as_held()), hand)

    def discards(
        self, hand: Hand, distances: Distances, *, only_best: bool = False
    ) -> dict[Tile, Outlook]:
        """Return the lawful discards, best first.

        With `only_best`, those that cannot be best are left out.
        """
        counts, allowed = distances.counts, lawful.discards(hand, self.play.seat, self.play.table)
        left = {tile: self._unpriced(distances.without(tile)) for tile in allowed}
        if only_best and left:
            best = min([outlook.rank for outlook in left.values()])
            left = {tile: outlook for tile, outlook in left.items() if outlook.rank == best}
        for tile, outlook in left.items():
            if outlook.distance == READY:
                left[tile] = self._priced(outlook, hand.without(tile))
        order = sorted(left, key=lambda t: (left[t].rank, _reluctance(t, counts, self.play.seat)))
        return {tile: left[tile] for tile in order}

    def _unpriced(self, distance: Distance) -> Outlook:
        useful = 0 if distance.steps == COMPLETE else distance.closer | self._any_wild
        unseen = 0
        for copies, tiles in enumerate(self._by_copies):
            unseen += copies * (useful & tiles).bit_count()
        return Outlook(distance.steps, useful, unseen, [])

    def _priced(self, outlook: Outlook, hand: Hand) -> Outlook:
        if outlook.distance != READY:
            return outlook
        ready = self.play._replace(hand=hand)
        waits = [wait_on(t, self.unseen[t], ready) for t in tiles_in(outlook.useful, self.unseen)]
        return outlook._replace(waits=waits)


def _reluctance(tile: Tile, counts: Sequence[int], seat: Seat) -> _Reluctance:
    if tile in HONORS:
        toward_tai = counts[tile] % 4 if tile in VALUE_TILES[seat] else 0
        return _Reluctance(toward_tai, counts[tile], 0, tile)
    rank = tile % 9
    near = counts[tile - min(rank, 2) : tile + min(8 - rank, 2) + 1]
    return _Reluctance(0, sum(near), 1 + min(rank, 8 - rank), tile)
