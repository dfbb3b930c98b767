"""A request to add up a season."""

import base64
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from marshmallow import post_load, validates_schema

from schemas import limits
from schemas.notation.names import normalized_name
from schemas.requests.base import ALWAYS, Data, Field, ListOf, Object, Unread, read_members, reject
from schemas.requests.errors import missing
from schemas.requests.request import Request, as_stated_field
from schemas.requests.values import Date, Flag, Integer, Text, between, one_of
from scoring.findings import FaultError, found, refuse

VALUES = ("net", "running", "running_afresh", "running_on", "chips")
LAYOUTS = (
    *("names_across", "names_down", "row_per_player", "pairs", "columns_per_player"),
    *("blocks", "chat", "export"),
)
ORDERS = ("sent", "date")
_ROWS = re.compile(r"(?:(.+)!)?\s*([1-9][0-9]{0,6})(?:\s*-\s*([1-9][0-9]{0,6}))?", re.DOTALL)
_ONE_OR_MORE = [{"type": "integer"}, {"type": "string"}]


class Aliases(Field[dict[str, str]]):
    """Other names for players. Each is followed through any chain to its player's one name."""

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


class RowSpan(NamedTuple):
    """Some rows of one worksheet or, with no `worksheet`, of every one."""

    worksheet: str | None
    rows: range


class Rows(Field[list[RowSpan]]):
    """Rows by number: `7`, `"2,7-9"` or `[2, "五月!7"]`."""

    def __init__(self, description: str) -> None:
        listed = {"type": "array", "items": {"anyOf": _ONE_OR_MORE}, "maxItems": limits.OVERRULES}
        super().__init__(description, {"anyOf": [*_ONE_OR_MORE, listed]})

    def read(self, value: object) -> list[RowSpan]:
        items = value if isinstance(value, list) else [value]
        if len(items) > limits.OVERRULES:
            refuse("limit_exceeded.items", count=len(items), most=limits.OVERRULES)
        spans = [span for item in items for span in self._spans(item)]
        if len(spans) > limits.OVERRULES:
            refuse("limit_exceeded.items", count=len(spans), most=limits.OVERRULES)
        return spans

    def _spans(self, item: object) -> list[RowSpan]:
        if type(item) not in (int, str) or len(text := str(item).strip()) > limits.CELL:
            refuse("invalid_value.rows", value=item)
        # A worksheet's name may have a comma in it.
        parts = [_ROWS.fullmatch(part.strip()) for part in re.split("[,，、]", text)]
        spans = []
        for part in parts if all(parts) else [_ROWS.fullmatch(text)]:
            if not part:
                refuse("invalid_value.rows", value=item)
            worksheet, first, last = part.groups()
            rows = range(int(first), int(last or first) + 1)
            if not rows:
                refuse("invalid_value.rows", value=item)
            spans.append(RowSpan(worksheet, rows))
        return spans


class SheetOptions(NamedTuple):
    """What is said of a sheet. It overrules whatever the reader would have made of it."""

    players: Sequence[str] = ()
    values: str | None = None
    starting_chips: int | None = None
    year: int | None = None
    day_first: bool | None = None
    encoding: str | None = None
    worksheets: Sequence[str] = ()
    layout: str | None = None
    header_row: Sequence[RowSpan] = ()
    skip_rows: Sequence[RowSpan] = ()
    keep_rows: Sequence[RowSpan] = ()
    skip_columns: Sequence[str] = ()
    keep_columns: Sequence[str] = ()
    prefer_rows: Sequence[RowSpan] = ()
    prefer_columns: Sequence[str] = ()
    fees: Sequence[str] = ()
    losses: Sequence[str] = ()


class Sheet(NamedTuple):
    """Text, or the bytes of a file. The command's flags name it as `file`, if it is one of many."""

    content: str | bytes
    options: SheetOptions = SheetOptions()
    file: str | None = None


def _names(description: str) -> ListOf[str]:
    return ListOf(Text(limits.NOTE), description, most=limits.OVERRULES)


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
    values = one_of(
        VALUES,
        "`running` is totals so far: `running_afresh` if they begin afresh with each match, and "
        "`running_on` if not. `chips` is counts at the end.",
    )
    starting_chips = Integer(between(0, limits.CHIPS), "What each player's count began at.")
    year = Integer(between(1900, 2999), "Of dates that have none, such as 1月3日.")
    day_first = Flag("Whether 01/03/2026 is 1 March.")
    encoding = Text(limits.NAME, "Of a `file` that is text, such as `big5`.")
    worksheets = _names("Which worksheets count, by name.")
    layout = one_of(LAYOUTS, "How the results are laid out.")
    header_row = Rows(
        "The row that holds the headings. In a workbook, `五月!3` is one worksheet's."
    )
    skip_rows = Rows("Rows or chat lines that do not count, such as `2,7-9` or `五月!7`.")
    keep_rows = Rows("Rows or chat lines that count, though they were set aside.")
    skip_columns = _names("Columns that do not count, by heading or letter, such as `五月!F`.")
    keep_columns = _names("Columns that count, though they were set aside.")
    prefer_rows = Rows("Rows that count in place of other figures for their evening elsewhere.")
    prefer_columns = _names("The same, where each evening is a column.")
    fees = _names("Headings that make a row add up, but are not ranked.")
    losses = _names("With a row for each player: the heading of what was lost, or brought.")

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
    """Matches to add up. A match's own `rules`, `as_stated` and numbering override the season's."""

    matches = Unread(
        "Each a match request, a saved match, the text of a sheet, or a sheet with its options.",
        *("MatchRequest", "Sheet", "SheetSource"),
        most=limits.SEASON_MATCHES,
    )
    as_stated = as_stated_field()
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

    settled_to = Date("Matches up to this day count in the standings, but not in `settle_up`.")
    lines = Flag("Whether each of `sheets` lists the lines that counted, too.")
    order = one_of(ORDERS, "That of the answer's `matches`. It is `sent` if left out.")

    class Meta:
        include = {  # noqa: RUF012
            "from": Date("The first day that counts."),
            "to": Date("The last day that counts."),
        }

    @validates_schema(skip_on_field_errors=False)
    def check_range(self, data: Data, **_: Any) -> None:
        if data.get("from", "")[:10] > data.get("to", "9999-12-31")[:10]:
            reject([found("invalid_value.backwards", "to")])
