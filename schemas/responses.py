"""The shape of each answer, for the spec. Tests hold the real answers to these."""

from collections.abc import Iterable
from typing import Any

from marshmallow import INCLUDE, Schema, fields

from schemas.words import WORDS


def _codes(prefix: str) -> list[str]:
    keys = (key.split(".") for key in WORDS["en"])
    return list(dict.fromkeys(key[1] for key in keys if key[0] == prefix))


def _options(description: str, *, null: bool = False, always: bool = True) -> dict[str, Any]:
    metadata = {"description": description} if description else {}
    return {"required": always, "allow_none": null, "metadata": metadata}


def _text(description: str = "", **options: bool) -> fields.String:
    return fields.String(**_options(description, **options))


def _code(known: Iterable[str]) -> fields.String:
    """An open string: a generated client would fail on an enum that later grows."""
    return _text("Known values: " + ", ".join(f"`{code}`" for code in known) + ".")


def _number(description: str = "", **options: bool) -> fields.Integer:
    return fields.Integer(**_options(description, **options))


def _flag(description: str = "") -> fields.Boolean:
    return fields.Boolean(**_options(description))


def _one(schema: type[Schema], description: str = "", **options: bool) -> fields.Nested:
    return fields.Nested(schema, **_options(description, **options))


def _many(schema: type[Schema], description: str = "", **options: bool) -> fields.List[Any]:
    return fields.List(fields.Nested(schema), **_options(description, **options))


def _texts(description: str = "") -> fields.List[str]:
    return fields.List(fields.String(), **_options(description))


def _by_key(values: fields.Field[Any], description: str, **options: bool) -> fields.Dict:
    return fields.Dict(fields.String(), values, **_options(description, **options))


def _amounts(description: str, **options: bool) -> fields.Dict:
    return _by_key(fields.Integer(), description, **options)


class _Open(Schema):
    class Meta:
        unknown = INCLUDE


class _Ruled(_Open):
    rules = _by_key(fields.Raw(), "The house rules in force that differ from the defaults.")


class Finding(_Open):
    """A fault or a warning."""

    code = _code(_codes("finding"))
    pointer = _text("Where in the request, as a JSON Pointer. Empty for the request as a whole.")
    message = _text()


class Problem(_Open):
    """An error (RFC 9457), with every fault that was found."""

    type = _text()
    title = _text()
    status = _number()
    detail = _text()
    errors = _many(Finding)


class Group(_Open):
    type = _code(("chow", "pung", "kong", "pair"))
    tiles = _texts("The tiles that were held.")
    stands_for = _texts("What each is scored as.")
    concealed = _flag("False for an exposed meld, and for the group that a discard completed.")
    winning_tile = _text("The winning tile, if it is in this group.", null=True)
    winning_index = _number("Its place in `tiles`.", null=True)
    wild_indexes = fields.List(fields.Integer(), **_options("The wild cards' places in `tiles`."))
    declared = _flag("Whether it is one of `melds`.")


class HuItem(_Open):
    code = _code(_codes("hu"))
    label = _text()
    hu = _number()
    tiles = _texts()


class Hu(_Open):
    items = _many(HuItem)
    subtotal = _number("The sum of the items.")
    multiplier = _number()
    doubled = _number("`subtotal` × `multiplier`.")
    rounding = _number("What rounding added.")
    uncapped = _number("`doubled` + `rounding`.")
    total = _number("After the cap or 拉直: the figure that payments use.")


class TaiItem(_Open):
    code = _code(_codes("tai"))
    label = _text()
    tai = _number()
    doubles = _flag()


class Tai(_Open):
    items = _many(TaiItem)
    total = _number()
    paid = _number("The 台 that payments use: three for a 拉直, and 0 for a seat that did not win.")


class LazhiReason(_Open):
    code = _code(_codes("lazhi"))
    label = _text()


class Lazhi(_Open):
    applies = _flag()
    reasons = _many(LazhiReason)


class Transfer(_Open):
    payer = _text()
    payee = _text()
    chips = _number()


class Payment(Transfer):
    kind = _code(("win", "side", "transfer"))
    formula = _text()


class _Scored(_Open):
    won = _flag()
    reading = _many(Group, "The melds too. Without a complete hand, only the groups that score.")
    loose_tiles = _texts("The concealed tiles that are in no group of the reading.")
    hu = _one(Hu)
    tai = _one(Tai)
    lazhi = _one(Lazhi)


class _Paid(_Open):
    duanma = _flag()
    payments = _many(Payment, "None is of 0 chips.")
    net = _amounts("What each has won or lost.")
    warnings = _many(Finding)


class ScoreAnswer(_Scored, _Paid, _Ruled):
    """One seat's score. `net` leaves out what the other three pay each other."""

    seat_wind = _text()


class SeatScore(_Scored):
    zeroed = _flag("The winner's hand made this total 0. The items are kept.")


class _Settled(_Paid):
    winner = _text("Null if nobody won.", null=True)
    self_draw = _flag()
    discarder = _text(null=True)
    seats = _by_key(fields.Nested(SeatScore), "Empty if nobody won.")
    next_dealer = _text()


class NextDeal(_Open):
    """Keyed by the next deal's winds, ready to send back."""

    chips = _amounts("")
    duanma = _flag()


class SettleAnswer(_Settled, _Ruled):
    """One deal. `chips` and `next` are there if the request gave `chips`."""

    chips = _amounts("After the deal.", always=False)
    next = _one(NextDeal, always=False)


class MatchLine(_Settled):
    """One entry of a match, keyed by name."""

    number = _number("From 1. A repeated entry is not listed.")
    type = _code(("deal", "transfer", "rebuy"))
    id = fields.Raw(**_options("As it was sent, or null.", null=True))
    note = _text(null=True)
    dealer = _text()
    winds = _by_key(fields.String(), "From name to wind.")
    chips = _amounts("After this entry.")
    player = _text("For a rebuy: who bought.", always=False)
    bought = _number("For a rebuy: how many.", always=False)


class Standing(_Open):
    player = _text()
    rank = _number("By `net`. Ties share a rank.")
    chips = _number()
    bought = _number()
    net = _number("Won or lost. Bought chips are neither.")
    wins = _number()
    self_draws = _number()
    lazhi_count = _number()


class MatchAnswer(_Ruled):
    players = _texts()
    starting_chips = _amounts("")
    deals = _many(MatchLine)
    chips = _amounts("")
    standings = _many(Standing)
    next_dealer = _text()
    next_winds = _by_key(fields.String(), "From name to wind, for the next deal.")
    duanma_next = _flag()
    settle_up = _many(Transfer, "The fewest transfers that square the table.")
    warnings = _many(Finding, "Those of every entry.")


class WaitWorth(_Open):
    hu = _number("As `hu.total` of the score.")
    tai = _number("As `tai.total` of the score.")
    lazhi = _flag()
    chips = _number("All that the winner would take.")


class Wait(_Open):
    tile = _text()
    unseen = _number("The copies that are neither this seat's nor turned.")
    on_self_draw = _one(WaitWorth)
    on_discard = _one(WaitWorth, "Null for a wild card.", null=True)


class WaitsAnswer(_Ruled):
    seat_wind = _text()
    waits = _many(Wait, "In tile order. Empty for a hand that is not ready.")
    duanma = _flag()
    warnings = _many(Finding)


class BatchResult(_Open):
    """Just what `/v1/score` would answer for that hand, so pointers start at the hand."""

    score = _one(ScoreAnswer, always=False)
    problem = _one(Problem, always=False)


class BatchAnswer(_Ruled):
    results = _many(BatchResult)


class RuleValue(_Open):
    value = fields.Raw(required=True)
    meaning = _text()


class RuleRange(_Open):
    minimum = _number()
    maximum = _number()
    step = _number()


class HouseRule(_Open):
    """It has either `values` or a `range`."""

    name = _text()
    label = _text()
    meaning = _text()
    default = fields.Raw(required=True)
    value = fields.Raw(**_options("What this server uses."))
    values = _many(RuleValue, always=False)
    range = _one(RuleRange, always=False)


class RulesAnswer(_Ruled):
    house_rules = _many(HouseRule)


class TileInfo(_Open):
    code = _text()
    name = _text()
    kind = _code(("characters", "dots", "bamboos", "honor", "flower"))
    major = _flag()
    copies = _number()
    unicode = _text()
    spellings = _texts()
    tile_codes = _amounts("Its number in each numbering.")


class TilesAnswer(_Ruled):
    tiles = _many(TileInfo)


class ParseAnswer(_Ruled):
    tiles = _texts("In the plain codes, in tile order.")


class Health(_Ruled):
    status = _text()
    version = _text()
