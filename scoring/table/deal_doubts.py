"""Find the doubts in a deal that has been scored. `scoring/doubts.py` decides what follows."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from scoring.findings import Finding, found
from scoring.hand import WINNING_SIZE, Count, Hand, Holding, Table, Win
from scoring.legality import stray_flowers, turned_tile_held
from scoring.table.payments import win_payments
from scoring.tiles import Seat, Tile
from scoring.wilds import caishen, has_three_caishen
from scoring.worth.counted import score_count
from scoring.worth.score import Score
from scoring.worth.total import Worth


class TileOutcome(NamedTuple):
    """What a win comes to on any of these tiles. `chips` is all that the winner takes."""

    tiles: list[Tile]
    hu: int
    tai: int
    lazhi: bool
    chips: int


def in_tiles(
    hands: Mapping[Seat, Hand], win: Win | None, table: Table, *, last_draw: bool
) -> Iterator[Finding]:
    """Tiles that no deal leaves where they are. `last_draw` says that it may have ended in 分张."""
    yield from turned_tile_held(hands, table)
    losers = {seat: hand for seat, hand in hands.items() if not (win and win.seat == seat)}
    if last_draw and win and win.special is None:
        # Three caishen have no `special`, so only a 17th tile shows that it was 分张.
        last_draw = any(hand.size == WINNING_SIZE for hand in losers.values())
    for seat, hand in hands.items():
        if seat in losers:
            # What a seat took in 分张 could be neither replaced nor declared ahead of the winner.
            if not last_draw and has_three_caishen(hand.tiles, table.turned):
                yield found("undeclared_three_caishen", "seats", seat, "hand")
            strays = stray_flowers(hand, seat, table)
            for tile in [] if last_draw and len(strays) == 1 else strays:
                yield found("unreplaced_flower.held", "seats", seat, "hand", tile=tile)
        if hand.flowers:
            for tile in sorted(caishen(table.turned).intersection(hand.flowers)):
                yield found("wild_flower_set_aside", "seats", seat, "flowers", tile=tile)


def in_win(holding: Holding, score: Score, table: Table) -> Iterator[Finding]:
    """What the winner left unsaid, where the chips depend on it."""
    win, cap = score.win, table.rules.cap
    assert win is not None

    def paid(worth: Worth) -> tuple[int, ...]:
        return tuple([payment.chips for payment in win_payments(win, worth, table)])

    # Players often say "300" for a hand that they have already capped.
    if isinstance(holding, Count) and holding.hu == cap and holding.lazhi is None:
        capped = score_count(holding._replace(lazhi=True), win.seat, win, table.rules)
        if not score.worth.lazhi and paid(capped.worth) != paid(score.worth):
            yield found("at_cap_not_lazhi", "seats", win.seat, "hu", cap=cap)

    if not score.by_tile:
        return
    payments = {worth: paid(worth) for worth in set(score.by_tile.values())}
    if len(set(payments.values())) > 1:
        alike: dict[tuple[int, int, bool, int], list[Tile]] = {}
        for tile, worth in score.by_tile.items():
            figures = worth.total, worth.tai.total, bool(worth.lazhi), sum(payments[worth])
            alike.setdefault(figures, []).append(tile)
        outcomes = [TileOutcome(sorted(tiles), *figures) for figures, tiles in alike.items()]
        yield found("winning_tile_assumed", "winning_tile", outcomes=outcomes)
