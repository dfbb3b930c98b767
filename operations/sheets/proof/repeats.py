"""Rows of one sheet that may be one result written twice. Both count, since deals do repeat."""

from collections.abc import Sequence

from operations.sheets.account.checker import Checker
from operations.sheets.cells.grid import Row
from operations.sheets.cells.headings import says_correction
from operations.sheets.proof.figures import fingerprint, is_nearly
from scoring.table.standings import Tally


def doubt_repeats(matches: Sequence[Sequence[tuple[Tally, Row]]], check: Checker) -> None:
    """Where most evenings have one row, a second for the same players stands out."""
    are_evenings = 2 * sum(len(rows) == 1 for rows in matches) >= len(matches) > 1
    for rows in matches:
        earlier: dict[int, int] = {}
        twin_before = None
        for place, (tally, row) in enumerate(rows if len(rows) > 1 else ()):
            own = fingerprint(tally.net)
            twin = earlier.get(own) if len(tally.net) > 2 else None
            earlier[own] = place
            # Deal by deal, one result often comes again; but hardly at once, or two in a row.
            is_unlikely = len(set(tally.net.values())) == len(tally.net)
            is_close = twin == twin_before or (twin == place - 1 and is_unlikely)
            if own and twin is not None and (are_evenings or is_close):
                _doubt("sheet_assumed.repeats", row, rows[twin][1], row, check)
            elif place and _may_correct(rows[place - 1][0], tally, row, are_evenings):
                above = rows[place - 1][1]
                _doubt("sheet_assumed.maybe_correction", row, above, above, check)
            twin_before = None if twin is None else twin + 1


def _may_correct(before: Tally, tally: Tally, row: Row, are_evenings: bool) -> bool:
    if before.net.keys() != tally.net.keys():
        return False
    alike = sum(figure == before.net[player] != 0 for player, figure in tally.net.items())
    is_nearly_it = is_nearly(before.net, tally.net) or (
        are_evenings and 1 < alike >= len(tally.net) - 2
    )
    return is_nearly_it or any(map(says_correction, row.cells.values()))


def _doubt(key: str, row: Row, twin: Row, wrong: Row, check: Checker) -> None:
    if not check.overrules.keeps(row.spots):
        options = [check.overrules.skipping(wrong.spots)]
        check.doubt(key, row, twin=check.place(twin.spots[0]), options=options)
