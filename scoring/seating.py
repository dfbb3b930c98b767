"""Who sits where, and how the deal goes round the table."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from scoring.tiles import SEATS, WIND_NAMES, Seat


class Seating(NamedTuple):
    """The chairs, counter-clockwise from the dealer's. Each takes a wind, even if it is empty.

    In a deal by itself the players have no names, and go by their winds.
    """

    chairs: tuple[str | None, ...]

    @property
    def players(self) -> list[str]:
        return [player for player in self.chairs if player is not None]

    @property
    def dealer(self) -> str:
        return self.chairs[0] or ""  # East is never empty.

    @property
    def winds(self) -> dict[str, Seat]:
        chairs = zip(self.chairs, SEATS, strict=False)
        return {player: seat for player, seat in chairs if player is not None}

    @property
    def empty_seats(self) -> list[Seat]:
        return [seat for seat in SEATS if seat not in self.winds.values()]

    def player_at(self, seat: Seat) -> str:
        player = self.chairs[seat]
        assert player is not None  # A request that names an empty seat was refused.
        return player

    def after(self, seat: Seat) -> Seat:
        """Who plays next, over any empty chair."""
        chair = (seat + 1) % len(self.chairs)
        while self.chairs[chair] is None:
            chair = (chair + 1) % len(self.chairs)
        return SEATS[chair]

    def dealt_by(self, player: str) -> "Seating":
        chair = self.chairs.index(player)
        return Seating(self.chairs[chair:] + self.chairs[:chair])

    def passed_on(self) -> "Seating":
        """Return the seating in which the next person deals, over any empty chair."""
        return self.dealt_by(self.players[1])

    def first_after(self, player: str, among: Iterable[str]) -> str:
        return min(among, key=self.dealt_by(player).chairs.index)


def seating_without(empty: Collection[str]) -> Seating:
    """A table of winds, with these seats empty."""
    return Seating(tuple(None if name in empty else name for name in WIND_NAMES))


FULL_TABLE = seating_without(())
