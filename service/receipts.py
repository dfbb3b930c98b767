"""Answers as plain text, for a terminal or a group chat. Lines are short, and figures line up."""

from collections.abc import Iterable, Mapping, Sequence

from wcwidth import wcswidth

from schemas.answers import Answer
from schemas.pacing import paced
from schemas.spellings import CHINESE_NAMES, SEAT_NAMES
from schemas.words import Words, printable
from scoring.tiles import CODES

Names = Mapping[str, str]  # from a key of the answer to what a reader calls it

_CHINESE = dict(zip(CODES, CHINESE_NAMES, strict=True))
_GROUPS_A_LINE = 2


def score_receipt(answer: Answer, words: Words) -> str:
    names = _seat_names(words)
    who = names[answer["seat_wind"]]
    drawn = any(item["code"] == "self_draw" for item in answer["hu"]["items"])
    heading = "won_drawn" if drawn else "won" if answer["won"] else "lost"
    return _joined(
        [words.say(f"receipt.{heading}", who=who), *_duanma(answer, words), *_seat(answer, words)],
        _payments(words["receipt.payments"], answer["payments"], names),
        _net(answer, names, words) if answer["won"] else [],
        _footer(answer, words),
    )


def settle_receipt(answer: Answer, words: Words) -> str:
    names = _seat_names(words)
    winner_first = sorted(answer["seats"].items(), key=lambda seat: not seat[1]["won"])
    following = answer.get("next", {}).get("duanma", False)
    return _joined(
        [_outcome(answer, names, words), *_duanma(answer, words)],
        *([names[name], *_seat(seat, words)] for name, seat in winner_first),
        _payments(words["receipt.payments"], answer["payments"], names),
        _net(answer, names, words),
        _next(names[answer["next_dealer"]], following, words),
        _footer(answer, words),
    )


def match_receipt(answer: Answer, words: Words) -> str:
    names = {name: printable(name) for name in answer["players"]}
    entries = answer["deals"]
    nets = [[_signed(net) for net in entry["net"].values()] for entry in entries]
    header, *rows = _table([list(names.values()), *nets], ">>>>")
    ledger = [header] if entries else []
    for entry, row in zip(paced(entries), rows, strict=True):
        ledger.append(f"#{entry['number']} {_entry(entry, names, words)}")
        if entry["note"]:
            ledger.append(f"  ({printable(entry['note'])})")
        if entry["payments"]:
            ledger.append(row)

    columns = ("net", "chips", "bought", "wins")
    standings = [["", words["column.player"], *(words[f"column.{name}"] for name in columns)]]
    for s in answer["standings"]:
        figures = (_signed(s["net"]), *(str(s[name]) for name in columns[1:]))
        standings.append([str(s["rank"]), names[s["player"]], *figures])
    return _joined(
        [words["receipt.match"]],
        ledger,
        [words["receipt.standings"], *_table(standings, "><>>>>")],
        _payments(words["receipt.settle_up"], answer["settle_up"], names)
        or [words["receipt.square"]],
        _next(names[answer["next_dealer"]], answer["duanma_next"], words),
        _footer(answer, words),
    )


def _entry(entry: Answer, names: Names, words: Words) -> str:
    if entry["type"] == "rebuy":
        return words.say("receipt.rebuy", who=names[entry["player"]], chips=entry["bought"])
    if entry["type"] == "transfer":
        return words["receipt.transfer"]
    parts = [words.say("receipt.dealt_by", who=names[entry["dealer"]])]
    parts.append(_outcome(entry, names, words))
    if entry["winner"] is not None:
        seat = entry["seats"][entry["winner"]]
        figures = words.say("receipt.figures", hu=seat["hu"]["total"], tai=seat["tai"]["paid"])
        parts.append(words["receipt.lazhi_short"] if seat["lazhi"]["applies"] else figures)
    return " · ".join(parts + _duanma(entry, words))


def _outcome(deal: Answer, names: Names, words: Words) -> str:
    if deal["winner"] is None:
        return words["receipt.draw"]
    who = names[deal["winner"]]
    if deal["discarder"] is not None:
        return words.say("receipt.won_on", who=who, discarder=names[deal["discarder"]])
    return words.say("receipt.won_drawn" if deal["self_draw"] else "receipt.won", who=who)


def _seat(seat: Answer, words: Words) -> list[str]:
    """The reading, then the sum from the first 弧 to the total."""
    hu, tai = seat["hu"], seat["tai"]
    groups = [_group(group, words) for group in seat["reading"]]
    lines = [
        "  " + " | ".join(groups[start : start + _GROUPS_A_LINE])
        for start in range(0, len(groups), _GROUPS_A_LINE)
    ]

    items = [item for item in hu["items"] if item["hu"]]
    sums = [[str(i["hu"]), f"{i['label']} {_tiles(i['tiles'], words)}"] for i in items]
    if len(items) > 1:
        sums.append([f"= {hu['subtotal']}", words["receipt.subtotal"]])
    if hu["multiplier"] > 1:
        sums.append([f"= {hu['doubled']}", words.say("receipt.doubled", **hu)])
    if hu["rounding"]:
        sums.append([f"= {hu['uncapped']}", words["receipt.rounded"]])
    if seat["lazhi"]["applies"]:
        reasons = words["phrase.comma"].join(r["label"] for r in seat["lazhi"]["reasons"])
        sums.append([f"= {hu['total']}", words.say("receipt.lazhi", reasons=reasons)])
    elif hu["total"] != hu["uncapped"]:
        key = "receipt.zeroed" if seat.get("zeroed") else "receipt.capped"
        sums.append([f"= {hu['total']}", words[key]])
    only_counted = len(sums) == 1 and [item["code"] for item in items] == ["counted"]
    if sums and not only_counted:
        lines += _table(sums, "><")

    if labels := [
        words.say("receipt.doubles", **item) if item["doubles"] else item["label"]
        for item in tai["items"]
        if item["code"] != "counted"
    ]:
        lines.append("  " + words.say("receipt.tai", items=words["phrase.comma"].join(labels)))
    key = "receipt.total_tai" if seat["won"] else "receipt.total"
    return [*lines, "  " + words.say(key, hu=hu["total"], tai=tai["paid"])]


def _group(group: Answer, words: Words) -> str:
    """`9p 5p=9p [9p]`: a wild card with what it stands for, and the winning tile in brackets."""
    shown = []
    for place, tile in enumerate(group["tiles"]):
        wild = place in group["wild_indexes"]
        text = _tiles([tile, group["stands_for"][place]] if wild else [tile], words, "=")
        shown.append(f"[{text}]" if place == group["winning_index"] else text)
    return " ".join(shown)


def _tiles(tiles: Iterable[str], words: Words, between: str = " ") -> str:
    return between.join(_CHINESE[tile] if words.language == "zh" else tile for tile in tiles)


def _payments(heading: str, payments: Sequence[Answer], names: Names) -> list[str]:
    rows = [
        [names[p["payer"]], "→", names[p["payee"]], str(p["chips"]), p.get("formula", "")]
        for p in payments
    ]
    return [heading, *_table(rows, "<<<><")] if rows else []


def _net(answer: Answer, names: Names, words: Words) -> list[str]:
    chips = answer.get("chips", {})
    rows = [[names[s], _signed(net), str(chips.get(s, ""))] for s, net in answer["net"].items()]
    return [words["receipt.net_chips" if chips else "receipt.net"], *_table(rows, "<>>")]


def _next(dealer: str, duanma: bool, words: Words) -> list[str]:
    line = words.say("receipt.next_dealer", who=dealer)
    return [line, words["receipt.duanma_next"]] if duanma else [line]


def _duanma(answer: Answer, words: Words) -> list[str]:
    return [words["receipt.duanma"]] if answer["duanma"] else []


def _footer(answer: Answer, words: Words) -> list[str]:
    lines = []
    for name, value in answer["rules"].items():
        meaning = words.get(f"rule.{name}.value.{str(value).lower()}", value)
        lines.append(words.say("receipt.rule", label=words[f"rule.{name}.label"], meaning=meaning))
    return lines + [words.say("receipt.warning", **warning) for warning in answer["warnings"]]


def _seat_names(words: Words) -> Names:
    return {name: words[f"seat.{name}"] for name in SEAT_NAMES}


def _signed(amount: int) -> str:
    return f"{amount:+}" if amount else "0"


def _table(rows: Sequence[Sequence[str]], alignment: str) -> list[str]:
    """Pad by the width on screen, where a Chinese character takes two columns."""
    widths = [max(map(wcswidth, column)) for column in zip(*rows, strict=True)]
    lines = []
    for row in rows:
        cells = []
        for cell, width, side in zip(row, widths, alignment, strict=True):
            padding = " " * (width - wcswidth(cell))
            cells.append(padding + cell if side == ">" else cell + padding)
        lines.append(("  " + "  ".join(cells)).rstrip())
    return lines


def _joined(*sections: Sequence[str]) -> str:
    return "\n\n".join("\n".join(section) for section in sections if section) + "\n"
