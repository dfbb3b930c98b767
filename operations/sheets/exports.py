"""Our own sheets of a match or a season, read back in either language, whatever the names."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise

from operations.receipts.sheet import FIGURES, PLACES
from operations.sheets.account.calendar import Calendar
from operations.sheets.account.notes import Notes
from operations.sheets.cells.dates import with_year
from operations.sheets.cells.grid import Cell, Row, Spot
from operations.sheets.proof.judge import player_in, tally_of
from operations.sheets.proof.totals import check_total
from operations.sheets.readings import Line
from operations.sheets.season.source import Evening
from operations.sheets.tables.columns import figures_in
from schemas import limits
from schemas.notation.names import normalized_name
from schemas.words import WORDS
from scoring.table.records import Heading, MatchRecord
from scoring.table.standings import Tally

_MATCH = re.compile(r"#\d+(?: (.*?))??(?:(?: ·)? (\d{4}-\d\d-\d\d))?", re.DOTALL)


def _by_word(*names: str) -> dict[str, str]:
    return {words[f"column.{n}"].casefold(): n for words in WORDS.values() for n in names}


_HEADINGS = _by_word(
    *("type", "winner", "self_draw", "hu", "lazhi", "buyer", "bought", "discarder"),
    *("date", "title", "match_id"),
)
_SUFFIXES = _by_word("net", "chips")
_TYPES = _by_word("start", "total", "deal", "draw", "result", "transfer", "rebuy", "seating")


def _by_player(header: Row, what: str) -> dict[int, str]:
    parts = {column: header.text(column).rpartition(" ") for column in header.cells}
    return {
        column: name.strip()
        for column, (name, _, suffix) in parts.items()
        if name and _SUFFIXES.get(suffix.casefold()) == what
    }


def read_export(rows: Sequence[Row], notes: Notes) -> list[Evening]:
    """Return its matches, if it is ours. Several matches may be pasted one under another."""
    starts = [place for place, row in enumerate(rows) if _is_header(row)]
    spans = pairwise((*starts, len(rows)))
    matches = [_match(rows[start], rows[start + 1 : end], notes) for start, end in spans]
    return matches or list(_season(rows, notes))


def _number_in(row: Row, column: int | None, notes: Notes) -> int:
    cell = row.cell(column)
    return notes.number(cell, [Spot(row.number)]) if cell else 0


def _date_in(cell: Cell | None, notes: Notes) -> str | None:
    return with_year(Calendar([cell.text], notes).day(cell)) if cell else None


def _is_header(row: Row) -> bool:
    typed = any(_HEADINGS.get(cell.casefold()) == "type" for cell in row.cells.values())
    return typed and len(_by_player(row, "net")) >= 2


def _match(header: Row, rows: Sequence[Row], notes: Notes) -> Evening:
    columns = {_HEADINGS.get(cell.casefold(), ""): c for c, cell in header.cells.items()}
    players, chip_columns = _by_player(header, "net"), _by_player(header, "chips")
    for column, name in players.items():
        if len(name) > limits.NAME:
            spot = Spot(header.number, column)
            notes.fault("limit_exceeded.text", spot, count=len(name), most=limits.NAME)
    names = list(dict.fromkeys([*players.values(), *chip_columns.values()]))
    heading, tallies, spots, sums = Heading(), [], [], Counter[str]()
    notes.roles.use_header(header)
    for before, row in pairwise([header, *rows]):
        kind = _TYPES.get(row.text(columns["type"]).casefold())
        if kind is None and len(row.cells) == 1:  # It is a remark under the table.
            continue
        line = Line((Spot(row.number),), figures_in(row, players), says_who_won=True)
        notes.roles.use(line.spots)
        if kind is None:
            _unknown_word(row, columns["type"], notes)
        elif kind == "start":
            identity, title = (row.text(columns.get(name)) for name in ("match_id", "title"))
            date = _date_in(row.cell(columns.get("date")), notes)
            heading = Heading(identity[: limits.ID] or None, title[: limits.TITLE] or None, date)
        elif kind == "total":
            notes.roles.set_aside(line.spots, "total")
            line.net = {players[c]: _number_in(row, c, notes) for c in row.cells if c in players}
            if not (notes.faults or notes.overrules.skipped):
                check_total(line, notes, sums)
        else:
            tally = _with_details(tally_of(line, line.numbers, notes), row, columns, notes)
            # The first release's sheet shows a rebuy only in the chips.
            for column in chip_columns if kind == "rebuy" and "buyer" not in columns else ():
                if rise := _number_in(row, column, notes) - _number_in(before, column, notes):
                    tally = tally._replace(buyer=chip_columns[column], bought=rise)
            tallies.append(tally._replace(is_deal=kind in ("deal", "draw", "result")))
            spots.append(line.spots)
            sums.update(tally.net)
    return Evening(MatchRecord((), heading, names, tallies), spots, heading.date)


def _with_details(tally: Tally, row: Row, columns: dict[str, int], notes: Notes) -> Tally:
    def flag(heading: str) -> bool:
        word = row.text(columns.get(heading)).casefold()
        if word not in ("", "yes", "是", "true", "no", "否", "false"):
            _unknown_word(row, columns[heading], notes)
        return word in ("yes", "是", "true")

    return tally._replace(
        winner=player_in(row.cell(columns.get("winner")), tally.net, notes),
        self_draw=flag("self_draw"),
        lazhi=flag("lazhi"),
        hu=_number_in(row, columns.get("hu"), notes),
        discarder=player_in(row.cell(columns.get("discarder")), tally.net, notes),
        buyer=player_in(row.cell(columns.get("buyer")), tally.net, notes),
        bought=_number_in(row, columns.get("bought"), notes),
    )


def _unknown_word(row: Row, column: int, notes: Notes) -> None:
    notes.fault("invalid_sheet.unknown_word", Spot(row.number, column), text=row.text(column))


def _season(rows: Sequence[Row], notes: Notes) -> Iterable[Evening]:
    """Return a season's matches, each as one result. A workbook has its title above them."""
    for place, header in enumerate(rows[:2]):
        if _begins(header, PLACES[:-1]):  # Release 1.2 wrote no column of fees.
            notes.roles.use_header(header)
            return _by_rows(rows[place + 1 :], notes, has_fees=_begins(header, PLACES))
        if _begins(header, FIGURES) and _MATCH.fullmatch(header.text(len(FIGURES))):
            notes.roles.use_header(header)
            return _by_columns(header, rows[place + 1 :], notes)
    return ()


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
            nets[_name(row, player)] += _number_in(row, net, notes)
        total = sum(nets.values()) + sum(_number_in(row, fee, notes) for row in own)
        if total and (has_fees or total > 0):
            notes.line_fault("invalid_sheet.not_zero", spots[0], spots, total=total)
        yield _evening(own[0].text(title), _date_in(own[0].cell(date), notes), nets, spots)


def _by_columns(header: Row, rows: Sequence[Row], notes: Notes) -> Iterator[Evening]:
    """A fee is not shown, so a match need not add up to 0. Each player's total is checked."""
    player, net = FIGURES.index("player"), FIGURES.index("net")
    headings = {c: match for c in header.cells if (match := _MATCH.fullmatch(header.text(c)))}
    nets = {column: Counter[str]() for column in headings}
    for row in (row for row in rows if len(row.cells) > 1):
        own = {column: _number_in(row, column, notes) for column in row.cells if column in headings}
        notes.roles.use(Spot(row.number, column) for column in (*range(len(FIGURES)), *own))
        for column, figure in own.items():
            nets[column][_name(row, player)] += figure
        stated, total = _number_in(row, net, notes), sum(own.values())
        if stated != total and not notes.overrules.skipped:
            way = notes.skipping([Spot(None, net)], "skip_column")
            facts = {"text": row.text(player), "value": stated, "total": total}
            notes.fault("invalid_sheet.wrong_total", Spot(row.number, net), way, **facts)
    for column, match in headings.items():
        title, date = match.groups("")
        day = _date_in(Cell(date, Spot(header.number, column)), notes) if date else None
        yield _evening(title, day, nets[column], (Spot(column=column),))


def _name(row: Row, column: int) -> str:
    return normalized_name(row.text(column)[: limits.NAME])


def _evening(title: str, day: str | None, nets: Counter[str], spots: tuple[Spot, ...]) -> Evening:
    heading = Heading(None, title[: limits.TITLE] or None, day)
    tally = Tally(dict(nets), is_deal=True, says_who_won=False)
    return Evening(MatchRecord((), heading, list(nets), [tally]), [spots], day)
