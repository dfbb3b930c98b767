"""The operations on one deal, from parsed JSON to its answer. Each raises `FaultError`."""

from collections.abc import Iterator
from contextlib import contextmanager

from schemas.answers import types
from schemas.answers.deal import score_answer, settle_answer
from schemas.answers.play import advice_answer, waits_answer
from schemas.answers.problems import findings_answer, problem_answer
from schemas.requests.base import Data
from schemas.requests.errors import load
from schemas.requests.house_rules import rules_of
from schemas.requests.parse import ParseRequest
from schemas.requests.places import seating_of
from schemas.requests.score import (
    AdviceRequest,
    BatchRequest,
    ScoreRequest,
    WaitsRequest,
    in_play,
    one_seat,
)
from schemas.requests.settle import SettleRequest
from schemas.requests.tile_fields import numbering, spelling_warnings
from schemas.words import Words
from scoring.findings import FaultError
from scoring.play.advice import advise
from scoring.play.waits import find_waits
from scoring.rules import Rules
from scoring.table import deal
from scoring.table.showdown import score_seat
from scoring.tiles import codes

_SCORE, _BATCH, _SETTLE = ScoreRequest(), BatchRequest(), SettleRequest()
_WAITS, _ADVICE, _PARSE = WaitsRequest(), AdviceRequest(), ParseRequest()


def score(body: object, rules: Rules, words: Words) -> types.ScoreAnswer:
    asked = one_seat(load(_SCORE, body), rules)
    scored = score_seat(*asked)
    return score_answer(scored, asked.table, [*spelling_warnings(body), *scored.warnings], words)


def batch(body: object, rules: Rules, words: Words) -> types.BatchAnswer:
    data = load(_BATCH, body)
    results: list[types.BatchResult] = []
    with inheriting(data, rules) as rules:
        for hand in data["hands"]:
            try:
                results.append({"score": score(hand, rules, words)})
            except FaultError as error:
                results.append({"problem": problem_answer(422, error.faults, words)})
    return {"results": results, "rules": rules.changed}


@contextmanager
def inheriting(data: Data, rules: Rules) -> Iterator[Rules]:
    """Put a request's tile numbering in force for those inside it, and give them its rules."""
    token = numbering.set(data.get("tile_map") or data.get("tile_codes"))
    try:
        yield rules_of(data, rules)
    finally:
        numbering.reset(token)


def settle(body: object, rules: Rules, words: Words) -> types.SettleAnswer:
    data = load(_SETTLE, body)
    seating, rules = seating_of(data), rules_of(data, rules)
    chips = data["chips"].values if "chips" in data else None
    duanma = data.get("duanma", bool(chips and deal.starts_duanma(chips, seating, rules)))
    sent = data["seats"].keys if "seats" in data else {}
    keys = [sent.get(wind) for wind in seating.chairs]  # Pointers use the request's spelling.
    try:
        settled = deal.settle(data["deal"], seating, duanma, rules)
    except FaultError as error:
        raise FaultError(fault.with_seats_named(keys) for fault in error.faults) from None
    carried = deal.carried(chips, settled.net, duanma, seating, rules) if chips else None
    warnings = [*spelling_warnings(body), *(w.with_seats_named(keys) for w in settled.warnings)]
    return settle_answer(settled, carried, warnings, words)


def waits(body: object, rules: Rules, words: Words) -> types.WaitsAnswer:
    play = in_play(load(_WAITS, body), rules)
    found = find_waits(play)
    return waits_answer(play, found, [*spelling_warnings(body), *found.warnings], words)


def advice(body: object, rules: Rules, words: Words) -> types.AdviceAnswer:
    play = in_play(data := load(_ADVICE, body), rules)
    advised = advise(play, data.get("offered"))
    return advice_answer(play, advised, [*spelling_warnings(body), *advised.warnings], words)


def parse_tiles(body: object, rules: Rules, words: Words) -> types.ParseAnswer:
    data = load(_PARSE, body)
    return {
        "tiles": codes(sorted(data["tiles"])),
        "in_order": codes(data["tiles"]),
        "rules": rules_of(data, rules).changed,
        "warnings": findings_answer(spelling_warnings(body), words),
    }
