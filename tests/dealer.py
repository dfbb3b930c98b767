"""Seeded random hands, deals and matches, as requests in the plain form.

They are paid as stated, since some hold what a table overlooks, such as a caishen set aside.
"""

from collections import Counter

from scoring.rules import HOUSE_RULES, TABLES

SEATS = ["east", "south", "west", "north"]
SUITED = [f"{rank}{suit}" for suit in "mps" for rank in range(1, 10)]
HONORS = list("ESWNCF")
FLOWERS = [f"{n}f" for n in range(1, 9)]
PLAYERS = ["阿明", "Bo", "小陈", "老王"]

# Which tiles a hand's groups are drawn from, and how often a set is a triplet.
STYLES = {
    "table": (lambda rng: SUITED + HONORS, 0.3),
    "one_suit": (lambda rng: _suit(rng), 0.35),
    "half_flush": (lambda rng: _suit(rng) + HONORS, 0.4),
    "triplets": (lambda rng: SUITED + HONORS, 0.95),
    "majors": (lambda rng: [t for t in SUITED if t[0] in "19"] + HONORS, 0.95),
    "honors": (lambda rng: HONORS * 4 + _suit(rng), 0.8),
    "winds": (lambda rng: list("ESWN") * 12 + SUITED[:9], 0.8),
    "straight": (lambda rng: SUITED + HONORS, 0.3),
    "pairs": (lambda rng: rng.choice([SUITED + HONORS * 2, _suit(rng) + HONORS]), 0.9),
}


def _suit(rng):
    suit = rng.choice("mps")
    return [tile for tile in SUITED if tile[1] == suit]


def random_rules(rng):
    rules = {rule.name: rng.choice(rule.values) for rule in HOUSE_RULES if rng.random() < 0.4}
    if "cap" in rules:
        rules["cap"] = rng.choice([100, 160, 300, 400, 10_000])
    for name in ("tai_chips", "duanma_tai_chips"):
        if name in rules:
            rules[name] = rng.choice([0, 1, 10, 1000])
    for name, entries in TABLES.items() if rng.random() < 0.8 else ():
        rules[name] = {e.code: _random_worth(rng, e) for e in entries if rng.random() < 0.35}
    return rules


def _random_worth(rng, entry):
    usual = [0, 1, 2, 3, "lazhi"] if entry.topic == "tai" else [0, 1, 2, 4, 10, 20]
    return rng.choice([*(v for v in usual if v in entry.values), rng.choice(entry.values)])


def who_pays(rng, request, winner, seated=SEATS):
    """A discarder for a win on a discard, and now and then a liable seat."""
    others, said = [seat for seat in seated if seat != winner], {}
    if not request["self_draw"]:
        said["discarder"] = "east" if request.get("special") == "earthly" else rng.choice(others)
    return {**said, "liable": rng.choice(others)} if rng.random() < 0.05 else said


def random_table(rng):
    """The `empty_seats` of a request, and who is seated."""
    empty = rng.sample(SEATS[1:], rng.choice([0, 0, 0, 1, 2]))
    return {"empty_seats": empty} if empty else {}, [s for s in SEATS if s not in empty]


def own_flowers(seat):
    return [FLOWERS[SEATS.index(seat)], FLOWERS[SEATS.index(seat) + 4]]


def caishen_of(turned):
    if turned in FLOWERS:
        return FLOWERS[:4] if turned in FLOWERS[:4] else FLOWERS[4:]
    return [] if turned == "none" else [turned]


class Wall:
    """One set of tiles, so that no deal has a fifth copy."""

    def __init__(self, rng, rules=None):
        self.rng = rng
        self.white_plays = (rules or {}).get("white_dragon") == "honor"
        self.left = Counter(
            {**dict.fromkeys([*SUITED, *HONORS, "P"], 4), **dict.fromkeys(FLOWERS, 1)}
        )
        self.turned = rng.choice(list(self.left.elements()))
        self.left[self.turned] -= 1

    def take(self, tiles):
        if not Counter(tiles) <= self.left:
            return False
        self.left.subtract(tiles)
        return True

    def group(self, pool, size, triplets):
        pool = pool + ["P"] * (self.white_plays and "C" in pool)
        for attempt in range(1000):
            tile = self.rng.choice(pool if attempt < 50 else SUITED)
            tiles = [tile] * size
            if size == 3 and tile in SUITED and self.rng.random() > triplets:
                low = min(int(tile[0]), 7)
                tiles = [f"{low + step}{tile[1]}" for step in range(3)]
            if self.turned not in tiles and self.take(tiles):
                return tiles
        raise AssertionError("the wall ran out")

    def wilds(self, seat, count, most_caishen):
        caishen = caishen_of(self.turned)
        offered = [t for t in self.left.elements() if t in caishen or t in own_flowers(seat)]
        self.rng.shuffle(offered)
        taken = []
        for tile in offered:
            if len(taken) < count and sum(t in caishen for t in [*taken, tile]) <= most_caishen:
                taken.append(tile)
        self.take(taken)
        return taken

    def holding(self, seat, wilds, style, most_caishen=2):
        """Seventeen tiles that win."""
        rng = self.rng
        pool, triplets = STYLES[style][0](rng), STYLES[style][1]
        melds, hand, planned = [], [], []
        if style == "straight":
            suit = _suit(rng)
            chows = rng.sample([suit[:3], suit[3:6], suit[6:]], 3)
            planned = [chow for chow in chows if self.turned not in chow and self.take(chow)]
        melded = rng.choice([0, 0, 0, 1, 1, 2, 2, 3, 4] + [5] * (style != "table"))
        for _ in range(0 if style == "pairs" else melded):
            tiles = planned.pop() if planned else self.group(pool, 3, triplets)
            kind = "pung" if tiles[0] == tiles[1] else "chow"
            if kind == "pung" and rng.random() < 0.25 and self.take(tiles[:1]):
                kind, tiles = rng.choice(["kong", "concealed_kong"]), [*tiles, tiles[0]]
            melds.append({"type": kind, "tiles": tiles})
        sizes = [3] * (5 - len(melds)) + [2]
        if style == "pairs":
            sizes = [2] * 7 + rng.choice([[3], [3], [2, 1]])
        for size in sizes:
            hand += planned.pop() if planned else self.group(pool, size, triplets)

        cards = self.wilds(seat, min(wilds, len(hand)), most_caishen)
        if style == "table" or rng.random() < 0.7:
            rng.shuffle(hand)  # otherwise the wild cards fill whole groups
        elif rng.random() < 0.5:
            hand.reverse()
        hand[: len(cards)] = cards
        rng.shuffle(hand)

        wild = caishen_of(self.turned) + own_flowers(seat)
        plain = FLOWERS + ["P"] * (not self.white_plays)
        luck = 4 if style != "table" and rng.random() < 0.2 else 1  # enough for 四花
        flowers = [
            tile
            for tile in plain
            if rng.random() < luck * (0.02 if tile in wild else 0.1) and self.take([tile])
        ]
        return {"hand": hand, "melds": melds, "flowers": flowers}

    def spoil(self, hand, seat, changes):
        """Swap some natural tiles for others."""
        wild = caishen_of(self.turned) + own_flowers(seat)
        for _ in range(changes):
            place, tile = self.rng.randrange(len(hand)), self.rng.choice(SUITED + HONORS * 2)
            if hand[place] not in wild and tile not in wild and self.take([tile]):
                hand[place] = tile

    def win(self, hand, seat):
        tile = self.rng.choice(hand)
        wild = tile in caishen_of(self.turned) + own_flowers(seat)
        return {"winning_tile": tile, "self_draw": wild or self.rng.random() < 0.4}

    def special(self, holding, seat, self_draw, tile, rules):
        """One that could go with this win, or None."""
        held = holding["hand"] + [t for meld in holding["melds"] for t in meld["tiles"]]
        wild = caishen_of(self.turned) + own_flowers(seat)
        robbed = [t for t in holding["hand"] if held.count(t) == 1 and t not in wild]
        ways = ["robbed_kong"] * (not self_draw and (tile in robbed if tile else bool(robbed)))
        replaced = holding["flowers"] or any(len(m["tiles"]) == 4 for m in holding["melds"])
        ways += ["last_tile", *["kong_replacement"] * bool(replaced)] * self_draw
        if not holding["melds"]:
            ways += ["heavenly" if self_draw else "earthly"] * ((seat == "east") == self_draw)
            human = rules.get("human_win", rules.get("preset") == "online")
            ways += ["human"] * (human and seat != "east")
        return self.rng.choice(ways) if ways else None

    def loser(self, seat, style="table"):
        holding = self.holding(seat, self.rng.choice([0, 0, 1, 2, 2, 3, 4]), style, 3)
        holding["hand"].pop()
        self.spoil(holding["hand"], seat, self.rng.randrange(8))
        return holding


def table_hand(rng):
    """A winning hand as at a table: 40% no wild card, 40% one, 15% two, 5% more."""
    wilds = rng.choices([0, 1, 2, 3, 4], [40, 40, 15, 4, 1])[0]
    while True:
        seat, wall = rng.choice(SEATS), Wall(rng)
        holding = wall.holding(seat, wilds, "table")
        wild = caishen_of(wall.turned) + own_flowers(seat)
        if sum(tile in wild for tile in holding["hand"]) == wilds:
            request = {"seat_wind": seat, "caishen": wall.turned, **holding, "as_stated": True}
            return {**request, **wall.win(holding["hand"], seat)}


def any_hand(rng, wild_weights=(30, 30, 25, 12, 3), rules=None):
    """A legal hand of any kind, under any rules: most win, some do not, and some only claim to."""
    if rules is None:
        rules = rng.choice([{}, {"preset": "online"}, random_rules(rng), random_rules(rng)])
    table, seated = random_table(rng)
    seat, wall = rng.choice(seated), Wall(rng, rules)
    request = {"seat_wind": seat, "caishen": wall.turned, "duanma": rng.random() < 0.3}
    request |= {"rules": rules, **table, "as_stated": True}
    kind = rng.choices(["win", "spoiled", "loser", "three_caishen"], [70, 12, 15, 3])[0]
    if kind == "loser":
        return {
            **request,
            **wall.loser(seat, rng.choice(["table", "pairs", "honors"])),
            "won": False,
        }

    wilds = 4 if kind == "three_caishen" else rng.choices(range(5), wild_weights)[0]
    style = rng.choice(list(STYLES))
    holding = wall.holding(seat, wilds, style, 3 if kind == "three_caishen" else 2)
    if kind != "win":
        wall.spoil(holding["hand"], seat, rng.choice([1, 1, 2]))
    request |= holding | wall.win(holding["hand"], seat)
    if rng.random() < 0.15:
        del request["winning_tile"]
    how = request["self_draw"], request.get("winning_tile")
    if rng.random() < 0.15 and (special := wall.special(holding, seat, *how, rules)):
        request["special"] = special
    if rng.random() < 0.05:
        request["extra_tai"] = rng.choice([1, 2, 20])
    return request | who_pays(rng, request, seat, seated)


def deal_by_tiles(rng, rules=None, seated=SEATS):
    """A settle request with tiles for each seat."""
    wall, winner = Wall(rng, rules), rng.choice(seated)
    wilds = rng.choices([0, 1, 2, 3], [40, 40, 15, 5])[0]
    seats = {winner: wall.holding(winner, wilds, "table", 3)}
    seats |= {seat: wall.loser(seat) for seat in seated if seat != winner}
    request = {"caishen": wall.turned, "winner": winner, "seats": seats, "as_stated": True}
    request |= wall.win(seats[winner]["hand"], winner)
    return request | who_pays(rng, request, winner, seated)


def any_deal(rng):
    """At a table of any size, under any rules, and sometimes with a special win."""
    rules = rng.choice([{}, {"preset": "online"}, random_rules(rng)])
    table, seated = random_table(rng)
    deal = {**deal_by_tiles(rng, rules, seated), **table, "rules": rules}
    wall, winner = Wall(rng), deal["winner"]
    wall.turned, how = deal["caishen"], (deal["self_draw"], deal["winning_tile"])
    if rng.random() < 0.3 and (special := wall.special(deal["seats"][winner], winner, *how, rules)):
        deal["special"] = special
        deal |= who_pays(rng, deal, winner, seated)
        for seat, held in deal["seats"].items() if special == "robbed_kong" else ():
            if [deal["winning_tile"]] * 3 in [meld["tiles"] for meld in held["melds"]]:
                deal["discarder"] = seat
    return {**deal, "duanma": rng.random() < 0.3}


def still_playing(request):
    """Without what only a finished hand has."""
    finished = ("winning_tile", "special", "liable", "extra_tai", "discarder")
    return {key: value for key, value in request.items() if key not in finished}


def hand_in_play(rng, size=17, wilds=None):
    """From a first deal to a ready hand, as over the course of a game."""
    seat, wall = rng.choice(SEATS), Wall(rng)
    wilds = rng.choices([0, 1, 2, 3], [50, 35, 12, 3])[0] if wilds is None else wilds
    holding = wall.holding(seat, wilds, "table")
    wall.spoil(holding["hand"], seat, rng.randrange(1, 20))
    del holding["hand"][: 17 - size]
    return {"seat_wind": seat, "caishen": wall.turned, **holding}


def deal_by_counts(rng, rules=None):
    winner, base = rng.choice(SEATS), (rules or {}).get("hu", {}).get("base", 20)
    seats = {seat: {"hu": rng.choice([0, 0, 4, 10, 18, 40, 96, 320])} for seat in SEATS}
    seats[winner] = {
        "hu": max(base, rng.choice([20, 26, 60, 120, 300, 352])),
        "tai": rng.randrange(5),
    }
    request = {"winner": winner, "seats": seats, "self_draw": rng.random() < 0.4}
    return request | who_pays(rng, request, winner) | {"as_stated": True}


def by_name(deal, dealer):
    """A settle request as an entry of a match in which player number `dealer` deals."""
    name = {seat: PLAYERS[(dealer + wind) % 4] for wind, seat in enumerate(SEATS)}
    if deal.get("draw"):
        return deal
    seats = {name[seat]: holding for seat, holding in deal["seats"].items()}
    named = {key: name[deal[key]] for key in ("winner", "discarder", "liable") if key in deal}
    return {**deal, **named, "seats": seats}


def random_match(rng, length, rules=None, kinds=("tiles", "counts", "draw", "transfer", "rebuy")):
    """A match request, and each of its deals as a settle request (None for other entries)."""
    rules = rules or {}
    weights = {"tiles": 3, "counts": 6, "draw": 1, "transfer": 1, "rebuy": 1}
    entries, deals, dealer = [], [], 0
    for kind in rng.choices(kinds, [weights[kind] for kind in kinds], k=length):
        deal, (a, b), chips = None, rng.sample(PLAYERS, 2), rng.randrange(1, 120)
        if kind == "transfer":
            entries.append({"type": kind, "payments": [{"payer": a, "payee": b, "chips": chips}]})
        elif kind == "rebuy":
            entries.append({"type": kind, "player": a, "chips": chips})
        else:
            if kind == "draw":
                deal, stays = {"draw": True}, rules.get("dealer_after_draw") == "stays"
            else:
                deal = deal_by_tiles(rng, rules) if kind == "tiles" else deal_by_counts(rng, rules)
                stays = deal["winner"] == "east"
            entries.append(by_name(deal, dealer))
            dealer = (dealer + (not stays)) % 4
        deals.append(deal)
    return {"players": PLAYERS, "deals": entries, "rules": rules}, deals
