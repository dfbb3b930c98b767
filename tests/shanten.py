"""Two other ways to find a hand's distance: a slow search, and PyPI's `mahjong`."""

from collections import Counter
from functools import cache

from mahjong.shanten import Shanten

from tests.dealer import HONORS, SUITED, hand_in_play
from tests.oracle import NEXT, ORDER, Seat

PLAYING = [*SUITED, *HONORS]


@cache
def _most_kept(tiles, sets, pairs):
    """Of sorted tiles, the most that so many groups could hold, by trying each for the first."""
    if not tiles:
        return 0
    first = tiles[0]
    groups = [([first] * 2, 0, 1)] * pairs + [([first] * 3, 1, 0)] * bool(sets)
    for low in SUITED if sets else ():
        chow = [low, NEXT.get(low), NEXT.get(NEXT.get(low))]
        groups += [(chow, 1, 0)] * (first in chow and None not in chow)
    best = _most_kept(tiles[1:], sets, pairs)
    for group, a_set, a_pair in groups:
        left = tuple((Counter(tiles) - Counter(group)).elements())
        best = max(best, len(tiles) - len(left) + _most_kept(left, sets - a_set, pairs - a_pair))
    return best


def _most_paired(counts, shape):
    """For each kind as the odd one: what it holds, and then the fullest pairs."""
    size, pairs = (3, 7) if shape == "with_triplet" else (1, 8)
    best = 0
    for odd in counts:
        rest = [n - min(n, size) * (tile == odd) for tile, n in counts.items()]
        filled = sorted([2] * sum(n // 2 for n in rest) + [n % 2 for n in rest], reverse=True)
        best = max(best, min(counts[odd], size) + sum(filled[:pairs]))
    return best


def slow_distance(request):
    seat = Seat(request)
    if sum(tile in seat.caishen for tile in seat.wilds) >= 3:
        return -1
    sets = 5 - len(seat.melds)
    kept = _most_kept(tuple(sorted(seat.naturals, key=ORDER.get)), sets, 1)
    if sets == 5 and seat.rules["eight_pairs"] != "off":
        kept = max(kept, _most_paired(Counter(seat.naturals), seat.rules["eight_pairs"]))
    return 3 * sets + 2 - kept - len(seat.wilds) - 1


def comparable_hand(rng):
    """One meld, no wild card, and never four alike, since the library forbids a fifth copy."""
    while True:
        hand = hand_in_play(rng, wilds=0)
        if len(hand["melds"]) == 1 and max(Counter(hand["hand"]).values()) < 4:
            return {**hand, "caishen": "none", "flowers": []}


def library_discards(request):
    """For each discard, its distance and its unseen useful tiles."""
    counts = [request["hand"].count(tile) for tile in PLAYING] + [0]
    out = Counter(request["hand"] + request["melds"][0]["tiles"])
    shanten, found = Shanten().calculate_shanten_for_regular_hand, {}
    [meld] = request["melds"]
    for discard in set(request["hand"]) - set(meld["tiles"] * (meld["type"] == "pung")):
        counts[PLAYING.index(discard)] -= 1
        distance, unseen = shanten(counts), 1  # the seat's own flower always helps
        for place, tile in enumerate(PLAYING):
            if out[tile] < 4:
                counts[place] += 1
                unseen += (4 - out[tile]) * (shanten(counts) < distance)
                counts[place] -= 1
        counts[PLAYING.index(discard)] += 1
        found[discard] = (distance, unseen)
    return found
