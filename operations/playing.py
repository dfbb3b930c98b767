"""The operation that follows a deal move by move. It raises `FaultError`."""

from collections.abc import Mapping
from typing import NamedTuple, cast

from operations.deals import settle
from operations.pacing import checkpoint
from schemas.answers import types
from schemas.answers.plain import plain_deal
from schemas.answers.position import position_answer, views_answer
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
from scoring.referee.robots import move_once, play_robots
from scoring.referee.wall import checked_wall, shuffled, whole_set
from scoring.rules import Rules
from scoring.table.deal import Deal, OneDeal
from scoring.tiles import DEALER, WIND_NAMES, Seat

_PLAY = PlayRequest()


class Story(NamedTuple):
    """An answer with its position, since the receipt tells the whole deal."""

    answer: types.PlayAnswer
    position: Position


def play(body: object, rules: Rules, words: Words) -> types.PlayAnswer:
    return story(body, rules, words).answer


def story(body: object, rules: Rules, words: Words) -> Story:
    data = load(_PLAY, body)
    rules = rules_of(data, rules)
    is_whole = data.get("finished", False)
    position, told = follow(_first_position(data, rules), data.get("moves", ()), is_whole=is_whole)
    position, out_of_time = move_once(position, _seats(data, "move_for"), checkpoint)
    position, by_robots = play_robots(position, _seats(data, "robots"), checkpoint)
    if is_whole:
        position = finished(position)

    names = data["players"].values if "players" in data else {}
    request = _settle_request(position, data, rules)
    settlement = None if request is None else settle(request, rules, words)
    answer = {
        **({"id": data["id"]} if "id" in data else {}),
        **position_answer(position, told, [*out_of_time, *by_robots]),
        "settle_request": request,
        "settlement": settlement,
        "match_entry": _match_entry(position, names, data) if names else None,
        "rules": rules.changed,
        "warnings": findings_answer(data["warnings"], words),
    }
    if data.get("views"):
        answer["views"] = views_answer(position, names, settlement)
    return Story(cast(types.PlayAnswer, answer), position)


def _seats(data: Data, field: str) -> list[Seat]:
    return [SEAT_SPELLINGS[wind] for wind in data.get(field, ())]


def _first_position(data: Data, rules: Rules) -> Position:
    seating, chips = seating_of(data), data["chips"].values if "chips" in data else None
    duanma = OneDeal(Deal(), seating, chips, data.get("duanma")).is_under_duanma(rules)
    white_flowers = data.get("white_flowers", False)
    if "seed" in data:
        turned, *tiles = shuffled(whole_set(rules, white_flowers=white_flowers), data["seed"])
    else:
        turned, tiles = data["caishen"], data["wall"]
    table = Table(turned, duanma, rules, seating)
    wall = checked_wall(tuple(tiles), table, white_flowers=white_flowers)
    return start(table, wall, bars_missed_wins=data.get("missed_wins") == "barred")


def _settle_request(position: Position, data: Data, rules: Rules) -> Data | None:
    """Return the ended deal with its rules in full, so that any server pays it the same."""
    deal = position.ended_deal({seat: WIND_NAMES[seat] for seat in position.players})
    if deal is None:
        return None
    request = plain_deal(deal) | {"rules": {"preset": "base", **rules.changed}}
    request |= {name: data[name] for name in ("empty_seats", "duanma", "id") if name in data}
    return request | {"chips": data["chips"].values} if "chips" in data else request


def _match_entry(position: Position, names: Mapping[str, str], data: Data) -> Data | None:
    """Return the ended deal with its dealer, so that a match pays it by the same winds."""
    deal = position.ended_deal({SEAT_SPELLINGS[wind]: name for wind, name in names.items()})
    if deal is None:
        return None
    entry = plain_deal(deal) | {"dealer": names[WIND_NAMES[DEALER]]}
    if "duanma" in data or "chips" in data:
        entry["duanma"] = position.table.duanma
    return entry | {"id": data["id"]} if "id" in data else entry
