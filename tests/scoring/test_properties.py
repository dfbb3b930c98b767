import ast
import json
import random
import re
import sys
from collections import Counter

import pytest

from scoring import readings
from scoring.findings import RefusedError
from tests import direct
from tests.dealer import FLOWERS, HONORS, SUITED, any_hand, caishen_of, own_flowers
from tests.oracle import oracle
from tests.servers import ROOT


def scored(seed, count=1500):
    rng = random.Random(seed)
    for _ in range(count):
        request = any_hand(rng)
        if answer := direct.score_or_none(request):
            yield rng, request, answer


@pytest.mark.parametrize("seed", range(3))
def test_the_engine_agrees_with_the_slow_scorer(seed):
    rng = random.Random(f"agreement {seed}")
    for _ in range(250):
        request = any_hand(rng)
        assert direct.figures(request) == oracle(request), request


def test_the_figures_add_up():
    for _, _, answer in scored(1):
        hu = answer["hu"]
        assert sum(item["hu"] for item in hu["items"]) == hu["subtotal"]
        assert hu["multiplier"] == 2 ** sum(item["doubles"] for item in answer["tai"]["items"])
        assert hu["subtotal"] * hu["multiplier"] == hu["doubled"] == hu["uncapped"] - hu["rounding"]
        assert sum(answer["net"].values()) == 0
        for payment in answer["payments"]:
            assert eval(payment["formula"].replace("×", "*").replace("÷", "/")) == payment["chips"]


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


def test_a_tile_is_a_wait_exactly_when_adding_it_wins():
    rng, listed = random.Random(5), 0
    for _ in range(150):
        request = any_hand(rng)
        request = {k: v for k, v in request.items() if k not in ("winning_tile", "special")}
        if request.pop("won", True):
            request["hand"].pop()
        seen = [request["caishen"], *request["hand"], *request["flowers"]]
        seen += [tile for meld in request["melds"] for tile in meld["tiles"]]
        plants = any(tile in FLOWERS[4:] for tile in seen)

        def worth(tile, self_draw, request=request):
            try:
                a = direct.score({**request, "winning_tile": tile, "self_draw": self_draw})
            except RefusedError:
                return None
            figures = {"hu": a["hu"]["total"], "tai": a["tai"]["total"]}
            return {**figures, "lazhi": a["lazhi"]["applies"], "chips": a["net"][a["seat_wind"]]}

        expected = []
        for tile in [*SUITED, *HONORS, "P", *(FLOWERS if plants else FLOWERS[:4])]:
            unseen = (1 if tile in FLOWERS else 4) - seen.count(tile)
            if unseen > 0 and (drawn := worth(tile, True)):
                wait = {"tile": tile, "unseen": unseen, "on_self_draw": drawn}
                expected.append({**wait, "on_discard": worth(tile, False)})
        assert direct.waits(request)["waits"] == expected, request
        listed += len(expected)
    assert listed > 300


def test_what_the_search_remembers_is_bounded():
    assert readings._split.cache_info().maxsize
    assert readings._split_winning.cache_info().maxsize


def test_scoring_imports_only_the_standard_library():
    for path in (ROOT / "scoring").glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                name = getattr(node, "module", None) or node.names[0].name
                assert name.partition(".")[0] in {"scoring", *sys.stdlib_module_names}, path
