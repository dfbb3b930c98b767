# Generated from schemas/ by `make generate`.
"""The types of the library's keywords and answers."""

import datetime
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypedDict

from schemas.answers.types import (
    AdviceAnswer,
    AuditAnswer,
    Awaited,
    BatchAnswer,
    BatchResult,
    Change,
    Choice,
    Claim,
    Debt,
    Difference,
    Disagreement,
    Discard,
    EventSeen,
    ExampleAnswer,
    ExampleChoice,
    ExampleSeat,
    Figures,
    File,
    FileAnswer,
    Finding,
    Finish,
    Fit,
    Group,
    Health,
    HouseRule,
    Hu,
    HuEntry,
    HuItem,
    Kong,
    LawfulMove,
    Lazhi,
    LazhiReason,
    MatchAnswer,
    MatchLine,
    MatchSummary,
    Month,
    NextDeal,
    ParseAnswer,
    Payment,
    PlainMatch,
    PlainMeld,
    PlayAnswer,
    PlayEvent,
    Preset,
    Problem,
    RefusedRecord,
    ResolvedRules,
    RobotMove,
    RuleRange,
    RulesAnswer,
    RuleValue,
    ScoreAnswer,
    SeasonAnswer,
    SeasonMatch,
    SeasonStanding,
    SeatInPlay,
    SeatScore,
    SeatSeen,
    SeatView,
    SetAside,
    SettleAnswer,
    SettleBatchAnswer,
    SettleBatchResult,
    SheetRead,
    Standing,
    Step,
    Tai,
    TaiEntry,
    TaiItem,
    Text,
    TileInfo,
    TileOnOffer,
    TileOutcome,
    TilesAnswer,
    Transfer,
    TypedAnswer,
    Undecided,
    Useful,
    Wait,
    WaitsAnswer,
    WaitWorth,
    WorkedExample,
)

__all__ = [
    "AdviceAnswer",
    "AdviceRequest",
    "AuditAnswer",
    "AuditRequest",
    "Awaited",
    "BatchAnswer",
    "BatchResult",
    "Change",
    "Choice",
    "Claim",
    "Debt",
    "Difference",
    "Disagreement",
    "Discard",
    "EventSeen",
    "ExampleAnswer",
    "ExampleChoice",
    "ExampleSeat",
    "Figures",
    "File",
    "FileAnswer",
    "Finding",
    "Finish",
    "Fit",
    "Group",
    "Health",
    "HouseRule",
    "Hu",
    "HuEntry",
    "HuItem",
    "Kong",
    "LawfulMove",
    "Lazhi",
    "LazhiReason",
    "MatchAnswer",
    "MatchLine",
    "MatchRequest",
    "MatchSummary",
    "Month",
    "NextDeal",
    "ParseAnswer",
    "Payment",
    "PlainMatch",
    "PlainMeld",
    "PlayAnswer",
    "PlayEvent",
    "PlayRequest",
    "Preset",
    "Problem",
    "RefusedRecord",
    "ResolvedRules",
    "RobotMove",
    "RuleRange",
    "RuleValue",
    "RulesAnswer",
    "ScoreAnswer",
    "ScoreRequest",
    "SeasonAnswer",
    "SeasonMatch",
    "SeasonRequest",
    "SeasonStanding",
    "SeatInPlay",
    "SeatScore",
    "SeatSeen",
    "SeatView",
    "SetAside",
    "SettleAnswer",
    "SettleBatchAnswer",
    "SettleBatchResult",
    "SettleRequest",
    "SheetRead",
    "Standing",
    "Step",
    "Tai",
    "TaiEntry",
    "TaiItem",
    "Text",
    "TileInfo",
    "TileOnOffer",
    "TileOutcome",
    "TilesAnswer",
    "Transfer",
    "TypedAnswer",
    "Undecided",
    "Useful",
    "Wait",
    "WaitWorth",
    "WaitsAnswer",
    "WaitsRequest",
    "WorkedExample",
]


class ScoreRequest(TypedDict, total=False):
    """One seat's hand, as tiles or as a count made at the table."""

    hand: str | Sequence[str | int] | None
    melds: Sequence[Mapping[Any, Any] | str | Sequence[str | int]] | None
    flowers: str | Sequence[str | int] | None
    flower_count: int | None
    extra_tai: int | None
    hu: int | None
    tai: int | None
    lazhi: bool | None
    three_identical_caishen: bool | None
    caishen: str | int | None
    winning_tile: str | int | None
    self_draw: bool | None
    special: str | None
    rules: Mapping[Any, Any] | None
    tile_codes: str | None
    tile_map: Mapping[Any, Any] | None
    empty_seats: Sequence[str] | None
    seat_wind: str
    won: bool | None
    duanma: bool | None
    discarder: str | None
    liable: str | None
    as_stated: bool | None
    id: str | int | None


class SettleRequest(TypedDict, total=False):
    """One deal: who won, and what each seat holds."""

    caishen: str | int | None
    winning_tile: str | int | None
    self_draw: bool | None
    special: str | None
    draw: bool | None
    as_stated: bool | None
    rules: Mapping[Any, Any] | None
    tile_codes: str | None
    tile_map: Mapping[Any, Any] | None
    empty_seats: Sequence[str] | None
    winner: str | None
    claimants: Sequence[str] | None
    discarder: str | None
    liable: str | None
    seats: Mapping[Any, Any] | None
    chips: Mapping[Any, Any] | None
    duanma: bool | None
    id: str | int | None


class MatchRequest(TypedDict, total=False):
    """All that has happened so far. To undo or correct an entry, send the list again."""

    rules: Mapping[Any, Any] | None
    tile_codes: str | None
    tile_map: Mapping[Any, Any] | None
    players: Sequence[str | None]
    starting_chips: int | None
    starting_chips_by_player: Mapping[Any, Any] | None
    duanma: bool | None
    deals: Sequence[Mapping[Any, Any]] | None
    as_stated: bool | None
    next_dealer: str | None
    next_duanma: bool | None
    title: str | None
    date: str | datetime.date | None
    id: str | int | None
    format: str | None
    version: int | None
    started: str | None
    changed: str | None
    copy_of: str | int | None


class WaitsRequest(TypedDict, total=False):
    """A hand of 16 tiles. Both ways of winning are answered, so `self_draw` is not used."""

    hand: str | Sequence[str | int] | None
    melds: Sequence[Mapping[Any, Any] | str | Sequence[str | int]] | None
    flowers: str | Sequence[str | int] | None
    flower_count: int | None
    caishen: str | int | None
    self_draw: bool | None
    rules: Mapping[Any, Any] | None
    tile_codes: str | None
    tile_map: Mapping[Any, Any] | None
    empty_seats: Sequence[str] | None
    seat_wind: str
    won: bool | None
    duanma: bool | None
    discarder: str | None
    as_stated: bool | None
    seen: str | Sequence[str | int] | None


class AdviceRequest(TypedDict, total=False):
    """A hand of 16 tiles, or of 17 before its discard."""

    hand: str | Sequence[str | int] | None
    melds: Sequence[Mapping[Any, Any] | str | Sequence[str | int]] | None
    flowers: str | Sequence[str | int] | None
    flower_count: int | None
    caishen: str | int | None
    self_draw: bool | None
    special: str | None
    rules: Mapping[Any, Any] | None
    tile_codes: str | None
    tile_map: Mapping[Any, Any] | None
    empty_seats: Sequence[str] | None
    seat_wind: str
    won: bool | None
    duanma: bool | None
    discarder: str | None
    as_stated: bool | None
    seen: str | Sequence[str | int] | None
    offered: str | int | None


class PlayRequest(TypedDict, total=False):
    """A deal from its start: the wall, and the moves so far."""

    rules: Mapping[Any, Any] | None
    tile_codes: str | None
    tile_map: Mapping[Any, Any] | None
    empty_seats: Sequence[str] | None
    caishen: str | int | None
    wall: str | Sequence[str | int] | None
    seed: str | None
    moves: Sequence[Mapping[Any, Any]] | None
    white_flowers: bool | None
    missed_wins: str | None
    finished: bool | None
    robots: Sequence[str] | None
    move_for: Sequence[str] | None
    views: bool | None
    players: Mapping[Any, Any] | None
    chips: Mapping[Any, Any] | None
    duanma: bool | None
    id: str | int | None


class SeasonRequest(TypedDict, total=False):
    """Matches to add up. A match's own `rules`, `as_stated` and numbering override the season's."""

    rules: Mapping[Any, Any] | None
    tile_codes: str | None
    tile_map: Mapping[Any, Any] | None
    matches: Sequence[Mapping[Any, Any] | str | bytes]
    as_stated: bool | None
    title: str | None
    names: Sequence[str] | None
    aliases: Mapping[Any, Any] | None
    settled_to: str | datetime.date | None
    lines: bool | None
    order: str | None
    from_: str | datetime.date | None
    to: str | datetime.date | None


class AuditRequest(TypedDict, total=False):
    """Records to check. A record's own `rules` and tile numbering override the audit's."""

    rules: Mapping[Any, Any] | None
    tile_codes: str | None
    tile_map: Mapping[Any, Any] | None
    records: Iterable[Mapping[Any, Any]]
    fit: bool | None
    ignore_fields: Sequence[str] | None
