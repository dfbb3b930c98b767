import random

import pytest

from tests import selfplay
from tests.api import brief, errors, faults, ok
from tests.dealer import SEATS

# Three play, with 发 turned. South waits on 1s and 4s, and west holds two of 东.
EAST, SOUTH = "1119m 258p 14s 5555s ESF", "234m 567m 345p 678p 23s NN"
WEST = "89m 11p 99p 6789s EE WW CC"
DEAL = {"caishen": "F", "empty_seats": ["north"], "wall": f"{EAST} {SOUTH} {WEST} 7m S C 1s 9p 2p"}


def moves(text):
    """`E discard 1s, S pass`"""
    made = [move.split() for move in text.split(",") if move]
    return [dict(zip(("seat", "type", "tile"), move, strict=False)) for move in made]


def play(text="", query="", **more):
    return ok(f"/v1/play{query}", {**DEAL, "moves": moves(text), **more})


def test_an_offer_awaits_only_those_who_could_claim():
    answer = play("E 打 1s")
    assert answer["offer"] == {"seat": "east", "type": "discard", "tile": "1s"}
    claims = [{"type": "win"}, {"type": "chow", "tile": "1s"}, {"type": "pass"}]
    assert answer["waiting"] == [{"seat": "south", "moves": claims}]
    assert answer["events"] == moves("east discard 1s")
    east = answer["seats"]["east"]
    assert (east["discards"], east["wild"], east["drawn"]) == (["1s"], ["F"], None)


def test_the_events_of_each_answer_add_up_to_the_whole_deal():
    rng = random.Random(3)
    request, position = selfplay.random_deal(rng)
    position, made = selfplay.played(rng, position)
    answers = [ok("/v1/play", {**request, "moves": made[:n]}) for n in range(len(made) + 1)]
    told = [event["type"] for answer in answers for event in answer["events"]]
    assert told == [event.kind for event in position.events if event.took_effect]


def test_the_end_is_paid_by_settle():
    chips = {"东": 0, "south": 100, "west": 100}
    answer = play("E discard 1s, S win", chips=chips, id=7, rules={"tai_chips": 1})
    assert answer["settlement"] == ok("/v1/settle", answer["settle_request"])
    settlement = answer["settlement"]
    assert (settlement["special"], settlement["duanma"], settlement["id"]) == ("earthly", True, 7)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("S discard N", "It is east's turn."),
        ("E discard C", "It does not hold C."),
        ("E discard F", "a wild card is never thrown"),
        ("E concealed_kong F", "never joins a meld"),
        ("E concealed_kong 1m", "and it holds 3"),
        ("E added_kong 1m", "no exposed pung of 1m"),
        ("E self_draw", "That is a false win"),
        ("E kong 5s", "(`concealed_kong`)"),
        ("S pung N", "No tile is on offer."),
        ("E discard 7m, W chow 7m", "Only the next seat, south, may chow."),
        ("E discard 7m, S chow 8m", "No run of three"),
        ("E discard 7m, S chow 2m", "The tile on offer is east's 7m"),
        ("E discard 7m, S pung", "It does not hold 7m 7m."),
        ("E discard 7m, S win", "it is waiting on 1s 4s"),
        ("E discard 7m, W win", "no discard would"),
        ("E discard 1m, E pung", "its own tile"),
        ("E discard 1s, S pass, S win", "It has already answered."),
        ("E discard E, W pung, W self_draw", "can only discard"),
        ("E discard 1s, S win, W discard C", "south has won"),
        (
            "E discard 4s, S pass, S discard S, W discard C, E discard 1s, S pass, S win",
            "already answered",
        ),
        ("E discard 1s, S chow 1s, S discard 2m, W discard C, E discard 4s, S win", "false win"),
    ],
)
def test_an_unlawful_move_is_explained(text, why):
    [error] = errors("/v1/play", {**DEAL, "moves": moves(text)})
    assert brief([error]) == [f"unlawful_move /moves/{text.count(',')}"]
    assert why in error["message"]
    awaited = ok("/v1/play", DEAL | {"moves": moves(text.rpartition(",")[0])})["waiting"]
    mover = moves(text)[-1]["seat"].lower()
    assert error["waiting"] == [one for one in awaited if one["seat"][0] == mover]


def test_a_refusal_says_what_could_have_been_done():
    [error] = errors("/v1/play?lang=zh", {**DEAL, "moves": moves("E 打 7m, W 吃 7m")})
    assert error["message"] == "西家不能吃七万 八万 九万。只有下家（南家）才能吃。"
    [error] = errors("/v1/play?lang=zh", {**DEAL, "moves": moves("E 打 7m, S 碰")})
    assert error["message"].endswith("这时南家可以吃五万 六万 七万、过。")


def test_only_a_finished_record_may_leave_passes_out():
    deal = {**DEAL, "wall": f"{EAST} {WEST} {SOUTH} 7m 1s"}
    early = moves("E discard 4s, S discard 1s, W win")
    assert faults("/v1/play", {**deal, "moves": early}) == ["unlawful_move /moves/1"]
    assert (
        ok("/v1/play", {**deal, "moves": early, "finished": True})["settlement"]["winner"] == "west"
    )


def test_a_missed_win_is_barred_only_where_the_deal_says_so():
    wall = f"{EAST} {WEST} {SOUTH} 7m 1s"
    deal = {
        **DEAL,
        "wall": wall,
        "moves": moves("E discard 4s, S discard 1s, W win"),
        "finished": True,
    }
    assert ok("/v1/play", deal)["settlement"]["winner"] == "west"
    [error] = errors("/v1/play", {**deal, "wall": f"{wall} C", "missed_wins": "barred"})
    assert "漏胡: it let a win go" in error["message"]


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"wall": "123m"}, "wrong_tile_count /wall"),
        ({"wall": f"{EAST} {SOUTH} {WEST}"}, "wrong_tile_count /wall"),
        ({"wall": DEAL["wall"] + " 5s"}, "too_many_copies /wall"),
        ({"wall": DEAL["wall"] + " FFF"}, "too_many_copies /wall"),
        ({"wall": DEAL["wall"] + " P"}, "tile_not_in_game /wall"),
        ({"caishen": "5f"}, "tile_not_in_game /caishen"),
        (
            {"white_flowers": True, "rules": {"white_dragon": "honor"}},
            "tile_not_in_game /white_flowers",
        ),
        ({"finished": True}, "unfinished_deal /finished"),
        ({"moves": [{"type": "pass"}] * 1001}, "limit_exceeded /moves"),
        ({"moves": moves("E discard")}, "missing_field /moves/0/tile"),
        ({"moves": moves("E win 1m")}, "invalid_value /moves/0/tile"),
        ({"moves": [{"type": "win"}]}, "missing_field /moves/0/seat"),
        ({"moves": moves("N pass")}, "invalid_value /moves/0/seat"),
        ({"moves": moves("E 杠 1m")}, "invalid_value /moves/0/type"),
        ({"seed": "x" * 16, "wall": None}, "invalid_value /caishen"),
        ({"seed": "x" * 15, "wall": None, "caishen": None}, "invalid_value /seed"),
        ({"wall": None}, "missing_field /wall"),
        ({"players": {"east": "a", "south": "b", "west": "a "}}, "invalid_value /players/west"),
        ({"players": {"east": "a", "south": "b"}}, "missing_field /players/west"),
        ({"robots": ["north"]}, "invalid_value /robots/0"),
    ],
)
@pytest.mark.parametrize("lang", ["en", "zh"])
def test_refused(changes, expected, lang):
    assert faults(f"/v1/play?lang={lang}", {**DEAL, **changes}) == [expected]


def test_robots_stop_for_a_person_and_their_moves_can_be_sent_back():
    answer = play("E discard E", robots=["south", "west"])
    assert [one["seat"] for one in answer["waiting"]] == ["east"]
    again = ok("/v1/play", {**DEAL, "moves": moves("E discard E") + answer["robot_moves"]})
    assert (again["seats"], again["robot_moves"]) == (answer["seats"], [])


def test_the_text_tells_who_asked_for_what():
    text = play("E discard 1s, S pass, S discard S, W discard C", "?format=text")
    assert "east   draw 7m, discard 1s\n  south  pass, draw S, discard S\n" in text
    assert "Now east may lay down a concealed kong of 5s, discard 1m" in text
    assert "south wins on east's discard: 地胡" in play("E discard 1s, S win", "?format=text")


@pytest.mark.slow
def test_whole_deals_are_played_through_real_gunicorn(server):
    rng = random.Random(1)
    for _ in range(3):
        request = {**selfplay.random_deal(rng)[0], "moves": []}
        request["robots"] = [s for s in SEATS[1:] if s not in request.get("empty_seats", ())]
        while (answer := server.post("/v1/play", request)[1])["waiting"]:
            [mine] = answer["waiting"]
            request["moves"] += [*answer["robot_moves"], {"seat": "east", **mine["moves"][0]}]
        assert server.post("/v1/settle", answer["settle_request"]) == (200, answer["settlement"])
