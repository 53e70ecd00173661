import pytest
from hypothesis import given
from hypothesis import strategies as st

from caribstud_gui.ui.widgets.charts.axes import Scale, round_step


@given(st.integers(-(10**12), 10**12), st.integers(0, 10**12))
def test_a_scale_holds_its_values_with_a_few_ticks(low, span):
    scale = Scale.around(low, low + span)
    assert -1e-6 <= scale.share(low) <= scale.share(low + span) <= 1 + 1e-6
    assert 2 <= len(scale.ticks) <= 7


def test_ticks_are_round():
    assert Scale.around(-130, 420).ticks == (-200, 0, 200, 400, 600)
    assert Scale.between(0, 23) == Scale(0, 23, (0, 5, 10, 15, 20))
    assert round_step(0.03, 0.01) == pytest.approx(0.05)
