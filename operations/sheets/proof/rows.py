"""Each line's role in a table: a result, or a total, a count or a summary of the results."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from enum import IntEnum

from operations.pacing import checkpoint
from operations.sheets.account.notes import Notes
from operations.sheets.account.roles import Why
from operations.sheets.cells.dates import readings
from operations.sheets.cells.headings import kind_of, says_total
from operations.sheets.proof.sums import BEYOND_CHANCE, Sums, alike, is_in_proportion, is_rare
from operations.sheets.readings import Line

_NUMERAL = re.compile("[0-9０-９一二三四五六七八九十]")
_LEADING = 3  # So many lines at the top may add up those below them.


class Mark(IntEnum):
    """How far a line's labels show it to be a result."""

    WORDED = 0
    BARE = 1
    DATED = 2  # Or it is numbered, or names a winner.


def mark_of(line: Line, notes: Notes) -> Mark:
    if notes.overrules.keeps(line.spots):
        return Mark.DATED
    if line.date:
        return Mark.DATED if readings(line.date.text) else Mark.WORDED
    if line.winner or _NUMERAL.search(line.deal):
        return Mark.DATED
    return Mark.WORDED if line.deal or line.label else Mark.BARE


def role_by_label(label: str) -> Why | None:
    if says_total(label):
        return "total"
    if kind_of(label) == "stakes":
        return "count"
    return "summary" if kind_of(label) in ("summary", "check") else None


def give_roles(lines: Sequence[Line], notes: Notes) -> None:
    """Give a `why` to each line that is no result, and ask where that is not proved."""
    marks = {line: mark_of(line, notes) for line in lines}
    firmest = max((marks[line] for line in lines if not line.why), default=Mark.DATED)
    firm = [line for line in lines if marks[line] == firmest and line.why in (None, "skipped")]
    games = Counter(name for line in firm for name in line.net)
    are_nets = 2 * sum(min(line.net.values(), default=0) < 0 for line in firm) >= len(firm)
    for line in lines:
        if marks[line] == Mark.DATED or line.why not in (None, "total"):
            continue
        is_firm = marks[line] == firmest and not line.why
        has_gains_only = are_nets and any(line.net.values()) and min(line.net.values()) >= 0
        if line.net and all(games[name] - is_firm == count for name, count in line.net.items()):
            line.why = "count"
        elif marks[line] == Mark.WORDED and not is_firm:
            is_no_result = line.has_fractions or (has_gains_only and not line.why)
            line.why = "summary" if is_no_result else line.why
    if notes.options.values is None or not notes.options.values.startswith("running"):
        _Totals(lines, marks, firm, notes).find()


class _Totals:
    """Finds the totals that are not called so. A skipped result may be in one, or not."""

    def __init__(
        self, lines: Sequence[Line], marks: Mapping[Line, Mark], firm: Sequence[Line], notes: Notes
    ) -> None:
        self.lines, self.marks, self.firm, self.notes = lines, marks, firm, notes
        self.is_dated = bool(firm) and marks[firm[0]] == Mark.DATED
        self.above, self.written = Sums(), Counter[str]()
        self.count = 0
        self.dated = Sums()  # A total with a word for its date may stand anywhere, and be stale.
        for line in firm if self.is_dated else ():
            self.dated.add(line.key, *_spans(line))

    def find(self) -> None:
        for place, line in enumerate(self.lines):
            checkpoint()
            if line.key and not line.why and self.marks[line] != Mark.DATED:
                self._judge(line, place)
            if line.key and not line.why and self.count > 1:
                self._judge_result(line)
            if line.why == "total":
                self.above.restart("part")
            elif line.why in (None, "skipped"):
                self.above.add(line.key, *_spans(line))
                self.written.update(line.net)
                self.count += 1

    def _judge(self, line: Line, place: int) -> None:
        added = self.above.adding_up_to(line.key, "counted", "part", "written")
        if not self.count and place < _LEADING:
            below = [one.key for one in self.firm if one is not line]
            added = Counter(below if sum(below) == line.key and len(below) > 1 else ())
        is_worded = self.marks[line] == Mark.WORDED
        stands_out = is_worded and bool(self.firm) and self.marks[self.firm[0]] != Mark.WORDED
        different = max(len(added), self.dated.reached.get(line.key, 0) * is_worded)
        is_last, is_table = line is self.lines[-1], len(line.net) > 2
        is_all_above = added and is_last and self.count == added.total()
        is_near = self.count > 1 and 1 < alike(line.net, self.written) >= len(line.net) - 2
        is_proved = different >= BEYOND_CHANCE and is_table and is_rare(line.net)
        if is_proved or (stands_out and (added or different > 1)):
            line.why = "total"
        elif (added.total() > 1 and is_table) or is_all_above:
            self._ask("unclear_sheet.maybe_total", line, is_total=len(added) > 1)
        elif is_near and (is_worded or is_last):
            self._ask("unclear_sheet.nearly_total", line, is_total=True)
        elif line.date and line.adds_up and self.is_dated:
            self._ask("unclear_sheet.no_date", line, is_total=True)

    def _judge_result(self, line: Line) -> None:
        """A total, or the money for it, may have a date. Only a deal's number shows it is none."""
        if line.winner or _NUMERAL.search(line.deal) or self.notes.overrules.keeps(line.spots):
            return
        if line.spots[0] in self.notes.asked or len(line.net) < 3:
            return
        if len(self.above.adding_up_to(line.key, "counted", "part", "written")) > 1:
            self._ask("unclear_sheet.maybe_total", line, is_total=True)
        elif is_in_proportion(line.net, self.written):
            self._ask("unclear_sheet.from_total", line, is_total=True)
        elif any(says_total(word) or word.endswith("累计") for word in line.remark.split()):
            self._ask("unclear_sheet.odd_total", line, is_total=True)

    def _ask(self, key: str, line: Line, *, is_total: bool) -> None:
        ways = [self.notes.skipping(line.spots, "total"), self.notes.keeping(line.spots)]
        if line.adds_up or self.notes.options.values == "chips":
            self.notes.ask(key, line.spots, *(ways if is_total else ways[::-1]))
            line.why = "summary" if is_total else None


def _spans(line: Line) -> tuple[str, ...]:
    return ("written",) if line.why else ("written", "counted", "part")
