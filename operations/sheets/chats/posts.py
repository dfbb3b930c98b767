"""A chat as messages: which lines post a result, and for which day."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import islice

from operations.pacing import checkpoint
from operations.sheets.account.checker import Checker
from operations.sheets.account.roles import Why
from operations.sheets.cells.dates import readings
from operations.sheets.cells.grid import Row, Spot
from operations.sheets.cells.numbers import read_number
from operations.sheets.chats.lines import SIGNED, ChatLine, chat_line
from operations.sheets.tables.pivot import Cell
from schemas import limits

_CELL = re.compile(r'(^|[,;\t|])[ "]*+[-+]?\d++[ "]*+($|[,;\t|])')
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}(?!\d))")
_FIRST_WORDS = re.compile(
    r"(?:[今昨前][天晚日]|本[周次场]|上午|下午|晚上|(?:周|星期).|[结結]果|战绩|戰績|更正|改正|[合累总總][计計]"
    r"|(?:results?|scores?|today|tonight|totals?|correction) )+",
    re.IGNORECASE,
)
_DAWN = 6  # A message before this hour may belong to the evening before.
_FEW_WORDS = 12


@dataclass
class Post:
    """A line of several players, or a run of lines with one each. `words` lead up to it."""

    date: Cell | None
    is_dated: bool  # It is true if the date was written for this post, and not just carried on.
    words: str
    is_numbered: bool
    is_quoted: bool
    figures: dict[str, Cell] = field(default_factory=dict)
    why: Why | None = None
    spots: list[Spot] = field(default_factory=list)

    @property
    def day(self) -> tuple[int, int] | None:
        """It is equal however the date is spelt."""
        return min(day[1:] for day in readings(self.date[0]).values()) if self.date else None

    @property
    def net(self) -> dict[str, int]:
        return {name: read_number(figure) or 0 for name, (figure, _) in self.figures.items()}


def is_chat(text: str) -> bool:
    """In a sheet, a figure has a cell to itself."""
    posts = cells = 0
    for cell in islice(filter(str.strip, text[: 1 << 16].splitlines()), 200):
        line = chat_line(cell := cell[: limits.CELL])
        posts += bool(SIGNED.search(line.text) and line.pairs)
        cells += bool(
            line.text and _CELL.search(_THOUSANDS.sub("", cell) if line.pairs[1:] else cell)
        )
    return posts > cells


def posts_of(rows: Sequence[Row], check: Checker) -> Iterator[Post | Row]:
    """In order, with each short line of talk that may give the year."""
    lines = []
    for row in rows:
        checkpoint()
        lines.append((Row(row.number, row.cells, {0: (row.number, None)}), chat_line(row.cells[0])))
    names, days = _Names([line for _, line in lines], check), _Days()
    run: Post | None = None
    words = ""
    for row, line in lines:
        checkpoint()
        is_skipped = Spot(row.number) in check.overrules.skipped
        pairs = names.pairs_of(row, line, quietly=is_skipped) if not line.is_stamp else []
        if run and (line.date or len(pairs) != 1 or pairs[0][0] in run.figures):
            yield from _closed(run, check)
            run = None
        days.hear(row, line, has_results=bool(pairs))
        if line.is_stamp:
            check.roles.use([(row.number, None)])
            words = ""
            yield from [Row(row.number, {-1: days.year})] if days.year else []
        elif is_skipped:
            continue
        elif not pairs:
            words = line.text if len(line.text) < limits.TITLE else ""
            _talk(row, line, check)
            yield from (
                [Row(row.number, {-1: line.text})]
                if not line.date and len(line.text) < limits.NAME
                else []
            )
        else:
            if not run:
                lead = f"{words} {line.before} {line.pairs[0][0].removesuffix(pairs[0][0])}".strip()
                run = Post(*days.for_post(), lead, line.is_numbered, line.is_quoted)
            words = ""
            run.spots += row.spots
            for name, figure in pairs:
                if name in run.figures:
                    check.fault("invalid_sheet.name_twice", row, 0, text=name)
                run.figures[name] = figure, (row.number, None)
            if len(pairs) > 1:
                yield from _closed(run, check)
                run = None
    yield from _closed(run, check) if run else ()


def _closed(run: Post, check: Checker) -> list[Post]:
    """A name and a bare number, by themselves, are only talk."""
    if len(run.figures) > 1 or any(figure[0] in "+-" for figure, _ in run.figures.values()):
        return [run]
    check.roles.set_aside(run.spots, "talk")
    return []


def _talk(row: Row, line: ChatLine, check: Checker) -> None:
    check.roles.set_aside(row.spots, "talk")
    signed = len(SIGNED.findall(line.text))
    if signed > 1 and not line.is_quoted:
        check.fault("invalid_sheet.chat_line", row, 0)
    elif signed:
        check.doubt("sheet_assumed.skipped", row, 0)


class _Names:
    """The first name of a line may have other words stuck to it. The later ones show the names."""

    def __init__(self, lines: Sequence[ChatLine], check: Checker) -> None:
        self.check = check
        self.sure = {name for line in lines for name, _ in line.pairs[1:]}
        self.sure.update(check.options.players)
        firsts = {self._bare(line.pairs[0][0]) for line in lines if self._is_results(line)}
        self.known = self.sure | firsts
        self.doubted: set[str] = set()

    def pairs_of(self, row: Row, line: ChatLine, *, quietly: bool) -> list[tuple[str, str]]:
        """None, if the line is only talk."""
        if not line.pairs or SIGNED.search(line.before + line.after):
            return []
        (first, figure), *rest = line.pairs
        name = first if first in self.sure else self._bare(first)
        endings = (name[start:].strip() for start in range(1, len(name) - 1))
        others = {other for other, _ in rest}
        shorter = next((e for e in endings if e in self.known and e not in others), None)
        if name in self.sure or not shorter or not rest or (shorter.isascii() and " " not in name):
            shorter = None
        is_known = (shorter or name) in self.known and others <= self.known
        if not (
            self._is_results(line)
            or (is_known and len(rest) > 1)
            or self.check.overrules.keeps(row.spots)
        ):
            return []
        if shorter and name not in self.doubted and not quietly:
            self.doubted.add(name)
            options = [{"players": sorted(self.known)[: limits.PLAYERS]}]
            self.check.doubt(
                "sheet_assumed.first_name", row, 0, text=name, name=shorter, options=options
            )
        return [(shorter or name, figure), *rest]

    def _is_results(self, line: ChatLine) -> bool:
        """One name and figure must stand alone, or after who is speaking."""
        if len(line.pairs) == 1:
            return not line.after and (not line.before or line.before.endswith(":"))
        is_signed = any(figure[0] in "+-" for _, figure in line.pairs)
        return (
            bool(line.pairs)
            and not line.after
            and (is_signed or not line.before or len(line.pairs) > 2)
        )

    def _bare(self, name: str) -> str:
        words = _FIRST_WORDS.match(name)
        return name[words.end() :] if words and len(name) > words.end() else name


class _Days:
    """A date in the text goes first. Otherwise a message's stamp gives it."""

    def __init__(self) -> None:
        self.written: Cell | None = None  # It was in the text, and no post has had it yet.
        self.is_heading = False  # It stood by itself, so it may head the next message too.
        self.stamp: Cell | None = None
        self.night: object = None  # A night lasts until dawn.
        self.last: tuple[Cell | None, object] = (None, None)  # The last post's date and night.
        self.year = ""

    def hear(self, row: Row, line: ChatLine, *, has_results: bool) -> None:
        cell = line.date, (row.number, None)
        if line.is_stamp and line.date:
            self.stamp, self.night = cell, line.date
            self.written = self.written if self.is_heading else None
            if len(days := set(readings(line.date).values())) == 1 and (day := days.pop()).year:
                self.night = date(day.year, day.month, day.day).toordinal() - (
                    (line.hour or 0) < _DAWN
                )
                self.year = str(day.year)
        elif line.date and (has_results or not line.is_quoted):
            self.written, self.is_heading = cell, len(line.text.encode()) <= _FEW_WORDS

    def for_post(self) -> tuple[Cell | None, bool]:
        """The date, and whether it was written for this post."""
        written, (date_before, night_before) = self.written, self.last
        carried = date_before if self.night == night_before else self.stamp
        self.written, self.last = None, (written or carried, self.night)
        return written or carried, bool(written)
