"""The online rules' extra hands and options, one rule a test."""

import pytest

from scoring.rules import Rules
from tests.api import client, client_with, faults, hand, items, ok, reasons, score, tai

LOSER = {"won": False, "winning_tile": None}
PAIRS = "1133m 2277p 7799s EE"


@pytest.mark.parametrize(
    ("tiles", "melds", "earned"),
    [
        ("123456789m 123p 234s 99p", [], True),
        ("123m 456s 789s 123s 99p 111p", [], True),
        ("123m 123s 456s 234p 99p", ["789s"], True),
        ("123m 123s 46s 79s 55p 234p 99p", [], True),
        ("123m 456s 789p 123p 234s EE", [], False),
        ("123m 234s 456s 789s 123p EE", [], False),
    ],
)
def test_full_straight_is_three_chows_of_one_suit(tiles, melds, earned):
    rules = {"full_straight": True, "mixed_caishen": "winning_tile", "cap": 10_000}
    assert ("full_straight" in tai(score(tiles, melds=melds, rules=rules))) == earned
    assert "full_straight" not in tai(score(tiles, melds=melds))


@pytest.mark.parametrize(
    ("held", "earned"),
    [
        ({"flowers": "2f 1f 3f P"}, True),
        ({"hand": "2f", "flower_count": 3}, True),
        ({"flowers": "2f 6f 1f 3f"}, False),
        ({"flowers": "1f 3f 4f P"}, False),
    ],
)
def test_four_flowers(held, earned):
    answer = score(**{"hand": "", **held}, **LOSER, rules={"four_flowers": True})
    assert ("four_flowers" in tai(answer)) == earned


def test_little_four_winds_needs_a_pair_of_the_fourth():
    rules = {"little_four_winds": True}
    assert reasons(score("123m 456m EEE SSS WWW NN", rules=rules)) == ["little_four_winds"]
    assert reasons(score("123m 456m EEE SSS WWW 55p", rules=rules)) == ["little_four_winds"]
    assert reasons(score("123m 456m EEE SSS WWWW 5p", rules=rules)) == []


def test_eight_pairs_shows_its_pairs_and_earns_no_hu_for_them():
    answer = score(f"{PAIRS} CC 5p", self_draw=True, flowers="3f", rules={"preset": "online"})
    assert [group["type"] for group in answer["reading"]] == ["pair"] * 7 + ["pung"]
    assert (items(answer), tai(answer)) == (["flower 4", "self_draw 2"], ["red_dragon"])
    odd = score(f"{PAIRS} CC F", rules={"eight_pairs": "any_odd_tile"})
    assert (odd["reading"][-1]["type"], reasons(odd)) == ("single", ["eight_pairs"])
    assert faults("/v1/score", hand(f"{PAIRS} CC F", rules={"preset": "online"})) == [
        "not_a_winning_hand /hand"
    ]


def test_waits_know_eight_pairs():
    ready = hand("1133m 2277p 7777s EE CC", winning_tile=None, rules={"preset": "online"})
    waits = " ".join(wait["tile"] for wait in ok("/v1/waits", ready)["waits"])
    assert waits == "1m 3m 2p 5p 7p E C 2f"


def test_human_win():
    on = {"special": "人胡", "rules": {"human_win": True}}
    assert reasons(score(**on)) == reasons(score(**on, self_draw=True)) == ["human"]
    assert faults("/v1/score", hand(special="human")) == ["invalid_value /special"]
    assert faults("/v1/score", hand(**on, seat_wind="E")) == ["contradictory_win /special"]
    melded = hand("123m 456m 789s 123p 99p", melds=["234s"], **on)
    assert faults("/v1/score", melded) == ["contradictory_win /special"]


@pytest.mark.parametrize(
    ("tiles", "earned", "codes", "void"),
    [
        ("55p", [], [], ["5p", "5p"]),
        ("55p C", [], ["red_dragon", "double_caishen"], []),
        ("5p 2f 99m", ["concealed_pung 8"], ["own_flower"], ["5p"]),
        ("55p 9999m", ["concealed_pung 8"] * 2, ["double_caishen"], []),
        ("5p FF", ["concealed_pung 8"], ["green_dragon"], []),
    ],
)
def test_wild_cards_must_join(tiles, earned, codes, void):
    answer = score(tiles, **LOSER, rules={"preset": "online"})
    assert (items(answer), tai(answer), answer["void_wilds"]) == (earned, codes, void)


@pytest.mark.parametrize(
    ("count", "paid"), [({"hu": 400, "tai": 1}, 1), ({"hu": 400, "tai": 1, "lazhi": True}, 3)]
)
def test_own_tai_over_the_cap(count, paid):
    request = {"seat_wind": "S", **count, "rules": {"lazhi_tai": "own_over_cap"}}
    assert ok("/v1/score", request)["tai"]["paid"] == paid


def test_the_pair_may_forfeit_the_self_draw():
    how = {"self_draw": True, "rules": {"self_draw_on_pair": False}}
    assert (items(score(winning_tile="9p", **how)), items(score(**how))) == ([], ["self_draw 2"])


def test_a_preset_ignores_the_servers_rules_and_a_batchs():
    club = client_with(rules=Rules(cap=400))
    batch = {"rules": {"tai_chips": 1}, "hands": [hand(rules={"preset": "base", "minimum_hu": 10})]}
    [result] = ok("/v1/score/batch", batch, client=club)["results"]
    assert result["score"]["rules"] == {"minimum_hu": 10}
    presets = client.get("/v1/rules").json["presets"]
    assert presets[1]["rules"] == score(rules={"preset": "online"})["rules"]
