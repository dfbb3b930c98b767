"""The arithmetic by which a reading is proved."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from scoring.table.match import STARTING_CHIPS

TABLE_SIZE = 4
BEYOND_CHANCE = 3  # A sum of so many different results is no accident.
Figures = Mapping[str, int]


def fingerprint(figures: Figures) -> int:
    """Return a number that is equal for equal figures. That of a sum is the sum of theirs."""
    return sum([hash(name) * figure for name, figure in figures.items()])


def seated(figures: dict[str, int]) -> dict[str, int]:
    """Return the figures of those who played. Where there are more than chairs, a 0 did not."""
    if len(figures) > TABLE_SIZE:
        return {name: figure for name, figure in figures.items() if figure}
    return figures


def starting_chips(rows: Sequence[Figures], fees: Iterable[int]) -> tuple[int, int]:
    """Return the round count a player that most rows add up to, fees and all, and how many do."""
    paid = zip(rows, fees, strict=True)
    shares = Counter((sum(row.values()) + fee) / len(row) for row, fee in paid if len(row) > 1)
    [(share, count)] = shares.most_common(1) or [(0, 0)]
    below = sum(number < 0 for row in rows for number in row.values())
    is_round = share > 0 and not share % (10 if count > 1 else 50)
    is_usual = 2 * count > len(rows)
    # Under 断码 counts fall below 0, so a full stack in several rows is enough.
    is_stack = count > 1 and share >= STARTING_CHIPS
    if is_round and is_usual and (is_stack or 4 * below <= sum(map(len, rows))):
        return int(share), count
    return 0, 0


def alike(one: Figures, other: Figures) -> int:
    """Return how many players won or lost the same in both."""
    return sum(figure == other.get(name) != 0 for name, figure in one.items())


def is_nearly(one: Figures, other: Figures) -> bool:
    """Return whether they differ as a slip and its correction do, in just two figures.

    Two deals may differ so too, but hardly unless several players pay alike.
    """
    is_plain = len(set(one.values())) == len(one) or len(set(other.values())) == len(other)
    return one.keys() == other.keys() and is_plain and alike(one, other) == len(one) - 2 > 1
