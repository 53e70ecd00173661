import re
from collections import Counter
from dataclasses import replace

import pytest
from built_in_tables import CASINO, CLASSIC, LIVE, OASIS, SALON
from odds.tables import capped, paying

from caribstud_gui.model.frequencies import best_hand_counts
from caribstud_gui.model.money import Currency
from caribstud_gui.model.side_bets import KINDS
from caribstud_gui.model.side_bets.side_bet import OddsBet
from caribstud_gui.odds import trip as trips
from caribstud_gui.odds import trip_grid
from caribstud_gui.odds.edge import table_edge
from caribstud_gui.odds.trip_hand import takings
from caribstud_gui.odds.trip_limits import MAX_HANDS, SideStakes, TripError

LAVISH = replace(CASINO, pays=(10_000,) * 10, max_ante=10_000_000)
MAX_BANKROLL = CASINO.currency.most


def plan_trip(rules, bankroll, ante, hands, strategy="optimal", **options):
    edge = table_edge(rules, strategy, ante=ante)
    return trips.plan_trip(rules, bankroll, ante, hands, edge, **options)


def least_bankroll(rules, ante, hands, risk):
    return trips.least_bankroll(rules, ante, hands, risk, table_edge(rules, ante=ante))


def needed(rules):
    return 3 + sum(rules.exchange_fees)


def follow_every_bankroll(rules, bankroll, ante, hands, strategy):
    edge = table_edge(rules, strategy, ante=ante)
    steps = [(int(net * ante), deals / edge.deals) for net, deals in edge.results.items()]
    chances = {bankroll: 1.0}
    for _ in range(hands):
        after = Counter()
        for money, chance in chances.items():
            for net, share in steps if money >= needed(rules) * ante else [(0, 1)]:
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
        (capped(CASINO, 5_000), 150_000, 30_000, 25, "optimal"),  # Thirds of an ante.
        (capped(CASINO, 100), 31_234, 7_300, 18, "optimal"),  # Every win is cut.
        (capped(CASINO, 100), 30_000, 7_500, 18, "pair"),
        (SALON, 249_999, 49_900, 15, "optimal"),
        (OASIS, 2_000, 500, 12, "three-rules"),
        (replace(OASIS, exchange_fees=(3,)), 4_000, 500, 12, "pair"),
    ],
)
def test_trips_match_following_every_bankroll(rules, bankroll, ante, hands, strategy):
    trip = plan_trip(rules, bankroll, ante, hands, strategy)
    assert (trip.bankrolls[1:] > trip.bankrolls[:-1]).all()
    exact = follow_every_bankroll(rules, bankroll, ante, hands, strategy)
    found = dict(zip(trip.bankrolls.tolist(), trip.chances.tolist(), strict=True))
    assert sum(abs(found.get(money, 0) - exact[money]) for money in {*exact, *found}) < 1e-10
    bust = sum(chance for money, chance in exact.items() if money < needed(rules) * ante)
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
        (30_000, 550, 10, "whole amounts"),
        (2_999, 1_000, 10, "at least $30"),
        (MAX_BANKROLL + 1, 1_000, 10, "at most $1,000,000,000"),
        (30_000, 1_000, 0, "1 to 20,000 hands"),
        (30_000, 1_000, MAX_HANDS + 1, "1 to 20,000 hands"),
    ],
)
def test_refusals_name_the_limit(bankroll, ante, hands, message):
    with pytest.raises(TripError, match=re.escape(message)):
        plan_trip(CASINO, bankroll, ante, hands)


def test_refusals_use_the_tables_currency_and_leave_room_for_a_card():
    rules = replace(OASIS, currency=Currency("GBP", 2))
    with pytest.raises(TripError, match="at least £40, to cover the bet and a card"):
        plan_trip(rules, 3_999, 1_000, 10)
    with pytest.raises(TripError, match="£5 to £100, in whole amounts"):
        plan_trip(rules, 30_000, 550, 10)


def test_a_currency_with_no_cents_allows_a_larger_bankroll():
    rules = replace(CASINO, currency=Currency("JPY", 0), max_ante=10**9)
    assert least_bankroll(rules, 10**9, 1_000, 0.05) > MAX_BANKROLL
    with pytest.raises(TripError, match="at most ¥100,000,000,000"):
        plan_trip(rules, 101 * MAX_BANKROLL, 10**9, 10)


def test_the_worked_risk():
    assert least_bankroll(CASINO, 1_000, 200, 0.05) == 70_000


@pytest.mark.parametrize(
    ("rules", "ante", "hands", "risk"),
    [
        (CASINO, 500, 1, 0.5),
        (CASINO, 500, 1, 0.000001),
        (CLASSIC, 700, 300, 0.999),
        (CASINO, 1_000, 1_000, 0.01),
        (SALON, 49_900, 300, 0.1),
        (capped(CASINO, 100), 7_300, 60, 0.25),
        (paying(CASINO, pair=40), 500, 100, 0.001),
    ],
)
def test_the_least_bankroll_is_safe_enough_and_one_ante_less_is_not(rules, ante, hands, risk):
    bankroll = least_bankroll(rules, ante, hands, risk)
    assert bankroll % ante == 0
    assert plan_trip(rules, bankroll, ante, hands).bust_probability <= risk
    if bankroll > needed(rules) * ante:
        assert plan_trip(rules, bankroll - ante, ante, hands).bust_probability > risk


@pytest.mark.parametrize("risk", [0, 1, float("nan")])
def test_a_risk_must_be_neither_nothing_nor_certain(risk):
    with pytest.raises(TripError, match=re.escape("from 0.0001% to 99.9%")):
        least_bankroll(CASINO, 500, 10, risk)


def test_too_wide_a_trip_is_refused_with_the_longest_that_works():
    with pytest.raises(TripError, match="too widely") as refusal:
        plan_trip(LAVISH, 30_000, 1_000, MAX_HANDS)
    longest = int(re.search(r"Try (\d+) hands", str(refusal.value))[1])
    assert plan_trip(LAVISH, 30_000, 1_000, longest).chances.sum() == pytest.approx(1)
    with pytest.raises(TripError):
        plan_trip(LAVISH, 30_000, 1_000, longest + 1)


BOTH = replace(SALON, side_bets=SALON.side_bets + LIVE.side_bets)


def side_trip(rules, bankroll, ante, hands, meter):
    side = SideStakes(rules.side_bets, meter)
    return trips.plan_trip(rules, bankroll, ante, hands, table_edge(rules, ante=ante), side=side)


def test_the_worked_trip_with_the_jackpot():
    trip = side_trip(CASINO, 300_00, 10_00, 200, 10_000_00)
    assert (round(trip.bust_probability, 6), trip.rounded_to) == (0.668640, 0)
    assert round((300_00 - trip.mean_bankroll) / trip.mean_hands, 4) == 113.0812


class FirstFour(OddsBet):
    """A side bet that the planner has never heard of."""

    key, usual_stake = "first_four", 1

    def five(self, dealt, up):
        return (*dealt[:4], up)

    def ways(self):
        return best_hand_counts(5)


@pytest.mark.parametrize("bet", [*map(BOTH.side_bet, KINDS), FirstFour(100, tuple(range(10)))])
def test_each_side_bet_wins_as_often_in_a_trip_as_at_the_table(bet):
    edge = table_edge(BOTH, ante=500_00)
    found = takings(edge, 500_00, SideStakes((bet,), 123_456_78))
    mean = sum(amount * chance for amount, chance in found.items()) - bet.stake
    assert mean == pytest.approx(bet.expected_net(123_456_78) - 500_00 * edge.house_edge, rel=1e-9)


@pytest.mark.parametrize(
    ("rules", "bankroll", "ante", "hands", "meter"),
    [
        (CASINO, 16_00, 5_00, 1, 10_000_00),
        (CASINO, 40_50, 7_00, 4, 218_047_40),
        (SALON, 200_00, 33_00, 4, 123_456_78),
        (LIVE, 60_00, 9_00, 4, 0),
        (BOTH, 2_000_00, 499_00, 2, 25_000_01),
    ],
)
def test_side_bets_match_following_every_bankroll(rules, bankroll, ante, hands, meter):
    side, exact = SideStakes(rules.side_bets, meter), {bankroll: 1.0}
    won, need = takings(table_edge(rules, ante=ante), ante, side), 3 * ante + side.total
    for _ in range(hands):
        after = Counter()
        for money, chance in exact.items():
            for amount, share in won.items() if money >= need else [(side.total, 1)]:
                after[money + amount - side.total] += chance * share
        exact = after
    trip = side_trip(rules, bankroll, ante, hands, meter)
    lumped = Counter()
    for money, chance in exact.items():
        lumped[min(money, trip.bankrolls[-1])] += chance
    found = dict(zip(trip.bankrolls.tolist(), trip.chances.tolist(), strict=True))
    assert sum(abs(found.get(money, 0) - lumped[money]) for money in {*lumped, *found}) < 1e-9
    bust = sum(chance for money, chance in exact.items() if money < need)
    ahead = sum(chance for money, chance in exact.items() if money > bankroll)
    assert (trip.bust_probability, trip.ahead_probability) == pytest.approx((bust, ahead), abs=1e-9)
    assert trip.mean_bankroll == pytest.approx(sum(m * chance for m, chance in exact.items()))
    assert trip.beyond < 0.05


def test_rounded_prizes_are_marked_and_barely_move_the_chances(monkeypatch):
    exact = side_trip(SALON, 5_000_00, 199_00, 100, 123_450_00)
    monkeypatch.setattr(trip_grid, "_AFFORDABLE", 5_000_000)
    rough = side_trip(SALON, 5_000_00, 199_00, 100, 123_450_00)
    assert exact.rounded_to == 0 < rough.rounded_to
    assert rough.bust_probability == pytest.approx(exact.bust_probability, abs=5e-4)
    assert rough.ahead_probability == pytest.approx(exact.ahead_probability, abs=5e-4)


@pytest.mark.parametrize(
    ("rules", "ante", "hands"), [(CASINO, 10_00, 1), (SALON, 25_00, 1_000), (LIVE, 7_00, 100)]
)
def test_the_least_bankroll_with_side_bets(rules, ante, hands):
    side, edge = SideStakes(rules.side_bets, 399_526_33), table_edge(rules, ante=ante)
    least = trips.least_bankroll(rules, ante, hands, 0.05, edge, side=side)
    enough, short = (side_trip(rules, least - less, ante, hands, side.meter) for less in (0, ante))
    assert enough.bust_probability <= 0.05 < short.bust_probability
