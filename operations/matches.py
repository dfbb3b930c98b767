"""The operations on a match. Each raises `FaultError`."""

from operations.pacing import checkpoint
from schemas.answers import types
from schemas.answers.match import match_answer, match_summary
from schemas.requests.errors import load
from schemas.requests.match import MatchRequest, WholeMatch, whole_match
from schemas.words import Words
from scoring.rules import Rules
from scoring.table.match import Match, play_match

_MATCH = MatchRequest()


def match(body: object, rules: Rules, words: Words) -> types.MatchAnswer:
    played, asked = play(body, rules)
    return match_answer(played, asked.heading, words)


def summary(body: object, rules: Rules, words: Words) -> types.MatchSummary:
    played, asked = play(body, rules)
    return match_summary(played, asked.heading, words)


def play(body: object, rules: Rules) -> tuple[Match, WholeMatch]:
    asked = whole_match(load(_MATCH, body), rules)
    played = play_match(
        asked.seating,
        asked.brought,
        asked.entries,
        asked.rules,
        checkpoint,
        next_dealer=asked.next_dealer,
        next_duanma=asked.next_duanma,
        duanma=asked.duanma,
        as_stated=asked.as_stated,
    )
    return played._replace(warnings=[*asked.warnings, *played.warnings]), asked
