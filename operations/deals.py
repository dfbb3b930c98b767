"""The operations on one deal, from parsed JSON to its answer. Each raises `FaultError`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from operations.pacing import checkpoint, paced
from schemas.answers import types
from schemas.answers.deal import score_answer, settle_answer
from schemas.answers.play import advice_answer, waits_answer
from schemas.answers.problems import problem_answer
from schemas.requests.base import Data
from schemas.requests.batch import BatchRequest, SettleBatchRequest
from schemas.requests.errors import load
from schemas.requests.house_rules import rules_of
from schemas.requests.score import (
    AdviceRequest,
    ScoreRequest,
    WaitsRequest,
    in_play,
    offer_of,
    one_seat,
)
from schemas.requests.settle import SettleRequest
from schemas.requests.tile_fields import numbering, spelling_warnings
from schemas.words import Words
from scoring.advice.advice import advise
from scoring.advice.waits import find_waits
from scoring.findings import FaultError
from scoring.rules import Rules
from scoring.table import deal
from scoring.table.showdown import score_seat

_SCORE, _SETTLE = ScoreRequest(), SettleRequest()
_BATCH, _SETTLE_BATCH = BatchRequest(), SettleBatchRequest()
_WAITS, _ADVICE = WaitsRequest(), AdviceRequest()


def score(body: object, rules: Rules, words: Words) -> types.ScoreAnswer:
    return scored(load(_SCORE, body), body, rules, words)


def scored(data: Data, body: object, rules: Rules, words: Words) -> types.ScoreAnswer:
    """`data` is `body` once it has been loaded."""
    asked = one_seat(data, rules)
    seat = score_seat(*asked)
    answer = score_answer(seat, asked.table, [*spelling_warnings(body), *seat.warnings], words)
    return {"id": data["id"], **answer} if "id" in data else answer


def batch(body: object, rules: Rules, words: Words) -> types.BatchAnswer:
    data = load(_BATCH, body)
    with inheriting(data, rules) as rules:
        results = _each(data["hands"], "score", lambda hand: score(hand, rules, words), words)
    return {"results": results, "rules": rules.changed}


def settle_batch(body: object, rules: Rules, words: Words) -> types.SettleBatchAnswer:
    data = load(_SETTLE_BATCH, body)
    with inheriting(data, rules) as rules:
        results = _each(data["deals"], "settlement", lambda one: settle(one, rules, words), words)
    return {"results": results, "rules": rules.changed}


def _each(bodies: list[object], key: str, run: Callable[[object], Any], words: Words) -> list[Any]:
    results = []
    for body in paced(bodies):
        try:
            results.append({key: run(body)})
        except FaultError as error:
            results.append({"problem": problem_answer(422, error.faults, words)})
    return results


@contextmanager
def inheriting(data: Data, rules: Rules) -> Iterator[Rules]:
    """Put a request's tile numbering in force for those inside it, and give them its rules."""
    token = numbering.set(data.get("tile_map") or data.get("tile_codes"))
    try:
        yield rules_of(data, rules)
    finally:
        numbering.reset(token)


def settle(body: object, rules: Rules, words: Words) -> types.SettleAnswer:
    return settled(load(_SETTLE, body), body, rules, words)


def settled(data: Data, body: object, rules: Rules, words: Words) -> types.SettleAnswer:
    """`data` is `body` once it has been loaded."""
    asked: deal.OneDeal = data["deal"]
    seating, chips, rules = asked.seating, asked.chips, rules_of(data, rules)
    sent = data["seats"].keys if "seats" in data else {}
    keys = [sent.get(wind) for wind in seating.chairs]  # Pointers use the request's spelling.
    try:
        paid = asked.settled(rules)
    except FaultError as error:
        raise FaultError(fault.with_seats_named(keys) for fault in error.faults) from None
    carried = deal.carried(chips, paid.net, paid.table.duanma, seating, rules) if chips else None
    warnings = [*spelling_warnings(body), *(w.with_seats_named(keys) for w in paid.warnings)]
    answer = settle_answer(paid, carried, warnings, words)
    return {"id": data["id"], **answer} if "id" in data else answer


def waits(body: object, rules: Rules, words: Words) -> types.WaitsAnswer:
    play = in_play(load(_WAITS, body), rules)._replace(pause=checkpoint)
    found = find_waits(play)
    return waits_answer(play, found, [*spelling_warnings(body), *found.warnings], words)


def advice(body: object, rules: Rules, words: Words) -> types.AdviceAnswer:
    play = in_play(data := load(_ADVICE, body), rules)._replace(pause=checkpoint)
    advised = advise(play, offer_of(data))
    return advice_answer(play, advised, [*spelling_warnings(body), *advised.warnings], words)
