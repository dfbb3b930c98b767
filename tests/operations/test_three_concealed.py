import pytest

from tests.api import score


@pytest.mark.parametrize(
    ("tiles", "melds", "on", "drawn", "earned"),
    [
        ("222m 666m 333s 789s 123p 99p", [], "1p", False, True),
        ("222m 666m 333s 789s 123p 99p", [], "2m", False, False),
        ("222m 666m 333s 789s 123p 99p", [], "2m", True, True),
        ("222m 666m 789s 123p 99p", ["暗杠3条"], "1p", False, True),
        ("222m 666m 789s 123p 99p", ["明杠3条"], "1p", False, False),
        ("22m 66m 55p 333s 789s 123p 99p", [], "1p", False, True),
        ("111222333m 789s 123p 99p", [], "1p", False, True),
    ],
)
def test_three_concealed_triplets_are_counted(tiles, melds, on, drawn, earned):
    rules = {"tai": {"three_concealed": 2}}
    answer = score(tiles, melds=melds, winning_tile=on, self_draw=drawn, rules=rules)
    assert ("three_concealed" in [item["code"] for item in answer["tai"]["items"]]) == earned
