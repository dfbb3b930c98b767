"""What a game server passes on to a player."""

import hashlib
import hmac
import json
import random
import subprocess
import sys

import pytest

import longgang
from scoring.referee.choices import waiting
from scoring.referee.position import DRAW
from scoring.tiles import CODES, WIND_NAMES, codes
from tests import direct, selfplay
from tests.api import ok
from tests.referee.test_play import play
from tests.servers import ROOT

SEED = "龙港 0123456789abcdef"
NAMES = dict(zip(WIND_NAMES, ("阿明", "阿华", "小陈", "老王"), strict=True))


def hidden_places(position, seat):
    """Return the places in the wall of the tiles that nobody has shown to this seat."""
    wall, hidden = position.wall.tiles, list(range(position.taken, len(position.wall.tiles)))
    drawers = [s for s in position.players for _ in range(16)]
    drawers += [event.seat for event in position.events if event.kind == DRAW]
    for other, player in position.players.items():
        places = [place for place, drawer in enumerate(drawers) if drawer == other != seat]
        for tile in player.hand.tiles if places else ():
            # A claimed tile may be in the hand until the seat has moved.
            if found := [place for place in places if wall[place] == tile]:
                places.remove(found[-1])
                hidden.append(found[-1])
    return hidden


def passed_on(request, seat, tried):
    """Return a seat's view, and what it is told of each move, as they would be sent."""
    told = [direct.play({**request, "views": True})["views"][seat]]
    for move in tried:
        try:
            direct.play({**request, "moves": [*request["moves"], move]})
        except longgang.RefusedError as refusal:
            told.append(refusal.errors)
    return told


def test_tiles_that_a_seat_cannot_see_change_nothing_that_it_is_told():
    rng, compared, offers = random.Random(5), 0, 0
    for _ in range(25):
        request, first = selfplay.random_deal(rng)
        positions = []
        _, moves = selfplay.played(rng, first, lambda p, _, seen=positions: seen.append(p))
        for made in rng.sample(range(len(moves)), min(len(moves), 8)):
            position, seat = positions[made], rng.choice(list(first.players))
            wall, hidden = list(position.wall.tiles), hidden_places(position, seat)
            for one, other in (rng.sample(hidden, 2) for _ in range(12)):
                wall[one], wall[other] = wall[other], wall[one]
            name, asked = WIND_NAMES[seat], {**request, "moves": moves[:made]}
            tried = [
                {"seat": name, "type": kind, "tile": tile if tile is None else CODES[tile]}
                for kind, tile in (*selfplay.EVERY_MOVE[:2], *rng.sample(selfplay.EVERY_MOVE, 3))
                if (kind, tile) not in waiting(position).get(seat, ())
            ]
            try:
                changed = passed_on({**asked, "wall": codes(wall)}, name, tried)
            except longgang.RefusedError:
                continue  # The same moves could not have been made.
            real = passed_on(asked, name, tried)
            looks = [[e["type"] for e in one[0]["events"]] for one in (real, changed)]
            if looks[0] == looks[1] and not changed[0]["settlement"]:
                assert json.dumps(changed) == json.dumps(real)
                compared, offers = compared + 1, offers + bool(real[0]["offer"])
    assert compared > 60
    assert offers > 10


def test_a_view_has_the_whole_deal_but_no_other_seats_draws_or_answers():
    answer = play("E discard 1s, S pass, S discard S", views=True)
    west = answer["views"]["west"]
    assert [" ".join(map(str, event.values())) for event in west["events"]] == [
        "1 east draw",
        "2 east discard 1s",
        "3 south draw",
        "4 south discard S",
        "5 west draw C",
    ]
    assert (west["turn"], west["moves"]) == ("west", answer["waiting"][0]["moves"])
    assert west["seats"]["south"] == {
        "melds": [],
        "flowers": [],
        "discards": ["S"],
        "tiles_held": 16,
    }
    assert west["seats"]["west"] == answer["seats"]["west"] | {"tiles_held": 17}
    assert "views" not in play()


def test_a_robot_makes_just_one_move_for_a_seat_that_ran_out_of_time():
    for text, seat in (("", "east"), ("E discard 7m", "south")):
        [move] = play(text, move_for=[seat])["robot_moves"]
        assert move.pop("seat") == seat
        assert move in play(text)["waiting"][0]["moves"]
    assert play(move_for=["west"])["robot_moves"] == []


def test_a_seed_shuffles_as_documented_and_always_has():
    playing = [f"{rank}{suit}" for suit in "mps" for rank in range(1, 10)] + list("ESWNCF")
    tiles = [tile for tile in playing for _ in range(4)] + ["1f", "2f", "3f", "4f"]
    keys = [hmac.new(SEED.encode(), str(n).encode(), hashlib.sha256).digest() for n in range(136)]
    turned, *wall = (tile for _, tile in sorted(zip(keys, tiles, strict=True)))
    robots = {"robots": list(WIND_NAMES)}
    answer = ok("/v1/play", {"seed": SEED, **robots})
    assert answer == ok("/v1/play", {"caishen": turned, "wall": wall, **robots})


def test_a_match_takes_an_ended_deal_as_it_is():
    for number in range(6):
        deal = {"seed": SEED + str(number), "players": NAMES, "duanma": bool(number % 2)}
        assert ok("/v1/play", deal)["match_entry"] is None
        answer = ok("/v1/play", {**deal, "robots": list(NAMES), "views": True})
        match = ok("/v1/match", {"players": [*NAMES.values()], "deals": [answer["match_entry"]]})
        net = {NAMES[wind]: chips for wind, chips in answer["settlement"]["net"].items()}
        assert (match["deals"][0]["net"], match["warnings"]) == (net, [])
        assert answer["views"]["north"]["settlement"] == answer["settlement"]


@pytest.mark.slow
def test_the_example_plays_an_evening_through_real_gunicorn(server):
    command = [sys.executable, "-X", "utf8", ROOT / "examples/game_server.py", server.url]
    ledger = subprocess.run(command, capture_output=True, check=True, encoding="utf-8").stdout
    assert "断码" in ledger
    assert "cannot" not in ledger
