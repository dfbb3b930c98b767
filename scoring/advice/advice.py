"""Advice for a whole turn: what helps 16 tiles, what to claim, and what to do with 17."""

from collections.abc import Iterator
from typing import NamedTuple

from scoring.advice.calls import Call, claims, kongs
from scoring.advice.outlook import Lookout, Outlook
from scoring.advice.waits import InPlay, Prize, check_in_play, prize_for
from scoring.findings import Finding, found
from scoring.hand import READY_SIZE, ROBBED_KONG, WINNING_SIZE, Win
from scoring.reading.distance import COMPLETE
from scoring.table.lawful import ADDED_KONG, DISCARD, Offer, wins_on
from scoring.tiles import COPIES, Tile
from scoring.wilds import has_three_caishen, wild_tiles

_CLEARLY_MORE = 1.25


class Advice(NamedTuple):
    """What a seat should do. It has an `outlook` for 16 tiles, and `discards` and `kongs` for 17.

    With a tile on offer it has `claims`, and the `win` if there is one.
    """

    distance: int
    wild: list[Tile]
    unseen: dict[Tile, int]
    three_caishen: bool
    warnings: list[Finding]
    outlook: Outlook | None = None
    discards: dict[Tile, Outlook] | None = None
    kongs: list[Call] | None = None
    win: Prize | None = None
    claims: list[Call] | None = None

    @property
    def choices(self) -> list[Call]:
        """All that may be done short of winning, best first."""
        if self.discards is None:
            return self.claims or []
        discards = [Call(DISCARD, tile, left) for tile, left in self.discards.items()]
        # A kong earns 弧 and a further draw, so it is best if it leaves the hand no further off.
        return sorted(
            [*(self.kongs or ()), *discards],
            key=lambda call: (call.left.distance, -call.left.unseen),
        )

    @property
    def has_won(self) -> bool:
        return self.distance == COMPLETE or self.win is not None


def advise(play: InPlay, offer: Offer | None = None) -> Advice:
    """Return the advice for a hand, and for a tile that is offered to it. Raises `FaultError`."""
    hand, seat, table, *_ = play
    faults = [] if offer is None else list(_offer_faults(play, offer))
    warnings = check_in_play(play, "advice", range(READY_SIZE, WINNING_SIZE + 1), faults)
    lookout = Lookout(play if offer is None else play._replace(seen=(*play.seen, offer.tile)))
    three_caishen, distances = has_three_caishen(hand.tiles, table.turned), lookout.distances(hand)
    advice = Advice(
        distances.as_held().steps, lookout.wild, lookout.unseen, three_caishen, warnings
    )
    if hand.size == WINNING_SIZE:
        return advice._replace(discards=lookout.discards(hand, distances), kongs=kongs(lookout))

    outlook = lookout.outlook(hand)
    if offer is None:
        return advice._replace(outlook=outlook)
    if three_caishen:
        win = prize_for(hand, Win(seat, self_draw=True), table)
        return advice._replace(outlook=outlook, win=win, claims=[])
    advice = advice._replace(outlook=outlook, claims=claims(lookout, offer, outlook))
    if wins_on(hand, seat, table, offer):
        robbed = offer.kind == ADDED_KONG
        how = Win(seat, offer.tile, False, ROBBED_KONG if robbed else None, offer.seat)
        return advice._replace(win=prize_for(hand.taking(offer.tile), how, table))
    return advice


def pays_clearly_more(choices: list[Call]) -> Call | None:
    """A ready choice whose winning tiles take, all together, clearly more than the first one's."""
    if not choices or not choices[0].left.waits:
        return None
    richest = max(choices, key=lambda call: call.left.takings)
    return richest if richest.left.takings > _CLEARLY_MORE * choices[0].left.takings else None


def _offer_faults(play: InPlay, offer: Offer) -> Iterator[Finding]:
    hand, seat, table, seen, *_ = play
    offered = offer.tile
    if offered in wild_tiles(table.turned, seat):
        yield found("wild_discarded.offered", "offered", tile=offered)
    elif offered in table.rules.flowers:
        yield found("invalid_value.offered_flower", "offered", tile=offered)
    elif (*hand.every_tile, *seen).count(offered) == COPIES[offered]:
        yield found("too_many_copies.offered", "offered", tile=offered)
    elif offer.kind == ADDED_KONG and offered in hand.every_tile:
        yield found("contradictory_win.robbed_tile_held", "offered", tile=offered)
    if hand.size == WINNING_SIZE:
        yield found("invalid_value.offered_to_17", "offered")
