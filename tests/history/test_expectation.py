from dataclasses import astuple, replace
from decimal import Decimal

import pytest
from built_in_tables import LIVE, SALON

from caribstud_gui.history.expectation import Parts, side_bets_cost
from caribstud_gui.model.round import Wagers
from caribstud_gui.model.side_bets.jackpot import Prize


def test_rounded_parts_add_up():
    assert astuple(Parts.of(-100, -0.4, -0.4, -0.4).rounded()) == (0, 0, 0, -100)
    assert astuple(Parts.of(-1000, -140, -260, 0).rounded(coin=100)) == (-100, -300, 0, -600)


def test_side_bets_are_priced_at_each_hand_s_own_meter():
    share = Prize(percent=Decimal("2.5"), at_least=70_000, at_most=90_000)
    jackpot = replace(SALON.jackpot, pays=(share, *SALON.jackpot.pays[1:]))
    bets = (jackpot, *LIVE.side_bets)
    rules, wagers = replace(SALON, side_bets=bets), Wagers(0, bets)
    meters = [2_500_081, 3_000_162, 9_999_999]
    exact = sum((bet.returned(meter) - 1) * bet.stake for bet in bets for meter in meters)
    assert side_bets_cost(rules, wagers, 3, meters) == pytest.approx(exact, abs=1e-9)
