"""Waits and advice."""

from collections.abc import Mapping, Sequence
from typing import Any

from operations.receipts.layout import footer, joined, signed, table, tiles
from schemas.answers import types
from schemas.words import Words


def waits_receipt(answer: types.WaitsAnswer, words: Words) -> str:
    none_left = answer["distance"] <= 0 and not answer["waits"]
    return joined(
        [*_heading(answer, words), *[words["receipt.none_left"]] * none_left],
        _waits(answer["waits"], words),
        footer(answer["rules"], answer["warnings"], words),
    )


def advice_receipt(answer: types.AdviceAnswer, words: Words) -> str:
    """What to do; then the claims or the kongs, and the discards that lose no ground."""
    end = footer(answer["rules"], answer["warnings"], words)
    if answer["three_caishen"]:
        return joined(
            [words.say("receipt.laid_down", who=words[f"seat.{answer['seat_wind']}"])], end
        )
    wild = words.say("receipt.wild", tiles=tiles(answer["wild"], words))
    sections = [[*_heading(answer, words), wild, *_verdict(answer, words)]]
    if "claims" in answer:
        sections.append([_choice_line(claim, words) for claim in answer["claims"]])
    elif "useful" in answer:
        sections.append(_useful(answer["useful"], answer["unseen"], words))
    elif answer["distance"] >= 0:
        sections.append([_choice_line(kong, words) for kong in answer["kongs"]])
        sections += _discards(answer["discards"], words)
    return joined(*sections, end)


def _verdict(answer: types.AdviceAnswer, words: Words) -> list[str]:
    if "best" not in answer:
        return []
    lines = [words.say("receipt.best", choice=_choice(answer["best"], words))]
    if more := answer.get("pays_more"):
        facts = {"chips": f"{more['chips']:+g}", "count": more["unseen"]}
        lines.append(words.say("receipt.pays_more", choice=_choice(more, words), **facts))
    return lines


def _discards(discards: list[types.Discard], words: Words) -> list[list[str]]:
    if not discards:
        return [[words["receipt.no_discard"]]]
    best, sections = [d for d in discards if d["distance"] == discards[0]["distance"]], []
    for discard in best:
        heading = _choice_line({**discard, "type": "discard"}, words)
        listed = _waits(discard["useful"], words) or ["  " + _counted(discard["useful"], words)]
        sections.append([heading, *listed] if discard["useful"] else [heading])
    if worse := [discard["tile"] for discard in discards[len(best) :]]:
        sections.append([words.say("receipt.other_discards", tiles=tiles(worse, words))])
    return sections


def _choice(choice: Mapping[str, Any], words: Words) -> str:
    tile = tiles([choice["tile"]], words) if "tile" in choice else ""
    said = words.say(f"choice.{choice['type']}", tile=tile)
    if "discard" in choice:
        return words.say(
            "receipt.then_discard", choice=said, tile=tiles([choice["discard"]], words)
        )
    return said


def _choice_line(choice: Any, words: Words) -> str:
    said = _choice(choice, words)
    if choice["type"] == "win":
        return words.say("phrase.about", who=said, message=_worth(choice, words))
    key = "receipt.left" if choice["distance"] else "receipt.left_ready"
    line = words.say(key, choice=said, distance=choice["distance"], count=choice["unseen"])
    chips = choice.get("chips")
    return line if chips is None else line + words.say("receipt.average", chips=f"{chips:+g}")


def _heading(answer: types.InPlay, words: Words) -> list[str]:
    distance = answer["distance"]
    key = {-1: "receipt.complete", 0: "receipt.ready"}.get(distance, "receipt.away")
    line = words.say(key, who=words[f"seat.{answer['seat_wind']}"], distance=distance)
    return [line, words["receipt.duanma"]] if answer["duanma"] else [line]


def _useful(useful: list[types.Useful], unseen: int, words: Words) -> list[str]:
    if not useful:
        return [words["receipt.none_left"]]
    line = words.say("receipt.useful", count=unseen, tiles=_counted(useful, words))
    return _waits(useful, words) or [line]


def _counted(useful: list[types.Useful], words: Words) -> str:
    return " ".join(f"{tiles([one['tile']], words)}×{one['unseen']}" for one in useful)


def _waits(waits: Sequence[types.Wait | types.Useful], words: Words) -> list[str]:
    rows = [
        [
            tiles([w["tile"]], words),
            str(w["unseen"]),
            _worth(drawn, words),
            _worth(w["on_discard"], words),
        ]
        for w in waits
        if (drawn := w.get("on_self_draw"))
    ]
    heads = [words[f"column.{name}"] for name in ("tile", "unseen", "self_draw", "on_discard")]
    return table([heads, *rows], "<><<") if rows else []


def _worth(worth: types.WaitWorth | None, words: Words) -> str:
    if worth is None:
        return words["receipt.drawn_only"]
    figures = words.say("receipt.figures", hu=worth["hu"], tai=worth["paid_tai"])
    return f"{signed(worth['chips'])} {words['receipt.lazhi_short'] if worth['lazhi'] else figures}"
