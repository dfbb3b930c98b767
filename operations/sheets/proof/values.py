"""What a sheet's figures are: nets, totals so far, or counts of chips."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from operations.sheets.account.notes import Notes, Way
from operations.sheets.proof.sums import Figures, seated, starting_chips
from operations.sheets.readings import Line
from scoring.table.match import STARTING_CHIPS

# Nets swing more from line to line than they are large, and running totals swing less.
_SWINGS_LIKE_TOTALS, _SWINGS_LIKE_NETS = 0.7, 1.2


class Values(NamedTuple):
    """`net`, `running` or `chips`, and what each player's count began at."""

    kind: str = "net"
    start: int = 0

    def less_start(self, figures: Figures) -> dict[str, int]:
        return {name: figure - self.start for name, figure in figures.items()}


def values_of(results: Sequence[Line], headed: str | None, notes: Notes) -> Values:
    """Return what the figures are. `headed` is what the sheet's words say of that."""
    options, rows = notes.options, [line.net for line in results]
    if (options.values or headed) == "net" or not results:
        return Values()
    start = options.starting_chips
    if start is None:
        start, _ = starting_chips(rows, (line.fee for line in results))
        if options.values == "chips":
            start = start or STARTING_CHIPS
    if options.values:
        return Values(options.values.partition("_")[0], start)
    if start and not all(line.adds_up for line in results):
        if headed == "running":
            return Values("running", start)
        if len(match_starts(results)) < len(results) - 1:
            _ask("unclear_sheet.chips_or_running", results, notes, "chips", "running", count=start)
        return Values("chips", start)
    if len(rows) < 2 or any(one.sum_below and one.sum_below.why == "total" for one in results):
        return Values()
    moved = sum(_size(_moves(*two)) for two in pairwise([{}, *rows]))
    swings = moved / (sum(map(_size, rows)) or 1)
    if headed == "running":
        if len(rows) > 2 and swings > _SWINGS_LIKE_NETS:
            _ask("unclear_sheet.net_or_running", results, notes, "net", "running")
            return Values()
        return Values("running")
    if len(rows) > 4 and swings < _SWINGS_LIKE_TOTALS:
        _ask("unclear_sheet.net_or_running", results, notes, "running", "net")
    return Values()


def nets_of(results: Sequence[Line], values: Values, notes: Notes) -> list[dict[str, int]]:
    rows = [values.less_start(line.net) for line in results]
    if values.kind != "running":
        return rows
    firsts = match_starts(results)
    afresh = notes.options.values == "running_afresh"
    if 0 < len(firsts) < len(results) - 1 and notes.options.values in (None, "running"):
        as_written = sum(_size(rows[at]) for at in firsts)
        afresh = as_written < sum(_size(_moves(rows[at - 1], rows[at])) for at in firsts)
        ways = ["running_afresh", "running_on"] if afresh else ["running_on", "running_afresh"]
        _ask("unclear_sheet.afresh", results[min(firsts) :], notes, *ways)
    nets, so_far = [], dict[str, int]()
    for place, row in enumerate(rows):
        if afresh and place in firsts:
            so_far = {}
        nets.append(seated(_moves(so_far, row)))
        so_far |= row
    return nets


def _ask(key: str, results: Sequence[Line], notes: Notes, *kinds: str, **facts: object) -> None:
    notes.ask(key, results[0].spots, *(Way(kind, {"values": kind}) for kind in kinds), **facts)


def match_starts(results: Sequence[Line]) -> set[int]:
    """Return the places at which another match begins."""
    matches = [(line.day, line.table) for line in results]
    return {at for at in range(1, len(matches)) if matches[at] != matches[at - 1]}


def _moves(before: Figures, row: Figures) -> dict[str, int]:
    return {name: figure - before.get(name, 0) for name, figure in row.items()}


def _size(row: Figures) -> int:
    return sum(map(abs, row.values()))
