import pytest

from tests.api import errors, faults, hand, score

FOUR_SETS = "123m 456m 789s 123p 99p"
LOSER = {"won": False, "winning_tile": None}


@pytest.mark.parametrize(
    ("request_", "expected"),
    [
        (hand("123m"), "wrong_tile_count /hand"),
        (hand("23m 456m 789s 123p 234s 99p", winning_tile=None), "wrong_tile_count /hand"),
        (hand(f"{FOUR_SETS} 234s 5555p"), "wrong_tile_count /hand"),
        (hand(**LOSER), "wrong_tile_count /hand"),
        (hand("11111m 23m 4m 789s 123p 234s"), "too_many_copies /hand"),
        (hand(FOUR_SETS, melds=["999p"]), "too_many_copies /hand"),
        (hand(flowers="3f 3f"), "too_many_copies /flowers"),
        (hand(flowers="PPPPP"), "too_many_copies /flowers"),
        (hand(flower_count=11), "too_many_copies /flower_count"),
        (hand(flower_count=7, rules={"white_dragon": "honor"}), "too_many_copies /flower_count"),
        (hand(FOUR_SETS, melds=["135s"]), "invalid_meld /melds/0"),
        (hand(FOUR_SETS, melds=["89m 1p"]), "invalid_meld /melds/0"),
        (hand(FOUR_SETS, melds=["ESW"]), "invalid_meld /melds/0"),
        (hand(FOUR_SETS, melds=["345f"]), "invalid_meld /melds/0"),
        (hand(FOUR_SETS, melds=[[]]), "invalid_meld /melds/0"),
        (hand(FOUR_SETS, melds=[{"type": "chow", "tile": "8s"}]), "invalid_meld /melds/0"),
        (hand(FOUR_SETS, melds=[{"type": "kong", "tiles": "CCC"}]), "invalid_meld /melds/0"),
        (hand(FOUR_SETS, melds=[{"type": "pung", "tiles": "234s"}]), "invalid_meld /melds/0"),
        (hand(FOUR_SETS, melds=["456p"]), "wild_in_meld /melds/0"),
        (hand(FOUR_SETS, melds=["PPP"]), "tile_not_in_game /melds/0"),
        (hand(f"{FOUR_SETS} PPP"), "tile_not_in_game /hand"),
        (hand(flowers="P", rules={"white_dragon": "honor"}), "tile_not_in_game /flowers"),
        (hand(flowers="7m"), "invalid_value /flowers"),
        (hand(f"{FOUR_SETS} 23s 3f"), "unreplaced_flower /hand"),
        (hand("555p 3f", winning_tile="3f"), "unreplaced_flower /hand"),
        (hand(winning_tile="N"), "winning_tile_not_in_hand /winning_tile"),
        (hand(f"{FOUR_SETS} 23s 5p", winning_tile="5p"), "wild_discarded /winning_tile"),
        (hand(f"{FOUR_SETS} 23s 2f", winning_tile="2f"), "wild_discarded /winning_tile"),
        (
            hand("55p", melds=["123m", "456m", "789s", "123p", "234s"], winning_tile=None),
            "wild_discarded /self_draw",
        ),
        (hand(f"{FOUR_SETS} 91s 2s"), "not_a_winning_hand /hand"),
        pytest.param(
            hand("12m 456m 789s 123p 23s 5p 999p"),
            "not_a_winning_hand /hand",
            id="one wild card in two suits",
        ),
        (hand(special="heavenly"), "contradictory_win /special"),
        (hand(special="heavenly", seat_wind="E", self_draw=False), "contradictory_win /self_draw"),
        (hand(FOUR_SETS, melds=["234s"], special="earthly"), "contradictory_win /special"),
        (hand(special="earthly", seat_wind="E"), "contradictory_win /special"),
        (hand(special="robbed_kong", self_draw=True), "contradictory_win /self_draw"),
        (hand(special="robbed_kong", winning_tile="9p"), "contradictory_win /winning_tile"),
        (
            hand("112233m 111222333p EE", special="robbed_kong", winning_tile=None),
            "contradictory_win /special",
        ),
        (hand("CCC", won=False), "contradictory_win /winning_tile"),
        ({"seat_wind": "E", "hu": 10}, "invalid_value /hu"),
        ({"seat_wind": "E", "tai": 1}, "missing_field /hu"),
        ({"seat_wind": "E", "hu": 10, "tai": 1, "won": False}, "invalid_value /tai"),
        (
            {"seat_wind": "E", "caishen": "1f", "three_identical_caishen": True},
            "contradictory_win /three_identical_caishen",
        ),
    ],
)
@pytest.mark.parametrize("lang", ["en", "zh"])
def test_refused(request_, expected, lang):
    assert faults(f"/v1/score?lang={lang}", request_) == [expected]


def test_every_fault_at_once():
    request = hand("33m 19m 789s 1p ES", melds=["333m", "135s"], winning_tile="5p")
    assert sorted(faults("/v1/score", request)) == [
        "invalid_meld /melds/1",
        "not_a_winning_hand /hand",
        "too_many_copies /hand",
        "wild_discarded /winning_tile",
    ]
    request = hand("123m 456m 789s 123p 19p", melds=["135s"])
    assert faults("/v1/score", request) == ["invalid_meld /melds/0", "not_a_winning_hand /hand"]


@pytest.mark.parametrize(
    ("request_", "said"),
    [
        (hand("123m"), "3 tiles"),
        (hand(melds=["234s"]), "listed in the hand as well"),
        (hand("CCC", melds=["CCC"], **LOSER), "listed in the hand as well"),
        (hand(f"{FOUR_SETS} 2s", flowers="2f"), "would fill the gap"),
        (hand(f"{FOUR_SETS} 23s", flowers="2f", winning_tile=None), "would fill the gap"),
        (hand(f"{FOUR_SETS} 34s", flowers="2f", winning_tile="5m"), "is a wild flower"),
        (hand(f"{FOUR_SETS} PPP"), "white_dragon"),
    ],
)
def test_the_message_names_the_likely_slip(request_, said):
    [error] = errors("/v1/score", request_)
    assert said in error["message"]


def test_a_false_win_says_what_the_hand_was_waiting_on():
    [error] = errors("/v1/score", hand("123m 456m 789s 123p 24s CC", winning_tile="5s"))
    assert (error["distance"], error["waits"]) == (0, ["5p", "3s", "2f"])
    assert "waiting on 3s, and 5s" in error["message"]
    [error] = errors("/v1/score", hand("147m 456m 789s 123p 24s CC W", winning_tile=None))
    assert (error["distance"], "waits" in error) == (1, False)
    assert "at least 2 of them" in error["message"]
    assert "won" not in error["message"]


@pytest.mark.parametrize(("odd", "shape"), [("CCC", "with_triplet"), ("CC F", "any_odd_tile")])
def test_a_false_win_names_the_house_rule_that_would_allow_it(odd, shape):
    [error] = errors("/v1/score", hand(f"1133m 2277p 7799s EE {odd}"))
    assert f"(`eight_pairs`: `{shape}`)" in error["message"]


def test_an_assumed_winning_tile_is_one_that_could_have_been_robbed():
    answer = score("112233m 111222p 456s EE", special="robbed_kong", winning_tile=None)
    assert [g["winning_tile"] for g in answer["reading"] if g["winning_tile"]] == ["4s"]


def test_a_label_says_when_wild_cards_called_a_value_tile():
    items = score("55p C", **LOSER)["tai"]["items"]
    assert [item["code"] for item in items if "wild cards" in item["label"]] == ["red_dragon"]
