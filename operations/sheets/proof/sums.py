"""What a sheet's columns show by adding up, whatever their headings say."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

from operations.pacing import checkpoint
from operations.sheets.cells.grid import Row
from operations.sheets.proof.figures import TABLE_SIZE, seated, starting_chips

SAMPLE = 300  # So many rows are enough to judge by. Every row is checked afterwards.
MOST_SUSPECTS = 6
Numbers = Sequence[Mapping[int, int]]
Fees = dict[int, int]  # Each column has the sign with which it makes a row add up.


def balanced(numbers: Numbers, players: Sequence[int], fees: Fees | None = None) -> int:
    """How many rows add up to 0."""
    checkpoint()
    signs = dict.fromkeys(players, 1) | (fees or {})
    return sum(not sum([n * signs.get(c, 0) for c, n in row.items()]) for row in numbers[:SAMPLE])


def fit(numbers: Numbers, players: Sequence[int], fees: Fees) -> tuple[int, bool, bool]:
    """How many rows add up, to 0 or to the same count of chips; and how round that count is."""
    if 2 * (zeros := balanced(numbers, players, fees)) > min(len(numbers), SAMPLE):
        return zeros, True, True
    paid = (sum(row.get(c, 0) * sign for c, sign in fees.items()) for row in numbers)
    start, count = starting_chips(playing(numbers, players), paid)
    return (count, not start % 50, not start % 100) if count > zeros else (zeros, False, False)


def playing(numbers: Numbers, players: Sequence[int]) -> list[dict[int, int]]:
    own = set(players)
    return [seated({c: n for c, n in row.items() if c in own}) for row in numbers[:SAMPLE]]


def balancing(numbers: Numbers, players: Sequence[int], spare: Sequence[int]) -> Fees:
    """Those of the `spare` columns that help the rows to add up."""
    groups = [*subsets(spare[:MOST_SUSPECTS]), spare] if spare else []
    ways: list[Fees] = [{}, *(dict.fromkeys(some, sign) for some in groups for sign in (1, -1))]
    return max(ways, key=lambda fees: fit(numbers, players, fees)) if spare else {}


def subsets(columns: Sequence[int]) -> Iterator[tuple[int, ...]]:
    for size in range(1, 4):
        yield from combinations(columns, size)


def one_signed(numbers: Numbers, columns: Sequence[int]) -> list[int]:
    """Those that never lose, or never gain. Those in the most rows come first."""
    gains, losses = (
        Counter(c for row in numbers for c, n in row.items() if n * sign > 0) for sign in (1, -1)
    )
    suspects = [column for column in columns if bool(gains[column]) != bool(losses[column])]
    return sorted(suspects, key=lambda column: (-gains[column], -losses[column]))[:MOST_SUSPECTS]


def smallest(numbers: Numbers, players: Sequence[int]) -> list[int]:
    """Among counts of chips, the columns that are under half of most rows' mean."""
    rows = [row for row in playing(numbers, players) if row]
    small = Counter(
        c for row in rows for c, n in row.items() if 2 * n * len(row) < sum(row.values())
    )
    return [column for column, count in small.most_common(3) if 4 * count > 3 * len(rows)]


def fifth_figures(numbers: Numbers, players: Sequence[int]) -> list[int]:
    """Columns that only ever gain, and are one too many for the chairs."""
    rows = [{c: n for c, n in row.items() if n} or row for row in playing(numbers, players)]
    written = [sum(column in players for column in row) for row in numbers[:SAMPLE]]
    is_crowded = [
        TABLE_SIZE + 1 in (len(row), count) or (len(row) > TABLE_SIZE and len(rows) > 3)
        for row, count in zip(rows, written, strict=True)
    ]
    found = []
    for column in one_signed(numbers, players):
        own = [
            (row[column], crowded)
            for row, crowded in zip(rows, is_crowded, strict=True)
            if column in row
        ]
        if own and min(own)[0] > 0:
            everywhere = len(own) == len(rows) and any(is_crowded)
            found += [column] * (everywhere or (len(own) > 1 and all(c for _, c in own)))
    return found


def running_columns(
    columns: Sequence[int], numbers: Numbers, rows: Sequence[Row], labels: Mapping[str, int]
) -> list[int]:
    """Those that move by another column's figures. They may start afresh with each match."""
    keys = [[row.text(labels.get(label)) for label in ("date", "table")] for row in rows]
    first = {i for i, key in enumerate(keys) if any(key) and key != keys[i - 1]} | {0}
    figures: dict[int, list[tuple[int, int]]] = {column: [] for column in columns}
    moves: dict[int, list[tuple[int, int]]] = {column: [] for column in columns}
    last = Counter[int]()
    for place, row in enumerate(numbers):
        for column in row.keys() & figures.keys():
            figures[column].append((place, row[column]))
            moves[column].append((place, row[column] - last[column]))
            last[column] = row[column]
    for skipped in ({0}, first):
        steps, own = (
            {c: tuple((i, n) for i, n in listed[c] if n and i not in skipped) for c in columns}
            for listed in (moves, figures)
        )
        followed = set(own.values())
        if found := [c for c in columns if steps[c] in followed and () != steps[c] != own[c]]:
            return found
    return []
