"""A request to add up a season."""

import base64
from collections.abc import Sequence
from typing import Any, NamedTuple

from marshmallow import post_load, validates_schema

from schemas import limits
from schemas.notation.names import normalized_name
from schemas.requests.base import ALWAYS, Data, Field, ListOf, Object, Unread, read_members, reject
from schemas.requests.errors import missing
from schemas.requests.request import Request
from schemas.requests.values import Date, Flag, Integer, Text, between, one_of
from scoring.findings import FaultError, found, refuse

VALUES = ("net", "running", "chips")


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


class SheetOptions(NamedTuple):
    """What is said of a sheet, where it does not say so itself."""

    players: Sequence[str] = ()
    values: str | None = None
    starting_chips: int | None = None
    year: int | None = None
    day_first: bool | None = None
    encoding: str | None = None


class Sheet(NamedTuple):
    """Text, or the bytes of a file."""

    content: str | bytes
    options: SheetOptions = SheetOptions()


class Base64(Field[bytes]):
    def read(self, value: object) -> bytes:
        try:
            return base64.b64decode("".join(value.split()), validate=True)  # type: ignore[attr-defined]
        except (AttributeError, ValueError):
            refuse("invalid_value.base64")


class SheetSource(Object):
    """A sheet, with what it does not say of itself. Give `sheet` or `file`."""

    sheet = Text(limits.SEASON_BYTES, "CSV, a Markdown table, or lines from a chat.")
    file = Base64("A workbook, or a file of such text, in base64.", {"type": "string"})
    players = ListOf(Text(limits.NAME), "Which headings are players.", most=limits.SEASON_PLAYERS)
    values = one_of(VALUES, "`running` is totals so far, and `chips` is counts at the end.")
    starting_chips = Integer(between(0, limits.CHIPS), "What each player's count began at.")
    year = Integer(between(1900, 2999), "Of dates that have none, such as 1月3日.")
    day_first = Flag("Whether 01/03/2026 is 1 March.")
    encoding = Text(limits.NAME, "Of a `file` that is text, such as `big5`.")

    @validates_schema(**ALWAYS)
    def check_content(self, _data: Data, given: Data, **_: Any) -> None:
        if "sheet" in given and "file" in given:
            reject([found("invalid_value.both", "file", field="file", other="sheet")])
        if "sheet" not in given and "file" not in given:
            reject([missing("sheet")])

    @post_load
    def build(self, data: Data, **_: Any) -> Sheet:
        return Sheet(data.pop("sheet", None) or data.pop("file"), SheetOptions(**data))


class SeasonRequest(Request):
    """Matches to add up. A match's own `rules` and tile numbering override the season's."""

    matches = Unread(
        "Each a match request, a saved match, the text of a sheet, or a sheet with its options.",
        *("MatchRequest", "Sheet", "SheetSource"),
        most=limits.SEASON_MATCHES,
    )
    title = Text(limits.TITLE, "Echoed in the answer and the receipts.")
    names = ListOf(
        Text(limits.SOURCE),
        "What to call each of `matches` in messages, such as its file's name.",
        most=limits.SEASON_MATCHES,
    )
    aliases = Aliases(
        'From a name to the player whom it means, as in `{"老王": "王建国"}`.',
        {"type": "object", "additionalProperties": {"type": "string"}},
    )

    class Meta:
        include = {  # noqa: RUF012
            "from": Date("The first day that counts."),
            "to": Date("The last day that counts."),
        }

    @validates_schema(skip_on_field_errors=False)
    def check_range(self, data: Data, **_: Any) -> None:
        if data.get("from", "")[:10] > data.get("to", "9999-12-31")[:10]:
            reject([found("invalid_value.backwards", "to")])
