"""Each line's role in a table: a result, or a total, a count or a summary of the results."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

from operations.pacing import checkpoint
from operations.sheets.account.notes import Notes
from operations.sheets.cells.dates import readings
from operations.sheets.cells.headings import says_total
from operations.sheets.cells.numbers import is_figure, read_number
from operations.sheets.proof.totals import Mark, Totals
from operations.sheets.readings import Line

_NUMERAL = re.compile("[0-9０-９一二三四五六七八九十]")
_LEADING = 3  # So many lines at the top may add up those below them.


def mark_of(line: Line, notes: Notes) -> Mark:
    if notes.overrules.keeps(line.spots):
        return Mark.NUMBERED
    if line.date and not readings(line.date.text):
        return Mark.WORDED
    if line.winner or _NUMERAL.search(line.deal):
        return Mark.NUMBERED
    return Mark.DATED if line.date else Mark.WORDED if line.deal or line.label else Mark.BARE


def give_roles(lines: Sequence[Line], notes: Notes) -> None:
    """Give a `why` to each line that is no result, and ask where that is not proved."""
    marks = {line: mark_of(line, notes) for line in lines}
    unsaid = (marks[line] for line in lines if not (line.why or notes.overrules.keeps(line.spots)))
    firmest = min(max(unsaid, default=Mark.DATED), Mark.DATED)
    firm = [line for line in lines if marks[line] >= firmest and line.why in (None, "skipped")]
    games = Counter(name for line in firm for name in line.net)
    are_nets = 2 * sum(min(line.net.values(), default=0) < 0 for line in firm) >= len(firm)
    for line in lines:
        if marks[line] >= Mark.DATED or line.why not in (None, "total"):
            continue
        is_firm = marks[line] >= firmest and not line.why
        has_gains_only = are_nets and any(line.net.values()) and min(line.net.values()) >= 0
        if line.net and all(games[name] - is_firm == count for name, count in line.net.items()):
            line.why = "count"
        elif marks[line] == Mark.WORDED and not is_firm:
            unread = [one.text for one in line.figures if read_number(one.text) is None]
            has_fractions = any(is_figure(text) and text[0] not in "=#" for text in unread)
            line.why = "summary" if has_fractions or (has_gains_only and not line.why) else line.why
        if marks[line] == Mark.WORDED:  # Where every line has words, they show nothing.
            marks[line] = Mark.BARE if is_firm else Mark.APART
    if not (notes.options.values or "").startswith("running"):
        _find_totals(marks, firm, notes)


def _find_totals(marks: Mapping[Line, Mark], firm: Sequence[Line], notes: Notes) -> None:
    above, dated, summed = Totals(notes), Totals(notes), 0
    for line in firm if Mark.APART in marks.values() else ():
        if marks[line] >= Mark.DATED:
            dated.add(line)
    for place, (line, mark) in enumerate(marks.items()):
        checkpoint()
        if line.key and not line.why and mark < Mark.NUMBERED:
            # A total with a word for its date may stand anywhere, and be stale.
            stale = dated.reached[line.key] if mark == Mark.APART else 0
            if mark < Mark.DATED and not above.results and place < _LEADING:
                below = [one.key for one in firm if one is not line]
                stale = max(stale, len(set(below)) if sum(below) == line.key else 0)
            doubt = _doubt(line, mark, above, is_last=place == len(marks) - 1)
            if above.is_total(line, mark, stale) or (doubt and above.ask(doubt, line)):
                line.why = "summary" if line.spots[0] in notes.asked else "total"
        if line.key == above.totals["counted"] != 0 and len(above.results) > 1:
            for result in above.results[summed:]:
                result.sum_below, summed = line, summed + 1
        if line.why == "total":
            above.end_part()
        elif line.why in (None, "skipped"):
            above.add(line)


def _doubt(line: Line, mark: Mark, above: Totals, *, is_last: bool) -> str | None:
    """Return the question that only a table's line may raise."""
    if mark == Mark.APART and (line.date or line.deal):
        return "unclear_sheet.no_date"
    is_all_above = above.added_in(line)[1] == len(above.results) > 0
    if is_all_above and (mark == Mark.APART or (is_last and mark < Mark.DATED)):
        return "unclear_sheet.maybe_total"
    if any(says_total(word) or word.endswith("累计") for word in line.remark.split()):
        return "unclear_sheet.odd_total" if above.results[1:] else None
    return None
