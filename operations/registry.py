"""Each operation by name, with the formats that its answer comes in besides JSON."""

import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import orjson

from operations import deals, matches
from operations.parsing import parse
from operations.receipts.chat import match_chat, season_chat
from operations.receipts.deal import score_receipt, settle_receipt
from operations.receipts.match import match_receipt, season_receipt
from operations.receipts.play import advice_receipt, waits_receipt
from operations.sheets.writing import match_sheet, season_sheet
from schemas import limits
from schemas.words import Words
from scoring.rules import Rules

Run = Callable[[object, Rules, Words], Any]

_LOOKS_LIKE_JSON = re.compile(r'\s*(\{|\[\s*[\[\]{"]|$)')


def json_or_sheet(text: str) -> object:
    return parse(text) if _LOOKS_LIKE_JSON.match(text) else text


class Operation(NamedTuple):
    run: Run
    formats: Mapping[str, Callable[[Any, Words], str]] = {}
    summary: Run | None = None  # It gives the shorter answer of `detail=summary`.
    read: Callable[[str], object] = parse
    most_bytes: int = limits.BODY_BYTES

    def rendered(self, body: object, rules: Rules, words: Words, form: str, detail: str) -> bytes:
        """Raises `FaultError`. A sheet always has every entry, and a chat post needs none."""
        short = form == "chat" or (detail == "summary" and form != "csv")
        answer = (self.summary if short and self.summary else self.run)(body, rules, words)
        if form == "json":
            return orjson.dumps(answer, option=orjson.OPT_APPEND_NEWLINE)
        return self.formats[form](answer, words).encode()


OPERATIONS = {
    "score": Operation(deals.score, {"text": score_receipt}),
    "settle": Operation(deals.settle, {"text": settle_receipt}),
    "match": Operation(
        matches.match,
        {"text": match_receipt, "csv": match_sheet, "chat": match_chat},
        summary=matches.summary,
    ),
    "waits": Operation(deals.waits, {"text": waits_receipt}),
    "advice": Operation(deals.advice, {"text": advice_receipt}),
    "season": Operation(
        matches.season,
        {"text": season_receipt, "csv": season_sheet, "chat": season_chat},
        read=json_or_sheet,
        most_bytes=limits.SEASON_BYTES,
    ),
    "score/batch": Operation(deals.batch),
    "tiles/parse": Operation(deals.parse_tiles),
}
DETAILS = ("full", "summary")
