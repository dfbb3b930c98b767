"""A post for a group chat: standings first, a name beside every number, and no columns."""

from collections.abc import Sequence

from operations.receipts.layout import joined, signed
from operations.receipts.match import debts_of, match_title, season_title
from schemas.answers import types
from schemas.words import Words, printable


def match_chat(answer: types.MatchSummary, words: Words) -> str:
    count = answer["deal_count"]
    deals = words.say("receipt.one_deal" if count == 1 else "receipt.deals", count=count)
    lines = [f"{match_title(answer, words['receipt.match'])} · {deals}"]
    for row in answer["standings"]:
        wins = words.say("receipt.chat_wins", count=row["wins"]) if row["wins"] else ""
        lines.append(_row(row, words) + wins)
    lines += _closing(answer["standings"], answer["warnings"], words)
    return joined(lines, _settle_up(answer, words))


def season_chat(answer: types.SeasonAnswer, words: Words) -> str:
    rows = [
        _row(row, words) + words.say("receipt.chat_matches", count=row["matches"])
        for row in answer["standings"]
    ]
    closing = _closing(answer["standings"], answer["warnings"], words)
    return joined([season_title(answer, words), *rows, *closing], _settle_up(answer, words))


def _settle_up(answer: types.MatchSummary | types.SeasonAnswer, words: Words) -> list[str]:
    heading, debts = debts_of(answer, words)
    return [
        heading,
        *(words.say("receipt.chat_pays", payer=a, payee=b, chips=n) for a, b, n in debts),
    ]


def _row(row: types.Figures, words: Words) -> str:
    who, net = printable(row["player"]), signed(row["net"])
    return words.say("receipt.chat_row", rank=row["rank"], who=who, net=net)


def _closing(
    rows: Sequence[types.Figures], warnings: list[types.Finding], words: Words
) -> list[str]:
    lines = []
    if best := max((row["best_hu"] for row in rows), default=0):
        who = words["phrase.comma"].join(
            printable(r["player"]) for r in rows if r["best_hu"] == best
        )
        lines.append(words.say("receipt.chat_best", who=who, hu=best))
    if warnings:
        lines.append(words.say("receipt.chat_warnings", count=len(warnings)))
    return lines
