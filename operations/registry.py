"""Each operation by name, with the formats that its answer comes in besides JSON."""

import base64
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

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
from schemas.answers.reference import rules_answer, tiles_answer
from schemas.answers.types import File, Text
from schemas.words import Words
from scoring.rules import Rules

Run = Callable[[object, Rules, Words], Any]


def read_json(content: bytes, charset: str | None) -> object:
    return parse(decode(content, charset))


class Operation(NamedTuple):
    run: Run
    formats: Mapping[str, Callable[[Any, Words], str | bytes]] = {}
    summary: Run | None = None  # It gives the shorter answer of `detail=summary`.
    for_text: Run | None = (
        None  # It gives what the text is made of, where the answer is not enough.
    )
    read: Callable[[bytes, str | None], object] = read_json
    most_bytes: int = limits.BODY_BYTES
    is_quick: bool = False  # With a short body, it is mostly over in a moment.

    def answer(self, body: object, rules: Rules, words: Words, form: str, detail: str) -> Any:
        """Data for `json`, and otherwise text or a file's bytes. Raises `FaultError`."""
        # A sheet always has every entry, and a chat post needs none.
        short = form == "chat" or (detail == "summary" and form in ("json", "text"))
        run = self.summary if short else self.for_text if form == "text" else None
        return self.written((run or self.run)(body, rules, words), words, form)

    def written(self, answer: Any, words: Words, form: str) -> Any:
        return answer if form == "json" else self.formats[form](answer, words)


OPERATIONS = {
    "score": Operation(deals.score, {"text": score_receipt}, is_quick=True),
    "settle": Operation(deals.settle, {"text": settle_receipt}, is_quick=True),
    "match": Operation(
        matches.match,
        {"text": match_receipt, "csv": match_sheet, "chat": match_chat, "xlsx": match_workbook},
        summary=matches.summary,
    ),
    "waits": Operation(deals.waits, {"text": waits_receipt}, is_quick=True),
    "advice": Operation(deals.advice, {"text": advice_receipt}, is_quick=True),
    "play": Operation(playing.play, {"text": story_receipt}, for_text=playing.story, is_quick=True),
    "season": Operation(
        seasons.season,
        {"text": season_receipt, "csv": season_sheet, "chat": season_chat, "xlsx": season_workbook},
        read=seasons.json_or_sheet,
        most_bytes=limits.SEASON_BYTES,
    ),
    "audit": Operation(audit, {"text": audit_receipt}, most_bytes=limits.SEASON_BYTES),
    "score/batch": Operation(deals.batch),
    "settle/batch": Operation(deals.settle_batch),
    "tiles/parse": Operation(reading.parse_tiles, is_quick=True),
    "tiles/read": Operation(reading.typed_tiles, is_quick=True),
    "match/plain": Operation(reading.match_in_plain),
    "files/read": Operation(reading.file_contents, most_bytes=limits.SEASON_BYTES),
    "rules/resolve": Operation(house_rules.resolve, is_quick=True),
    "rules/example": Operation(house_rules.example),
}
# These take no request.
LISTINGS = {
    "rules": Operation(lambda _, rules, words: rules_answer(rules, words), {"text": rules_receipt}),
    "tiles": Operation(lambda _, rules, words: tiles_answer(rules)),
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
