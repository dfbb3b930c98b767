"""Answers as plain dicts, in reading order. `responses.py` describes them for the spec."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from schemas.pacing import paced
from schemas.problems import finding_answer
from schemas.score_request import OneSeat
from schemas.settle_request import OneDeal
from schemas.spellings import SEAT_NAMES
from schemas.words import Words
from scoring.features import of_value_triplet
from scoring.findings import Finding
from scoring.hand import Group, Table
from scoring.hu import HuItem
from scoring.match import Line, Match, Rebuy, Transfer
from scoring.payments import Payment, net_of, winnings
from scoring.rules import Rules
from scoring.score import Score
from scoring.seats import ScoredSeat
from scoring.settlement import Settlement, chips_after, duanma_after, next_dealer, starting_at
from scoring.standings import net_results, settle_up, standings
from scoring.tai import TaiItem, count_tai
from scoring.tiles import CODES, Seat, codes
from scoring.waits import Wait
from scoring.worth import Worth

Answer = dict[str, Any]


def score_answer(asked: OneSeat, scored: ScoredSeat, words: Words) -> Answer:
    rules = asked.table.rules
    return {
        "seat_wind": SEAT_NAMES[asked.seat],
        **_seat(scored.score, rules, words),
        "duanma": asked.table.duanma,
        "payments": _payments(scored.payments, SEAT_NAMES),
        "net": _by(SEAT_NAMES, net_of(scored.payments)),
        "rules": rules.changed,
        "warnings": _warnings(scored.warnings, words),
    }


def settle_answer(asked: OneDeal, settled: Settlement, words: Words) -> Answer:
    rules = asked.rules
    winner = settled.win.seat if settled.win else None
    dealer = next_dealer(winner, rules)
    answer = {
        **_outcome(settled, SEAT_NAMES, asked.duanma, rules, words),
        "payments": _payments(settled.payments, SEAT_NAMES),
        "net": _by(SEAT_NAMES, settled.net),
        "next_dealer": SEAT_NAMES[dealer],
    }
    if asked.chips is not None:
        chips = chips_after(asked.chips, settled.net)
        answer["chips"] = _by(SEAT_NAMES, chips)
        answer["next"] = {
            "chips": _by(SEAT_NAMES, starting_at(dealer, chips)),
            "duanma": duanma_after(asked.duanma, chips, rules),
        }
    answer["rules"] = rules.changed
    answer["warnings"] = _warnings([w.keyed(asked.keys) for w in settled.warnings], words)
    return answer


def match_answer(match: Match, rules: Rules, words: Words) -> Answer:
    names = match.players
    return {
        "players": names,
        "starting_chips": _by(names, match.starting_chips),
        "deals": [
            _line(number, line, names, rules, words)
            for number, line in enumerate(paced(match.lines), 1)
        ],
        "chips": _by(names, match.chips),
        "standings": [{**row._asdict(), "player": names[row.player]} for row in standings(match)],
        "next_dealer": names[match.next_dealer],
        "next_winds": _winds(names, match.next_dealer),
        "duanma_next": match.duanma_next,
        "settle_up": [
            {"payer": names[p.payer], "payee": names[p.payee], "chips": p.chips}
            for p in settle_up(net_results(match))
        ],
        "rules": rules.changed,
        "warnings": _warnings(paced(match.warnings), words),
    }


def waits_answer(
    waits: list[Wait], warnings: list[Finding], seat: Seat, table: Table, words: Words
) -> Answer:
    def figures(worth: Worth) -> Answer:
        chips = winnings(seat, worth, table)
        return {
            "hu": worth.total,
            "tai": worth.tai.total,
            "lazhi": bool(worth.lazhi),
            "chips": chips,
        }

    return {
        "seat_wind": SEAT_NAMES[seat],
        "waits": [
            {
                "tile": CODES[wait.tile],
                "unseen": wait.unseen,
                "on_self_draw": figures(wait.on_self_draw),
                "on_discard": figures(wait.on_discard) if wait.on_discard else None,
            }
            for wait in waits
        ],
        "duanma": table.duanma,
        "rules": table.rules.changed,
        "warnings": _warnings(warnings, words),
    }


def _line(number: int, line: Line, names: Sequence[str], rules: Rules, words: Words) -> Answer:
    event = line.entry.event
    kind = {Transfer: "transfer", Rebuy: "rebuy"}.get(type(event), "deal")
    by_wind = starting_at(line.dealer, names)
    answer = {
        "number": number,
        "type": kind,
        "id": line.entry.id,
        "note": line.entry.note,
        "dealer": names[line.dealer],
        "winds": _winds(names, line.dealer),
        **_outcome(line.settlement, by_wind, line.duanma, rules, words),
        "payments": _payments(line.payments, names),
        "net": _by(names, line.net),
        "chips": _by(names, line.chips),
        "next_dealer": names[line.next_dealer],
        "warnings": _warnings(line.warnings, words),
    }
    if isinstance(event, Rebuy):
        answer.update(player=names[event.player], bought=event.chips)
    return answer


def _outcome(
    settled: Settlement | None, names: Sequence[str], duanma: bool, rules: Rules, words: Words
) -> Answer:
    """Who won and how, and each seat's score. `names` go by wind."""
    win = settled.win if settled else None
    seats = {}
    if settled:
        for score in settled.scores:
            seat = seats[names[score.seat]] = _seat(score, rules, words)
            seat["zeroed"] = settled.zeroed and not score.won
            if seat["zeroed"]:
                seat["hu"]["total"] = 0
    return {
        "winner": names[win.seat] if win else None,
        "self_draw": bool(win and win.self_draw),
        "discarder": names[win.discarder] if win and win.discarder is not None else None,
        "duanma": duanma,
        "seats": seats,
    }


def _seat(score: Score, rules: Rules, words: Words) -> Answer:
    hu, tai, lazhi, total, paid_tai = score.worth
    tai_items = [_tai_item(item, words) for item in tai.items]
    if score.called:
        tai_items = _mark_called(tai_items, score, words)
    return {
        "won": score.won,
        "reading": list(map(_group, score.reading)),
        "loose_tiles": codes(score.loose),
        "hu": {
            "items": [_hu_item(item, words) for item in score.items],
            "subtotal": hu.subtotal,
            "multiplier": hu.multiplier,
            "doubled": hu.doubled,
            "rounding": hu.rounding,
            "uncapped": hu.uncapped,
            "total": total,
        },
        "tai": {"items": tai_items, "total": tai.total, "paid": paid_tai},
        "lazhi": {
            "applies": bool(lazhi),
            "reasons": [
                {"code": code, "label": words.say(f"lazhi.{code}", cap=rules.cap)} for code in lazhi
            ],
        },
    }


def _mark_called(items: list[Answer], score: Score, words: Words) -> list[Answer]:
    """Say which 台 came from wild cards, since no group of the reading shows them."""
    called = {
        item.code
        for tile in score.called
        for item in count_tai(of_value_triplet(tile, score.seat), "named").items
    }
    return [
        {**item, "label": words.say("phrase.by_wilds", label=item["label"])}
        if item["code"] in called
        else item
        for item in items
    ]


# The same few groups and items recur in every hand. These dicts are shared: never change one.


@lru_cache(maxsize=8192)
def _group(group: Group) -> Answer:
    return {
        "type": group.kind,
        "tiles": codes(group.tiles),
        "stands_for": codes(group.stands_for),
        "concealed": group.concealed,
        "winning_tile": None if group.won_at is None else CODES[group.tiles[group.won_at]],
        "winning_index": group.won_at,
        "wild_indexes": group.wild_at,
        "declared": group.declared,
    }


@lru_cache(maxsize=2048)
def _hu_item(item: HuItem, words: Words) -> Answer:
    label = words[f"hu.{item.code}"]
    return {"code": item.code, "label": label, "hu": item.hu, "tiles": codes(item.tiles)}


@lru_cache(maxsize=256)
def _tai_item(item: TaiItem, words: Words) -> Answer:
    label = words[f"tai.{item.code}"]
    return {"code": item.code, "label": label, "tai": item.tai, "doubles": item.doubles}


def _payments(payments: Iterable[Payment], names: Sequence[str]) -> list[Answer]:
    return [
        {"payer": names[payer], "payee": names[payee], "chips": chips, "kind": kind, "formula": how}
        for payer, payee, chips, kind, how in payments
    ]


def _warnings(warnings: Iterable[Finding], words: Words) -> list[Answer]:
    return [finding_answer(warning, words) for warning in warnings]


def _winds(names: Sequence[str], dealer: int) -> dict[str, str]:
    return {name: SEAT_NAMES[(place - dealer) % 4] for place, name in enumerate(names)}


def _by(names: Sequence[str], amounts: Sequence[int]) -> dict[str, int]:
    return {names[0]: amounts[0], names[1]: amounts[1], names[2]: amounts[2], names[3]: amounts[3]}
