"""What a sheet's figures are: nets, totals so far, or counts of chips."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, pairwise, repeat
from typing import NamedTuple, TypeVar

from operations.sheets.account.checker import Checker
from operations.sheets.account.overrules import Options
from operations.sheets.cells.dates import Day
from operations.sheets.cells.grid import Row
from scoring.table.match import STARTING_CHIPS

TABLE_SIZE = 4
_K = TypeVar("_K")
# Nets swing more from row to row than they are large, and running totals swing less.
_SWINGS_LIKE_TOTALS, _SWINGS_LIKE_NETS = 0.7, 1.2


class RowFigures(NamedTuple):
    """A row of results. `match` is the same for the rows of one match."""

    row: Row
    match: tuple[str | Day | None, str]
    figures: dict[str, int]
    fee: int
    is_sound: bool


def seated(figures: dict[_K, int]) -> dict[_K, int]:
    """Where there are more figures than chairs, a 0 did not play."""
    return {k: n for k, n in figures.items() if n} if len(figures) > TABLE_SIZE else figures


def starting_chips(rows: Sequence[Mapping[_K, int]], fees: Iterable[int] = ()) -> tuple[int, int]:
    """The round number a player that most rows add up to, fees and all, and how many do."""
    paid = zip(rows, chain(fees, repeat(0)), strict=False)
    shares = Counter((sum(row.values()) + fee) / len(row) for row, fee in paid if len(row) > 1)
    [(share, count)] = shares.most_common(1) or [(0, 0)]
    below = sum(number < 0 for row in rows for number in row.values())
    is_round = share > 0 and not share % (10 if count > 1 else 50)
    plausible = 2 * count > shares.total() and 4 * below <= sum(map(len, rows))
    return (int(share), count) if is_round and plausible else (0, 0)


def fingerprint(figures: Mapping[_K, int]) -> int:
    """Rows with the same figures have the same one, and that of a sum is the sum of theirs."""
    return sum([hash(f"{key}") * figure for key, figure in figures.items()])


def is_nearly(one: Mapping[str, int], other: Mapping[str, int]) -> bool:
    """Whether they differ as a slip and its correction do, in just two figures.

    Two deals may differ so too, but hardly unless several players pay alike.
    """
    alike = [figure for name, figure in one.items() if figure == other.get(name) != 0]
    is_plain = len(set(one.values())) == len(one) or len(set(other.values())) == len(other)
    return one.keys() == other.keys() and is_plain and len(alike) == len(one) - 2 > 1


def kind_of_figures(
    lines: Sequence[RowFigures], headed: str | None, check: Checker, *, totals_are_sums: bool
) -> tuple[str, int]:
    """`net`, `running` or `chips`, and what each started with. `headed` is what the words say."""
    options, rows = check.options, [line.figures for line in lines]
    if options.values == "net":
        return "net", 0
    start = options.starting_chips
    if start is None:
        start, _ = starting_chips(rows, (line.fee for line in lines))
    if options.values:
        usual = (
            STARTING_CHIPS if options.values == "chips" and options.starting_chips is None else 0
        )
        return options.values, start or usual
    if start and any(sum(row.values()) for row in rows):
        if len({line.match for line in lines}) < len(lines) and headed != "running":
            raise check.ask("invalid_sheet.chips_or_running", _either("chips"), count=start)
        if options.starting_chips is None:
            check.warn("sheet_assumed.chips", None, count=start)
        return "running" if headed == "running" else "chips", start
    if totals_are_sums or len(rows) < 2:
        return "net", 0
    swings = _swings(rows)
    if headed == "running":
        if len(rows) > 2 and swings > _SWINGS_LIKE_NETS:
            raise check.ask("invalid_sheet.net_or_running", _either("net"))
        check.warn("sheet_assumed.running", None, options=[{"values": "net"}])
        return "running", 0
    if len(rows) > 4 and swings < _SWINGS_LIKE_TOTALS and _varies(rows):
        raise check.ask("invalid_sheet.net_or_running", _either("net"))
    return "net", 0


def _either(values: str) -> list[Options]:
    return [{"values": values}, {"values": "running"}]


def _moves(before: Mapping[str, int], row: Mapping[str, int]) -> dict[str, int]:
    return {name: figure - before.get(name, 0) for name, figure in row.items()}


def _size(row: Mapping[str, int]) -> int:
    return sum(map(abs, row.values()))


def _swings(rows: Sequence[Mapping[str, int]]) -> float:
    moved = sum(_size(_moves(before, row)) for before, row in pairwise([{}, *rows]))
    return moved / (sum(map(_size, rows)) or 1)


def _varies(rows: Sequence[Mapping[str, int]]) -> bool:
    """Real deals differ from each other."""
    moves = {tuple(_moves(before, row).values()) for before, row in pairwise(rows)}
    return 2 * len(moves) > len(rows) and max(map(len, rows)) > 2


def nets_of(
    lines: Sequence[RowFigures], kind: str, start: int, check: Checker
) -> list[dict[str, int]]:
    rows = [{name: figure - start for name, figure in line.figures.items()} for line in lines]
    if kind != "running":
        return rows
    firsts = [i for i in range(1, len(lines)) if lines[i].match != lines[i - 1].match]
    afresh = len(firsts) < len(lines) - 1 and sum(_size(rows[i]) for i in firsts) < sum(
        _size(_moves(rows[i - 1], rows[i])) for i in firsts
    )
    if firsts and len(firsts) < len(lines) - 1:
        check.warn(f"sheet_assumed.{'afresh' if afresh else 'carried_on'}", lines[firsts[0]].row)
    restarts = set(firsts if afresh else ())
    nets, so_far = [], dict[str, int]()
    for place, row in enumerate(rows):
        so_far = {} if place in restarts else so_far
        nets.append(seated(_moves(so_far, row)))
        so_far |= row
    return nets
