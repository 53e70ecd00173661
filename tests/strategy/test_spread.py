import pytest
from built_in_tables import CASINO

from caribstud_gui.odds.edge import table_edge
from caribstud_gui.odds.trip import plan_trip
from caribstud_gui.strategy.spread import spread_of


@pytest.mark.parametrize(
    ("bankroll", "ante", "hands"),
    [(300, 10, 200), (15, 5, 1), (17, 5, 900), (10**9, 100, 3), (1003, 7, 51)],
)
def test_the_bands_hold_every_ending_and_split_at_the_start(bankroll, ante, hands):
    start = 100 * bankroll
    trip = plan_trip(CASINO, start, 100 * ante, hands, table_edge(CASINO))
    spread = spread_of(trip, start, 100 * ante, 300 * ante)
    assert spread.bust + sum(band.chance for band in spread.bands) == pytest.approx(1)
    ahead = sum(band.chance for band in spread.bands if band.low >= start)
    assert ahead == pytest.approx(trip.ahead_probability)
    assert len(spread.bands) <= 38
    usual = (trip.bankrolls >= spread.low) & (trip.bankrolls <= spread.high)
    assert trip.chances[usual].sum() >= 0.9
    assert trip.chances[trip.bankrolls < spread.median].sum() <= 0.5
