"""Results that were written in a way that we do not read, and so must not pass for talk."""

from collections import deque
from collections.abc import Mapping
from itertools import accumulate

from operations.pacing import checkpoint
from operations.sheets.account.notes import Notes
from operations.sheets.cells.grid import Spot
from operations.sheets.chats.lines import signed_figures
from schemas import limits


def refuse_unread(texts: Mapping[Spot, str], notes: Notes) -> None:
    """Note a fault for talk with several wins and losses in a line, or with some that add up."""
    run: deque[tuple[Spot, int]] = deque(maxlen=limits.PLAYERS)  # The latest comes first.
    for spot, text in texts.items():
        checkpoint()
        figures = signed_figures(text)
        if notes.roles.why.get(spot) != "talk":
            run.clear()
        elif len(figures) > 1:
            notes.line_fault("invalid_sheet.chat_line", spot, [spot], text=text)
        elif figures:
            run.appendleft((spot, figures[0]))
            sums = list(accumulate(figure for _, figure in run))
            if 0 in sums[1:]:
                spots = [own for own, _ in run][sums.index(0, 1) :: -1]
                notes.line_fault("invalid_sheet.chat_line", spots[0], spots, text=texts[spots[0]])
                run.clear()
