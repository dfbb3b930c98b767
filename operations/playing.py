"""The operation that follows a deal move by move. It raises `FaultError`."""

from typing import Any, NamedTuple, cast

from operations.deals import settle
from operations.pacing import checkpoint
from schemas.answers import types
from schemas.answers.plain import plain_deal
from schemas.answers.position import position_answer
from schemas.answers.problems import findings_answer
from schemas.notation.spellings import SEAT_SPELLINGS
from schemas.requests.base import Data
from schemas.requests.errors import load
from schemas.requests.house_rules import rules_of
from schemas.requests.places import seating_of
from schemas.requests.play import PlayRequest
from schemas.words import Words
from scoring.hand import Table
from scoring.referee.flow import start
from scoring.referee.position import Position
from scoring.referee.record import finished, follow
from scoring.referee.robots import play_robots
from scoring.referee.wall import checked_wall
from scoring.rules import Rules
from scoring.table.deal import Deal, OneDeal

_PLAY = PlayRequest()


class Story(NamedTuple):
    """The text tells the whole deal, of which the answer has only the end."""

    answer: types.PlayAnswer
    position: Position


def play(body: object, rules: Rules, words: Words) -> types.PlayAnswer:
    return story(body, rules, words).answer


def story(body: object, rules: Rules, words: Words) -> Story:
    data = load(_PLAY, body)
    rules = rules_of(data, rules)
    position, told = follow(_first_position(data, rules), data.get("moves", ()))
    robots = [SEAT_SPELLINGS[wind] for wind in data.get("robots", ())]
    position, by_robots = play_robots(position, robots, checkpoint)
    if data.get("finished"):
        position = finished(position)

    deal = position.ended_deal()
    request = None if deal is None else _settle_request(deal, data, rules)
    answer = {
        **({"id": data["id"]} if "id" in data else {}),
        **position_answer(position, told, by_robots),
        "settle_request": request,
        "settlement": request and settle(request, rules, words),
        "rules": rules.changed,
        "warnings": findings_answer(data["warnings"], words),
    }
    return Story(cast(types.PlayAnswer, answer), position)


def _first_position(data: Data, rules: Rules) -> Position:
    seating, chips = seating_of(data), data["chips"].values if "chips" in data else None
    duanma = OneDeal(Deal(), seating, chips, data.get("duanma")).is_under_duanma(rules)
    table = Table(data["caishen"], duanma, rules, seating)
    wall = checked_wall(data["wall"], table, white_flowers=data.get("white_flowers", False))
    return start(table, wall, bars_missed_wins=data.get("missed_wins") == "barred")


def _settle_request(deal: Deal, data: Data, rules: Rules) -> dict[str, Any]:
    """It names its rules in full, so that any server pays it the same."""
    request = plain_deal(deal) | {"rules": {"preset": "base", **rules.changed}}
    request |= {name: data[name] for name in ("empty_seats", "duanma", "id") if name in data}
    return request | {"chips": data["chips"].values} if "chips" in data else request
