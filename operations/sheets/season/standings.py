"""A sheet that only adds up others, to their end or to an earlier day, holds no results."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate

from operations.sheets.cells.grid import Spot
from operations.sheets.proof.sums import fingerprint
from operations.sheets.season.entries import Entry, spelt, spots_of, total_of
from operations.sheets.season.source import Source
from scoring.table.copies import Spelling

Entries = Mapping[Source, Sequence[Entry]]


def set_aside_standings(entries: Entries, spelling: Spelling) -> None:
    counts = _sums_so_far(entries, spelling)
    files: dict[object, list[Source]] = {}
    for source in entries:
        files.setdefault(source.path, []).append(source)
    for source in sorted(entries, key=lambda s: (len(entries[s]), any(e.day for e in entries[s]))):
        own, notes = entries[source], source.notes
        if not (own and source.is_sheet) or notes.options.worksheets or any(e.is_kept for e in own):
            continue
        beside = [other for other in files[source.path] if other is not source and not other.why]
        total, days = total_of(own), {entry.day for entry in own} - {None}
        # With the days of another worksheet it is a copy, and is compared row by row.
        is_copy = len(days) > 1 and any(e.day in days for other in beside for e in entries[other])
        adds_up_file = sum(total_of(entries[other]) for other in beside) == total != 0
        is_like_standings = (not days or len(own) == 1) and len(own[0].players) > 2
        if (adds_up_file and not is_copy) or (is_like_standings and counts[total] > len(own)):
            source.why = "summary"
        elif not (days or notes.faults) and (twin := _could_add_up(own, beside, entries)):
            spots, place = spots_of(own), twin.place(Spot())
            notes.ask_if_it_counts("unclear_sheet.maybe_summary", spots, "standings", twin=place)


def _sums_so_far(entries: Entries, spelling: Spelling) -> Counter[int]:
    """Return each total that the results have reached, with the number of results in it."""
    everywhere = [entry for own in entries.values() for entry in own]
    # An evening that stands in two places is added once.
    dated = {(entry.day[-5:], entry.key): entry for entry in everywhere if entry.day}
    runs: list[Iterable[int]] = [
        [entry.key for entry in sorted(dated.values(), key=lambda entry: entry.day or "")],
        [entry.key for entry in everywhere if len(entries[entry.source]) > 1],
        *([entry.key for entry in own] for own in entries.values()),
    ]
    skipping = [source for source in entries if len(source.as_written) > len(entries[source])]
    runs += ([fingerprint(spelt(net, spelling)) for net in s.as_written] for s in skipping)
    counts = Counter[int]()
    for run in runs:
        for count, total in enumerate(accumulate(run), 1):
            counts[total] = max(counts[total], count)
    return counts


def _could_add_up(own: Sequence[Entry], beside: list[Source], entries: Entries) -> Source | None:
    """Return a worksheet with the same players, of which these may be the standings."""
    for other in beside:
        theirs = entries[other]
        is_plainer = (len(theirs) >= len(own) and theirs[0].day) or len(theirs) > len(own) == 1
        if is_plainer and any(len(own[0].players & entry.players) > 1 for entry in theirs):
            return other
    return None
