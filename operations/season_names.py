"""Each player's one name in a season."""

from collections.abc import Mapping, Sequence

from schemas import limits
from schemas.notation.names import look_of, normalized_name
from scoring.findings import FaultError, Finding, Path, found, refuse
from scoring.table.records import MatchRecord


def one_name_each(
    records: Sequence[MatchRecord], aliases: Mapping[str, str]
) -> tuple[dict[str, str], list[Finding]]:
    """Return the name that each spelling stands for, and warnings. Raises `FaultError`.

    Spellings with one look are one player, as first spelt, unless they sit in one match.
    """
    places: dict[str, Path] = {}
    for record in records:
        for player in record.players:
            places.setdefault(player, record.path)
    if len(places) > limits.SEASON_PLAYERS:
        refuse("limit_exceeded.players", most=limits.SEASON_PLAYERS)

    exact = {player: aliases.get(normalized_name(player), player) for player in places}
    apart = _seated_together(records, exact)
    by_look = {look_of(alias): name for alias, name in aliases.items()}
    firsts = {look_of(name): name for name in aliases.values()}
    names, faults = {}, []
    for player in places:
        name = exact[player]
        if name == player and look_of(name) not in apart:
            name = by_look.get(look_of(name), name)
        namesakes = apart.get(look_of(name))
        if namesakes and name not in namesakes:
            faults.append(found("similar_names", *places[player], text=name, choices=[*namesakes]))
        names[player] = name if namesakes else firsts.setdefault(look_of(name), name)
    if faults:
        raise FaultError(faults)
    looks = set(map(look_of, places))
    unused = [alias for alias in aliases if look_of(alias) not in looks]
    return names, [found("unused_alias", "aliases", alias, text=alias) for alias in unused]


def _seated_together(
    records: Sequence[MatchRecord], names: Mapping[str, str]
) -> dict[str, dict[str, None]]:
    """Return, for each look that two players of one match share, the spellings that they use."""
    looks = {name: look_of(name) for name in names.values()}
    apart: dict[str, dict[str, None]] = {}
    for record in records:
        seen: dict[str, str] = {}
        for name in (names[player] for player in record.players):
            other = seen.setdefault(looks[name], name)
            if other != name:
                apart.setdefault(looks[name], {}).update({other: None, name: None})
    return apart
