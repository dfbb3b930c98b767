"""A match and a season in full."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from operations.receipts.deal import Names, next_deal, outcome
from operations.receipts.layout import footer, joined, signed, table
from schemas.answers import types
from schemas.words import Words, printable, shorten

_SET_ASIDE = 20


def match_receipt(answer: types.MatchSummary, words: Words) -> str:
    """Return a match as text, with a ledger if the answer has its `deals`."""
    names = {name: printable(name) for name in answer["players"]}
    return joined(
        [match_title(answer, words["receipt.match"])],
        _ledger(answer.get("deals", []), names, words),  # type: ignore[arg-type]
        _standings(answer["standings"], ("chips", "bought", "wins"), words),
        _settle_up(answer, words),
        next_deal(names[answer["next_dealer"]], answer["duanma_next"], words),
        footer(answer["rules"], answer["warnings"], words),
    )


def season_receipt(answer: types.SeasonAnswer, words: Words) -> str:
    matches = [words["receipt.matches"]] if answer["matches"] else []
    for match in answer["matches"]:
        matches.append(numbered_title(match))
        matches.append(_nets(match["standings"], words))
    return joined(
        [season_title(answer, words)],
        _standings(answer["standings"], ("matches", "deals", "wins"), words),
        _settle_up(answer, words),
        *_months(answer["months"], words),
        matches,
        [line for sheet in answer["sheets"] for line in _sheet(sheet, words)],
        footer({}, answer["warnings"], words),
    )


def _nets(rows: Sequence[types.Figures], words: Words) -> str:
    nets = (f"{printable(row['player'])} {signed(row['net'])}" for row in rows)
    return "  " + words["phrase.comma"].join(nets)


def _months(months: Sequence[types.Month], words: Words) -> list[list[str]]:
    lines = [line for one in months for line in (one["month"], _nets(one["standings"], words))]
    return [[words["receipt.months"], *lines]] if len(months) > 1 else []


def debts_of(answer: Mapping[str, Any], words: Words) -> tuple[str, list[tuple[str, str, int]]]:
    """The heading of a match's or a season's 结清, and each payer, payee and amount."""

    def shown(name: str | None) -> str:
        return words["receipt.fees"] if name is None else printable(name)

    debts = [
        (shown(debt["payer"]), shown(debt["payee"]), debt["chips"]) for debt in answer["settle_up"]
    ]
    key = "receipt.settled_to" if answer.get("settled_to") else "receipt.settle_up"
    return words.say(key if debts else "receipt.square", date=answer.get("settled_to")), debts


def _settle_up(answer: Mapping[str, Any], words: Words) -> list[str]:
    heading, debts = debts_of(answer, words)
    rows = [[payer, "→", payee, str(chips)] for payer, payee, chips in debts]
    return [heading, *table(rows, "<<<>")] if rows else [heading]


def _sheet(sheet: types.SheetRead, words: Words) -> list[str]:
    name = " ".join(filter(None, (sheet["source"] or sheet["pointer"], sheet["worksheet"])))
    days = " – ".join(dict.fromkeys(filter(None, (sheet["first_date"], sheet["last_date"]))))
    lines = [sheet["label"], " · ".join(filter(None, (_matches(sheet["matches"], words), days)))]
    if set_aside := sheet["set_aside"]:
        # A long run of copies must not hide the one line that is odd.
        alike = Counter(one["why"] for one in set_aside)
        shown = sorted(set_aside, key=lambda one: alike[one["why"]] > _SET_ASIDE)[:_SET_ASIDE]
        lines += [words["receipt.set_aside"], *(_set_aside(one, words) for one in shown)]
        if more := len(set_aside) - len(shown):
            lines.append("  " + words.say("receipt.more_set_aside", count=more))
    heading = words.say("receipt.sheet", name=printable(name)).replace("  ", " ")
    return [heading, *(f"  {line}" for line in lines)]


def _set_aside(one: types.SetAside, words: Words) -> str:
    worksheet = None if one["row"] or one["column"] else one["worksheet"]
    place = words.place({"worksheet": worksheet, "row": one["row"], "letters": one["column"]})
    said = words.say("phrase.about", who=place, message=one["label"])
    return f"  {said} · {printable(shorten(one['text']))}"


def _matches(count: int, words: Words) -> str:
    return words.say("receipt.one_match" if count == 1 else "receipt.match_count", count=count)


def shown_figure(row: Mapping[str, Any], name: str) -> str:
    """Return a figure of the standings as text.

    Wins that a sheet did not give are unknown, or at least so many.
    """
    if name == "wins" and not row["wins_known"]:
        return f"{row[name]}+" if row[name] else "?"
    return str(row[name])


def match_title(match: types.MatchSummary | types.SeasonMatch, untitled: str) -> str:
    parts = (printable(match["title"] or untitled), (match["date"] or "")[:10])
    return " · ".join(filter(None, parts))


def numbered_title(match: types.SeasonMatch) -> str:
    return f"#{match['number']} {match_title(match, '')}".rstrip()


def season_title(answer: types.SeasonAnswer, words: Words) -> str:
    matches = _matches(len(answer["matches"]), words)
    period = f"{answer['from'] or ''} – {answer['to'] or ''}".strip()
    title = printable(answer["title"] or words["receipt.season"])
    return " · ".join([title, *[period] * (period != "–"), matches])


def _standings(rows: Sequence[Mapping[str, Any]], more: Sequence[str], words: Words) -> list[str]:
    cells = [["", *(words[f"column.{name}"] for name in ("player", "net", *more))]]
    for row in rows:
        figures = (shown_figure(row, name) for name in more)
        cells.append([str(row["rank"]), printable(row["player"]), signed(row["net"]), *figures])
    return [words["receipt.standings"], *table(cells, "><>" + ">" * len(more))]


def _ledger(entries: list[types.MatchLine], names: Names, words: Words) -> list[str]:
    """Return the ledger's lines. A player's column is blank while they are not seated."""
    nets = [[signed(e["net"][n]) if n in e["net"] else "" for n in names] for e in entries]
    header, *rows = table([list(names.values()), *nets], ">" * len(names))
    ledger = [header] if entries else []
    for entry, row in zip(entries, rows, strict=True):
        ledger.append(f"#{entry['number']} {_entry(entry, names, words)}")
        if entry["note"]:
            ledger.append(f"  ({printable(entry['note'])})")
        if entry["payments"] or entry["type"] == "result":
            ledger.append(row)
    return ledger


def _entry(entry: types.MatchLine, names: Names, words: Words) -> str:
    match entry["type"]:
        case "rebuy":
            return words.say("receipt.rebuy", who=names[entry["player"]], chips=entry["bought"])
        case "transfer":
            return words["receipt.transfer"]
        case "seating":
            chairs = (names[n] if n else words["receipt.empty_chair"] for n in entry["players"])
            return words.say("receipt.seating", names=words["phrase.comma"].join(chairs))
        case "result" if entry["winner"] is None:
            return words["receipt.result"]
    parts = [
        words.say("receipt.dealt_by", who=names[entry["dealer"]]),
        outcome(entry, names, words),
    ]
    if seat := entry["seats"].get(entry["winner"] or ""):
        figures = words.say("receipt.figures", hu=seat["hu"]["total"], tai=seat["tai"]["paid"])
        parts.append(words["receipt.lazhi_short"] if seat["lazhi"]["applies"] else figures)
    return " · ".join(parts + [words["receipt.duanma"]] * entry["duanma"])
