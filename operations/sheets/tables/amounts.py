"""In a ledger, which column has what each won or lost; or which two."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from operations.sheets.account.notes import Notes, Way
from operations.sheets.cells.dates import readings
from operations.sheets.cells.grid import Row, Spot
from operations.sheets.cells.headings import how_lost
from operations.sheets.cells.numbers import is_figure, is_nothing, read_number
from operations.sheets.tables.columns import AMOUNTS, Block
from schemas.notation.names import folded_name

_SAMPLE = 300


class Amount(NamedTuple):
    """Each column with its sign, and what its heading says that the figures are."""

    signs: Mapping[int, int]
    values: str | None = None

    def filled(self, row: Row) -> list[int]:
        return [c for c in self.signs if c in row.cells and not is_nothing(row.cells[c])]

    def of(self, row: Row) -> int:
        return sum(sign * (read_number(row.text(c)) or 0) for c, sign in self.signs.items())


def amount_of(block: Block, side: int, notes: Notes) -> Amount | None:
    """Return it by the headings, or by there being no other choice. None if it is no ledger."""
    header = block.header
    others = sorted(block.cells.keys() - {side, *block.labels.values()})
    figured = [c for c in others if block.has_figures(c) and not notes.is_fee(header.text(c))]
    unknown = [column for column in figured if not block.kind(column)]
    for kind in (*AMOUNTS, "total"):
        for column in block.headed(kind):
            if kind == "chips" and (brought := block.headed("brought")):
                return Amount({column: 1} | dict.fromkeys(brought, -1), "net")
            if kind == "net" or len(unknown) < 2:  # Otherwise the names go down the side.
                return Amount({column: 1}, kind if kind in ("chips", "running") else None)

    signed = [column for column in figured if _gains_and_loses(block.cells[column])]
    if len(signed) == 1 or len(figured) == 1:
        return Amount({(signed or figured)[0]: 1})
    if len(figured) == 2 and not signed:
        return _of_two(block, figured, notes)
    nets = [column for column in signed if _adds_up(Amount({column: 1}), block)]
    if "date" not in block.labels or not nets:
        return None
    if len(nets) > 1:
        spots = [Spot(None, column) for column in nets]
        ways = [notes.skipping([s for s in spots if s != own], "only_column") for own in spots]
        notes.ask("unclear_sheet.which_column", spots, *ways, choices=[*map(header.text, nets)])
    return Amount({nets[0]: 1})


def _gains_and_loses(cells: Sequence[str]) -> bool:
    are_losses = {not set("-−(").isdisjoint(cell) for cell in cells if is_figure(cell)}
    return len(are_losses) == 2


def _of_two(block: Block, columns: Sequence[int], notes: Notes) -> Amount | None:
    """Read won and lost, or brought and taken away. Arithmetic cannot say which is which."""
    header = block.header
    if any((read_number(cell) or 0) < 0 for column in columns for cell in block.cells[column]):
        return Amount(dict.fromkeys(columns, 1), "net")  # The losses have their signs already.
    stated = set(map(folded_name, notes.options.losses))
    headings = [header.text(column) for column in columns]
    first, second = ((folded_name(text) in stated, how_lost(text)) for text in headings)
    gain, loss = columns if first <= second else reversed(columns)
    amount = Amount({gain: 1, loss: -1}, "net")
    if first != second:
        return amount
    if not _adds_up(amount, block):
        return None
    ways = [Way("losses", {"losses": [heading]}) for heading in headings]
    notes.ask("unclear_sheet.which_is_lost", [Spot(header.number)], *ways, choices=headings)
    return amount


def _adds_up(amount: Amount, block: Block) -> bool:
    """Return whether most days add up, so that one slip does not hide the column."""
    sums, day = Counter[object](), None
    for row in block.counted[:_SAMPLE]:
        day = frozenset(readings(row.text(block.labels.get("date"))).values()) or day
        sums[day] += amount.of(row)
    return 2 * [*sums.values()].count(0) >= len(sums)
