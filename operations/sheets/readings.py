"""A reading: what a layout takes a sheet's lines and names to be. The judge says if it holds."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from operations.sheets.account.roles import Why
from operations.sheets.cells.grid import Cell, Spot
from operations.sheets.cells.numbers import read_number


class Figure(NamedTuple):
    """A name's figure as it is written. One that is taken away has a `sign` of -1."""

    name: str
    text: str
    spot: Spot
    sign: int = 1


@dataclass(eq=False, slots=True)
class Line:
    """What may be one result: a row, a column, a ledger's evening or a post.

    With no figures it is a caption, which may give the year or the date of what follows.
    """

    spots: tuple[Spot, ...]
    figures: list[Figure] = field(default_factory=list)
    date: Cell | None = None
    table: str = ""
    deal: str = ""
    winner: Cell | None = None
    says_who_won: bool = False  # Then no winner means a draw.
    label: str = ""  # The words that lead it.
    remark: str = ""  # All its words.
    after: str = ""  # The words that follow the figures of a post.
    nearby: str = ""  # Those, its asides and the talk round it. They may be about something else.
    is_quoted: bool = False
    has_own_date: bool = False  # A post's date may be only that of its message.
    # The judge fills in the rest.
    net: dict[str, int] = field(default_factory=dict)
    fee: int = 0
    key: int = 0  # The fingerprint of `net`.
    day: str | None = None  # With no year it is -05-08.
    title: str = ""  # That of its match.
    why: Why | None = None  # A result has none.
    sum_below: "Line | None" = None  # The first line that is the sum of all down to it.

    @property
    def numbers(self) -> dict[str, int]:
        """Return what each name's figures come to, as far as they can be read."""
        numbers: dict[str, int] = {}
        for name, text, _, sign in self.figures:
            if (number := read_number(text)) is not None:
                numbers[name] = numbers.get(name, 0) + sign * number
        return numbers

    @property
    def adds_up(self) -> bool:
        return sum(self.net.values()) + self.fee == 0


@dataclass
class Reading:
    """A role for every line. `names` are all that have figures, each with its place, if any."""

    layout: str
    lines: list[Line]
    names: dict[str, Spot | None] = field(default_factory=dict)
    labels: Collection[int] = ()  # These columns hold dates, names and the like.
    values: str | None = None  # What the headings say that the figures are.
    no_players: Collection[str] = ()  # The layout shows that these are at most fees.
    headed_otherwise: Collection[str] = ()  # Their headings say that they are no players.
    are_named: bool = False  # Each heading says that it is a player's.
    table_heading: str = ""
    ignored: Sequence[str] = ()
    shortened: dict[str, tuple[str, Spot]] = field(default_factory=dict)  # Cut out of longer words.

    def __post_init__(self) -> None:
        for line in self.lines:
            for figure in line.figures:
                self.names.setdefault(figure.name, None)
