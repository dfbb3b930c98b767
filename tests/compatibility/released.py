"""Hold today's answers to a release's: `python -m tests.compatibility.released FILE`.

A line of the file has a `route`, a `function` of the library or a `command`; a `request`, or a
`body` in base64; and the `status` and `answer` that were released.
"""

import base64
import csv
import gzip
import io
import json
import re
import shlex
import sys
from contextlib import chdir, redirect_stderr, redirect_stdout
from unittest.mock import patch

import longgang
from longgang.command import main
from scoring.rules import BY_NAME
from tests.api import client
from tests.servers import ROOT

# The contract lets these be reworded, and lets an answer gain fields. A rule's example is an
# illustration, as its meaning is.
WORDING = ("message", "plain", "label", "detail", "meaning", "group", "example", "example_route")
# A later release may have more rules. Each of these lists has them by this key.
RULE_LISTS = {"house_rules": "name", "hu": "name", "tai": "name", "undecided": "rule"}
# Any rule but those of release 1.2 may be missing from a recorded list.
_NAMES = json.loads((ROOT / "tests/data/names-1.2.json").read_text("utf-8"))["schemas"]
LATER_RULES = BY_NAME.keys() - {
    *_NAMES["HouseRules"],
    *(f"hu.{code}" for code in _NAMES["HuTable"]),
    *(f"tai.{code}" for code in _NAMES["TaiTable"]),
}
# Each of these warnings is now given in other cases than some release gave it.
NARROWED = (
    *("doubtful_win", "winning_tile_assumed", "wild_flower_set_aside", "at_cap_not_lazhi"),
    *("unreplaced_flower", "sheet_assumed"),
)


def differences(released, now, place=""):
    if isinstance(released, dict) and isinstance(now, dict):
        for key, value in released.items():
            if key not in now:
                yield f"{place}/{key} is gone"
            elif key in RULE_LISTS and isinstance(value, list):
                later = LATER_RULES - {rule.get(RULE_LISTS[key]) for rule in value}
                known = [rule for rule in now[key] if rule.get(RULE_LISTS[key]) not in later]
                yield from differences(
                    value, known[: len(value) if key == "house_rules" else None], f"{place}/{key}"
                )
            elif key == "spellings":
                yield from (f"{place} has lost {name}" for name in value if name not in now[key])
            elif key not in WORDING:
                yield from differences(value, now[key], f"{place}/{key}")
    elif isinstance(released, list) and isinstance(now, list) and len(released) == len(now):
        for index, pair in enumerate(zip(released, now, strict=True)):
            yield from differences(*pair, f"{place}/{index}")
    elif released != now or type(released) is not type(now):
        yield f"{place} was {released!r}, and is {now!r}"


def parsed(output):
    """JSON, or a sheet's cells by their places, so that it may gain columns."""
    text = output.decode()
    if text.startswith("\ufeff"):
        return [
            {str(n): cell for n, cell in enumerate(row)} for row in csv.reader(io.StringIO(text))
        ]
    return json.loads(text) if text else None


def outcome(case):
    """The `status` and `answer` that a case gets today."""
    body = base64.b64decode(case["body"]) if "body" in case else json.dumps(case.get("request"))
    if "route" in case:
        method = "POST" if case.keys() & {"body", "request"} else "GET"
        response = client.open(case["route"], method=method, data=body)
        return {"status": response.status_code, "answer": parsed(response.data)}
    if "function" in case:
        try:
            return {"status": 0, "answer": getattr(longgang, case["function"])(**case["request"])}
        except longgang.RefusedError as refusal:
            return {"status": 1, "answer": refusal.errors}
    stdin, stdout, status = io.TextIOWrapper(io.BytesIO(body.encode())), io.BytesIO(), 0
    text = io.TextIOWrapper(stdout)
    with (
        chdir(ROOT),
        patch("sys.stdin", stdin),
        redirect_stdout(text),
        redirect_stderr(io.StringIO()),
    ):
        try:
            main(shlex.split(case["command"]))
        except SystemExit as stop:
            status = 1 if isinstance(stop.code, str) else stop.code
    return {"status": status, "answer": parsed(stdout.getvalue())}


def codes_of(case):
    answer = case["answer"]
    errors = answer if isinstance(answer, list) else (answer or {}).get("errors", [])
    return {error.get("code") for error in errors}


def was_put_right(case, now):
    """The only changes that are allowed: each names a wrong result or a needless refusal."""
    if re.search(r"mixed_caishen[^]]*'code': 'eight_pairs", str(case["answer"])):
        # 八对半 was also called 财神混. It is 拉直 either way, so the chips must still agree.
        return all(case["answer"].get(key) == now["answer"].get(key) for key in ("net", "chips"))
    # Sheets in UTF-16 with no BOM were refused.
    return "body" in case and codes_of(case) == {"invalid_encoding"} and now["status"] == 200


def lawful_discards(case, answer):
    """1.1 listed a tile that could be added to its pung, and broke the last ties another way."""
    if not (isinstance(answer, dict) and "discards" in answer):
        return answer
    melds = [meld for meld in case["request"].get("melds") or () if isinstance(meld, dict)]
    punged = [meld["tiles"][0] for meld in melds if meld["type"] == "pung"]
    lawful = [discard for discard in answer["discards"] if discard["tile"] not in punged]
    order = [[discard["distance"], discard["unseen"]] for discard in lawful]
    return {**answer, "order": order, "discards": {d["tile"]: d for d in lawful}}


def without_dropped_warnings(value):
    """Warnings of the game now stand only where the chips are in doubt, which other tests hold."""
    if isinstance(value, list):
        return list(map(without_dropped_warnings, value))
    if not isinstance(value, dict):
        return value
    value = {key: without_dropped_warnings(inner) for key, inner in value.items()}
    if "warnings" in value:
        # Waits and advice once told a seat with three caishen that it could have won.
        gone = ["undeclared_three_caishen"] if value.keys() & {"distance", "waits"} else NARROWED
        value["warnings"] = [w for w in value["warnings"] if w["code"] not in gone]
    return value


def upgraded(case):
    """The changelog's step for a request that is now refused as a doubt."""
    if isinstance(case.get("request"), dict) and "as_stated" not in case["request"]:
        return {**case, "request": {**case["request"], "as_stated": True}}
    return case


def is_doubted(answer):
    return "'doubt': True" in str(answer)


def changes(case):
    now = outcome(case)
    # The command says why it refuses only on its standard error.
    if is_doubted(now["answer"]) or (now["status"], case["status"], now["answer"]) == (1, 0, None):
        now = outcome(upgraded(case))
    case, now = ({**o, "answer": without_dropped_warnings(o["answer"])} for o in (case, now))
    case, now = ({**one, "answer": lawful_discards(case, one["answer"])} for one in (case, now))
    if was_put_right(case, now):
        return []
    return list(differences({key: case[key] for key in now}, now))


def recorded(path):
    with (gzip.open if str(path).endswith(".gz") else open)(path, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


if __name__ == "__main__":
    cases = recorded(sys.argv[1])
    changed = [(case, found) for case in cases if (found := changes(case))]
    for case, found in changed:
        asked = {key: value for key, value in case.items() if key != "answer"}
        print(json.dumps(asked, ensure_ascii=False), *found, sep="\n  ")
    print(f"{len(changed)} of {len(cases)} answers changed")
    sys.exit(bool(changed))
