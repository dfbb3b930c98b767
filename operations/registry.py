"""Each operation by name, with the formats that its answer comes in besides JSON."""

import base64
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from marshmallow import Schema

from operations import deals, matches, playing, reading, seasons
from operations import rules as house_rules
from operations.audit.auditing import audit
from operations.decoding import decode
from operations.parsing import parse
from operations.receipts.audit import audit_receipt
from operations.receipts.chat import match_chat, season_chat
from operations.receipts.deal import score_receipt, settle_receipt
from operations.receipts.match import match_receipt, season_receipt
from operations.receipts.play import advice_receipt, waits_receipt
from operations.receipts.rules import rules_receipt
from operations.receipts.sheet import match_sheet, season_sheet
from operations.receipts.story import story_receipt
from operations.workbooks.writing import match_workbook, season_workbook
from schemas import limits
from schemas.answers.types import File, Text
from schemas.requests.audit import AuditRequest
from schemas.requests.match import MatchRequest
from schemas.requests.parse import FileRequest, ParseRequest, TypedRequest
from schemas.requests.play import PlayRequest
from schemas.requests.rules import ExampleRequest, RulesRequest
from schemas.requests.score import AdviceRequest, BatchRequest, ScoreRequest, WaitsRequest
from schemas.requests.season import SeasonRequest
from schemas.requests.settle import SettleBatchRequest, SettleRequest
from schemas.words import Words
from scoring.rules import Rules

Run = Callable[[object, Rules, Words], Any]


def read_json(content: bytes, charset: str | None) -> object:
    return parse(decode(content, charset))


class Operation(NamedTuple):
    """All that the doors and the spec know of one route. Its answer's type is `run`'s own."""

    run: Run
    request: type[Schema] | None
    client_name: str  # Generated clients name their method after it.
    about: str
    formats: Mapping[str, Callable[[Any, Words], str | bytes]] = {}
    summary: Run | None = None  # It gives the shorter answer of `detail=summary`.
    for_text: Run | None = None  # It gives what a receipt needs, where the answer is not enough.
    read: Callable[[bytes, str | None], object] = read_json
    most_bytes: int = limits.BODY_BYTES
    is_quick: bool = False  # With a short body, it is mostly over in a moment.

    def answer(self, body: object, rules: Rules, words: Words, form: str, detail: str) -> Any:
        """Return data for `json`, and otherwise text or a file's bytes. Raises `FaultError`."""
        # A sheet always has every entry, and a chat post needs none.
        is_short = form == "chat" or (detail == "summary" and form in ("json", "text"))
        run = self.run
        if is_short and self.summary:
            run = self.summary
        elif form == "text" and self.for_text:
            run = self.for_text
        return self.written(run(body, rules, words), words, form)

    def written(self, answer: Any, words: Words, form: str) -> Any:
        return answer if form == "json" else self.formats[form](answer, words)


OPERATIONS = {
    "score": Operation(
        deals.score,
        ScoreRequest,
        "score",
        "Score one seat's hand",
        {"text": score_receipt},
        is_quick=True,
    ),
    "settle": Operation(
        deals.settle,
        SettleRequest,
        "settle",
        "Settle one deal",
        {"text": settle_receipt},
        is_quick=True,
    ),
    "match": Operation(
        matches.match,
        MatchRequest,
        "playMatch",
        "Keep a whole match",
        {"text": match_receipt, "csv": match_sheet, "chat": match_chat, "xlsx": match_workbook},
        summary=matches.summary,
    ),
    "waits": Operation(
        deals.waits,
        WaitsRequest,
        "findWaits",
        "Find which tiles win",
        {"text": waits_receipt},
        is_quick=True,
    ),
    "advice": Operation(
        deals.advice,
        AdviceRequest,
        "advise",
        "Say what helps and what to discard",
        {"text": advice_receipt},
        is_quick=True,
    ),
    "play": Operation(
        playing.play,
        PlayRequest,
        "playDeal",
        "Follow a deal move by move",
        {"text": story_receipt},
        for_text=playing.story,
        is_quick=True,
    ),
    "season": Operation(
        seasons.season,
        SeasonRequest,
        "addUpSeason",
        "Add up a season",
        {"text": season_receipt, "csv": season_sheet, "chat": season_chat, "xlsx": season_workbook},
        read=seasons.json_or_sheet,
        most_bytes=limits.SEASON_BYTES,
    ),
    "audit": Operation(
        audit,
        AuditRequest,
        "audit",
        "Check what was really paid",
        {"text": audit_receipt},
        most_bytes=limits.SEASON_BYTES,
    ),
    "score/batch": Operation(deals.batch, BatchRequest, "scoreBatch", "Score many hands"),
    "settle/batch": Operation(
        deals.settle_batch, SettleBatchRequest, "settleBatch", "Settle many deals"
    ),
    "tiles/parse": Operation(
        reading.parse_tiles, ParseRequest, "parseTiles", "Read tiles into codes", is_quick=True
    ),
    "tiles/read": Operation(
        reading.typed_tiles,
        TypedRequest,
        "readTyped",
        "Read a typed hand and its melds",
        is_quick=True,
    ),
    "match/plain": Operation(
        reading.match_in_plain, MatchRequest, "plainMatch", "Put a match into plain codes"
    ),
    "files/read": Operation(
        reading.file_contents,
        FileRequest,
        "readFile",
        "Tell JSON from a sheet",
        most_bytes=limits.SEASON_BYTES,
    ),
    "rules/resolve": Operation(
        house_rules.resolve, RulesRequest, "resolveRules", "Spell out rules in full", is_quick=True
    ),
    "rules/example": Operation(
        house_rules.example, ExampleRequest, "showRule", "Work out a rule's example"
    ),
}
# These take no request.
LISTINGS = {
    "rules": Operation(
        house_rules.list_rules,
        None,
        "listRules",
        "List the house rules and presets",
        {"text": rules_receipt},
    ),
    "tiles": Operation(reading.list_tiles, None, "listTiles", "List the tiles and their spellings"),
}
DETAILS = ("full", "summary")

# Generated clients read only JSON, so each format also has a route that wraps it in some.
ROUTES = {
    f"{name}/{form}" if form else name: (name, form)
    for name, operation in OPERATIONS.items()
    for form in (None, *operation.formats)
}


def wrapped(output: bytes, form: str) -> File | Text:
    if form == "xlsx":
        return {"file": base64.b64encode(output).decode()}
    return {"text": output.decode()}
