"""An evening of one person and three robots: `python examples/game_server.py [URL]`.

The service deals, referees and keeps the ledger. This holds only the secret seed and the moves.
"""

import json
import secrets
import sys
from urllib.error import HTTPError
from urllib.request import urlopen

URL = sys.argv[1] if sys.argv[1:] else "http://127.0.0.1:8000"
PERSON = "Ann"


def call(route, request):
    with urlopen(f"{URL}/v1/{route}", json.dumps(request).encode()) as response:
        return json.load(response)


def ask(view):
    """Stand in for the person's phone, which gets only a view. None means that time ran out."""
    return None if len(view["events"]) % 7 == 0 else view["moves"][0]


def play_deal(table):
    winds = table["next_winds"]
    seat = winds[PERSON]
    deal = {
        "seed": secrets.token_hex(16),
        "players": {wind: name for name, wind in winds.items()},
        "robots": [wind for wind in winds.values() if wind != seat],
        "duanma": table["duanma_next"],
        "views": True,
    }
    moves, change = [], {}
    while True:
        try:
            answer = call("play", {**deal, "moves": moves} | change)
        except HTTPError as refusal:  # Its message is safe to show to the seat that moved.
            print(json.load(refusal)["errors"][0]["message"])
            answer = call("play", {**deal, "moves": moves})
        else:
            moves = change.get("moves", moves) + answer["robot_moves"]
        if answer["match_entry"]:
            return answer["match_entry"]
        # A phone that reconnects needs only this view, and the same request gives it again.
        view = call("play", {**deal, "moves": moves})["views"][seat]
        move = ask(view)
        change = {"moves": [*moves, {**move, "seat": seat}]} if move else {"move_for": [seat]}


match = {"players": [PERSON, "Bo", "Cai", "Di"], "starting_chips": 30, "deals": []}
table = call("match", match)
while not any(deal["duanma"] and deal["dealer"] != PERSON for deal in table["deals"]):
    match["deals"].append(play_deal(table))
    table = call("match", match)
print(call("match/text", match)["text"])
