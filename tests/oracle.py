"""A slow, plain scorer to check the engine against. It shares no code with the engine.

It substitutes every tile for every wild card, tries every grouping and every place for the
winning tile, and scores each from the rules as they are written.
"""

from collections import Counter
from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement, product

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
    "blessing_zeroes_others": False,
    "full_straight": False,
    "four_flowers": False,
    "little_four_winds": False,
    "eight_pairs": "off",
    "no_caishen": "winner",
    "self_draw_on_pair": True,
    "dealer_doubles": True,
    "round_payments": False,
    "discarder_pays": "share",
    "side_payments": True,
}
HU = {"base": 20, "flower": 4, "self_draw": 2, "closed_wait": 2, "value_pair": 2}
HU |= {"edge_wait": 0, "pair_wait": 0}
DOUBLING = ["red_dragon", "green_dragon", "seat_wind", "double_caishen"]
TAI = dict.fromkeys([*DOUBLING, "own_flower", "no_caishen", "half_flush", "all_triplets"], 1)
TAI |= dict.fromkeys(["full_flush", "four_winds", "all_major_triplets", "mixed_caishen"], "lazhi")
SWITCHES = {"full_straight": 1, "four_flowers": 1, "little_four_winds": "lazhi"}
ONLINE = {
    "doubling": "every_tai",
    "lazhi_tai": "own_over_cap",
    "value_pair": "always",
    "double_caishen": "turned_only",
    "loser_wilds": "must_join",
    "blessing_zeroes_others": True,
    "duanma_lasts": "never",
    "full_straight": True,
    "four_flowers": True,
    "little_four_winds": True,
    "eight_pairs": "with_triplet",
    "human_win": True,
    "no_caishen": "any_seat",
    "self_draw_on_pair": False,
    "round_payments": True,
}
BLESSINGS = ("heavenly", "earthly", "human")


def rules_of(request):
    given = request.get("rules", {})
    rules = {**DEFAULTS, **(ONLINE if given.get("preset") == "online" else {}), **given}
    switched = {code: worth for code, worth in SWITCHES.items() if rules[code]}
    return {**rules, "hu": HU | given.get("hu", {}), "tai": TAI | switched | given.get("tai", {})}


def seated(request):
    return [seat for seat in SEATS if seat not in request.get("empty_seats", [])]


def payment(rules, one, other, hu, extra=0):
    chips = hu * (2 if rules["dealer_doubles"] and "east" in (one, other) else 1) // 10 + extra
    return (chips + 9) // 10 * 10 if rules["round_payments"] else chips


def major(tile):
    return len(tile) == 1 or tile[0] in "19"


def set_hu(kind, tile):
    minor = {"chow": 0, "pung": 2, "concealed_pung": 4, "kong": 8, "concealed_kong": 16}[kind]
    return minor * (2 if major(tile) else 1)


@lru_cache(maxsize=200_000)
def groupings(tiles, pair_left):
    """Every way to read sorted tiles as sets and, if it is left, one pair."""
    if not tiles:
        return [] if pair_left else [[]]
    first, ways = tiles[0], []
    if pair_left and tiles[1:2] == (first,):
        ways += [[[first] * 2, *rest] for rest in groupings(tiles[2:], False)]
    if tiles[2:3] == (first,):
        ways += [[[first] * 3, *rest] for rest in groupings(tiles[3:], pair_left)]
    second = NEXT.get(first)
    third = NEXT.get(second)
    if second in tiles and third in tiles:
        left = list(tiles[1:])
        left.remove(second)
        left.remove(third)
        ways += [[[first, second, third], *rest] for rest in groupings(tuple(left), pair_left)]
    return ways


def family_readings(family, naturals, wilds):
    """(substitutes, groups) for one suit, or the honours, with so many of the wild cards."""
    has_pair = (len(naturals) + wilds) % 3 == 2
    return [
        (substitutes, groups)
        for substitutes in combinations_with_replacement(family, wilds)
        for groups in groupings(tuple(sorted([*naturals, *substitutes], key=ORDER.get)), has_pair)
    ]


@cache
def by_odd_kinds(playing, wilds):
    """Every choice of substitutes, under the kinds of which it has an odd number."""
    choices = {}
    for substitutes in combinations_with_replacement(playing, wilds):
        odd = frozenset(tile for tile in substitutes if substitutes.count(tile) % 2)
        choices.setdefault(odd, []).append(substitutes)
    return choices


class Seat:
    def __init__(self, request):
        self.request, self.rules = request, rules_of(request)
        wind = SEATS.index(request["seat_wind"])
        self.values = ["C", "F", "ESWN"[wind]]
        turned, hand, self.flowers = request["caishen"], request["hand"], request["flowers"]
        self.caishen = next((f for f in (FLOWERS[:4], FLOWERS[4:]) if turned in f), [turned])
        self.own = [FLOWERS[wind], FLOWERS[wind + 4]]
        self.wilds = [tile for tile in hand if tile in self.caishen + self.own]
        self.naturals = [tile for tile in hand if tile not in self.wilds]
        self.melds = [meld["tiles"] for meld in request["melds"]]
        self.hu = self.rules["hu"]["flower"] * len(self.flowers)
        self.hu += sum(set_hu(meld["type"], meld["tiles"][0]) for meld in request["melds"])
        honors = "ESWNCFP" if self.rules["white_dragon"] == "honor" else "ESWNCF"
        self.families = [SUITED[:9], SUITED[9:18], SUITED[18:], list(honors)]

    def figures(self, subtotal, triplets, wilds, patterns=(), won=True, lazhi=False):
        """(拉直, chips, 台, subtotal, total, uncapped, 台 paid). `wilds` are those that count."""
        rules, request = self.rules, self.request
        turned_only = rules["double_caishen"] == "turned_only"
        own_flower = any(tile in self.own for tile in [*wilds, *self.flowers])
        held = {
            **{code: tile in triplets for code, tile in zip(DOUBLING, self.values, strict=False)},
            "double_caishen": sum(tile in self.caishen or not turned_only for tile in wilds) >= 2,
            "own_flower": own_flower,
            "four_flowers": own_flower and sum(tile not in self.own for tile in self.flowers) >= 3,
            "no_caishen": not self.wilds and (won or rules["no_caishen"] == "any_seat"),
            **dict(patterns),
        }
        worths = {code: rules["tai"].get(code, 0) for code, holds in held.items() if holds}
        lazhi = lazhi or "lazhi" in worths.values()
        tai = sum(worth for worth in worths.values() if worth != "lazhi")
        tai += request.get("extra_tai", 0)
        doubling = sum(worths.get(code, 0) for code in DOUBLING)
        multiplier = 2 ** min(30, tai if rules["doubling"] == "every_tai" else doubling)
        if rules["rounding"] == "before_doubling":
            uncapped = (subtotal + 9) // 10 * 10 * multiplier
        else:
            uncapped = (subtotal * multiplier + 9) // 10 * 10
        uncapped = uncapped or rules["minimum_hu"]
        total = min(uncapped, rules["cap"])
        if not won:
            return False, 0, tai, subtotal, total, uncapped, 0

        at_cap = uncapped == rules["cap"] and rules["lazhi_from"] == "at_cap"
        named = bool(lazhi or request.get("special") in BLESSINGS)
        lazhi, paid = named or uncapped > rules["cap"] or at_cap, tai
        if lazhi:
            total = rules["cap"]
            own_over_cap = max(3, tai) if named else tai
            ways = {"three": 3, "at_least_three": max(3, tai), "own_over_cap": own_over_cap}
            paid = ways[rules["lazhi_tai"]]
        chips = sum(self.takings(total, paid).values())
        return lazhi, chips, tai, subtotal, total, uncapped, paid

    @cache  # noqa: B019
    def takings(self, total, tai):
        request, winner = self.request, self.request["seat_wind"]
        step = self.rules["duanma_tai_chips" if request.get("duanma") else "tai_chips"]
        payers = [seat for seat in seated(request) if seat != winner]
        return {
            seat: payment(self.rules, seat, winner, total, step + step * tai) for seat in payers
        }

    def paid(self, total, tai):
        """What each seat really hands to the winner."""
        request, shares = self.request, self.takings(total, tai)
        rule = "share" if request["self_draw"] else self.rules["discarder_pays"]
        payer = request.get("discarder") or ("east" if "east" in shares else None)
        payer = payer if len(shares) > 1 else next(iter(shares))
        if "liable" in request:
            rule, payer = "all", request["liable"]
        if rule == "share":
            return shares
        owed = sum(shares.values()) if rule == "all" else shares[payer]
        return {seat: owed * (seat == payer) for seat in shares}

    def of_either_shape(self, tiles):
        suits = {tile[1] for tile in tiles if len(tile) == 2}
        honors = any(len(tile) == 1 for tile in tiles)
        special = self.request.get("special")
        return {
            "half_flush": len(suits) == 1 and honors,
            "full_flush": len(suits) == 1 and not honors,
            "self_draw": self.request["self_draw"],
            "concealed_hand": all(m["type"] == "concealed_kong" for m in self.request["melds"]),
            **{code: special == code for code in ("robbed_kong", "kong_replacement", "last_tile")},
        }

    def as_they_lie(self, rule):
        """(弧, triplets, wild cards that count) for every tile that each wild card could join."""
        counts = Counter(self.naturals)
        for joined in combinations_with_replacement([None, *counts], len(self.wilds)):
            hu, triplets = self.hu, [meld[0] for meld in self.melds if meld[0] == meld[1]]
            for tile, count in counts.items():
                helpers = joined.count(tile)
                if rule == "must_join" and helpers:
                    # So many triplets take one wild card and two tiles, and the rest the reverse.
                    left = {
                        twos: count - 2 * twos - (helpers - twos) // 2
                        for twos in range(helpers % 2, helpers + 1, 2)
                    }
                    earning = [twos + (rest >= 3) for twos, rest in left.items() if rest >= 0]
                    if not earning:
                        break
                    hu += max(earning) * set_hu("concealed_pung", tile)
                    triplets.append(tile)
                elif count >= 3 or (count == 2 and helpers == 1 and rule == "complete_triplets"):
                    hu += set_hu("concealed_pung", tile)
                    triplets.append(tile)
                elif tile in self.values:
                    always = count == 2 and self.rules["value_pair"] == "always"
                    hu += self.rules["hu"]["value_pair"] * always
                    if helpers == 2 and rule != "unused":
                        triplets.append(tile)
            else:
                void = joined.count(None) if rule == "must_join" else 0
                for counted in combinations(self.wilds, len(self.wilds) - void):
                    yield hu, triplets, counted

    def complete_readings(self):
        """(substitutes, groups), with every share of the wild cards that leaves just one pair."""
        held = [[tile for tile in self.naturals if tile in family] for family in self.families]
        for choice in combinations_with_replacement(range(4), len(self.wilds)):
            shares = [choice.count(family) for family in range(4)]
            sizes = [(len(tiles) + share) % 3 for tiles, share in zip(held, shares, strict=True)]
            if sorted(sizes) == [0, 0, 0, 2]:
                for parts in product(*map(family_readings, self.families, held, shares)):
                    substitutes = [tile for part in parts for tile in part[0]]
                    yield substitutes, [group for part in parts for group in part[1]]

    def eight_pairs_scores(self):
        if self.melds or self.rules["eight_pairs"] == "off":
            return
        playing = tuple(tile for family in self.families for tile in family)
        unpaired = frozenset(tile for tile in self.naturals if self.naturals.count(tile) % 2)
        for odd in playing:
            for substitutes in by_odd_kinds(playing, len(self.wilds)).get(unpaired ^ {odd}, []):
                counts = Counter([*self.naturals, *substitutes])
                if counts[odd] >= 3 or self.rules["eight_pairs"] == "any_odd_tile":
                    table = self.rules["hu"]
                    hu = table["base"] + table["self_draw"] * self.request["self_draw"] + self.hu
                    triplets = [tile for tile, count in counts.items() if count >= 3]
                    patterns = self.of_either_shape(counts)
                    yield self.figures(hu, triplets, self.wilds, patterns, lazhi=True)

    def scores_with(self, winning_tile, readings):
        wild = winning_tile in self.wilds
        return [
            self.score_reading(substitutes, groups, index, place, wild)
            for substitutes, groups in readings
            for index, group in enumerate(groups)
            for place, tile in enumerate(group)
            if (tile in substitutes if wild else tile == winning_tile)
            and place == group.index(tile)
        ]

    def score_reading(self, substitutes, groups, won_in, place, wild_win):
        drawn, rules = self.request["self_draw"], self.rules
        won_on = groups[won_in][place]
        table = rules["hu"]
        hu = table["base"] + self.hu
        hu += table["self_draw"] * (
            drawn and (rules["self_draw_on_pair"] or len(groups[won_in]) > 2)
        )
        wild_triplet = False
        concealed = sum(meld["type"] == "concealed_kong" for meld in self.request["melds"])
        for index, group in enumerate(groups):
            tile, here = group[0], index == won_in
            if len(group) == 2:
                pair = tile
                earns = tile in self.values and (here or rules["value_pair"] == "always")
                hu += table["value_pair"] * earns + table["pair_wait"] * here
            elif tile != group[1]:
                hu += table["closed_wait"] * (here and place == 1)
                hu += table["edge_wait"] * (here and tile[0] + won_on[0] in ("13", "77"))
            else:
                hu += set_hu("pung" if here and not drawn else "concealed_pung", tile)
                concealed += drawn or not here
                free = substitutes.count(tile) - (wild_win and not here and won_on == tile)
                wild_triplet |= tile in self.values and free >= 3 and (wild_win or not here)

        everything = groups + self.melds
        triplets = [g[0] for g in everything if len(g) > 2 and g[0] == g[1]]
        chows = [min(g) for g in everything if g[0] != g[1]]
        tiles = [tile for group in everything for tile in group]
        calls = {
            "either": won_on in self.values or wild_triplet,
            "winning_tile": won_on in self.values,
            "wild_triplet": wild_triplet,
            "any_win": True,
        }[rules["mixed_caishen"]]
        winds = {wind for wind in "ESWN" if wind in triplets}
        open_melds = sum(meld["type"] != "concealed_kong" for meld in self.request["melds"])
        patterns = {
            **self.of_either_shape(tiles),
            "mixed_caishen": len(self.wilds) >= 3 and calls,
            "four_winds": len(winds) == 4,
            "little_four_winds": len(winds) == 3 and winds | {pair} == set("ESWN"),
            "all_major_triplets": len(triplets) == 5 and all(map(major, tiles)),
            "all_triplets": len(triplets) == 5,
            "full_straight": any(all(rank + suit in chows for rank in "147") for suit in "mps"),
            "all_chows": len(chows) == 5 and pair not in self.values,
            "all_melded": open_melds == 5 and not drawn,
            "three_concealed": concealed >= 3,
        }
        return self.figures(hu, triplets, self.wilds, patterns)

    def score(self):
        request = self.request
        if not request.get("won", True):
            ways = self.as_they_lie(self.rules["loser_wilds"])
            scores = [self.figures(*way, won=False) for way in ways]
            return max(scores, key=lambda score: (score[5], score[2], score[3]))
        if sum(tile in self.caishen for tile in self.wilds) >= 3:
            hu, triplets, wilds = next(self.as_they_lie("unused"))
            return self.figures(self.rules["hu"]["base"] + hu, triplets, wilds, lazhi=True)

        readings, pairs = list(self.complete_readings()), list(self.eight_pairs_scores())
        if not readings and not pairs:
            return None
        possible = set(request["hand"] if request["self_draw"] else self.naturals)
        if "winning_tile" in request:
            possible = {request["winning_tile"]}
        elif request.get("special") == "robbed_kong":  # the other three are in the kong
            held = request["hand"] + [tile for meld in self.melds for tile in meld]
            possible = {tile for tile in possible if held.count(tile) == 1}
        return min(max(self.scores_with(tile, readings) + pairs) for tile in possible)


def oracle(request):
    """(拉直, the winner's chips, 台, subtotal, total), or None for a hand that does not win."""
    seat = Seat(request)
    score = seat.score()
    taken = sum(seat.paid(score[4], score[6]).values()) if score and request.get("won", True) else 0
    Seat.takings.cache_clear()
    return score and (score[0], taken, *score[2:5])


def settle_oracle(request):
    """Each seat's net in a deal whose seats are all tiles."""
    winner, rules = request["winner"], rules_of(request)
    shared = {key: value for key, value in request.items() if key not in ("seats", "winner")}
    seats = {
        wind: Seat({**shared, **held, "seat_wind": wind, "won": wind == winner})
        for wind, held in request["seats"].items()
    }
    scores = {wind: seat.score() for wind, seat in seats.items()}
    takings = seats[winner].paid(scores[winner][4], scores[winner][6])
    net = {**{wind: -chips for wind, chips in takings.items()}, winner: sum(takings.values())}

    turned = request["caishen"]
    plays = turned not in FLOWERS and (turned != "P" or rules["white_dragon"] == "honor")
    identical = plays and request["seats"][winner]["hand"].count(turned) >= 3
    if not (identical or (rules["blessing_zeroes_others"] and request.get("special") in BLESSINGS)):
        for pair in combinations(takings, 2) if rules["side_payments"] else ():
            low, high = sorted(pair, key=lambda wind: scores[wind][4])
            chips = payment(rules, low, high, scores[high][4] - scores[low][4])
            net[low] -= chips
            net[high] += chips
    return net
