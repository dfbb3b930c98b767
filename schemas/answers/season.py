"""The answer about a season, with how each of its sheets was read."""

from collections.abc import Sequence
from typing import NamedTuple

from schemas.answers import types
from schemas.answers.match import figures_answer
from schemas.answers.problems import findings_answer
from schemas.words import Words, pointer, printable
from scoring.findings import Finding, Path
from scoring.rules import Rules
from scoring.table.season import Debt, Period, Season


class SetAside(NamedTuple):
    """A line of a sheet, and why it does not count.

    With no `row` and no `column`, it is a whole worksheet. `options` would make it count.
    """

    worksheet: str | None
    row: int | None
    column: str | None
    why: str
    text: str
    options: dict[str, object] | None = None


class SheetReading(NamedTuple):
    """How one sheet was read. It has one of `dates` for each match that counts."""

    worksheet: str | None
    layout: str
    players: list[str]
    values: str
    starting_chips: int
    ignored: list[str]
    path: Path = ()
    source: str | None = None
    dates: Sequence[str | None] = ()
    set_aside: Sequence[SetAside] = ()
    counted: Sequence[SetAside] | None = None


class SeasonHeading(NamedTuple):
    title: str | None
    period: Period
    settled_to: str | None
    sheets: list[SheetReading]


def season_answer(
    season: Season,
    debts: list[Debt],
    heading: SeasonHeading,
    rules: Rules,
    warnings: list[Finding],
    words: Words,
) -> types.SeasonAnswer:
    return {
        "title": heading.title,
        "from": heading.period.first,
        "to": heading.period.last,
        "standings": [
            {
                **figures_answer(row),
                "matches": len(season.finishes[row.player]),
                "record": [
                    {"match": f.match, "rank": f.rank, "net": f.net, "running": f.running}
                    for f in season.finishes[row.player]
                ],
            }
            for row in season.standings
        ],
        "matches": [
            {
                "number": number,
                "pointer": pointer(record.path),
                "id": record.heading.id,
                "title": record.heading.title,
                "date": record.heading.date,
                "players": record.players,
                "deal_count": sum(tally.is_deal for tally in record.tallies),
                "standings": list(map(figures_answer, rows)),
                "rules": record.rules.changed if record.rules else None,
            }
            for number, (record, rows) in enumerate(season.matches, 1)
        ],
        "months": [
            {"month": month, "matches": numbers, "standings": list(map(figures_answer, rows))}
            for month, (numbers, rows) in season.months.items()
        ],
        "settled_to": heading.settled_to,
        "settle_up": [{"payer": d.payer, "payee": d.payee, "chips": d.chips} for d in debts],
        "sheets": [_sheet(sheet, words) for sheet in heading.sheets],
        "rules": rules.changed,
        "warnings": findings_answer(warnings, words),
    }


def _sheet(sheet: SheetReading, words: Words) -> types.SheetRead:
    players, ignored = (
        words["phrase.comma"].join(map(printable, names))
        for names in (sheet.players, sheet.ignored)
    )
    kinds = {"layout": words[f"layout.{sheet.layout}"], "values": words[f"values.{sheet.values}"]}
    label = words.say("phrase.sheet_read", players=players, **kinds) if players else kinds["layout"]
    dates = sorted(date[:10] for date in sheet.dates if date)
    answer: types.SheetRead = {
        "pointer": pointer(sheet.path),
        "source": sheet.source,
        "worksheet": sheet.worksheet,
        "layout": sheet.layout,
        "players": sheet.players,
        "values": sheet.values,
        "starting_chips": sheet.starting_chips or None,
        "ignored": sheet.ignored,
        "label": label + words.say("phrase.sheet_ignored", ignored=ignored) * bool(ignored),
        "matches": len(sheet.dates),
        "first_date": dates[0] if dates else None,
        "last_date": dates[-1] if dates else None,
        "set_aside": [_set_aside(one, words) for one in sheet.set_aside],
    }
    if sheet.counted is not None:
        answer["counted"] = [_set_aside(one, words) for one in sheet.counted]
    return answer


def _set_aside(one: SetAside, words: Words) -> types.SetAside:
    return {
        "worksheet": one.worksheet,
        "row": one.row,
        "column": one.column,
        "why": one.why,
        "label": words[f"why.{one.why}"],
        "text": one.text,
        "options": one.options,
    }
