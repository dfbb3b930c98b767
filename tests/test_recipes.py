"""Follow each recipe of docs/architecture.md in a copy of the source, as a newcomer would."""

import json
import shutil
import subprocess
import sys

import pytest

from tests.servers import ROOT

HAND = {"seat_wind": "south", "caishen": "5p", "winning_tile": "1p", "discarder": "west"}
LOSER = {"seat_wind": "south", "caishen": "5p", "won": False}
WORDS = '{ en = "a", zh = "a" }'
ASK = """
import json, sys
from offline.door import Door
said = [Door().answer(route, json.dumps(body), "en") for route, body in json.load(sys.stdin)]
print(json.dumps(list(map(json.loads, said))))
"""


class Copy:
    def __init__(self, folder):
        self.folder = folder
        for name in ("examples", "offline", "operations", "schemas", "scoring", "service", "tools"):
            shutil.copytree(ROOT / name, folder / name)

    def change(self, path, old, new):
        text = (self.folder / path).read_text("utf-8")
        assert old in text
        (self.folder / path).write_text(text.replace(old, new, 1), "utf-8")

    def add(self, path, after, line):
        self.change(path, after, f"{after}\n{line}")

    def add_tai(self, code, row):
        self.add("scoring/patterns.py", "PATTERNS = (", f'    Pattern("{code}", {row}, 0),')
        self.add("schemas/words/labels.toml", "[pattern]", f"{code} = {WORDS}")
        self.add("schemas/words/rules.toml", "[entry.tai]", f"{code} = {WORDS}")

    def add_rule(self, name, declared):
        self.add("scoring/rules.py", '_rule(True, "chips")', f"    {name}: {declared}")
        words = f"[rule.{name}]\nlabel = {WORDS}\nmeaning = {WORDS}\n[rule.cap]"
        self.change("schemas/words/rules.toml", "[rule.cap]", words)

    def run(self, code, given=""):
        command = [sys.executable, "-c", code]
        return subprocess.check_output(command, input=given, text=True, cwd=self.folder)

    def ask(self, *calls):
        return [one["answer"] for one in json.loads(self.run(ASK, json.dumps(calls)))]


@pytest.fixture
def copy(tmp_path):
    return Copy(tmp_path)


def test_add_a_tai_that_counts_groups(copy):
    copy.add("scoring/facts.py", "CONCEALED_TRIPLET = _counted()", "CLOSED_RUN = _counted()")
    run = "        facts |= 0 if group.declared else f.CLOSED_RUN"
    copy.add("scoring/reading/observe.py", "facts |= f.CHOW | f.MINOR", run)
    copy.add_tai("four_runs", "FIVE_SETS, at_least(4, f.CLOSED_RUN)")
    hands = ["111222333m 123p 777s 99p", "111234567m 123p 777s 99p"]
    asked = [{**HAND, "hand": hand, "rules": {"tai": {"four_runs": 5}}} for hand in hands]
    assert [a["tai"]["total"] for a in copy.ask(*(("score", one) for one in asked))] == [6, 1]


def test_add_a_counted_tai_that_a_loser_can_earn(copy):
    copy.add("scoring/facts.py", "CONCEALED_TRIPLET = _counted()", "FIVES = _counted()")
    fives = "        facts |= f.FIVES if tile < 27 and tile % 9 == 4 else 0"
    copy.add("scoring/reading/observe.py", "    if is_set:", fives)
    copy.add_tai("two_fives", "ANY_SEAT, at_least(2, f.FIVES)")
    holdings = [
        ({"hand": "555m", "melds": ["555s"]}, "unused", 1),
        ({"hand": "555m 444s"}, "unused", 0),
        ({"hand": "555m 22s 55s 5p"}, "complete_triplets", 1),
        ({"hand": "555m 22s 55s 5p"}, "must_join", 1),
    ]
    answers = copy.ask(
        *(
            ("score", {**LOSER, **held, "rules": {"tai": {"two_fives": 1}, "loser_wilds": rule}})
            for held, rule, _ in holdings
        )
    )
    assert [answer["tai"]["total"] for answer in answers] == [tai for _, _, tai in holdings]


def test_add_a_tai_about_one_suit(copy):
    copy.add("scoring/facts.py", "LAST_TILE = _fact()", "ONES = _for_each_suit()")
    ones = "        facts |= f.ONES[tile // 9] if tile in (0, 9, 18) else 0"
    copy.add("scoring/reading/observe.py", "    if is_set:", ones)
    copy.add_tai("birds", "FIVE_SETS, has(f.ONES[2])")
    rest = "123p 234m 567m 789p 99m"
    held = [{"hand": f"111s {rest}"}, {"hand": rest, "melds": ["111s"]}, {"hand": f"111m {rest}"}]
    asked = [{**HAND, **one, "rules": {"tai": {"birds": 5}}} for one in held]
    assert [a["tai"]["total"] for a in copy.ask(*(("score", one) for one in asked))] == [6, 6, 1]


def test_change_what_a_group_earns(copy):
    copy.change("scoring/worth/hu.py", "if is_major(tiles[0])", "if tiles[0] % 9 == 4")
    asked = {**LOSER, "hand": "11m 55s 5p", "rules": {"loser_wilds": "complete_triplets"}}
    assert copy.ask(("score", asked))[0]["hu"]["subtotal"] == 8


def test_add_an_item_of_hu_for_a_chow(copy):
    copy.add("scoring/rules.py", '"pair_wait": 0,', '    "low_chow": 0,')
    copy.add("scoring/worth/hu.py", "    pair_wait: int", "    low_chow: int")
    copy.add("scoring/worth/hu.py", 'hu["pair_wait"],', '        low_chow=hu["low_chow"],')
    low = '        earned["low_chow"] = 0 if tiles[0] % 9 else prices.low_chow'
    copy.add("scoring/worth/hu.py", "    if kind == CHOW:", low)
    copy.add("schemas/words/labels.toml", "[hu]", f"low_chow = {WORDS}")
    copy.add("schemas/words/rules.toml", "[entry.hu]", f"low_chow = {WORDS}")
    asked = {**HAND, "hand": "111222333m 123p 456s 99p", "rules": {"hu": {"low_chow": 10}}}
    hu = copy.ask(("score", asked))[0]["hu"]
    assert hu["subtotal"] == sum(item["hu"] for item in hu["items"]) == 60


def test_add_a_way_to_pay_that_needs_the_discarder(copy):
    copy.add_rule("discarder_doubles", 'bool = _rule(False, "chips")')
    doubled = "            stake *= 2 if rules.discarder_doubles and seat == win.discarder else 1"
    copy.add("scoring/worth/shares.py", "(seat, win.seat) else 1", doubled)
    asked = {"seat_wind": "south", "hu": 60, "rules": {"discarder_doubles": True}}
    paid, refused = copy.ask(("score", {**asked, "discarder": "west"}), ("score", asked))
    assert paid["net"] == {"east": -15, "south": 39, "west": -15, "north": -9}
    assert refused["errors"][0]["pointer"] == "/discarder"


def test_add_a_route(copy):
    function = """def count(body: object, rules: Rules, words: Words) -> types.Text:
    return {"text": str(len(load(_PARSE, body)["tiles"]))}
def parse_tiles("""
    copy.change("operations/reading.py", "def parse_tiles(", function)
    row = '    "tiles/count": Operation(reading.count, ParseRequest, "countTiles", "Count tiles"),'
    copy.add("operations/registry.py", "OPERATIONS = {", row)
    assert copy.ask(("tiles/count", {"tiles": "123m"})) == [{"text": "3"}]
    paths = copy.run("from tools.spec import build_spec; print(build_spec()['paths'])")
    assert "'operationId': 'countTiles'" in paths


def test_add_a_chat_app(copy):
    row = '    "Telegram": rf"{_SENDER}, \\[{_DAY} {_TIME}\\]",'
    copy.add("operations/sheets/chats/messages.py", "_HEADS = {", row)
    chat = "Ann Lee, [2026-12-04 21:30]\nAnn +30 Bo -10 Cy -10 Di -10\n"
    [season] = copy.ask(("season", {"matches": [chat]}))
    assert (season["matches"][0]["date"], season["standings"][0]["player"]) == ("2026-12-04", "Ann")


def test_add_a_house_rule_that_changes_who_pays(copy):
    copy.add_rule("dealer_stake", 'int = _rule(2, "chips", range(1, 6))')
    copy.change("scoring/worth/shares.py", "return 2 if", "return rules.dealer_stake if")
    seats = {"east": {"hu": 10}, "south": {"hu": 60}, "west": {"hu": 0}, "north": {"hu": 0}}
    deal = {"winner": "south", "seats": seats, "rules": {"dealer_stake": 3}}
    answer, receipt = copy.ask(("settle", deal), ("settle/text", deal))
    assert answer["net"] == {"east": -15, "south": 39, "west": -12, "north": -12}
    assert "×3 where the dealer pays" in receipt["text"]


def test_add_fields_to_a_seat_a_win_and_a_deal_of_a_match(copy):
    copy.add("schemas/requests/holdings.py", 'never double `hu`.")', "    shown = Flag()")
    copy.add("scoring/hand.py", "for something that we do not know.", "    shown: bool = False")
    copy.add("schemas/requests/holdings.py", "class WinFields(Object):", "    late = Flag()")
    copy.add("scoring/hand.py", "pays for all (包牌).", "    late: bool = False")
    copy.add("scoring/table/deal.py", "    liable: str | None = None", "    late: bool = False")
    copy.add("schemas/requests/entries.py", '("draw", "as_played")', "    timed = Flag()")
    copy.add("scoring/table/match.py", "even out of turn.", "    timed: bool = False")
    copy.change("scoring/worth/shares.py", "worth.total,", "worth.total + 1000 * win.late,")

    held = {"hand": "123m 456m 789s 123p 234s 99p", "shown": True}
    win = {"caishen": "5p", "winning_tile": "1p", "late": True}
    deal = {**win, "winner": "b", "timed": True, "seats": {"a": {}, "b": held}}
    match = {"players": ["a", "b"], "deals": [deal]}
    score, played, plain, lost, counted, waits = copy.ask(
        ("score", {**HAND, **held, **win}),
        ("match", match),
        ("match/plain", match),
        ("score", {"seat_wind": "east", "hu": 0, "won": False, "late": True}),
        ("score", {"seat_wind": "east", "hu": 40, "shown": False}),
        (
            "waits",
            {"seat_wind": "east", "caishen": "5p", "hand": held["hand"][:-2] + "p", "late": 1},
        ),
    )
    [entry] = plain["match"]["deals"]
    assert (score["net"]["west"], played["chips"]["a"]) == (-108, -110)
    assert (entry["late"], entry["timed"], entry["seats"]["b"]["shown"]) == (True, True, True)
    assert counted["hu"]["total"] == 40
    assert [error["pointer"] for error in lost["errors"] + waits["errors"]] == ["/late"] * 2
