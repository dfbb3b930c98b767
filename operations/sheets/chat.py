"""Results as they are posted in a chat: a date, and names with their figures, amid other talk."""

import io
import re
from collections.abc import Iterator
from itertools import islice

from operations.pacing import checkpoint
from operations.sheets.cells import plain_cell
from operations.sheets.checker import Checker
from operations.sheets.dates import readings
from operations.sheets.grid import Allowance, Row
from operations.sheets.layouts import Cell, Pivot, Table
from schemas import limits
from scoring.findings import refuse

_LONGEST = 1000
_DATE = re.compile(
    r"(?<![-+\d.])(?:(?:\d{4}[-/.年])?\d\d?月\d\d?[日号]?|\d{4}[-/.]\d\d?[-/.]\d\d?"
    r"|\d\d?/\d\d?(?:/\d{4})?)(?!\d)|^\d\d?\.\d\d?(?=\s|$)"
)
_TIME = re.compile(r"(?<!\d)\d\d?:\d\d(?::\d\d)?(?!\d)")
# These are asides, and what may come first: a rank, the number of a deal, or who is speaking.
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|^\s*(?:\d+[.、)]\s|第\s*\w+?\s*[局盘把场轮]:?)")
_SPEAKER = re.compile(r"^[^:+-]{0,40}:\s*(?=[^\s\d+-])")
_PAIR = re.compile(
    r"(?P<name>[^\W\d_][^\s,;、。:=+-]{0,39}?(?: [A-Za-z]{1,20})??)[\s:=]*"
    r"(?P<sign>[-+]|[赢输贏輸正负]了?|(?<![\d.]))\s*(?P<figure>[¥$]?\d+(?:[.,]\d+)?+)[元块分]?"
    r"(?![-+]\d|\s+[-+]\d)"
)
_SIGNED = re.compile(r"(?<!\d)[-+赢输]了?\s*\d")
_LEFT_OVER = re.compile(r"[^\W_]")


def _pairs(line: str) -> list[tuple[str, str]]:
    """Each name and figure, if the line has nothing else."""
    line = _SPEAKER.sub("", _ASIDE.sub(" ", line))
    if _LEFT_OVER.search(_PAIR.sub("", line)):
        return []
    signs = {"": "", **dict.fromkeys("+赢贏正", "+"), **dict.fromkeys("-输輸负", "-")}
    return [(m["name"], signs[m["sign"][:1]] + m["figure"]) for m in _PAIR.finditer(line)]


def _lines(text: str) -> Iterator[tuple[int, str, str]]:
    """The number of each, its date, and the rest of it."""
    for number, line in enumerate(io.StringIO(text, newline=None), 1):
        if number > limits.SHEET_ROWS:
            refuse("limit_exceeded.rows", most=limits.SHEET_ROWS)
        if line := line.strip():
            line = plain_cell(line[:_LONGEST]) + "…x" * (len(line) > _LONGEST)
            date = next((m[0] for m in _DATE.finditer(line) if readings(m[0])), "")
            rest = line.replace(date, " ", 1)
            # A name and a time are a message's stamp, which is not when the match was played.
            stamped = _TIME.search(rest) and not _SIGNED.search(rest)
            yield number, *(("", "") if stamped else (date, _TIME.sub(" ", rest).strip()))


def is_chat(text: str) -> bool:
    """In a sheet, a figure has a cell to itself."""
    lines = [line for _, _, line in islice(_lines(text[: 1 << 16]), 200)]
    cells = sum(
        bool(re.search(r'(^|[,;\t|])[\s"]*[-+]?\d+[\s"]*($|[,;\t|])', line)) for line in lines
    )
    return sum(bool(_SIGNED.search(line) and _pairs(line)) for line in lines) > cells


def chat_table(text: str, allowance: Allowance, check: Checker) -> Table:
    """A deal is a line of several players, or a run of lines with one each."""
    pivot = Pivot(["date"])
    date: dict[str, Cell] = {}
    run: dict[str, tuple[Cell, Cell]] = {}

    def close() -> None:
        # A name and a bare number, by themselves, are only talk.
        if len(run) > 1 or any(figure[0] in "+-" for _, (figure, _) in run.values()):
            pivot.add(next(iter(run.values()))[0][1][0], date, run.values())
        run.clear()

    for number, day, line in _lines(text):
        checkpoint()
        pairs, row = _pairs(line), Row(number, {0: line}, {0: (number, None)})
        allowance.spend_row(1 + len(pairs))
        if day or len(pairs) != 1 or pairs[0][0] in run:
            close()
        if day:
            date = {"date": (day, (number, None))}
        if not pairs and len(_SIGNED.findall(line)) > 1:
            check.fault("invalid_sheet.chat_line", row, 0)
        elif not pairs and _SIGNED.search(line):
            check.warn("sheet_assumed.skipped", row, 0)
        elif not (pairs or day) and len(line) < limits.NAME:
            pivot.rows.append(Row(number, {-1: line}))  # It may give the year.
        for name, figure in pairs:
            if name in run:
                check.fault("invalid_sheet.name_twice", row, 0, text=name)
            run[name] = (name, (number, None)), (figure, (number, None))
        if len(pairs) > 1:
            close()
    close()
    return pivot.table("chat")
