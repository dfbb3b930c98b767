import pytest

from scoring.advice.waits import find_waits
from scoring.hand import Count, Group
from scoring.rules import Rules
from scoring.table.showdown import score_seat
from tests.scoring.hands import (
    EAST,
    SOUTH,
    WEST,
    hand,
    in_play,
    items,
    loser,
    score,
    scored,
    table,
    tai,
    text,
    tile,
    tiles,
)


@pytest.mark.parametrize(
    ("rest", "won_on", "drawn", "discarded"),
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
def test_the_winning_tile_table(rest, won_on, drawn, discarded):
    for self_draw, hu in ((True, drawn), (False, discarded)):
        answer = score(f"123m 456m 789s 123p {rest}", won_on, self_draw=self_draw)
        assert answer.worth.hu.subtotal == 20 + hu


@pytest.mark.parametrize(
    ("count", "at", "with_dealer", "between_others"),
    [
        (Count(120, 2), table(), 33, 21),
        (Count(lazhi=True), table(), 72, 42),
        (Count(lazhi=True), table(duanma=True), 80, 50),
        (Count(290, 6), table(), 79, 50),
        (Count(400, 5), table(lazhi_tai="at_least_three"), 78, 48),
    ],
)
def test_the_payment_table(count, at, with_dealer, between_others):
    south, east = (scored(count, None, seat, at).payments for seat in (SOUTH, EAST))
    assert [p.chips for p in south] == [with_dealer, between_others, between_others]
    assert [p.chips for p in east] == [with_dealer] * 3


class TestFaultsThatOtherScorersShipped:
    """The refusals among them are in tests/operations/test_refusals.py."""

    def test_three_consecutive_triplets_are_not_chows(self):
        answer = score(hand("111222333m 99p", ["777s", "888s"]), "9p")
        assert [group.kind for group in answer.reading] == ["pung"] * 5 + ["pair"]
        assert (answer.worth.hu.subtotal, tai(answer)) == (40, ["no_caishen", "all_triplets"])

    def test_a_concealed_kong_is_not_a_triplet(self):
        answer = score(hand("123m 456m 789s 123p 99p", ["concealed_kong 1111s"]))
        assert items(answer) == ["concealed_kong 32"]

    def test_a_triplet_completed_by_a_discard_is_exposed(self):
        answer = score("123m 456m 789s 123p 222s 99p", "2s")
        assert items(answer) == ["pung 2"]
        assert [group.concealed for group in answer.reading if group.kind == "pung"] == [False]

    def test_a_closed_wait_counts_though_other_tiles_would_win(self):
        ready = "23456m 345m 789s 123p 99p"
        assert set(tiles("147m")) <= {wait.tile for wait in find_waits(in_play(ready)).waits}
        assert items(score(ready, "4m")) == ["closed_wait 2"]

    def test_another_seats_flower_is_not_ones_own(self):
        answer = score(hand(flowers="1f 3f 4f 5f 7f 8f P"))
        assert (items(answer), tai(answer)) == (["flower 4"] * 7, ["no_caishen"])
        assert tai(score(hand(flowers="6f"))) == ["own_flower", "no_caishen"]


def test_the_reading_shows_wild_cards_and_the_winning_tile():
    answer = score("123m 46m 5p 789s 123p 234s 99p", "5p", self_draw=True)
    held = (tile("4m"), tile("5p"), tile("6m"))
    assert answer.reading[1] == Group("chow", tiles("456m"), held, won_at=1, wild_at=(1,))


def test_sixteen_tiles_take_the_winning_tile():
    assert score("23m 456m 789s 123p 234s 99p") == score()


def test_a_wild_card_may_be_a_fifth_copy():
    answer = score(hand("123m 456m 789s C 5p", ["CCC", "111p"]), "C")
    assert answer.reading[-1].stands_for == tiles("CC")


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
    def mixed(naturals, on):
        answer = score(f"{naturals} 55p 2f", on, at=table(mixed_caishen=rule))
        return "mixed_caishen" in answer.worth.lazhi

    assert mixed("123m 456m 789s 123p 99p", "1m") == triplet_by_itself
    assert mixed("123m 46m 79s 13p 234s CC", "C") == wins_on_value
    assert mixed("123m 46m 79s 13p 234s 99p", "1m") == neither


def test_three_caishen_lie_as_they_are():
    answer, _, _, warnings = scored("555p CC 999m 3f", None)
    assert (items(answer), answer.worth.lazhi) == (["concealed_pung 8"], ("three_caishen",))
    assert text(answer.loose) == "5p 5p 5p C C 3f"
    assert warnings == []


def test_four_wild_cards_call_two_value_tiles():
    worth = loser("55p 26f C F 999m").worth
    assert (worth.hu.subtotal, worth.total) == (8, 70)
    assert [item.code for item in worth.tai.items if item.called] == ["red_dragon", "green_dragon"]


@pytest.mark.parametrize(
    ("held", "on", "turned", "code", "field"),
    [
        ("123m 456m 789s 123p 234s CC", None, "5p", "winning_tile_assumed", "winning_tile"),
        ("5555p", None, "5p", "turned_tile_held", "hand"),
        ("123m 456m 789s 123p 23s 1f 99p", "1m", "1f", "turned_tile_held", "hand"),
        (hand(flowers="3f"), "1m", "1f", "wild_flower_set_aside", "flowers"),
        (Count(300), "1m", "5p", "at_cap_not_lazhi", "hu"),
    ],
)
def test_a_winners_doubts(held, on, turned, code, field):
    [doubt] = scored(held, on, at=table(turned)).doubts
    assert (doubt.code, doubt.path) == (code, (field,))


@pytest.mark.parametrize(
    ("held", "code"), [("555p", "undeclared_three_caishen"), ("3f", "unreplaced_flower")]
)
def test_a_losers_doubts(held, code):
    [doubt] = score_seat(hand(held), SOUTH, None, table()).doubts
    assert (doubt.code, doubt.path) == (code, ("hand",))


def test_a_count_is_rounded_and_capped_but_never_doubled():
    answer, _, net, _ = scored(Count(44, 3), None, WEST)
    assert (answer.reading, items(answer), tai(answer)) == ((), ["counted 44"], ["counted"])
    assert (answer.worth.total, net["west"]) == (50, 56)
    assert (loser(Count(444)).worth.total, loser(Count(444)).worth.lazhi) == (300, ())
    assert score(hand(""), None, EAST, special="heavenly").worth.lazhi == ("heavenly",)


def test_rules_refuse_a_value_that_they_do_not_have():
    for wrong in ({"doubling": "all"}, {"cap": 305}, {"minimum_hu": False}):
        with pytest.raises(ValueError, match=next(iter(wrong))):
            Rules(**wrong)


def test_rules_that_are_equal_compare_equal():
    assert len({Rules(cap=400), Rules().overridden({"cap": 400}), Rules(cap=500)}) == 2
