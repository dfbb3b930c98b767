"""Read a match from our own export, in either language, whatever the names."""

from collections import Counter
from collections.abc import Sequence

from operations.sheets.account.checker import Checker
from operations.sheets.cells.grid import Row
from operations.sheets.season.source import Evening
from schemas import limits
from schemas.words import WORDS
from scoring.table.records import Heading, MatchRecord
from scoring.table.standings import Tally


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


def is_export_header(row: Row) -> bool:
    typed = any(_HEADINGS.get(cell.casefold()) == "type" for cell in row.cells.values())
    return typed and len(_by_player(row, "net")) >= 2


def read_export(header: Row, rows: Sequence[Row], check: Checker) -> Evening:
    columns = {_HEADINGS.get(cell.casefold(), ""): c for c, cell in header.cells.items()}
    players, chip_columns = (
        check.players(header, _by_player(header, "net")),
        _by_player(header, "chips"),
    )
    heading, tallies, sums, spots = Heading(), [], Counter[str](), []
    check.roles.use_header(header)
    for before, row in zip((header, *rows), rows, strict=False):
        kind = _TYPES.get(row.text(columns["type"]).casefold())
        if kind is None and len(row.cells) == 1:  # It is a remark under the table.
            continue
        check.roles.use([(row.number, None)])
        if kind is None:
            check.fault("invalid_sheet.unknown_word", row, columns["type"])
        elif kind == "start":
            identity, title = (row.text(columns.get(name)) for name in ("match_id", "title"))
            check.look_at_dates([row.text(columns.get("date"))])
            day = check.date(row, columns.get("date"))
            date = day if isinstance(day, str) else None
            heading = Heading(identity[: limits.ID] or None, title[: limits.TITLE] or None, date)
        elif kind == "total":
            check.totals(row, players, sums)
        else:
            tally = _tally(kind, row, columns, players, check)
            if kind == "rebuy" and "buyer" not in columns:
                # The first release's sheet shows a rebuy only in the chips.
                for column, name in chip_columns.items():
                    if rise := check.number(row, column) - check.number(before, column):
                        tally = tally._replace(buyer=name, bought=rise)
            tallies.append(tally)
            spots.append(row.spots)
            sums.update(tally.net)
    names = list(dict.fromkeys([*players.values(), *chip_columns.values()]))
    return Evening(MatchRecord((), heading, names, tallies), spots)


def _tally(
    kind: str, row: Row, columns: dict[str, int], players: dict[int, str], check: Checker
) -> Tally:
    before = len(check.faults)
    net = {players[c]: check.number(row, c) for c in row.cells if c in players}
    if len(check.faults) == before and (total := sum(net.values())):
        check.fault("invalid_sheet.not_zero", row, total=total)
    return Tally(
        net=net,
        is_deal=kind in ("deal", "draw", "result"),
        winner=check.player(row, columns.get("winner"), net),
        self_draw=_flag(row, columns.get("self_draw"), check),
        lazhi=_flag(row, columns.get("lazhi"), check),
        hu=check.number(row, columns.get("hu")),
        discarder=check.player(row, columns.get("discarder"), net),
        buyer=check.player(row, columns.get("buyer"), net),
        bought=check.number(row, columns.get("bought")),
    )


def _flag(row: Row, column: int | None, check: Checker) -> bool:
    word = row.text(column).casefold()
    if word not in ("", "yes", "是", "true", "no", "否", "false"):
        check.fault("invalid_sheet.unknown_word", row, column)
    return word in ("yes", "是", "true")
