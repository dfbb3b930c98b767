"""Results that add up, but that the words beside or after them may take back."""

import re
from collections.abc import Sequence

from operations.pacing import checkpoint
from operations.sheets.account.notes import Notes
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


def ask_of_voids(lines: Sequence[Line], notes: Notes) -> None:
    """Ask about each result that is called void, or may be only an example."""
    before = None
    by_key: dict[int, Line] = {}
    for line in lines:
        checkpoint()
        if line.figures:
            own = by_key.get(line.key, line) if line.is_quoted else line
            if word := _BESIDE.search(line.remark):
                _ask(before if _ABOVE.search(line.remark) else None, word[0], notes)
                _ask(own, word[0], notes)
            before = by_key[line.key] = own
        elif not (line.date or line.deal) and (word := _AFTER.search(line.remark)):
            _ask(before, word[0], notes)


def _ask(line: Line | None, word: str, notes: Notes) -> None:
    if not line or line.why or not line.key:
        return
    if line.spots[0] not in notes.asked and not notes.overrules.keeps(line.spots):
        ways = notes.skipping(line.spots), notes.keeping(line.spots)
        notes.ask("unclear_sheet.taken_back", line.spots, *ways, text=word)
