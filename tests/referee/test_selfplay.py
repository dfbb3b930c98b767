import random

from scoring.referee.choices import waiting
from scoring.referee.robots import play_robots
from tests import selfplay

ENDINGS = {
    "human",
    "earthly",
    "robbed_kong",
    "on a discard",
    "draw",
    "kong_replacement",
    "three caishen, in 分张",
    "several claims",
    "heavenly",
    "last_tile",
    "three caishen, dealt",
    "self-drawn",
    "three caishen, drawn",
}
# These later seeds give the rarest endings. `python -m bench.selfplay` plays many more.
SEEDS = [*range(120), 154, 156, 168, 170, 175, 210, 222, 307, 335, 419, 437, 673]


def test_deals_that_play_themselves_keep_every_promise_and_reach_every_ending():
    assert {selfplay.whole_deal(random.Random(seed)) for seed in SEEDS} == ENDINGS


def test_a_robots_move_does_not_depend_on_the_tiles_that_it_cannot_see():
    rng, compared = random.Random(1), []

    def first_move(position, seat):
        # Its later moves may depend on what it has drawn by then.
        return play_robots(position, [seat], lambda: None)[1][0]

    def check(position, awaited):
        seat = rng.choice(list(awaited))
        answered = getattr(position.stage, "answers", ())  # A claim has shown its tiles.
        others = {s: p for s, p in position.players.items() if s != seat and s not in answered}
        hidden = [tile for player in others.values() for tile in player.hand.tiles]
        hidden += position.wall.tiles[position.taken :]
        rng.shuffle(hidden)
        shuffled = position
        for other, player in others.items():
            tiles = tuple(hidden.pop() for _ in player.hand.tiles)
            hand = player.hand._replace(tiles=tiles)
            shuffled = shuffled.with_player(other, player._replace(hand=hand))
        tiles = (*position.wall.tiles[: position.taken], *hidden)
        shuffled = shuffled._replace(wall=position.wall._replace(tiles=tiles))
        assert waiting(shuffled)[seat] == awaited[seat]
        assert first_move(shuffled, seat) == first_move(position, seat)
        compared.append(seat)

    for _ in range(8):
        selfplay.played(rng, selfplay.random_deal(rng)[1], check)
    assert len(compared) > 100
