"""Do these tiles win? It asks the scorer's own search, and prices nothing."""

from scoring.hand import Group, Hand, Table
from scoring.reading import eight_pairs, five_sets
from scoring.reading.readings import Concealed
from scoring.tiles import DEALER, WILD, Seat
from scoring.wilds import has_three_caishen, split_off_wilds


class _Free:
    """A pricer by which no group earns anything, so that the search keeps just one reading."""

    def hu_of(self, group: Group, seat: Seat) -> int:
        return 0


_FREE = _Free()


def is_complete(hand: Hand, seat: Seat, table: Table) -> bool:
    """Return whether 17 tiles win. With a flower that was not replaced, only three caishen do."""
    naturals, wilds = split_off_wilds(hand.tiles, table.turned, seat)
    if len(wilds) >= 3 and has_three_caishen(wilds, table.turned):
        return True
    if naturals and naturals[-1] in table.rules.flowers:  # Flowers are last in tile order.
        return False
    # Tiles that win do so whichever of them came last.
    last = naturals[-1] if naturals else WILD
    concealed = Concealed(naturals, len(wilds), hand.melds, True, DEALER, 0, _FREE)
    if five_sets.find_readings(concealed, last):
        return True
    shape = table.rules.eight_pairs
    return shape != "off" and bool(eight_pairs.find_readings(concealed, last, shape))
