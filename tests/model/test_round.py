"""A round with several of a person's boxes, or several people's."""

from dataclasses import dataclass, replace

import pytest
from built_in_tables import CASINO, OASIS, seated

from caribstud_gui.model.cards import DECK, Deal, codes, from_codes
from caribstud_gui.model.frequencies import best_hand_counts
from caribstud_gui.model.plays import Decision, Exchange, play_code, play_from_code
from caribstud_gui.model.round import Box, Owner, Wagers, deal_round
from caribstud_gui.model.side_bets.side_bet import OddsBet
from caribstud_gui.model.table import Table
from caribstud_gui.model.view import view_of

BET, FOLD = Decision.BET, Decision.FOLD
HANDS = tuple(map(from_codes, ("9s 8s 7s 6s 5s", "Ac Kd Jh 8c 3s", "9h 8h 7h 6h 5h")))
THREE = Deal(HANDS, from_codes("2c 2d 4h Qs Kc"))
SEVERAL = replace(OASIS, exchange_fees=(1, 2, 3, 2, 1), must_bet_after_most=True)


@pytest.fixture
def table():
    table = replace(seated(meter=2_000_000 - 210), hands=3, company=6)
    return table.add_chip(1000).table.toggle("jackpot").table.deal(DECK, THREE).table


def test_extra_hands_take_the_nearest_seats_and_play_from_the_left(table):
    assert [box.seat for box in table.round.boxes] == [5, 4, 3, 1, 2, 6, 7]
    assert (table.balance, table.meter) == (96_700, 2_000_000)


def test_a_hand_turns_up_on_its_turn_and_knows_those_before_it(table):
    assert [hand.cards for hand in view_of(table).hands] == [HANDS[0], (), ()]
    view = view_of(table.play(BET).table)
    assert [hand.cards for hand in view.hands] == [*HANDS[:2], ()]
    assert (view.hand.seen, view.balance, len(view.hand.dealer)) == (HANDS[0], 94_700, 1)


def test_each_jackpot_prize_is_paid_from_the_meter_as_it_then_stands(table):
    table = table.play(BET).table.play(FOLD).table.play(BET).table
    nets = [hand.settlement.nets["jackpot"] for hand in view_of(table).hands]
    assert nets == [199_900, -100, 179_900]
    assert table.meter == 1_620_000
    assert table.balance == 100_000 + sum(nets) + 2 * 101_000 - 1000


def test_each_person_sees_only_their_own_cards():
    ann, bo = Owner("Ann"), Owner("Bo")
    played = deal_round(CASINO, [Box(4, ann, Wagers(500)), Box(3, bo, Wagers(500))], DECK)
    table = Table(CASINO, 0, round=played.after(BET))
    for viewer, seat in ((ann, 4), (bo, 3)):
        view = view_of(table, viewer)
        assert view.hand.cards == played.box(seat).cards
        assert [(other.cards, other.dealt) for other in view.others] == [((), ())]


def test_the_rules_list_every_exchange_and_the_largest_may_commit_to_the_bet():
    table = seated(SEVERAL, ante=10).deal(DECK).table
    offered, box = table.round.offered, table.round.turn
    assert len(set(offered)) == 2 + 31
    assert all(play_from_code(play_code(play)) == play for play in offered)
    two = table.play(Exchange.of(box.dealt[3], box.dealt[1])).table
    assert codes(two.round.turn.cards[1::2]) == codes(box.spare[:2])
    assert (two.balance, two.round.offered) == (97_000, (FOLD, BET))
    five = view_of(table.play(Exchange.of(*box.dealt)).table).hand
    assert (five.cards, five.decision, five.settlement.fee) == (box.spare, BET, -1000)


def test_a_new_side_bet_needs_only_its_cards_and_their_chances():
    @dataclass(frozen=True)
    class Pairs(OddsBet):
        key = "pairs"

        def five(self, dealt, up):
            return dealt

        def ways(self):
            return best_hand_counts(5)

    bet = Pairs(200, (0, *[1] * 9))
    table = seated(replace(CASINO, side_bets=(bet,)), ante=10, side_bets=["pairs"])
    table = table.deal(DECK, THREE).table.play(FOLD).table
    assert view_of(table).hand.settlement.nets["pairs"] == 200
    assert float(bet.returned(0)) == pytest.approx(2 * (1 - 1_302_540 / 2_598_960))
