"""The shape of each answer. The library's types and the spec's are both these."""

from typing import Annotated, Any, Literal, NamedTuple, NotRequired, TypedDict

from schemas.words import WORDS
from scoring.table.lawful import MoveKind


class Shaped(NamedTuple):
    """Marks a dict that has the shape of this request schema in the spec."""

    schema: str


def _known(*codes: str, under: str | tuple[str, ...] = ()) -> str:
    """An open string: a generated client would fail on an enum that later grows."""
    sections = (under,) if isinstance(under, str) else under
    keys = (key.split(".") for key in WORDS["en"])
    listed = dict.fromkeys(codes or [code for section, code, *_ in keys if section in sections])
    return "Known values: " + ", ".join(f"`{code}`" for code in listed) + "."


Amounts = dict[str, int]
RuleValues = dict[str, str | int | bool | dict[str, str | int]]


class _Ruled(TypedDict):
    rules: Annotated[RuleValues, "The house rules in force that differ from the defaults."]


# The game fixes these, so they are enums.
Wind = Literal["east", "south", "west", "north"]


class LawfulMove(TypedDict):
    type: MoveKind
    tile: NotRequired[Annotated[str, "A chow's is its lowest. A win and a pass have none."]]


class Awaited(TypedDict):
    seat: Wind
    moves: Annotated[list[LawfulMove], "All that it may do: a win first, and a pass last."]


class TileOutcome(TypedDict):
    """What the win comes to on any of these tiles."""

    tiles: list[str]
    hu: Annotated[int, "As `hu.total` of the score."]
    tai: Annotated[int, "As `tai.total` of the score."]
    lazhi: bool
    chips: Annotated[int, "All that the winner takes."]


_ByWinningTile = Annotated[
    list[TileOutcome],
    "Where no winning tile is named and the chips depend on it: each outcome, least first.",
]


class Finding(TypedDict):
    """A fault or a warning."""

    code: Annotated[str, _known(under="finding")]
    pointer: Annotated[str, "Where in the request, as a JSON Pointer. Empty for the whole of it."]
    message: str
    plain: NotRequired[Annotated[str, "The message without the API's names, for a player."]]
    doubt: NotRequired[Annotated[bool, "True for a doubt, which `as_stated` pays as it stands."]]
    by_winning_tile: NotRequired[_ByWinningTile]
    source: NotRequired[Annotated[str, "In a season with `names`: that of the match concerned."]]
    distance: NotRequired[Annotated[int, "For `not_a_winning_hand`: that of the 17 tiles."]]
    waits: NotRequired[Annotated[list[str], "Likewise: the waits without `winning_tile`."]]
    row: NotRequired[Annotated[int, "In a sheet, from 1."]]
    worksheet: NotRequired[Annotated[str, "In a workbook."]]
    column: NotRequired[Annotated[str, "In a sheet, as its letters."]]
    options: NotRequired[
        Annotated[
            list[dict[str, Any]], "For a sheet: each way to settle this, as fields to add to it."
        ]
    ]
    readings: NotRequired[Annotated[list[str], "What each of `options` means, in words."]]
    text: NotRequired[Annotated[str, "For `unclear_sheet`: the start of what stands there."]]
    waiting: NotRequired[
        Annotated[list[Awaited], "For `unlawful_move`: that seat, if it was awaited."]
    ]


class Problem(TypedDict):
    """An error (RFC 9457), with every fault that was found."""

    type: str
    title: str
    status: int
    detail: str
    errors: list[Finding]


class Group(TypedDict):
    type: Annotated[str, _known("chow", "pung", "kong", "pair", "single")]
    tiles: Annotated[list[str], "The tiles that were held."]
    stands_for: Annotated[list[str], "What each is scored as."]
    concealed: Annotated[bool, "False for an exposed meld, and the group that a discard completed."]
    winning_tile: Annotated[str | None, "The winning tile, if it is in this group."]
    winning_index: Annotated[int | None, "Its place in `tiles`."]
    wild_indexes: Annotated[list[int], "The wild cards' places in `tiles`."]
    declared: Annotated[bool, "Whether it is one of `melds`."]


class HuItem(TypedDict):
    code: Annotated[str, _known(under="hu")]
    label: str
    hu: int
    tiles: list[str]


class Step(TypedDict):
    code: Annotated[str, _known(under="step")]
    label: str
    hu: Annotated[int, "The figure that it leaves."]


class Hu(TypedDict):
    items: list[HuItem]
    subtotal: Annotated[int, "The sum of the items."]
    multiplier: int
    doubled: Annotated[int, "`subtotal` × `multiplier`."]
    rounding: Annotated[int, "What rounding added."]
    uncapped: Annotated[int, "`doubled` + `rounding`."]
    total: Annotated[int, "After the cap or 拉直: the figure that payments use."]
    steps: Annotated[list[Step], "From `subtotal` to `total`, in order."]


class TaiItem(TypedDict):
    code: Annotated[str, _known(under=("pattern", "tai"))]
    label: str
    tai: int
    doubles: bool


class Tai(TypedDict):
    items: list[TaiItem]
    total: int
    paid: Annotated[int, "The 台 that payments use: a 拉直's, and 0 for a seat that did not win."]


class LazhiReason(TypedDict):
    code: Annotated[str, _known(under=("pattern", "lazhi"))]
    label: str


class Lazhi(TypedDict):
    applies: bool
    reasons: list[LazhiReason]


class Transfer(TypedDict):
    payer: str
    payee: str
    chips: int


class Payment(Transfer):
    kind: Annotated[str, _known("win", "side", "transfer")]
    formula: str
    rounding: NotRequired[Annotated[int, "What 断筹 added: the last term of `formula`."]]
    on_behalf_of: NotRequired[Annotated[str, "Whose share this is, if not the payer's own."]]


class Scored(TypedDict):
    won: bool
    reading: Annotated[list[Group], "The melds too. With no complete hand, the groups that score."]
    loose_tiles: Annotated[list[str], "The concealed tiles that are in no group of the reading."]
    wild_cards: Annotated[list[str], "The wild cards that are held."]
    void_wilds: Annotated[list[str], "Those of them that count for nothing, under 财神卖兵."]
    hu: Hu
    tai: Tai
    lazhi: Lazhi


class Dealt(TypedDict):
    discarder: str | None
    liable: Annotated[str | None, "包牌: who paid every share."]
    self_draw: bool
    special: Annotated[str | None, _known(under="special")]
    caishen: Annotated[str | None, "The turned tile, if one was given."]
    duanma: bool
    tai_chips: Annotated[int, "The chips for the win itself, and for each 台, in this deal."]
    who_pays: Annotated[str | None, _known("share", "liable", "all", "alone")]
    dealer_stake: Annotated[int, "What the 弧 are multiplied by where the dealer pays or is paid."]


class _Paid(TypedDict):
    payments: Annotated[list[Payment], "None is of 0 chips."]
    net: Annotated[Amounts, "What each has won or lost."]
    warnings: list[Finding]


class _Identified(TypedDict):
    id: NotRequired[Annotated[str | int, "As it was sent."]]


class ScoreAnswer(_Identified, Scored, Dealt, _Paid, _Ruled):
    """One seat's score. `net` leaves out what the others pay each other."""

    seat_wind: str
    by_winning_tile: _ByWinningTile


class SeatScore(Scored):
    zeroed: Annotated[bool, "The winner's hand made this total 0. The items are kept."]


class Outcome(Dealt):
    winner: Annotated[str | None, "Null if nobody won."]
    beaten: Annotated[list[str], "The claimants who did not win."]
    seats: Annotated[dict[str, SeatScore], "Empty unless a win was scored."]


class Settled(Outcome, _Paid):
    next_dealer: str


class NextDeal(TypedDict):
    """Keyed by the next deal's winds, ready to send back."""

    chips: Amounts
    duanma: bool
    empty_seats: NotRequired[Annotated[list[str], "At a table of two or three."]]


class SettleAnswer(_Identified, Settled, _Ruled):
    """One deal. `chips` and `next` are there if the request gave `chips`."""

    chips: NotRequired[Annotated[Amounts, "After the deal."]]
    next: NotRequired[NextDeal]


class MatchLine(Settled):
    """One entry of a match, keyed by name. `net` has those who are seated or concerned."""

    number: Annotated[int, "From 1. A repeated entry is not listed."]
    type: Annotated[str, _known("deal", "transfer", "rebuy", "seating", "result")]
    id: Annotated[str | int | None, "As it was sent, or null."]
    note: str | None
    dealer: str
    winds: Annotated[dict[str, str], "From name to wind, for those who are seated."]
    chips: Annotated[Amounts, "After this entry, for all who have sat."]
    player: NotRequired[Annotated[str, "For a rebuy: who bought."]]
    bought: NotRequired[Annotated[int, "For a rebuy: how many."]]
    players: NotRequired[Annotated[list[str | None], "For a seating: the new chairs."]]


class Figures(TypedDict):
    player: str
    rank: Annotated[int, "By `net`. Ties share a rank."]
    bought: int
    net: Annotated[int, "Won or lost. Bought chips are neither."]
    wins: int
    wins_known: Annotated[bool, "False if a sheet did not say who won: `wins` is then a least."]
    self_draws: int
    lazhi_count: int
    deals: Annotated[int, "Deals played, draws included."]
    dealt_in: Annotated[int, "放炮, where a discarder was given."]
    best_hu: Annotated[int, "The highest total won with, or 0."]


class Standing(Figures):
    chips: int


class _Headed(TypedDict):
    id: str | None
    title: str | None
    date: str | None
    deal_count: Annotated[int, "Deals and results, draws included."]


class MatchSummary(_Headed, _Ruled):
    players: Annotated[list[str], "Everyone who sat, in the order in which they came."]
    starting_chips: Amounts
    chips: Amounts
    standings: list[Standing]
    next_dealer: str
    next_winds: Annotated[dict[str, str], "From name to wind, for the next deal."]
    next_seating: Annotated[list[str | None], "Its chairs, from the dealer's."]
    duanma_next: bool
    settle_up: Annotated[list[Transfer], "Squares everyone. For up to 12, in the fewest transfers."]
    warnings: Annotated[list[Finding], "Those of every entry."]


class MatchAnswer(MatchSummary):
    deals: Annotated[list[MatchLine], "Left out under `detail=summary`."]


class Finish(TypedDict):
    match: Annotated[int, "Its `number` in `matches`."]
    rank: int
    net: int
    running: Annotated[int, "The season's net, up to and with this match."]


class SeasonStanding(Figures):
    matches: Annotated[int, "Matches played."]
    record: Annotated[list[Finish], "Match by match."]


class SeasonMatch(_Headed):
    number: Annotated[int, "From 1, in the order sent. A repeated match is listed once."]
    pointer: Annotated[str, "Where it is in the request."]
    players: list[str]
    standings: list[Figures]
    rules: Annotated[RuleValues | None, "As in a match's answer. Null for a sheet."]


class Month(TypedDict):
    month: Annotated[str, "Such as 2026-12."]
    matches: Annotated[list[int], "Their `number`s."]
    standings: list[Figures]


class SetAside(TypedDict):
    """A row, column, chat line or worksheet that holds a figure, and did not count."""

    worksheet: str | None
    row: Annotated[int | None, "From 1. With no `row` and no `column`, it is the whole worksheet."]
    column: Annotated[str | None, "As its letters."]
    why: Annotated[str, _known(under="why")]
    label: str
    text: Annotated[str, "Its start."]
    options: Annotated[dict[str, Any] | None, "Fields of the sheet that would make it count."]


class Debt(TypedDict):
    payer: Annotated[str | None, "Null only where `players` left out someone who lost."]
    payee: Annotated[str | None, "Null for what was paid in fees."]
    chips: int


class SheetRead(TypedDict):
    """How a sheet, or one worksheet of a workbook, was read."""

    pointer: str
    source: Annotated[str | None, "Its entry in `names`."]
    worksheet: str | None
    layout: Annotated[str, _known(under="layout")]
    players: list[str]
    values: Annotated[str, _known(under="values")]
    starting_chips: Annotated[int | None, "What was taken off each count."]
    ignored: Annotated[list[str], "The headings of the columns that were not counted."]
    label: Annotated[str, "All this in a sentence."]
    matches: Annotated[int, "How many of its matches count."]
    first_date: str | None
    last_date: str | None
    set_aside: Annotated[list[SetAside], "A file's first sheet also has its whole worksheets."]
    counted: NotRequired[Annotated[list[SetAside], "With `lines`. Their `options` leave them out."]]


_Period = TypedDict("_Period", {"from": str | None, "to": str | None})


class SeasonAnswer(_Period, _Ruled):
    title: str | None
    standings: Annotated[list[SeasonStanding], "Best `net` first."]
    matches: list[SeasonMatch]
    months: Annotated[list[Month], "In order. A match with no date is in none."]
    settled_to: str | None
    settle_up: Annotated[list[Debt], "Squares everyone, for the matches after `settled_to`."]
    sheets: list[SheetRead]
    warnings: list[Finding]


class WaitWorth(TypedDict):
    hu: Annotated[int, "As `hu.total` of the score."]
    tai: Annotated[int, "As `tai.total` of the score."]
    paid_tai: Annotated[int, "As `tai.paid` of the score."]
    lazhi: bool
    chips: Annotated[int, "All that the winner would take."]


class _Unseen(TypedDict):
    tile: str
    unseen: Annotated[int, "The copies that are not this seat's, not turned and not `seen`."]


class Wait(_Unseen):
    on_self_draw: WaitWorth
    on_discard: Annotated[WaitWorth | None, "Null for a wild card."]


class InPlay(_Ruled):
    seat_wind: str
    distance: Annotated[int, "向听: -1 is complete, 0 is ready, 1 is a tile from ready."]
    duanma: bool
    warnings: list[Finding]


class _Ready(TypedDict):
    chips: NotRequired[
        Annotated[
            float | None,
            "If the 16 are ready: what a self-drawn win takes, averaged over every unseen copy of "
            "the winning tiles. Null if none is unseen.",
        ]
    ]


class WaitsAnswer(InPlay, _Ready):
    waits: Annotated[list[Wait], "In tile order. Empty if no tile that is left would win."]


class Useful(_Unseen):
    """A tile that lowers the distance. Where the hand is ready, it has a wait's figures."""

    on_self_draw: NotRequired[WaitWorth]
    on_discard: NotRequired[WaitWorth | None]


class Discard(_Ready):
    tile: str
    distance: Annotated[int, "Of the 16 tiles that it leaves."]
    useful: list[Useful]
    unseen: Annotated[int, "The sum of theirs."]


class Kong(Discard):
    type: Annotated[str, _known("concealed_kong", "kong")]


class Choice(TypedDict):
    type: Annotated[str, _known("win", "discard", "concealed_kong", "kong", "pung", "chow", "pass")]
    tile: NotRequired[Annotated[str, "The discard, or the meld's lowest tile."]]
    discard: NotRequired[Annotated[str, "The best discard after a pung or a chow."]]


class Claim(Choice):
    """A win has the figures of a wait's `on_discard`. The others have those of a discard."""

    distance: NotRequired[int]
    useful: NotRequired[list[Useful]]
    unseen: NotRequired[int]
    chips: NotRequired[Annotated[float | None, "What a win takes, or a ready hand's average."]]
    hu: NotRequired[int]
    tai: NotRequired[int]
    paid_tai: NotRequired[int]
    lazhi: NotRequired[bool]


class AdviceAnswer(InPlay, _Ready):
    three_caishen: Annotated[bool, "The hand has won already, and is laid down."]
    wild: Annotated[list[str], "The tiles that are wild for this seat."]
    useful: NotRequired[Annotated[list[Useful], "For 16 tiles, in tile order."]]
    unseen: NotRequired[Annotated[int, "The sum of theirs."]]
    discards: NotRequired[Annotated[list[Discard], "For 17 tiles: the lawful ones, best first."]]
    kongs: NotRequired[Annotated[list[Kong], "For 17 tiles, best first."]]
    claims: NotRequired[Annotated[list[Claim], "With `offered`, best first."]]
    best: NotRequired[Annotated[Choice, "What to do, where there is anything to choose."]]
    pays_more: NotRequired[Annotated[Claim, "A choice with fewer tiles but clearly more chips."]]


class PlainMeld(TypedDict):
    type: Annotated[str, _known("chow", "pung", "kong", "concealed_kong")]
    tiles: list[str]


class TileOnOffer(TypedDict):
    seat: Wind
    tile: str
    type: Literal["discard", "added_kong"]


class SeatInPlay(TypedDict):
    hand: Annotated[list[str], "The concealed tiles, in tile order, with `drawn` and `wild`."]
    melds: list[PlainMeld]
    flowers: Annotated[list[str], "Those set aside."]
    discards: Annotated[list[str], "In order. One that was claimed is gone from them."]
    wild: Annotated[list[str], "The wild cards in `hand`."]
    drawn: Annotated[str | None, "The tile just drawn, until the seat has moved."]


class PlayEvent(TypedDict):
    seat: Wind
    type: Literal["draw", "flower", MoveKind]
    tile: NotRequired[str]


class EventSeen(PlayEvent):
    """Another seat's draw has no `tile`."""

    number: Annotated[int, "From 1, and the same in every view."]


class SeatSeen(TypedDict):
    """Only the seat whose view it is has `hand`, `wild` and `drawn`."""

    melds: list[PlainMeld]
    flowers: list[str]
    discards: list[str]
    tiles_held: int
    hand: NotRequired[list[str]]
    wild: NotRequired[list[str]]
    drawn: NotRequired[str | None]
    player: NotRequired[Annotated[str, "From `players`."]]


class SeatView(TypedDict):
    """All that one seat may know. It can be sent to that player as it is."""

    seat: Wind
    caishen: str
    duanma: bool
    turn: Annotated[Wind | None, "Null while a tile is on offer, in 分张 and at the end."]
    offer: TileOnOffer | None
    tiles_left: int
    moves: Annotated[list[LawfulMove], "All that this seat may do now."]
    seats: dict[str, SeatSeen]
    events: Annotated[list[EventSeen], "All that has taken effect since the deal."]
    settlement: SettleAnswer | None


class RobotMove(LawfulMove):
    seat: Wind


_SettleRequest = Annotated[dict[str, Any], Shaped("SettleRequest")]
_MatchEntry = Annotated[dict[str, Any], Shaped("MatchEntry")]


class PlayAnswer(_Identified, _Ruled):
    """Where a deal stands. It shows every hand, so send a player only one of `views`."""

    caishen: Annotated[str, "The turned tile."]
    waiting: Annotated[list[Awaited], "Each seat that is to move. Empty at the end."]
    offer: TileOnOffer | None
    seats: dict[str, SeatInPlay]
    tiles_left: Annotated[int, "Those not taken, the turned one among them."]
    events: Annotated[list[PlayEvent], "What has taken effect, from the last of `moves` on."]
    robot_moves: Annotated[list[RobotMove], "What the robots did. Add them to `moves`."]
    views: NotRequired[Annotated[dict[str, SeatView], "By wind, if they were asked for."]]
    settle_request: Annotated[_SettleRequest | None, "At the end: the deal, for `/v1/settle`."]
    match_entry: Annotated[_MatchEntry | None, "At the end, with `players`: for `/v1/match`."]
    settlement: Annotated[SettleAnswer | None, "At the end: that route's answer."]
    warnings: list[Finding]


class BatchResult(TypedDict):
    """Just what `/v1/score` would answer for that hand, so pointers start at the hand."""

    score: NotRequired[ScoreAnswer]
    problem: NotRequired[Problem]


class BatchAnswer(_Ruled):
    results: list[BatchResult]


class SettleBatchResult(TypedDict):
    """Just what `/v1/settle` would answer for that deal, so pointers start at the deal."""

    settlement: NotRequired[SettleAnswer]
    problem: NotRequired[Problem]


class SettleBatchAnswer(_Ruled):
    results: list[SettleBatchResult]


class Difference(TypedDict):
    field: Annotated[str, "Such as `paid.east` or `stated.hu`."]
    recorded: int
    expected: int


class _Listed(TypedDict):
    index: Annotated[int, "Its place among the records, from 0."]
    id: str | int | None
    source: NotRequired[Annotated[str, "From the command: its file and line."]]


class Disagreement(_Listed):
    differences: list[Difference]
    receipt: Annotated[list[str], "The lines that explain the expected figures."]


class RefusedRecord(_Listed):
    problem: Annotated[Problem, "Its pointers start at the record."]


class Checked(TypedDict):
    agree: int
    agree_under_duanma: Annotated[int, "Of `disagree`: they do not say, and would under 断码."]
    disagree: list[Disagreement]
    refused: list[RefusedRecord]


Change = TypedDict(
    "Change",
    {
        "rule": Annotated[str, "A `name` from `GET /v1/rules`, or `preset`."],
        "label": Annotated[str, "The change, in a player's words."],
        "from": str | int | bool | None,
        "to": str | int | bool,
        "explains": Annotated[int, "The records that agree only with this change."],
    },
)


class Undecided(TypedDict):
    rule: str
    values: Annotated[list[str | int | bool], "The fitted value, then others that do as well."]
    came_up: Annotated[bool, "False if no record's figures depend on it."]


class Fit(Checked):
    """The rules that the records were paid by, and how they agree with those."""

    found: Annotated[bool, "False if no rules were found that fit a third of the wins."]
    rules: Annotated[RuleValues, "Ready to send."]
    changes: list[Change]
    mentioned: Annotated[list[Change], "They explain fewer than three records, so are not made."]
    undecided: list[Undecided]


class AuditAnswer(Checked, _Ruled):
    records: int
    fit: NotRequired[Annotated[Fit, "If it was asked for."]]


class RuleValue(TypedDict):
    value: str | int | bool
    meaning: str


class RuleRange(TypedDict):
    minimum: int
    maximum: int
    step: int


class _Described(TypedDict):
    name: Annotated[str, "An entry's is such as `tai.half_flush`."]
    label: str
    meaning: str
    group: Annotated[str, "The heading that it goes under."]
    default: str | int | bool
    value: Annotated[str | int | bool, "What this server uses."]
    example: Annotated[dict[str, Any], "A request whose answer it changes."]
    example_route: str


class HouseRule(_Described):
    """It has either `values` or a `range`."""

    values: NotRequired[list[RuleValue]]
    range: NotRequired[RuleRange]


class HuEntry(_Described):
    code: Annotated[str, "Its key in the table."]
    range: RuleRange


class TaiEntry(HuEntry):
    lazhi: Annotated[bool, "Whether it may be worth `lazhi`."]
    doubles: Annotated[bool, "Whether it doubles the 弧 under `doubling: named`."]
    switch: Annotated[str | int | None, "Its worth while the house rule of its code is on."]


class Preset(TypedDict):
    name: str
    label: str
    rules: Annotated[RuleValues, "Its values that differ from the defaults."]


class RulesAnswer(_Ruled):
    house_rules: list[HouseRule]
    hu: list[HuEntry]
    tai: list[TaiEntry]
    presets: list[Preset]


class ExampleSeat(TypedDict):
    label: Annotated[str, "Who it is, and how they won or what they counted."]
    tiles: Annotated[list[list[str]], "The hand, each meld, and the flowers."]


class ExampleChoice(TypedDict):
    value: str | int | bool
    meaning: str
    outcome: Annotated[str, "What the example comes to with this value."]


class WorkedExample(TypedDict):
    situation: str
    seats: list[ExampleSeat]
    choices: list[ExampleChoice]


class ExampleAnswer(WorkedExample, _Ruled):
    """A rule's example, worked out under each of its choices."""

    more: Annotated[list[WorkedExample], "Others, where one cannot tell all the choices apart."]


class ResolvedRules(_Ruled):
    settings: Annotated[dict[str, str | int | bool], "Every rule and entry, by its `name`."]
    file: Annotated[str, "A rules file with these rules."]


class TileInfo(TypedDict):
    code: str
    name: str
    kind: Annotated[str, _known("characters", "dots", "bamboos", "honor", "flower")]
    major: bool
    copies: int
    unicode: str
    spellings: list[str]
    tile_codes: Annotated[Amounts, "Its number in each numbering."]
    flower_under: Annotated[
        RuleValues | None, "The house rules, if any, under which it is a flower. Null for never."
    ]
    own_flower_of: Annotated[str | None, "The seat for which it is always wild."]
    caishen: Annotated[list[str], "The tiles that are caishen when this one is turned."]


class TilesAnswer(_Ruled):
    tiles: list[TileInfo]


class ParseAnswer(_Ruled):
    tiles: Annotated[list[str], "In the plain codes, in tile order."]
    in_order: Annotated[list[str], "The same tiles, in the order sent."]
    warnings: list[Finding]


class TypedAnswer(TypedDict):
    tiles: Annotated[list[str], "The concealed tiles, in the order typed."]
    melds: list[PlainMeld]
    meld_places: Annotated[list[int], "How many of `tiles` were typed before each meld."]
    none: Annotated[bool, "The text is 无 or `none`, which a request's `caishen` may be."]


class PlainMatch(TypedDict):
    match: Annotated[dict[str, Any], "A request for the same match, in the plain codes."]


class FileAnswer(TypedDict):
    json_text: Annotated[str | None, "The file's JSON. It is null for a sheet or a workbook."]


class Text(TypedDict):
    """A receipt, a post or a sheet, inside JSON."""

    text: str


class File(TypedDict):
    """A workbook, inside JSON."""

    file: Annotated[str, "In base64."]


class Health(_Ruled):
    status: str
    version: str
