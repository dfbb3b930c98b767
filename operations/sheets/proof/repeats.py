"""Lines of one match in a table that may be one result: written twice, or corrected."""

from collections.abc import Sequence

from operations.sheets.account.notes import Notes
from operations.sheets.cells.headings import says_correction
from operations.sheets.proof.sums import alike, is_nearly
from operations.sheets.readings import Line


def ask_of_repeats(matches: Sequence[Sequence[Line]], notes: Notes) -> None:
    are_evenings = 2 * sum(len(match) == 1 for match in matches) >= len(matches) > 1
    for match in matches:
        earlier: dict[int, int] = {}
        next_twin = None
        for place, line in enumerate(match):
            twin = earlier.get(line.key) if line.key and len(line.net) > 2 else None
            earlier[line.key] = place
            # Deal by deal, one result often comes again; but hardly at once, or two in a row.
            is_unlikely = len(set(line.net.values())) == len(line.net)
            is_close = twin == next_twin or (twin == place - 1 and is_unlikely)
            next_twin = None if twin is None else twin + 1
            if line.sum_below or notes.overrules.keeps(line.spots):
                continue
            is_suspect = line.deal or are_evenings or is_close
            if twin is not None and is_suspect and line.deal in ("", match[twin].deal):
                ask_if_repeated(line, match[twin], notes)
            elif place and _may_correct(match[place - 1], line, are_evenings):
                ask_if_corrected(line, [match[place - 1]], notes)


def ask_if_repeated(line: Line, twin: Line, notes: Notes) -> None:
    place = notes.place(twin.spots[0])
    notes.ask_if_it_counts("unclear_sheet.repeats", line.spots, "once", "both", twin=place)


def ask_if_corrected(line: Line, earlier: Sequence[Line], notes: Notes) -> None:
    """Ask which of these it replaces, if any. The likeliest is the first."""
    ways = [notes.skipping(wrong.spots, "corrects") for wrong in earlier]
    for place, way in enumerate(ways):
        way.options.update(notes.keeping([s for one in earlier[:place] for s in one.spots]).options)
    ways.append(notes.keeping(line.spots, "both"))
    twin, quote = notes.place(earlier[0].spots[0]), notes.roles.quote(earlier[0].spots)
    notes.ask("unclear_sheet.maybe_correction", line.spots, *ways, twin=twin, twin_quote=quote)


def _may_correct(before: Line, line: Line, are_evenings: bool) -> bool:
    if before.net.keys() != line.net.keys() or line.deal not in ("", before.deal):
        return False
    if are_evenings and 1 < alike(line.net, before.net) >= len(line.net) - 2:
        return True
    return is_nearly(before.net, line.net) or bool(says_correction(line.remark))
