"""结清: the transfers that square everyone."""

from collections.abc import Iterator, Mapping
from functools import cache

from scoring.table.payments import Payment, transfer

EXACT_UP_TO = 12  # Each further player who is up or down doubles the search.


def settle_up(nets: Mapping[str, int]) -> list[Payment]:
    """The fewest transfers, for up to `EXACT_UP_TO` players. For more, at most one fewer than they.

    Each transfer squares at least one player, and the last squares two. So the fewest come from
    the most circles that can square up among themselves.
    """
    owing = {player: net for player, net in nets.items() if net}
    # Below six, one of any two circles is a debt that matches a credit, and those are paid first.
    circles = _circles(owing) if 6 <= len(owing) <= EXACT_UP_TO else [owing]
    return [payment for circle in circles for payment in _square(circle)]


def _square(nets: Mapping[str, int]) -> Iterator[Payment]:
    """Yield the transfers that square one circle.

    A debt that matches a credit is paid first. Then the largest goes to the largest.
    """
    left = dict(nets)
    while debtors := sorted((name for name in left if left[name] < 0), key=left.__getitem__):
        credits = {left[name]: name for name in reversed(left) if left[name] > 0}
        payer = next((name for name in debtors if -left[name] in credits), debtors[0])
        payee = credits.get(-left[payer]) or credits[max(credits)]
        chips = min(-left[payer], left[payee])
        left[payer] += chips
        left[payee] -= chips
        yield transfer(payer, payee, chips)


def _circles(nets: Mapping[str, int]) -> list[dict[str, int]]:
    """Put the players in the order whose running sum returns to 0 most often, and cut it there."""

    @cache
    def returns(players: tuple[str, ...]) -> int:
        if not players:
            return 0
        return returns(_without(players, best_last(players))) + are_square(players)

    def best_last(players: tuple[str, ...]) -> str:
        return max(players, key=lambda last: returns(_without(players, last)))

    def are_square(players: tuple[str, ...]) -> bool:
        return sum(nets[player] for player in players) == 0

    circles: list[dict[str, int]] = []
    left = tuple(nets)
    while left:
        if are_square(left):
            circles.append({})
        last = best_last(left)
        circles[-1][last] = nets[last]
        left = _without(left, last)
    return circles


def _without(players: tuple[str, ...], player: str) -> tuple[str, ...]:
    place = players.index(player)
    return players[:place] + players[place + 1 :]
