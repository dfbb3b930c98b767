"""A slow, plain scorer to check the engine against. It shares no code with the engine.

It substitutes every tile for every wild card, tries every grouping and every place for the
winning tile, and scores each from the rules as they are written.
"""

from collections import Counter
from itertools import combinations_with_replacement, product

SEATS = ["east", "south", "west", "north"]
SUITED = [f"{rank}{suit}" for suit in "mps" for rank in range(1, 10)]
FLOWERS = [f"{n}f" for n in range(1, 9)]
ORDER = {tile: place for place, tile in enumerate([*SUITED, *"ESWNCFP", *FLOWERS])}
NEXT = {tile: f"{int(tile[0]) + 1}{tile[1]}" for tile in SUITED if tile[0] != "9"}
DEFAULTS = {
    "doubling": "named",
    "rounding": "after_doubling",
    "minimum_hu": 0,
    "lazhi_from": "above_cap",
    "lazhi_tai": "three",
    "value_pair": "winning_tile",
    "double_caishen": "any_wilds",
    "mixed_caishen": "either",
    "loser_wilds": "with_value_tile",
    "white_dragon": "flower",
    "cap": 300,
    "tai_chips": 3,
    "duanma_tai_chips": 5,
}


def major(tile):
    return len(tile) == 1 or tile[0] in "19"


def set_hu(kind, tile):
    minor = {"chow": 0, "pung": 2, "concealed_pung": 4, "kong": 8, "concealed_kong": 16}[kind]
    return minor * (2 if major(tile) else 1)


def groupings(tiles, pair_left=True):
    """Every way to read sorted tiles as sets and one pair."""
    if not tiles:
        if not pair_left:
            yield []
        return
    first = tiles[0]
    if pair_left and tiles[1:2] == [first]:
        for rest in groupings(tiles[2:], False):
            yield [[first] * 2, *rest]
    if tiles[2:3] == [first]:
        for rest in groupings(tiles[3:], pair_left):
            yield [[first] * 3, *rest]
    second = NEXT.get(first)
    third = NEXT.get(second)
    if second in tiles and third in tiles:
        left = tiles[1:]
        left.remove(second)
        left.remove(third)
        for rest in groupings(left, pair_left):
            yield [[first, second, third], *rest]


class Seat:
    def __init__(self, request):
        self.request = request
        self.rules = {**DEFAULTS, **request.get("rules", {})}
        wind = SEATS.index(request["seat_wind"])
        self.values = ["C", "F", "ESWN"[wind]]
        turned, hand, flowers = request["caishen"], request["hand"], request["flowers"]
        caishen = next((four for four in (FLOWERS[:4], FLOWERS[4:]) if turned in four), [turned])
        own = [FLOWERS[wind], FLOWERS[wind + 4]]
        self.wilds = [tile for tile in hand if tile in caishen + own]
        self.naturals = [tile for tile in hand if tile not in self.wilds]
        self.caishen = sum(tile in caishen for tile in hand)
        self.melds = [meld["tiles"] for meld in request["melds"]]
        self.hu = 4 * len(flowers) + sum(set_hu(m["type"], m["tiles"][0]) for m in request["melds"])
        counted = self.caishen if self.rules["double_caishen"] == "turned_only" else len(self.wilds)
        self.double_caishen = counted >= 2
        self.own_flower = any(tile in own for tile in hand + flowers)

    def figures(self, subtotal, triplets, more_tai=0, won=True, lazhi=False):
        """(拉直, chips, 台, subtotal, total, uncapped)"""
        rules = self.rules
        doubling = sum(tile in triplets for tile in self.values) + self.double_caishen
        tai = doubling + self.own_flower + more_tai
        multiplier = 2 ** (tai if rules["doubling"] == "every_tai" else doubling)
        if rules["rounding"] == "before_doubling":
            uncapped = (subtotal + 9) // 10 * 10 * multiplier
        else:
            uncapped = (subtotal * multiplier + 9) // 10 * 10
        uncapped = uncapped or rules["minimum_hu"]
        total = min(uncapped, rules["cap"])
        if not won:
            return False, 0, tai, subtotal, total, uncapped

        at_cap = uncapped == rules["cap"] and rules["lazhi_from"] == "at_cap"
        blessing = self.request.get("special") in ("heavenly", "earthly")
        lazhi, paid = bool(lazhi or uncapped > rules["cap"] or at_cap or blessing), tai
        if lazhi:
            total, paid = rules["cap"], max(3, tai) if rules["lazhi_tai"] == "at_least_three" else 3
        step = rules["duanma_tai_chips" if self.request.get("duanma") else "tai_chips"]
        stakes = [2, 2, 2] if self.request["seat_wind"] == "east" else [2, 1, 1]
        chips = sum(total * d // 10 + step + step * paid for d in stakes)
        return lazhi, chips, tai, subtotal, total, uncapped

    def as_they_lie(self, rule):
        """(弧, triplets) for every way in which each wild card could join a tile, or none."""
        counts = Counter(self.naturals)
        for joined in combinations_with_replacement([None, *counts], len(self.wilds)):
            hu, triplets = self.hu, [meld[0] for meld in self.melds if meld[0] == meld[1]]
            for tile, count in counts.items():
                helpers = joined.count(tile)
                if count >= 3 or (count == 2 and helpers == 1 and rule == "complete_triplets"):
                    hu += set_hu("concealed_pung", tile)
                    triplets.append(tile)
                    continue
                if tile in self.values:
                    hu += 2 * (count == 2 and self.rules["value_pair"] == "always")
                    if helpers == 2 and rule != "unused":
                        triplets.append(tile)
            yield hu, triplets

    def complete_readings(self):
        playing = [*SUITED, *"ESWNCF"] + ["P"] * (self.rules["white_dragon"] == "honor")
        for substitutes in combinations_with_replacement(playing, len(self.wilds)):
            for groups in groupings(sorted([*self.naturals, *substitutes], key=ORDER.get)):
                yield substitutes, groups

    def best_with(self, winning_tile, readings):
        wild = winning_tile in self.wilds
        return max(
            self.score_reading(substitutes, groups, index, place, wild)
            for substitutes, groups in readings
            for index, place in product(range(len(groups)), range(3))
            if place < len(groups[index])
            and groups[index][place] in (substitutes if wild else [winning_tile])
        )

    def score_reading(self, substitutes, groups, won_in, place, wild_win):
        drawn, rules = self.request["self_draw"], self.rules
        won_on = groups[won_in][place]
        hu = 20 + 2 * drawn + self.hu
        wild_triplet = False
        for index, group in enumerate(groups):
            tile, here = group[0], index == won_in
            if len(group) == 2:
                hu += 2 * (tile in self.values and (here or rules["value_pair"] == "always"))
            elif tile != group[1]:
                hu += 2 * (here and place == 1)
            else:
                hu += set_hu("pung" if here and not drawn else "concealed_pung", tile)
                free = substitutes.count(tile) - (wild_win and not here and won_on == tile)
                wild_triplet |= tile in self.values and free >= 3 and (wild_win or not here)

        everything = groups + self.melds
        triplets = [g[0] for g in everything if len(g) > 2 and g[0] == g[1]]
        tiles = [tile for group in everything for tile in group]
        suits = {tile[1] for tile in tiles if len(tile) == 2}
        honors = any(len(tile) == 1 for tile in tiles)
        calls = {
            "either": won_on in self.values or wild_triplet,
            "winning_tile": won_on in self.values,
            "wild_triplet": wild_triplet,
            "any_win": True,
        }[rules["mixed_caishen"]]
        lazhi = (
            (len(self.wilds) >= 3 and calls)
            or all(wind in triplets for wind in "ESWN")
            or (len(triplets) == 5 and all(map(major, tiles)))
            or (len(suits) == 1 and not honors)
        )
        more_tai = (not self.wilds) + (len(suits) == 1 and honors) + (len(triplets) == 5)
        return self.figures(hu, triplets, more_tai, lazhi=lazhi)


def oracle(request):
    """(拉直, the winner's chips, 台, subtotal, total), or None for a hand that does not win."""
    seat = Seat(request)
    if not request.get("won", True):
        ways = seat.as_they_lie(seat.rules["loser_wilds"])
        scores = [seat.figures(hu, triplets, won=False) for hu, triplets in ways]
        return max(scores, key=lambda score: (score[5], score[2], score[3]))[:5]
    if seat.caishen >= 3:
        hu, triplets = next(seat.as_they_lie("unused"))
        return seat.figures(20 + hu, triplets, lazhi=True)[:5]

    readings = list(seat.complete_readings())
    if not readings:
        return None
    if "winning_tile" in request:
        return seat.best_with(request["winning_tile"], readings)[:5]
    possible = set(request["hand"] if request["self_draw"] else seat.naturals)
    return min(seat.best_with(tile, readings) for tile in possible)[:5]
