from dataclasses import replace
from itertools import combinations_with_replacement

import pytest
from built_in_tables import CASINO

from caribstud_gui.model.rules import CHIP_VALUES, Rules

LIMITS = (1, 2, 5, 7, 10, 25, 30, 99, 100, 101, 500, 1_000, 4_999, 5_000, 25_000, 100_000)


def chips(least, most):
    rules = Rules("Any", (1,) * 10, min_ante=100 * least, max_ante=100 * most)
    return [chip // 100 for chip in rules.chips]


@pytest.mark.parametrize(
    ("least", "most", "expected"),
    [
        (5, 100, [1, 5, 25, 100]),
        (25, 500, [5, 25, 100, 500]),
        (100, 5_000, [100, 500, 1_000, 5_000]),
    ],
)
def test_chips_suit_the_limits(least, most, expected):
    assert chips(least, most) == expected


def test_any_limits_get_four_rising_chips_that_can_make_the_minimum_and_reach_the_maximum():
    for least, most in combinations_with_replacement(LIMITS, 2):
        found = chips(least, most)
        assert len(found) == 4
        assert found == sorted(set(found))
        assert {100 * chip for chip in found} <= set(CHIP_VALUES)
        assert least % found[0] == 0
        assert most <= 5 * found[-1]


@pytest.mark.parametrize(("low", "high", "ante"), [(5, 100, 10), (25, 500, 25), (1, 2, 2)])
def test_values_are_quoted_at_an_ante_that_the_table_allows(low, high, ante):
    rules = replace(CASINO, min_ante=100 * low, max_ante=100 * high)
    assert rules.example_ante == 100 * ante
