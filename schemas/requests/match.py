"""A request for a whole match. A match that the page has saved is one too."""

from typing import Any, NamedTuple

from marshmallow import validates_schema

from schemas import limits
from schemas.notation.names import name_warnings
from schemas.requests.base import ALWAYS, Data, reject
from schemas.requests.context import Context, context
from schemas.requests.entries import Entries, names_ahead
from schemas.requests.errors import missing
from schemas.requests.house_rules import rules_of
from schemas.requests.places import ByPlace, Chairs, PlayerField
from schemas.requests.request import Request, as_stated_field
from schemas.requests.settle import CHIPS
from schemas.requests.values import Date, Flag, Id, Integer, Text, between, one_of
from scoring.findings import Finding, Path, found
from scoring.rules import DEFAULT_RULES, Rules
from scoring.seating import Seating
from scoring.table.match import STARTING_CHIPS, Entry
from scoring.table.records import Heading

# The saved matches of these versions were paid with no doubt refused.
_BEFORE_DOUBTS = (1, 2, 3, 4)


class MatchRequest(Request):
    """All that has happened so far. To undo or correct an entry, send the list again."""

    players = Chairs(
        "Two to four chairs in seating order, the first dealer's first: each a name, or null if it "
        "is empty.",
        required=True,
    )
    starting_chips = Integer(
        between(0, limits.CHIPS), f"What each player brings: {STARTING_CHIPS} if left out."
    )
    starting_chips_by_player = ByPlace(
        PlayerField(among="will_sit"),
        Integer(CHIPS),
        "By name. It overrides `starting_chips`, so a match can be resumed.",
        some=True,
    )
    duanma = Flag(
        "Whether it begins under 断码, as when an evening is resumed. If it is left out: whether "
        "anyone who is seated begins with no chips."
    )
    deals = Entries()
    as_stated = as_stated_field()
    next_dealer = PlayerField(
        "Who deals after the last entry, where that is not the player in turn.", among="will_sit"
    )
    next_duanma = Flag("Whether the next deal is under 断码, where the chips would say otherwise.")
    title = Text(limits.TITLE, "Echoed in the answer and the receipts.")
    date = Date("ISO 8601, such as 2026-12-04.")
    id = Id("In a season, copies with one `id` count once.")
    format = one_of(
        ("longgang-match",),
        "Marks a saved match. Rules that it does not name take their defaults, not the server's.",
    )
    version = Integer(
        (*_BEFORE_DOUBTS, 5), "Of a saved match's format. Up to 4, it is read as stated."
    )
    started = Date("When a saved match began. Its day is the `date`, if there is none.")
    changed = Date("When it was last changed. Of two copies in a season, the later counts.")
    copy_of = Id("The `id` of the saved match that this one is a copy of.")

    def set_context(self, raw: Data, own: Context) -> None:
        if self.read_ahead("format", raw) and self.read_ahead("version", raw) in _BEFORE_DOUBTS:
            own.as_stated = True
        super().set_context(raw, own)
        chairs, entries = self.read_ahead("players", raw), raw.get("deals")
        first = Seating(tuple(chairs)) if chairs else None
        *own.names_by_entry, own.names = names_ahead(
            first, entries if isinstance(entries, list) else []
        )

    @validates_schema(**ALWAYS)
    def check_match(self, _data: Data, given: Data, **_: Any) -> None:
        faults = [missing("version")] if "format" in given and "version" not in given else []
        if len(context().names.will_sit) > limits.PLAYERS:
            faults.append(found("limit_exceeded.players", "deals", most=limits.PLAYERS))
        reject(faults)


class WholeMatch(NamedTuple):
    seating: Seating
    brought: dict[str, int]
    entries: list[Entry]
    rules: Rules
    heading: Heading
    warnings: list[Finding]
    next_dealer: str | None = None
    next_duanma: bool | None = None
    duanma: bool | None = None
    as_stated: bool = False
    changed: str | None = None


def whole_match(data: Data, rules: Rules) -> WholeMatch:
    """Return the match of a loaded `MatchRequest`, under the rules in force."""
    seating, entries = Seating(tuple(data["players"])), data.get("deals", [])
    seatings: dict[Path, object] = {("players",): seating}
    seatings |= {("deals", i, "players"): entry.event for i, entry in enumerate(entries)}
    places: dict[str, Path] = {}
    for path, event in seatings.items():
        if isinstance(event, Seating):
            for player in event.players:
                places.setdefault(player, (*path, event.chairs.index(player)))

    usual: int = data.get("starting_chips", STARTING_CHIPS)
    brought = dict.fromkeys(places, usual)
    if "starting_chips_by_player" in data:
        brought |= data["starting_chips_by_player"].values
    rules = rules_of(data, DEFAULT_RULES if "format" in data else rules)
    identity = data.get("copy_of", data.get("id"))
    date = data.get("date") or data.get("started", "")[:10] or None
    heading = Heading(None if identity is None else str(identity), data.get("title"), date)
    warnings = [*name_warnings(places), *data["warnings"]]
    said = {name: data[name] for name in WholeMatch._field_defaults if name in data}
    return WholeMatch(seating, brought, entries, rules, heading, warnings, **said)
