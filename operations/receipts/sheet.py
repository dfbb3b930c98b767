"""CSV that Excel opens with its Chinese intact, without running or converting anything in it."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence

from operations.receipts.cells import as_heading, as_text
from operations.receipts.match import numbered_title
from schemas.answers import types
from schemas.words import Words

Cells = Mapping[str, object]

# A match's columns, in order. Programs read them by place, so new ones go last.
_BY_PLAYER = ("net", "chips", "seat_hu")
_COLUMNS = (
    *("number", "type", "dealer", "winner", "self_draw", "hu", "tai", "lazhi", "duanma"),
    *("net", "chips", "note", "id"),
    *("seat_hu", "buyer", "bought", "discarder", "date", "title", "match_id"),
)
_OF_WINS = ("wins", "self_draws", "lazhi_count", "dealt_in", "best_hu")
FIGURES = (
    *("rank", "player", "net", "matches", "deals", "wins", "self_draws", "lazhi_count"),
    *("dealt_in", "best_hu", "bought"),
)
# These are the columns of a season's matches in a workbook.
PLACES = ("number", "date", "title", "player", "rank", "net", "fee")


def match_sheet(answer: types.MatchAnswer, words: Words) -> str:
    return _csv(*match_rows(answer, words))


def match_rows(answer: types.MatchAnswer, words: Words) -> tuple[list[str], list[list[object]]]:
    """A row for the start, for each entry and for the end. A cell is blank for one not seated."""
    players = answer["players"]
    heads = [
        f"{player} {words[f'column.{name}']}".lstrip() if player else words[f"column.{name}"]
        for name in _COLUMNS
        for player in (players if name in _BY_PLAYER else [""])
    ]
    start = {
        "type": words["column.start"],
        "chips": answer["starting_chips"],
        "date": DateText(answer["date"] or ""),
        "title": answer["title"],
        "match_id": answer["id"],
    }
    totals = {row["player"]: row["net"] for row in answer["standings"]}
    end = {"type": words["column.total"], "net": totals, "chips": answer["chips"]}

    def row(cells: Cells) -> Iterable[object]:
        for name in _COLUMNS:
            cell = cells.get(name)
            if name in _BY_PLAYER:
                yield from (
                    map(cell.get, players) if isinstance(cell, dict) else [None] * len(players)
                )
            else:
                yield cell

    entries = (_cells(entry, words) for entry in answer["deals"])
    return heads, [list(row(cells)) for cells in (start, *entries, end)]


def season_sheet(answer: types.SeasonAnswer, words: Words) -> str:
    """A row for each player: the season's figures, then the net of each match."""
    heads = [words[f"column.{name}"] for name in FIGURES]
    heads += [numbered_title(match) for match in answer["matches"]]
    rows = []
    for standing in answer["standings"]:
        figures = known_figures(standing)
        nets = {finish["match"]: finish["net"] for finish in standing["record"]}
        by_match = (nets.get(match["number"]) for match in answer["matches"])
        rows.append([*(figures[name] for name in FIGURES), *by_match])
    return _csv(heads, rows)


def known_figures(standing: types.SeasonStanding) -> Cells:
    """Return a player's figures.

    Where a sheet did not say who won, what follows from that is left blank.
    """
    unknown = () if standing["wins_known"] else _OF_WINS
    return {**standing, **dict.fromkeys(unknown)}


class DateText(str):
    """A date, which a spreadsheet is welcome to read as one."""


def _csv(heads: Sequence[str], rows: Iterable[Iterable[object]]) -> str:
    sheet = io.StringIO()
    sheet.write("\ufeff")  # Without a BOM, Excel reads the system's own encoding.
    writer = csv.writer(sheet)
    writer.writerow(map(as_heading, heads))
    for row in rows:
        writer.writerow([as_text(cell) if type(cell) is str else cell for cell in row])
    return sheet.getvalue()


def _cells(entry: types.MatchLine, words: Words) -> Cells:
    kind, seats, identity = entry["type"], entry["seats"], entry["id"]
    # A spreadsheet keeps 15 digits of a number, and shows at most 11.
    identity = str(identity) if isinstance(identity, int) and abs(identity) >= 10**11 else identity
    cells: dict[str, object] = {
        "number": entry["number"],
        "type": words["column.draw" if kind == "deal" and not seats else f"column.{kind}"],
        "net": entry["net"],
        "chips": entry["chips"],
        "note": entry["note"],
        "id": identity,
        "winner": entry["winner"],
        "discarder": entry["discarder"],
        "seat_hu": {name: seat["hu"]["total"] for name, seat in seats.items()},
        "buyer": entry.get("player"),
        "bought": entry.get("bought"),
    }
    if kind in ("transfer", "rebuy"):
        return cells
    flags = {"self_draw": entry["self_draw"], "duanma": entry["duanma"] and kind == "deal"}
    if won := seats.get(entry["winner"] or ""):
        cells.update(hu=won["hu"]["total"], tai=won["tai"]["paid"])
        flags["lazhi"] = won["lazhi"]["applies"]
    cells["dealer"] = entry["dealer"]
    return cells | {name: words["column.yes"] for name, on in flags.items() if on}
