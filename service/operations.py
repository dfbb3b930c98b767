"""What each POST does, from parsed JSON to its answer. Each raises `RefusedError`."""

from schemas.answers import Answer, match_answer, score_answer, settle_answer, waits_answer
from schemas.match_request import read_match
from schemas.pacing import paced
from schemas.parse_request import read_parse
from schemas.problems import problem_answer
from schemas.score_request import read_batch, read_score, read_waits
from schemas.settle_request import read_settle
from schemas.tile_fields import Numbering
from schemas.words import Words
from scoring.findings import RefusedError
from scoring.match import play_match
from scoring.rules import Rules
from scoring.seats import score_seat
from scoring.settlement import settle as settle_deal
from scoring.tiles import codes
from scoring.waits import find_waits


def score(body: object, rules: Rules, words: Words, numbering: Numbering | None = None) -> Answer:
    asked = read_score(body, rules, numbering)
    return score_answer(asked, score_seat(*asked), words)


def batch(body: object, rules: Rules, words: Words) -> Answer:
    hands, rules, numbering = read_batch(body, rules)
    results = []
    for hand in paced(hands):
        try:
            results.append({"score": score(hand, rules, words, numbering)})
        except RefusedError as refusal:
            results.append({"problem": problem_answer(422, refusal.faults, words)})
    return {"results": results, "rules": rules.changed}


def waits(body: object, rules: Rules, words: Words) -> Answer:
    hand, seat, table = read_waits(body, rules)
    return waits_answer(*find_waits(hand, seat, table), seat, table, words)


def parse_tiles(body: object, rules: Rules, words: Words) -> Answer:
    tiles, rules = read_parse(body, rules)
    return {"tiles": codes(tiles), "rules": rules.changed}


def settle(body: object, rules: Rules, words: Words) -> Answer:
    asked = read_settle(body, rules)
    try:
        settled = settle_deal(asked.deal, asked.duanma, asked.rules)
    except RefusedError as refusal:
        raise RefusedError(fault.keyed(asked.keys) for fault in refusal.faults) from None
    return settle_answer(asked, settled, words)


def match(body: object, rules: Rules, words: Words) -> Answer:
    players, chips, entries, rules = read_match(body, rules)
    return match_answer(play_match(players, chips, paced(entries), rules), rules, words)
