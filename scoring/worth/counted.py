"""A total that was counted at the table: it is already doubled, but not rounded or capped."""

from scoring.findings import found
from scoring.hand import Count, Win
from scoring.reading import features as f
from scoring.rules import Rules
from scoring.tiles import Seat
from scoring.worth.hu import HuItem
from scoring.worth.score import Score
from scoring.worth.tai import Tai, TaiItem
from scoring.worth.total import loser_worth, winner_worth

COUNTED = "counted"


def score_count(count: Count, seat: Seat, win: Win | None, rules: Rules) -> Score:
    """`win` is None for a seat that did not win."""
    hu = count.hu or 0
    items = (HuItem(COUNTED, hu),)
    tai = Tai((TaiItem(COUNTED, count.tai, doubles=False),), count.tai, 0)
    if win is None:
        return Score(seat, None, (), items, loser_worth(hu, tai, rules))

    features = f.SPECIALS[win.special]
    if count.three_identical_caishen:
        features |= f.THREE_CAISHEN
    worth = winner_worth(hu, tai, features, rules, (COUNTED,) if count.lazhi else ())
    # Players often say "300" for a hand that they have already capped.
    doubtful = worth.total == rules.cap and not worth.lazhi
    warnings = (found("at_cap_not_lazhi", "seats", seat, "hu", cap=rules.cap),) if doubtful else ()
    return Score(seat, win, (), items, worth, warnings=warnings)
