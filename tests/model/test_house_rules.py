from dataclasses import replace
from decimal import Decimal

import pytest
from built_in_tables import CASINO, CLASSIC, SALON, dealt, paid, seated, seen
from deals import ROYAL

from caribstud_gui.model.payout import (
    Payout,
    Showdown,
    payout,
)
from caribstud_gui.model.plays import Decision
from caribstud_gui.model.ranking import HandType
from caribstud_gui.model.side_bets.jackpot import Prize
from caribstud_gui.model.table import Reason, Refused
from caribstud_gui.words.names import odds_text, prize_text

ROYAL_FLUSH, STRAIGHT_FLUSH = HandType.ROYAL_FLUSH, HandType.STRAIGHT_FLUSH
ROYAL_PAYS_MAX = replace(
    CASINO, max_payout=1_000_000, pays=(*CASINO.pays[:9], 0), pays_max=frozenset({ROYAL_FLUSH})
)
BOUNDED = Prize(percent=Decimal(10), at_least=250_000, at_most=5_000_000)


def test_the_cap_cuts_the_bets_win_and_nothing_else():
    table = dealt(seated(SALON, 5000, 500, ["jackpot"]), ROYAL).play(Decision.BET).table
    won = paid(table)
    assert (won.ante, won.bet, won.cut) == (50_000, 2_500_000, 22_500_000)
    assert won.nets["jackpot"] == 2_500_000 + 81 - 250
    assert table.balance == 500_000 + won.net


def test_the_full_odds_ante_is_the_highest_that_is_not_cut():
    assert SALON.full_odds_ante == 5000
    assert payout(SALON, ROYAL_FLUSH, Showdown.WIN, 5000) == Payout(5000, 2_500_000)
    assert payout(SALON, ROYAL_FLUSH, Showdown.WIN, 5100).cut == 50_000
    assert replace(CASINO, max_payout=519_900).full_odds_ante == 2500
    assert ROYAL_PAYS_MAX.full_odds_ante == 10_000
    assert CASINO.full_odds_ante is None


def test_a_hand_may_pay_the_maximum_whatever_the_ante():
    for ante in (500, 10_000):
        assert payout(ROYAL_PAYS_MAX, ROYAL_FLUSH, Showdown.WIN, ante) == Payout(ante, 1_000_000)
    assert payout(ROYAL_PAYS_MAX, ROYAL_FLUSH, Showdown.UNQUALIFIED_HIGHER, 500).net == 500
    assert payout(ROYAL_PAYS_MAX, ROYAL_FLUSH, Showdown.TIE, 500).net == 0
    assert odds_text(ROYAL_PAYS_MAX, ROYAL_FLUSH) == "$10,000"
    assert odds_text(ROYAL_PAYS_MAX, STRAIGHT_FLUSH) == "50:1"


@pytest.mark.parametrize(
    ("meter", "prize", "left"),
    [
        (1_100_000, 250_000, 1_000_000),
        (2_000_000, 250_000, 1_750_000),
        (3_000_009, 300_000, 2_700_009),
        (90_000_000, 5_000_000, 85_000_000),
    ],
)
def test_a_share_lies_between_floor_and_ceiling_and_comes_off_the_meter(meter, prize, left):
    jackpot = replace(CASINO.jackpot, pays=(BOUNDED,) * 10)
    assert jackpot.prize(STRAIGHT_FLUSH, meter) == prize
    assert jackpot.meter_after_prize(STRAIGHT_FLUSH, meter) == left
    assert prize_text(BOUNDED, CASINO.currency) == "10%, at least $2,500, at most $50,000"


def test_shares_round_down_to_the_currencys_coin():
    in_yen = replace(SALON.jackpot, stake=10_000, coin=100)
    assert in_yen.meter_after_stake(0) == 3200
    assert in_yen.prize(STRAIGHT_FLUSH, 9_999_900) == 999_900


@pytest.mark.parametrize(("after_fold", "won"), [(False, 0), (True, 1_000_070)])
def test_a_table_may_pay_its_jackpot_after_a_fold(after_fold, won):
    rules = replace(CASINO, side_bets=(replace(CASINO.jackpot, pays_after_fold=after_fold),))
    table = dealt(seated(rules, 1000, 10, ["jackpot"]), ROYAL)
    assert seen(table).forfeit == 1_000_070 - won
    table = table.play(Decision.FOLD).table
    assert paid(table).nets.get("jackpot", 0) == won - 100
    assert table.meter == (1_000_000 if after_fold else 1_000_070)


def test_the_meter_is_set_between_hands_to_its_start_or_more():
    table = seated(CASINO, balance=0).set_meter(12_345_678).table
    assert table.set_meter(1_000_000).table.meter == 1_000_000
    for refusing, meter, reason in (
        (table, 999_999, Reason.METER_UNDER_START),
        (seated(CLASSIC), 1_000_000, Reason.NO_JACKPOT),
        (dealt(seated(ante=5), ROYAL), 1_000_000, Reason.HAND_IN_PROGRESS),
    ):
        with pytest.raises(Refused, match=reason.name):
            refusing.set_meter(meter)
