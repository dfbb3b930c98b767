"""The patterns that earn 台 or 拉直, one row each. Answers list them in this order."""

from collections.abc import Mapping
from functools import reduce
from operator import or_
from typing import Final, Literal, NamedTuple

from scoring import facts as f
from scoring.facts import Condition, any_of, at_least, has, lacks

LAZHI: Final = "lazhi"
MOST_TAI = 20
TaiValue = int | Literal["lazhi"]


class ByRule(NamedTuple):
    """A condition for each value of a house rule."""

    rule: str
    conditions: Mapping[str, Condition]


class Pattern(NamedTuple):
    """Something that earns 台 or 拉直, where both `who` and `when` hold.

    `doubles` is for `doubling: named`.

    With a `switch`, it is worth that much while the house rule of the same name is on.
    """

    code: str
    who: Condition
    when: Condition | ByRule
    worth: TaiValue
    doubles: bool = False
    switch: TaiValue | None = None
    fixed: bool = False  # No table may set its worth.

    @property
    def values(self) -> list[TaiValue]:
        """What a table may make it worth. Only a winner can have a 拉直."""
        return [*range(MOST_TAI + 1)] if self.who == ANY_SEAT else [*range(MOST_TAI + 1), LAZHI]

    @property
    def reads(self) -> f.Facts:
        """The facts that `when` asks about, under any house rule."""
        ways = self.when.conditions.values() if isinstance(self.when, ByRule) else [self.when]
        return any_of(*ways).reads


ANY_SEAT = has()
FIVE_SETS = has(f.FIVE_SETS)
EITHER_SHAPE = FIVE_SETS | has(f.EIGHT_PAIRS)

_ONE_SUIT = any_of(*(has(suit) & lacks(sum(f.IN_SUIT) - suit) for suit in f.IN_SUIT))
_STRAIGHT = any_of(*map(has, f.STRAIGHT_LOW, f.STRAIGHT_MIDDLE, f.STRAIGHT_HIGH))
_ALL_MELDED = has(f.FIVE_MELDS) & lacks(f.DECLARED_CONCEALED_KONG, f.SELF_DRAWN)
_THREE_WINDS_AND_A_PAIR = any_of(
    *(
        has(sum(f.WIND_TRIPLET) - fourth, pair) & lacks(fourth)
        for fourth, pair in zip(f.WIND_TRIPLET, f.WIND_PAIR, strict=True)
    )
)
_DOUBLE_CAISHEN = ByRule(
    "double_caishen", {"any_wilds": has(f.TWO_WILDS), "turned_only": has(f.TWO_CAISHEN)}
)
_NO_CAISHEN = ByRule(
    "no_caishen", {"winner": has(f.NO_WILD) & EITHER_SHAPE, "any_seat": has(f.NO_WILD)}
)
# Three wild cards "call" (叫) a value tile, and tables differ on what that means.
_MIXED_CAISHEN = ByRule(
    "mixed_caishen",
    {
        "either": has(f.THREE_WILDS) & (has(f.WON_ON_VALUE_TILE) | has(f.WILD_VALUE_TRIPLET)),
        "winning_tile": has(f.THREE_WILDS, f.WON_ON_VALUE_TILE),
        "wild_triplet": has(f.THREE_WILDS, f.WILD_VALUE_TRIPLET),
        "any_win": has(f.THREE_WILDS),
    },
)

PATTERNS = (
    Pattern("red_dragon", ANY_SEAT, has(f.RED_TRIPLET), 1, doubles=True),
    Pattern("green_dragon", ANY_SEAT, has(f.GREEN_TRIPLET), 1, doubles=True),
    Pattern("seat_wind", ANY_SEAT, has(f.SEAT_WIND_TRIPLET), 1, doubles=True),
    Pattern("double_caishen", ANY_SEAT, _DOUBLE_CAISHEN, 1, doubles=True),
    Pattern("own_flower", ANY_SEAT, has(f.OWN_FLOWER), 1),
    Pattern("four_flowers", ANY_SEAT, has(f.OWN_FLOWER, f.THREE_OTHER_FLOWERS), 0, switch=1),
    Pattern("no_caishen", ANY_SEAT, _NO_CAISHEN, 1),
    Pattern("half_flush", EITHER_SHAPE, _ONE_SUIT & has(f.HONOR), 1),
    Pattern("all_triplets", FIVE_SETS, lacks(f.CHOW), 1),
    Pattern("full_straight", FIVE_SETS, _STRAIGHT, 0, switch=1),
    Pattern("three_caishen", ANY_SEAT, has(f.THREE_CAISHEN), LAZHI, fixed=True),
    Pattern("mixed_caishen", FIVE_SETS, _MIXED_CAISHEN, LAZHI),
    Pattern("four_winds", FIVE_SETS, has(*f.WIND_TRIPLET), LAZHI),
    Pattern("little_four_winds", FIVE_SETS, _THREE_WINDS_AND_A_PAIR, 0, switch=LAZHI),
    Pattern("all_major_triplets", FIVE_SETS, lacks(f.MINOR), LAZHI),
    Pattern("full_flush", EITHER_SHAPE, _ONE_SUIT & lacks(f.HONOR), LAZHI),
    Pattern("eight_pairs", ANY_SEAT, has(f.EIGHT_PAIRS), LAZHI, fixed=True),
    Pattern("heavenly", ANY_SEAT, has(f.HEAVENLY), LAZHI, fixed=True),
    Pattern("earthly", ANY_SEAT, has(f.EARTHLY), LAZHI, fixed=True),
    Pattern("human", ANY_SEAT, has(f.HUMAN), LAZHI, fixed=True),
    Pattern("self_draw", EITHER_SHAPE, has(f.SELF_DRAWN), 0),
    Pattern("robbed_kong", EITHER_SHAPE, has(f.ROBBED_KONG), 0),
    Pattern("kong_replacement", EITHER_SHAPE, has(f.KONG_REPLACEMENT), 0),
    Pattern("last_tile", EITHER_SHAPE, has(f.LAST_TILE), 0),
    Pattern("all_chows", FIVE_SETS, lacks(f.TRIPLET, f.VALUE_PAIR), 0),
    Pattern("concealed_hand", EITHER_SHAPE, lacks(f.OPEN_MELD), 0),
    Pattern("all_melded", FIVE_SETS, _ALL_MELDED, 0),
    Pattern("three_concealed", FIVE_SETS, at_least(3, f.CONCEALED_TRIPLET), 0),
)

# The facts that matter to tiles which make no winning shape.
OF_ANY_SEAT = reduce(or_, (pattern.reads for pattern in PATTERNS if pattern.who == ANY_SEAT))
