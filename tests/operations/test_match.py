import random

import pytest

from tests import direct
from tests.api import brief, errors, faults, ok
from tests.dealer import PLAYERS, SEATS, random_match, random_rules

A, B, C, D = PLAYERS


def win(winner, hu=20, **more):
    return {
        "winner": winner,
        "seats": {**{name: {} for name in PLAYERS}, winner: {"hu": hu}},
        **more,
    }


def pay(payer, payee, chips):
    return {"type": "transfer", "payments": [{"payer": payer, "payee": payee, "chips": chips}]}


def rebuy(player, chips):
    return {"type": "rebuy", "player": player, "chips": chips}


def seating(*players, **more):
    return {"type": "seating", "players": list(players), **more}


def result(net, **more):
    return {"type": "result", "net": net, **more}


def match(*deals, **more):
    return ok("/v1/match", {"players": PLAYERS, "deals": list(deals), **more})


def column(answer, name):
    return [entry[name] for entry in answer["deals"]]


def test_only_a_deal_moves_the_dealer():
    answer = match(win(A), win(C), pay(A, B, 1), rebuy(A, 1), {"draw": True}, win(C))
    assert column(answer, "dealer") == [A, A, B, B, B, C]
    assert answer["deals"][5]["winds"] == {A: "west", B: "north", C: "east", D: "south"}
    assert (answer["next_dealer"], answer["next_winds"][D]) == (C, "south")


def test_a_stated_dealer_is_followed_with_a_warning():
    answer = match(win(D, dealer=C), win(A))
    assert column(answer, "dealer") == [C, D]
    assert brief(answer["warnings"]) == ["dealer_out_of_turn /deals/0/dealer"]
    assert match(win(D, dealer=A))["warnings"] == []


@pytest.mark.parametrize(("lasts", "after_rebuy"), [("match", True), ("while_broke", False)])
def test_duanma_starts_after_the_entry_that_breaks_someone(lasts, after_rebuy):
    entries = (pay(B, A, 93), win(A), win(A), rebuy(B, 100), win(A))
    answer = match(*entries, rules={"duanma_lasts": lasts})
    assert answer["deals"][1]["chips"][B] == 0
    assert column(answer, "duanma") == [False, False, True, True, after_rebuy]


def test_a_stated_duanma_carries_on_until_someone_is_broke():
    assert column(match(win(A, duanma=True), win(A)), "duanma") == [True, True]
    entries = (pay(B, A, 100), rebuy(B, 50), win(A, duanma=False), win(A), pay(B, A, 50), win(A))
    assert column(match(*entries), "duanma") == [False, True, False, False, False, True]
    assert match(starting_chips_by_player={C: -5})["duanma_next"]


@pytest.mark.parametrize(
    ("players", "winds"),
    [
        ([A, B], {A: "south", B: "east"}),
        ([A, None, B, None], {A: "west", B: "east"}),
        ([A, B, C], {A: "west", B: "east", C: "south"}),
        ([A, B, C, None], {A: "north", B: "east", C: "south"}),
    ],
)
def test_winds_run_over_the_chairs_and_the_deal_passes_over_an_empty_one(players, winds):
    answer = match({"draw": True}, players=players)
    assert (answer["next_winds"], answer["players"]) == (winds, list(winds))


def test_a_substitute_brings_chips_and_whoever_leaves_keeps_theirs():
    by_e = {"winner": "e", "discarder": A, "seats": {"e": {"hu": 20}, A: {}, C: {}}}
    entries = (win(A), seating("e", A, C), by_e, pay(B, "e", 1))
    answer = match(*entries, starting_chips_by_player={"e": 50})
    assert answer["chips"] == {A: 114, B: 92, C: 86, D: 93, "e": 65}
    assert column(answer, "dealer") == [A, "e", "e", "e"]
    figures = {row["player"]: (row["deals"], row["dealt_in"]) for row in answer["standings"]}
    assert figures == {A: (2, 1), B: (1, 0), C: (2, 0), D: (1, 0), "e": (1, 0)}
    assert {p["payer"] for p in answer["settle_up"]} == {B, C, D}


@pytest.mark.parametrize(
    ("lasts", "expected"),
    [("match", [True, True]), ("while_broke", [False, True]), ("never", [False, False])],
)
def test_only_those_who_are_seated_count_for_duanma(lasts, expected):
    draw = {"draw": True}
    entries = (pay(B, A, 100), seating(A, C), draw, seating(A, B), draw)
    assert column(match(*entries, rules={"duanma_lasts": lasts}), "duanma")[2::2] == expected


def test_under_never_a_stated_duanma_holds_for_that_deal_alone():
    answer = match(win(A, duanma=True), win(A), rules={"duanma_lasts": "never"})
    assert column(answer, "duanma") == [True, False]


def test_a_result_moves_the_dealer_only_with_a_winner():
    net = {B: 30, C: -30}
    answer = match(result(net), result(net, winner=B), result(net, winner=B))
    assert (column(answer, "next_dealer"), answer["chips"][C]) == ([A, B, B], 10)
    assert (answer["standings"][0]["wins"], answer["deal_count"]) == (2, 3)


def test_a_retry_counts_once_though_the_seating_has_changed():
    first, change = win(D, id=1), seating(A, B, id=2)
    answer = match(first, change, first, seating(C, D), change, {"draw": True, "dealer": C})
    assert brief(answer["warnings"]) == ["repeated_entry /deals/2", "repeated_entry /deals/4"]


def test_a_dealer_that_is_stated_as_played_gets_no_warning():
    assert match(win(D, dealer=C, as_played=True))["warnings"] == []


def test_a_name_with_a_space_after_it_is_that_player():
    spaced = {"winner": f"{A} ", "seats": {f" {name}": {"hu": 20} for name in PLAYERS}}
    assert match(spaced, seating(f"{B} ", A))["chips"] == {A: 121, B: 93, C: 93, D: 93}


def test_invisible_characters_in_names_are_warned_of():
    answer = match(players=[A, f"{A}\u200b", "\u3164"])
    assert brief(answer["warnings"]) == ["similar_names /players/1", "invisible_name /players/2"]


def test_a_summary_is_the_answer_without_its_deals():
    request = {"players": PLAYERS, "deals": [win(A)], "title": "周五", "date": "2026-12-04"}
    whole, summary = ok("/v1/match", request), ok("/v1/match?detail=summary", request)
    assert {**summary, "deals": whole["deals"]} == whole
    assert ("deals" in summary, summary["title"], summary["date"]) == (False, "周五", "2026-12-04")


def test_standings():
    answer = match(win(A, 400, self_draw=True), rebuy(B, 50), starting_chips=80)
    first, second, *_ = answer["standings"]
    assert first == {
        **{"player": A, "rank": 1, "chips": 296, "bought": 0, "net": 216, "wins_known": True},
        **{"wins": 1, "self_draws": 1, "lazhi_count": 1, "deals": 1, "dealt_in": 0, "best_hu": 300},
    }
    assert (second["player"], second["chips"], second["bought"], second["net"]) == (B, 58, 50, -72)
    assert [row["rank"] for row in answer["standings"]] == [1, 2, 2, 2]
    assert answer["settle_up"] == [{"payer": name, "payee": A, "chips": 72} for name in (B, C, D)]


def test_an_entry_sent_twice_counts_once():
    first, second = win(B, id="x", note="n"), win(C, id=7)
    once, twice = match(first, second), match(first, second, first)
    assert brief(twice["warnings"]) == ["repeated_entry /deals/2"]
    assert {**twice, "warnings": []} == once
    assert (column(once, "id"), column(once, "note")) == (["x", 7], ["n", None])
    reused = {"players": PLAYERS, "deals": [first, win(B, 30, id="x", note="n")]}
    assert faults("/v1/match", reused) == ["invalid_value /deals/1/id"]


def test_an_error_points_at_its_deal_and_uses_names():
    bad = win(A, caishen="5p")
    bad["seats"] |= {B: {"hand": "33m"}, D: {"melds": ["333m"]}}
    deals = [{"draw": True}] * 36 + [bad, win(C, special="heavenly")]
    first, second = errors("/v1/match", {"players": PLAYERS, "deals": deals})
    assert first["pointer"] == f"/deals/36/seats/{D}/melds"
    assert f"2 in {B}'s hand, 3 in {D}'s melds" in first["message"]
    assert second["pointer"] == "/deals/37/special"
    assert f"{C} is not the dealer" in second["message"]


def test_players_may_be_called_like_seats_or_pointers():
    names = ["south", "a/b~", "_schema", "东"]
    seats = {name: {"hu": 20} for name in names}
    request = {"players": names, "deals": [{"winner": "south", "seats": seats}]}
    assert ok("/v1/match", request)["chips"]["south"] == 121
    seats["a/b~"] = seats["_schema"] = {"hu": -1}
    assert faults("/v1/match", request) == [
        "invalid_value /deals/0/seats/a~1b~0/hu",
        "invalid_value /deals/0/seats/_schema/hu",
    ]


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"players": [A, None]}, "invalid_value /players"),
        ({"players": [*PLAYERS, "e"]}, "invalid_value /players"),
        ({"players": [None, A, B]}, "invalid_value /players/0"),
        ({"deals": [seating(A, B), rebuy("e", 1)]}, "invalid_value /deals/1/player"),
        ({"deals": [seating(A, A), win(A)]}, "invalid_value /deals/0/players/1"),
        ({"deals": [seating(A, B), {"draw": True, "dealer": C}]}, "invalid_value /deals/1/dealer"),
        ({"deals": [result({A: 5, B: -4})]}, "invalid_value /deals/0/net"),
        ({"date": "12/4/2026"}, "invalid_value /date"),
        ({"format": "longgang-match", "version": 6}, "invalid_value /version"),
        ({"players": [A, B, C, f"{A} "]}, "invalid_value /players/3"),
        ({"players": [A, B, C, " "]}, "invalid_value /players/3"),
        ({"players": [A, B, C, "x" * 41]}, "limit_exceeded /players/3"),
        ({"deals": [{**win(A), "winner": "east"}]}, "invalid_value /deals/0/winner"),
        ({"deals": [win(A, rules={})]}, "unknown_field /deals/0/rules"),
        ({"deals": [win(A, chips=5)]}, "unknown_field /deals/0/chips"),
        ({"deals": [{**rebuy(A, 5), "winner": A}]}, "unknown_field /deals/0/winner"),
        ({"deals": [{"type": "rebuy", "player": A}]}, "missing_field /deals/0/chips"),
        ({"deals": [{"type": "gift"}]}, "invalid_value /deals/0/type"),
        ({"deals": [pay(A, A, 1)]}, "invalid_value /deals/0/payments/0/payee"),
        ({"deals": [pay(A, B, 0)]}, "invalid_value /deals/0/payments/0/chips"),
        ({"deals": [win(A, note="x" * 201)]}, "limit_exceeded /deals/0/note"),
        ({"deals": [{"draw": True}] * 501}, "limit_exceeded /deals"),
    ],
)
@pytest.mark.parametrize("lang", ["en", "zh"])
def test_refused(changes, expected, lang):
    request = {"players": PLAYERS, "deals": [win(A)], **changes}
    assert faults(f"/v1/match?lang={lang}", request) == [expected]


@pytest.mark.slow
def test_chips_are_conserved_and_an_undo_is_exact():
    rng = random.Random(1)
    for _ in range(60):
        request, _ = random_match(rng, 15, random_rules(rng))
        answer, brought = direct.match(request), 400
        for entry in answer["deals"]:
            brought += entry.get("bought", 0)
            assert (sum(entry["net"].values()), sum(entry["chips"].values())) == (0, brought)
        *before, last = answer["deals"]
        earlier = direct.match({**request, "deals": request["deals"][:-1]})
        assert (earlier["deals"], earlier["chips"]) == (before, before[-1]["chips"])
        assert (earlier["next_dealer"], earlier["duanma_next"]) == (last["dealer"], last["duanma"])


@pytest.mark.slow
def test_a_match_is_its_deals_sent_one_at_a_time():
    rng = random.Random(2)
    for _ in range(60):
        rules = random_rules(rng)
        request, deals = random_match(rng, 15, rules, ("tiles", "counts", "draw"))
        answer = direct.match(request)
        state = {"chips": dict.fromkeys(SEATS, 100)}
        for deal, entry in zip(deals, answer["deals"], strict=True):
            alone = direct.settle({**deal, **state, "rules": rules})
            state = alone["next"]
            assert alone["duanma"] == entry["duanma"]
            for key in ("seats", "net", "chips"):
                assert alone[key] == {entry["winds"][name]: v for name, v in entry[key].items()}
        assert state["duanma"] == answer["duanma_next"]


def test_the_next_dealer_can_be_stated_if_seated():
    match = {"players": ["x", "y", "z"], "next_dealer": "z", "deals": []}
    assert ok("/v1/match", match)["next_winds"] == {"z": "east", "x": "south", "y": "west"}
    match["deals"].append({"type": "seating", "players": ["x", "y"]})
    assert faults("/v1/match", match) == ["invalid_value /next_dealer"]
