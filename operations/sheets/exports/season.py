"""Read a season from our own sheet or workbook, in either language, whatever the names.

Each match comes back as one result. Its figures need not add up to 0, since a fee may have been
paid, so they are checked against the season's own totals instead.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from operations.receipts.sheet import FIGURES, PLACES
from operations.sheets.account.notes import Notes
from operations.sheets.cells.grid import Cell, Row, Spot
from operations.sheets.exports.match import date_in, number_in
from operations.sheets.season.source import Evening
from schemas import limits
from schemas.notation.names import normalized_name
from schemas.words import WORDS
from scoring.table.records import Heading, MatchRecord
from scoring.table.standings import Tally

_MATCH = re.compile(r"#\d+(?: (.*?))??(?:(?: ·)? (\d{4}-\d\d-\d\d))?", re.DOTALL)


def read_season(rows: Sequence[Row], notes: Notes) -> list[Evening]:
    """Return the matches, if these are the rows of one. A workbook has its title above them."""
    for place, header in enumerate(rows[:2]):
        if _begins(header, PLACES[:-1]):  # Release 1.2 wrote no column of fees.
            notes.roles.use_header(header)
            return list(_by_rows(rows[place + 1 :], notes, has_fees=_begins(header, PLACES)))
        if _begins(header, FIGURES) and _MATCH.fullmatch(header.text(len(FIGURES))):
            notes.roles.use_header(header)
            return list(_by_columns(header, rows[place + 1 :], notes))
    return []


def _begins(header: Row, names: Sequence[str]) -> bool:
    return any(
        all(header.text(column) == words[f"column.{name}"] for column, name in enumerate(names))
        for words in WORDS.values()
    )


def _by_rows(rows: Sequence[Row], notes: Notes, *, has_fees: bool) -> Iterator[Evening]:
    number, date, title, player, _, net, fee = range(len(PLACES))
    for _key, same in groupby((r for r in rows if net in r.cells), key=lambda r: r.text(number)):
        own = list(same)
        spots = tuple(Spot(row.number) for row in own)
        notes.roles.use(spots)
        nets = Counter[str]()
        for row in own:
            nets[_name(row, player)] += number_in(row, net, notes)
        total = sum(nets.values()) + sum(number_in(row, fee, notes) for row in own)
        if total and (has_fees or total > 0):
            notes.line_fault("invalid_sheet.not_zero", spots[0], spots, total=total)
        yield _evening(own[0].text(title), date_in(own[0].cell(date), notes), nets, spots)


def _by_columns(header: Row, rows: Sequence[Row], notes: Notes) -> Iterator[Evening]:
    player, net = FIGURES.index("player"), FIGURES.index("net")
    headings = {c: match for c in header.cells if (match := _MATCH.fullmatch(header.text(c)))}
    nets = {column: Counter[str]() for column in headings}
    for row in (row for row in rows if len(row.cells) > 1):
        own = {column: number_in(row, column, notes) for column in row.cells if column in headings}
        notes.roles.use(Spot(row.number, column) for column in (*range(len(FIGURES)), *own))
        for column, figure in own.items():
            nets[column][_name(row, player)] += figure
        stated, total = number_in(row, net, notes), sum(own.values())
        if stated != total and not notes.overrules.skipped:
            way = notes.skipping([Spot(None, net)], "skip_column")
            facts = {"text": row.text(player), "value": stated, "total": total}
            notes.fault("invalid_sheet.wrong_total", Spot(row.number, net), way, **facts)
    for column, match in headings.items():
        title, date = match.groups("")
        day = date_in(Cell(date, Spot(header.number, column)), notes) if date else None
        yield _evening(title, day, nets[column], (Spot(column=column),))


def _name(row: Row, column: int) -> str:
    return normalized_name(row.text(column)[: limits.NAME])


def _evening(title: str, day: str | None, nets: Counter[str], spots: tuple[Spot, ...]) -> Evening:
    heading = Heading(None, title[: limits.TITLE] or None, day)
    tally = Tally(dict(nets), is_deal=True, says_who_won=False)
    return Evening(MatchRecord((), heading, list(nets), [tally]), [spots], day)
