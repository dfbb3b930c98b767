"""A match as a season knows it, with each player under one name."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from scoring.findings import Finding, Path, found
from scoring.rules import Rules
from scoring.table.standings import Tally


class Heading(NamedTuple):
    """What a match is known by. Copies of one saved match have the same `id`."""

    id: str | None = None
    title: str | None = None
    date: str | None = None


class MatchRecord(NamedTuple):
    """A match, as far as a season needs it. A sheet does not say what its `rules` were."""

    path: Path
    heading: Heading
    players: list[str]
    tallies: list[Tally]
    rules: Rules | None = None
    changed: str | None = None  # The time of its last change.
    as_stated: bool = False

    @property
    def is_from_sheet(self) -> bool:
        return self.rules is None


def alias_faults(record: MatchRecord, aliases: Mapping[str, str]) -> Iterable[Finding]:
    """Return a fault if the aliases join two who played in one deal."""
    if len({aliases.get(player, player) for player in record.players}) < len(record.players):
        for tally in record.tallies:
            names: dict[str, str] = {}
            for player in tally.net:
                if (other := names.setdefault(aliases.get(player, player), player)) != player:
                    return [found("invalid_value.alias_met", *record.path, text=other, name=player)]
    return []


def renamed(record: MatchRecord, aliases: Mapping[str, str]) -> MatchRecord:
    if aliases.keys().isdisjoint(record.players):
        return record

    def name(player: str | None) -> str | None:
        return player and aliases.get(player, player)

    tallies = [
        tally._replace(
            net={aliases.get(player, player): net for player, net in tally.net.items()},
            winner=name(tally.winner),
            discarder=name(tally.discarder),
            buyer=name(tally.buyer),
        )
        for tally in record.tallies
    ]
    players = dict.fromkeys(aliases.get(player, player) for player in record.players)
    return record._replace(players=list(players), tallies=tallies)
