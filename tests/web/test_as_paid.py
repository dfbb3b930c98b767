"""After any correction, "as paid" means that no later entry's chips change."""

import copy
import random

from playwright.sync_api import expect

from tests.dealer import random_match, random_rules
from tests.web.browser import A, B, C, D, correct, entries, expect_chips, import_match, press

REVIEW = """async ({ match, base, later }) => {
  const { review } = await import("./web/match/review.js");
  const { kept, repriced } = await review({ match, base, later });
  return [(kept ?? repriced)?.match, Boolean(kept)];
}"""


def won(identity, winner, seated, hu, tai=0):
    seats = {name: {"hu": 0} for name in seated} | {winner: {"hu": hu, "tai": tai}}
    return {"id": identity, "winner": winner, "seats": seats}


def test_a_corrected_change_of_seats_moves_no_chips(page):
    seated = [A, B, C, "小林"]
    deals = [won("1", B, seated, 40), won("2", B, seated, 100, 1), won("3", C, seated, 60)]
    import_match(page, deals=[{"id": "0", "type": "seating", "players": seated}, *deals])
    expect(entries(page).nth(1).locator(".gain")).to_have_text("+78")
    chips = page.locator(".scoreboard b").all_inner_texts()
    correct(page, 1)
    page.get_by_label("南家").fill("小林")
    page.get_by_label("北家").fill(B)
    page.get_by_label("后面照当时付的算").check()
    press(page, "保存")
    expect(entries(page).nth(1).locator(".gain")).to_have_text("+78")
    assert sorted(page.locator(".scoreboard b").all_inner_texts()) == sorted(chips)


def test_the_first_seating_offers_the_same_choice(page):
    import_match(page, deals=[won("1", A, [A, B, C, D], 40)])
    press(page, "更正名字、座次、筹码")
    page.get_by_label("东家（庄）").select_option(B)
    page.get_by_label("南家").select_option(A)
    expect(page.locator(".ways label").first.locator("dd")).to_have_text(["0"] * 4)
    expect(page.get_by_role("button", name="保存")).to_be_disabled()


def test_someone_who_returns_under_another_name_is_joined(page):
    seatings = [[A, B, C], [A, B, C, "王叔"]]
    changes = [{"id": f"s{n}", "type": "seating", "players": s} for n, s in enumerate(seatings)]
    import_match(page, deals=[won("1", D, [A, B, C, D], 20), *changes])
    press(page, "更正名字、座次、筹码")
    page.get_by_label("王叔的名字").fill(D)
    press(page, "保存")
    expect_chips(page, 93, 95, 95, 117)


def corrected(rng, match):
    """One correction, and the place from which the deals count as paid."""
    match, place = copy.deepcopy(match), rng.randrange(3)
    kind = rng.choice(["seating", "first seating", "rules", "chips", "delete", "draw"])
    if kind == "seating":
        match["deals"][0]["players"] = rng.sample(match["players"], 4)
        return match, 1
    if kind in ("delete", "draw"):
        draws = [{"id": "draw", "draw": True}] * (kind == "draw")
        match["deals"][place : place + 1] = draws
        return match, place + 1
    if kind == "rules":
        return {**match, "rules": random_rules(rng)}, 0
    if kind == "chips":
        return {**match, "starting_chips": rng.choice([5, 5000])}, 0
    return {**match, "players": rng.sample(match["players"], 4), "deals": match["deals"][1:]}, 1


def test_as_paid_holds_after_any_correction(visit, server):
    page, rng, choices = visit(server, failing="422"), random.Random(1), 0
    for _ in range(60):
        base = random_match(rng, 7, random_rules(rng))[0]
        entries = [{"type": "seating", "players": base["players"]}, *base["deals"]]
        base["deals"] = [{**entry, "id": f"e{n}"} for n, entry in enumerate(entries)]
        base |= {"format": "longgang-match", "version": 3, "date": "2026-12-25"}
        match, later = corrected(rng, base)
        saved, was_asked = page.evaluate(REVIEW, {"match": match, "base": base, "later": later})
        before, after = (
            {line["id"]: {p: n for p, n in line["net"].items() if n} for line in answer["deals"]}
            for _, answer in (server.post("/v1/match", one) for one in (base, saved))
        )
        ids = [entry["id"] for entry in base["deals"][later:]]
        assert [after[one] for one in ids] == [before[one] for one in ids]
        choices += was_asked
    assert choices > 25
