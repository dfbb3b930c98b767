"""The operations on a match. Each raises `FaultError`."""

from operations.pacing import checkpoint
from schemas.answers import types
from schemas.answers.match import match_answer, match_summary
from schemas.requests.errors import load
from schemas.requests.match import MatchRequest, whole_match
from schemas.words import Words
from scoring.rules import Rules
from scoring.table.match import Match, play_match
from scoring.table.season import Heading

_MATCH = MatchRequest()


def match(body: object, rules: Rules, words: Words) -> types.MatchAnswer:
    return match_answer(*play(body, rules), words)


def summary(body: object, rules: Rules, words: Words) -> types.MatchSummary:
    return match_summary(*play(body, rules), words)


def play(body: object, rules: Rules) -> tuple[Match, Heading]:
    asked = whole_match(load(_MATCH, body), rules)
    played = play_match(
        asked.seating, asked.brought, asked.entries, asked.rules, checkpoint, asked.next_dealer
    )
    warnings = [*asked.warnings, *played.warnings]
    return played._replace(warnings=warnings), asked.heading
