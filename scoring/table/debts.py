"""结清: the transfers that square everyone."""

from collections.abc import Iterator, Mapping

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
    players = list(nets)
    places = range(len(players))
    sums, returns = [0], [0]  # The index is a subset of the players, with a bit for each.

    def best_last(subset: int) -> int:
        members = [place for place in places if subset >> place & 1]
        return max(members, key=lambda place: returns[subset ^ 1 << place])

    for subset in range(1, 1 << len(players)):
        last = best_last(subset)
        sums.append(sums[subset ^ 1 << last] + nets[players[last]])
        returns.append(returns[subset ^ 1 << last] + (sums[subset] == 0))

    circles: list[dict[str, int]] = []
    subset = len(sums) - 1
    while subset:
        if sums[subset] == 0:
            circles.append({})
        last = best_last(subset)
        circles[-1][players[last]] = nets[players[last]]
        subset ^= 1 << last
    return circles
