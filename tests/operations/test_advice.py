import random

import pytest

from tests import direct
from tests.api import brief, faults, hand, ok
from tests.dealer import any_hand, hand_in_play, still_playing
from tests.shanten import PLAYING, comparable_hand, library_discards, slow_distance

READY = "123m 456m 789s 123p 24s CC"


def advice(tiles, **more):
    return ok("/v1/advice", hand(tiles, winning_tile=None, **more))


def sixteen(rng):
    """Half are near a win of any kind, 八对半 among them."""
    if rng.random() < 0.5:
        return {**hand_in_play(rng, 16), "rules": {"eight_pairs": "any_odd_tile"}}
    request = any_hand(rng, rules={"eight_pairs": rng.choice(["with_triplet", "any_odd_tile"])})
    if request.pop("won", True):
        request["hand"].pop()
    return still_playing(request)


@pytest.mark.slow
def test_distance_and_useful_tiles_agree_with_a_slow_search():
    rng = random.Random(1)
    for number in range(80):
        request = sixteen(rng)
        answer = direct.advice(request)
        assert answer["distance"] == slow_distance(request), request
        out = [
            request["caishen"],
            *request["hand"],
            *(t for m in request["melds"] for t in m["tiles"]),
        ]
        useful = [one["tile"] for one in answer["useful"]]
        for tile in PLAYING if number % 5 == 0 else ():
            closer = (
                slow_distance({**request, "hand": [*request["hand"], tile]}) < answer["distance"]
            )
            assert (tile in useful) == (closer and out.count(tile) < 4), (tile, request)


def test_discards_agree_with_the_mahjong_library():
    rng = random.Random(2)
    for _ in range(40):
        request = comparable_hand(rng)
        discards = direct.advice(request)["discards"]
        ours = {one["tile"]: (one["distance"], one["unseen"]) for one in discards}
        assert ours == library_discards(request), request
        order = [(distance, -unseen) for distance, unseen in ours.values()]
        assert order == sorted(order)


def test_a_ready_hands_useful_tiles_are_its_waits():
    rng, ready = random.Random(3), 0
    for _ in range(100):
        answer = direct.advice(request := sixteen(rng))
        if answer["distance"] == 0:
            assert answer["useful"] == direct.waits(request)["waits"]
            ready += 1
    assert ready > 20


def test_a_discard_leaves_the_sixteen_with_that_tile_seen():
    [best, *_] = advice(f"{READY} 2s")["discards"]
    left = advice("123m 456m 789s 123p 22s CC", seen="4s")
    assert (best["tile"], best["useful"]) == ("4s", left["useful"])


def test_ties_go_to_the_tile_that_is_least_use():
    discards = advice("123m 456m 789s 123p 99p N W F", seen="NNN WWW FFF")["discards"]
    assert [one["tile"] for one in discards[:3]] == ["W", "N", "F"]


@pytest.mark.parametrize("route", ["/v1/waits", "/v1/advice"])
def test_seen_tiles(route):
    def unseen(**more):
        answer = ok(route, hand(READY, winning_tile=None, **more))
        return {one["tile"]: one["unseen"] for one in answer.get("waits") or answer["useful"]}

    assert unseen(seen="333s") == {"5p": 3, "3s": 1, "2f": 1}
    assert unseen(seen="3333s 8f") == {"5p": 3, "2f": 1, "6f": 1}
    assert "6f" in unseen(rules={"eight_flowers": True})
    assert faults(route, hand(READY, winning_tile=None, seen="CCC")) == ["too_many_copies /seen"]
    warnings = ok(route, hand(READY, winning_tile=None, seen="5p"))["warnings"]
    assert brief(warnings) == ["turned_tile_seen /seen"]


def test_three_caishen_are_complete_and_two_are_only_wild():
    assert (answer := advice("147m 147555p 147s ESWN"))["distance"] == -1
    assert (answer["useful"], answer["wild"]) == ([], ["5p", "2f"])
    assert advice("147m 14755p 147s ESWNC")["distance"] == 8
    assert faults("/v1/advice", hand("123m", winning_tile=None)) == ["wrong_tile_count /hand"]


@pytest.mark.parametrize(
    ("tiles", "more", "said"),
    [
        ("CCCC 123m 456m 789s 13p 24s", {}, "Best: Concealed kong C"),
        ("159m 147s 555p 19p ESWNCF", {}, "The hand has won: lay it down"),
        (
            READY,
            {"offered": "3s", "discarder": "E"},
            "Win: +30 30弧 1台\nChow from 2s, then discard 1m",
        ),
        (
            "NN 8f 1356789m 9m 268p",
            {"melds": ["456s"], "flowers": "P", "seat_wind": "N", "caishen": "2p"},
            "Pays more: Discard ",
        ),
    ],
)
def test_the_receipt_says_what_to_do(tiles, more, said):
    assert said in ok("/v1/advice?format=text", hand(tiles, winning_tile=None, **more))


def test_an_offer_needs_its_discarder():
    request = hand(READY, winning_tile=None, offered="3s")
    assert faults("/v1/advice", request) == ["missing_field /discarder"]


def test_a_robbed_kong_is_told_by_special_and_needs_the_offered_tile():
    ready = {"seat_wind": "south", "caishen": "5p", "hand": "23m 456m 789s 123p 234s 99p"}
    robbed = {**ready, "offered": "1m", "discarder": "east", "special": "抢杆胡"}
    assert [claim["type"] for claim in ok("/v1/advice", robbed)["claims"]] == ["win", "pass"]
    for wrong in ({**ready, "special": "robbed_kong"}, {**robbed, "special": "earthly"}):
        assert faults("/v1/advice", wrong) == ["invalid_value /special"]
