"""Totals: which lines only add up others, and whether those that are called so are right."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from enum import IntEnum
from math import gcd

from operations.sheets.account.notes import Notes
from operations.sheets.cells.headings import says_total
from operations.sheets.proof.sums import BEYOND_CHANCE, TABLE_SIZE, Figures, alike, is_nearly
from operations.sheets.readings import Line

RECENT = 20  # A correction that names no day is for one of so many results before it.
_MANY_OUTCOMES = 10_000


class Mark(IntEnum):
    """How far a line's labels show it to be a result."""

    APART = 0  # It has words where the results have none.
    WORDED = 1
    BARE = 2
    DATED = 3
    NUMBERED = 4  # Or it names a winner, or an option keeps it.


class Totals:
    """What the results so far add up to, in several spans. A skipped one may be in a total."""

    def __init__(self, notes: Notes) -> None:
        self.notes = notes
        self.results: list[Line] = []  # Those that were skipped or corrected are here too.
        self.nets = {"written": Counter[str](), "counted": Counter[str]()}
        self.totals, self.counts = Counter[Hashable](), Counter[Hashable]()
        self.keys: dict[Hashable, Counter[int]] = {}
        self.reached = Counter[int]()  # Each total so far, with its count of different results.

    def add(self, line: Line, sign: int = 1) -> None:
        """Add a result, or take one back."""
        self.results += [line] if sign > 0 else []
        for span in ["written"] if line.why else _spans(line):
            keys = self.keys.setdefault(span, Counter())
            keys[line.key] += sign
            if keys[line.key] < 1:
                del keys[line.key]
            self.totals[span] += sign * line.key
            self.counts[span] += sign
            self.reached[self.totals[span]] = max(self.reached[self.totals[span]], len(keys))
            if span in self.nets:
                self.nets[span].update({name: sign * figure for name, figure in line.net.items()})

    def end_part(self) -> None:
        self.keys["part"], self.totals["part"], self.counts["part"] = Counter(), 0, 0

    def added_in(self, line: Line) -> tuple[int, int]:
        """Return how many different results a span has that now adds up to it, and how many."""
        spans = (span for span in _spans(line) if self.totals[span] == line.key)
        return max(((len(self.keys[span]), self.counts[span]) for span in spans), default=(0, 0))

    def is_total(self, line: Line, mark: Mark, stale: int) -> bool:
        """Return whether it is one, or ask. It is the sum of `stale` results at some other time."""
        different, added = self.added_in(line)
        different, is_table = max(different, stale), len(line.net) > 2
        is_all = added == len(self.results) > 0
        if mark == Mark.APART and (different > 1 or (is_all and _is_rare(line.net))):
            return True
        enough = BEYOND_CHANCE - 1 if mark == Mark.WORDED else BEYOND_CHANCE
        if is_table and mark < Mark.DATED and different >= enough and _is_rare(line.net):
            return True
        recent = self.results[-RECENT:]
        if is_table and max(added, stale) > 1:
            return self.ask("unclear_sheet.maybe_total", line)
        if not is_table or any(one.key == line.key and not one.why for one in recent):
            return False
        if not added and any(_is_in_proportion(line.net, net) for net in self.nets.values()):
            return self.ask("unclear_sheet.from_total", line)
        # Those who played once have the same figure in a total as in that result.
        is_near = any(1 < alike(line.net, net) >= len(line.net) - 2 for net in self.nets.values())
        if is_near and recent[1:] and not any(is_nearly(one.net, line.net) for one in recent):
            return mark < Mark.DATED and self.ask("unclear_sheet.nearly_total", line)
        return False

    def ask(self, key: str, line: Line) -> bool:
        """Ask if it is a total, unless no reading could count it. Return whether to leave it."""
        different, _ = self.added_in(line)
        if not (line.adds_up or self.notes.options.values == "chips"):
            return different > 1
        ways = [self.notes.skipping(line.spots, "total"), self.notes.keeping(line.spots)]
        # One result may well come again.
        self.notes.ask(key, line.spots, *(reversed(ways) if different == 1 else ways))
        return True


def _spans(line: Line) -> list[Hashable]:
    """Return what a total may be of: all, the part since the last total, the day or the month."""
    return ["written", "counted", "part", *([line.day, line.day[:-3]] if line.day else [])]


def _is_rare(figures: Figures) -> bool:
    """Return whether chance would hardly hit on them. A few small or round figures are common."""
    steps = 2 * max(map(abs, figures.values())) // (gcd(*figures.values()) or 1)
    outcomes: int = steps ** min(len(figures) - 1, TABLE_SIZE)
    return outcomes >= _MANY_OUTCOMES


def _is_in_proportion(figures: Figures, total: Figures) -> bool:
    """Return whether they are the total times one rate. Deals in which all pay alike often are."""
    if len(set(figures.values()) - {0}) < BEYOND_CHANCE:
        return False
    name = max(figures, key=lambda name: abs(figures[name]))
    ours, theirs = figures[name], total.get(name, 0)
    return bool(theirs) and all(figures[n] * theirs == total.get(n, 0) * ours for n in figures)


def check_totals(
    lines: Sequence[Line], nets: Mapping[Line, Figures], earlier: Counter[str], notes: Notes
) -> None:
    """Hold each line that is called a total to the results above it, or, at the top, below it."""
    called = {line for line in lines if line.why == "total" and says_total(line.label)}
    if not called or notes.faults or notes.overrules.skipped:
        return  # The total would only repeat the fault, or have what was skipped in it.
    block, part, written, whole = Counter[str](), Counter[str](), Counter[str](), Counter(earlier)
    leading = []
    for line in lines:
        if line in nets:
            for sums in (block, part, whole):
                sums.update(nets[line])
            written.update(line.net)
        elif line in called and block:
            check_total(line, notes, block, part, whole, written)
            part = Counter()
        elif line in called:
            leading.append(line)
    for line in leading:
        check_total(line, notes, block, written)


def check_total(line: Line, notes: Notes, *sums: Figures) -> None:
    """Note a fault for each figure that is not in the nearest of these sums."""

    def wrong(own: Figures) -> list[str]:
        return [name for name, figure in line.net.items() if figure != own.get(name, 0)]

    nearest = min(sums, key=lambda own: len(wrong(own)))
    spots = {figure.name: figure.spot for figure in line.figures}
    for name in wrong(nearest):
        facts = {"text": name, "value": line.net[name], "total": nearest.get(name, 0)}
        notes.line_fault("invalid_sheet.wrong_total", spots[name], line.spots, **facts)
