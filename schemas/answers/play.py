"""The answers during play: waits and advice."""

from typing import Any, cast

from schemas.answers import types
from schemas.answers.problems import findings_answer
from schemas.words import Words
from scoring.advice.advice import Advice, pays_clearly_more
from scoring.advice.calls import Call
from scoring.advice.outlook import Outlook
from scoring.advice.waits import InPlay, Prize, Wait, Waits, mean_chips
from scoring.findings import Finding
from scoring.hand import KONG
from scoring.reading.distance import READY
from scoring.table.lawful import ADDED_KONG
from scoring.tile_bits import tiles_in
from scoring.tiles import CODES, WIND_NAMES, Tile, codes

_Unseen = dict[Tile, types.Useful]  # How each tile is listed where it helps.


def waits_answer(
    play: InPlay, found: Waits, warnings: list[Finding], words: Words
) -> types.WaitsAnswer:
    common = _in_play(play, found.distance, warnings, words)
    answer: types.WaitsAnswer = {**common, "waits": list(map(_wait, found.waits))}  # type: ignore[typeddict-item]
    if found.distance == READY:
        answer["chips"] = mean_chips(found.waits)
    return answer


def advice_answer(
    play: InPlay, advice: Advice, warnings: list[Finding], words: Words
) -> types.AdviceAnswer:
    answer: Any = _in_play(play, advice.distance, warnings, words)
    answer |= {"wild": codes(advice.wild), "three_caishen": advice.three_caishen}
    unseen: _Unseen = {t: {"tile": CODES[t], "unseen": n} for t, n in advice.unseen.items()}
    if advice.outlook is not None:
        answer |= _left(advice.outlook, unseen)
    if advice.discards is not None:
        discards = advice.discards.items()
        answer["discards"] = [{"tile": CODES[t], **_left(left, unseen)} for t, left in discards]
        answer["kongs"] = [_call(kong, unseen) for kong in advice.kongs or ()]
    if advice.claims is not None:
        wins = [{"type": "win", **_worth(advice.win)}] if advice.win else []
        answer["claims"] = [*wins, *(_call(claim, unseen) for claim in advice.claims)]

    if advice.has_won:
        answer["best"] = {"type": "win"}
    elif choices := advice.choices:
        answer["best"] = _named(choices[0])
        if richer := pays_clearly_more(choices):
            answer["pays_more"] = _call(richer, unseen)
    return cast(types.AdviceAnswer, answer)


def _named(call: Call) -> dict[str, str]:
    tiles = {"tile": call.tile, "discard": call.discard}
    kind = KONG if call.kind == ADDED_KONG else call.kind  # Advice names the meld that is made.
    return {"type": kind} | {key: CODES[t] for key, t in tiles.items() if t is not None}


def _call(call: Call, unseen: _Unseen) -> dict[str, object]:
    return {**_named(call), **_left(call.left, unseen)}


def _left(outlook: Outlook, unseen: _Unseen) -> dict[str, object]:
    distance, useful, copies, waits = outlook
    if distance == READY:
        priced = list(map(_wait, waits))
        return {"distance": distance, "useful": priced, "unseen": copies, "chips": outlook.chips}
    tiles = [unseen[tile] for tile in tiles_in(useful, unseen)]
    return {"distance": distance, "useful": tiles, "unseen": copies}


def _in_play(play: InPlay, distance: int, warnings: list[Finding], words: Words) -> types.InPlay:
    return {
        "seat_wind": WIND_NAMES[play.seat],
        "distance": distance,
        "duanma": play.table.duanma,
        "rules": play.table.rules.changed,
        "warnings": findings_answer(warnings, words),
    }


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
