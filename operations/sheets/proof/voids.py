"""Results that add up, but that the words beside or after them may take back."""

import re
from collections.abc import Sequence

from operations.pacing import checkpoint
from operations.sheets.account.notes import Notes
from operations.sheets.cells.dates import Day, readings
from operations.sheets.chats.lines import chat_line
from operations.sheets.readings import Line

_TAKES_BACK = (
    r"作[废廢]|[无無]效|不[算计計][数數了入]?(?!\w)|\b(void(ed)?|scratch that|\w+n.t count)\b"
)
_AFTER = re.compile(_TAKES_BACK, re.IGNORECASE)
# In talk these are mostly about something else. Chats strike text out with tildes.
_BESIDE = re.compile(
    rf"{_TAKES_BACK}|取消|如果|假如|要是|是不是|[比例]如|示例|~[^~]*\d~"
    r"|\b(cancell?ed|not counted|ignore|what if|example)\b",
    re.IGNORECASE,
)
_ABOVE = re.compile(r"[上前][一面条條行局把盘]|刚才|剛才|\b(above|previous|last)\b", re.IGNORECASE)
_BELOW = re.compile(r"以下|下[一面][条條行局]?|\bbelow\b", re.IGNORECASE)
_PAID = re.compile(r"结清|結清|已[付转轉]|[转轉][账帳]|\b(paid|settled)\b", re.IGNORECASE)
_WRONG = re.compile(r"更正|[记記算写寫发發弄][错錯反]了?(?!\w)|\bcorrection\b", re.IGNORECASE)


def ask_of_voids(lines: Sequence[Line], notes: Notes) -> None:
    """Ask about each result that is called void or wrong, or may be an example or a payment."""
    before: Line | None = None
    word_above: re.Match[str] | None = None
    word_since: re.Match[str] | None = None
    by_key: dict[int, Line] = {}
    by_day: dict[str, Line] = {}
    for line in lines:
        checkpoint()
        if line.figures:
            own = by_key.get(line.key, line) if line.is_quoted else line
            word = _BESIDE.search(line.remark)
            if word and _ABOVE.search(line.remark):
                _ask(before, word, notes)
            if before and before.day != own.day:  # No correction came.
                _ask(before, word_since, notes)
            _ask(own, word or word_above or _PAID.search(line.label), notes)
            before = by_key[line.key] = by_day[_month_and_day(own.day)] = own
            word_above = word_since = None
        elif not (line.date or line.deal):
            word = _AFTER.search(line.remark)
            word_since = word_since or _WRONG.search(line.remark)
            if word and _BELOW.search(line.remark):
                word_above = word
            elif word:
                days = readings(chat_line(line.remark).date).values()
                named = (by_day.get(_month_and_day(day)) for day in days)
                _ask(next(filter(None, named), before), word, notes)
    _ask(before, word_since, notes)


def _month_and_day(day: str | Day | None) -> str:
    return f"{day.month:02}-{day.day:02}" if isinstance(day, Day) else (day or "")[-5:]


def _ask(line: Line | None, word: re.Match[str] | None, notes: Notes) -> None:
    if not (line and word and line.key) or line.why:
        return
    if line.spots[0] not in notes.asked and not notes.overrules.keeps(line.spots):
        ways = notes.skipping(line.spots), notes.keeping(line.spots)
        notes.ask("unclear_sheet.taken_back", line.spots, *ways, text=word[0])
