"""A seat's score: its reading, its 弧 line by line, and what that is worth."""

from collections.abc import Mapping
from typing import NamedTuple

from scoring.hand import Group, Win
from scoring.tiles import Seat, Tile
from scoring.worth.hu import HuItem
from scoring.worth.total import Worth


class Score(NamedTuple):
    """One seat's result.

    The `loose` tiles are in no group. `void` wild cards count for nothing, under 财神卖兵.
    """

    seat: Seat
    win: Win | None
    reading: tuple[Group, ...]
    items: tuple[HuItem, ...]
    worth: Worth
    wilds: tuple[Tile, ...] = ()
    loose: tuple[Tile, ...] = ()
    void: tuple[Tile, ...] = ()
    zeroed: bool = False
    by_tile: Mapping[Tile, Worth] = {}  # With no winning tile: each one's worth, least first.

    def made_zero(self) -> "Score":
        """Return the score with a total of 0.

        Its items stay, so that the seat sees what it lost.
        """
        return self._replace(worth=self.worth._replace(total=0), zeroed=True)
