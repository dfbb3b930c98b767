"""A chat as messages. Nothing after this knows which app it came from."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from operations.pacing import checkpoint
from operations.sheets.cells.grid import Cell, Row, Spot
from operations.sheets.cells.numbers import plain_cell

_DAY = r"(?P<day>\d{1,4}[-/.年]\d\d?[-/.月]\d{1,4}日?|\d\d?[-/月]\d\d?日?)"
_TIME = r"(?P<time>(?:[上中下]午|晚上|凌晨)? ?\d\d?:\d\d(?::\d\d)?(?: ?[AaPp]\.?[Mm]\.?)?)"
_SENDER = r"(?P<sender>(?:(?!(?<!\d)[-+赢输]了? ?\d)[^\t]){1,60}?)"  # It has no signed figure.
_WEEKDAY = r"(?:\(?(?:[A-Z][a-z]{2,8}|(?:周|星期|週)?[一二三四五六日天月火水木金土])\)?)"

# The line that begins a message. With no `day` in it, the last line of `_NEW_DAY` gives that.
_HEADS = {
    "WhatsApp": rf"\[{_DAY},? {_TIME}\] (?P<sender>[^:]{{1,60}}): ?(?P<text>.*)",
    "WhatsApp on Android": rf"{_DAY},? {_TIME} - (?:(?P<sender>[^:]{{1,60}}): ?)?(?P<text>.*)",
    "LINE": rf"{_TIME}\t(?P<sender>[^\t]*)\t\"?(?P<text>[^\t]*)",
    "WeChat, with the sender on the line above": rf"{_DAY} {_TIME}",
    "QQ": rf"{_DAY} {_TIME} {_SENDER}",
    "QQ and WeChat on a computer": rf"{_SENDER}:? (?:{_DAY} )?{_TIME}",
}
_PATTERNS = [re.compile(pattern) for pattern in _HEADS.values()]
_NEW_DAY = re.compile(rf"[-= ]{{0,40}}(?:{_WEEKDAY},? )?{_DAY} ?{_WEEKDAY}?[-= ]{{0,40}}")
_QUOTATION = re.compile(r"[「『>“\"]|引用|回[复覆]|re:", re.IGNORECASE)
_CLOSING = {"「": "」", "『": "』", "“": "”"}
# Apps put these round names and in stamps.
_MARKS = dict.fromkeys((0x200E, 0x200F, *range(0x202A, 0x202F), *range(0x2066, 0x206A)))
_SPACES = re.compile(r"[^\S\t]+")


class Said(NamedTuple):
    """One line of a message's text."""

    row: int
    text: str
    is_quoted: bool = False


class Message(NamedTuple):
    """What one sender said at one time. Text pasted with no stamps is all one message."""

    sender: str
    day: Cell | None
    hour: int
    head: int | None  # The row of its stamp.
    lines: list[Said]


def plain_line(line: str) -> str:
    return _SPACES.sub(" ", plain_cell(line).translate(_MARKS)).strip()


def head_of(line: str) -> dict[str, str] | None:
    """Return the parts of a line that begins a message."""
    if ":" in line:
        for pattern in _PATTERNS:
            if match := pattern.fullmatch(line):
                return {name: part for name, part in match.groupdict().items() if part}
    return None


def messages_of(rows: Iterable[Row]) -> list[Message]:
    messages = [Message("", None, 0, None, [])]
    day, has_separators = None, False
    for row, cells in rows:
        checkpoint()
        line = plain_line(" ".join(cells.values()))
        if not (head := head_of(line)):
            messages[-1].lines.append(Said(row, line))
            # A bare date may have been typed by someone. An app's has dashes or a weekday.
            if (new := _NEW_DAY.fullmatch(line)) and (new["day"] != line or not has_separators):
                day, has_separators = Cell(new["day"], Spot(row)), new["day"] != line
            continue
        if "day" in head:
            day = Cell(head["day"], Spot(row))
        is_bare = head.keys().isdisjoint(("sender", "text"))
        sender = _sender_above(messages[-1], row) if is_bare else head.get("sender", "")
        text = [Said(row, head["text"])] if "text" in head else []
        messages.append(Message(sender, day, _hour(head["time"]), row, text))
    return [message._replace(lines=list(_with_quotations(message.lines))) for message in messages]


def _sender_above(before: Message, row: int) -> str:
    """Take a sender's line from the end of the message before. A blank line sets it apart."""
    rows = [said.row for said in before.lines[-2:]]
    if rows[-1:] == [row - 1] and row - 2 not in (*rows, before.head):
        return before.lines.pop().text
    return ""


def _hour(time: str) -> int:
    hour = int(re.findall(r"\d+", time)[0])
    if re.search("[Pp下晚]", time):
        return hour % 12 + 12
    return hour % 12 if re.search("[Aa上凌]", time) else hour


def _with_quotations(lines: list[Said]) -> Iterator[Said]:
    """Mark each quoted line. A quotation in brackets goes on until they close."""
    closers = {mark: [s.row for s in lines if mark in s.text][-1:] for mark in _CLOSING.values()}
    closing = None
    for said in lines:
        is_quoted = bool(closing or _QUOTATION.match(said.text))
        if not closing and (mark := _CLOSING.get(said.text[:1])) and closers[mark] > [said.row]:
            closing = mark
        if closing and closing in said.text:
            closing = None
        yield said._replace(is_quoted=is_quoted)
