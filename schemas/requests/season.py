"""A request to add up a season."""

from marshmallow import fields

from schemas import limits
from schemas.notation.names import normalized_name
from schemas.requests.base import Field, ListOf, read_members
from schemas.requests.request import Request
from schemas.requests.values import Text
from scoring.findings import FaultError, found, refuse


class Aliases(Field[dict[str, str]]):
    """Each name goes straight to its player's one name, through any chain of aliases."""

    _name = Text(limits.NAME)

    def read(self, value: object) -> dict[str, str]:
        given: dict[str, str] = {}

        def add(key: str, target: object) -> None:
            alias, name = (
                normalized_name(self._name.read(key)),
                normalized_name(self._name.read(target)),
            )
            if not name:
                refuse("invalid_value.blank_name")
            if alias != name and given.setdefault(alias, name) != name:
                refuse("invalid_value.listed_twice")

        faults = read_members(value, limits.SEASON_PLAYERS, add)
        for alias in given:
            for _ in given:
                if given[alias] not in given:
                    break
                given[alias] = given[given[alias]]
            else:
                faults.append(found("invalid_value.alias_circle", alias, text=alias))
        if faults:
            raise FaultError(faults)
        return given


class SeasonRequest(Request):
    """Matches to add up. A match's own `rules` and tile numbering override the season's."""

    # Left unread here, so that only one at a time is held in full.
    matches = ListOf(
        fields.Raw(metadata={"one_of": ["MatchRequest", "Sheet"]}),
        "Each a match request, a saved match, or the text of a sheet.",
        most=limits.SEASON_MATCHES,
        required=True,
    )
    names = ListOf(
        Text(limits.SOURCE),
        "What to call each of `matches` in messages, such as its file's name.",
        most=limits.SEASON_MATCHES,
    )
    aliases = Aliases(
        'From a name to the player whom it means, as in `{"老王": "王建国"}`.',
        {"type": "object", "additionalProperties": {"type": "string"}},
    )
