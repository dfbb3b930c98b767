"""Each column's role: a label, a player, a fee, or something that is set aside."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from operations.decoding import GARBLED
from operations.sheets.account.checker import Checker, spot_of_heading, spots_under
from operations.sheets.account.overrules import Options
from operations.sheets.account.roles import Why
from operations.sheets.cells.dates import readings
from operations.sheets.cells.grid import letters
from operations.sheets.cells.headings import kind_of
from operations.sheets.cells.numbers import is_nothing, read_number
from operations.sheets.proof import sums
from operations.sheets.proof.figures import TABLE_SIZE, starting_chips
from operations.sheets.proof.lines import role_by_words
from operations.sheets.tables.pivot import LABELS, Grid, are_figures, cells_by_column, date_column
from schemas.notation.names import folded_name, normalized_name
from scoring.findings import FaultError

_WHY_BY_HEADING: Mapping[str | None, Why] = {
    "fee": "fee",
    "total": "total",
    "check": "check",
    "running": "running",
    "summary": "summary",
}


class Columns(NamedTuple):
    """`fees` make a row add up, each with its sign, but are not ranked."""

    labels: dict[str, int]
    players: dict[int, str]
    fees: sums.Fees
    ignored: list[str]


def columns_of(grid: Grid, check: Checker) -> Columns:
    return _ColumnJudge(grid, check).columns()


class _ColumnJudge:
    def __init__(self, grid: Grid, check: Checker) -> None:
        self.grid, self.header, self.check = grid, grid.header, check
        header = grid.header
        rows = [r for r in grid.rows if len(r.cells) > 1 and not role_by_words(r, grid.named)]
        self.cells: dict[int, list[str]] = {column: [] for column in header.cells}
        self.cells |= {
            column: [cell for cell in own if not is_nothing(cell)]
            for column, own in cells_by_column(rows).items()
        }
        self.kept = [c for c in self.cells if check.overrules.keeps(spots_under(header, c))]
        self.kinds = {column: self._kind(column) for column in sorted(self.cells)}
        self.labels = self._labels()
        # A row with a word where the others have a date is no evidence of who plays.
        dates = [row.text(self.labels.get("date")) for row in rows]
        self.rows = [
            r for r, date in zip(rows, dates, strict=True) if not date or readings(date)
        ] or rows
        self.numbers = [
            {c: n for c, cell in row.cells.items() if (n := read_number(cell)) is not None}
            for row in self.rows
        ]
        self.figured = [
            c for c in self.kinds if c not in self.labels.values() and are_figures(self.cells[c])
        ]
        self.why: dict[int, Why] = {}

    def columns(self) -> Columns:
        check, header, kinds = self.check, self.header, self.kinds
        players, fees = self._stated() if check.options.players else self._judged()
        if len(players) < 2 and not any(self.cells.values()) and [*kinds.values()].count(None) > 1:
            raise check.stop("invalid_sheet.no_rows", header)
        if not check.options.players:
            # Someone who never played, or whose only figure is mistyped, is still a player.
            idle = [column for column in kinds if not (kinds[column] or self.cells[column])]
            players = list({*players, *idle, *self.kept} - {*fees, *self.labels.values()})
        if len(players) < 2:
            raise no_header(check)
        names = {column: normalized_name(header.text(column)) for column in sorted(players)}
        for column in names if not check.options.encoding else ():
            if GARBLED.search(names[column]):
                options = [{"encoding": "gbk"}, {"encoding": "big5"}]
                check.fault("invalid_sheet.garbled", header, column, options=options)
        others = [column for column in kinds if column not in (*names, *self.labels.values())]
        for column in others:
            why = self.why.get(column) or _WHY_BY_HEADING.get(kinds[column], "not_a_player")
            check.roles.set_aside(spots_under(header, column), "fee" if column in fees else why)
        ignored = [header.text(column) or letters(column) for column in others]
        return Columns(
            self.labels, check.players(header, names), fees, [*self.grid.ignored, *ignored]
        )

    def _kind(self, column: int) -> str | None:
        """None may be a player."""
        heading = self.header.text(column)
        if column in self.kept and heading:
            return None
        if self.check.is_fee(heading):
            return "fee"
        return None if column in self.grid.named else kind_of(heading) if heading else "other"

    def _labels(self) -> dict[str, int]:
        labels: dict[str, int] = {}
        for column, kind in self.kinds.items():
            if kind in LABELS and labels.setdefault(kind, column) != column and kind != "deal":
                self.check.column_fault("invalid_sheet.heading_twice", self.header, column)
        unknown = [column for column, kind in self.kinds.items() if kind in (None, "other")]
        if "date" not in labels and (dates := date_column(self.cells, unknown)) is not None:
            labels["date"] = dates
        return labels

    def _stated(self) -> tuple[list[int], sums.Fees]:
        """A name that this block lacks may be in another."""
        check, header, named = self.check, self.header, self.check.options.players
        wanted = set(map(folded_name, named))
        players = [column for column in header.cells if folded_name(header.text(column)) in wanted]
        unknown = [c for c in self.figured if c not in players and not self.kinds[c]]
        if len(players) < 2:
            options = [{"players": self._headings([*players, *unknown])}]
            raise check.stop(
                "invalid_sheet.unknown_players", None, choices=named[:8], options=options
            )
        players += [column for column in self.kept if column not in players]
        left_out = [column for column in unknown if column not in players]
        fees = sums.balancing(self.numbers, players, [*self._of_kind("fee"), *left_out])
        running = sums.running_columns([*players, *left_out], self.numbers, self.rows, self.labels)
        for column in left_out:
            has_lost = any(row.get(column, 0) < 0 for row in self.numbers)
            if column in fees or (has_lost and column not in running):
                heading = header.text(column)
                options = [{"players": [*named, heading]}, {"fees": [heading]}]
                check.doubt("sheet_assumed.left_out", header, column, options=options)
        return players, fees

    def _judged(self) -> tuple[list[int], sums.Fees]:
        numbers, named = self.numbers, self.grid.named
        players = [
            c for c, kind in self.kinds.items() if not kind and (c in self.figured or c in named)
        ]
        if not named:
            players = self._without_checks(self._without_running(players))
        fees = sums.balancing(numbers, players, self._of_kind("fee"))
        whole = min(len(numbers), sums.SAMPLE)
        if sums.balanced(numbers, players, fees) < whole or len(players) < 2:
            players, fees = self._made_to_add_up(players, fees, whole)
        if not fees and sums.balanced(numbers, players) == whole:
            fees = self._unnamed_fee(players)
        return [column for column in players if column not in fees], fees

    def _of_kind(self, kind: str) -> list[int]:
        return [column for column in self.figured if self.kinds[column] == kind]

    def _without_running(self, players: list[int]) -> list[int]:
        running = sums.running_columns(players, self.numbers, self.rows, self.labels)
        rest = [column for column in players if column not in running or column in self.kept]
        with_them, without = (sums.balanced(self.numbers, own) for own in (players, rest))
        if len(players) > len(rest) > 1 and without >= max(with_them, 1):
            return self._without(players, rest, "running", "sheet_assumed.running_beside")
        return players

    def _without_checks(self, players: list[int]) -> list[int]:
        numbers = self.numbers
        moved = {column for row in numbers for column, number in row.items() if number}
        still = [c for c in players if c not in moved and all(c in row for row in numbers)]
        still = [column for column in still if column not in self.kept]
        if still and len(players) - len(still) > 1:
            if len(numbers) >= TABLE_SIZE or len(players) > TABLE_SIZE:
                rest = [column for column in players if column not in still]
                return self._without(players, rest, "check", "sheet_assumed.always_zero")
            if len(numbers) > 1 and still[-1] == players[-1]:  # That is where a check would stand.
                self._doubt("sheet_assumed.broke_even", still, self._skipping(still))
        return players

    def _made_to_add_up(
        self, players: list[int], fees: sums.Fees, whole: int
    ) -> tuple[list[int], sums.Fees]:
        """A heading that we know may be a name, and one that we do not may be a count or a fee."""
        numbers, header = self.numbers, self.header
        spare = [c for c in self.figured if self.kinds[c] not in (None, "note", "total", "check")]
        spare = [column for column in spare if column not in fees]
        headed = [column for column in spare if column in header.cells]
        for more in (*sums.subsets(headed[: sums.MOST_SUSPECTS]), headed):
            if more and sums.balanced(numbers, (*players, *more), fees) == whole:
                self._doubt("sheet_assumed.named_so", more, {"fees": self._headings(more)})
                return [*players, *more], fees

        suspects = [c for c in sums.one_signed(numbers, players) if c not in self.kept]
        are_counts = len(suspects) > 2 and not any(n < 0 for row in numbers for n in row.values())
        best, enough = sums.fit(numbers, players, fees), max(1, whole * 0.75)
        if are_counts:  # Nobody loses, so what is no count of chips shows by being small.
            suspects = [] if best[:2] == (whole, True) else sums.smallest(numbers, players)
        for some in sums.subsets([column for column in suspects if column not in self.kept]):
            rest = [column for column in players if column not in some]
            worded = sums.balancing(numbers, rest, self._of_kind("fee"))
            ways = [worded, *(worded | dict.fromkeys(some, sign) for sign in (1, -1))]
            own = max(ways, key=lambda way: sums.fit(numbers, rest, way))
            fit = sums.fit(numbers, rest, own)
            if len(rest) > 1 and fit[0] > enough and fit > best:
                if own.keys().isdisjoint(some):
                    return self._without(players, rest, "count", "sheet_assumed.not_players"), own
                self._doubt("sheet_assumed.fee", some, self._keeping(some))
                return rest, own

        are_chips, _ = starting_chips(sums.playing(numbers, players))
        for column in spare if not (are_chips or self.grid.named) else ():
            if column not in header.cells:
                row = next(row for row in self.grid.rows if column in row.cells)
                options = [self._skipping([column])]
                self.check.fault("invalid_sheet.no_heading", row, column, options=options)
        return players, fees

    def _unnamed_fee(self, players: list[int]) -> sums.Fees:
        """The rows add up, but one of the players may be the table's fee."""
        rows = self.numbers[: sums.SAMPLE]
        gains = {c: {row[c] for row in rows if row.get(c)} for c in players if c not in self.kept}
        is_round = {column: all(n % 5 == 0 for n in own) for column, own in gains.items()}
        if fifth := [c for c in sums.fifth_figures(self.numbers, players) if c in gains]:
            likely = [column for column in fifth if is_round[column]] or fifth
            # Only a fee is always a round sum while the chips are not.
            stands_out = likely == [
                column for column in gains if is_round[column] and gains[column]
            ]
            if stands_out and len(likely) == 1 and sum(likely[0] in row for row in rows) > 2:
                self._doubt("sheet_assumed.fee", likely, self._keeping(likely))
                return {likely[0]: 1}
            for column in fifth:
                self._doubt("sheet_assumed.maybe_fee", [column], {"fees": self._headings([column])})
            return {}
        constant = [
            c
            for c, own in gains.items()
            if len(own) == 1 and all(row.get(c, 0) > 0 for row in rows)
        ]
        if len(constant) == 1 and len(players) > 3 and len(rows) > 1 and not self.grid.named:
            as_fee: Options = {"fees": self._headings(constant)}
            if len(rows) > 2:
                ways: list[Options] = [as_fee, {"players": self._headings(players)}]
                raise self.check.ask("invalid_sheet.player_or_fee", ways, self.header, constant[0])
            if constant[0] == players[-1] and not rows[0][constant[0]] % 10:
                self._doubt("sheet_assumed.maybe_fee", constant, as_fee)
        return {}

    def _without(self, players: list[int], rest: list[int], why: Why, key: str) -> list[int]:
        gone = [column for column in players if column not in rest]
        self.why |= dict.fromkeys(gone, why)
        self._doubt(key, gone, self._keeping(gone))
        return rest

    def _doubt(self, key: str, columns: Sequence[int], otherwise: Options) -> None:
        """It has the place of the first of them."""
        spot = spot_of_heading(self.header, columns[0])
        choices = [heading[:20] for heading in self._headings(columns[:12])]
        self.check.doubt(key, spot, choices=choices, options=[otherwise])

    def _keeping(self, columns: Sequence[int]) -> Options:
        if spots := [spot for column in columns for spot in spots_under(self.header, column)]:
            return self.check.overrules.keeping(spots)
        return {"players": self._headings(sorted(self.grid.named))}

    def _skipping(self, columns: Sequence[int]) -> Options:
        return self.check.overrules.skipping(
            s for c in columns for s in spots_under(self.header, c)
        )

    def _headings(self, columns: Sequence[int]) -> list[str]:
        return [self.header.text(column) for column in columns]


def no_header(check: Checker) -> FaultError:
    """Any of the first rows may be the header, if one is."""
    rows = [row for row in check.roles.worksheet.rows[:10] if len(row.cells) > 1]
    prefix = f"{check.worksheet}!" if check.worksheet else ""
    options = [{"header_row": f"{prefix}{row.number}"} for row in rows[:3]]
    return check.stop("invalid_sheet.no_header", None, options=options)
