"""The operations on one deal, from parsed JSON to its answer. Each raises `FaultError`."""

from collections.abc import Callable
from typing import Any

from operations.pacing import checkpoint, paced
from schemas.answers import types
from schemas.answers.deal import score_answer, settle_answer
from schemas.answers.play import advice_answer, waits_answer
from schemas.answers.problems import problem_answer
from schemas.requests.base import Data
from schemas.requests.errors import load
from schemas.requests.house_rules import rules_of
from schemas.requests.request import inherited
from schemas.requests.score import (
    AdviceRequest,
    BatchRequest,
    ScoreRequest,
    WaitsRequest,
    in_play,
    offer_of,
    one_seat,
)
from schemas.requests.settle import SettleBatchRequest, SettleRequest
from schemas.words import Words
from scoring.advice.advice import advise
from scoring.advice.waits import find_waits
from scoring.doubts import decided
from scoring.findings import FaultError
from scoring.rules import Rules
from scoring.table import deal
from scoring.table.showdown import score_seat

_SCORE, _SETTLE = ScoreRequest(), SettleRequest()
_BATCH, _SETTLE_BATCH = BatchRequest(), SettleBatchRequest()
_WAITS, _ADVICE = WaitsRequest(), AdviceRequest()


def score(body: object, rules: Rules, words: Words) -> types.ScoreAnswer:
    return scored(load(_SCORE, body), rules, words)


def scored(data: Data, rules: Rules, words: Words) -> types.ScoreAnswer:
    asked = one_seat(data, rules)
    seat = score_seat(*asked)
    # A score moves no chips, so with no winning tile it is still answered, beside every outcome.
    assumed = [doubt for doubt in seat.doubts if doubt.code == "winning_tile_assumed"]
    doubts = [doubt for doubt in seat.doubts if doubt not in assumed]
    warnings = [*data["warnings"], *decided(doubts, data["as_stated"]), *assumed]
    answer = score_answer(seat, asked.table, warnings, words)
    return {"id": data["id"], **answer} if "id" in data else answer


def batch(body: object, rules: Rules, words: Words) -> types.BatchAnswer:
    data = load(_BATCH, body)
    rules = rules_of(data, rules)
    results = _each(data, "hands", "score", lambda hand: score(hand, rules, words), words)
    return {"results": results, "rules": rules.changed}


def settle_batch(body: object, rules: Rules, words: Words) -> types.SettleBatchAnswer:
    data = load(_SETTLE_BATCH, body)
    rules = rules_of(data, rules)
    results = _each(data, "deals", "settlement", lambda one: settle(one, rules, words), words)
    return {"results": results, "rules": rules.changed}


def _each(
    data: Data, listed: str, key: str, run: Callable[[object], Any], words: Words
) -> list[Any]:
    results, outer = [], inherited(data)
    for body in paced(data[listed]):
        try:
            results.append({key: outer.run(run, body)})
        except FaultError as error:
            results.append({"problem": problem_answer(422, error.faults, words)})
    return results


def settle(body: object, rules: Rules, words: Words) -> types.SettleAnswer:
    return settled(load(_SETTLE, body), rules, words)


def settled(data: Data, rules: Rules, words: Words) -> types.SettleAnswer:
    asked: deal.OneDeal = data["deal"]
    seating, chips, rules = asked.seating, asked.chips, rules_of(data, rules)
    sent = data["seats"].keys if "seats" in data else {}
    keys = [sent.get(wind) for wind in seating.chairs]  # Pointers use the request's spelling.
    try:
        paid = asked.settled(rules)
        doubts = decided(paid.doubts, data["as_stated"])
    except FaultError as error:
        raise FaultError(fault.with_seats_named(keys) for fault in error.faults) from None
    carried = deal.carried(chips, paid.net, paid.table.duanma, seating, rules) if chips else None
    warnings = [*data["warnings"], *(doubt.with_seats_named(keys) for doubt in doubts)]
    answer = settle_answer(paid, carried, warnings, words)
    return {"id": data["id"], **answer} if "id" in data else answer


def waits(body: object, rules: Rules, words: Words) -> types.WaitsAnswer:
    play = in_play(data := load(_WAITS, body), rules)._replace(pause=checkpoint)
    found = find_waits(play)
    return waits_answer(play, found, [*data["warnings"], *found.warnings], words)


def advice(body: object, rules: Rules, words: Words) -> types.AdviceAnswer:
    play = in_play(data := load(_ADVICE, body), rules)._replace(pause=checkpoint)
    advised = advise(play, offer_of(data))
    return advice_answer(play, advised, [*data["warnings"], *advised.warnings], words)
