"""The page asks what the engine knows, and infers afresh from what the user chose."""

import pytest
from playwright.sync_api import expect

from tests.web.browser import (
    PHONE,
    README_LINK,
    READY_LINK,
    A,
    B,
    C,
    correct,
    entries,
    expect_chips,
    go_to,
    pick,
    press,
    start_match,
    status,
    tap,
    type_tiles,
    zone,
)

SIXTEEN = "1m 2m 3m 4m 6m 7s 8s 9s 2s 2s 1p 1p 1p C C C"


def drawn(page):
    return page.get_by_role("checkbox", name="自摸")


@pytest.mark.parametrize(
    ("text", "kind", "melds"),
    [
        ("加杠中", "碰", ["明杠"]),
        ("[碰中]", "吃", ["碰"]),
        ("碰中，吃123万", "碰", ["碰", "吃"]),
        ("[1111m][2222p]", "暗杠", ["暗杠", "暗杠"]),
    ],
)
def test_melds_are_typed_as_the_api_spells_them(page, text, kind, melds):
    pick(page, "吃碰杠")
    pick(page, kind)
    type_tiles(page, text)
    expect(page.locator(".meld small")).to_have_text(melds)


def test_text_that_the_api_refuses_adds_no_meld(visit, server):
    page = visit(server, failing="422")
    pick(page, "吃碰杠")
    for text, said in (("暗杠中中中", "不能暗杠"), ("[1111m][2222p]", "明杠也可能是暗杠")):
        type_tiles(page, text)
        expect(page.get_by_role("alert")).to_contain_text(said)
    expect(zone(page, "melds")).to_have_count(0)


@pytest.mark.both_doors
def test_a_whole_hand_is_pasted_in_one_go(page):
    pick(page, "南家")
    tap(page, "5p")
    type_tiles(page, "123m 46m 789s 5p 99p 22s 碰中 秋 5m")
    expect(status(page)).to_contain_text("80 弧 1 台+50")


def test_the_steps_come_in_the_rules_own_order(page):
    page.goto(
        README_LINK.replace("&flowers=3f", "").replace(
            "&end", "&rules=rounding-before_doubling&end"
        )
    )
    expect(page.locator(".hu tr:nth-last-child(-n+4)")).to_have_text(
        ["小计36", "进位40", "翻倍 ×280", "弧数合计80"]
    )


def test_a_meld_is_checked_at_once(page):
    pick(page, "吃碰杠")
    pick(page, "吃")
    tap(page, "E")
    expect(page.locator(".meld.faulty")).to_have_count(1)


def test_following_advice(page):
    pick(page, "南家")
    tap(page, "9p 1m 2m 3m 4m 6m 7s 8s 9s W 2s 2s 1p 1p 1p C C C")
    expect(status(page)).to_contain_text("建议打西风")
    page.reload()
    press(page, "打西风")
    expect(status(page)).to_contain_text("请点胡的那张")
    tap(page, "N")
    press(page, "打北风")
    tap(page, "5m")
    expect(drawn(page)).to_be_checked()
    expect(status(page)).to_contain_text("+59")


def test_self_draw_for_a_wild_tile_goes_with_its_reason(page):
    tap(page, f"5p {SIXTEEN} 5p")
    expect(drawn(page)).to_be_checked()
    pick(page, "胡的牌")
    tap(page, "5m")
    expect(drawn(page)).not_to_be_checked()
    press(page, "退一张")
    page.reload()
    expect(drawn(page)).to_be_checked()
    pick(page, "财神")
    tap(page, "9p")
    expect(drawn(page)).not_to_be_checked()


def test_a_deal_keeps_its_winning_tile_and_infers_self_draw(page):
    start_match(page)
    press(page, B)
    press(page, f"{B}：按牌算")
    tap(page, f"5p {SIXTEEN} 5p")
    page.go_back()  # Back leads to the form, and not out of the match.
    expect(drawn(page)).to_be_checked()
    pick(page, C)
    expect(drawn(page)).not_to_be_checked()
    pick(page, B)
    expect(page.locator(".preview h2")).to_contain_text(f"{B} 自摸")
    press(page, f"{B}：改牌")
    expect(zone(page, "winning_tile")).to_have_accessible_name("去掉五筒")
    pick(page, "胡的牌")
    tap(page, "5m")
    press(page, "完成")
    expect(drawn(page)).not_to_be_checked()
    expect(page.locator(".preview h2")).to_contain_text(f"{B} 胡")


def test_undo_after_clear_brings_back_the_special_win(page):
    tap(page, f"9p {SIXTEEN} 5m")
    page.get_by_label("特殊胡法").select_option("天胡")
    expect(status(page)).to_contain_text("+216")
    press(page, "清空")
    expect(page.get_by_label("特殊胡法")).to_have_value("")
    press(page, "退一张")
    expect(status(page)).to_contain_text("+216")
    pick(page, "南家")
    expect(page.locator(".field.faulty")).to_contain_text("特殊胡法")


def test_the_next_match_does_not_inherit_the_empty_chairs_wind(page):
    page.goto("#matches")
    for seat, name in (("东家（庄）", A), ("南家", B)):
        page.get_by_label(seat).fill(name)
    page.keyboard.press("Enter")
    expect(page.get_by_label("西家")).to_be_focused()
    page.get_by_label("空位也占一个门风").check()
    press(page, "开始")
    go_to(page, "新开一场 / 以前的记录")
    expect(page.get_by_label("空位也占一个门风")).not_to_be_checked()


def test_focus_and_typed_text_survive(page):
    page.goto(READY_LINK)
    press(page, "胡九筒")
    expect(status(page)).to_contain_text("+46")
    expect(page.locator(".result:focus-within")).to_have_count(1)
    page.get_by_label("输入或粘贴牌").fill("123万")
    press(page, "EN")
    expect(page.get_by_label("Type or paste tiles")).to_have_value("123万")


def test_a_ready_hand_with_no_tile_left_says_so(page):
    melds = "kong-2s2s2s2s.pung-EEE.pung-WWW.pung-NNN"
    page.goto(f"#hand?v=1&seat=south&caishen=none&hand=1s3sCC&melds={melds}&flowers=2f6f&end=1")
    expect(status(page)).to_contain_text("一张不剩")


def test_an_english_notice_is_whole(visit, server):
    page = visit(server, device=PHONE, locale="en")
    tap(page, f"9p {SIXTEEN} 5m E")
    expect(status(page)).to_contain_text("Not added")
    assert page.locator(".status > div").evaluate(
        "said => said.scrollHeight <= said.clientHeight + 2"
    )


@pytest.mark.both_doors
def test_kongs_claims_and_a_choice_that_pays_more(page):
    page.goto("#hand?v=1&seat=south&caishen=5p&hand=CCCC1m2m3m4m5m6m7s8s9s1p3p2s4s&end=1")
    expect(status(page)).to_contain_text("建议暗杠红中")
    page.goto(
        "#hand?v=1&seat=north&caishen=2p&hand=NN8f1m3m5m6m7m8m9m9m2p6p8p&melds=chow-4s5s6s&flowers=P&end=1"
    )
    expect(page.locator(".result .warning", has_text="赢得明显更多")).to_be_visible()
    page.goto(READY_LINK)
    page.get_by_text("别人打出一张").click()
    page.get_by_label("谁打的").select_option("东家")
    page.get_by_label("打的哪张").select_option("二条")
    expect(page.locator(".claims b")).to_contain_text(["碰二条，再打"])
    page.get_by_label("打的哪张").select_option("五万")
    expect(page.locator(".claims li").first).to_contain_text("胡+50")


def test_a_liable_seat_and_agreed_tai_in_a_deal(page):
    start_match(page)
    press(page, B)
    press(page, f"{B}：按牌算")
    tap(page, f"9p {SIXTEEN} 5m")
    press(page, "完成")
    page.get_by_text("更多").click()
    page.get_by_label("包牌的是").select_option(C)
    page.get_by_label("另加台数").select_option("1 台")
    expect(page.locator(".preview .payments")).to_contain_text(f"替{A}付")
    press(page, "记入")
    expect_chips(page, 100, 168, 32, 100)
    correct(page, 1)
    press(page, "保存")
    expect(page.get_by_text("已更正")).to_be_visible()
    expect(entries(page).locator("dd")).to_have_text(["0", "+68", "-68", "0"])
