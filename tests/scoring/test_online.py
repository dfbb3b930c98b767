"""The online rules' extra hands and options, one rule a test."""

import pytest

from scoring.advice.waits import find_waits
from scoring.hand import Count
from tests.scoring.hands import (
    EAST,
    ONLINE,
    faults,
    hand,
    in_play,
    items,
    loser,
    score,
    table,
    tai,
    text,
)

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
    at = table(full_straight=True, mixed_caishen="winning_tile", cap=10_000)
    assert ("full_straight" in tai(score(hand(tiles, melds), at=at))) == earned
    assert "full_straight" not in tai(score(hand(tiles, melds)))


@pytest.mark.parametrize(
    ("held", "earned"),
    [
        (hand("", flowers="2f 1f 3f P"), True),
        (hand("2f", flower_count=3), True),
        (hand("", flowers="2f 6f 1f 3f"), False),
        (hand("", flowers="1f 3f 4f P"), False),
    ],
)
def test_four_flowers(held, earned):
    assert ("four_flowers" in tai(loser(held, table(four_flowers=True)))) == earned


def test_little_four_winds_needs_a_pair_of_the_fourth():
    def reasons(winds):
        return score(f"123m 456m {winds}", at=table(little_four_winds=True)).worth.lazhi

    assert reasons("EEE SSS WWW NN") == reasons("EEE SSS WWW 55p") == ("little_four_winds",)
    assert reasons("EEE SSS WWWW 5p") == ()


def test_eight_pairs_shows_its_pairs_and_earns_no_hu_for_them():
    answer = score(hand(f"{PAIRS} CC 5p", flowers="3f"), at=table(**ONLINE), self_draw=True)
    assert [group.kind for group in answer.reading] == ["pair"] * 7 + ["pung"]
    assert (items(answer), tai(answer)) == (["flower 4", "self_draw 2"], ["red_dragon"])
    odd = score(f"{PAIRS} CC F", at=table(eight_pairs="any_odd_tile"))
    assert (odd.reading[-1].kind, odd.worth.lazhi) == ("single", ("eight_pairs",))
    assert faults(score, f"{PAIRS} CC F", at=table(**ONLINE)) == ["not_a_winning_hand.far"]


def test_waits_know_eight_pairs():
    waits = find_waits(in_play("1133m 2277p 7777s EE CC", at=table(**ONLINE))).waits
    assert text(wait.tile for wait in waits) == "1m 3m 2p 5p 7p E C 2f"


def test_human_win():
    on = {"special": "human", "at": table(human_win=True)}
    assert score(**on).worth.lazhi == score(**on, self_draw=True).worth.lazhi == ("human",)
    assert faults(score, special="human") == ["invalid_value.human_off"]
    assert faults(score, **on, seat=EAST) == ["contradictory_win.human_seat"]
    melded = hand("123m 456m 789s 123p 99p", ["234s"])
    assert faults(score, melded, **on) == ["contradictory_win.blessing_meld"]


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
    answer = loser(tiles, table(**ONLINE))
    assert (items(answer), tai(answer), text(answer.void).split()) == (earned, codes, void)


@pytest.mark.parametrize(("count", "paid"), [(Count(400, 1), 1), (Count(400, 1, lazhi=True), 3)])
def test_own_tai_over_the_cap(count, paid):
    assert score(count, None, at=table(lazhi_tai="own_over_cap")).worth.paid_tai == paid


def test_the_pair_may_forfeit_the_self_draw():
    how = {"self_draw": True, "at": table(self_draw_on_pair=False)}
    assert (items(score(on="9p", **how)), items(score(**how))) == ([], ["self_draw 2"])
