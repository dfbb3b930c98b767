"""Which layout a block has: the first whose reading is proved, or else the likeliest."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from operations.sheets.account.notes import Notes, Way
from operations.sheets.cells.dates import is_date
from operations.sheets.cells.grid import Spot
from operations.sheets.cells.headings import says_running
from operations.sheets.proof.judge import Verdict, judge
from operations.sheets.readings import Reading
from operations.sheets.tables.across import columns_per_player, names_across
from operations.sheets.tables.columns import Block, caption_of
from operations.sheets.tables.down import names_down
from operations.sheets.tables.ledger import row_per_player
from operations.sheets.tables.pairs import pairs

_LAYOUTS: dict[str, Callable[[Block, Notes], Reading | None]] = {
    "pairs": pairs,
    "columns_per_player": columns_per_player,
    "row_per_player": row_per_player,
    "names_down": names_down,
    "names_across": names_across,
}


class _Tried(NamedTuple):
    verdict: Verdict
    notes: Notes


def read_block(block: Block, earlier: Counter[str], notes: Notes) -> Verdict | None:
    """Return the verdict on the block's layout. `earlier` are the nets of the blocks above it."""
    notes.roles.use_header(block.header)
    stated = notes.options.layout
    if stated in _LAYOUTS:
        best = _tried(stated, block, earlier, notes)
    else:
        # The headings of these two leave no doubt of the layout.
        best = _tried("pairs", block, earlier, notes)
        best = best or _tried("columns_per_player", block, earlier, notes)
        best = best or _likeliest(block, earlier, notes)
    if not best:
        return None
    notes.adopt(best.notes)
    return best.verdict


def _likeliest(block: Block, earlier: Counter[str], notes: Notes) -> _Tried | None:
    header = block.header
    names_go_down = block.headed("name") or any(map(is_date, header.cells.values()))
    order = ["row_per_player", "names_down", "names_across"]
    faulty = {}
    for layout in order if names_go_down else ["names_across", *order[:2]]:
        if not (tried := _tried(layout, block, earlier, notes)):
            continue
        if not tried.notes.faults:
            if layout == "names_across" and not names_go_down:
                _ask_if_columns_add_up_too(tried, block, earlier, notes)
            return tried
        faulty[layout] = tried
    if not names_go_down:
        order = ["row_per_player", "names_across", "names_down"]
    ranked = [faulty[layout] for layout in order if layout in faulty]
    adding_up = [tried for tried in ranked if tried.verdict.share_adding_up >= 0.5]
    return max(adding_up or ranked[:1], key=lambda one: one.verdict.share_adding_up, default=None)


def _ask_if_columns_add_up_too(
    across: _Tried, block: Block, earlier: Counter[str], notes: Notes
) -> None:
    down = _tried("names_down", block, earlier, notes)
    if down and not down.notes.faults and len(down.verdict.players) > 2:
        ways = [Way(layout, {"layout": layout}) for layout in ("names_across", "names_down")]
        across.notes.ask("unclear_sheet.which_layout", [Spot(block.header.number)], *ways)


def _tried(layout: str, block: Block, earlier: Counter[str], notes: Notes) -> _Tried | None:
    draft = notes.draft()
    if not (reading := _LAYOUTS[layout](block, draft)):
        return None
    titles = [caption_of(row) for row in block.titles]
    if not reading.values and any(says_running(title.label) for title in titles):
        reading.values = "running"
    reading.lines[:0] = titles
    draft.roles.labels.update(reading.labels)
    spots = [*reading.names.values(), *(one.spot for line in reading.lines for one in line.figures)]
    used = {*reading.labels, *(spot.column for spot in spots if spot)}
    reading.ignored = [block.header.text(c) for c in block.header.cells if c not in used]
    reading.table_heading = block.header.text(block.labels.get("table"))
    reading.says_who_won = block.labels.get("winner") in reading.labels
    return _Tried(judge(reading, earlier, draft), draft)
