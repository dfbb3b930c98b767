"""What 16 tiles can hope for, and which discard from 17 leaves the most."""

from collections.abc import Sequence
from typing import NamedTuple

from scoring.advice.waits import InPlay, Wait, mean_chips, wait_on
from scoring.hand import Hand
from scoring.reading.distance import COMPLETE, READY, Distance, Distances
from scoring.table import lawful
from scoring.tiles import HONORS, VALUE_TILES, Seat, Tile
from scoring.unseen import tiles_in_play, unseen_tiles
from scoring.wilds import wild_tiles


class Outlook(NamedTuple):
    """The prospects of 16 tiles. `useful` are the tiles that help, and `unseen` their copies.

    If the tiles are ready, those that are left are also its `waits`.
    """

    distance: int
    useful: int
    unseen: int
    waits: list[Wait]

    @property
    def chips(self) -> float | None:
        return mean_chips(self.waits)

    @property
    def rank(self) -> tuple[int, int, int]:
        """The lower the better: the distance, then more useful tiles, then more chips."""
        chips = sum([w.unseen * w.on_self_draw.chips for w in self.waits]) if self.waits else 0
        return self.distance, -self.unseen, -chips


class Lookout:
    """One seat's view. Its own tiles stay out of the unseen ones, wherever it puts them."""

    def __init__(self, play: InPlay) -> None:
        self.play = play
        known = play.hand, play.seat, play.table, play.seen
        self.wild = sorted(wild_tiles(play.table.turned, play.seat) & tiles_in_play(*known))
        self.unseen = unseen_tiles(*known)
        self._any_wild = sum([1 << tile for tile in self.wild])
        self._by_copies = [0] * 5  # For each number of copies left, there is a bit for each tile.
        for tile, copies in self.unseen.items():
            self._by_copies[copies] |= 1 << tile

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
        waits = [wait_on(t, n, ready) for t, n in self.unseen.items() if outlook.useful >> t & 1]
        return outlook._replace(waits=waits)


def _reluctance(tile: Tile, counts: Sequence[int], seat: Seat) -> tuple[int, ...]:
    """Return how unwilling a player is to throw a tile.

    Between equal discards, they keep what may earn a 台, and then what has neighbours.
    """
    if tile in HONORS:
        toward_tai = counts[tile] % 4 if tile in VALUE_TILES[seat] else 0
        return toward_tai, counts[tile], 0, tile
    rank = tile % 9
    near = counts[tile - min(rank, 2) : tile + min(8 - rank, 2) + 1]
    return 0, sum(near), 1 + min(rank, 8 - rank), tile
