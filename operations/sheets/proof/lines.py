"""Each row's role: a result, or a total, a count or a summary of the results.

Arithmetic decides first, so that a total may be called anything. A date marks a row as a result.
"""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Literal

from operations.sheets.account.checker import Checker
from operations.sheets.account.roles import Why
from operations.sheets.cells.dates import readings
from operations.sheets.cells.grid import Row
from operations.sheets.cells.headings import kind_of, says_total
from operations.sheets.cells.numbers import is_figure, is_nothing, read_number
from operations.sheets.proof.figures import fingerprint

_NUMERAL = re.compile("[0-9０-９一二三四五六七八九十]")
_LEADING = 3  # So many rows at the top may add up those below them.


@dataclass
class SheetLine:
    """It has a `why` if it is no result. A total that says so itself `is_checked`."""

    row: Row
    figures: dict[int, int]
    mark: Literal["dated", "worded", "bare"]
    has_fractions: bool
    why: Why | None = None
    is_checked: bool = False


def role_by_words(row: Row, players: Collection[int]) -> Why | None:
    """Whether a row calls itself a `total`, or a `summary` such as an average."""
    first = min(row.cells, default=None)
    for column, cell in row.cells.items():
        if column not in players and (kind_of(cell) == "total" or column == first):
            if says_total(cell):
                return "total"
            if kind_of(cell) in ("summary", "check"):
                return "summary"
    return None


def lines_of(
    rows: Sequence[Row], players: Collection[int], labels: Mapping[str, int], check: Checker
) -> list[SheetLine]:
    lines = [_line(row, players, labels, check) for row in rows]
    figured = [line for line in lines if line.figures or line.has_fractions]
    if any(line.mark != "dated" for line in figured):
        _recall_summaries(figured, check)
        _find_summaries(figured)
        if check.options.values != "running":
            _find_totals(figured, check)
        _find_counts_and_means(figured, check)
    return lines


def _line(
    row: Row, players: Collection[int], labels: Mapping[str, int], check: Checker
) -> SheetLine:
    own = {c: cell for c, cell in row.cells.items() if c in players and not is_nothing(cell)}
    figures = {c: n for c, cell in own.items() if (n := read_number(cell)) is not None}
    fractions = any(c not in figures and is_figure(t) and t[0] not in "=#" for c, t in own.items())
    if check.overrules.keeps(row.spots):
        return SheetLine(row, figures, "dated", fractions)
    if why := role_by_words(row, players):
        # A total with fractions is in another unit, such as money.
        return SheetLine(row, figures, "worded", fractions, why, why == "total" and not fractions)
    date, deal, winner = (row.text(labels.get(label)) for label in ("date", "deal", "winner"))
    if readings(date) or (not date and (winner or _NUMERAL.search(deal))):
        return SheetLine(row, figures, "dated", fractions)
    first = min(row.cells, default=None)
    is_worded = date or deal or (first not in players and not is_figure(row.text(first)))
    return SheetLine(
        row, figures, "worded" if is_worded and first != labels.get("table") else "bare", fractions
    )


def _results(lines: Sequence[SheetLine]) -> list[SheetLine]:
    """The dated ones or, if there are none, all that are left."""
    left = [line for line in lines if not line.why]
    return [line for line in left if line.mark == "dated"] or left


def _recall_summaries(lines: Sequence[SheetLine], check: Checker) -> None:
    for line in lines:
        if line.mark != "dated" and not line.why:
            match check.summaries.get(line.row.spots[0]):
                case "total":
                    _guess(line, "total", "sheet_assumed.totals", check)
                case "summary":
                    _guess(line, "summary", "sheet_assumed.not_a_result", check)
                case "count":
                    line.why = "count"


def _find_summaries(lines: Sequence[SheetLine]) -> None:
    """Among rows of wins and losses in whole chips, one in which nobody loses is something else."""

    def could_be_nets(line: SheetLine) -> bool:
        return not line.has_fractions and min(line.figures.values()) < 0

    results = _results(lines)
    if 2 * sum(map(could_be_nets, results)) < len(results):
        return
    for line in lines:
        is_odd = not could_be_nets(line) and (line.has_fractions or any(line.figures.values()))
        if is_odd and line.mark == "worded" and not line.why:
            line.why = "summary"


def _find_totals(lines: Sequence[SheetLine], check: Checker) -> None:
    """A total is the sum of the rows above it, of those since the last total, or of those below."""
    marks = Counter(line.mark for line in lines if not line.why)
    so_far: set[int] = set()
    whole = part = count = in_part = 0
    for place, line in enumerate(lines):
        own = fingerprint(line.figures)
        if own and line.mark != "dated" and not line.why:
            added = count if own == whole else in_part if own == part else 0
            # Among dated rows, a word is sign enough. Such a total may also be out of date.
            is_labelled = line.mark == "worded" and marks["dated"] > 0
            if not count and place < _LEADING:
                below = [*accumulate(fingerprint(r.figures) for r in _results(lines[place + 1 :]))]
                so_far.update(below[1:] if is_labelled else ())
                added = len(below) if below[-1:] == [own] and len(below) > 1 else 0
            stands_out = line.mark == "worded" or line is lines[-1] or marks["bare"] == 1
            # Two deals may well add up to a third. Three, among three players, hardly do.
            is_sure = stands_out if added == 2 or len(line.figures) < 3 else True
            if (added > 1 and is_sure) or (is_labelled and (added or own in so_far)):
                _guess(line, "total", "sheet_assumed.totals", check)
            elif (added > 1 and len(line.figures) > 2) or (
                count == added == 1 and line is lines[-1]
            ):
                options = [check.overrules.skipping(line.row.spots)]
                check.doubt("sheet_assumed.maybe_total", line.row, options=options)
        if line.why == "total":
            part = in_part = 0
        elif not line.why:
            whole, part, count, in_part = whole + own, part + own, count + 1, in_part + 1
            so_far.add(whole)


def _find_counts_and_means(lines: Sequence[SheetLine], check: Checker) -> None:
    results = _results(lines)
    sums, games = Counter[int](), Counter[int]()
    for line in results:
        sums.update(line.figures)
        games.update(line.figures.keys())
    is_among = {id(line) for line in results}
    for line in lines:
        if line.mark == "dated" or (line.why and not line.is_checked and line.why != "summary"):
            continue
        own = line.figures
        less = own if id(line) in is_among else {}
        played = {c: games[c] - (c in less) for c in own}
        total = {c: sums[c] - less.get(c, 0) for c in own}
        if own == played and not line.has_fractions:
            line.why, line.is_checked = "count", False
        elif (
            line.mark == "worded"
            and len(results) - bool(less) > 1
            and _is_scaled(own, total, played)
        ):
            if line.is_checked:
                line.why, line.is_checked = "summary", False
            else:
                _guess(line, "summary", "sheet_assumed.not_a_result", check)
        elif line.why == "summary" and not role_by_words(line.row, own):
            _guess(line, "summary", "sheet_assumed.not_a_result", check)


def _is_scaled(own: Mapping[int, int], total: Mapping[int, int], played: Mapping[int, int]) -> bool:
    """Whether these are each player's mean, or the totals in another unit."""
    if len(own) < 3 or not any(total.values()) or not any(own.values()):
        return False
    largest = max(total, key=lambda column: abs(total[column]))
    scale = own[largest] / total[largest]
    is_mean = all(abs(own[c] - total[c] / (played[c] or 1)) < 1 for c in own)
    is_unit = (
        not 0.6 < scale < 1.5 and scale > 0 and all(abs(own[c] - scale * total[c]) < 1 for c in own)
    )
    return own != total and (is_mean or is_unit)


def _guess(line: SheetLine, why: Why, key: str, check: Checker) -> None:
    line.why = why
    check.doubt(key, line.row, options=[check.overrules.keeping(line.row.spots)])
