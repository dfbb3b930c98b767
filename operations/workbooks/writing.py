"""A match or a season as a workbook that is ready to post. openpyxl is imported only when used."""

import io
from collections.abc import Sequence
from datetime import date
from typing import Any

from operations.pacing import checkpoint
from operations.receipts.match import match_title, season_title
from operations.sheets.grid import letters
from operations.sheets.writing import FIGURES, DateText, known_figures, match_rows
from schemas.answers import types
from schemas.words import Words, printable

_NET = "+#,##0;[Red]-#,##0;0"
_MOST_BARS = 30
_MOST_CELLS = 200_000
Rows = Sequence[Sequence[object]]


def match_workbook(answer: types.MatchAnswer, words: Words) -> bytes:
    book = _Book(match_title(answer, words["receipt.match"]), words)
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
    owed = [[p["payer"], p["payee"], p["chips"]] for p in answer["settle_up"]]
    book.add(words["receipt.settle_up"], book.heads("payer", "payee", "chips"), owed)
    return book.saved()


def season_workbook(answer: types.SeasonAnswer, words: Words) -> bytes:
    book = _Book(season_title(answer, words), words)
    known = map(known_figures, answer["standings"])
    book.standings(FIGURES, [[figures[name] for name in FIGURES] for figures in known])
    players, months = [row["player"] for row in answer["standings"]], answer["months"]
    if 1 < len(months) <= _MOST_CELLS // max(1, len(players)):
        nets = [{row["player"]: row["net"] for row in month["standings"]} for month in months]
        heads = [words["column.player"], *(month["month"] for month in months)]
        rows = [[player, *(month.get(player) for month in nets)] for player in players]
        book.add(words["receipt.months"], heads, rows, range(1, len(heads)))
    places = [
        [m["number"], DateText(m["date"] or ""), m["title"], row["player"], row["rank"], row["net"]]
        for m in answer["matches"]
        for row in m["standings"]
    ]
    heads = book.heads("number", "date", "title", "player", "rank", "net")
    book.add(words["receipt.matches"], heads, places, [len(heads) - 1])
    return book.saved()


class _Book:
    def __init__(self, title: str, words: Words) -> None:
        from openpyxl import Workbook

        self.book: Any = Workbook()
        self.book.remove(self.book.worksheets[0])
        self.title, self.words = _writable(title), words

    def heads(self, *names: str) -> list[str]:
        return [self.words[f"column.{name}"] for name in names]

    def add(self, name: str, heads: Sequence[str], rows: Rows, nets: Sequence[int] = ()) -> Any:
        """The title is in the first row, and the header in the second."""
        from openpyxl.styles import Alignment, Font, PatternFill

        sheet = self.book.create_sheet(name)
        _put(sheet, 1, 0, self.title).font = Font(bold=True, size=14)
        for column, head in enumerate(heads):
            cell = _put(sheet, 2, column, head)
            cell.font, cell.fill = Font(bold=True, color="FFFFFF"), PatternFill("solid", "1F5C46")
            cell.alignment = Alignment(horizontal="center")
            widest = max(_width(row[column]) for row in (heads, *rows[:200]))
            sheet.column_dimensions[letters(column)].width = min(40, widest + 3)
        for number, row in enumerate(rows, 3):
            checkpoint()
            for column, value in enumerate(row):
                if value not in (None, ""):
                    cell = _put(sheet, number, column, value)
                    if column in nets:
                        cell.number_format = _NET
        sheet.freeze_panes = "A3"
        sheet.sheet_properties.pageSetUpPr.fitToPage = True
        sheet.page_setup.fitToHeight = 0
        return sheet

    def standings(self, names: Sequence[str], rows: Rows) -> None:
        """With a bar for each player's net under them."""
        from openpyxl.chart import BarChart, Reference

        net, player = names.index("net"), names.index("player")
        sheet = self.add(self.words["receipt.standings"], self.heads(*names), rows, [net])
        if rows:
            last, chart = 2 + min(len(rows), _MOST_BARS), BarChart()
            chart.add_data(Reference(sheet, net + 1, 2, net + 1, last), titles_from_data=True)
            chart.set_categories(Reference(sheet, player + 1, 3, player + 1, last))
            chart.legend, chart.varyColors = None, False
            chart.x_axis.delete = chart.y_axis.delete = False
            chart.x_axis.tickLblPos = "low"  # Otherwise the names lie across the bars of losses.
            chart.series[0].invertIfNegative = False
            chart.series[0].graphicalProperties.solidFill = "1F5C46"
            sheet.add_chart(chart, f"A{len(rows) + 4}")

    def saved(self) -> bytes:
        self.book.save(file := io.BytesIO())
        return file.getvalue()


def _put(sheet: Any, row: int, column: int, value: object) -> Any:
    cell = sheet.cell(row, column + 1)
    if isinstance(value, DateText):
        cell.value, cell.number_format = date.fromisoformat(value[:10]), "yyyy-mm-dd"
    elif isinstance(value, str):
        cell.value = _writable(value)
        cell.data_type = "s"  # openpyxl would take a name that begins with = for a formula.
    else:
        cell.value = value
    return cell


def _writable(text: str) -> str:
    """XML has no way to write these two."""
    return printable(text).replace("\ufffe", "\ufffd").replace("\uffff", "\ufffd")


def _width(value: object) -> int:
    return sum(1 if character.isascii() else 2 for character in str(value or ""))
