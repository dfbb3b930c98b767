"""Deals that play themselves from seeded walls, with all that must hold of them."""

from collections import Counter

from scoring.advice.advice import advise
from scoring.findings import FaultError
from scoring.hand import Table
from scoring.referee.choices import waiting
from scoring.referee.flow import after, moved_on, start
from scoring.referee.position import LastDraw, Turn
from scoring.referee.record import Made, follow
from scoring.referee.robots import best_move, in_play
from scoring.referee.views import view_of
from scoring.referee.wall import checked_wall, whole_set
from scoring.rules import DEFAULT_RULES, PRESETS
from scoring.seating import seating_without
from scoring.table.lawful import Move
from scoring.tiles import CODES, FLOWERS, TILES, WIND_NAMES, codes
from scoring.wilds import caishen
from tests import dealer, direct
from tests.onlooker import Onlooker

WINS = ("win", "self_draw")
KONGS = ("kong", "concealed_kong", "added_kong")
EVERY_MOVE = [
    *(Move(kind) for kind in WINS),
    *(Move(kind, tile) for kind in ("discard", "pung", "chow", *KONGS) for tile in TILES),
]


def _preferring(kinds):
    def choose(rng, view):
        return rng.choice([move for move in view.moves if move.kind in kinds] or view.moves)

    return choose


def _passing_wins(rng, view):
    """It plays well, and lets most wins go."""
    others = [move for move in view.moves if move.kind not in WINS]
    return best_move(view._replace(moves=others) if others and rng.random() < 0.9 else view)


def _adding_kongs(rng, view):
    """It pungs with three in its hand, so as to add the fourth later."""
    for kinds in (("win",), ("pung",), ("added_kong",)):
        if moves := [move for move in view.moves if move.kind in kinds]:
            return rng.choice(moves)
    return best_move(view)


PLAYERS = [
    lambda rng, view: rng.choice(view.moves),
    lambda rng, view: best_move(view),
    _preferring(KONGS),
    _preferring(WINS),
    _passing_wins,
    _adding_kongs,
]


def stacked(rng, tiles, turned, players):
    """The wall in an order that makes some rare ending common."""
    rng.shuffle(tiles)
    style = rng.choice(["shuffled", "few kinds", "wild early", "wild late", "ready", "ready"])
    if style == "few kinds":
        kinds = rng.sample(TILES, len(TILES))
        tiles.sort(key=lambda tile: kinds.index(tile) + rng.uniform(0, 14))
    elif style == "wild early":
        early = {*FLOWERS, *caishen(turned)}
        tiles.sort(key=lambda tile: rng.random() * (0.5 if tile in early else 1))
    elif style == "wild late":
        wild = [tile for tile in tiles if tile in caishen(turned)][:3]
        for tile in wild:
            tiles.remove(tile)
        tiles[:0] = wild[:2]
        tiles[-20:-20] = wild[2:]
    elif style == "ready":
        left, dealt, wanted = Counter(tiles), [], []
        for _ in range(players):
            hand = [tile for size in (3, 3, 3, 3, 3, 2) for tile in _group(rng, left, size)]
            rng.shuffle(hand)
            dealt, wanted = dealt + hand[:16], wanted + hand[16:]
        rest = rng.sample(list(left.elements()), left.total())
        for tile in wanted:
            rest.insert(rng.choice([0, 1, 3, len(rest) - 22, rng.randrange(40)]), tile)
        tiles = dealt + rest
    return tiles


def _group(rng, left, size):
    while True:
        low = rng.randrange(34)
        is_run = size == 3 and low < 27 and low % 9 < 7 and rng.random() < 0.6
        tiles = [low, low + 1, low + 2] if is_run else [low] * size
        if Counter(tiles) <= left:
            left.subtract(tiles)
            return tiles


def random_deal(rng):
    """A play request with no moves, and its first position."""
    given = rng.choice([{}, {"preset": "online"}, dealer.random_rules(rng)])
    rules = PRESETS["online"] if "preset" in given else DEFAULT_RULES.overridden(given)
    empty, seated = dealer.random_table(rng)
    white, barred = rules.white_dragon == "flower" and rng.random() < 0.3, rng.random() < 0.4
    tiles = whole_set(rules, white_flowers=white)
    turned = tiles.pop(rng.randrange(len(tiles)))
    tiles = tuple(stacked(rng, tiles, turned, len(seated)))
    table = Table(turned, False, rules, seating_without(empty.get("empty_seats", ())))
    request = {"caishen": CODES[turned], "wall": codes(tiles), "rules": given, **empty}
    request |= {"white_flowers": white, "missed_wins": "barred" if barred else "allowed"}
    wall = checked_wall(tiles, table, white_flowers=white)
    return request, start(table, wall, bars_missed_wins=barred)


def played(rng, position, check=lambda position, awaited: None, players=PLAYERS):
    """The last position, and the moves as a request has them."""
    choose, moves = {seat: rng.choice(players) for seat in position.players}, []
    onlooker = Onlooker(position)
    while awaited := waiting(position):
        check(position, awaited)
        seat = rng.choice(list(awaited))
        kind, tile = move = choose[seat](rng, view_of(position, seat, awaited[seat]))
        moves.append({"seat": WIND_NAMES[seat], "type": kind})
        if tile is not None:
            moves[-1]["tile"] = CODES[tile]
        position = moved_on(after(position, seat, move))
        onlooker.sees(seat, move, position)
    return position, moves


def check_tiles(position):
    everywhere = [t for p in position.players.values() for t in (*p.hand.every_tile, *p.discards)]
    assert sorted(everywhere) == sorted(position.wall.tiles[: position.taken])


def check_advice(position, awaited):
    """Advice takes the position, and lists just what the referee does, where it knows as much."""
    if isinstance(position.stage, LastDraw):  # There is nothing to advise on.
        return
    for seat, moves in awaited.items():
        view = view_of(position, seat, moves)
        advice = advise(in_play(view), view.offer)
        assert advice.warnings == []
        advised = {Move(call.kind, call.tile) for call in advice.choices}
        lawful = {move for move in moves if move.kind not in WINS}
        wins = len(lawful) < len(moves)
        if position.stage == Turn(seat, "claim"):
            assert {move for move in advised if move.kind == "discard"} == lawful
        else:
            assert advised == lawful
            assert advice.has_won == wins or (position.bars_missed_wins and view.offer)


def check_refusals(rng, position, awaited):
    """A move is accepted just if it is listed."""
    seat = rng.choice(list(position.players))
    held = set(position.players[seat].hand.tiles)
    likely = [move for move in EVERY_MOVE if move.tile is None or move.tile in held]
    for move in [*rng.sample(EVERY_MOVE, 2), *rng.sample(likely, 4), *awaited.get(seat, [])[:2]]:
        if move.kind == "self_draw" and isinstance(position.stage, LastDraw):
            continue  # One with three caishen has answered so already, and may say it again.
        try:
            follow(position, [Made(seat, move)])
            refusal = None
        except FaultError as error:
            refusal = error.faults[0].code
        assert refusal == (None if move in awaited.get(seat, ()) else "unlawful_move")


def whole_deal(rng):
    """Play one deal with every check, and say how it ended."""
    request, position = random_deal(rng)

    def check(position, awaited):
        check_tiles(position)
        if rng.random() < 0.2:
            check_advice(position, awaited)
            check_refusals(rng, position, awaited)

    position, moves = played(rng, position, check)
    check_tiles(position)
    answer = direct.play({**request, "moves": moves})
    settlement = answer["settlement"]
    assert (answer["waiting"], answer["tiles_left"]) == ([], position.tiles_left)
    assert (settlement["warnings"], sum(settlement["net"].values())) == ([], 0)

    # The same record with no passes, and only as much of the wall as it used.
    short = {"moves": [m for m in moves if m["type"] != "pass"], "finished": True}
    short["wall"] = request["wall"][: position.taken]
    assert direct.play({**request, **short})["settlement"] == settlement

    entry = dict(answer["settle_request"])
    rules, empty = entry.pop("rules"), entry.pop("empty_seats", ())
    chairs = [None if name in empty else name for name in WIND_NAMES]
    match = direct.match({"players": chairs, "rules": rules, "deals": [entry]})
    assert (match["warnings"], match["deals"][0]["net"]) == ([], settlement["net"])
    return ending(position, settlement)


def ending(position, settlement):
    if settlement["winner"] is None:
        return "draw"
    reasons = settlement["seats"][settlement["winner"]]["lazhi"]["reasons"]
    if any(reason["code"] == "three_caishen" for reason in reasons):
        dealt = position.stage.win.tile is None
        when = "dealt" if dealt else "in 分张" if position.stage.in_last_draw else "drawn"
        return f"three caishen, {when}"
    if settlement["beaten"]:
        return "several claims"
    return settlement["special"] or ("self-drawn" if settlement["self_draw"] else "on a discard")
