"""A score and a settlement, from which a player can check every number."""

from collections.abc import Mapping, Sequence

from operations.receipts.layout import footer, joined, signed, table, tiles
from schemas.answers import types
from schemas.words import Words
from scoring.tiles import WIND_NAMES

Names = Mapping[str, str]  # It maps a key of the answer to what a reader calls it.

_GROUPS_A_LINE = 2


def score_receipt(answer: types.ScoreAnswer, words: Words) -> str:
    # The table of outcomes says all that this warning does.
    warnings = [warning for warning in answer["warnings"] if "by_winning_tile" not in warning]
    return joined(*score_sections(answer, words), footer(answer["rules"], warnings, words))


def score_sections(answer: types.ScoreAnswer, words: Words) -> list[list[str]]:
    names = seat_names(words)
    who = names[answer["seat_wind"]]
    heading = (
        won_by(answer, who, names, words) if answer["won"] else words.say("receipt.lost", who=who)
    )
    return [
        [heading, *table_facts(answer, words), *_seat(answer, words)],
        _by_winning_tile(answer["by_winning_tile"], words),
        _payments(answer, names, words),
        _net(answer["net"], {}, names, words) if answer["won"] else [],
    ]


def _by_winning_tile(outcomes: Sequence[types.TileOutcome], words: Words) -> list[str]:
    rows = []
    for one in outcomes:
        figures = words.say("receipt.figures", hu=one["hu"], tai=one["tai"])
        worth = words["receipt.lazhi_short"] if one["lazhi"] else figures
        rows.append([signed(one["chips"]), worth, tiles(one["tiles"], words)])
    return [words["receipt.by_winning_tile"], *table(rows, "><<")] if rows else []


def settle_receipt(answer: types.SettleAnswer, words: Words) -> str:
    duanma_next = "next" in answer and answer["next"]["duanma"]
    return joined(
        *settle_sections(answer, words),
        next_deal(seat_names(words)[answer["next_dealer"]], duanma_next, words),
        footer(answer["rules"], answer["warnings"], words),
    )


def settle_sections(answer: types.SettleAnswer, words: Words) -> list[list[str]]:
    names = seat_names(words)
    seats = answer["seats"]
    winner_first = sorted(seats, key=lambda name: not seats[name]["won"])
    beaten = [words.say("receipt.beaten", who=names[name]) for name in answer["beaten"]]
    return [
        [outcome(answer, names, words), *beaten, *table_facts(answer, words)],
        *([names[name], *_seat(seats[name], words)] for name in winner_first),
        _payments(answer, names, words),
        _net(answer["net"], answer.get("chips", {}), names, words),
    ]


def outcome(deal: types.Outcome, names: Names, words: Words) -> str:
    if deal["winner"] is None:
        return words["receipt.draw"]
    return won_by(deal, names[deal["winner"]], names, words)


def next_deal(dealer: str, duanma: bool, words: Words) -> list[str]:
    line = words.say("receipt.next_dealer", who=dealer)
    return [line, words["receipt.duanma_next"]] if duanma else [line]


def won_by(deal: types.Dealt, who: str, names: Names, words: Words) -> str:
    special, discarder = deal["special"], deal["discarder"] and names[deal["discarder"]]
    if discarder is None:
        line = words.say("receipt.won_drawn" if deal["self_draw"] else "receipt.won", who=who)
    elif special == "robbed_kong":
        return words.say("receipt.won_robbing", who=who, discarder=discarder)
    else:
        line = words.say("receipt.won_on", who=who, discarder=discarder)
    if special:
        return words.say("receipt.won_special", outcome=line, special=words[f"special.{special}"])
    return line


def table_facts(deal: types.Dealt, words: Words) -> list[str]:
    turned = deal["caishen"]
    lines = [words.say("receipt.turned", tile=tiles([turned], words))] if turned else []
    return [*lines, words["receipt.duanma"]] if deal["duanma"] else lines


def _seat(seat: types.Scored, words: Words) -> list[str]:
    """The tiles, then the sum from the first 弧 to the total."""
    tai = seat["tai"]
    after = []
    if labels := [_tai_item(item, words) for item in tai["items"] if item["code"] != "counted"]:
        after.append(words.say("receipt.tai", items=words["phrase.comma"].join(labels)))
    if seat["won"] and tai["paid"] != tai["total"]:
        after.append(words.say("receipt.lazhi_tai", paid=tai["paid"], total=tai["total"]))
    key = "receipt.total_tai" if seat["won"] else "receipt.total"
    after.append(words.say(key, hu=seat["hu"]["total"], tai=tai["paid"]))
    return [
        *(f"  {line}" for line in _tiles_held(seat, words)),
        *_sum(seat["hu"], words),
        *(f"  {line}" for line in after),
    ]


def _tiles_held(seat: types.Scored, words: Words) -> list[str]:
    groups = [_group(group, words) for group in seat["reading"]]
    starts = range(0, len(groups), _GROUPS_A_LINE)
    lines = [" | ".join(groups[start : start + _GROUPS_A_LINE]) for start in starts]
    spare = [tile for tile in seat["loose_tiles"] if tile in seat["wild_cards"]]
    for key, listed in (
        ("receipt.void" if seat["void_wilds"] else "receipt.wilds", spare),
        ("receipt.loose", [tile for tile in seat["loose_tiles"] if tile not in spare]),
    ):
        if listed:
            lines.append(words.say(key, tiles=tiles(listed, words)))
    return lines


def _tai_item(item: types.TaiItem, words: Words) -> str:
    label = item["label"]
    if item["tai"] != 1:
        label = words.say("receipt.worth", label=label, count=item["tai"])
    return (
        words.say("receipt.doubles", label=label, by=2 ** item["tai"]) if item["doubles"] else label
    )


def _sum(hu: types.Hu, words: Words) -> list[str]:
    items = [item for item in hu["items"] if item["hu"]]
    if not hu["steps"] and [item["code"] for item in items] == ["counted"]:
        return []
    rows = [[str(i["hu"]), f"{i['label']} {tiles(i['tiles'], words)}"] for i in items]
    if len(items) > 1:
        rows.append([f"= {hu['subtotal']}", words["receipt.subtotal"]])
    rows += [[f"= {step['hu']}", step["label"]] for step in hu["steps"]]
    return table(rows, "><") if rows else []


def _group(group: types.Group, words: Words) -> str:
    """Write a group as `9p 5p=9p [9p]`: what a wild card stands for, and the winning tile."""
    shown = []
    for place, tile in enumerate(group["tiles"]):
        wild = place in group["wild_indexes"]
        text = tiles([tile, group["stands_for"][place]] if wild else [tile], words, "=")
        shown.append(f"[{text}]" if place == group["winning_index"] else text)
    return " ".join(shown)


def _payments(
    deal: types.ScoreAnswer | types.SettleAnswer, names: Names, words: Words
) -> list[str]:
    """Return a line for each payment with its formula, and then a key to the formulas."""
    payments: Sequence[types.Payment] = deal["payments"]
    if not payments:
        return []
    rows = []
    for payment in payments:
        formula = payment["formula"]
        if "on_behalf_of" in payment:
            who = names[payment["on_behalf_of"]]
            formula = words.say("receipt.on_behalf", formula=formula, who=who)
        parties = names[payment["payer"]], "→", names[payment["payee"]]
        rows.append([*parties, str(payment["chips"]), formula])
    liable = names[deal["liable"]] if deal["liable"] else ""
    keys = {
        "receipt.key_win": True,
        f"receipt.key_{deal['who_pays']}": deal["who_pays"] != "share",
        "receipt.key_side": any(p["kind"] == "side" for p in payments),
        "receipt.key_dealer": deal["dealer_stake"] != 1,
        "receipt.key_rounding": any("rounding" in p for p in payments),
    }
    facts = {"step": deal["tai_chips"], "who": liable, "stake": deal["dealer_stake"]}
    key = ["  " + words.say(name, **facts) for name, used in keys.items() if used]
    return [words["receipt.payments"], *table(rows, "<<<><"), *key]


def _net(net: types.Amounts, chips: types.Amounts, names: Names, words: Words) -> list[str]:
    rows = [[names[seat], signed(gain), str(chips.get(seat, ""))] for seat, gain in net.items()]
    return [words["receipt.net_chips" if chips else "receipt.net"], *table(rows, "<>>")]


def seat_names(words: Words) -> Names:
    return {name: words[f"seat.{name}"] for name in WIND_NAMES}
