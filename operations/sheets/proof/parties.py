"""Each name's role: a player, a fee, or something that is set aside."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from operations.pacing import checkpoint
from operations.sheets.account.notes import Notes, Way
from operations.sheets.account.roles import Why, why_by_heading
from operations.sheets.cells.grid import Spot
from operations.sheets.proof.sums import BEYOND_CHANCE, TABLE_SIZE, seated, starting_chips
from operations.sheets.proof.values import match_starts
from operations.sheets.readings import Line, Reading
from schemas.notation.names import folded_name

_MOST_SUSPECTS = 8
Fees = dict[str, int]  # Each has the sign with which it makes a line add up.


class _Fee(IntEnum):
    NO = 0
    MAYBE = 1
    PROVED = 2


class _Fit(NamedTuple):
    """How many lines add up, to 0 or to one count of chips, and how round that count is."""

    lines: int
    is_fifties: bool
    is_hundreds: bool


class Parties:
    """The `players`, the `fees` and what is set `aside`, by the `lines` that look like results."""

    def __init__(self, reading: Reading, lines: Sequence[Line], notes: Notes) -> None:
        self.reading, self.lines, self.notes = reading, lines, notes
        self.rows = [line.numbers for line in lines]
        self.figures: dict[str, dict[int, int]] = {name: {} for name in reading.names}  # By line.
        for at, row in enumerate(self.rows):
            for name, figure in row.items():
                self.figures[name][at] = figure
        self.kept = {name for name, spot in reading.names.items() if spot in notes.overrules.kept}
        named = [name for name in reading.names if notes.is_fee(name) and name not in self.kept]
        self.may_be_fees = [*named, *filter(self._never_loses, reading.no_players)]
        others = {*named, *reading.headed_otherwise, *reading.no_players}
        self.players = [name for name in reading.names if name not in others]
        self.fees: Fees = {}
        self.aside: dict[str, Why] = {}
        if notes.options.players:
            self._take_the_stated()
        elif reading.are_named:
            self.fees = self._balancing(self.players, self.may_be_fees)
        else:
            self._find_running_totals()
            self._find_checks()
            self.fees = self._balancing(self.players, self.may_be_fees)
            if not self._find_counts():
                self._find_a_missing_player()
            if not self.fees and self._most_add_up(self.players):
                self._find_unnamed_fee()
        for name in reading.names.keys() - {*self.players, *self.aside}:
            is_fee = name in (*self.fees, *named)
            self.aside[name] = "fee" if is_fee else why_by_heading(name) or "not_a_player"
        if reading.shortened:
            self._ask_of_shortened(list(reading.shortened))

    def _set_aside(self, names: Sequence[str], why: Why) -> None:
        self.aside |= dict.fromkeys(names, why)
        self.players = [name for name in self.players if name not in self.aside]

    def _spots(self, names: Sequence[str]) -> list[Spot]:
        return [spot for name in names if (spot := self.reading.names[name])]

    def _most_add_up(self, players: Sequence[str]) -> bool:
        return 2 * self._fit(players, self.fees).lines > len(self.rows)

    def _fit(self, players: Sequence[str], fees: Fees) -> _Fit:
        checkpoint()
        own = set(players)
        rows = [seated({n: f for n, f in row.items() if n in own}) for row in self.rows]
        paid = [sum(row.get(name, 0) * sign for name, sign in fees.items()) for row in self.rows]
        both = zip(rows, paid, strict=True)
        zeros = sum(len(row) > 1 and sum(row.values()) == -fee for row, fee in both)
        if 2 * zeros <= len(rows):
            start, count = starting_chips(rows, paid)
            if count > zeros:
                return _Fit(count, not start % 50, not start % 100)
        return _Fit(zeros, True, True)

    def _balancing(self, players: Sequence[str], names: Sequence[str]) -> Fees:
        """Return those of these that the lines need. A fee may also be paid outside the chips."""
        if not names:
            return {}
        groups = [names, *([name] for name in names[:_MOST_SUSPECTS])]
        ways: list[Fees] = [{}, *(dict.fromkeys(some, sign) for some in groups for sign in (1, -1))]
        return max(ways, key=lambda fees: self._fit(players, fees))

    def _never_loses(self, name: str) -> bool:
        figures = self.figures[name].values()
        return any(figures) and min(figures) >= 0 and name not in self.kept

    def _take_the_stated(self) -> None:
        """Take the players that were named. One that this block lacks may be in another."""
        stated, names = self.notes.options.players, self.reading.names
        folded = set(map(folded_name, stated))
        self.players = [name for name in names if folded_name(name) in folded or name in self.kept]
        if len(self.players) < 2:
            self.notes.fault("invalid_sheet.unknown_players", Spot(), choices=stated[:8])
        known = {*self.players, *self.may_be_fees, *self.reading.headed_otherwise}
        unknown = [name for name in names if name not in known]
        self.fees = self._balancing(self.players, [*self.may_be_fees, *unknown])
        for name in self.fees:
            if name not in known and min(self.figures[name].values(), default=0) < 0:
                as_player = Way("player", {"players": [*stated, name]})
                self._ask("unclear_sheet.left_out", name, as_player, Way("fee", {"fees": [name]}))

    def _find_running_totals(self) -> None:
        """Leave out the columns that move by another's figures. Each match may begin afresh."""
        notes = self.notes
        for skipped in ({0}, {0, *match_starts(self.lines)}):
            own, steps = {}, {}
            for name in self.players:
                column = self.figures[name]
                befores = zip(column.items(), [0, *column.values()], strict=False)
                left = [(at, now, before) for (at, now), before in befores if at not in skipped]
                own[name] = tuple((at, now) for at, now, _ in left if now)
                steps[name] = tuple((at, now - before) for at, now, before in left if now != before)
            followed = set(own.values())
            running = [n for n in own if steps[n] in followed and () != steps[n] != own[n]]
            aside = [name for name in running if name not in self.kept]
            rest = [name for name in self.players if name not in aside]
            if 1 < len(running) <= len(rest) and self._fit(rest, {}).lines == len(self.rows):
                # The last figure of a line follows from the others, so it proves nothing.
                places = [at for name in running for at, _ in steps[name]]
                if aside and len(places) - len(set(places)) < BEYOND_CHANCE:
                    if not (spots := self._spots(aside)):
                        continue
                    ways = notes.keeping(spots, "player"), notes.skipping(spots, "running")
                    notes.ask("unclear_sheet.maybe_running", spots, *ways, choices=aside)
                self._set_aside(aside, "running")
                return

    def _find_checks(self) -> None:
        """Leave out a column that is 0 in every line, if the table is full without it."""
        names, zeros = self.players, dict.fromkeys(range(len(self.rows)), 0)
        is_full = len(self.rows) >= TABLE_SIZE or any(len(row) > TABLE_SIZE for row in self.rows)
        still = [name for name in names if self.figures[name] == zeros and name not in self.kept]
        if len(names) - len(still) > 1 and is_full:
            self._set_aside(still, "check")

    def _find_counts(self) -> bool:
        """Leave out what never loses, such as the stakes, if the lines add up only without it."""
        had = self._fit(self.players, self.fees).lines
        suspects = [*filter(self._never_loses, self.players)] if had < len(self.rows) else []
        suspects.sort(key=lambda name: -len(self.figures[name]))
        for some in filter(None, [*([name] for name in suspects[:_MOST_SUSPECTS]), suspects]):
            rest = [name for name in self.players if name not in some]
            fees = self._balancing(rest, self.may_be_fees)
            fit = self._fit(rest, fees)
            # Two columns add up too easily for most lines to be enough.
            enough = len(self.rows) // 2 + 1 if len(rest) > 2 else len(self.rows)
            if fit.is_fifties and fit.lines > had and fit.lines >= enough:
                if fit.lines == had + 1:  # One line may add up so by a slip.
                    if not (spots := self._spots(some)):
                        continue
                    way = self.notes.skipping(spots, "no_player")
                    self.notes.fault("invalid_sheet.stray_figure", spots[0], way, choices=some)
                self._set_aside(some, "count")
                self.fees = fees
                return True
        return 2 * had > len(self.rows)

    def _find_a_missing_player(self) -> None:
        """Ask about a column that the lines need, though its heading is no player's."""
        for name in sorted(self.reading.headed_otherwise)[:_MOST_SUSPECTS]:
            if self._most_add_up([*self.players, name]):
                [spot] = self._spots([name])
                if not self.notes.roles.headings.get(spot.column):
                    self.notes.fault("invalid_sheet.no_heading", spot)
                else:
                    ways = self.notes.keeping([spot], "player"), Way("fee", {"fees": [name]})
                    self._ask("unclear_sheet.player_or_fee", name, *ways)
                self.players.append(name)
                return

    def _find_unnamed_fee(self) -> None:
        """Take a fee that is proved from among the players. Ask about what only may be one."""
        signs = {name: self._as_fee(name) for name in filter(self._never_loses, self.players)}
        if not (suspects := sorted(filter(signs.get, reversed(signs)), key=lambda n: -signs[n])):
            return
        if signs[suspects[0]] < _Fee.PROVED:
            as_players = Way("player", {"players": self.players})
            if spots := self._spots(suspects):
                as_players = self.notes.keeping(spots, "player")
            as_fees = [Way("fee", {"fees": [name]}) for name in suspects]
            self._ask("unclear_sheet.player_or_fee", suspects[0], *as_fees, as_players)
        self._set_aside(suspects[:1], "fee")
        self.fees = {suspects[0]: 1}

    def _as_fee(self, name: str) -> _Fee:
        """Return how far a name that never loses looks like a fee, and not like a lucky player."""
        checkpoint()
        playing, paid = set(self.players), [row for row in self.rows if row.get(name)]
        rows = [{n: f for n, f in row.items() if n in playing} for row in paid]
        own = [row[name] for row in rows]
        others = [figure for row in rows for n, figure in row.items() if n != name]
        is_everywhere, is_constant = len(rows) == len(self.rows), len(set(own)) == 1 < len(own)
        is_round = not any(figure % 5 for figure in own)
        is_last = all([*row][-1] == name for row in rows)
        has_chair = min(*map(len, rows), max(len(seated(row)) for row in rows)) <= TABLE_SIZE
        are_counts = 2 * sum(sum(row.values()) > 0 for row in rows) > len(rows)
        if are_counts:  # Beside counts of chips, a fee is small.
            stands_out = 2 * sum(own) * len(others) < sum(others) * len(own)
            if not (stands_out and (is_everywhere or not has_chair)):
                return _Fee.NO
        else:
            stands_out = is_round and 2 * sum(figure % 5 > 0 for figure in others) > len(others)
        if has_chair:
            is_likely = len(own) >= BEYOND_CHANCE or (is_last and is_round)
            is_fee = is_everywhere and is_constant and is_likely and len(playing) >= TABLE_SIZE
            return _Fee.MAYBE if is_fee else _Fee.NO
        if stands_out and is_everywhere and len(own) >= BEYOND_CHANCE:
            return _Fee.PROVED
        is_at_the_end = is_last and (is_round or stands_out or len(own) > 1)
        is_long_run = is_everywhere and (is_at_the_end or len(own) > BEYOND_CHANCE)
        return _Fee.MAYBE if is_constant or is_long_run or (stands_out and own[1:]) else _Fee.NO

    def _ask_of_shortened(self, wholes: list[str]) -> None:
        """Ask of them all at once, since a list of the players settles them all."""
        name, spot = self.reading.shortened[wholes[0]]
        if len(wholes) == 1:
            apart = Way("another_name", {"players": [*wholes, *self.players]})
            ways = [Way("same_name", {"players": self.players}), apart]
            self.notes.ask("unclear_sheet.first_name", [spot], *ways, text=wholes[0], name=name)
            return
        ways = [Way("same_names", {"players": self.players})]
        for some in (*([whole] for whole in wholes[:_MOST_SUSPECTS]), wholes):
            ways.append(Way("these_players", {"players": [*some, *self.players]}))
        self.notes.ask("unclear_sheet.first_names", [spot], *ways, choices=wholes)

    def _ask(self, key: str, name: str, *ways: Way) -> None:
        figures = self.figures[name]
        spot = self.reading.names[name] or self.lines[min(figures)].spots[0]
        self.notes.ask(key, [spot], *ways, name=name, total=f"{sum(figures.values()):+}")
