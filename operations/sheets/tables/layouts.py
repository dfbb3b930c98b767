"""Which layout a block has: the first whose reading is proved, or else the likeliest."""

from collections import Counter
from collections.abc import Callable

from operations.sheets.account.notes import Notes
from operations.sheets.cells.dates import is_date
from operations.sheets.cells.headings import says_running
from operations.sheets.proof.judge import judge
from operations.sheets.readings import Reading
from operations.sheets.season.source import Source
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


def read_block(block: Block, earlier: Counter[str], notes: Notes) -> Source | None:
    """Return its results, with notes of their own. `earlier` are the nets of the blocks above."""
    notes.roles.use_header(block.whole[0])
    if notes.options.layout in _LAYOUTS:
        return _tried(notes.options.layout, block, earlier, notes)
    for layout in ("pairs", "columns_per_player"):  # Their headings leave no doubt.
        if tried := _tried(layout, block, earlier, notes):
            return tried
    names_go_down = block.headed("name") or any(map(is_date, block.header.cells.values()))
    order = ["row_per_player", "names_down"]
    faulty: list[Source] = []
    for layout in [*order, "names_across"] if names_go_down else ["names_across", *order]:
        tried = _tried(layout, block, earlier, notes)
        if tried and not tried.notes.faults:
            return tried
        if tried:  # Few tables can be read as a ledger at all, so that is the likeliest.
            faulty.insert(0 if layout == "row_per_player" else len(faulty), tried)
    adding_up = [tried for tried in faulty if tried.share_adding_up >= 0.5]
    return max(adding_up or faulty[:1], key=lambda tried: tried.share_adding_up, default=None)


def _tried(layout: str, block: Block, earlier: Counter[str], notes: Notes) -> Source | None:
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
    return judge(reading, earlier, draft)
