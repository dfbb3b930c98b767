"""What a sheet's options say of one worksheet's rows and columns, and how to say it in them."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Literal

from operations.pacing import checkpoint
from operations.sheets.cells.grid import Row, Spot, Worksheet, column_of, letters
from operations.sheets.cells.numbers import is_figure
from schemas.notation.names import folded_name
from schemas.requests.season import RowSpan, SheetOptions

Options = dict[str, object]  # These are fields of a sheet in a request.

_LETTERS = re.compile(r"\$?([A-Za-z]{1,3})")
_HEADINGS_WITHIN = 52  # So many rows may be titles and the header.


class Overrules:
    """A sheet's options, as places. `matched` has each option that found something here."""

    def __init__(self, options: SheetOptions, worksheet: Worksheet) -> None:
        self.worksheet, self._numbers = worksheet, [row.number for row in worksheet.rows]
        self.matched: set[RowSpan | str] = set()
        self.skipped = self._spots(options.skip_rows, options.skip_columns)
        self._skipped_columns = {spot.column for spot in self.skipped}
        self.kept = self._spots(options.keep_rows, options.keep_columns)
        self.preferred = self._spots(options.prefer_rows, options.prefer_columns)
        self.header_rows = {spot.row for spot in self._spots(options.header_row, ())}

    def keeps(self, spots: Iterable[Spot]) -> bool:
        return bool(self.kept) and not self.kept.isdisjoint(spots)

    def skips(self, spots: Iterable[Spot]) -> bool:
        return bool(self.skipped) and not self.skipped.isdisjoint(spots)

    def names(self, spots: Sequence[Spot]) -> bool:
        return self.keeps(spots) or self.skips(spots)

    def prefers(self, spots: Iterable[Spot]) -> bool:
        return not self.preferred.isdisjoint(spots)

    def rows(self) -> list[Row]:
        """Return the worksheet's rows without anything that is skipped."""
        rows = map(self.without_columns, self.worksheet.rows)
        return [row for row in rows if row.cells and Spot(row.number) not in self.skipped]

    def without_columns(self, row: Row) -> Row:
        if self._skipped_columns.isdisjoint(row.cells):
            return row
        cells = row.cells.items()
        return Row(row.number, {c: cell for c, cell in cells if c not in self._skipped_columns})

    def option(self, verb: Literal["skip", "keep", "prefer"], spots: Iterable[Spot]) -> Options:
        prefix = f"{self.worksheet.name}!" if self.worksheet.name else ""
        spans: list[list[int]] = []
        columns = []
        for row, column in spots:
            if column is not None:  # With a dollar it is a letter, even where a player is called C.
                mark = "$" * (letters(column).casefold() in self._headings)
                columns.append(prefix + mark + letters(column))
            elif spans and row == spans[-1][-1] + 1:
                spans[-1][1:] = [row]
            elif row:
                spans.append([row])
        rows = [prefix + "-".join(map(str, span)) for span in spans]
        named = {f"{verb}_rows": rows, f"{verb}_columns": columns}
        return {name: value for name, value in named.items() if value}

    def _spots(self, spans: Sequence[RowSpan], names: Sequence[str]) -> set[Spot]:
        spots: set[Spot] = set()
        for span in spans:
            if span.worksheet is None or self._is_named(span.worksheet):
                first = bisect_left(self._numbers, span.rows.start)
                last = bisect_left(self._numbers, span.rows.stop)
                checkpoint()
                spots.update(map(Spot, self._numbers[first:last]))
                self.matched.update([span] if first < last else [])
        for name in names:
            worksheet, _, own = name.rpartition("!")
            if columns := self._columns(own if worksheet and self._is_named(worksheet) else name):
                spots.update(Spot(column=column) for column in columns)
                self.matched.add(name)
        return spots

    def _is_named(self, name: str) -> bool:
        return folded_name(name.strip("'")) == folded_name((self.worksheet.name or "").strip("'"))

    def _columns(self, name: str) -> set[int]:
        """Return the columns that a name stands for. A heading goes before a letter."""
        if headed := self._headings.get(folded_name(name)):
            return headed
        return {column_of(letter[1])} if (letter := _LETTERS.fullmatch(name.strip())) else set()

    @cached_property
    def _headings(self) -> dict[str, set[int]]:
        """Return the columns by each cell of any row that could be a header, and not a title."""
        headings: dict[str, set[int]] = {}
        for place, row in enumerate(self.worksheet.rows):
            may_head = place < _HEADINGS_WITHIN or not any(map(is_figure, row.cells.values()))
            for column in row.cells if may_head and len(row.cells) > 1 else ():
                if not is_figure(row.cells[column]) or row.number == self._numbers[0]:
                    headings.setdefault(folded_name(row.text(column)), set()).add(column)
        return headings
