"""One line of a message: its date, its names and figures, and the words around them."""

import re
from typing import NamedTuple

from operations.sheets.cells.dates import readings

_DATE = re.compile(
    r"(?<![-+\d.])(?:(?:\d{4}[-/.年])?\d\d?月\d\d?[日号]?|\d{4}[-/.]\d\d?[-/.]\d\d?"
    r"|\d\d?/\d\d?(?:/\d{4})?|20\d{6})(?!\d)|^\d\d?\.\d\d?(?=[ :]|$)"
)
_DAY_OF_MONTH = re.compile(r"(?<![-+\d])(\d\d?)(?:[号號日](?!桌)|(?:st|nd|rd|th)\b)")
_TIME = re.compile(r"(?:(?<![A-Za-z])T)?(?<!\d)\d\d?:\d\d(?::\d\d)?(?!\d)(?:Z| ?[AaPp][Mm]\b)?")
# These are asides, and what may come first: a bot's command, a rank, or the number of a deal.
_ASIDE = re.compile(
    r"\([^()]{0,80}\)|\[[^\[\]]{0,80}\]|【[^【】]{0,80}】|<[^<>]{0,80}>"
    r"|^ ?(?:[/!#@]\w+ |\d+[.、)] )"
)
_NUMBERED = re.compile(r"第 ?\w{1,3}? ?[局盘把场轮桌]|(?<![-+\d])[0-9一二三四]号?桌")
_SIGN = r"[-+]|[赢贏]了?\+?|[输輸]了?-?|\b(?:won|lost|up|down)\b"
NO_CHIPS = r"[把局盘次场个点下回天晚号楼人]| ?[ap]m"  # A number before these counts something else.
_FIGURE = re.compile(
    rf"(?P<sign>{_SIGN}|[正负]了?|(?<![\d.])) ?"
    r"(?P<figure>[¥$]?(?:\d{1,3}(?:,\d{3}){1,3}(?!\d)|\d++(?:[.,]\d++)?+))[元块分]?+(?! ?[-+]\d)"
)
_SIGNS = {"": "", **dict.fromkeys("+赢贏正wu", "+"), **dict.fromkeys("-输輸负ld", "-")}
# What stands before a figure ends in a name. An English one may be two words.
_NAME = re.compile(r"([^\W\d_][^\s,;、。:=+-]{0,39}(?:(?<=[A-Za-z]) [A-Za-z]{1,20})?)[ :=]{0,3}$")
_WORD = re.compile(r"[^\W_]")
# 赢三十 is a figure, and 赢三把 is none.
SIGNED = re.compile(rf"(?<!\d)({_SIGN}) ?(\d{{1,9}}|[一二两三四五六七八九十百千]++(?!{NO_CHIPS}))")
_LONGEST_NAME = 64


class ChatLine(NamedTuple):
    """One line, taken apart. `pairs` are names with figures, with no words between them."""

    text: str  # It has no date or time.
    date: str = ""
    day_of_month: int | None = None  # As in 15号.
    pairs: tuple[tuple[str, str], ...] = ()
    before: str = ""
    after: str = ""
    number: str = ""  # As in 第2局.
    asides: str = ""  # One with a figure is left out, since it is about one player.


def chat_line(line: str) -> ChatLine:
    if not any(map(str.isdigit, line)):
        return ChatLine(line)
    date = next((match[0] for match in _DATE.finditer(line) if readings(match[0])), "")
    text = _TIME.sub(" ", line.replace(date, " ", 1) if date else line).strip()
    day, number = _DAY_OF_MONTH.search(text), _NUMBERED.search(text)
    bare = _DAY_OF_MONTH.sub(" ", _NUMBERED.sub(" ", _ASIDE.sub(" ", text)))
    pairs, before, after = _pairs(" ".join(bare.split()))
    day_of_month = int(day[1]) if day else None
    asides = " ".join(one for one in _ASIDE.findall(text) if not any(map(str.isdigit, one)))
    deal = number[0] if number else ""
    return ChatLine(text, date, day_of_month, pairs, before, after, deal, asides)


def signed_figures(text: str) -> list[int]:
    """Return each figure that is said to be won or lost. One in Chinese numerals is given as 0."""
    found = SIGNED.findall(text)
    return [int(_SIGNS[sign[0]] + figure) if figure.isdecimal() else 0 for sign, figure in found]


def _pairs(text: str) -> tuple[tuple[tuple[str, str], ...], str, str]:
    """Return the last run of names and figures, and the words before and after it."""
    run: list[tuple[str, str]] = []
    first = last = 0
    searched = 0
    for figure in _FIGURE.finditer(text):
        start, searched = max(searched, figure.start() - _LONGEST_NAME), figure.start()
        name = _NAME.search(text, max(start, last), figure.start())
        if not name:
            continue
        follows_words = _WORD.search(text, last, name.start())
        if follows_words and not figure["sign"] and len(run) > 1:
            continue
        if follows_words or not run:
            run, first = [], name.start()
        run.append((name[1], _SIGNS[figure["sign"][:1]] + figure["figure"]))
        last = figure.end()
    if not run:
        return (), text, ""
    before = text[:first].strip() if _WORD.search(text, 0, first) else ""
    return tuple(run), before, text[last:].strip() if _WORD.search(text, last) else ""
