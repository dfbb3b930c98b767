"""The reading of a chat: which lines of its messages post a result."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice

from operations.pacing import checkpoint
from operations.sheets.account.notes import Notes
from operations.sheets.cells.grid import Spot
from operations.sheets.cells.headings import says_correction
from operations.sheets.cells.numbers import read_number
from operations.sheets.chats.days import Days
from operations.sheets.chats.lines import SIGNED, ChatLine, chat_line
from operations.sheets.chats.messages import Message, Said, head_of, messages_of, plain_line
from operations.sheets.chats.names import LEAD, shorten_names
from operations.sheets.proof.sums import starting_chips
from operations.sheets.proof.unread import refuse_unread_talk
from operations.sheets.readings import Figure, Line, Reading
from schemas import limits
from schemas.notation.names import normalized_name

_SAMPLE = 2000
_CELL = re.compile(r'[,;\t|][ "]*+[-+]?\d++[ "]*+(?:$|[,;\t|])|^[ "]*+[-+]?\d++[ "]*+[,;\t|]')
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}(?!\d))")
_HEADING = re.compile(
    rf"(?:{LEAD}|\W|第.{{1,3}}[局盘把场轮桌])*+|.*(?:共 \d+ 局|· \d+ deal).*", re.IGNORECASE
)

_PLANS = re.compile(r"[再约約见見来來]|下[次周]|\b(next|see|meet)\b", re.IGNORECASE)
_STANDS = re.compile("[为為][准準]")  # 以这个为准 follows the post that stands.
# A sender's name in an app is seldom that at the table.
_NO_NAME = re.compile(r"我|你|I|[Mm]e|[Yy]ou|其[他它余餘].*|大家|[Oo]thers|[Ee]veryone.*")


def is_chat(lines: Iterable[str], stated_layout: str | None) -> bool:
    """Return whether more lines have stamps or posts than have a figure in a cell of its own."""
    if stated_layout:
        return stated_layout == "chat"
    lead = 0
    for raw in islice(filter(str.strip, islice(lines, limits.SHEET_ROWS)), _SAMPLE):
        checkpoint()
        text = plain_line(raw[: limits.CELL])
        head = head_of(text)
        line = chat_line(head.get("text", "") if head else text)
        if head and "text" in head:
            lead += 1
        elif _CELL.search(_THOUSANDS.sub("", text) if line.pairs[1:] else text):
            lead -= 1
        elif head or (line.pairs and SIGNED.search(line.text)):
            lead += 1
    return lead > 0


def chat_reading(notes: Notes) -> Reading:
    messages = messages_of(notes.worksheet.rows)
    poster = _Poster(Days(messages, notes), notes)
    for message in messages:
        poster.begin(message)
        for said in message.lines:
            checkpoint()
            poster.take(said)
    lines = _without_talk(poster.lines, notes)
    reading = Reading("chat", lines, shortened=shorten_names(lines, notes))
    refuse_unread_talk(poster.texts, reading.names, notes)
    return reading


class _Poster:
    """Gathers lines into posts. A post is one line of several players, or a line for each."""

    def __init__(self, days: Days, notes: Notes) -> None:
        self.days, self.notes = days, notes
        self.lines: list[Line] = []
        self.open: dict[tuple[bool, bool], Line] = {}  # By whether it is skipped, and quoted.
        self.texts: dict[Spot, str] = {}
        self.last_post: Line | None = None
        self.words = ""  # Those of the line above.
        self.talk = ""  # What was last said tonight since a post, or else that it needs correcting.
        self.is_new_message = False

    def begin(self, message: Message) -> None:
        night, self.words, self.is_new_message = self.days.night, "", True
        if message.day:
            self.days.hear(message.day, message.hour)
        if message.head and not any(said.row == message.head for said in message.lines):
            self.notes.roles.use([Spot(message.head)])
        if len(message.lines) > 1:  # Only a lone figure goes on with another message's post.
            self.open.clear()
        if night != self.days.night:
            self.talk = ""

    def take(self, said: Said) -> None:
        line, spots = chat_line(said.text), (Spot(said.row),)
        is_kept, is_skipped = self.notes.overrules.keeps(spots), self.notes.overrules.skips(spots)
        self.texts[spots[0]] = line.text
        if not (_has_results(line) or (is_kept and line.pairs)):
            self._talk(said, line, is_skipped)
            return
        if not said.is_quoted:
            self.days.read(line, said.row)
        figures = [Figure(normalized_name(name), text, spots[0]) for name, text in line.pairs]
        post = self.open.get((is_skipped, said.is_quoted))
        if post and self._goes_on(post, line, figures):
            post.spots += spots
            post.figures += figures
        else:
            date, has_own_date = (None, False) if said.is_quoted else self.days.for_post()
            label = f"{self.words} {line.before}".strip()
            post = Line(spots, figures, date, deal=line.number, label=label, after=line.after)
            post.is_quoted, post.has_own_date = said.is_quoted, has_own_date
            self.open[is_skipped, said.is_quoted] = post
            self.lines.append(post)
        post.remark += f" {said.text}"
        post.nearby += f" {self.talk} {line.asides} {line.after}"
        self.words, self.talk, self.is_new_message = "", "", False
        self.last_post = post

    def _goes_on(self, post: Line, line: ChatLine, figures: Sequence[Figure]) -> bool:
        names = {figure.name for figure in post.figures}
        if line.date or line.number or len(names) > limits.PLAYERS:
            return False
        if not names.isdisjoint(figure.name for figure in figures):
            return False
        is_a_line_each = len(figures) == 1 and len(post.spots) == len(post.figures)
        if self.is_new_message:  # Each player may post their own figure.
            return is_a_line_each and _sum(post.figures) != 0
        return is_a_line_each or bool(_sum(post.figures) and _sum(figures) and not line.before)

    def _talk(self, said: Said, line: ChatLine, is_skipped: bool) -> None:
        spots = (Spot(said.row),)
        if is_skipped:
            return
        self.open.clear()
        self.words = line.text if len(line.text) < limits.TITLE else ""
        if said.is_quoted:
            self.notes.roles.set_aside(spots, "quote")
            return
        self.notes.roles.set_aside(spots, "talk")
        if self.last_post and (stands := _STANDS.search(line.text)):
            self.last_post.nearby += stands[0]
        if not says_correction(self.talk):
            self.talk = line.text
        if line.date and self._is_heading(said, line):
            self.days.read(line, said.row)
        else:
            may_give_year = not (line.date or self.days.today) and len(line.text) < limits.NAME
            label = line.text if may_give_year else ""
            self.lines.append(Line(spots, label=label, remark=said.text))

    def _is_heading(self, said: Said, line: ChatLine) -> bool:
        """Return whether its date heads what follows. A date in talk dates nothing."""
        is_title = not self.days.stamp and said.text.startswith(line.date)
        return bool(_HEADING.fullmatch(line.text) or (is_title and not _PLANS.search(line.text)))


def _has_results(line: ChatLine) -> bool:
    """Return whether a line has results. A lone one may follow only who is speaking."""
    if not line.pairs or SIGNED.search(f"{line.before} {line.after}"):
        return False
    if len(line.pairs) == 1:
        return not line.after and (not line.before or line.before.endswith(":"))
    return _is_signed(text for _, text in line.pairs) or not line.after


def _is_signed(figures: Iterable[str]) -> bool:
    return any(text[0] in "+-" for text in figures)


def _sum(figures: Iterable[Figure]) -> int:
    return sum(read_number(figure.text) or 0 for figure in figures)


def _without_talk(lines: Sequence[Line], notes: Notes) -> list[Line]:
    """Leave out what no reading could count: one figure alone, or numbers that are no chips."""
    for line in lines:
        # A number among the first words, as in "week 3", is no player's.
        first, rest = line.figures[:1], line.figures[1:]
        if len(rest) > 1 and first[0].text.isdigit() and _sum(first) and not _sum(rest):
            line.figures = rest
    posts = Counter(figure.name for line in lines for figure in line.figures)
    kept = []
    for line in lines:
        figures = line.figures
        counts = {figure.name: _sum([figure]) for figure in figures}
        start, _ = starting_chips([counts], [0])
        are_counts = start or (len(counts) > 2 and all(posts[name] > 1 for name in counts))
        is_result = len(figures) > 1 and (are_counts or _is_signed(one.text for one in figures))
        if notes.overrules.names(line.spots) or not figures:
            pass
        elif not is_result:
            notes.roles.set_aside(line.spots, "talk")
            continue
        elif unnamed := list(filter(_NO_NAME.fullmatch, counts)):
            notes.line_fault("invalid_sheet.no_name", line.spots[0], line.spots, text=unnamed[0])
        elif len(counts) < len(figures):
            [(name, _)] = Counter(figure.name for figure in figures).most_common(1)
            notes.line_fault("invalid_sheet.name_twice", line.spots[0], line.spots, text=name)
        elif line.after and len(figures) == 2 and not (line.is_quoted or _sum(figures)):
            notes.ask_if_it_counts("unclear_sheet.maybe_talk", line.spots, "talk")
        kept.append(line)
    return kept
