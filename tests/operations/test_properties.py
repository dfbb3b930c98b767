import json
import random
import re
from collections import Counter

import pytest

from longgang import RefusedError
from tests import direct
from tests.dealer import (
    FLOWERS,
    HONORS,
    SUITED,
    any_deal,
    any_hand,
    caishen_of,
    own_flowers,
    still_playing,
)
from tests.oracle import ONLINE, oracle, rules_of, seated, set_hu, settle_oracle


def scored(seed, count=500):
    rng = random.Random(seed)
    for _ in range(count):
        request = any_hand(rng)
        if answer := direct.score_or_none(request):
            yield rng, request, answer


@pytest.mark.parametrize("seed", range(3))
def test_the_engine_agrees_with_the_slow_scorer(seed):
    rng = random.Random(f"agreement {seed}")
    for _ in range(150):
        request = any_hand(rng)
        assert direct.figures_of(direct.score_or_none(request)) == oracle(request), request


def test_deals_agree_with_the_slow_scorer_at_any_table():
    rng, kinds = random.Random(1), Counter()
    for _ in range(200):
        deal = any_deal(rng)
        answer = direct.settle(deal)
        assert answer["net"] == settle_oracle(deal), deal
        kinds.update(
            [len(answer["net"]), answer["special"], *(p["kind"] for p in answer["payments"])]
        )
    assert all(kinds[kind] for kind in (2, 3, 4, "side", "robbed_kong"))


def test_the_items_that_are_shown_give_the_figures_that_are_paid():
    """The search finds the subtotal, and the items are worked out apart from it."""
    for _, request, answer in scored(1):
        hu, rules = answer["hu"], rules_of(request)
        assert sum(item["hu"] for item in hu["items"]) == hu["subtotal"]
        for item in hu["items"]:
            if item["code"].endswith(("pung", "kong")):
                assert item["hu"] == set_hu(item["code"], item["tiles"][0])
                assert item["tiles"] in [group["stands_for"] for group in answer["reading"]]
        for payment in answer["payments"]:
            assert eval(payment["formula"].replace("×", "*").replace("÷", "/")) == payment["chips"]
            assert payment["formula"].startswith(str(hu["total"]))
            assert not (rules["round_payments"] and payment["chips"] % 10)


def test_a_preset_equals_its_values_spelt_out():
    rng = random.Random(6)
    for _ in range(200):
        request = any_hand(rng, rules={"preset": "online"})
        assert direct.score_or_none(request) == direct.score_or_none({**request, "rules": ONLINE})


def test_the_reading_holds_the_tiles_that_were_sent():
    for _, request, answer in scored(2):
        sent = request["hand"] + [tile for meld in request["melds"] for tile in meld["tiles"]]
        read = [tile for group in answer["reading"] for tile in group["tiles"]]
        assert Counter(read + answer["loose_tiles"]) == Counter(sent)
        wild = caishen_of(request["caishen"]) + own_flowers(request["seat_wind"])
        for group in answer["reading"]:
            for place, tile in enumerate(group["tiles"]):
                assert (place in group["wild_indexes"]) == (tile in wild)
                assert tile in wild or tile == group["stands_for"][place]
        if answer["won"] and "three_caishen" not in str(answer["lazhi"]):
            assert answer["loose_tiles"] == []
            [won_on] = [g["winning_tile"] for g in answer["reading"] if g["winning_tile"]]
            assert won_on == request.get("winning_tile", won_on)


@pytest.mark.slow
def test_order_changes_no_byte():
    for rng, request, answer in scored(3):
        for tiles in (request[key] for key in ("hand", "melds", "flowers")):
            rng.shuffle(tiles)
        for meld in request["melds"]:
            rng.shuffle(meld["tiles"])
        assert json.dumps(direct.score(request)) == json.dumps(answer)


def test_swapping_suits_changes_no_figure():
    def figures(answer):
        return {**answer["hu"], "items": None}, answer["tai"], answer["lazhi"], answer["payments"]

    for rng, request, answer in scored(4):
        swap = dict(zip("mps", rng.sample("mps", 3), strict=True))
        text = re.sub(r'(?<="\d)[mps]"', lambda m, to=swap: to[m[0][0]] + '"', json.dumps(request))
        assert figures(direct.score(json.loads(text))) == figures(answer), request


@pytest.mark.slow
def test_a_tile_is_a_wait_exactly_when_adding_it_wins():
    rng, listed = random.Random(5), 0
    for _ in range(70):
        request = any_hand(rng)
        request = still_playing(request)
        other = rng.choice([seat for seat in seated(request) if seat != request["seat_wind"]])
        if request.pop("won", True):
            request["hand"].pop()
        seen = [request["caishen"], *request["hand"], *request["flowers"]]
        seen += [tile for meld in request["melds"] for tile in meld["tiles"]]
        plants = any(tile in FLOWERS[4:] for tile in seen) or request["rules"].get("eight_flowers")

        def worth(tile, self_draw, request=request, other=other):
            request = request if self_draw else {**request, "discarder": other}
            try:
                a = direct.score({**request, "winning_tile": tile, "self_draw": self_draw})
            except RefusedError:
                return None
            figures = {
                "hu": a["hu"]["total"],
                "tai": a["tai"]["total"],
                "paid_tai": a["tai"]["paid"],
            }
            return {**figures, "lazhi": a["lazhi"]["applies"], "chips": a["net"][a["seat_wind"]]}

        expected = []
        for tile in [*SUITED, *HONORS, "P", *(FLOWERS if plants else FLOWERS[:4])]:
            unseen = (1 if tile in FLOWERS else 4) - seen.count(tile)
            if unseen > 0 and (drawn := worth(tile, True)):
                wait = {"tile": tile, "unseen": unseen, "on_self_draw": drawn}
                expected.append({**wait, "on_discard": worth(tile, False)})
        assert direct.waits({**request, "discarder": other})["waits"] == expected, request
        listed += len(expected)
    assert listed > 150
