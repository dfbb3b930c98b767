"""The answers about one deal: a seat's score, and a settlement."""

from collections.abc import Iterable
from functools import lru_cache
from typing import cast

from schemas.answers import types
from schemas.answers.problems import by_winning_tile, findings_answer
from schemas.words import Words
from scoring.findings import Finding
from scoring.hand import Group, Table, Win
from scoring.rules import Rules
from scoring.table.deal import Carried, Settlement
from scoring.table.payments import Payment, who_pays
from scoring.table.showdown import ScoredSeat
from scoring.tiles import CODES, WIND_NAMES, codes
from scoring.worth.hu import HuItem
from scoring.worth.score import Score
from scoring.worth.shares import dealer_stake
from scoring.worth.tai import Tai
from scoring.worth.total import OVER_CAP, Worth, steps_of


def score_answer(
    scored: ScoredSeat, table: Table, warnings: list[Finding], words: Words
) -> types.ScoreAnswer:
    answer = {
        "seat_wind": WIND_NAMES[scored.score.seat],
        **_seat(scored.score, table, words),
        **dealt(scored.score.win, table),
        "by_winning_tile": by_winning_tile(scored.doubts),
        "payments": payments_answer(scored.payments),
        "net": scored.net,
        "rules": table.rules.changed,
        "warnings": findings_answer(warnings, words),
    }
    return cast(types.ScoreAnswer, answer)


def settle_answer(
    settled: Settlement, carried: Carried | None, warnings: list[Finding], words: Words
) -> types.SettleAnswer:
    following = settled.next_seating
    answer: types.SettleAnswer = {
        **outcome(settled, words),  # type: ignore[typeddict-item]
        "payments": payments_answer(settled.payments),
        "net": settled.net,
        "next_dealer": following.dealer,
        "rules": settled.table.rules.changed,
        "warnings": findings_answer(warnings, words),
    }
    if carried:
        chips = {WIND_NAMES[seat]: carried.chips[name] for name, seat in following.winds.items()}
        answer["chips"] = carried.chips
        answer["next"] = {"chips": chips, "duanma": carried.duanma}
        if empty := following.empty_seats:
            answer["next"]["empty_seats"] = [WIND_NAMES[seat] for seat in empty]
    return answer


def outcome(settled: Settlement, words: Words) -> types.Outcome:
    """Who won and how, and each seat's score."""
    table = settled.table
    return {
        "winner": settled.winner,
        "beaten": settled.beaten,
        **dealt(settled.win, table),
        "seats": {
            name: {**_seat(score, table, words), "zeroed": score.zeroed}
            for name, score in settled.scores.items()
        },
    }


def dealt(win: Win | None, table: Table) -> types.Dealt:
    chairs = table.seating.chairs
    return {
        "discarder": None if not win or win.discarder is None else chairs[win.discarder],
        "liable": None if not win or win.liable is None else chairs[win.liable],
        "self_draw": bool(win and win.self_draw),
        "special": win.special if win else None,
        "caishen": None if table.turned is None else CODES[table.turned],
        "duanma": table.duanma,
        "tai_chips": table.tai_chips,
        "who_pays": who_pays(win, table.rules) if win else None,
        "dealer_stake": dealer_stake(table.rules),
    }


def payments_answer(payments: Iterable[Payment]) -> list[types.Payment]:
    return list(map(_payment, payments))


def _seat(score: Score, table: Table, words: Words) -> types.Scored:
    worth = score.worth
    hu = worth.hu
    return {
        "won": score.win is not None,
        "reading": list(map(_group, score.reading)),
        "loose_tiles": codes(score.loose),
        "wild_cards": codes(score.wilds),
        "void_wilds": codes(score.void),
        "hu": {
            "items": [_hu_item(item, words) for item in score.items],
            "subtotal": hu.subtotal,
            "multiplier": hu.multiplier,
            "doubled": hu.doubled,
            "rounding": hu.rounding,
            "uncapped": hu.uncapped,
            "total": worth.total,
            "steps": _steps(worth, table.rules, words),
        },
        "tai": _tai(worth.tai, worth.paid_tai, words),
        "lazhi": _lazhi(worth, table.rules.cap, words),
    }


def _payment(payment: Payment) -> types.Payment:
    payer, payee, chips, kind, formula, rounding, on_behalf_of = payment
    answer: types.Payment = {
        "payer": payer,
        "payee": payee,
        "chips": chips,
        "kind": kind,
        "formula": formula,
    }
    if rounding:
        answer["rounding"] = rounding
    if on_behalf_of is not None:
        answer["on_behalf_of"] = on_behalf_of
    return answer


# The same few groups and items recur in every hand, so these dicts are shared between answers.
# The service only serialises them, and the library hands out copies.


@lru_cache(maxsize=4096)
def _group(group: Group) -> types.Group:
    return {
        "type": group.kind,
        "tiles": codes(group.tiles),
        "stands_for": codes(group.stands_for),
        "concealed": group.concealed,
        "winning_tile": None if group.won_at is None else CODES[group.tiles[group.won_at]],
        "winning_index": group.won_at,
        "wild_indexes": list(group.wild_at),
        "declared": group.declared,
    }


@lru_cache(maxsize=2048)
def _hu_item(item: HuItem, words: Words) -> types.HuItem:
    label = words[f"hu.{item.code}"]
    return {"code": item.code, "label": label, "hu": item.hu, "tiles": codes(item.tiles)}


@lru_cache(maxsize=512)
def _tai(tai: Tai, paid: int, words: Words) -> types.Tai:
    items: list[types.TaiItem] = []
    for item in tai.items:
        label = _label("tai", item.code, words)
        label = words.say("phrase.by_wilds", label=label) if item.called else label
        items.append({"code": item.code, "label": label, "tai": item.tai, "doubles": item.doubles})
    return {"items": items, "total": tai.total, "paid": paid}


@lru_cache(maxsize=1024)
def _steps(worth: Worth, rules: Rules, words: Words) -> list[types.Step]:
    reasons = _lazhi(worth, rules.cap, words)["reasons"]
    facts = {
        "multiplier": worth.hu.multiplier,
        "reasons": words["phrase.comma"].join(reason["label"] for reason in reasons),
    }
    return [
        {"code": code, "label": words.say(f"step.{code}", **facts), "hu": figure}
        for code, figure in steps_of(worth, rules)
    ]


def _label(kind: str, code: str, words: Words) -> str:
    return words.get(f"{kind}.{code}") or words[f"pattern.{code}"]


def _lazhi(worth: Worth, cap: int, words: Words) -> types.Lazhi:
    reasons: list[types.LazhiReason] = []
    for code in worth.lazhi:
        label = _label("lazhi", code, words)
        if code == OVER_CAP and worth.hu.uncapped == cap:  # A house rule can make that 拉直.
            label = words["phrase.at_cap"]
        reasons.append({"code": code, "label": label.format(cap=cap)})
    return {"applies": bool(reasons), "reasons": reasons}
