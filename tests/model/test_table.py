from dataclasses import replace

import pytest
from built_in_tables import CASINO, CLASSIC, LIVE, dealt, paid, seated, seen
from deals import LOSS

from caribstud_gui.model.cards import DECK
from caribstud_gui.model.plays import Decision
from caribstud_gui.model.round import Wagers
from caribstud_gui.model.table import Reason, Refused, Table


def refused(move, *arguments):
    with pytest.raises(Refused) as caught:
        move(*arguments)
    return caught.value.reason


def folded(table):
    return dealt(table, LOSS).play(Decision.FOLD).table


def test_the_maximum_caps_the_ante_but_not_the_bet():
    move = seated(ante=90).add_chip(2500)
    assert (move.table.wagers.ante, move.notices) == (10_000, (Reason.TABLE_MAXIMUM,))
    assert paid(dealt(move.table, LOSS).play(Decision.BET).table).bet == -20_000


@pytest.mark.parametrize(("balance", "ante"), [(100, 33), (101.99, 33), (102, 34), (15, 5)])
def test_a_third_of_the_balance_caps_the_ante_in_whole_dollars(balance, ante):
    move = seated(balance=balance).add_chip(10_000)
    assert (move.table.wagers.ante, move.notices) == (ante * 100, (Reason.ONE_THIRD,))


def test_placed_chips_count_as_balance():
    move = seated(balance=90, ante=25).add_chip(500)
    assert (move.table.wagers.ante, move.notices) == (3000, ())


@pytest.mark.parametrize("cents", [0, -100, 150])
def test_a_chip_is_whole_dollars(cents):
    with pytest.raises(ValueError, match="whole number"):
        seated().add_chip(cents)


def test_a_side_bet_comes_off_first_and_may_precede_the_ante():
    table = seated(LIVE, balance=100, side_bets=["bonus"])
    assert refused(table.deal, DECK) is Reason.NO_ANTE
    assert table.add_chip(10_000).table.wagers == Wagers(3100, LIVE.side_bets)


def test_a_side_bet_lowers_a_placed_ante_and_undo_restores_it():
    move = seated(balance=99, ante=33).toggle("jackpot")
    assert (move.table.wagers, move.notices) == (
        Wagers(3200, CASINO.side_bets),
        (Reason.ANTE_LOWERED,),
    )
    assert move.table.undo().table.wagers == Wagers(3300)


def test_a_side_bet_that_leaves_less_than_the_minimum_is_refused():
    assert refused(seated(LIVE, 19).toggle, "bonus") is Reason.SIDE_BET_UNAFFORDABLE
    assert seated(LIVE, 20).toggle("bonus").table.wagers.stakes["bonus"] == 500


def test_a_side_bet_must_be_on_offer():
    assert refused(seated(CLASSIC).toggle, "jackpot") is Reason.NOT_OFFERED


@pytest.mark.parametrize(
    ("balance", "ante", "repeated", "notices"),
    [
        (1000, 10, Wagers(1000, LIVE.side_bets), ()),
        (95, 30, Wagers(1800, LIVE.side_bets), (Reason.ONE_THIRD,)),
        (29, 5, Wagers(500), (Reason.SIDE_BET_DROPPED,)),
    ],
)
def test_wagers_repeat_as_far_as_the_limits_allow(balance, ante, repeated, notices):
    table = folded(seated(LIVE, balance, ante, ["bonus"]))
    assert table.wagers == Wagers()
    move = table.deal(DECK)
    assert (seen(move.table).wagers, move.notices) == (repeated, notices)


def test_an_ante_under_the_minimum_cannot_be_dealt():
    assert refused(seated(ante=4).deal, DECK) is Reason.UNDER_MINIMUM
    assert refused(seated().deal, DECK) is Reason.NO_ANTE


def test_under_three_minimum_antes_the_player_is_out_and_is_not_topped_up():
    table = dealt(seated(balance=19.99, ante=5), LOSS)
    assert not table.out_of_money
    table = table.play(Decision.FOLD).table
    assert (table.out_of_money, table.balance) == (True, 1499)
    assert refused(table.add_chip, 500) is refused(table.deal, DECK) is Reason.OUT_OF_MONEY


def test_a_new_bankroll_is_200_minimum_antes():
    assert CLASSIC.new_bankroll == 100_000
    assert replace(CLASSIC, min_ante=2500).new_bankroll == 500_000


def test_double_takes_the_placed_ante_or_else_the_last():
    assert refused(seated().double) is Reason.NO_ANTE
    assert seated(ante=60).double().table.wagers.ante == 10_000
    table = folded(seated(ante=10))
    assert table.double().table.wagers.ante == 2000
    assert table.add_chip(100).table.wagers.ante == 100


def test_undo_walks_back_through_clear_a_cap_and_a_double():
    table = seated(ante=30).double().table.add_chip(10_000).table.clear().table
    for ante in (10_000, 6000, 3000, 0):
        table = table.undo().table
        assert table.wagers.ante == ante
    assert refused(table.undo) is Reason.NOTHING_TO_UNDO


def test_a_hand_is_dealt_once_and_decided_once():
    table = dealt(seated(ante=10), LOSS)
    assert refused(table.deal, DECK) is refused(table.add_chip, 100) is Reason.HAND_IN_PROGRESS
    assert refused(table.play(Decision.BET).table.play, Decision.BET) is Reason.NO_HAND


def test_sitting_down_fits_old_wagers_and_meter_to_edited_rules():
    table = Table.open(
        CASINO,
        100_000,
        meter=5,
        last=Wagers(1000, (replace(CASINO.jackpot, stake=700), *LIVE.side_bets)),
    )
    assert (table.meter, table.last_wagers) == (1_000_000, Wagers(1000, CASINO.side_bets))
    assert Table.open(CASINO, 100_000, last=Wagers(100)).last_wagers == Wagers()
