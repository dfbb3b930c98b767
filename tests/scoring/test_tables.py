"""A table's own values, and who pays."""

import pytest

from scoring.advice.waits import find_waits
from scoring.hand import Count
from scoring.rules import DEFAULT_RULES, PRESETS, Rules
from tests.scoring.hands import (
    EAST,
    NORTH,
    SOUTH,
    WEST,
    faults,
    hand,
    in_play,
    items,
    loser,
    score,
    scored,
    table,
    tai,
)


def test_the_best_reading_follows_the_tables_values():
    def kinds(**worths):
        answer = score("111222333m 456p 789s 99s", "4p", at=table("N", tai=worths))
        return [group.kind for group in answer.reading[:3]]

    assert (kinds(), kinds(all_chows=3)) == (["pung"] * 3, ["chow"] * 3)


def test_a_pattern_doubles_once_for_each_tai_and_thirty_times_at_most():
    worths = {"red_dragon": 20, "green_dragon": 20}
    assert loser("CCC", table(tai={"red_dragon": 3})).worth.hu.multiplier == 8
    assert loser("CCC FFF", table(tai=worths)).worth.hu.multiplier == 2**30


def test_what_earns_nothing_is_not_listed():
    answer = score(hand(flowers="3f"), "5m", at=table(hu={"flower": 0}, tai={"no_caishen": 0}))
    assert (items(answer), tai(answer)) == (["closed_wait 2"], [])


def test_neither_table_changes_a_count():
    at = table(hu={"base": 10}, tai={"self_draw": "lazhi", "last_tile": 2})
    worth = score(Count(10, 1), None, at=at, special="last_tile").worth
    assert (worth.total, worth.paid_tai, worth.lazhi) == (10, 1, ())
    assert faults(score, Count(9), None, at=at) == ["invalid_value.winner_hu"]


def test_eight_pairs_is_never_mixed_caishen():
    at = table(eight_pairs="with_triplet", mixed_caishen="any_win")
    assert score("1144m 1177p 1199s EE 55p 2f", at=at).worth.lazhi == ("eight_pairs",)


def test_a_switch_overrides_an_earlier_entry_and_an_entry_its_own_switch():
    server = DEFAULT_RULES.overridden({"tai": {"full_straight": 3, "all_chows": 1}})
    assert server.overridden({"full_straight": False}).changed == {"tai": {"all_chows": 1}}
    assert server.overridden({"full_straight": True}).tai_table["full_straight"] == 1
    off = PRESETS["online"].overridden({"tai": {"full_straight": 0, "four_flowers": 1}})
    assert off.changed["tai"] == {"full_straight": 0}
    assert DEFAULT_RULES.overridden(off.changed) == off
    with pytest.raises(ValueError, match="red_dragon"):
        Rules(tai=(("red_dragon", "lazhi"),))


@pytest.mark.parametrize(
    ("rule", "how", "paid"),
    [
        (
            "all",
            {"discarder": WEST},
            [("west", 33, "east"), ("west", 21, None), ("west", 21, "north")],
        ),
        ("alone", {"discarder": WEST}, [("west", 21, None)]),
        (
            "alone",
            {"self_draw": True},
            [("east", 33, None), ("west", 21, None), ("north", 21, None)],
        ),
        (
            "alone",
            {"liable": EAST},
            [("east", 33, None), ("east", 21, "west"), ("east", 21, "north")],
        ),
        ("alone", {"special": "earthly"}, [("east", 72, None)]),
    ],
)
def test_who_pays(rule, how, paid):
    payments = scored(Count(120, 2), None, at=table(discarder_pays=rule), **how).payments
    assert [(p.payer, p.chips, p.on_behalf_of) for p in payments] == paid


def test_the_discarder_is_needed_unless_only_two_play():
    assert faults(score, at=table(discarder_pays="all")) == ["missing_field.who_pays"]
    assert scored(at=table(discarder_pays="all", empty=["west", "north"])).net["east"] == -10


def test_waits_go_by_the_discarder_who_would_pay_least():
    ready = in_play("23m 456m 789s 123p 234s 99p", at=table(discarder_pays="alone"))
    assert find_waits(ready).waits[0].on_discard.chips == 8
    assert find_waits(ready._replace(discarder=EAST)).waits[0].on_discard.chips == 10


@pytest.mark.parametrize(
    ("how", "key"),
    [
        ({"liable": SOUTH}, "liable_won"),
        ({"liable": NORTH, "at": table(empty=["north"])}, "liable_absent"),
        ({"discarder": SOUTH}, "own_discard"),
        ({"special": "kong_replacement"}, "nothing_replaced"),
        ({"special": "last_tile", "self_draw": False}, "special_discarded"),
    ],
)
def test_what_cannot_have_happened(how, key):
    assert faults(score, **how) == [f"contradictory_win.{key}"]
