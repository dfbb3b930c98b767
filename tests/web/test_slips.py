"""Input never changes its meaning, whatever the finger or the network does."""

import time

import pytest
from playwright.sync_api import expect

from tests.web.browser import (
    PHONE,
    README_LINK,
    READY_LINK,
    SAVED_V1,
    A,
    B,
    confirm_dialog,
    correct,
    entries,
    expect_chips,
    go_to,
    hold_answers,
    import_file,
    pick,
    press,
    record_deal,
    start_match,
    status,
    tap,
    type_tiles,
    zone,
)


def held(page, name="hand"):
    return zone(page, name).evaluate_all(
        "tiles => tiles.map((tile) => tile.dataset.tile).join(' ')"
    )


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def double_tap(page, x, y):
    """With its own times, so that a busy machine cannot make two taps of it."""
    screen, start = page.context.new_cdp_session(page), time.time()
    for step, points in enumerate([[{"x": x, "y": y}], []] * 2):
        event = {"type": "touchStart" if points else "touchEnd", "touchPoints": points}
        screen.send("Input.dispatchTouchEvent", {**event, "timestamp": start + 0.06 * step})


def test_typing_replaces_a_total_and_an_absurd_one_is_questioned(page):
    start_match(page)
    record_deal(page, A, {A: 88})
    correct(page, 1)
    expect(page.get_by_label(f"{B}的弧数")).to_have_value("")
    for name, typed in ((A, "60"), (B, "20")):
        page.get_by_label(f"{name}的弧数").tap()
        page.keyboard.type(typed)
        expect(page.get_by_label(f"{name}的弧数")).to_have_value(typed)
    page.get_by_label(f"{A}的弧数").fill("6088")
    press(page, "保存")
    expect(page.get_by_role("dialog")).to_contain_text("6088 弧")
    confirm_dialog(page, "取消")
    expect_chips(page, 163, 79, 79, 79)


def test_keys_never_move(visit, server):
    page = visit(server, device=PHONE | {"viewport": {"width": 360, "height": 640}})
    page.goto(README_LINK)
    expect(status(page)).to_contain_text("+50")
    key = page.locator('.keypad [data-tile="2s"]')
    spot = centre(key)
    press(page, "清空")
    tap(page, "5p 1m 2m 3m 4m 5m 6m 7m 8m 9m")
    for _ in range(3):
        page.touchscreen.tap(*spot)
    assert held(page).endswith("9m 2s 2s 2s")
    for name in ("吃碰杠", "财神"):
        pick(page, name)
        assert centre(key) == spot


def test_seventeen_tiles_and_then_the_one_that_won(page):
    pick(page, "南家")
    tap(page, "5p")
    pick(page, "吃碰杠")
    tap(page, "C")
    pick(page, "手牌")
    tap(page, "1m 2m 3m 4m 5m 6m 5p 9p 9p 2s 2s 7s 8s 9s")
    pick(page, "胡的牌")
    page.locator('.zone[data-zone="hand"] [data-tile="5m"]').click()
    expect(status(page)).to_contain_text("70 弧 1 台")
    assert (held(page, "winning_tile"), held(page)[-2:]) == ("5m", "9s")

    tap(page, "1m")
    expect(status(page)).to_contain_text("一共 18 张")
    tap(page, "3f")
    expect(status(page)).to_contain_text("秋放进了花牌")
    assert (held(page, "winning_tile"), held(page, "flowers")) == ("5m", "3f")


def test_duanma_outlasts_a_hand_and_shows(page):
    page.goto(README_LINK)
    page.get_by_label("断码").check()
    press(page, "清空")
    expect(page.get_by_label("断码")).to_be_checked()
    expect(status(page)).to_contain_text("断码")
    press(page, "退一张")
    expect(status(page)).to_contain_text("+62")


def test_undo_takes_back_a_meld_and_a_double_tap_removes_one_tile(page):
    tap(page, "5p 1m 2m 3m 4m 6m 7s 8s 9s 5p 9p 9p 2s 2s")
    pick(page, "吃碰杠")
    tap(page, "C")
    press(page, "退一张")
    expect(zone(page, "melds")).to_have_count(0)
    expect(zone(page, "hand")).to_have_count(13)
    spot = centre(zone(page, "hand").first)
    double_tap(page, *spot)
    assert held(page).startswith("2m 3m")


@pytest.mark.parametrize("text", ["1万,2万,3万", "红中 红中 红中", "碰中", "[123m]"])
def test_a_typed_meld_is_one_meld(page, text):
    pick(page, "吃碰杠")
    type_tiles(page, text)
    expect(page.locator(".meld .tile")).to_have_count(3)
    expect(page.locator(".meld")).to_have_count(1)


def test_pasting_is_the_same_as_tapping(page):
    pick(page, "南家")
    type_tiles(page, "无")
    expect(zone(page, "caishen")).to_have_text(["无"])
    type_tiles(page, "123m 46m 789s 999p 22s CCC 秋 5m")
    expect(status(page)).to_contain_text("90 弧 2 台")
    assert (held(page, "winning_tile"), held(page, "flowers")) == ("5m", "3f")


def test_tiles_typed_offline_go_where_they_were_typed(visit, server):
    page = visit(server, failing="net::ERR_")
    pick(page, "花牌")
    page.context.set_offline(True)
    type_tiles(page, "秋")
    expect(page.get_by_role("alert")).to_be_visible()
    pick(page, "财神")
    page.context.set_offline(False)
    expect(zone(page, "flowers")).to_have_count(1)
    expect(zone(page, "caishen")).to_have_count(0)


def test_a_word_that_is_still_being_composed_is_not_sent(page):
    page.get_by_label("输入或粘贴牌").focus()
    ime = page.context.new_cdp_session(page)
    ime.send("Input.imeSetComposition", {"text": "wutong", "selectionStart": 6, "selectionEnd": 6})
    ime.send(
        "Input.dispatchKeyEvent",
        {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 229},
    )
    ime.send("Input.insertText", {"text": "五筒"})
    page.keyboard.press("Enter")
    expect(zone(page, "caishen")).to_have_accessible_name("去掉五筒")


def test_choosing_among_the_waits(page):
    page.goto(READY_LINK)
    drawn = page.get_by_role("checkbox", name="自摸")
    press(page, "胡夏")
    expect(drawn).to_be_checked()
    expect(status(page)).to_contain_text("160 弧 3 台+100")
    press(page, "胡九筒")
    expect(drawn).not_to_be_checked()
    expect(status(page)).to_contain_text("+46")
    page.get_by_role("row", name="胡九筒").get_by_role("button", name="+50").click()
    expect(status(page)).to_contain_text("+50")

    page.goto("#hand?v=1&seat=east&caishen=N&hand=1m2m3m4m5m6m7s8s9s1p2p3p2s4sCC&end=1")
    page.get_by_label("特殊胡法").select_option("天胡")
    expect(page.get_by_role("row", name="胡三条")).to_contain_text("+216拉直—")


def test_the_new_match_form_keeps_what_was_typed(page):
    start_match(page)
    go_to(page, "新开一场 / 以前的记录")
    page.get_by_label("每人筹码").fill("500")
    other = page.context.new_page()
    other.goto("#rules")
    press(other, "网络版规则")
    expect(page.locator(".rules-summary")).to_have_text("网络版规则")
    go_to(page, "修改规则")
    press(page, "EN")
    go_to(page, "Match")
    press(page, "Start")
    expect_chips(page, 500, 500, 500, 500)


def test_a_match_never_starts_by_itself(visit, server):
    page = visit(server, failing="net::ERR_")
    page.goto("#matches")
    page.clock.install()
    for seat, name in (("东家（庄）", A), ("南家", B)):
        page.get_by_label(seat).fill(name)
    page.context.set_offline(True)
    press(page, "开始")
    expect(page.get_by_role("alert")).to_contain_text("连不上服务器")
    page.context.set_offline(False)
    page.clock.run_for(30_000)

    release = hold_answers(page)
    press(page, "开始")
    expect(page.get_by_role("button", name="正在开始……")).to_be_visible()
    page.get_by_label("南家").fill("阿")
    release()
    expect(page.locator(".warning")).to_contain_text("再按一次")
    expect(page.locator(".saves a")).to_have_count(0)


def test_a_rule_is_saved_only_whole_and_a_reset_can_be_undone(page):
    page.goto(README_LINK)
    expect(status(page)).to_contain_text("+50")
    go_to(page, "规则")
    page.locator("summary", has_text="拉直").click()
    page.get_by_label("弧数上限", exact=True).click()
    page.keyboard.type("1005\t")
    expect(page.get_by_role("alert")).to_contain_text("仍按 300")
    page.get_by_text("筹码、庄家和断码").click()
    page.get_by_label("每台筹码", exact=True).fill("10")
    press(page, "恢复为服务器的规则")
    press(page, "撤销")
    page.go_back()
    expect(status(page)).to_contain_text("+92")
    assert "&rules=tai_chips-10&" in page.url
    expect(page.get_by_text("按链接里带的规则")).to_have_count(0)


def test_stale_figures_are_dimmed_and_take_no_tap(page):
    page.goto(README_LINK)
    expect(status(page)).to_contain_text("+50")
    release = hold_answers(page)
    page.get_by_label("断码").check()
    expect(page.locator(".summary")).to_have_css("opacity", "0.4")
    expect(page.locator("body.waiting")).to_be_visible()
    release()
    expect(status(page)).to_contain_text("+62")

    import_file(page, SAVED_V1)
    press(page, "撤销")
    release = hold_answers(page)
    confirm_dialog(page, "撤销")
    expect(page.locator(".match")).to_have_css("opacity", "0.4")
    page.get_by_role("button", name="撤销").dispatch_event("click")
    release()
    expect(entries(page)).to_have_count(5)
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_busy_server_is_asked_again(visit, server):
    page = visit(server, failing="503")
    page.route(
        "**/v1/score/**", lambda r: r.fulfill(status=503, headers={"Retry-After": "1"}), times=1
    )
    page.evaluate(
        """() => new MutationObserver(() => (window.failed ||= !!document.querySelector(".fault")))
          .observe(document.body, { childList: true, subtree: true })"""
    )
    page.goto(README_LINK)
    expect(status(page)).to_contain_text("+50")
    assert page.evaluate("failed") is False


def test_switching_language_needs_no_server(visit, server):
    page = visit(server)
    go_to(page, "规则")
    expect(page.get_by_text("额外牌型")).to_be_visible()
    page.context.set_offline(True)
    press(page, "EN")
    expect(page.get_by_text("Extra hands")).to_be_visible()


def test_a_dialog_closes_on_back_and_a_double_tap_does_not_fall_through(page):
    import_file(page, SAVED_V1)
    press(page, "撤销")
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.go_forward()
    press(page, "撤销")
    page.evaluate("void (document.querySelector('main').onclick = () => (window.fellThrough = 1))")
    spot = centre(page.get_by_role("dialog").get_by_role("button", name="取消"))
    double_tap(page, *spot)
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert page.evaluate("window.fellThrough") is None
