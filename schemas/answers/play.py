"""The answers during play: waits and advice."""

from functools import cache

from schemas.answers import types
from schemas.answers.problems import findings_answer
from schemas.words import Words
from scoring.findings import Finding
from scoring.play.advice import Advice, Outlook
from scoring.play.waits import InPlay, Prize, Wait, Waits
from scoring.tiles import CODES, WIND_NAMES, Tile, codes


def waits_answer(
    play: InPlay, found: Waits, warnings: list[Finding], words: Words
) -> types.WaitsAnswer:
    waits = list(map(_wait, found.waits))
    return {**_in_play(play, found.distance, warnings, words), "waits": waits}


def advice_answer(
    play: InPlay, advice: Advice, warnings: list[Finding], words: Words
) -> types.AdviceAnswer:
    common = _in_play(play, advice.distance, warnings, words)
    answer: types.AdviceAnswer = {**common, "wild": codes(advice.wild)}  # type: ignore[typeddict-item]
    if advice.outlook is not None:
        answer["useful"], answer["unseen"] = _useful(advice.outlook), advice.outlook.unseen
    if advice.discards is not None:
        answer["discards"] = [
            {
                "tile": CODES[tile],
                "distance": left.distance,
                "useful": _useful(left),
                "unseen": left.unseen,
            }
            for tile, left in advice.discards.items()
        ]
    return answer


def _in_play(play: InPlay, distance: int, warnings: list[Finding], words: Words) -> types.InPlay:
    return {
        "seat_wind": WIND_NAMES[play.seat],
        "distance": distance,
        "duanma": play.table.duanma,
        "rules": play.table.rules.changed,
        "warnings": findings_answer(warnings, words),
    }


def _useful(outlook: Outlook) -> list[types.Useful]:
    if outlook.waits:
        return [{**_wait(wait)} for wait in outlook.waits]
    return list(map(_unseen, outlook.useful, outlook.useful.values()))


@cache  # These are shared between answers, as the groups of a score are.
def _unseen(tile: Tile, unseen: int) -> types.Useful:
    return {"tile": CODES[tile], "unseen": unseen}


def _wait(wait: Wait) -> types.Wait:
    return {
        "tile": CODES[wait.tile],
        "unseen": wait.unseen,
        "on_self_draw": _worth(wait.on_self_draw),
        "on_discard": _worth(wait.on_discard) if wait.on_discard else None,
    }


def _worth(prize: Prize) -> types.WaitWorth:
    worth = prize.worth
    return {
        "hu": worth.total,
        "tai": worth.tai.total,
        "paid_tai": worth.paid_tai,
        "lazhi": bool(worth.lazhi),
        "chips": prize.chips,
    }
