"""What following a deal costs: `python -m bench.play`."""

import random
from collections.abc import Callable, Iterator
from itertools import count
from typing import Any

from bench.measuring import ratio
from scoring.referee.robots import best_move
from scoring.referee.views import View
from scoring.referee.wall import whole_set
from scoring.rules import DEFAULT_RULES
from scoring.table.lawful import Move
from scoring.tiles import codes
from tests import direct, selfplay
from tests.dealer import SEATS

Request = dict[str, Any]
DEALS, ROUNDS = 20, 7


def times(ours: list[Request], call: Callable[[Request], object], others: list[Request]) -> float:
    return ratio(lambda: list(map(direct.play, ours)), lambda: list(map(call, others)), ROUNDS)


def long_record(rng: random.Random) -> Request:
    """Won after 100 to 110 moves. Few deals last so long, so claims and early wins are let go."""
    while True:
        request, position = selfplay.random_deal(rng)
        position, moves = selfplay.played(rng, position, players=[patient(count())])
        if position.stage.win and 100 <= len(moves) <= 110 and not position.bars_missed_wins:
            return {**request, "moves": moves, "finished": True}


def patient(moves_made: Iterator[int]) -> Callable[[random.Random, View], Move]:
    def choose(_: random.Random, view: View) -> Move:
        if next(moves_made) >= 99:
            return best_move(view)
        kept = [move for move in view.moves if move.kind in ("pass", "discard")]
        return best_move(view._replace(moves=kept or view.moves))

    return choose


def robots_deal(rng: random.Random) -> Request:
    tiles = codes(whole_set(DEFAULT_RULES, white_flowers=False))
    rng.shuffle(tiles)
    return {"caishen": tiles[0], "wall": tiles[1:]}


def advice_requests(deal: Request) -> list[Request]:
    """Those that an app would send to make the same moves."""
    moves, requests = direct.play({**deal, "robots": SEATS})["robot_moves"], []
    for made, move in enumerate(moves[:-1]):
        answer = direct.play({**deal, "moves": moves[:made]})
        own = answer["seats"].pop(move["seat"])
        request = {key: own[key] for key in ("hand", "melds", "flowers")}
        seen = own["discards"]
        for other in answer["seats"].values():
            seen += other["discards"] + other["flowers"]
            seen += [tile for meld in other["melds"] for tile in meld["tiles"]]
        if offer := answer["offer"]:
            seen.remove(offer["tile"])
            request |= {"offered": offer["tile"], "discarder": offer["seat"]}
        requests.append(
            {**request, "seat_wind": move["seat"], "caishen": deal["caishen"], "seen": seen}
        )
    return requests


def main() -> None:
    rng = random.Random(1)
    records = [long_record(rng) for _ in range(DEALS)]
    ends = [direct.play(record)["settle_request"] for record in records]
    print(f"100 moves take {times(records, direct.settle, ends):.1f} times settling their end")

    def first(length: int) -> list[Request]:
        return [{**r, "moves": r["moves"][:length], "finished": False} for r in records]

    for length in (25, 50, 100):
        print(f"{length} moves take {times(first(length), direct.play, first(0)):.1f} times none")

    viewed = [{**request, "views": True} for request in first(100)]
    print(f"with four views, 100 moves take {times(viewed, direct.play, first(100)):.2f} times")

    deals = [robots_deal(rng) for _ in range(DEALS)]
    asked = [request for deal in deals for request in advice_requests(deal)]
    robots = [{**deal, "robots": SEATS} for deal in deals]
    print(f"four robots take {times(robots, direct.advice, asked):.2f} times their advice calls")


if __name__ == "__main__":
    main()
