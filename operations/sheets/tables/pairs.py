"""`name, score, name, score` in each row, or the four names and then the four scores."""

from collections.abc import Sequence

from operations.pacing import checkpoint
from operations.sheets.account.notes import Notes
from operations.sheets.cells.grid import Row, Spot
from operations.sheets.cells.headings import kind_beside_seat, kind_of, says_total
from operations.sheets.cells.numbers import is_nothing
from operations.sheets.readings import Figure, Reading
from operations.sheets.tables import columns
from operations.sheets.tables.blocks import Block
from schemas.notation.names import normalized_name


def pairs(block: Block, notes: Notes) -> Reading | None:
    header = block.header
    names, scores, kind = _paired_columns(block)
    if not names:
        return None
    labels = columns.labels_of(header, block.cells, notes)
    notes.roles.labels.update(names)
    spare = {
        column: header.text(column)
        for column in header.cells.keys() - {*names, *scores, *labels.values()}
        if columns.are_figures(block.cells.get(column, ()))
        and (notes.is_fee(header.text(column)) or not kind_of(header.text(column)))
    }
    lines = []
    for row in block.rows:
        checkpoint()
        is_total = any(says_total(cell) for c, cell in row.cells.items() if c <= names[0])
        if is_total and not notes.overrules.keeps([Spot(row.number)]):
            # A total of a column that several people share means nothing.
            notes.roles.set_aside([Spot(row.number)], "total")
        elif len(row.cells) == 1 and not row.cells.keys() & labels.values():
            lines.append(columns.caption_of(row))
        else:
            figures = _paired(row, names, scores, notes) + columns.figures_in(row, spare)
            lines.append(columns.line_of(row, labels, figures))
    spots: dict[str, Spot | None] = {one.name: None for line in lines for one in line.figures}
    return Reading(
        "pairs",
        lines,
        spots | {name: Spot(None, column) for column, name in spare.items()},
        values=None if kind == "net" else kind,
        ignored=columns.headings_but(header, [*labels.values(), *names, *scores, *spare]),
        no_players=frozenset(spare.values()),
        table_heading=header.text(labels.get("table")),
        says_who_won="winner" in labels,
    )


def _paired_columns(block: Block) -> tuple[list[int], list[int], str]:
    """Return the columns of the names and of the scores, and what kind the scores are."""
    header, cells = block.header, block.cells
    for kind in columns.AMOUNTS:
        scores = columns.columns_headed(header, kind, by=kind_beside_seat)
        names = columns.columns_headed(header, "name", by=kind_beside_seat)
        if len(names) != len(scores):
            names = [column - 1 for column in scores]
        are_apart = len(scores) > 1 and set(names).isdisjoint(scores)
        if are_apart and columns.are_names(cells.get(names[0], ())):
            return names, scores, kind
    # Under any headings, the same people turn up in more than one column of names.
    names = [c for c in sorted(cells) if columns.are_figures(cells.get(c + 1, ()))]
    names = [c for c in names if columns.are_names(cells[c])]
    names = [c for c in names if kind_of(header.text(c)) in (None, "name", "other")]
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
