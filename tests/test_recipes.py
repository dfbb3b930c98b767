"""Follow each recipe of docs/architecture.md in a copy of the source, as a newcomer would."""

import json
import shutil
import subprocess
import sys

import pytest

from tests.servers import ROOT

HAND = {"seat_wind": "south", "caishen": "5p", "winning_tile": "1p", "discarder": "west"}
ASK = """
import json, sys
from offline.door import Door
said = [Door().answer(route, json.dumps(body), "en") for route, body in json.load(sys.stdin)]
print(json.dumps(list(map(json.loads, said))))
"""


class Copy:
    def __init__(self, folder):
        self.folder = folder
        for name in ("offline", "operations", "schemas", "scoring"):
            shutil.copytree(ROOT / name, folder / name)

    def change(self, path, old, new):
        text = (self.folder / path).read_text("utf-8")
        assert old in text
        (self.folder / path).write_text(text.replace(old, new, 1), "utf-8")

    def add(self, path, after, line):
        self.change(path, after, f"{after}\n{line}")

    def ask(self, *calls):
        command = [sys.executable, "-c", ASK]
        said = subprocess.check_output(command, input=json.dumps(calls), text=True, cwd=self.folder)
        return [one["answer"] for one in json.loads(said)]


@pytest.fixture
def copy(tmp_path):
    return Copy(tmp_path)


def test_add_a_tai_that_counts_groups(copy):
    copy.add("scoring/facts.py", "CONCEALED_TRIPLET = _counted()", "CLOSED_RUN = _counted()")
    run = "        facts |= 0 if group.declared else f.CLOSED_RUN"
    copy.add("scoring/reading/observe.py", "facts |= f.CHOW | f.MINOR", run)
    row = '    Pattern("four_runs", FIVE_SETS, at_least(4, f.CLOSED_RUN), 0),'
    copy.add("scoring/patterns.py", "PATTERNS = (", row)
    words = 'four_runs = { en = "Four runs", zh = "四顺" }'
    copy.add("schemas/words/labels.toml", "[pattern]", words)
    copy.add("schemas/words/rules.toml", "[entry.tai]", words)
    hands = ["111222333m 123p 777s 99p", "111234567m 123p 777s 99p"]
    asked = [{**HAND, "hand": hand, "rules": {"tai": {"four_runs": 5}}} for hand in hands]
    assert [a["tai"]["total"] for a in copy.ask(*(("score", one) for one in asked))] == [6, 1]


def test_add_a_house_rule_that_changes_who_pays(copy):
    rule = '    dealer_stake: int = _rule(2, "chips", range(1, 6))'
    copy.add("scoring/rules.py", 'side_payments: bool = _rule(True, "chips")', rule)
    copy.change("scoring/worth/shares.py", "return 2 if", "return rules.dealer_stake if")
    words = 'label = { en = "a", zh = "a" }\nmeaning = { en = "a", zh = "a" }'
    copy.change(
        "schemas/words/rules.toml", "[rule.cap]", f"[rule.dealer_stake]\n{words}\n[rule.cap]"
    )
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
    score, played, plain, lost = copy.ask(
        ("score", {**HAND, **held, **win}),
        ("match", match),
        ("match/plain", match),
        ("score", {"seat_wind": "east", "hu": 0, "won": False, "late": True}),
    )
    [entry] = plain["match"]["deals"]
    assert (score["net"]["west"], played["chips"]["a"]) == (-108, -110)
    assert (entry["late"], entry["timed"], entry["seats"]["b"]["shown"]) == (True, True, True)
    assert lost["errors"][0]["pointer"] == "/late"
