"""The operations that read for a client, which then needs no parser or decoder of its own."""

from operations.decoding import file_text
from operations.parsing import parse
from operations.seasons import is_json
from schemas.answers import types
from schemas.answers.plain import plain_match, plain_meld
from schemas.answers.problems import findings_answer
from schemas.answers.reference import tiles_answer
from schemas.requests.errors import load
from schemas.requests.house_rules import rules_of
from schemas.requests.match import MatchRequest, whole_match
from schemas.requests.parse import FileRequest, ParseRequest, TypedRequest
from schemas.words import Words
from scoring.findings import FaultError
from scoring.rules import Rules
from scoring.tiles import codes

_PARSE, _TYPED, _MATCH, _FILE = ParseRequest(), TypedRequest(), MatchRequest(), FileRequest()


def list_tiles(_body: object, rules: Rules, _words: Words) -> types.TilesAnswer:
    return tiles_answer(rules)


def parse_tiles(body: object, rules: Rules, words: Words) -> types.ParseAnswer:
    data = load(_PARSE, body)
    return {
        "tiles": codes(sorted(data["tiles"])),
        "in_order": codes(data["tiles"]),
        "rules": rules_of(data, rules).changed,
        "warnings": findings_answer(data["warnings"], words),
    }


def typed_tiles(body: object, _rules: Rules, _words: Words) -> types.TypedAnswer:
    data = load(_TYPED, body)
    return {
        "tiles": codes(data["tiles"]),
        "melds": list(map(plain_meld, data["melds"])),
        "meld_places": data["meld_places"],
        "none": data["none"],
    }


def match_in_plain(body: object, rules: Rules, _words: Words) -> types.PlainMatch:
    return plain_match(whole_match(load(_MATCH, body), rules))


def file_contents(body: object, _rules: Rules, _words: Words) -> types.FileAnswer:
    content = load(_FILE, body)["file"]
    try:
        text = file_text(content) if is_json(content) else None
        if text is not None:
            parse(text)
    except FaultError as error:
        raise FaultError(fault.under("file") for fault in error.faults) from None
    return {"json_text": text}
