import pytest

from scoring.rules import Rules
from tests.api import brief, items, ok, reasons, score, tai


@pytest.mark.parametrize(
    ("rest", "tile", "drawn", "discarded"),
    [
        pytest.param("234s 99p", "5m", 4, 2, id="the middle of a chow"),
        pytest.param("234s 99p", "4m", 2, 0, id="the low end of a chow"),
        pytest.param("234s 99p", "6m", 2, 0, id="the high end of a chow"),
        pytest.param("234s 99p", "3m", 2, 0, id="the only end of 12"),
        pytest.param("234s 99p", "9p", 2, 0, id="the pair"),
        pytest.param("234s FF", "F", 4, 2, id="a pair of value tiles"),
        pytest.param("222s 99p", "2s", 6, 2, id="a minor triplet"),
        pytest.param("111s 99p", "1s", 10, 4, id="a major triplet"),
    ],
)
def test_the_winning_tile_table(rest, tile, drawn, discarded):
    for self_draw, hu in ((True, drawn), (False, discarded)):
        answer = score(f"123m 456m 789s 123p {rest}", winning_tile=tile, self_draw=self_draw)
        assert answer["hu"]["subtotal"] == 20 + hu


@pytest.mark.parametrize(
    ("count", "with_dealer", "between_others"),
    [
        ({"hu": 120, "tai": 2}, 33, 21),
        ({"lazhi": True}, 72, 42),
        ({"lazhi": True, "duanma": True}, 80, 50),
        ({"hu": 290, "tai": 6}, 79, 50),
        ({"hu": 400, "tai": 5, "rules": {"lazhi_tai": "at_least_three"}}, 78, 48),
    ],
)
def test_the_payment_table(count, with_dealer, between_others):
    south = ok("/v1/score", {"seat_wind": "south", **count})["payments"]
    east = ok("/v1/score", {"seat_wind": "east", **count})["payments"]
    assert [p["chips"] for p in south] == [with_dealer, between_others, between_others]
    assert [p["chips"] for p in east] == [with_dealer] * 3


class TestFaultsThatOtherScorersShipped:
    """The refusals among them are in test_legality.py."""

    def test_three_consecutive_triplets_are_not_chows(self):
        answer = score("111222333m 99p", melds=["777s", "888s"], winning_tile="9p")
        assert [group["type"] for group in answer["reading"]] == ["pung"] * 5 + ["pair"]
        assert (answer["hu"]["subtotal"], tai(answer)) == (40, ["no_caishen", "all_triplets"])

    def test_a_concealed_kong_is_not_a_triplet(self):
        answer = score("123m 456m 789s 123p 99p", melds=[{"type": "concealed_kong", "tile": "1s"}])
        assert items(answer) == ["concealed_kong 32"]

    def test_a_triplet_completed_by_a_discard_is_exposed(self):
        answer = score("123m 456m 789s 123p 222s 99p", winning_tile="2s")
        assert items(answer) == ["pung 2"]
        assert [g["concealed"] for g in answer["reading"] if g["type"] == "pung"] == [False]

    def test_a_closed_wait_counts_though_other_tiles_would_win(self):
        tiles = "23456m 345m 789s 123p 99p"
        waits = ok("/v1/waits", {"seat_wind": "S", "caishen": "N", "hand": tiles})["waits"]
        assert {"1m", "4m", "7m"} <= {wait["tile"] for wait in waits}
        assert items(score(tiles, winning_tile="4m")) == ["closed_wait 2"]

    def test_another_seats_flower_is_not_ones_own(self):
        answer = score(flowers="1f 3f 4f 5f 7f 8f P")
        assert (items(answer), tai(answer)) == (["flower 4"] * 7, ["no_caishen"])
        assert tai(score(flowers="6f")) == ["own_flower", "no_caishen"]


def test_the_reading_shows_wild_cards_and_the_winning_tile():
    answer = score("123m 46m 5p 789s 123p 234s 99p", winning_tile="5p", self_draw=True)
    assert answer["reading"][1] == {
        "type": "chow",
        "tiles": ["4m", "5p", "6m"],
        "stands_for": ["4m", "5m", "6m"],
        "concealed": True,
        "winning_tile": "5p",
        "winning_index": 1,
        "wild_indexes": [1],
        "declared": False,
    }


def test_sixteen_tiles_take_the_winning_tile():
    assert score("23m 456m 789s 123p 234s 99p") == score()


def test_a_wild_card_may_be_a_fifth_copy():
    answer = score("123m 456m 789s C 5p", melds=["CCC", "111p"], winning_tile="C")
    assert answer["reading"][-1]["stands_for"] == ["C", "C"]


@pytest.mark.parametrize(
    ("rule", "triplet_by_itself", "wins_on_value", "neither"),
    [
        ("either", True, True, False),
        ("winning_tile", False, True, False),
        ("wild_triplet", True, False, False),
        ("any_win", True, True, True),
    ],
)
def test_mixed_caishen(rule, triplet_by_itself, wins_on_value, neither):
    def mixed(tiles, tile):
        answer = score(f"{tiles} 55p 2f", winning_tile=tile, rules={"mixed_caishen": rule})
        return "mixed_caishen" in reasons(answer)

    assert mixed("123m 456m 789s 123p 99p", "1m") == triplet_by_itself
    assert mixed("123m 46m 79s 13p 234s CC", "C") == wins_on_value
    assert mixed("123m 46m 79s 13p 234s 99p", "1m") == neither


def test_three_caishen_lie_as_they_are():
    answer = score("555p CC 999m 3f", winning_tile=None)
    assert (items(answer), reasons(answer)) == (["concealed_pung 8"], ["three_caishen"])
    assert answer["loose_tiles"] == ["5p", "5p", "5p", "C", "C", "3f"]
    assert brief(answer["warnings"]) == ["unreplaced_flower /hand"]


def test_four_wild_cards_call_two_value_tiles_and_the_labels_say_so():
    answer = score("55p 26f C F 999m", won=False, winning_tile=None)
    assert (answer["hu"]["subtotal"], answer["hu"]["total"]) == (8, 70)
    called = [i["code"] for i in answer["tai"]["items"] if "wild cards" in i["label"]]
    assert called == ["red_dragon", "green_dragon"]


@pytest.mark.parametrize(
    ("changes", "warning"),
    [
        ({"winning_tile": None}, "winning_tile_assumed /winning_tile"),
        ({"hand": "5555p", "winning_tile": None}, "turned_tile_held /hand"),
        ({"hand": "123m 456m 789s 123p 23s 1f 99p", "caishen": "1f"}, "turned_tile_held /hand"),
        ({"hand": "555p", "won": False, "winning_tile": None}, "undeclared_three_caishen /hand"),
        ({"hand": "3f", "won": False, "winning_tile": None}, "unreplaced_flower /hand"),
        ({"flowers": "2f"}, "wild_flower_set_aside /flowers"),
        ({"hand": None, "hu": 295}, "at_cap_not_lazhi /hu"),
    ],
)
def test_warnings(changes, warning):
    assert brief(score(**changes)["warnings"]) == [warning]


def test_a_count_is_rounded_and_capped_but_never_doubled():
    answer = ok("/v1/score", {"seat_wind": "west", "hu": 44, "tai": 3})
    assert (answer["reading"], items(answer), tai(answer)) == ([], ["counted 44"], ["counted"])
    assert (answer["hu"]["total"], answer["net"]["west"]) == (50, 56)
    loser = ok("/v1/score", {"seat_wind": "west", "hu": 444, "won": False})
    assert (loser["hu"]["total"], reasons(loser)) == (300, [])
    assert reasons(ok("/v1/score", {"seat_wind": "east", "special": "天胡"})) == ["heavenly"]


def test_rules_refuse_a_value_that_they_do_not_have():
    for wrong in ({"doubling": "all"}, {"cap": 305}, {"minimum_hu": False}):
        with pytest.raises(ValueError, match=next(iter(wrong))):
            Rules(**wrong)
