"""Who is up and who is down, over a match or a season."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from scoring.table.match import Line, Played, Rebuy, Result


class Tally(NamedTuple):
    """What standings need of one entry, whether it was scored here or read from a sheet."""

    net: Mapping[str, int]
    is_deal: bool  # If so, everyone in `net` played it.
    winner: str | None = None
    self_draw: bool = False
    lazhi: bool = False
    hu: int = 0
    discarder: str | None = None
    buyer: str | None = None
    bought: int = 0
    says_who_won: bool = True


@dataclass(slots=True)
class Standing:
    player: str
    rank: int = 1
    bought: int = 0
    net: int = 0
    wins: int = 0
    self_draws: int = 0
    lazhi_count: int = 0
    deals: int = 0
    dealt_in: int = 0  # 放炮
    best_hu: int = 0
    wins_known: bool = True


def tally_of(line: Line) -> Tally:
    event, settled = line.entry.event, line.settlement
    if isinstance(event, Rebuy):
        return Tally(line.net, is_deal=False, buyer=event.player, bought=event.chips)
    if settled and settled.winner is not None and settled.win:
        worth, drawn = settled.scores[settled.winner].worth, bool(settled.win.self_draw)
        lazhi, discarder = bool(worth.lazhi), settled.discarder
        return Tally(line.net, True, settled.winner, drawn, lazhi, worth.total, discarder)
    return Tally(line.net, isinstance(event, Played | Result), line.winner)


def standings(players: Iterable[str], tallies: Iterable[Tally]) -> list[Standing]:
    """Return the standings, best first.

    Bought chips are no gain. Ties share a rank, and keep the players' order.
    """
    rows = {player: Standing(player) for player in players}
    for tally in tallies:
        for player, net in tally.net.items():
            rows[player].net += net
            rows[player].deals += tally.is_deal
            rows[player].wins_known &= tally.says_who_won
        if tally.winner is not None:
            row = rows[tally.winner]
            row.wins += 1
            row.self_draws += tally.self_draw
            row.lazhi_count += tally.lazhi
            row.best_hu = max(row.best_hu, tally.hu)
        if tally.discarder is not None:
            rows[tally.discarder].dealt_in += 1
        if tally.buyer is not None:
            rows[tally.buyer].bought += tally.bought

    ranked = sorted(rows.values(), key=lambda row: -row.net)
    ranks: dict[int, int] = {}
    for place, row in enumerate(ranked, 1):
        row.rank = ranks.setdefault(row.net, place)
    return ranked
