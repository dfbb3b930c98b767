"""Which worksheets of a workbook hold results."""

from collections.abc import Sequence

from operations.sheets.account.notes import Notes
from operations.sheets.cells.grid import Spot
from operations.sheets.cells.numbers import is_figure, read_number
from operations.sheets.season.source import Source
from schemas.notation.names import normalized_name


def set_aside_others(sources: Sequence[Source]) -> None:
    """Set aside those that are something else. One that looks like results keeps its faults."""
    read = [source for source in sources if not source.why]
    titles = [source.notes.worksheet.rows[0] for source in read if source.layout == "export"]
    for source in read:
        nets = (tally.net.values() for one in source.evenings for tally in one.record.tallies)
        if source.layout != "export" and source.notes.worksheet.rows[0] in titles:
            source.why = "summary"  # Our own workbook has its results in just one worksheet.
        elif source.values.kind == "chips" and len(read) > 1 and not any(map(any, nets)):
            source.why = "no_results"  # Dues, where all pay the same, read as counts of chips.

    sound = [source for source in read if not (source.why or source.notes.faults)]
    players = {name for source in sound for name in source.players}
    faulty = [source for source in read if source.notes.faults and not source.why]
    others = [s for s in faulty if s.share_adding_up < 0.5 and not _has_results(s.notes, players)]
    if sound or len(others) < len(faulty):
        for source in others:
            source.why = "no_results"
    # A worksheet in which nothing adds up can be skipped whole, and no result is lost.
    for notes in (source.notes for source in faulty if sound and not source.share_adding_up):
        way = notes.skipping([Spot(row.number) for row in notes.worksheet.rows], "skip_worksheet")
        notes.faults = [notes.offering(fault, way) for fault in notes.faults]


def _has_results(notes: Notes, players: set[str]) -> bool:
    """Return whether it has the club's players, with figures such as a deal leaves."""
    rows = notes.worksheet.rows
    cells = [cell for row in rows for cell in row.cells.values()]
    has_losses = any(
        (read_number(cell) or 0) < 0 or (cell[0] in "#=" and is_figure(cell)) for cell in cells
    )
    if not players:
        return has_losses
    across = max(len(players & set(map(normalized_name, row.cells.values()))) for row in rows[:50])
    varies = any(len(set(filter(is_figure, row.cells.values()))) > 2 for row in rows)
    return (across > 1 and varies) or (has_losses and len(players.intersection(cells)) > 1)
