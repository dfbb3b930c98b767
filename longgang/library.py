"""The operations as Python functions."""

import base64
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date
from itertools import starmap
from typing import Any, Literal, SupportsIndex, Unpack, overload

import msgspec

from longgang import types
from longgang.errors import RefusedError
from operations.audit.auditing import audit_log, plan_of
from operations.audit.checking import LogEntry
from operations.output import as_bytes
from operations.parsing import SURROGATE
from operations.registry import DETAILS, OPERATIONS
from schemas import limits
from schemas.answers.problems import problem_answer
from schemas.requests.audit import AuditRequest
from schemas.requests.errors import load
from schemas.words import LANGUAGES, WORDS, Words, primary_language
from scoring.findings import FaultError, Path, refuse
from scoring.rules import DEFAULT_RULES

_AUDIT = AuditRequest()


def score(*, lang: str = "en", **fields: Unpack[types.ScoreRequest]) -> types.ScoreAnswer:
    """Score one seat's hand and, for a winner, say what the others pay.

    >>> answer = score(seat_wind="south", caishen="5p", hand="123m 456m 789s 5p 99p 22s",
    ...                melds=["CCC"], winning_tile="5m", self_draw=True)
    >>> answer["hu"]["total"], answer["net"]["south"]
    (80, 50)
    """
    answer: types.ScoreAnswer = _call("score", fields, lang)
    return answer


def settle(*, lang: str = "en", **fields: Unpack[types.SettleRequest]) -> types.SettleAnswer:
    """Settle one deal: every seat's score, and every payment.

    >>> seats = {"east": {"hu": 120, "tai": 2}, "south": {"hu": 10}, "west": {"hu": 40}}
    >>> settle(winner="east", seats=seats, empty_seats=["north"])["net"]
    {'east': 66, 'south': -36, 'west': -30}
    """
    answer: types.SettleAnswer = _call("settle", fields, lang)
    return answer


@overload
def match(
    *, lang: str = "en", detail: Literal["full"] = "full", **fields: Unpack[types.MatchRequest]
) -> types.MatchAnswer: ...
@overload
def match(
    *, lang: str = "en", detail: Literal["summary"], **fields: Unpack[types.MatchRequest]
) -> types.MatchSummary: ...
def match(*, lang: str = "en", detail: str = "full", **fields: Unpack[types.MatchRequest]) -> Any:
    """Keep a whole match: the dealers, 断码, the chips and the standings.

    >>> deal = {"winner": "Bo", "seats": {"Ming": {}, "Bo": {"hu": 60, "tai": 1}}}
    >>> match(players=["Ming", "Bo"], deals=[deal])["chips"]
    {'Ming': 82, 'Bo': 118}
    """
    return _call("match", fields, lang, detail)


def waits(*, lang: str = "en", **fields: Unpack[types.WaitsRequest]) -> types.WaitsAnswer:
    """Find which tiles complete 16, and what each is worth.

    >>> answer = waits(seat_wind="south", caishen="N", hand="123m 456m 789s 123p 24s CC")
    >>> [wait["tile"] for wait in answer["waits"]]
    ['3s', 'N', '2f']
    """
    answer: types.WaitsAnswer = _call("waits", fields, lang)
    return answer


def advice(*, lang: str = "en", **fields: Unpack[types.AdviceRequest]) -> types.AdviceAnswer:
    """Say how far a hand is from ready; for 16 tiles what helps or what to claim, and for 17
    what to kong or discard.

    >>> answer = advice(seat_wind="south", caishen="N", hand="123m 456m 789s 123p 24s CC W")
    >>> answer["distance"], answer["discards"][0]["tile"]
    (0, 'W')
    """
    answer: types.AdviceAnswer = _call("advice", fields, lang)
    return answer


def play(*, lang: str = "en", **fields: Unpack[types.PlayRequest]) -> types.PlayAnswer:
    """Follow a deal from its wall, and say who may do what; or, at its end, settle it.

    >>> wall = "123m 456m 789m 123s 78s EE   147p 258p 369p 147s SWNC   9s"
    >>> answer = play(caishen="F", wall=wall, empty_seats=["west", "north"], robots=["east"])
    >>> answer["robot_moves"], answer["settlement"]["special"]
    ([{'seat': 'east', 'type': 'self_draw'}], 'heavenly')
    """
    answer: types.PlayAnswer = _call("play", fields, lang)
    return answer


def season(*, lang: str = "en", **fields: Unpack[types.SeasonRequest]) -> types.SeasonAnswer:
    """Add up matches. Each is a match request, a saved match, or a sheet's text or bytes.

    >>> sheet = "date,Ming,Bo\\n2026-12-04,30,-30\\n2026-12-11,-10,10"
    >>> [(row["player"], row["net"]) for row in season(matches=[sheet])["standings"]]
    [('Ming', 20), ('Bo', -20)]
    """
    request = {"from" if name == "from_" else name: value for name, value in fields.items()}
    answer: types.SeasonAnswer = _call("season", request, lang)
    return answer


def audit(*, lang: str = "en", **fields: Unpack[types.AuditRequest]) -> types.AuditAnswer:
    """Check any number of records of what was really paid; with `fit`, find their rules.

    >>> record = {"seat_wind": "east", "hu": 120, "tai": 2, "paid": {"east": 90}}
    >>> audit(records=[record])["disagree"][0]["differences"]
    [{'field': 'paid.east', 'recorded': 90, 'expected': 99}]
    """

    def run(words: Words) -> object:
        records = fields.get("records")
        if not isinstance(records, Iterable) or isinstance(records, str | bytes | Mapping):
            return OPERATIONS["audit"].run(
                _as_json(fields, ()), DEFAULT_RULES, words
            )  # It refuses.
        options = load(_AUDIT, _as_json({**fields, "records": []}, ()))
        plan = plan_of(options, lambda record: _as_json(record, ()), DEFAULT_RULES, words)
        fit = options.get("fit", False)
        log = list(records) if fit else records  # Only a fit goes through them twice.
        return audit_log(lambda: starmap(LogEntry, enumerate(log)), plan, fit=fit)

    answer: types.AuditAnswer = _answer(run, lang)
    return answer


def _call(name: str, fields: Mapping[str, object], lang: str, detail: str = "full") -> Any:
    def run(words: Words) -> object:
        if detail not in DETAILS:
            refuse("invalid_value.choice", "detail", value=detail, choices=DETAILS)
        return OPERATIONS[name].answer(_as_json(fields, ()), DEFAULT_RULES, words, "json", detail)

    return _answer(run, lang)


def _answer(run: Callable[[Words], object], lang: str) -> Any:
    language = primary_language(str(lang))
    words = WORDS.get(language, WORDS["en"])
    try:
        if language not in LANGUAGES:
            refuse("invalid_value.choice", "lang", value=language, choices=LANGUAGES)
        body = as_bytes(run(words))
    except FaultError as error:
        raise RefusedError(problem_answer(422, error.faults, words)["errors"]) from None
    # The route's own bytes: so the answer is the same, and shares nothing with any other.
    return msgspec.json.decode(body)


def _as_json(value: object, path: Path) -> object:
    """Python's values as JSON would have carried them. What it has no form for, a field refuses."""
    if isinstance(value, str):
        if not value.isascii() and SURROGATE.search(value):
            refuse("invalid_encoding.surrogate", *path)
        return str.__str__(value)  # An enum would give its name.
    if value is None or isinstance(value, bool | float):
        return value
    if len(path) >= limits.DEPTH:
        refuse("too_deep", most=limits.DEPTH)
    if type(value) is list and all(type(item) is str and item.isascii() for item in value):
        return value  # Most lists are tiles.
    if isinstance(value, Mapping):
        keys = [str(_as_json(key, path)) for key in value]
        members = {k: _as_json(v, (*path, k)) for k, v in zip(keys, value.values(), strict=True)}
        if len(members) < len(keys):
            refuse("duplicate_key", *path, text=next(key for key in keys if keys.count(key) > 1))
        return members
    if isinstance(value, Sequence) and not isinstance(value, bytes | bytearray):
        return [_as_json(item, (*path, index)) for index, item in enumerate(value)]
    if isinstance(value, bytes) and path[:1] == ("matches",) and path[2:] in ((), ("file",)):
        file = base64.b64encode(value).decode()
        return file if path[2:] else {"file": file}
    if isinstance(value, SupportsIndex) and not hasattr(value, "__len__"):
        return value.__index__()
    if isinstance(value, date):
        return value.isoformat()
    refuse("invalid_value.python", *path, text=type(value).__name__)
