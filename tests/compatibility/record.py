"""Record this checkout's answers for a release: `python -m tests.compatibility.record FILE [N]`.

N seeded requests of each kind go to the routes, and some of them to the library and the command
too. A third are spoilt at random, so that refusals are recorded as well.
"""

import base64
import copy
import gzip
import json
import random
import sys

import longgang
from tests import dealer
from tests.compatibility.released import outcome
from tests.servers import ROOT
from tools.examples import EXAMPLES

ODD = [None, "", [], {}, True, 0, -1, 1.5, "财", "P", "1f", "east", "阿明", "x", ["1m"], "碰中"]
CODECS = ["utf-8", "utf-8-sig", "gbk", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
COMMANDS = [
    "score '123m 456m 789s 5p 99p 22s' --meld CCC --flowers 3f --seat south --caishen 5p "
    "--win 5m --self-draw --duanma --empty north --format json --lang zh",
    "score 'CCC 55p' --seat E --caishen 5p --lost --format json",
    "score --seat east --special heavenly --format json",
    "waits '123m 456m 789s 123p 24s CC' --seat south --caishen 5p --seen 33s --format json",
    "match tests/data/match-v1.json --format csv",
    "match tests/data/match-v2.json --format json --detail summary",
    "score examples/requests/score.json --rules tests/data/rules-v1.toml --format json",
    "season tests/data/match-v1.json tests/data/match-v2.json --alias 小陈=陈姐 --format json",
    "match nothing.json",
    "score --format csv",
]


def places(value):
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(inner, dict | list):
            yield from places(inner)


def spoilt(rng, request):
    request = copy.deepcopy(request)
    for holder, key in rng.choices(list(places(request)), k=rng.choice([1, 1, 3])):
        holder[key] = copy.deepcopy(rng.choice(ODD))
    return request


def match_with_seatings(rng):
    names = [*dealer.PLAYERS, "小林"]
    request = dealer.random_match(rng, 3, dealer.random_rules(rng))[0]
    for number in range(rng.randrange(5)):
        seated = rng.sample(names, rng.choice([2, 3, 4]))
        # Now and then someone is named who is not at the table.
        a, b = rng.sample(names if rng.random() < 0.15 else seated, 2)
        entries = [
            {"type": "seating", "players": seated, "id": number},
            {"winner": a, "discarder": b, "seats": {n: {"hu": 30} for n in seated}, "id": "x"},
            {"type": "result", "net": {a: 7, b: -7}, "winner": a},
            {"type": "rebuy", "player": rng.choice(dealer.PLAYERS), "chips": 50},
        ]
        request["deals"] += [entries[0], rng.choice(entries)]
    return request


def sheet(rng):
    names = rng.sample([*dealer.PLAYERS, "小林", "阿芳"], rng.choice([3, 4, 5]))
    lines = [["日期", "桌", *names, "备注"]]
    for _ in range(rng.randrange(1, 6)):
        nets = [rng.choice([-1, 1]) * rng.randrange(1, 90) for _ in names[1:4]]
        nets = [-sum(nets), *nets, ""][: len(names)]
        lines.append([f"2026/3/{rng.randrange(1, 4)}", rng.choice("12"), *map(str, nets), ""])
    return "\n".join(map(rng.choice(",;\t").join, lines))


def requests(rng):
    def in_play(size):
        return {**dealer.hand_in_play(rng, size), "rules": dealer.random_rules(rng)}

    ready = dealer.any_hand(rng, rules={"preset": "online"})
    ready = dealer.still_playing(ready)
    example = rng.choice(EXAMPLES)
    yield from (("score", dealer.any_hand(rng)) for _ in range(3))
    yield "settle", dealer.any_deal(rng)
    yield "waits", {**ready, "hand": ready["hand"][1:]}
    yield "advice", rng.choice([ready, in_play(16), in_play(17)])
    yield "match", match_with_seatings(rng)
    yield "season", {"matches": [match_with_seatings(rng), sheet(rng)]}
    yield example.route.removeprefix("/v1/"), example.body


def cases(count):
    rng = random.Random("1.1")
    for route in ("/v1/rules", "/v1/tiles"):
        yield {"route": route}
    yield from ({"command": line} for line in COMMANDS)
    for version in (1, 2):
        saved = json.loads((ROOT / f"tests/data/match-v{version}.json").read_text("utf-8"))
        yield from ({"route": f"/v1/match{q}", "request": saved} for q in ("", "?format=csv"))
    for _ in range(count):
        for name, request in requests(rng):
            request = spoilt(rng, request) if rng.random() < 0.33 else request
            door = rng.random() if hasattr(longgang, name) else 1
            if door < 0.15:
                yield {"function": name, "request": request}
            elif door < 0.2:
                yield {"command": f"{name} --format json", "request": request}
            else:
                yield {"route": f"/v1/{name}?lang={rng.choice(['en', 'zh'])}", "request": request}
        name, text = rng.choice(
            [
                ("season", sheet(rng)),
                ("match", json.dumps({"players": ["阿明", "小陈"]}, ensure_ascii=False)),
            ]
        )
        body = base64.b64encode(text.encode(rng.choice(CODECS))).decode()
        yield {"route": f"/v1/{name}", "body": body}


if __name__ == "__main__":
    with gzip.open(sys.argv[1], "wt", encoding="utf-8") as file:
        for case in cases(int(sys.argv[2]) if sys.argv[2:] else 80):
            print(json.dumps(case | outcome(case), ensure_ascii=False), file=file)
