"""A seat's score: its reading, its 弧 line by line, and what that is worth."""

from typing import NamedTuple

from scoring.findings import Finding
from scoring.hand import Group
from scoring.hu import HuItem
from scoring.tiles import Seat, Tile
from scoring.worth import Worth


class Score(NamedTuple):
    """`loose` are the concealed tiles that are in no group of the reading.

    `called` are the value tiles whose 台 a seat that did not win earned with two wild cards.
    """

    seat: Seat
    won: bool
    reading: tuple[Group, ...]
    items: tuple[HuItem, ...]
    worth: Worth
    loose: tuple[Tile, ...] = ()
    called: tuple[Tile, ...] = ()
    warnings: tuple[Finding, ...] = ()
