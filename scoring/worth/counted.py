"""A total that was counted at the table: it is already doubled, but not rounded or capped."""

from scoring import facts as f
from scoring.hand import Count, Win
from scoring.reading import observe
from scoring.rules import Rules
from scoring.tiles import Seat
from scoring.worth.hu import HuItem
from scoring.worth.score import Score
from scoring.worth.tai import Tai, TaiItem, count_tai
from scoring.worth.total import loser_worth, winner_worth

COUNTED = "counted"


def score_count(count: Count, seat: Seat, win: Win | None, rules: Rules) -> Score:
    """Return the score of a count. `win` is None for a seat that did not win."""
    hu = count.hu or 0
    items = (HuItem(COUNTED, hu),)
    tai = Tai((TaiItem(COUNTED, count.tai, doubles=False),), count.tai, 0, ())
    if win is None:
        return Score(seat, None, (), items, loser_worth(hu, tai, rules))

    # With no shape among its facts, only 三财神 and the first-round wins can apply.
    facts = observe.of_win(win) | (f.THREE_CAISHEN if count.three_identical_caishen else 0)
    tai = tai._replace(lazhi=count_tai(facts, rules).lazhi)
    worth = winner_worth(hu, tai, rules, (COUNTED,) if count.lazhi else ())
    return Score(seat, win, (), items, worth)
