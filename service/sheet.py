"""A match as CSV that Excel opens with its Chinese intact, and without running anything in it."""

import csv
import io
import re

from schemas.answers import Answer
from schemas.pacing import paced
from schemas.words import Words, printable

_BEFORE = ("number", "type", "dealer", "winner", "self_draw", "hu", "tai", "lazhi", "duanma")
_AFTER = ("note", "id")

# What a spreadsheet would run as a formula, or turn into a number, a date or a truth value.
_NOT_TEXT = re.compile(
    r"\s*(?:[-+=@－＋＝＠]|(?:[\d\s.,/:%$¥()eE+-]*\d[\s.%)]*|true|false)$)", re.I
)


def match_sheet(answer: Answer, words: Words) -> str:
    """A row for the start, for each entry and for the end; each player's net and chips in each."""
    players = answer["players"]
    sheet = io.StringIO()
    sheet.write("\ufeff")  # without a BOM, Excel reads the system's own encoding
    writer = csv.writer(sheet)

    def write(cells: Answer, net: Answer, chips: Answer) -> None:
        row = [cells.get(name) for name in _BEFORE]
        row += [by_player.get(player) for by_player in (net, chips) for player in players]
        row += [cells.get(name) for name in _AFTER]
        writer.writerow([_as_text(cell) if isinstance(cell, str) else cell for cell in row])

    net, chips = ({p: f"{p} {words[f'column.{c}']}" for p in players} for c in ("net", "chips"))
    write({name: words[f"column.{name}"] for name in _BEFORE + _AFTER}, net, chips)
    write({"type": words["column.start"]}, {}, answer["starting_chips"])
    for entry in paced(answer["deals"]):
        write(_cells(entry, words), entry["net"], entry["chips"])
    totals = {row["player"]: row["net"] for row in answer["standings"]}
    write({"type": words["column.total"]}, totals, answer["chips"])
    return sheet.getvalue()


def _cells(entry: Answer, words: Words) -> Answer:
    cells = {name: entry[name] for name in ("number", *_AFTER)}
    if entry["type"] != "deal":
        return {**cells, "type": words[f"column.{entry['type']}"]}
    flags = {"self_draw": entry["self_draw"], "duanma": entry["duanma"]}
    cells.update(type=words["column.draw"], dealer=entry["dealer"], winner=entry["winner"])
    if entry["winner"] is not None:
        seat = entry["seats"][entry["winner"]]
        cells.update(type=words["column.deal"], hu=seat["hu"]["total"], tai=seat["tai"]["paid"])
        flags["lazhi"] = seat["lazhi"]["applies"]
    return {**cells, **{name: words["column.yes"] for name, on in flags.items() if on}}


def _as_text(text: str) -> str:
    # Where the list separator is a semicolon, one would begin a new cell.
    text = re.sub(r';(?=[\s"]*[-+=@])', ";'", printable(text))
    return f"'{text}" if _NOT_TEXT.match(text) else text
