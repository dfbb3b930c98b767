"""A doubt is a question, and nothing is recorded until it is answered."""

import json

from playwright.sync_api import expect

from tests.web.browser import (
    PLAYERS,
    A,
    B,
    correct,
    enter_deal,
    entries,
    expect_chips,
    import_match,
    pick,
    press,
    start_match,
    status,
    stored,
    tap,
    type_tiles,
)

AS_PLAYED = "当时就是这么打的"
SET_ASIDE = "seat=south&caishen=5p&winning_tile=1m&hand=2m3m4m5m6m7s8s9s9p9p9p1s1sCCC&flowers=2f"


def record(page):
    return page.get_by_role("button", name="记入", exact=True)


def test_a_hand_asks_but_an_earlier_link_has_the_chips_that_it_had(page):
    held = SET_ASIDE.replace("caishen=5p", "caishen=1f").replace("flowers=2f", "flowers=3f")
    page.goto(f"#hand?v=2&{held}&end=1")
    expect(status(page).locator(".amount")).to_be_visible()
    chips = status(page).locator(".amount").inner_text()
    page.goto(f"#hand?v=3&{held}&end=1")
    expect(page.get_by_role("button", name=AS_PLAYED)).to_be_in_viewport()
    expect(status(page).locator(".amount")).to_have_count(0)
    press(page, AS_PLAYED)
    expect(status(page).locator(".amount")).to_have_text(chips)
    assert "stated=wild_flower_set_aside" in page.url
    page.get_by_label("自摸").check()
    expect(page.get_by_role("button", name=AS_PLAYED)).to_be_visible()


def test_a_count_at_the_cap_is_asked_about(visit, server):
    page = visit(server, failing="422")
    start_match(page)
    for answer, chips in (("是拉直", 316), ("正好这么多，不是拉直", 505), (AS_PLAYED, 694)):
        enter_deal(page, A, {A: 300})
        expect(page.get_by_role("button", name=answer, exact=True)).to_be_in_viewport()
        expect(record(page)).to_be_disabled()
        press(page, answer)
        if chips > 316:  # The others are broke by now.
            page.get_by_text("更多").click()
            page.get_by_label("断码", exact=True).select_option("否")
        if answer == AS_PLAYED:  # That was a change, so it is asked again.
            press(page, answer)
        record(page).click()
        expect(page.locator(".scoreboard b").first).to_have_text(str(chips))
    expect(entries(page).locator("mark")).to_have_text(["照所填的算"])


def test_a_deal_asks_which_tile_won(visit, server):
    page = visit(server, failing="422")
    start_match(page)
    press(page, B)
    press(page, f"{B}：按牌算")
    tap(page, "5p")
    type_tiles(page, "123万 456万 999筒 789条 11条 碰中")
    expect(status(page)).to_contain_text("胡的是哪一张")
    press(page, "完成")
    expect(record(page)).to_be_disabled()
    press(page, "胡一条")
    record(page).click()
    expect(page.locator(".scoreboard b").nth(1)).to_have_text("155")


def test_an_earlier_save_keeps_its_chips_and_only_its_doubts_stay_stated(page):
    def won(number, hu):
        seats = {name: {"hu": 0} for name in PLAYERS} | {A: {"hu": hu}}
        return {"id": number, "winner": A, "seats": seats}

    import_match(page, version=4, starting_chips=500, rules={}, deals=[won("1", 300), won("2", 20)])
    expect_chips(page, 710, 430, 430, 430)
    correct(page, 2)
    pick(page, "1")
    press(page, "保存")
    expect_chips(page, 719, 427, 427, 427)
    saved = json.loads(stored(page))
    assert (saved["version"], [deal.get("as_stated") for deal in saved["deals"]]) == (
        5,
        [True, None],
    )
    assert saved["changed"] > saved["started"]
