"""An answer is right, or it is a question."""

import pytest

import longgang
from tests.api import brief, errors, faults, hand, ok, score

WINS = {"hand": "123m 456m 789s 123p 234s 99p"}
NOBODY = {"east": {}, "south": {}, "west": {}, "north": {}}
EITHER = {"hand": "123m 456m 78s 23p CC 99s 55p 2f", "self_draw": True, "winning_tile": None}


def deal(winner="south", held=WINS, others=None, **more):
    seats = {**NOBODY, winner: held, **(others or {})}
    return {"winner": winner, "caishen": "5p", "winning_tile": "1m", "seats": seats, **more}


def counted(**count):
    return {"winner": "east", "seats": {**NOBODY, "east": count}}


# Each with the chips that release 1.3 paid the winner.
DOUBTS = {
    "doubtful_win /special": (
        deal("east", others={"south": {"melds": ["碰中"]}}, special="heavenly"),
        216,
    ),
    "undeclared_three_caishen /seats/west/hand": (deal(others={"west": {"hand": "555p"}}), 26),
    "turned_tile_held /seats/south/hand": (
        deal(held={"hand": "134f"}, caishen="1f", winning_tile=None),
        156,
    ),
    "wild_flower_set_aside /seats/south/flowers": (
        deal(held={**WINS, "flowers": "3f"}, caishen="1f"),
        30,
    ),
    "at_cap_not_lazhi /seats/east/hu": (counted(hu=300), 189),
    "unreplaced_flower /seats/west/hand": (deal(others={"west": {"hand": "4f"}}), 26),
    "winning_tile_assumed /winning_tile": (
        deal(held={"hand": EITHER["hand"]}, self_draw=True, winning_tile=None),
        84,
    ),
}


def match_of(*deals, **more):
    return {"players": list(NOBODY), "deals": list(deals), **more}


@pytest.mark.parametrize("doubt", DOUBTS)
def test_a_doubt_is_refused_until_it_is_to_be_paid_as_stated(doubt):
    request, chips = DOUBTS[doubt]
    [error] = errors("/v1/settle", request)
    assert (brief([error]), error["doubt"]) == ([doubt], True)
    assert "`as_stated`" in error["message"]
    paid = ok("/v1/settle", {**request, "as_stated": True})
    assert (brief(paid["warnings"]), paid["net"][request["winner"]]) == ([doubt], chips)
    with pytest.raises(longgang.RefusedError):
        longgang.settle(**request)

    in_match = doubt.replace(" ", " /deals/0")
    assert faults("/v1/match", match_of(request)) == [in_match]
    overruled = match_of({**request, "as_stated": False}, as_stated=True)
    assert faults("/v1/match", overruled) == [in_match]
    assert faults("/v1/match", match_of(request, format="longgang-match", version=5)) == [in_match]
    for stated in (
        match_of({**request, "as_stated": True}),
        match_of(request, as_stated=True),
        *(match_of(request, format="longgang-match", version=n) for n in (1, 2, 3, 4)),
    ):
        for same in (stated, ok("/v1/match/plain", stated)["match"]):
            answer = ok("/v1/match", same)
            assert (brief(answer["warnings"]), answer["deals"][0]["net"]) == (
                [in_match],
                paid["net"],
            )

    season = {"matches": [match_of(request)]}
    assert faults("/v1/season", season) == [doubt.replace(" ", " /matches/0/deals/0")]
    assert ok("/v1/season", {**season, "as_stated": True})["standings"][0]["net"] == chips
    batch = {"deals": [request, {**request, "as_stated": False}], "as_stated": True}
    first, second = ok("/v1/settle/batch", batch)["results"]
    assert (first["settlement"], second["problem"]["errors"]) == (paid, [error])
    assert ok("/v1/audit", {"records": [{**request, "paid": paid["net"]}]})["agree"] == 1


def test_a_score_is_refused_for_the_same_doubts():
    loser = {"seat_wind": "south", "caishen": "5p", "won": False, "hand": "555p"}
    assert faults("/v1/score", loser) == ["undeclared_three_caishen /hand"]
    assert faults("/v1/score", {"seat_wind": "east", "hu": 300}) == ["at_cap_not_lazhi /hu"]
    [result] = ok("/v1/score/batch", {"hands": [loser], "as_stated": True})["results"]
    assert brief(result["score"]["warnings"]) == ["undeclared_three_caishen /hand"]


@pytest.mark.parametrize(
    ("request_", "chips"),
    [
        (counted(hu=300, lazhi=False), 189),
        (counted(hu=300, lazhi=True), 216),
        (counted(hu=300, tai=3), 216),  # It pays the same either way.
        (counted(hu=296), 189),  # Nobody has capped that.
        (counted(hu=320, lazhi=False), 216),
        ({**counted(hu=300), "rules": {"lazhi_from": "at_cap"}}, 216),
        (deal(held={**WINS, "lazhi": False}), 26),
        (deal(held={**WINS, "flowers": "2f"}), 39),  # An own flower may be set aside.
        (deal(held={"hand": "555p 3f"}, winning_tile=None), 156),
        (deal(others={"west": {"hand": "4f"}}, special="last_tile"), 30),
        (deal(others={"west": {"hand": "555p"}}, special="last_tile"), 30),
    ],
)
def test_what_is_no_doubt_is_paid_in_silence(request_, chips):
    answer = ok("/v1/settle", request_)
    assert (answer["warnings"], answer["net"][request_["winner"]]) == ([], chips)
    entry = {name: value for name, value in request_.items() if name != "rules"}
    plain = ok("/v1/match/plain", match_of(entry, rules=request_.get("rules")))["match"]
    assert ok("/v1/match", plain)["deals"][0]["net"] == answer["net"]


def test_only_one_flower_is_taken_in_the_last_draw():
    request = deal(others={"west": {"hand": "14f"}}, special="last_tile")
    assert faults("/v1/settle", request) == ["unreplaced_flower /seats/west/hand"] * 2


def test_a_score_with_no_winning_tile_gives_the_least_beside_every_outcome():
    answer = score(**EITHER)
    outcomes = answer["by_winning_tile"]
    assert (answer["net"]["south"], outcomes[0]["chips"], outcomes[-1]["chips"]) == (84, 84, 156)
    assert brief(answer["warnings"]) == ["winning_tile_assumed /winning_tile"]
    assert sorted(tile for one in outcomes for tile in one["tiles"]) == sorted(
        set(ok("/v1/tiles/parse", {"tiles": EITHER["hand"]})["tiles"])
    )
    for one in outcomes:
        for tile in one["tiles"]:
            named = score(**{**EITHER, "winning_tile": tile})
            figures = named["hu"]["total"], named["tai"]["total"], named["lazhi"]["applies"]
            assert (*figures, named["net"]["south"]) == tuple(one.values())[1:]
            assert (named["by_winning_tile"], named["warnings"]) == ([], [])
    [error] = errors("/v1/settle", DOUBTS["winning_tile_assumed /winning_tile"][0])
    assert error["by_winning_tile"] == outcomes

    receipt = ok("/v1/score?format=text", hand(**EITHER))
    assert receipt.index("  +156  拉直") < receipt.index("\nPayments\n")


def test_nothing_is_said_where_every_tile_pays_the_same():
    held = {"hand": "123m 456m 789s 5p 99p 22s", "melds": ["CCC"], "flowers": "3f"}
    answer = score(**held, self_draw=True, winning_tile=None)
    assert (answer["by_winning_tile"], answer["warnings"], answer["net"]["south"]) == ([], [], 50)
    assert ok("/v1/settle", deal(held=held, self_draw=True, winning_tile=None))["warnings"] == []


def test_a_count_is_over_the_cap_unless_reaching_it_is_enough():
    def label(**request):
        return ok("/v1/score", {"seat_wind": "east", **request})["lazhi"]["reasons"][0]["label"]

    assert label(hu=320) == "Over the cap of 300弧"
    assert label(hu=300, rules={"lazhi_from": "at_cap"}) == "Reached the cap of 300弧"


def test_a_resumed_match_can_begin_under_duanma():
    won = counted(hu=120, tai=2)
    resumed = match_of(won, won, starting_chips_by_player={"south": 90, "east": 110})
    paid = {
        name: [line["payments"][0]["chips"] for line in ok("/v1/match", request)["deals"]]
        for name, request in {
            "unsaid": resumed,
            "said": {**resumed, "duanma": True},
            "plain": ok("/v1/match/plain", {**resumed, "duanma": True})["match"],
            "lapses": {**resumed, "duanma": True, "rules": {"duanma_lasts": "while_broke"}},
        }.items()
    }
    assert paid == {"unsaid": [33, 33], "said": [39, 39], "plain": [39, 39], "lapses": [39, 33]}
