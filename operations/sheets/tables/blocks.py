"""Cut a sheet into blocks, each a header over its rows. Clubs stack one under another by month."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

from operations.pacing import checkpoint
from operations.sheets.account.overrules import Overrules
from operations.sheets.cells.dates import is_date, readings
from operations.sheets.cells.grid import Row, Spot
from operations.sheets.cells.headings import kind_of
from operations.sheets.cells.numbers import is_figure, is_nothing
from operations.sheets.proof.voids import voids_above
from operations.sheets.tables.columns import LABELS, Block, words_in

_ABOVE_THE_HEADER = 50


def blocks_of(rows: Sequence[Row], overrules: Overrules) -> list[Block]:
    """Return the blocks, or none if there is no header."""
    left = [row for row in rows if Spot(row.number) not in overrules.skipped]
    stated = (row for row in left if row.number in overrules.header_rows)
    if not (header := next(stated, None) or _first_header(left[:_ABOVE_THE_HEADER])):
        return []
    titles, own, blocks = left[: left.index(header)], list[Row](), []
    for row in rows[rows.index(header) + 1 :]:
        checkpoint()
        if Spot(row.number) in overrules.skipped and not count_figures(row):
            continue  # A skipped row of figures stays, for its date and for the totals.
        if row.cells == header.cells and not _has_subheadings(row):
            continue  # It is repeated on each page.
        if row.number in overrules.header_rows or _is_another_header(row, header):
            end = len(own) - len(list(takewhile(_may_be_title, reversed(own))))
            blocks.append(Block(*_with_names_above(titles, header), own[:end], overrules))
            titles, header, own = own[end:], row, []
        else:
            own.append(row)
    blocks.append(Block(*_with_names_above(titles, header), own, overrules))
    return [block for block in blocks if block.rows or len(blocks) == 1]


def _first_header(rows: Sequence[Row]) -> Row | None:
    """Return the fullest row above the first figures, or the subheadings under it."""
    above = list(takewhile(_may_be_header, rows))
    header = max(above, key=lambda row: len(row.cells) - (count_figures(row) > 0), default=None)
    if header is None or len(header.cells) < 2:
        return None
    return next(filter(_has_subheadings, above[above.index(header) + 1 :][:1]), header)


def count_figures(row: Row) -> int:
    return sum(is_figure(cell) and not is_date(cell) for cell in row.cells.values())


def _may_be_title(row: Row) -> bool:
    return not (count_figures(row) or voids_above(words_in(row)))


def _may_be_header(row: Row) -> bool:
    """Return whether a row may be the header, and no title. Players may go by numbers."""
    kinds = {kind_of(cell) for cell in row.cells.values()} - {None, "total", "fee"}
    if count_figures(row) == 1 and len(row.cells) > 1 and not kinds:
        is_signed = any(cell[0] in "+-" for cell in row.cells.values() if is_figure(cell))
        return not (is_signed or is_date(row.cells[min(row.cells)]))
    return count_figures(row) < 2 or bool(kinds & {*LABELS, "note", "name"})


def _is_another_header(row: Row, header: Row) -> bool:
    """Return whether it has no figures, and shares a heading or a name with the one before."""
    cells = [cell for cell in row.cells.values() if not is_nothing(cell)]
    if len(cells) < 2 or set(cells).isdisjoint(header.cells.values()):
        return False
    if any(kind_of(cell) == "name" for _, cell in row.cells.items() & header.cells.items()):
        return True
    winner = [c for c, cell in header.cells.items() if kind_of(cell) in ("winner", "note")]
    others = [cell for column, cell in row.cells.items() if column not in winner]
    return len(others) > 1 and not any(is_figure(cell) or readings(cell) for cell in others)


def _has_subheadings(row: Row) -> bool:
    """Return whether it repeats a heading that we know, as in 弧, 输赢, 弧, 输赢."""
    counts = Counter(cell for cell in row.cells.values() if kind_of(cell) not in (None, "note"))
    return any(count > 1 for count in counts.values())


def _with_names_above(titles: list[Row], header: Row) -> tuple[list[Row], Row]:
    """Return them with a header of two rows, of names over columns, made one."""
    if not (titles and len(titles[-1].cells) > 1 and _has_subheadings(header)):
        return titles, header
    upper, cells, name = titles[-1].cells, {}, ""
    for column in sorted({*upper, *header.cells}):
        name = upper.get(column, name)
        own = header.cells.get(column, "")
        cells[column] = f"{name} {own}".strip() if not kind_of(name) else own or name
    return titles[:-1], Row(header.number, cells)
