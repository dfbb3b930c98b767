import random
from itertools import combinations, product

from scoring.hand import Count
from scoring.rules import DEFAULT_RULES
from scoring.seating import Seating
from scoring.table.attendance import attendance, first_places
from scoring.table.deal import Deal
from scoring.table.debts import settle_up
from scoring.table.match import Entry, Played, play_match
from scoring.table.payments import net_of


def test_attendance_follows_the_seatings():
    roll = attendance(Seating(("a", None, "b")), [None, Seating(("c", "a")), None])
    assert [(*present,) for present in roll[1:3]] == [
        (["a", "b"], ["a", "b"]),
        (["c", "a"], ["a", "b", "c"]),
    ]
    assert first_places([1, None, "1", None, 2]) == [0, 1, 0, 3, 4]


def test_the_dealer_stays_after_winning_and_duanma_starts_with_the_next_deal():
    won = Entry(Played(Deal({"a": Count(lazhi=True), "b": Count(0)}, ("a",))))
    match = play_match(Seating(("a", "b")), {"a": 100, "b": 100}, [won] * 3, DEFAULT_RULES)
    assert [(line.net["a"], line.duanma) for line in match.lines] == [
        (72, False),
        (72, False),
        (80, True),
    ]


def test_settle_up_squares_everyone_and_no_shorter_list_does():
    def most_circles(nets):
        """Each circle that sums to 0 needs one transfer fewer than it has players."""
        if not nets:
            return 0
        first, *rest = nets
        return 1 + max(
            most_circles([net for place, net in enumerate(rest) if place not in chosen])
            for size in range(len(rest) + 1)
            for chosen in combinations(range(len(rest)), size)
            if first + sum(rest[place] for place in chosen) == 0
        )

    rng = random.Random(1)
    small = list(product(range(-5, 6), repeat=3))
    for some in small + [rng.choices(range(-12, 13), k=rng.randrange(4, 9)) for _ in range(200)]:
        nets = dict(zip("abcdefghi", [*some, -sum(some)], strict=False))
        transfers = settle_up(nets)
        assert net_of(transfers, nets) == nets
        assert len(transfers) == len(nets) - most_circles(list(nets.values()))

    many = {f"{n}": net for n, net in enumerate([*range(1, 64), -sum(range(1, 64))])}
    assert (net_of(settle_up(many), many), len(settle_up(many))) == (many, 63)
