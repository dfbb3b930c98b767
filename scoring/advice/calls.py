"""What a seat may lay down: a kong of its own, or a claim on another seat's discard."""

from collections.abc import Iterator
from typing import NamedTuple

from scoring.advice.outlook import Lookout, Outlook
from scoring.advice.waits import InPlay
from scoring.hand import CHOW, CONCEALED_KONG, KONG, PUNG, Hand, Meld, MeldKind
from scoring.legality import meld_of
from scoring.tiles import Tile, starts_chow
from scoring.wilds import split_off_wilds

PASS = "pass"


class Call(NamedTuple):
    """A meld, known by its lowest tile, or a pass; and the 16 tiles that it leaves."""

    kind: str
    tile: Tile | None
    left: Outlook
    discard: Tile | None = None


def kongs(lookout: Lookout) -> list[Call]:
    """For 17 tiles, best first. Each is judged before its replacement is drawn."""
    hand, naturals, calls = lookout.play.hand, _naturals(lookout.play), []
    for tile in dict.fromkeys(naturals):
        if naturals.count(tile) == 4:
            after = _melded(hand, CONCEALED_KONG, tile)
        elif hand.melds and (pung := Meld(PUNG, (tile,) * 3)) in hand.melds:
            others = tuple(meld for meld in hand.melds if meld != pung)
            after = hand.without(tile)._replace(melds=(*others, meld_of(KONG, tile)))
        else:
            continue
        calls.append(Call(after.melds[-1].kind, tile, lookout.outlook(after)))
    return sorted(calls, key=lambda call: call.left.rank)


def claims(lookout: Lookout, offered: Tile, passing: Outlook) -> list[Call]:
    """For 16 tiles, best first, but for a win. Passing wins a tie."""
    calls, holding = [Call(PASS, None, passing)], lookout.play.hand.taking(offered)
    for kind, lowest in _melds_with(offered, lookout.play):
        after = _melded(holding, kind, lowest)
        if kind == KONG:
            calls.append(Call(kind, lowest, lookout.outlook(after)))
        elif discards := lookout.discards(after, lookout.distances(after), only_best=True):
            discard, left = next(iter(discards.items()))
            calls.append(Call(kind, lowest, left, discard))
    return sorted(calls, key=lambda call: call.left.rank)


def _melds_with(offered: Tile, play: InPlay) -> Iterator[tuple[MeldKind, Tile]]:
    naturals, seating = _naturals(play), play.table.seating
    if naturals.count(offered) >= 3:
        yield KONG, offered
    if naturals.count(offered) >= 2:
        yield PUNG, offered
    # A chow is only from the one who plays just before.
    before = seating.dealt_by(seating.player_at(play.seat)).players[-1]
    if seating.winds[before] == play.discarder:
        for lowest in range(max(0, offered - 2), offered + 1):
            if starts_chow(lowest) and {*range(lowest, lowest + 3)} <= {*naturals, offered}:
                yield CHOW, lowest


def _naturals(play: InPlay) -> list[Tile]:
    """Those that can join a meld."""
    naturals, _ = split_off_wilds(play.hand.tiles, play.table.turned, play.seat)
    return [tile for tile in naturals if tile not in play.table.rules.flowers]


def _melded(hand: Hand, kind: MeldKind, lowest: Tile) -> Hand:
    meld = meld_of(kind, lowest)
    for tile in meld.tiles:
        hand = hand.without(tile)
    return hand._replace(melds=(*hand.melds, meld))
