"""What a seat may lay down, with what each choice leaves: its own kongs, or its claims."""

from typing import NamedTuple

from scoring.advice.outlook import Lookout, Outlook
from scoring.hand import KONG
from scoring.table import lawful
from scoring.table.lawful import PASS, MoveKind, Offer
from scoring.tiles import Tile


class Call(NamedTuple):
    """A move, and the 16 tiles that it leaves. After a pung or a chow comes a `discard`."""

    kind: MoveKind
    tile: Tile | None
    left: Outlook
    discard: Tile | None = None


def kongs(lookout: Lookout) -> list[Call]:
    """Return the kongs of 17 tiles, best first. Each is judged before its replacement is drawn."""
    hand, seat, table, *_ = lookout.play
    calls = [
        Call(kind, tile, lookout.outlook(lawful.melded(hand, kind, tile)))
        for kind, tile in lawful.kongs(hand, seat, table)
    ]
    return sorted(calls, key=lambda call: call.left.rank)


def claims(lookout: Lookout, offer: Offer, passing: Outlook) -> list[Call]:
    """Return what 16 tiles may do with an offer, best first. A win is not among them.

    A kong wins a tie, since it earns 弧 and a further draw. Passing wins any other tie.
    """
    hand, seat, table, *_ = lookout.play
    calls = [Call(PASS, None, passing)]
    for kind, lowest in lawful.melds_on(hand, seat, table, offer):
        after = lawful.melded(hand.taking(offer.tile), kind, lowest)
        if kind == KONG:
            calls.insert(0, Call(kind, lowest, lookout.outlook(after)))
        else:
            discards = lookout.discards(after, lookout.distances(after), only_best=True)
            discard, left = next(iter(discards.items()))
            calls.append(Call(kind, lowest, left, discard))
    return sorted(calls, key=lambda call: call.left.rank)
