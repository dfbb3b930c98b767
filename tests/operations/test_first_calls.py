"""A first call works as people write it, or is told the one thing to change."""

import pytest

from tests.api import errors, faults, ok

WIN = {"caishen": "5p", "self_draw": True, "winning_tile": "1m"}
SEAT = {"seat_wind": "south", **WIN}
PLAIN = {"hand": "123m 45p 5p EEE 99s", "melds": ["碰中", "暗杠2s"]}


def group(kind, tiles, **more):
    return {"type": kind, "tiles": tiles, **more}


@pytest.mark.parametrize(
    "melds",
    [
        [
            group("chow", "123m", concealed=True),
            group("chow", "4p 财神 财神", concealed=True),
            group("pung", "EEE", concealed=True),
            group("pung", "CCC", concealed=False),
            group("kong", "2222s", concealed=True),
            group("pair", "99s"),
        ],
        [
            {"type": "将", "tile": "9s"},
            {"type": "concealed_pung", "tile": "dong"},
            {"type": "chow", "tile": "1m", "concealed": True},
            "暗刻 455p",
            ["zhong", "Zhong", "hong zhong"],
            "暗杠2s",
        ],
    ],
)
def test_every_group_may_be_listed_among_the_melds(melds):
    assert ok("/v1/score", {**SEAT, "melds": melds}) == ok("/v1/score", {**SEAT, **PLAIN})

    def settled(held):
        seats = {"east": {}, "south": held, "west": {}, "north": {}}
        return ok("/v1/settle", {**WIN, "winner": "nan", "seats": seats})

    assert settled({"melds": melds}) == settled(PLAIN)


@pytest.mark.parametrize(
    ("melds", "fault"),
    [
        (["对子 99s", group("pung", "555p")], "wild_in_meld /melds/1"),
        ([group("concealed_pung", "112m")], "invalid_meld /melds/0"),
        ([group("chow", "89m 1p", concealed=True)], "invalid_meld /melds/0"),
        ([group("chow", "11m 5p", concealed=True)], "invalid_meld /melds/0"),
        ([group("pair", "999s")], "invalid_meld /melds/0"),
        (["99s"], "invalid_meld /melds/0"),
        ([group("明杠", "2222s", concealed=True)], "invalid_value /melds/0/concealed"),
        ([group("暗刻", "222s", concealed=False)], "invalid_value /melds/0/concealed"),
        ([group("pung", "22s 财神")], "invalid_value /melds/0/tiles"),
    ],
)
def test_a_group_that_is_not_what_it_says_is_refused_at_its_place(melds, fault):
    loser = {"seat_wind": "south", "caishen": "5p", "won": False}
    assert faults("/v1/score", {**loser, "melds": melds}) == [fault]


def test_honours_are_read_in_pinyin():
    written = ["dong", "Nan", "XI", "beifeng", "zhongzhong", "fa cai", "bai"]
    assert "".join(ok("/v1/tiles/parse", {"tiles": written})["tiles"]) == "ESWNCCFP"
    assert faults("/v1/tiles/parse", {"tiles": ["NaN"]}) == ["unknown_tile /tiles/0"]


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ({"flowers": 2}, '`"flower_count": 2`'),
        ({"caishen": 1}, "the tile that was turned up"),
        ({"hand": None, "tiles": PLAIN["hand"]}, "Did you mean `hand`?"),
        ({"melds": ["暗杠2s", ["FC", "C"]]}, "could be your own name for one tile"),
    ],
)
def test_a_natural_guess_is_told_the_one_thing_to_change(written, said):
    request = {name: value for name, value in {**SEAT, **PLAIN, **written}.items() if value}
    [error] = errors("/v1/score", request)
    assert said in error["message"]
