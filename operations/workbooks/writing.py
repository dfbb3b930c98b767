"""A match or a season as a workbook that is ready to post. It is made in memory."""

import io
from collections.abc import Collection, Sequence
from datetime import date, datetime
from typing import Any

from operations.pacing import checkpoint
from operations.receipts.cells import as_text
from operations.receipts.match import match_title, season_title
from operations.receipts.sheet import FIGURES, PLACES, DateText, known_figures, match_rows
from operations.sheets.cells.numbers import unmarked
from schemas.answers import types
from schemas.words import Words, printable

_GREEN = "#1F5C46"
_STYLES = {
    "title": {"bold": True, "font_size": 14},
    "head": {"bold": True, "font_color": "#FFFFFF", "bg_color": _GREEN, "align": "center"},
    "net": {"num_format": "+#,##0;[Red]-#,##0;0"},
    "date": {"num_format": "yyyy-mm-dd"},
}
_CREATED = datetime(2000, 1, 1)  # The same request always gets the same bytes.
_MOST_BARS = 30
_MOST_CELLS = 200_000
Rows = Sequence[Sequence[object]]


def match_workbook(answer: types.MatchAnswer, words: Words) -> bytes:
    book = _Writer(match_title(answer, words["receipt.match"]), words)
    names = (
        "rank",
        "player",
        "net",
        "chips",
        "bought",
        "wins",
        "self_draws",
        "dealt_in",
        "best_hu",
    )
    rows: list[Any] = answer["standings"]
    book.standings(names, [[row[name] for name in names] for row in rows])
    heads, entries = match_rows(answer, words)
    nets = [c for c, head in enumerate(heads) if head.endswith(" " + words["column.net"])]
    book.add(words["receipt.deals_sheet"], heads, entries, nets)
    book.settle_up(answer["settle_up"])
    return book.saved()


def season_workbook(answer: types.SeasonAnswer, words: Words) -> bytes:
    book = _Writer(season_title(answer, words), words)
    known = map(known_figures, answer["standings"])
    book.standings(FIGURES, [[figures[name] for name in FIGURES] for figures in known])
    players, months = [row["player"] for row in answer["standings"]], answer["months"]
    if 1 < len(months) <= _MOST_CELLS // max(1, len(players)):
        nets = [{row["player"]: row["net"] for row in month["standings"]} for month in months]
        heads = [words["column.player"], *(month["month"] for month in months)]
        rows = [[player, *(month.get(player) for month in nets)] for player in players]
        book.add(words["receipt.months"], heads, rows, range(1, len(heads)))
    places = [place for match in answer["matches"] for place in _places(match)]
    book.add(words["receipt.matches"], book.heads(*PLACES), places, [PLACES.index("net")])
    book.settle_up(answer["settle_up"])
    return book.saved()


def _places(match: types.SeasonMatch) -> list[list[object]]:
    """Return a row for each player of a match.

    What the players' figures lack of 0 was paid in fees. It stands in the first row.
    """
    heading = [match["number"], DateText(match["date"] or ""), match["title"]]
    fee = -sum(row["net"] for row in match["standings"]) or None
    return [
        [*heading, row["player"], row["rank"], row["net"], None if place else fee]
        for place, row in enumerate(match["standings"])
    ]


class _Writer:
    def __init__(self, title: str, words: Words) -> None:
        from xlsxwriter import Workbook  # The static site fetches it only when it is needed.

        self.file = io.BytesIO()
        self.book = book = Workbook(self.file, {"in_memory": True})
        book.set_properties({"created": _CREATED})
        self.title, self.words = title, words
        self.formats = {name: book.add_format(style) for name, style in _STYLES.items()}

    def heads(self, *names: str) -> list[str]:
        return [self.words[f"column.{name}"] for name in names]

    def add(self, name: str, heads: Sequence[str], rows: Rows, nets: Collection[int] = ()) -> Any:
        """Add a worksheet. The title is in the first row, and the header in the second."""
        sheet = self.book.add_worksheet(name)
        self._put(sheet, 0, 0, self.title, "title")
        for column, head in enumerate(heads):
            self._put(sheet, 1, column, head, "head")
            widest = max(_width(row[column]) for row in (heads, *rows[:200]))
            sheet.set_column(column, column, min(40, widest + 3))
        for number, row in enumerate(rows, 2):
            checkpoint()
            for column, value in enumerate(row):
                if value not in (None, ""):
                    self._put(sheet, number, column, value, "net" if column in nets else None)
        sheet.freeze_panes(2, 0)
        sheet.fit_to_pages(1, 0)
        return sheet

    def _put(self, sheet: Any, row: int, column: int, value: object, style: str | None) -> None:
        form = self.formats.get(style or "")
        if isinstance(value, DateText):
            day = date.fromisoformat(value[:10])
            if day.year > 1900:  # A spreadsheet counts no earlier days rightly.
                sheet.write_datetime(row, column, day, self.formats["date"])
                return
        if not isinstance(value, str):
            sheet.write_number(row, column, value, form)
        elif (text := _writable(value)).startswith("<r>") and text.endswith("</r>"):
            # XlsxWriter would take such a string for its own XML.
            sheet.write_rich_string(row, column, "<", "r", text[2:], *filter(None, [form]))
        else:
            sheet.write_string(row, column, text, form)

    def standings(self, names: Sequence[str], rows: Rows) -> None:
        """Add the standings, with a bar for each player's net under them."""
        net, player = names.index("net"), names.index("player")
        sheet = self.add(self.words["receipt.standings"], self.heads(*names), rows, [net])
        if rows:
            last, chart = 1 + min(len(rows), _MOST_BARS), self.book.add_chart({"type": "column"})
            names_at, nets_at = ([sheet.name, 2, column, last, column] for column in (player, net))
            chart.add_series({"categories": names_at, "values": nets_at, "fill": {"color": _GREEN}})
            chart.set_legend({"none": True})
            # Otherwise the names lie across the bars of losses.
            chart.set_x_axis({"label_position": "low"})
            sheet.insert_chart(len(rows) + 3, 0, chart)

    def settle_up(self, debts: Sequence[types.Transfer | types.Debt]) -> None:
        fees = self.words["receipt.fees"]
        owed = [[debt["payer"] or fees, debt["payee"] or fees, debt["chips"]] for debt in debts]
        self.add(self.words["receipt.settle_up"], self.heads("payer", "payee", "chips"), owed)

    def saved(self) -> bytes:
        self.book.close()
        return self.file.getvalue()


def _writable(text: str) -> str:
    """Return text without what XML cannot write.

    Where the reader takes off a mark, one is put on.
    """
    text = as_text(text) if unmarked(text) != text else printable(text)
    return text.replace("\ufffe", "\ufffd").replace("\uffff", "\ufffd")


def _width(value: object) -> int:
    return sum(1 if character.isascii() else 2 for character in str(value or ""))
