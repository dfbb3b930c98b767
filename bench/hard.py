"""The hands that cost the search most: one suit, four wild cards, and no winning tile."""

import random
from typing import Any

from scoring.rules import TABLES
from tests.dealer import PLAYERS
from tests.direct import score_or_none


def one_suit_hand(naturals: str, seat: str = "south") -> dict[str, Any]:
    own = {"east": "15f", "south": "26f", "west": "37f", "north": "48f"}[seat]
    return {"seat_wind": seat, "caishen": "N", "hand": f"{naturals} NN {own}", "self_draw": True}


def one_suit_hands(rng: random.Random, count: int, seat: str = "south") -> list[dict[str, Any]]:
    hands: dict[str, dict[str, Any]] = {}
    while len(hands) < count:
        width = rng.randrange(5, 10)
        low = rng.randrange(1, 11 - width)
        ranks = sorted(rng.sample([*range(low, low + width)] * 4, 13))
        naturals = "".join(map(str, ranks)) + rng.choice("mps")
        if score_or_none(hand := one_suit_hand(naturals, seat)):
            hands[naturals] = hand
    return list(hands.values())


def hard_match(hands: list[dict[str, Any]]) -> dict[str, Any]:
    """East wins with each of these, and so keeps the deal."""
    others = {PLAYERS[1]: {"hand": "CC FF SS 26f N"}, PLAYERS[2]: {}, PLAYERS[3]: {}}
    won = {"winner": PLAYERS[0], "caishen": "N", "self_draw": True, "as_stated": True}
    deals = [{**won, "seats": {PLAYERS[0]: {"hand": hand["hand"]}, **others}} for hand in hands]
    return {"players": PLAYERS, "deals": deals, "rules": {"loser_wilds": "complete_triplets"}}


def hard_season(rng: random.Random, matches: int) -> dict[str, Any]:
    return {"matches": [hard_match(one_suit_hands(rng, 50, "east") * 10)] * matches}


EVERY_PATTERN = {
    "preset": "online",
    "eight_pairs": "any_odd_tile",
    "white_dragon": "honor",
    "eight_flowers": True,
    "discarder_pays": "alone",
    "hu": {"edge_wait": 2, "pair_wait": 2},
    "tai": {entry.code: 1 for entry in TABLES["tai"]},
}
