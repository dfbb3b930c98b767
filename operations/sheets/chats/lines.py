"""One line of a chat: its date, its names and figures, and the words around them."""

import re
from typing import NamedTuple

from operations.sheets.cells.dates import readings
from operations.sheets.cells.numbers import plain_cell, read_number

_DATE = re.compile(
    r"(?<![-+\d.])(?:(?:\d{4}[-/.年])?\d\d?月\d\d?[日号]?|\d{4}[-/.]\d\d?[-/.]\d\d?"
    r"|\d\d?/\d\d?(?:/\d{4})?|20\d{6})(?!\d)|^\d\d?\.\d\d?(?=[ :]|$)"
)
_TIME = re.compile(r"(?:(?<![A-Za-z])T)?(?<!\d)(\d\d?):\d\d(?::\d\d)?(?!\d)(?:Z| ?[AaPp][Mm]\b)?")
_EVENING = re.compile("下午|晚上|[Pp][Mm]")
# These are asides, and what may come first: a bot's command, a rank, or the number of a deal.
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|【[^【】]*】|^ ?(?:[/!#@]\w+ |\d+[.、)] )")
_NUMBERED = re.compile(r"第 ?\w{1,3}? ?[局盘把场轮桌]|(?<![-+\d])[0-9一二三四]号?桌")
_FIGURE = re.compile(
    r"(?P<sign>[-+]|[赢输贏輸正负]了?|(?<![\d.])) ?"
    r"(?P<figure>[¥$]?(?:\d{1,3}(?:,\d{3})+(?!\d)|\d++(?:[.,]\d++)?+))[元块分]?+(?! ?[-+]\d)"
)
_SIGNS = {"": "", **dict.fromkeys("+赢贏正", "+"), **dict.fromkeys("-输輸负", "-")}
# What stands before a figure ends in a name. An English one may be two words.
_NAME = re.compile(r"([^\W\d_][^\s,;、。:=+-]{0,39}(?:(?<=[A-Za-z]) [A-Za-z]{1,20})?)[ :=]*$")
_WORD = re.compile(r"[^\W_]")
_QUOTE = re.compile(r"^(?:[「『>“\"]|引用|回[复覆]|re:)", re.IGNORECASE)
SIGNED = re.compile(r"(?<!\d)[-+赢输]了? ?\d")
_LONGEST_NAME = 64


class ChatLine(NamedTuple):
    """`pairs` are names with their figures, which follow each other with no words between."""

    text: str  # It has no date or time.
    date: str
    hour: int | None
    pairs: list[tuple[str, str]]
    before: str
    after: str
    is_numbered: bool
    is_quoted: bool

    @property
    def is_stamp(self) -> bool:
        """A name and a time head a message."""
        return self.hour is not None and not SIGNED.search(self.text) and len(self.pairs) < 2


def chat_line(cell: str) -> ChatLine:
    line = " ".join(plain_cell(cell).split())
    is_quoted = bool(_QUOTE.match(line))
    if not any(map(str.isdigit, line)):
        return ChatLine(line, "", None, [], line, "", False, is_quoted)
    date = next((m[0] for m in _DATE.finditer(line) if readings(m[0])), "")
    line = line.replace(date, " ", 1) if date else line
    hour = None
    if time := _TIME.search(line):
        hour = int(time[1]) + 12 * bool(int(time[1]) < 12 and _EVENING.search(line))
    text = _TIME.sub(" ", line).strip()
    asides = " ".join(_ASIDE.findall(text))
    bare, numbers = _NUMBERED.subn(" ", _ASIDE.sub(" ", text))
    pairs, before, after = _pairs(" ".join(bare.split()))
    is_numbered = bool(numbers or _NUMBERED.search(asides))
    return ChatLine(text, date, hour, pairs, before, after, is_numbered, is_quoted)


def _pairs(text: str) -> tuple[list[tuple[str, str]], str, str]:
    """The last run of them, and the words before and after it."""
    run: list[tuple[int, str, str]] = []
    end = last = 0
    for figure in _FIGURE.finditer(text):
        start = max(end, figure.start() - _LONGEST_NAME)
        name = _NAME.search(text, start, figure.start())
        if name and (figure["sign"] or len(run) < 2 or not _WORD.search(text, last, name.start())):
            if _WORD.search(text, last, name.start()):
                run = []
            run.append((name.start(), name[1], _SIGNS[figure["sign"][:1]] + figure["figure"]))
            end = last = figure.end()
    # A number among the first words, as in "week 3", is no player's.
    numbers = [read_number(figure) or 0 for _, _, figure in run]
    if len(run) > 2 and run[0][2][0].isdigit() and numbers[0] and not sum(numbers[1:]):
        del run[0]
    if not run:
        return [], text, ""
    after = text[last:] if _WORD.search(text, last) else ""
    before = text[: run[0][0]] if _WORD.search(text, 0, run[0][0]) else ""
    return [(name, figure) for _, name, figure in run], before.strip(), after.strip()
