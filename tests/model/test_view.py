from dataclasses import is_dataclass, replace
from random import Random

import pytest
from built_in_tables import CASINO, dealt, seated

from caribstud_gui.model.cards import Card
from caribstud_gui.model.plays import Decision
from caribstud_gui.model.ranking import strength
from caribstud_gui.model.round import shuffled
from caribstud_gui.model.rules import Unqualified
from caribstud_gui.model.view import view_of

FULL = 6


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
    table = seated(ante=10, side_bets=["jackpot"])
    one = dealt(table, cards + "2c 2d 2h 2s", FULL)
    other = dealt(table, cards + "3c 4d 9h Qs", FULL)
    assert one.round.boxes[1:] != other.round.boxes[1:]
    assert view_of(one) == view_of(other)
    assert cards_in(view_of(one)) == {*one.round.boxes[0].cards, one.round.up}


@pytest.mark.parametrize("rule", Unqualified)
@pytest.mark.parametrize("decision", Decision)
def test_afterwards_only_the_hands_that_the_dealer_opened_are_seen(rule, decision):
    qualifying = set()
    for seed in range(20):
        table = seated(replace(CASINO, unqualified_dealer=rule), ante=10)
        move = replace(table, company=FULL).deal(shuffled(Random(seed))).table.play(decision)
        dealer, (own, *others) = move.table.round.dealer, move.table.round.boxes
        opened = [own.cards, dealer]
        if strength(dealer).qualifies or rule is Unqualified.COMPARES_HANDS:
            opened += [box.cards for box in others if box.decision is Decision.BET]
        assert cards_in([view_of(move.table), move.events]) == cards_in(opened)
        qualifying.add(strength(dealer).qualifies)
    assert qualifying == {True, False}


def test_the_balance_shown_leaves_out_what_is_on_the_table():
    assert view_of(seated(ante=10, side_bets=["jackpot"])).balance == 98_900


def test_players_leave_between_hands_but_not_during_one():
    table = dealt(seated(ante=10), "As Kd Jh 8c 3s / 8d 2c 2d 2h 2s", FULL)
    table = replace(table, company=0)
    assert len(view_of(table).others) == 6
    assert view_of(table.play(Decision.BET).table).others == ()
