"""`name, score, name, score` in each row, or the four names and then the four scores."""

from collections.abc import Sequence

from operations.sheets.account.notes import Notes
from operations.sheets.cells.grid import Row, Spot
from operations.sheets.cells.headings import kind_beside_seat, kind_of, says_total
from operations.sheets.cells.numbers import is_nothing
from operations.sheets.readings import Figure, Reading
from operations.sheets.tables.columns import AMOUNTS, Block, caption_of, figures_in
from schemas.notation.names import normalized_name


def pairs(block: Block, notes: Notes) -> Reading | None:
    names, scores, kind = _paired_columns(block)
    if not names:
        return None
    labels = [*block.labels.values(), *names]
    spare = {
        column: block.header.text(column)
        for column in block.header.cells.keys() - {*labels, *scores}
        if block.has_figures(column)
        and (notes.is_fee(block.header.text(column)) or not block.kind(column))
    }
    lines = []
    for row in block.rows:
        is_total = any(says_total(cell) for c, cell in row.cells.items() if c <= names[0])
        if is_total and not notes.overrules.keeps([Spot(row.number)]):
            # A total of a column that several people share means nothing.
            notes.roles.set_aside([Spot(row.number)], "total")
        elif block.is_caption(row):
            lines.append(caption_of(row))
        else:
            figures = _paired(row, names, scores, notes) + figures_in(row, spare)
            lines.append(block.line_of(row, figures))
    spots: dict[str, Spot | None] = {name: Spot(None, column) for column, name in spare.items()}
    values = None if kind == "net" else kind
    return Reading("pairs", lines, spots, labels, values, no_players=[*spots])


def _paired_columns(block: Block) -> tuple[list[int], list[int], str]:
    """Return the columns of the names and of the scores, and what kind the scores are."""
    for kind in AMOUNTS:
        scores = block.headed(kind, by=kind_beside_seat)
        names = block.headed("name", by=kind_beside_seat)
        if len(names) != len(scores):
            names = [column - 1 for column in scores]
        if len(scores) > 1 and set(names).isdisjoint(scores) and block.has_names(names[0]):
            return names, scores, kind
    # Under any headings, the same people turn up in more than one column of names.
    cells = block.cells
    names = [c for c in sorted(cells) if block.has_figures(c + 1) and block.has_names(c)]
    names = [c for c in names if block.kind(c) in (None, "name", "other")]
    names = [c for c in names if any(map(str.isalpha, "".join(cells[c])))]
    names = [c for c in names if not any(map(kind_of, cells[c][:9]))]  # 胡 and 放炮 are no names.
    people = [set(cells[column]) for column in names]
    if len(names) > 2 or (len(names) == 2 and people[0] & people[1]):
        return names, [column + 1 for column in names], "net"
    return [], [], ""


def _paired(row: Row, names: Sequence[int], scores: Sequence[int], notes: Notes) -> list[Figure]:
    figures: dict[str, Figure] = {}
    spots = [Spot(row.number)]
    for at_name, at_score in zip(names, scores, strict=True):
        name, score = normalized_name(row.text(at_name)), row.text(at_score)
        if not (name or score) or is_nothing(name or score):
            continue
        if name and score and name not in figures:
            figures[name] = Figure(name, score, Spot(row.number, at_score))
        else:
            key = "invalid_sheet.name_twice" if name and score else "invalid_sheet.half_a_pair"
            spot = Spot(row.number, at_name if name else at_score)
            notes.line_fault(key, spot, spots, text=name or score)
    return list(figures.values())
