from dataclasses import is_dataclass, replace
from random import Random

import pytest
from built_in_tables import CASINO, dealt, seated

from caribstud_gui.model.cards import Card
from caribstud_gui.model.plays import Decision
from caribstud_gui.model.round import shuffled
from caribstud_gui.model.rules import Unqualified
from caribstud_gui.model.seats import computer_players
from caribstud_gui.model.table import Action
from caribstud_gui.model.view import view_of

FULL = computer_players(CASINO, 6)


def cards_in(value):
    if isinstance(value, Card):
        return {value}
    if is_dataclass(value):
        return cards_in(list(vars(value).values()))
    if isinstance(value, tuple | list | frozenset):
        return set().union(*map(cards_in, value))
    return set()


def test_before_the_decision_nothing_depends_on_a_hidden_card():
    cards = "As Kd Jh 8c 3s / 8d "
    table = seated(ante=10, side_bets=[Action.JACKPOT])
    one = dealt(table, cards + "2c 2d 2h 2s", FULL)
    other = dealt(table, cards + "3c 4d 9h Qs", FULL)
    assert one.hand.others != other.hand.others
    assert view_of(one, FULL) == view_of(other, FULL)
    assert cards_in(view_of(one, FULL)) == {*one.hand.player, one.hand.up}


@pytest.mark.parametrize("rule", Unqualified)
@pytest.mark.parametrize("decision", Decision)
def test_afterwards_only_the_hands_that_the_dealer_opened_are_seen(rule, decision):
    qualifying = set()
    for seed in range(20):
        table = seated(replace(CASINO, unqualified_dealer=rule), ante=10)
        move = table.deal(shuffled(Random(seed)), FULL).table.decide(decision)
        hand = move.table.hand
        opened = [hand.player, hand.dealer]
        if hand.outcome.qualified or rule is Unqualified.COMPARES_HANDS:
            opened += [s.cards for s in hand.others if s.decide(hand.up) is Decision.BET]
        assert cards_in([view_of(move.table, FULL), move.events]) == cards_in(opened)
        qualifying.add(hand.outcome.qualified)
    assert qualifying == {True, False}


def test_the_balance_shown_leaves_out_what_is_on_the_table():
    assert view_of(seated(ante=10, side_bets=[Action.JACKPOT])).balance == 98_900


def test_players_leave_between_hands_but_not_during_one():
    table = dealt(seated(ante=10), "As Kd Jh 8c 3s / 8d 2c 2d 2h 2s", FULL)
    assert len(view_of(table, ()).others) == 6
    assert view_of(table.decide(Decision.BET).table, ()).others == ()
