"""Discards, kongs and claims. The figures are model-labelled, from the written rules."""

import pytest

from scoring.advice.advice import advise, pays_clearly_more
from scoring.table.lawful import Offer
from tests.scoring.hands import (
    EAST,
    NORTH,
    SOUTH,
    WEST,
    faults,
    hand,
    in_play,
    table,
    text,
    tile,
)

NEARLY = "123m 456m 789s 13p 24s"


def choices(advice):
    return [
        f"{c.kind} {text(t for t in (c.tile, c.discard) if t is not None)}".strip()
        for c in advice.choices
    ]


def offer(held, offered, discarder=EAST, seat=SOUTH, kind="discard", **more):
    play = in_play(held, seat, **more)._replace(discarder=discarder)
    return advise(play, Offer(discarder, tile(offered), kind))


def test_a_tile_that_could_be_added_to_its_pung_is_never_thrown():
    advice = advise(in_play(hand(f"{NEARLY} N", ["NNN"])))
    assert (tile("N") in advice.discards, choices(advice)[0]) == (False, "added_kong N")
    stuck = hand("N 5p", ["NNN", "123m", "456m", "789s", "123p"])
    assert advise(in_play(stuck)).discards == {}


def test_a_kong_is_best_only_if_it_leaves_the_hand_no_worse():
    assert choices(advise(in_play(f"CCCC {NEARLY}")))[:2] == ["concealed_kong C", "discard C"]
    assert choices(advise(in_play("111123m 456m 789s 13p 22s W")))[0] == "discard W"


def test_a_choice_that_pays_clearly_more_is_pointed_out():
    held = hand("NN 8f 1356789m 9m 268p", ["456s"], "P")
    advice = advise(in_play(held, NORTH, table("2p")))
    first, richer = advice.choices[0], pays_clearly_more(advice.choices)
    assert (first.left.unseen, richer.left.unseen) == (18, 15)
    assert richer.left.chips > 1.5 * first.left.chips
    assert pays_clearly_more(advise(in_play(f"{NEARLY} 2p CC W")).choices) is None


def test_chips_are_averaged_over_the_unseen_copies():
    ready = "123m 456m 789s 123p 24s CC"
    # Three 5p take 21 each; four 3s and one 2f take 30.
    assert advise(in_play(ready)).outlook.chips == 26.6
    assert advise(in_play(ready, seen="3333s 555p 2f")).outlook.chips is None


def test_ties_keep_what_may_earn_a_tai():
    assert choices(advise(in_play("CC 22678m 33778p 45589s", WEST, table("4m"))))[0] != "discard C"
    lone = advise(in_play("123m 456m 789s 123p 99p N W F", seen="NNN WWW FFF"))
    assert choices(lone)[:3] == ["discard W", "discard N", "discard F"]


@pytest.mark.parametrize(
    ("seat", "discarder", "empty", "may_chow"),
    [
        (SOUTH, EAST, [], True),
        (SOUTH, NORTH, [], False),
        (EAST, NORTH, [], True),
        (WEST, EAST, ["south"], True),
        (EAST, WEST, ["north"], True),
        (EAST, SOUTH, ["north"], False),
    ],
)
def test_a_chow_is_only_from_the_one_who_plays_just_before(seat, discarder, empty, may_chow):
    advice = offer(f"{NEARLY} CC W", "2p", discarder, seat, at=table(empty=empty))
    assert ("chow 1p W" in choices(advice)) == may_chow


def test_claims_go_best_first_and_passing_wins_a_tie_except_against_a_kong():
    assert choices(offer(f"{NEARLY} CC W", "3s")) == ["chow 2s W", "pass"]
    assert choices(offer(f"{NEARLY} WWW", "W"))[:2] == ["kong W", "pass"]
    assert choices(offer("2345m 69p 2234689s FFF", "F", seat=WEST, at=table("S")))[0] == "kong F"


def test_a_tile_that_is_being_added_to_a_pung_can_only_be_won_on():
    at = table(tai={"robbed_kong": 2})
    advice = offer("23m 456m 789s 123p 234s 99p", "1m", kind="added_kong", at=at)
    assert (choices(advice), advice.win.worth.tai.total) == (["pass"], 3)
    assert faults(offer, f"{NEARLY} CC W", "1m", kind="added_kong") == [
        "contradictory_win.robbed_tile_held"
    ]


@pytest.mark.parametrize("held", ["159m 147s 555p 19p ESWCC", "159m 147s 555p 19p ESWCCF"])
def test_three_caishen_in_play_have_missed_no_win(held):
    advice = advise(in_play(held))
    assert (advice.has_won, advice.warnings) == (True, [])


def test_no_wild_card_joins_a_meld():
    assert choices(offer("123m 456m 789s 45p 24s CC W", "3p")) == ["pass"]


def test_a_win_on_the_offer_is_priced_for_its_discarder():
    at = table(discarder_pays="alone")
    assert offer("23m 456m 789s 123p 234s 99p", "1m", at=at).win.chips == 10
    assert offer("23m 456m 789s 123p 234s 99p", "2m", at=at).win is None


def test_three_caishen_have_only_the_win_which_is_self_drawn():
    advice = offer("159m 147s 555p 19p ESWCC", "C", at=table(discarder_pays="alone"))
    assert (advice.win.chips, advice.claims, advice.three_caishen) == (156, [], True)


@pytest.mark.parametrize(
    ("held", "offered", "seen", "key"),
    [
        ("CC W", "5p", "", "wild_discarded.offered"),
        ("CC W", "3f", "", "invalid_value.offered_flower"),
        ("CC W", "C", "CC", "too_many_copies.offered"),
        ("CC WW", "C", "", "invalid_value.offered_to_17"),
    ],
)
def test_what_cannot_be_on_offer(held, offered, seen, key):
    assert faults(offer, f"{NEARLY} {held}", offered, seen=seen) == [key]
