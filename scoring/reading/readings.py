"""What each winning shape hands to the ranking: its ways to read the concealed tiles."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, Protocol

from scoring.facts import Facts
from scoring.hand import CHOW, Group, GroupKind, Meld
from scoring.tiles import WILD, Seat, Tile


class Pricer(Protocol):
    """What groups earn, so that of two readings with the same facts a search can drop one.

    Results are cached by it, so two that are equal must give the same 弧.
    """

    def hu_of(self, group: Group, seat: Seat) -> int: ...
    def __hash__(self) -> int: ...


class Concealed(NamedTuple):
    """A winner's concealed tiles. Readings are told apart only by the facts that are `wanted`."""

    naturals: list[Tile]
    wilds: int
    melds: tuple[Meld, ...]
    self_draw: bool
    seat: Seat
    wanted: Facts
    pricer: Pricer


class Reading(NamedTuple):
    """One way to read the concealed tiles.

    `groups()` gives them in tile order, with holes. Only the chosen reading is asked.
    """

    facts: Facts
    hu: int
    groups: Callable[[], list[Group]]


def with_holes(kind: GroupKind, stands_for: tuple[Tile, ...], holes: tuple[int, ...]) -> Group:
    """A group in which wild cards take these places."""
    tiles = tuple(WILD if place in holes else tile for place, tile in enumerate(stands_for))
    return Group(kind, stands_for, tiles, wild_at=holes)


def alike(kind: GroupKind, tile: Tile, size: int, naturals: int) -> Group:
    """Return a group of one kind of tile, with its holes last."""
    return with_holes(kind, (tile,) * size, tuple(range(naturals, size)))


def won_by(tile: Tile, self_draw: bool, groups: Iterable[Group]) -> Iterator[Group]:
    """Each group with the winning tile in each place that differs. A discard exposes it."""
    for group in groups:
        if tile in group.tiles:
            places = [place for place, held in enumerate(group.tiles) if held == tile]
            for place in places if group.kind == CHOW else places[-1:]:
                yield group._replace(won_at=place, concealed=self_draw)


def with_winning_tile(tile: Tile, self_draw: bool, groups: list[Group]) -> Iterator[list[Group]]:
    """These groups, with each in turn completed by the winning tile."""
    for index, group in enumerate(groups):
        for won in won_by(tile, self_draw, (group,)):
            yield [*groups[:index], won, *groups[index + 1 :]]
