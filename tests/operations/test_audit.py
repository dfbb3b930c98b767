import json
import random

import pytest

import longgang
from schemas import limits
from scoring.audit import fit as fitting
from scoring.rules import Rules
from tests.api import COUNTS, brief, client_with, faults, hand, ok
from tests.dealer import deal_by_counts
from tests.logs import paid_log
from tests.servers import ROOT

CLUB = ROOT / "tests/data/club-log.jsonl"
CLUB_RULES = {"discarder_pays": "all", "hu": {"flower": 8}, "tai": {"all_triplets": 2}}
DEAL = {"winner": "east", "seats": COUNTS}


def audit(*records, **more):
    return ok("/v1/audit", {"records": list(records), **more})


def fit(records, **more):
    return longgang.audit(records=records, fit=True, **more)["fit"]


def by_totals(count, rules, seed=1):
    rng = random.Random(seed)
    deals = [deal_by_counts(rng) for _ in range(count)]
    return [{**deal, "paid": longgang.settle(**deal, rules=rules)["net"]} for deal in deals]


def test_each_record_agrees_disagrees_or_is_refused_by_itself():
    answer = audit(
        {**DEAL, "paid": {"东": 99}},
        {**DEAL, "id": 7, "paid": {"east": 99, "south": -30}, "stated": {"hu": 120, "tai": 1}},
        {**DEAL, "id": "bare"},
        {"draw": True, "stated": {"hu": 20}},
        {**hand("123m"), "stated": {"tai": 1}},
        None,
        {"draw": True, "paid": {"east": 0}},
    )
    assert (answer["records"], answer["agree"]) == (7, 2)
    [differing] = answer["disagree"]
    assert (differing["index"], differing["id"]) == (1, 7)
    assert [tuple(d.values()) for d in differing["differences"]] == [
        ("paid.south", -30, -37),
        ("stated.tai", 1, 2),
    ]
    assert any("120×2÷10+3+3×2" in line for line in differing["receipt"])
    assert [(r["id"], *brief(r["problem"]["errors"])) for r in answer["refused"]] == [
        ("bare", "missing_field /paid"),
        (None, "contradictory_win /stated"),
        (None, "wrong_tile_count /hand"),
        (None, "invalid_value"),
    ]


def test_a_records_own_rules_and_the_audits_numbering():
    tiles = [0, 1, 2, 3, 4, 5, 24, 25, 26, 9, 10, 11, 19, 20, 21, 17, 17]
    record = {**hand(tiles, winning_tile=0), "paid": {"south": 38}, "rules": {"tai_chips": 5}}
    assert audit(record, tile_codes="index", rules={"tai_chips": 1})["agree"] == 1


def test_the_clubs_log_gives_up_its_rules_and_its_slips():
    records = [json.loads(line) for line in CLUB.read_text("utf-8").splitlines()]
    found = audit(*records, fit=True)["fit"]
    assert (found["rules"], found["agree"], len(found["disagree"])) == (CLUB_RULES, 147, 3)
    for change in found["changes"]:
        undone = Rules().overridden(CLUB_RULES).with_setting(change["rule"], change["from"])
        without = longgang.audit(records=records, rules=undone.changed)["agree"]
        assert change["explains"] == 147 - without
    never = {"rule": "dealer_after_draw", "values": ["passes", "stays"], "came_up": False}
    assert never in found["undecided"]


@pytest.mark.slow
@pytest.mark.parametrize(
    "rules",
    [{"tai_chips": 13, "hu": {"flower": 11}}, {"round_payments": True}, {"preset": "online"}],
    ids=str,
)
def test_numbers_that_are_on_no_list_and_presets_are_found(rules):
    found = fit(list(paid_log(random.Random(2), rules, 120, slips=0.02)))
    assert (found["agree"], len(found["changes"])) == (118, len(rules))


def test_two_slips_in_a_short_log_do_not_begin_the_search_again(monkeypatch):
    climbs, climb = [], fitting._climb
    monkeypatch.setattr(fitting, "_climb", lambda *args: climbs.append(1) or climb(*args))
    found = fit(list(paid_log(random.Random(1), {"tai_chips": 4}, 40, slips=0.05)))
    assert (found["rules"], found["agree"], len(climbs)) == ({"tai_chips": 4}, 38, 1)


def test_random_payments_get_no_rules():
    rng = random.Random(1)
    records = [{**deal_by_counts(rng), "paid": {"east": rng.randrange(-60, 60)}} for _ in range(30)]
    found = fit(records)
    assert (found["found"], found["rules"], found["changes"]) == (False, {}, [])
    assert "No rules were found" in ok("/v1/audit/text", {"records": records, "fit": True})["text"]


def test_totals_decide_only_the_rules_of_payment():
    found = fit(by_totals(40, {"dealer_doubles": False}))
    undecided = {one["rule"] for one in found["undecided"]}
    assert found["rules"] == {"dealer_doubles": False}
    assert {"hu.flower", "tai.half_flush", "loser_wilds"} <= undecided
    assert undecided.isdisjoint({"tai_chips", "side_payments", "dealer_doubles"})


def test_a_change_that_explains_two_records_is_only_mentioned():
    rare = [{**DEAL, "duanma": True, "paid": {"east": 135}}] * 2
    found = fit(by_totals(20, {}) + rare)
    [mentioned] = found["mentioned"]
    assert (mentioned["rule"], mentioned["to"], mentioned["explains"]) == ("duanma_tai_chips", 7, 2)
    assert (found["rules"], len(found["disagree"])) == ({}, 2)


def test_fitted_rules_can_be_sent_to_the_server_that_fitted_them():
    client, records = client_with(rules=Rules(tai_chips=9)), by_totals(20, {})
    rules = ok("/v1/audit", {"records": records, "fit": True}, client=client)["fit"]["rules"]
    assert ok("/v1/audit", {"records": records, "rules": rules}, client=client)["agree"] == 20


def test_a_rare_rule_outside_the_sample_is_found_and_not_called_undecided(monkeypatch):
    monkeypatch.setattr(limits, "FIT_RECORDS", 12)
    rare = [{**DEAL, "duanma": True, "paid": {"east": 135}}] * 3
    found = fit(by_totals(300, {"tai_chips": 4}) + rare)
    assert (found["rules"], found["agree"]) == ({"tai_chips": 4, "duanma_tai_chips": 7}, 303)
    assert [change["explains"] for change in found["changes"]] == [300, 3]
    assert "duanma_tai_chips" not in [one["rule"] for one in found["undecided"]]


def test_the_route_has_limits_and_the_library_has_none():
    draw = {"draw": True, "paid": {"east": 0}}
    assert faults("/v1/audit", {"records": [draw] * 5001}) == ["limit_exceeded /records"]
    assert faults("/v1/audit", {"records": [draw] * 501, "fit": 1}) == ["limit_exceeded /records"]
    assert longgang.audit(records=(draw for _ in range(5001)))["agree"] == 5001


def receipt(*records, **more):
    return ok("/v1/audit/text", {"records": list(records), **more})["text"]


def test_records_that_leave_out_duanma_are_told_so():
    paid = longgang.settle(**DEAL, duanma=True)["net"]
    records = [{**DEAL, "paid": paid}] * 2 + [{**DEAL, "paid": paid, "duanma": False}]
    assert "2 of those that disagree would agree under 断码" in receipt(*records)


def test_a_logs_own_field_is_spoken_of_once_and_can_be_ignored():
    records = [{**record, "time": n} for n, record in enumerate(by_totals(30, {}))]
    records[0]["seats"]["east"]["time"] = 1
    said = receipt(*records, {**DEAL, "piad": {}})
    assert (said.count("`time`"), "--ignore-fields time" in said, "`paid`?" in said) == (
        1,
        True,
        True,
    )
    assert audit(*records, ignore_fields=["time"])["agree"] == 30


def test_rules_that_never_came_up_are_named_in_one_line():
    records = [json.loads(line) for line in CLUB.read_text("utf-8").splitlines()[:12]]
    came_up = {one["rule"]: one["came_up"] for one in fit(records, rules=CLUB_RULES)["undecided"]}
    assert (came_up["dealer_after_draw"], any(came_up.values())) == (False, True)
    said = receipt(*records, fit=True, rules=CLUB_RULES)
    assert ("[dealer_after_draw]" in said, said.count("These never came up: ")) == (False, 1)
