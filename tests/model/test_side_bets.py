from dataclasses import replace
from decimal import Decimal
from fractions import Fraction

import pytest
from built_in_tables import CASINO, LIVE, SALON

from caribstud_gui.model.frequencies import best_hand_counts, qualifying_hands
from caribstud_gui.model.ranking import HandType
from caribstud_gui.model.side_bets.jackpot import Prize

JACKPOT, BONUS = CASINO.jackpot, LIVE.side_bet("bonus")


def test_five_card_hands():
    counts = best_hand_counts(5)
    assert counts == (1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5_108, 3_744, 624, 36, 4)
    assert (sum(counts), qualifying_hands()) == (2_598_960, 1_463_700)


def test_the_bonus():
    ways, shares = BONUS.ways(), BONUS.shares(0)
    assert sum(ways) == 20_358_520
    assert [ways[h] for h in shares] == [188, 1656, 14_664, 165_984, 205_792, 361_620, 732_160]
    assert shares[HandType.ROYAL_FLUSH] == Fraction(188 * 1001, 20_358_520)
    assert f"{float(BONUS.returned(0)):.2%}" == "91.44%"


def test_a_bonus_that_pays_on_every_hand():
    bet = replace(BONUS, pays=(1,) * 10)
    assert bet.ways()[:3] == (6_612_900, 9_730_740, 2_532_816)
    assert bet.returned(0) == 2


def test_the_jackpot():
    fixed = JACKPOT.returned(0)
    per_10_000_dollars = JACKPOT.returned(1_000_000) - fixed
    assert f"{float(100 * fixed):.2f} {float(100 * per_10_000_dollars):.3f}" == "36.24 2.924"
    prizes = [JACKPOT.prize(hand, 1_000_079) for hand in JACKPOT.shares(1_000_079)]
    assert prizes == [1_000_079, 100_007, 50_000, 10_000, 5_000]


@pytest.mark.parametrize(
    "jackpot",
    [
        JACKPOT,
        SALON.jackpot,
        replace(JACKPOT, stake=10_000_000, pays=(*[Prize()] * 9, Prize(percent=Decimal("0.001")))),
    ],
)
def test_the_break_even_meter_is_exact_to_the_cent(jackpot):
    meter = jackpot.break_even()
    assert jackpot.returned(meter - 1) < 1 <= jackpot.returned(meter)


def test_where_the_built_in_jackpots_break_even():
    assert (JACKPOT.break_even(), SALON.jackpot.break_even()) == (218_047_40, 399_526_33)


def test_the_salon_jackpot():
    assert f"{float(SALON.jackpot.returned(SALON.jackpot.start)):.2%}" == "56.19%"


def test_floors_ceilings_and_coins():
    share = Prize(percent=Decimal(10), at_least=250_000, at_most=5_000_000)
    jackpot = replace(JACKPOT, pays=(*[Prize()] * 8, share, Prize()))
    prizes = [jackpot.prize(HandType.STRAIGHT_FLUSH, meter) for meter in (0, 3_000_000, 10**9)]
    assert prizes == [250_000, 300_000, 5_000_000]
    assert jackpot.break_even() is None  # The ceiling is too low.
    yen = replace(JACKPOT, coin=100)
    meter = yen.break_even()
    assert meter % 100 == 0
    assert yen.returned(meter - 100) < 1 <= yen.returned(meter)


def test_fixed_prizes_break_even_never_or_always():
    assert replace(JACKPOT, pays=(Prize(cents=99),) * 10).break_even() is None
    assert replace(JACKPOT, pays=(Prize(cents=100),) * 10).break_even() == 0


def test_what_each_bet_costs():
    assert JACKPOT.expected_net(1_000_000) == pytest.approx(36.24 + 2.924 - 100, abs=0.01)
    assert BONUS.expected_net(1_000_000) == pytest.approx(500 * (0.9144 - 1), abs=0.03)
