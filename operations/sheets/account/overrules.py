"""What a sheet's options say of one worksheet's rows and columns, and how to say it in them."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Sequence, Set
from functools import cached_property

from operations.pacing import checkpoint
from operations.sheets.cells.dates import is_date
from operations.sheets.cells.grid import Row, Spot, Worksheet, column_of, letters
from operations.sheets.cells.numbers import is_figure
from schemas.notation.names import folded_name
from schemas.requests.season import RowSpan, SheetOptions

Options = dict[str, object]  # These are fields of a sheet in a request.

_LETTERS = re.compile(r"\$?([A-Za-z]{1,3})")
_HEADINGS_WITHIN = 52  # So many rows may be titles and the header.


class Overrules:
    """`matched` has each row span and column name that found something here."""

    def __init__(self, options: SheetOptions, worksheet: Worksheet) -> None:
        self.worksheet = worksheet
        self.matched: set[RowSpan | str] = set()
        self.skipped = self._spots(options.skip_rows, options.skip_columns)
        self.kept = self._spots(options.keep_rows, options.keep_columns)
        self.header_rows = {spot.row for spot in self._spots(options.header_row, ())}

    def keeps(self, spots: Iterable[Spot]) -> bool:
        return bool(self.kept) and not self.kept.isdisjoint(spots)

    def rows(self) -> list[Row]:
        """Without what is skipped. A skipped row leaves its date, which the next may share."""
        if not self.skipped:
            return self.worksheet.rows
        columns, rows = {spot.column for spot in self.skipped}, []
        for row in self.worksheet.rows:
            cells = {c: cell for c, cell in row.cells.items() if c not in columns}
            if Spot(row.number) in self.skipped:
                cells = {c: cell for c, cell in cells.items() if is_date(cell) and len(cells) > 1}
            rows += [Row(row.number, cells)] if cells else []
        return rows

    def skips_every_figure(self, but: Set[Spot]) -> bool:
        """Whether there are figures outside the spots in `but`, and all of them are skipped."""
        if not self.skipped:
            return False
        has_figure = False
        for row in self.worksheet.rows:
            for column, cell in row.cells.items():
                spots = Spot(row.number), Spot(column=column)
                if is_figure(cell) and but.isdisjoint(spots):
                    if self.skipped.isdisjoint(spots):
                        return False
                    has_figure = True
        return has_figure

    def skipping(self, spots: Iterable[Spot]) -> Options:
        return self._option("skip", spots)

    def keeping(self, spots: Iterable[Spot]) -> Options:
        return self._option("keep", spots)

    def _option(self, verb: str, spots: Iterable[Spot]) -> Options:
        prefix = f"{self.worksheet.name}!" if self.worksheet.name else ""
        option: dict[str, list[str]] = {}
        for row, column in spots:
            if column is None:
                option.setdefault(f"{verb}_rows", []).append(f"{prefix}{row}")
            else:  # With a dollar it is a letter, even where a player is called C.
                mark = "$" * (letters(column).casefold() in self._headings)
                option.setdefault(f"{verb}_columns", []).append(prefix + mark + letters(column))
        return {**option}

    def _spots(self, spans: Sequence[RowSpan], names: Sequence[str]) -> set[Spot]:
        spots: set[Spot] = set()
        for span in spans:
            if span.worksheet is None or self._is_named(span.worksheet):
                first, last = (
                    bisect_left(self._numbers, n) for n in (span.rows.start, span.rows.stop)
                )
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
        """A heading goes before a letter."""
        if headed := self._headings.get(folded_name(name)):
            return headed
        return {column_of(letter[1])} if (letter := _LETTERS.fullmatch(name.strip())) else set()

    @cached_property
    def _numbers(self) -> list[int]:
        return [row.number for row in self.worksheet.rows]

    @cached_property
    def _headings(self) -> dict[str, set[int]]:
        """A cell of any row that could be a header. A title stands alone."""
        headings: dict[str, set[int]] = {}
        for place, row in enumerate(self.worksheet.rows):
            may_head = place < _HEADINGS_WITHIN or not any(map(is_figure, row.cells.values()))
            for column in row.cells if may_head and len(row.cells) > 1 else ():
                if not is_figure(row.cells[column]) or row.number == self._numbers[0]:
                    headings.setdefault(folded_name(row.text(column)), set()).add(column)
        return headings
