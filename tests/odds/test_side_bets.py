from dataclasses import replace
from decimal import Decimal
from fractions import Fraction

import pytest
from built_in_tables import CASINO, LIVE, SALON
from caribstud_gui.odds.side_bets import (
    SideBetRow,
    bonus_return,
    break_even_meter,
    five_card_counts,
    jackpot_return,
    side_bet_cost,
)

from caribstud_gui.model.frequencies import qualifying_hands
from caribstud_gui.model.ranking import HandType
from caribstud_gui.model.round import Wagers
from caribstud_gui.model.side_bets.jackpot import Prize

JACKPOT, BONUS = CASINO.jackpot, LIVE.bonus


def test_five_card_hands():
    counts = five_card_counts()
    assert counts == (1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5_108, 3_744, 624, 36, 4)
    assert (sum(counts), qualifying_hands()) == (2_598_960, 1_463_700)


def test_the_bonus():
    bet = bonus_return(BONUS)
    assert bet.ways_total == 20_358_520
    assert [row.ways for row in bet.rows] == [188, 1656, 14_664, 165_984, 205_792, 361_620, 732_160]
    share = Fraction(188 * 1001, 20_358_520)
    assert bet.rows[0] == SideBetRow(HandType.ROYAL_FLUSH, 188, 1000, share)
    assert f"{float(bet.returned):.2%}" == "91.44%"


def test_a_bonus_that_pays_on_every_hand():
    bet = bonus_return(replace(BONUS, pays=(1,) * 10))
    assert [row.ways for row in bet.rows[-3:]] == [2_532_816, 9_730_740, 6_612_900]
    assert bet.returned == 2


def test_the_jackpot():
    fixed = jackpot_return(JACKPOT, 0).returned
    per_10_000_dollars = jackpot_return(JACKPOT, 1_000_000).returned - fixed
    assert f"{float(100 * fixed):.2f} {float(100 * per_10_000_dollars):.3f}" == "36.24 2.924"
    prizes = [row.pays for row in jackpot_return(JACKPOT, 1_000_079).rows]
    assert prizes == [1_000_079, 100_007, 50_000, 10_000, 5_000]


@pytest.mark.parametrize(
    "jackpot",
    [
        JACKPOT,
        replace(JACKPOT, stake=10_000_000, pays=(*[Prize()] * 9, Prize(percent=Decimal("0.001")))),
    ],
)
def test_the_break_even_meter_is_exact_to_the_cent(jackpot):
    meter = break_even_meter(jackpot)
    below, at = (jackpot_return(jackpot, each).returned for each in (meter - 1, meter))
    assert below < Fraction("0.99999999") <= at


def test_the_casino_jackpot_breaks_even_where_it_did():
    assert break_even_meter(JACKPOT) == 21_804_740


def test_the_salon_jackpot():
    jackpot = SALON.jackpot
    assert f"{float(jackpot_return(jackpot, jackpot.start).returned):.2%}" == "56.19%"
    assert break_even_meter(jackpot) == 39_952_632


def test_floors_ceilings_and_coins():
    share = Prize(percent=Decimal(10), at_least=250_000, at_most=5_000_000)
    jackpot = replace(JACKPOT, pays=(*[Prize()] * 8, share, Prize()))
    prizes = [jackpot_return(jackpot, meter).rows[0].pays for meter in (0, 3_000_000, 10**9)]
    assert prizes == [250_000, 300_000, 5_000_000]
    assert break_even_meter(jackpot) is None  # The ceiling is too low.
    yen = replace(JACKPOT, coin=100)
    meter = break_even_meter(yen)
    assert meter % 100 == 0
    assert jackpot_return(yen, meter - 100).returned < 1 <= jackpot_return(yen, meter).returned


def test_fixed_prizes_break_even_never_or_always():
    assert break_even_meter(replace(JACKPOT, pays=(Prize(cents=99),) * 10)) is None
    assert break_even_meter(replace(JACKPOT, pays=(Prize(cents=100),) * 10)) == 0


def test_the_cost_counts_only_the_bets_placed():
    both = replace(LIVE, jackpot=JACKPOT)
    jackpot, bonus = 36.24 + 2.924 - 100, 500 * (0.9144 - 1)
    assert side_bet_cost(both, Wagers(1000), 1_000_000) == 0
    assert side_bet_cost(CASINO, Wagers(1000, 100), 1_000_000) == pytest.approx(jackpot, abs=0.01)
    assert side_bet_cost(both, Wagers(1000, 100, 500), 1_000_000) == pytest.approx(
        jackpot + bonus, abs=0.03
    )
