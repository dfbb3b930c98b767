"""A table's own totals, which are held to the results."""

from collections import Counter
from collections.abc import Mapping, Sequence

from operations.sheets.account.notes import Notes
from operations.sheets.cells.headings import says_total
from operations.sheets.proof.sums import Figures
from operations.sheets.readings import Line


def check_totals(
    lines: Sequence[Line], nets: Mapping[Line, Figures], earlier: Counter[str], notes: Notes
) -> None:
    """Hold each line that is called a total to the results above it, or, at the top, below it."""
    if not nets or notes.faults or notes.overrules.skipped:
        return  # The total would only repeat the fault, or have what was skipped in it.
    block, part, written, whole = Counter[str](), Counter[str](), Counter[str](), Counter(earlier)
    first = lines.index(next(iter(nets)))
    for line in (*lines[first:], *lines[:first]):
        if line in nets:
            for sums in (block, part, whole):
                sums.update(nets[line])
            written.update(line.net)
        elif line.why == "total" and says_total(line.label):
            check_total(line, notes, block, part, whole, written)
            part = Counter()


def check_total(line: Line, notes: Notes, *sums: Figures) -> None:
    """Note a fault for each figure that is not in the nearest of these sums."""

    def wrong(own: Figures) -> list[str]:
        return [name for name, figure in line.net.items() if figure != own.get(name, 0)]

    nearest = min(sums, key=lambda own: len(wrong(own)))
    spots = {figure.name: figure.spot for figure in line.figures}
    for name in wrong(nearest):
        facts = {"text": name, "value": line.net[name], "total": nearest.get(name, 0)}
        notes.line_fault("invalid_sheet.wrong_total", spots[name], line.spots, **facts)
