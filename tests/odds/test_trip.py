import re
from collections import Counter
from dataclasses import replace

import pytest
from built_in_tables import CASINO, CLASSIC
from odds.tables import paying

from caribstud_gui.odds.edge import table_edge
from caribstud_gui.odds.trip import TripError, plan_trip
from caribstud_gui.odds.trip_limits import MAX_BANKROLL, MAX_HANDS

LAVISH = replace(CASINO, pays=(10_000,) * 10, max_ante=10_000_000)


def follow_every_bankroll(rules, bankroll, ante, hands, strategy):
    edge = table_edge(rules, strategy)
    steps = [(net * ante, deals / edge.deals) for net, deals in edge.results.items()]
    chances = {bankroll: 1.0}
    for _ in range(hands):
        after = Counter()
        for money, chance in chances.items():
            for net, share in steps if money >= 3 * ante else [(0, 1)]:
                after[money + net] += chance * share
        chances = after
    return chances


def test_the_worked_trip():
    trip = plan_trip(CASINO, 30_000, 1_000, 200)
    assert round(trip.bust_probability, 6) == 0.479261
    assert round(trip.ahead_probability, 6) == 0.320335
    assert round(trip.mean_bankroll) == 22_003


@pytest.mark.parametrize(
    ("rules", "bankroll", "ante", "hands", "strategy"),
    [
        (CASINO, 1_500, 500, 1, "optimal"),
        (CASINO, 3_999, 1_000, 25, "pair"),
        (CLASSIC, 12_345, 700, 20, "always"),
        (CLASSIC, MAX_BANKROLL, 500, 15, "optimal"),
        (paying(CASINO, pair=40), 2_000, 500, 20, "optimal"),
        (replace(CASINO, pays=(0,) * 10), 10_000, 500, 150, "always"),
        (LAVISH, 50_000_000, 10_000_000, 8, "optimal"),
    ],
)
def test_trips_match_following_every_bankroll(rules, bankroll, ante, hands, strategy):
    trip = plan_trip(rules, bankroll, ante, hands, strategy)
    exact = follow_every_bankroll(rules, bankroll, ante, hands, strategy)
    found = dict(zip(trip.bankrolls.tolist(), trip.chances.tolist(), strict=True))
    assert sum(abs(found.get(money, 0) - exact[money]) for money in {*exact, *found}) < 1e-10
    bust = sum(chance for money, chance in exact.items() if money < 3 * ante)
    ahead = sum(chance for money, chance in exact.items() if money > bankroll)
    assert (trip.bust_probability, trip.ahead_probability) == pytest.approx(
        (bust, ahead), abs=1e-10
    )
    mean = sum(money * chance for money, chance in exact.items())
    assert trip.mean_bankroll == pytest.approx(mean, rel=1e-11)


def test_a_long_trip_loses_no_probability_and_reports_progress():
    shares = []
    trip = plan_trip(CLASSIC, 500_000, 1_000, 10_000, progress=shares.append)
    assert trip.chances.sum() == pytest.approx(1, abs=1e-10)
    assert trip.chances @ trip.bankrolls == pytest.approx(trip.mean_bankroll, rel=1e-9)
    assert shares == sorted(set(shares))
    assert 50 < len(shares) <= 101
    assert shares[-1] == 1


@pytest.mark.parametrize(
    ("bankroll", "ante", "hands", "message"),
    [
        (30_000, 400, 10, "$5 to $100"),
        (90_000, 10_100, 10, "$5 to $100"),
        (30_000, 550, 10, "whole dollars"),
        (2_999, 1_000, 10, "at least $30"),
        (MAX_BANKROLL + 1, 1_000, 10, "at most $1,000,000,000"),
        (30_000, 1_000, 0, "1 to 20,000 hands"),
        (30_000, 1_000, MAX_HANDS + 1, "1 to 20,000 hands"),
    ],
)
def test_refusals_name_the_limit(bankroll, ante, hands, message):
    with pytest.raises(TripError, match=re.escape(message)):
        plan_trip(CASINO, bankroll, ante, hands)


def test_too_wide_a_trip_is_refused_with_the_longest_that_works():
    with pytest.raises(TripError, match="too widely") as refusal:
        plan_trip(LAVISH, 30_000, 1_000, MAX_HANDS)
    longest = int(re.search(r"try (\d+) hands", str(refusal.value))[1])
    assert plan_trip(LAVISH, 30_000, 1_000, longest).chances.sum() == pytest.approx(1)
    with pytest.raises(TripError):
        plan_trip(LAVISH, 30_000, 1_000, longest + 1)
