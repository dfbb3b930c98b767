import random

import pytest

from tests import direct
from tests.api import COUNTS, PLAIN, brief, errors, faults, ok
from tests.dealer import SEATS, deal_by_tiles, random_rules

EAST_WINS = {"winner": "east", "seats": COUNTS}
THREE = {"empty_seats": ["north"], "seats": {seat: COUNTS[seat] for seat in SEATS[:3]}}
NOTHING = {seat: {} for seat in SEATS}


def settle(**changes):
    return ok("/v1/settle", {**EAST_WINS, **changes})


def test_the_other_three_settle_in_pairs():
    side = [p for p in settle()["payments"] if p["kind"] == "side"]
    assert [(p["payer"], p["payee"], p["chips"], p["formula"]) for p in side] == [
        ("south", "west", 3, "(40-10)÷10"),
        ("south", "north", 1, "(20-10)÷10"),
        ("north", "west", 2, "(40-20)÷10"),
    ]


@pytest.mark.parametrize(
    ("discarder", "claimants", "winner"),
    [("E", ["N", "S"], "south"), ("W", ["S", "E"], "east"), ("S", ["E", "N", "W"], "west")],
)
def test_the_first_claim_after_the_discarder_wins(discarder, claimants, winner):
    seats = {seat: {"hu": 20} for seat in SEATS}
    assert (
        settle(winner=None, seats=seats, discarder=discarder, claimants=claimants)["winner"]
        == winner
    )


@pytest.mark.parametrize(
    ("winner", "more", "zeroed"),
    [
        ({"hand": "555p"}, {"caishen": "5p"}, True),
        ({"three_identical_caishen": True}, {}, True),
        ({"hand": "PPP"}, {"caishen": "P"}, False),
        ({"hand": "PPP"}, {"caishen": "P", "rules": {"white_dragon": "honor"}}, True),
        ({}, {"special": "heavenly"}, False),
        ({}, {"special": "heavenly", "rules": {"blessing_zeroes_others": True}}, True),
    ],
)
def test_which_wins_zero_the_others(winner, more, zeroed):
    rules = {"minimum_hu": 10, **more.get("rules", {})}
    answer = settle(seats={**COUNTS, "east": winner}, **{**more, "rules": rules})
    west = answer["seats"]["west"]
    assert (west["zeroed"], west["hu"]["subtotal"]) == (zeroed, 40)
    assert (west["hu"]["total"], answer["net"]["west"]) == ((0, -72) if zeroed else (40, -67))
    assert answer["self_draw"]


def test_chips_decide_duanma_and_the_next_deal_is_keyed_by_its_own_winds():
    chips = {"east": 100, "south": 0, "west": 200, "north": 100}
    seats = {**NOTHING, "south": {"hu": 120, "tai": 2}}
    answer = settle(winner="south", seats=seats, chips=chips)
    assert answer["duanma"]
    assert answer["chips"] == {"east": 61, "south": 93, "west": 173, "north": 73}
    following = {"east": 93, "south": 173, "west": 73, "north": 61}
    assert answer["next"] == {"chips": following, "duanma": True}
    ends = {"duanma_lasts": "while_broke"}
    assert not settle(winner="south", seats=seats, chips=chips, rules=ends)["next"]["duanma"]
    assert not settle(chips=chips, duanma=False)["duanma"]


@pytest.mark.parametrize(("rule", "dealer"), [("passes", "south"), ("stays", "east")])
def test_a_draw(rule, dealer):
    answer = ok("/v1/settle", {"draw": True, "rules": {"dealer_after_draw": rule}})
    assert (answer["winner"], answer["seats"], answer["payments"]) == (None, {}, [])
    assert answer["next_dealer"] == dealer


def test_the_next_deal_at_a_short_table_can_be_sent_back():
    seats, chips = {"east": {"hu": 40}, "west": {"hu": 20}}, {"east": 50, "west": 60}
    answer = settle(winner="west", seats=seats, chips=chips, empty_seats=["south", "north"])
    assert (answer["net"], answer["next_dealer"]) == ({"east": -7, "west": 7}, "west")
    following = {"chips": {"east": 67, "west": 43}, "duanma": False}
    assert answer["next"] == {**following, "empty_seats": ["south", "north"]}
    chips = dict.fromkeys(SEATS[:3], 100)
    answer = ok("/v1/settle", {"draw": True, "chips": chips, "empty_seats": ["north"]})
    assert answer["next"]["empty_seats"] == ["west"]
    assert ok("/v1/settle", {"draw": True, **answer["next"]})["next"]["empty_seats"] == ["south"]


def test_five_copies_across_the_table_are_located():
    seats = {"东": {"hu": 20}, "南": {"hand": "33m"}, "西": {}, "北": {"melds": ["333m"]}}
    [error] = errors("/v1/settle", {"winner": "庄", "caishen": "5p", "seats": seats})
    assert brief([error]) == ["too_many_copies /seats/北/melds"]
    assert "2 in south's hand, 3 in north's melds" in error["message"]


def test_three_declared_caishen_count_among_the_copies():
    seats = {**COUNTS, "east": {"three_identical_caishen": True}, "west": {"hand": "55p"}}
    request = {**EAST_WINS, "seats": seats, "caishen": "5p"}
    assert faults("/v1/settle", request) == ["too_many_copies /seats/west/hand"]


def test_the_turned_tile_is_counted_across_the_table():
    seats = {**COUNTS, "south": {"hand": "55p"}, "north": {"hand": "55p"}}
    warnings = settle(seats=seats, caishen="5p", as_stated=True)["warnings"]
    assert brief(warnings) == ["turned_tile_held /seats/north/hand"]


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"winner": None}, "missing_field /winner"),
        ({"draw": True}, "invalid_value /draw"),
        ({"winner": None, "claimants": ["E"]}, "missing_field /discarder"),
        ({"winner": None, "claimants": ["E", "东"], "discarder": "S"}, "invalid_value /claimants"),
        ({"winner": None, "draw": True, "self_draw": True}, "contradictory_win /self_draw"),
        ({"discarder": "east"}, "contradictory_win /discarder"),
        ({"discarder": "west", "self_draw": True}, "contradictory_win /discarder"),
        (
            {"winner": "W", "discarder": "S", "special": "earthly", "seats": NOTHING},
            "contradictory_win /discarder",
        ),
        ({"seats": None}, "missing_field /seats"),
        ({"seats": {**COUNTS, "north": None}}, "missing_field /seats/north"),
        ({"seats": {**COUNTS, "E": {"hu": 20}}}, "invalid_value /seats/E"),
        ({"seats": {**COUNTS, "up": {}}}, "unknown_field /seats/up"),
        ({"seats": {**COUNTS, "east": {"hand": PLAIN["hand"]}}}, "missing_field /caishen"),
        ({"seats": NOTHING}, "wrong_tile_count /seats/east/hand"),
        ({"seats": {**COUNTS, "west": {"hu": 4, "hand": "C"}}}, "invalid_value /seats/west/hu"),
        ({"seats": {**COUNTS, "west": {"hu": 4, "tai": 1}}}, "invalid_value /seats/west/tai"),
        ({"empty_seats": ["east"]}, "invalid_value /empty_seats/0"),
        ({"empty_seats": ["S", "南"]}, "invalid_value /empty_seats/1"),
        ({"empty_seats": ["S", "W", "N"]}, "limit_exceeded /empty_seats"),
        ({"empty_seats": ["north"]}, "invalid_value /seats/north"),
        ({**THREE, "winner": "north"}, "invalid_value /winner"),
        ({**THREE, "discarder": "north"}, "invalid_value /discarder"),
        ({"seats": THREE["seats"]}, "missing_field /seats/north"),
        ({"rules": {"preset": "offline"}}, "invalid_value /rules/preset"),
        ({"chips": {"east": 1, "south": 1, "west": 1}}, "missing_field /chips/north"),
    ],
)
@pytest.mark.parametrize("lang", ["en", "zh"])
def test_refused(changes, expected, lang):
    assert faults(f"/v1/settle?lang={lang}", {**EAST_WINS, **changes}) == [expected]


def test_properties_of_random_deals():
    rng = random.Random(1)
    for _ in range(150):
        rules = random_rules(rng)
        shared = {"rules": rules, "duanma": rng.random() < 0.3}
        deal = deal_by_tiles(rng, rules)
        answer, winner = direct.settle({**deal, **shared}), deal["winner"]
        for payment in answer["payments"]:
            exact = eval(payment["formula"].replace("×", "*").replace("÷", "/"))
            assert type(payment["chips"]) is int
            assert payment["chips"] == exact > 0

        win = {key: deal.get(key) for key in ("caishen", "winning_tile")}
        shared |= {key: deal.get(key) for key in ("self_draw", "discarder", "liable")}
        alone = direct.score({"seat_wind": winner, **deal["seats"][winner], **win, **shared})
        won = answer["seats"][winner]
        assert all(alone[key] == won[key] for key in ("hu", "tai", "lazhi", "reading"))
        assert alone["payments"] == [p for p in answer["payments"] if p["kind"] == "win"]

        if won["tai"]["total"] > 20:  # A count cannot state so many.
            continue
        counts = {
            name: {"hu": min(seat["hu"]["uncapped"], 10**6)}
            for name, seat in answer["seats"].items()
        }
        named = any(reason["code"] != "over_cap" for reason in won["lazhi"]["reasons"])
        counts[winner] |= {"tai": won["tai"]["total"], "lazhi": named}
        counts[winner]["three_identical_caishen"] = any(
            s["zeroed"] for s in answer["seats"].values()
        )
        counted = direct.settle({"winner": winner, "seats": counts, **shared})
        assert counted["payments"] == answer["payments"]


def test_a_batch_settles_each_deal_by_itself_and_repeats_ids():
    deal = {"id": 0, "winner": "east", "seats": COUNTS}
    rules = {"tai_chips": 5}
    good, bad = ok("/v1/settle/batch", {"deals": [deal, {}], "rules": rules})["results"]
    assert good["settlement"] == ok("/v1/settle", {**deal, "rules": rules})
    assert (good["settlement"]["id"], bad["problem"]["errors"][0]["pointer"]) == (0, "/winner")
    assert ok("/v1/score", {"id": "a", "seat_wind": "east", "hu": 20})["id"] == "a"


WON = {"hand": "23m 456p 789s 123p 234s 99p"}
ROBBED = {"caishen": "N", "winner": "west", "winning_tile": "4m", "special": "robbed_kong"}
SIXTEEN = "123m 567m 789m 11s 567s EE"


def test_a_robbed_kong_is_never_charged_to_another_seat():
    seats = {**NOTHING, "west": WON, "north": {"melds": ["444m"]}}
    deal = {**ROBBED, "seats": seats, "rules": {"discarder_pays": "all"}}
    [error] = errors("/v1/settle", {**deal, "discarder": "south"})
    assert brief([error]) == ["contradictory_win /discarder"]
    assert error["message"].startswith("north has the pung of 4m")
    assert ok("/v1/settle", {**deal, "discarder": "north"})["warnings"] == []


@pytest.mark.parametrize(
    ("changes", "others", "pointer"),
    [
        ({}, {"north": {"hand": "4m"}}, "/special"),
        ({}, {"south": {"hand": "444m"}}, "/special"),
        ({}, {"south": {"hand": SIXTEEN}}, "/special"),
        ({"special": None}, {"south": {"melds": ["444m"]}}, "/discarder"),
        ({"special": "earthly", "discarder": "east"}, {"north": {"melds": ["CCC"]}}, "/special"),
        ({"special": "earthly", "discarder": "east"}, {"east": {"melds": ["CCC"]}}, "/special"),
        ({"special": "earthly", "discarder": "east"}, {"east": {"melds": ["暗杠中"]}}, None),
        (
            {"special": "human", "rules": {"human_win": True}},
            {"E": {"melds": ["暗杠中"]}},
            "/special",
        ),
        ({}, {}, None),
    ],
)
def test_other_seats_tiles_that_contradict_the_win_are_pointed_out(changes, others, pointer):
    seats = {**NOTHING, "west": WON, **{{"E": "east"}.get(k, k): v for k, v in others.items()}}
    deal = {**ROBBED, "discarder": "south", "seats": seats, **changes}
    if pointer:
        assert faults("/v1/settle", deal) == [f"doubtful_win {pointer}"]
    answer = ok("/v1/settle", {**deal, "as_stated": bool(pointer)})
    assert brief(answer["warnings"]) == ([f"doubtful_win {pointer}"] if pointer else [])


@pytest.mark.parametrize("last", ["C", "3f", "P"])
def test_in_the_last_draw_the_others_keep_what_they_took(last):
    seats = {**NOTHING, "west": WON, "south": {"hand": f"{SIXTEEN} {last}"}}
    deal = {**ROBBED, "special": "last_tile", "seats": seats}
    answer = ok("/v1/settle", deal)
    assert (answer["warnings"], answer["seats"]["south"]["hu"]["total"]) == ([], 0)
    assert ok("/v1/audit", {"records": [{**deal, "paid": answer["net"]}]})["agree"] == 1
    assert "wrong_tile_count /seats/south/hand" in faults("/v1/settle", {**deal, "special": None})
    seats["south"]["hand"] += " W"
    assert "wrong_tile_count /seats/south/hand" in faults("/v1/settle", deal)


def test_a_seat_that_lost_in_the_last_draw_is_scored_by_itself():
    seat = {"seat_wind": "south", "caishen": "5p", "won": False, "hand": "111m2346789s12388p EE"}
    assert faults("/v1/score", seat) == ["wrong_tile_count /hand"]
    assert ok("/v1/score", {**seat, "special": "last_tile"})["hu"]["total"] == 10


def test_wild_cards_make_no_triplet_with_a_flower():
    seat = {"seat_wind": "south", "caishen": "5p", "won": False, "hand": "55p 3f"}
    answer = ok("/v1/score", {**seat, "rules": {"loser_wilds": "must_join"}, "as_stated": True})
    assert (answer["reading"], answer["void_wilds"]) == ([], ["5p", "5p"])
