"""Results that add up, but that the words beside or after them may take back."""

import re
from collections.abc import Iterator, Sequence

from operations.pacing import checkpoint
from operations.sheets.account.notes import Notes
from operations.sheets.cells.dates import readings
from operations.sheets.chats.lines import chat_line
from operations.sheets.readings import Line

_VOID = re.compile(r"作[废廢]|[无無]效|\bvoid(ed)?\b", re.IGNORECASE)
_TAKES_BACK = rf"{_VOID.pattern}|不[算计計][数數了入]?(?!\w)|\b(scratch that|\w+n.t count)\b"
_AFTER = re.compile(_TAKES_BACK, re.IGNORECASE)
# In talk these are mostly about something else. Chats strike text out with tildes.
_BESIDE = re.compile(
    rf"{_TAKES_BACK}|取消|如果|假如|要是|是不是|[比例]如|示例|~[^~]*\d~"
    r"|\b(cancell?ed|not counted|ignore|what if|example)\b",
    re.IGNORECASE,
)
_ABOVE = re.compile(
    r"以上|[上前][一两兩三几面条條行局把盘]|刚才|剛才|\b(above|previous|last)\b", re.IGNORECASE
)
_BELOW = re.compile(r"以下|下[一两兩三几面]|\bbelow\b", re.IGNORECASE)
_SEVERAL = re.compile(
    r"以[上下]|[上下前]面(?![这這那一])|[都全些]|所有|(?<!第)[2-9两兩三四五几][局把盘场条條行]"
    r"|\b(all|both|every\w*|these|those|two|three|above|below)\b",
    re.IGNORECASE,
)
_TONIGHT = re.compile(r"今[晚天日]|刚才|剛才|tonight|today", re.IGNORECASE)
_PAID = re.compile(r"结清|結清|已[付转轉]|[转轉][账帳]|\b(paid|settled)\b", re.IGNORECASE)
_WRONG = re.compile(r"更正|[记記算写寫发發弄][错錯反]了?(?!\w)|\bcorrection\b", re.IGNORECASE)


def voids_above(text: str) -> bool:
    return bool(_AFTER.search(text) and _ABOVE.search(text))


def ask_of_voids(lines: Sequence[Line], notes: Notes, *, is_chat: bool) -> None:
    """Ask about each result that is called void or wrong, or may be an example or a payment."""
    before: Line | None = None
    word_above: re.Match[str] | None = None
    word_over_all = _VOID.search(notes.worksheet.name or "")
    word_since: re.Match[str] | None = None
    unasked: list[Line] = []  # A word for several results may reach any of these.
    by_key: dict[int, Line] = {}
    by_day: dict[str, Line] = {}
    for line in lines:
        checkpoint()
        takes_back = _AFTER.search(line.remark)
        is_of_several = takes_back and _SEVERAL.search(line.remark)
        points_down = takes_back and _BELOW.search(line.remark)
        if is_of_several and points_down:
            word_over_all = takes_back
        elif is_of_several and before:
            for earlier in _pop_reached(unasked, line.remark, before.day):
                _ask(earlier, takes_back, notes)
        if line.figures:
            own = by_key.get(line.key, line) if line.is_quoted else line
            word = _BESIDE.search(line.remark)
            if word and _ABOVE.search(line.remark):
                _ask(before, word, notes)
            if before and before.day != own.day:  # No correction came.
                _ask(before, word_since, notes)
            _ask(own, word or word_above or word_over_all or _PAID.search(line.label), notes)
            unasked.append(own)
            before = by_key[line.key] = by_day[(own.day or "")[-5:]] = own
            word_above = word_since = None
        elif line.date or line.deal:  # With no result of its day, it was only never played.
            _ask(by_day.get((line.day or "")[-5:]), takes_back, notes)
        else:
            if not (before or is_chat) and _VOID.search(line.remark):  # It heads the table.
                word_over_all = takes_back
            word_since = word_since or _WRONG.search(line.remark)
            if points_down:
                word_above = takes_back
            elif takes_back:
                days = readings(chat_line(line.remark).date).values()
                named = (by_day.get(day.iso(None)[-5:]) for day in days)
                _ask(next(filter(None, named), before), takes_back, notes)
    _ask(before, word_since, notes)


def _pop_reached(results: list[Line], remark: str, last_day: str | None) -> Iterator[Line]:
    """Remove and yield those that a remark may mean, latest first. 今晚 means only the last day."""
    is_tonights = _TONIGHT.search(remark)
    while results and (not is_tonights or results[-1].day == last_day):
        yield results.pop()


def _ask(line: Line | None, word: re.Match[str] | None, notes: Notes) -> None:
    if line and word and line.key and not line.why and line.spots[0] not in notes.asked:
        notes.ask_if_it_counts("unclear_sheet.taken_back", line.spots, text=word[0])
