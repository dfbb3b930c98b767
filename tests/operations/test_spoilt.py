"""A played deal with one fact left out or spoilt has its true chips, or is refused."""

import random
from collections import Counter

import pytest

import longgang
from scoring.doubts import DOUBTS
from scoring.tiles import CODES, FLOWERS, codes
from scoring.wilds import caishen
from tests import direct, selfplay
from tests.api import COUNTS, hand, ok
from tests.contract import HARMLESS

FLOWER_CODES = codes(FLOWERS)


def with_seat(request, seat, **changes):
    return request | {"seats": request["seats"] | {seat: request["seats"][seat] | changes}}


def spoilt(request, truth, in_last_draw):
    """Yield each change that cannot make another lawful deal, with its name."""
    for field in ("winning_tile", "discarder", "caishen"):
        if field in request:
            yield f"no {field}", request | {field: None}
    if truth["special"] in ("heavenly", "kong_replacement", "last_tile"):
        yield "no self_draw", request | {"self_draw": None}

    winner, wild = truth["winner"], codes(caishen(CODES.index(request["caishen"])))
    won = truth["seats"][winner]
    if not any(seat["zeroed"] for seat in truth["seats"].values()) and "claimants" not in request:
        count = {"hu": won["hu"]["total"], "tai": won["tai"]["paid"]}
        if not won["lazhi"]["applies"] or truth["rules"].get("lazhi_tai", "three") == "three":
            yield "a count", request | {"seats": request["seats"] | {winner: count}}
    if (
        winner == "east"
        and truth["self_draw"]
        and any("melds" in s for s in request["seats"].values())
    ):
        yield "天胡 after a meld", request | {"special": "heavenly"}
    if sum(tile in wild for tile in request["seats"][winner]["hand"]) >= 3 and not in_last_draw:
        other = next(seat for seat in request["seats"] if seat != winner)
        seats = request["seats"] | {other: {"hu": 20}}
        seats[winner] = {"hand": [tile for tile in seats[winner]["hand"] if tile in wild]}
        yield (
            "three caishen lose",
            request | {"winner": other, "winning_tile": None, "seats": seats},
        )

    for seat, held in request["seats"].items():
        tiles, flowers = held.get("hand", []), held.get("flowers", [])
        for flower in {*tiles} & {*wild} & {*FLOWER_CODES}:
            rest = [tile for tile in tiles if tile != flower]
            aside = flowers + [flower] * (len(tiles) - len(rest))
            yield "a caishen set aside", with_seat(request, seat, hand=rest, flowers=aside)
        if flowers and seat != winner and not in_last_draw:
            # It takes the place of its replacement, which may be any tile.
            kept = [*tiles[1:], flowers[0]]
            yield "a flower kept", with_seat(request, seat, hand=kept, flowers=flowers[1:])
        if melds := held.get("melds"):
            yield "bare melds", with_seat(request, seat, melds=[meld["tiles"] for meld in melds])


def test_no_spoilt_deal_is_paid_other_chips():
    rng, refused, paid = random.Random(2), Counter(), Counter()
    for _ in range(150):
        asked, position = selfplay.random_deal(rng)
        position, moves = selfplay.played(rng, position)
        answer = direct.play({**asked, "moves": moves})
        request, truth = answer["settle_request"], answer["settlement"]
        if not truth["winner"]:
            continue
        for name, changed in spoilt(request, truth, position.stage.in_last_draw):
            try:
                settled = direct.settle(changed)
            except longgang.RefusedError:
                refused[name] += 1
            else:
                assert (settled["net"], settled["warnings"]) == (truth["net"], []), (name, changed)
                paid[name] += 1
    assert len(refused) >= 8, refused
    assert len(paid) >= 4, paid


DEAL = {"winner": "east", "seats": COUNTS}
MATCH = {"players": list(COUNTS), "deals": [DEAL]}
DATED = MATCH | {"date": "2026-12-04"}
SHEET = "date,a,b\n{}12-04,5,-5"


def won(name, other="b"):
    return {
        "players": [name, other],
        "deals": [{"winner": name, "seats": {name: {"hu": 20}, other: {}}}],
    }


# For each warning that is no doubt: a request that gets it, and one that says the same without it.
WARNED = {
    "dealer_out_of_turn": (
        "match",
        MATCH | {"deals": [DEAL | {"dealer": "west"}]},
        MATCH | {"deals": [DEAL | {"dealer": "west", "as_played": True}]},
    ),
    "repeated_entry": ("match", MATCH | {"deals": [DEAL | {"id": 1}] * 2}, MATCH),
    "invisible_name": ("match", won("\u200b"), won("a")),
    "similar_names": ("match", won("a\u200b", "a"), won("a")),
    "repeated_match": ("season", {"matches": [DATED, DATED]}, {"matches": [DATED]}),
    "unused_alias": ("season", {"matches": [DATED], "aliases": {"x": "y"}}, {"matches": [DATED]}),
    "sheet_assumed": (
        "season",
        {"matches": [SHEET.format("")]},
        {"matches": [SHEET.format("2026-")]},
    ),
}


@pytest.mark.parametrize("code", WARNED)
def test_a_warning_that_is_no_doubt_moves_no_chips(code):
    route, *requests = WARNED[code]
    warned, plain = (ok(f"/v1/{route}", request) for request in requests)
    assert ([w["code"] for w in warned["warnings"]], plain["warnings"]) == ([code], [])
    assert [row["net"] for row in warned["standings"]] == [row["net"] for row in plain["standings"]]


def test_the_other_warnings_are_asked_for_or_come_with_advice():
    assert HARMLESS - WARNED.keys() == {"several_honors", "turned_tile_seen"}
    assert not HARMLESS & DOUBTS
    request = hand(["SW"], won=False, winning_tile=None)
    with pytest.raises(longgang.RefusedError, match="SW"):
        direct.score(request)
    [warning] = direct.score(request | {"as_stated": True})["warnings"]
    assert warning["code"] == "several_honors"
