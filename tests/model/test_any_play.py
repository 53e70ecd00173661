"""Whatever is done in whatever order, no money appears or vanishes and the limits hold."""

from dataclasses import replace
from math import inf
from random import Random

import pytest
from built_in_tables import CASINO, CLASSIC, LIVE, OASIS, SALON, seen
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule
from phevaluator import evaluate_cards

from caribstud_gui.model.plays import Decision, Exchange
from caribstud_gui.model.round import shuffled
from caribstud_gui.model.table import Action, Refused, Table
from caribstud_gui.model.view import view_of
from caribstud_gui.words.typed_cards import parse_deal

BOTH = replace(CASINO, side_bets=(*CASINO.side_bets, *LIVE.side_bets), min_ante=700, max_ante=1300)
EVERYTHING = replace(
    BOTH,
    exchange_fees=(2,),
    max_payout=5000,
    side_bets=(replace(SALON.jackpot, pays_after_fold=True), *LIVE.side_bets),
)
RARE = [parse_deal(f"{top}s Ks Qs Js Ts / 2c 2d 5h 8d Kd") for top in "A92"]
# The best phevaluator number of each hand type, from high card up.
TYPE_STARTS = (6186, 3326, 2468, 1610, 1600, 323, 167, 11, 2, 1)


def number(cards):
    return evaluate_cards(*map(str, cards))


def type_of(cards):
    return sum(number(cards) < start for start in TYPE_STARTS)


def stakes(wagers):
    return [wagers.stakes.get(key, 0) for key in ("ante", "jackpot", "bonus")]


def handed_back(hand, first_dealt, decision):
    """What the dealer pushes across, stakes included, worked out apart from the model."""
    rules, (ante, jackpot, bonus) = hand.rules, stakes(hand.wagers)
    back = 0
    if bonus and (odds := rules.side_bet("bonus").pays[type_of((*first_dealt, hand.up))]):
        back += bonus * (odds + 1)
    if jackpot and (decision is Decision.BET or rules.jackpot.pays_after_fold):
        prize = rules.jackpot.pays[type_of(first_dealt)]
        back += prize.cents + max(prize.at_least, hand.meter * prize.percent // 100)
    if decision is Decision.FOLD:
        return back
    own, dealer = number(hand.cards), number(hand.dealer)
    if type_of(hand.dealer) or {13, 14} <= {card.rank for card in hand.dealer}:
        won = min(2 * ante * rules.pays[type_of(hand.cards)], rules.max_payout or inf)
        return back + (4 * ante + won if own < dealer else 3 * ante if own == dealer else 0)
    if own < dealer or not rules.compares_unqualified:
        return back + 4 * ante
    return back + ante * (3 if own == dealer else 2)


class AnyPlay(RuleBasedStateMachine):
    @initialize(
        rules=st.sampled_from([CASINO, CLASSIC, LIVE, BOTH, SALON, OASIS, EVERYTHING]),
        balance=st.integers(1400, 12_000) | st.just(100_000),
    )
    def sit(self, rules, balance):
        self.table = Table.open(rules, balance)
        self.purse = balance

    def attempt(self, action, move, *arguments):
        if action not in view_of(self.table).legal:
            with pytest.raises(Refused):
                move(*arguments)
            return False
        self.table = move(*arguments).table
        return True

    @rule(chip=st.sampled_from([500, 100, 2500, 10_000]))
    def add_chip(self, chip):
        self.attempt(Action.CHIP, self.table.add_chip, chip)

    @rule(side_bet=st.sampled_from(["jackpot", "bonus"]))
    def toggle(self, side_bet):
        self.attempt(side_bet, self.table.toggle, side_bet)

    @rule(action=st.sampled_from([Action.DOUBLE, Action.UNDO, Action.CLEAR]))
    def change(self, action):
        self.attempt(action, getattr(self.table, action.name.lower()))

    @rule(seed=st.integers(), others=st.integers(0, 6), fixed=st.none() | st.sampled_from(RARE))
    def deal(self, seed, others, fixed):
        rules = self.table.rules
        self.table = replace(self.table, company=others)
        if self.attempt(Action.DEAL, self.table.deal, shuffled(Random(seed)), fixed):
            hand = seen(self.table)
            self.purse -= sum(stakes(hand.wagers))
            self.first_dealt = hand.cards
            assert rules.min_ante <= hand.wagers.ante <= rules.max_ante
            assert self.purse >= (2 + sum(rules.exchange_fees)) * hand.wagers.ante
            cards = {*self.table.round.dealer}.union(*(b.dealt for b in self.table.round.boxes))
            assert len(cards) == 5 * (2 + min(others, rules.seats - 1))

    @rule(place=st.integers(0, 4))
    def choose(self, place):
        card = seen(self.table).cards[place] if self.table.round else None
        self.attempt(Action.CHOOSE, self.table.choose, card)

    @rule()
    def buy(self):
        if self.attempt(Action.BUY, self.table.play, Exchange(self.table.chosen)):
            hand = seen(self.table)
            self.purse -= sum(hand.rules.exchange_fees) * hand.wagers.ante
            assert len({*hand.cards, *self.first_dealt, *self.table.round.dealer}) == 11

    @rule(decision=st.sampled_from(Decision))
    def decide(self, decision):
        if self.attempt(Action.DECIDE, self.table.play, decision):
            hand = seen(self.table)
            self.purse -= 2 * hand.wagers.ante if decision is Decision.BET else 0
            self.purse += handed_back(hand, self.first_dealt, decision)

    @rule(seed=st.integers(), decision=st.sampled_from(Decision), chip=st.booleans())
    def play_a_whole_hand(self, seed, decision, chip):
        if chip:
            self.add_chip(2500)
        self.deal(seed, 6, None)
        if seed % 2:
            self.choose(seed % 5)
            self.buy()
        self.decide(decision)

    @invariant()
    def money_is_conserved(self):
        assert self.table.balance == self.purse >= 0
        assert view_of(self.table).balance + sum(stakes(self.table.wagers)) == self.purse

    @invariant()
    def the_limits_hold(self):
        rules, (ante, jackpot, bonus) = self.table.rules, stakes(self.table.wagers)
        assert ante % 100 == 0
        assert 0 <= ante <= rules.max_ante
        assert (3 + sum(rules.exchange_fees)) * ante + jackpot + bonus <= self.purse
        assert jackpot in (0, rules.jackpot.stake if rules.jackpot else 0)
        assert bonus in (0, 500 if rules.side_bet("bonus") else 0)
        assert self.table.meter >= (rules.jackpot.start if rules.jackpot else 0)


TestAnyPlay = AnyPlay.TestCase
TestAnyPlay.settings = settings(max_examples=80, stateful_step_count=40)
