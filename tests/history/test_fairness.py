from math import comb

import pytest

from caribstud_gui.history.fairness import usual_range


@pytest.mark.parametrize("trials", [1, 10, 200, 900])
@pytest.mark.parametrize("chance", [4 / 2_598_960, 0.0211, 0.5632])
def test_usual_ranges_are_the_narrowest_with_half_a_percent_in_each_tail(trials, chance):
    chances = [
        comb(trials, k) * chance**k * (1 - chance) ** (trials - k) for k in range(trials + 1)
    ]
    low, high = usual_range(trials, chance)
    assert sum(chances[:low]) <= 0.005 < sum(chances[: low + 1])
    assert sum(chances[high + 1 :]) <= 0.005 < sum(chances[high:])
