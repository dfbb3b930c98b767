"""The engine's own values from short text, so that these tests call `scoring` and nothing else."""

import pytest

from schemas.notation.reader import read_tiles
from scoring.advice.waits import InPlay
from scoring.findings import FaultError
from scoring.hand import CHOW, PUNG, Count, Hand, Meld, Table, Win
from scoring.rules import DEFAULT_RULES, PRESETS
from scoring.seating import seating_without
from scoring.table.showdown import score_seat
from scoring.tiles import Seat, codes

PLAIN = "123m 456m 789s 123p 234s 99p"
ONLINE = PRESETS["online"].changed
EAST, SOUTH, WEST, NORTH = Seat


def tiles(text):
    return tuple(sorted(read_tiles(text)))


def tile(text):
    return text and tiles(text)[0]


def meld(text):
    """A chow or a pung by itself, and a kong as `"kong 1111s"` or `"concealed_kong 1111s"`."""
    kind, _, held = text.rpartition(" ")
    return Meld(kind or (PUNG if len(set(tiles(held))) == 1 else CHOW), tiles(held))


def hand(text=PLAIN, melds=(), flowers="", **more):
    return Hand(tiles(text), tuple(map(meld, melds)), tiles(flowers), **more)


def table(turned="5p", duanma=False, empty=(), **rules):
    return Table(tile(turned), duanma, DEFAULT_RULES.overridden(rules), seating_without(empty))


def scored(held=PLAIN, on="1m", seat=SOUTH, at=None, **how):
    """South's win on 1m with 5p turned, but for these changes. `held` may be a hand's text."""
    held = held if isinstance(held, Hand | Count) else hand(held)
    return score_seat(held, seat, Win(seat, tile(on), **how), at or table())


def score(*arguments, **how):
    return scored(*arguments, **how).score


def loser(held, at=None):
    held = held if isinstance(held, Hand | Count) else hand(held)
    return score_seat(held, SOUTH, None, at or table()).score


def in_play(held, seat=SOUTH, at=None, seen=""):
    return InPlay(held if isinstance(held, Hand) else hand(held), seat, at or table(), tiles(seen))


def faults(call, *arguments, **how):
    with pytest.raises(FaultError) as refusal:
        call(*arguments, **how)
    return [fault.key for fault in refusal.value.faults]


def items(score):
    """The 弧 beyond the base, as "code hu"."""
    return sorted(f"{item.code} {item.hu}" for item in score.items if item.code != "base")


def tai(score):
    return [item.code for item in score.worth.tai.items]


def text(some):
    return " ".join(codes(some))
