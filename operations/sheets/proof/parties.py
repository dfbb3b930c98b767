"""Each name's role: a player, a fee, or something that is set aside."""

from collections import Counter
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from operations.pacing import checkpoint
from operations.sheets.account.notes import Notes, Way
from operations.sheets.account.roles import Why, why_by_heading
from operations.sheets.cells.grid import Spot
from operations.sheets.proof.sums import BEYOND_CHANCE, TABLE_SIZE, seated, starting_chips
from operations.sheets.readings import Line, Reading
from schemas.notation.names import folded_name

_SAMPLE = 300  # So many lines are enough to judge by. Every line is checked afterwards.
_MOST_SUSPECTS = 8
Fees = dict[str, int]  # Each has the sign with which it makes a line add up.


class Parties(NamedTuple):
    players: list[str]
    fees: Fees
    aside: dict[str, Why]


class _Sign(IntEnum):
    """How much there is to show that a name is a fee."""

    NONE = 0
    POSSIBLE = 1
    LIKELY = 2
    PROVED = 3


class _Fit(NamedTuple):
    """How many lines add up, to 0 or to one count of chips, and how round that count is."""

    lines: int
    is_fifties: bool
    is_hundreds: bool


def parties_of(reading: Reading, results: Sequence[Line], notes: Notes) -> Parties:
    """Return each name's role, by `results`: the lines that look like results."""
    return _Judge(reading, results[:_SAMPLE], notes).parties()


class _Judge:
    def __init__(self, reading: Reading, lines: Sequence[Line], notes: Notes) -> None:
        self.reading, self.lines, self.notes = reading, lines, notes
        self.rows = [line.numbers for line in lines]
        self.figures: dict[str, list[int]] = {name: [] for name in reading.names}
        for row in self.rows:
            for name, figure in row.items():
                self.figures[name].append(figure)
        self.kept = {name for name, spot in reading.names.items() if spot in notes.overrules.kept}
        self.fee_names = [n for n in reading.names if notes.is_fee(n) and n not in self.kept]
        self.aside: dict[str, Why] = {}

    def parties(self) -> Parties:
        reading = self.reading
        others = {*self.fee_names, *reading.headed_otherwise, *reading.no_players}
        names = [name for name in reading.names if name not in others]
        may_be_fees = [*self.fee_names, *(n for n in reading.no_players if self._never_loses(n))]
        if self.notes.options.players:
            players, fees = self._stated(may_be_fees)
        elif reading.are_named:
            players, fees = names, self._balancing(names, may_be_fees)
        else:
            players = self._without_checks(self._without_running(names))
            fees = self._balancing(players, may_be_fees)
            if self._fit(players, fees).lines < len(self.rows):
                players, fees = self._without_counts(players, fees, may_be_fees)
            if not fees and 2 * self._fit(players, fees).lines > len(self.rows):
                players, fees = self._without_unnamed_fee(players)
        for name in reading.names.keys() - {*players, *self.aside}:
            self.aside[name] = "fee" if name in (*fees, *self.fee_names) else why_by_heading(name)
        if reading.shortened:
            self._ask_of_shortened(players)
        return Parties(players, fees, self.aside)

    def _ask_of_shortened(self, players: list[str]) -> None:
        """Ask of them all at once, since a list of the players settles them all."""
        wholes = list(self.reading.shortened)
        name, spot = self.reading.shortened[wholes[0]]
        if len(wholes) == 1:
            apart = Way("another_name", {"players": [*players, *wholes]})
            ways = [Way("same_name", {"players": players}), apart]
            self.notes.ask("unclear_sheet.first_name", [spot], *ways, text=wholes[0], name=name)
            return
        ways = [Way("same_names", {"players": players})]
        for some in (*([whole] for whole in wholes[:_MOST_SUSPECTS]), wholes):
            ways.append(Way("these_players", {"players": [*some, *players]}))
        self.notes.ask("unclear_sheet.first_names", [spot], *ways, choices=wholes)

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
        figures = self.figures[name]
        return any(figures) and min(figures) >= 0 and name not in self.kept

    def _stated(self, may_be_fees: Sequence[str]) -> tuple[list[str], Fees]:
        """Return the players that were named. One that this block lacks may be in another."""
        notes, names = self.notes, self.reading.names
        stated = set(map(folded_name, notes.options.players))
        players = [name for name in names if folded_name(name) in stated or name in self.kept]
        if len(players) < 2:
            notes.fault("invalid_sheet.unknown_players", Spot(), choices=notes.options.players[:8])
        known = {*players, *may_be_fees, *self.reading.headed_otherwise}
        fees = self._balancing(players, [*may_be_fees, *(n for n in names if n not in known)])
        for name in [name for name in fees if name not in known]:
            if min(self.figures[name], default=0) < 0:
                as_player = Way("player", {"players": [*notes.options.players, name]})
                self._ask("unclear_sheet.left_out", name, as_player, Way("fee", {"fees": [name]}))
        return players, fees

    def _without_running(self, names: list[str]) -> list[str]:
        """Leave out the columns that move by another's figures. Each match may begin afresh."""
        matches = [(line.date and line.date.text, line.table) for line in self.lines]
        firsts = {at for at, own in enumerate(matches) if any(own) and own != matches[at - 1]}
        figures: dict[str, list[tuple[int, int]]] = {name: [] for name in self.figures}
        moves: dict[str, list[tuple[int, int]]] = {name: [] for name in self.figures}
        last = Counter[str]()
        for at, row in enumerate(self.rows):
            for name, figure in row.items():
                figures[name].append((at, figure))
                moves[name].append((at, figure - last[name]))
                last[name] = figure
        for skipped in ({0}, {0, *firsts}):
            steps, own = (
                {n: tuple((at, f) for at, f in listed[n] if f and at not in skipped) for n in names}
                for listed in (moves, figures)
            )
            followed = set(own.values())
            running = {n for n in names if steps[n] in followed and () != steps[n] != own[n]}
            rest = [name for name in names if name not in running - self.kept]
            if 1 < len(running) <= len(rest) and self._fit(rest, {}).lines == len(self.rows):
                # The last figure of a line follows from the others, so it proves nothing.
                places = [at for name in running for at, _ in steps[name]]
                aside = [name for name in names if name not in rest]
                if aside and len(places) - len(set(places)) < BEYOND_CHANCE:
                    spots = [spot for name in aside if (spot := self.reading.names[name])]
                    if not spots:
                        continue
                    ways = (
                        self.notes.keeping(spots, "player"),
                        self.notes.skipping(spots, "running"),
                    )
                    self.notes.ask("unclear_sheet.maybe_running", spots, *ways, choices=aside)
                self.aside |= dict.fromkeys(aside, "running")
                return rest
        return names

    def _without_checks(self, names: list[str]) -> list[str]:
        """Leave out a column that is 0 in every line, if the table is full without it."""
        zeros = [0] * len(self.rows)
        still = [n for n in names if self.figures[n] == zeros and n not in self.kept]
        if len(names) - len(still) < 2 or max(len(self.rows) + 1, len(names)) <= TABLE_SIZE:
            return names
        self.aside |= dict.fromkeys(still, "check")
        return [name for name in names if name not in still]

    def _without_counts(
        self, players: list[str], fees: Fees, may_be_fees: Sequence[str]
    ) -> tuple[list[str], Fees]:
        """Leave out what never loses, such as the stakes, if the lines add up only without it."""
        suspects = sorted(filter(self._never_loses, players), key=lambda n: -len(self.figures[n]))
        had = self._fit(players, fees).lines
        for some in [*([name] for name in suspects[:_MOST_SUSPECTS]), suspects]:
            rest = [name for name in players if name not in some]
            own = self._balancing(rest, may_be_fees)
            fit = self._fit(rest, own)
            # Two columns add up too easily for most lines to be enough.
            enough = len(self.rows) // 2 + 1 if len(rest) > 2 else len(self.rows)
            if fit.is_fifties and fit.lines > had and fit.lines >= enough:
                spots = [spot for name in some if (spot := self.reading.names[name])]
                if fit.lines == had + 1:  # One line may add up so by a slip.
                    if not spots:
                        continue
                    way = self.notes.skipping(spots, "no_player")
                    self.notes.fault("invalid_sheet.stray_figure", spots[0], way, choices=some)
                self.aside |= dict.fromkeys(some, "count")
                return rest, own
        if 2 * had > len(self.rows):
            return players, fees
        for name in sorted(self.reading.headed_otherwise)[:_MOST_SUSPECTS]:
            spot = self.reading.names[name]
            if spot and 2 * self._fit([*players, name], fees).lines > len(self.rows):
                if not self.notes.roles.headings.get(spot.column):
                    self.notes.fault("invalid_sheet.no_heading", spot)
                else:
                    ways = self.notes.keeping([spot], "player"), Way("fee", {"fees": [name]})
                    self._ask("unclear_sheet.player_or_fee", name, *ways)
                return [*players, name], fees
        return players, fees

    def _without_unnamed_fee(self, players: list[str]) -> tuple[list[str], Fees]:
        """Return the players without a fee that is proved. What only may be one is asked about."""
        signs = {name: self._as_fee(name, players) for name in filter(self._never_loses, players)}
        suspects = sorted(filter(signs.get, reversed(signs)), key=lambda name: -signs[name])
        if not suspects:
            return players, {}
        fee = suspects[0]
        if signs[fee] < _Sign.PROVED:
            spots = [spot for name in suspects if (spot := self.reading.names[name])]
            as_players = Way("player", {"players": players})
            if spots:
                as_players = self.notes.keeping(spots, "player")
            as_fees = [Way("fee", {"fees": [name]}) for name in suspects]
            self._ask("unclear_sheet.player_or_fee", fee, *as_fees, as_players)
        return [name for name in players if name != fee], {fee: 1}

    def _as_fee(self, name: str, players: Sequence[str]) -> _Sign:
        """Return how far a name that never loses looks like a fee, and not like a lucky player."""
        playing, paid = set(players), [row for row in self.rows if row.get(name)]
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
                return _Sign.NONE
        else:
            stands_out = is_round and 2 * sum(figure % 5 > 0 for figure in others) > len(others)
        if has_chair:
            is_likely = len(own) >= BEYOND_CHANCE or (is_last and is_round)
            is_fee = is_everywhere and is_constant and is_likely and len(players) >= TABLE_SIZE
            return _Sign.LIKELY if is_fee else _Sign.NONE
        if stands_out and is_everywhere and len(own) >= BEYOND_CHANCE:
            return _Sign.PROVED
        if is_constant or (stands_out and (len(own) > 1 or (is_everywhere and is_last))):
            return _Sign.LIKELY
        is_long_run = len(own) > BEYOND_CHANCE or (is_last and (is_round or len(own) > 1))
        return _Sign.POSSIBLE if is_everywhere and is_long_run else _Sign.NONE

    def _ask(self, key: str, name: str, *ways: Way) -> None:
        lines = (line for line in self.lines if name in line.numbers)
        spot = self.reading.names[name] or next(lines).spots[0]
        self.notes.ask(key, [spot], *ways, name=name, total=f"{sum(self.figures[name]):+}")
