"""Waits and advice."""

from collections.abc import Sequence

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
    """The discards that lose no ground in full, and the others by name."""
    wild = words.say("receipt.wild", tiles=tiles(answer["wild"], words))
    sections = [[*_heading(answer, words), wild]]
    if "useful" in answer and answer["distance"] >= 0:
        sections.append(_useful(answer["useful"], answer["unseen"], words))
    discards = answer.get("discards", []) if answer["distance"] >= 0 else []
    best = [d for d in discards if d["distance"] == discards[0]["distance"]]
    for discard in best:
        key = "receipt.discard" if discard["distance"] else "receipt.discard_ready"
        facts = {"distance": discard["distance"], "count": discard["unseen"]}
        heading = words.say(key, tile=tiles([discard["tile"]], words), **facts)
        listed = _waits(discard["useful"], words) or ["  " + _counted(discard["useful"], words)]
        sections.append([heading, *listed] if discard["useful"] else [heading])
    if worse := [discard["tile"] for discard in discards[len(best) :]]:
        sections.append([words.say("receipt.other_discards", tiles=tiles(worse, words))])
    return joined(*sections, footer(answer["rules"], answer["warnings"], words))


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
