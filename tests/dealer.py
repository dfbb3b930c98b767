"""Seeded random hands, deals and matches, as requests in the plain form."""

from collections import Counter

from scoring.rules import HOUSE_RULES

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
    return rules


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
        melds, hand = [], []
        for _ in range(rng.choice([0, 0, 0, 1, 1, 2, 2, 3, 4] + [5] * (style != "table"))):
            tiles = self.group(pool, 3, triplets)
            kind = "pung" if tiles[0] == tiles[1] else "chow"
            if kind == "pung" and rng.random() < 0.25 and self.take(tiles[:1]):
                kind, tiles = rng.choice(["kong", "concealed_kong"]), [*tiles, tiles[0]]
            melds.append({"type": kind, "tiles": tiles})
        for size in [3] * (5 - len(melds)) + [2]:
            hand += self.group(pool, size, triplets)

        cards = self.wilds(seat, min(wilds, len(hand)), most_caishen)
        if style == "table" or rng.random() < 0.7:
            rng.shuffle(hand)  # otherwise the wild cards fill whole groups
        elif rng.random() < 0.5:
            hand.reverse()
        hand[: len(cards)] = cards
        rng.shuffle(hand)

        wild = caishen_of(self.turned) + own_flowers(seat)
        plain = FLOWERS + ["P"] * (not self.white_plays)
        flowers = [
            tile
            for tile in plain
            if rng.random() < (0.02 if tile in wild else 0.1) and self.take([tile])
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

    def loser(self, seat):
        holding = self.holding(seat, self.rng.choice([0, 0, 1, 2, 2, 3, 4]), "table", 3)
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
            request = {"seat_wind": seat, "caishen": wall.turned, **holding}
            return {**request, **wall.win(holding["hand"], seat)}


def any_hand(rng, wild_weights=(30, 30, 25, 12, 3)):
    """A legal hand of any kind, under any rules: most win, some do not, and some only claim to."""
    seat, rules = rng.choice(SEATS), random_rules(rng) if rng.random() < 0.7 else {}
    wall = Wall(rng, rules)
    request = {"seat_wind": seat, "caishen": wall.turned, "duanma": rng.random() < 0.3}
    request["rules"] = rules
    kind = rng.choices(["win", "spoiled", "loser", "three_caishen"], [70, 12, 15, 3])[0]
    if kind == "loser":
        return {**request, **wall.loser(seat), "won": False}

    wilds = 4 if kind == "three_caishen" else rng.choices(range(5), wild_weights)[0]
    style = rng.choice(list(STYLES))
    holding = wall.holding(seat, wilds, style, 3 if kind == "three_caishen" else 2)
    if kind != "win":
        wall.spoil(holding["hand"], seat, rng.choice([1, 1, 2]))
    request |= holding | wall.win(holding["hand"], seat)
    if rng.random() < 0.15:
        del request["winning_tile"]
    if not holding["melds"] and rng.random() < 0.1 and (seat == "east") == request["self_draw"]:
        request["special"] = "heavenly" if seat == "east" else "earthly"
    return request


def deal_by_tiles(rng, rules=None):
    """A settle request with four seats of tiles."""
    wall, winner = Wall(rng, rules), rng.choice(SEATS)
    wilds = rng.choices([0, 1, 2, 3], [40, 40, 15, 5])[0]
    seats = {winner: wall.holding(winner, wilds, "table", 3)}
    seats |= {seat: wall.loser(seat) for seat in SEATS if seat != winner}
    request = {"caishen": wall.turned, "winner": winner, "seats": seats}
    return {**request, **wall.win(seats[winner]["hand"], winner)}


def deal_by_counts(rng):
    winner = rng.choice(SEATS)
    seats = {seat: {"hu": rng.choice([0, 0, 4, 10, 18, 40, 96, 320])} for seat in SEATS}
    seats[winner] = {"hu": rng.choice([20, 26, 60, 120, 300, 352]), "tai": rng.randrange(5)}
    return {"winner": winner, "seats": seats, "self_draw": rng.random() < 0.4}


def by_name(deal, dealer):
    """A settle request as an entry of a match in which player number `dealer` deals."""
    name = {seat: PLAYERS[(dealer + wind) % 4] for wind, seat in enumerate(SEATS)}
    if deal.get("draw"):
        return deal
    seats = {name[seat]: holding for seat, holding in deal["seats"].items()}
    return {**deal, "winner": name[deal["winner"]], "seats": seats}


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
                deal = deal_by_tiles(rng, rules) if kind == "tiles" else deal_by_counts(rng)
                stays = deal["winner"] == "east"
            entries.append(by_name(deal, dealer))
            dealer = (dealer + (not stays)) % 4
        deals.append(deal)
    return {"players": PLAYERS, "deals": entries, "rules": rules}, deals
