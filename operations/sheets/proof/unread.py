"""Results that were written in a way that we do not read, and so must not pass for talk."""

import re
from collections import deque
from collections.abc import Container, Mapping, Sequence
from itertools import accumulate, groupby

from operations.pacing import checkpoint
from operations.sheets.account.notes import Notes
from operations.sheets.cells.grid import Spot
from operations.sheets.chats.lines import NO_CHIPS, signed_figures
from operations.sheets.readings import Line
from schemas import limits

_WORDS_AND_NUMBER = re.compile(rf"(?:^|(?<=[\d,;、。]))([^\d,;、。]++)\d++(?!{NO_CHIPS})")
_PAYS = re.compile(r"[给給转轉付欠还還→]|\b(pa(ys?|id)|owes?|to)\b")


def refuse_unread_talk(texts: Mapping[Spot, str], names: Container[str], notes: Notes) -> None:
    """Note a fault for talk whose wins and losses add up, or that gives players a figure each."""
    run: deque[tuple[Spot, int]] = deque(maxlen=limits.PLAYERS)  # The latest comes first.
    named: list[Spot] = []
    for spot, text in texts.items():
        checkpoint()
        if notes.roles.why.get(spot) != "talk":
            run.clear()
            continue
        figures, count = signed_figures(text), _players_with_figures(text, names)
        run.extendleft((spot, figure) for figure in figures)
        sums = list(accumulate(figure for _, figure in run)) if figures else []
        if len(figures) > 1 or count > 1:
            _refuse([spot], texts, notes)
            run.clear()
        elif 0 in sums[1:]:
            _refuse([own for own, _ in run][sums.index(0, 1) :: -1], texts, notes)
            run.clear()
        elif count and not figures:
            named.append(spot)
    for _, group in groupby(enumerate(named), lambda pair: (pair[1].row or 0) - pair[0]):
        if len(spots := [spot for _, spot in group]) > 1:
            _refuse(spots, texts, notes)


def refuse_unread_captions(lines: Sequence[Line], notes: Notes) -> None:
    """Note a fault for a whole result that was typed into one cell of a table."""
    for line in lines:
        figures = [] if line.figures else signed_figures(line.label)
        if len(figures) > 1 and not sum(figures):
            notes.line_fault("invalid_sheet.one_cell", line.spots[0], line.spots, text=line.label)


def _players_with_figures(text: str, names: Container[str]) -> int:
    """Return how many numbers closely follow a player's name, as in 阿明进30. A debt is none."""
    before = (words.strip()[: limits.NAME] for words in _WORDS_AND_NUMBER.findall(text))
    return sum(
        any(words[:end] in names for end in range(max(1, len(words) - 8), len(words) + 1))
        for words in before
        if not _PAYS.search(words)
    )


def _refuse(spots: Sequence[Spot], texts: Mapping[Spot, str], notes: Notes) -> None:
    notes.line_fault("invalid_sheet.chat_line", spots[0], spots, text=texts[spots[0]])
