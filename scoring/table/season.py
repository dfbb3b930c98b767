"""A season: matches added up, each once, with each player under one name."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from scoring.findings import FaultError, Finding, found
from scoring.table.copies import once_each
from scoring.table.debts import settle_up
from scoring.table.records import MatchRecord, alias_faults, renamed
from scoring.table.standings import Standing, standings

_FEES = " "  # No player's name is a blank.


class Finish(NamedTuple):
    """One player's result in one match, and their season's net after it."""

    match: int
    rank: int
    net: int
    running: int


class Period(NamedTuple):
    """A span of days. Both days are included. Each is an ISO date, or None for no limit."""

    first: str | None = None
    last: str | None = None

    def has(self, date: str | None) -> bool:
        if date is None:
            return self == (None, None)
        return (self.first or "") <= date[:10] <= (self.last or date)


class Debt(NamedTuple):
    """What one player owes another. None stands for whoever keeps the fees."""

    payer: str | None
    payee: str | None
    chips: int


class Month(NamedTuple):
    matches: list[int]
    standings: list[Standing]


class Season(NamedTuple):
    matches: list[tuple[MatchRecord, list[Standing]]]
    standings: list[Standing]
    finishes: dict[str, list[Finish]]
    months: dict[str, Month]
    warnings: list[Finding]


def add_up_season(
    records: Sequence[MatchRecord],
    aliases: Mapping[str, str],
    period: Period,
    spelling: Callable[[str], str] = str,
) -> Season:
    """Return the season of these matches.

    `aliases` go straight to each player's one name. Raises `FaultError`.

    Between copies of a match, names and ids are compared by their `spelling`.
    """
    if faults := [fault for record in records for fault in alias_faults(record, aliases)]:
        raise FaultError(faults)
    counted, warnings = once_each([renamed(record, aliases) for record in records], spelling)
    undated = [record for record in counted if record.heading.date is None]
    if undated and not period.has(None):
        warnings.append(found("undated_matches", *undated[0].path, count=len(undated)))
    counted = [record for record in counted if period.has(record.heading.date)]
    matches = [(record, standings(record.players, record.tallies)) for record in counted]

    finishes: dict[str, list[Finish]] = {p: [] for record in counted for p in record.players}
    for number, (_, rows) in enumerate(matches, 1):
        for row in rows:
            so_far = finishes[row.player]
            running = row.net + (so_far[-1].running if so_far else 0)
            so_far.append(Finish(number, row.rank, row.net, running))
    overall = standings(finishes, chain.from_iterable(record.tallies for record in counted))
    return Season(matches, overall, finishes, _months(counted), warnings)


def season_debts(season: Season, settled_to: str | None) -> tuple[list[Debt], list[Finding]]:
    """结清 of the matches after that day. One with no date is not known to be settled."""
    nets, undated = Counter[str](), []
    for record, rows in season.matches:
        date = record.heading.date
        undated += [] if date else [record]
        if not (date and settled_to and date[:10] <= settled_to):
            nets.update({row.player: row.net for row in rows})
    # What the players' figures lack of 0 was paid in fees.
    owed = settle_up({**nets, _FEES: -nets.total()})
    debts = [Debt(_player(p.payer), _player(p.payee), p.chips) for p in owed]
    if settled_to and undated:
        return debts, [found("undated_matches.unsettled", *undated[0].path, count=len(undated))]
    return debts, []


def _player(name: str) -> str | None:
    return None if name == _FEES else name


def _months(records: Sequence[MatchRecord]) -> dict[str, Month]:
    by_month: dict[str, dict[int, MatchRecord]] = {}
    for number, record in enumerate(records, 1):
        if record.heading.date:
            by_month.setdefault(record.heading.date[:7], {})[number] = record
    months = {}
    for month, own in sorted(by_month.items()):
        players = dict.fromkeys(player for record in own.values() for player in record.players)
        tallies = chain.from_iterable(record.tallies for record in own.values())
        months[month] = Month(list(own), standings(players, tallies))
    return months
