import random
from itertools import combinations, product

import pytest

from scoring.standings import settle_up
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


def test_standings():
    answer = match(win(A, 400, self_draw=True), rebuy(B, 50), starting_chips=80)
    first, second, *_ = answer["standings"]
    assert first == {
        **{"player": A, "rank": 1, "chips": 296, "bought": 0, "net": 216},
        **{"wins": 1, "self_draws": 1, "lazhi_count": 1},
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
        ({"players": [A, B, C]}, "invalid_value /players"),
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


def test_settle_up_squares_the_table_and_no_shorter_list_does():
    def squares(nets, pairs):
        """Transfers between these pairs can square the table if each linked group sums to 0."""
        group = [0, 1, 2, 3]
        for a, b in pairs:
            group = [group[a] if g == group[b] else g for g in group]
        return all(sum(n for n, g in zip(nets, group, strict=True) if g == k) == 0 for k in group)

    for three in product(range(-5, 6), repeat=3):
        nets = [*three, -sum(three)]
        transfers, paid = settle_up(nets), [0] * 4
        for transfer in transfers:
            paid[transfer.payer] -= transfer.chips
            paid[transfer.payee] += transfer.chips
        assert paid == nets
        for fewer in range(len(transfers)):
            lists = combinations(combinations(range(4), 2), fewer)
            assert not any(squares(nets, pairs) for pairs in lists)
