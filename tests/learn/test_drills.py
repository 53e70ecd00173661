from dataclasses import replace
from random import Random

import pytest
from built_in_tables import CASINO, CLASSIC

from caribstud_gui.learn import drills
from caribstud_gui.learn.drills import Drill, Round, Spot, question_for
from caribstud_gui.model.cards import from_codes
from caribstud_gui.model.payout import Decision
from caribstud_gui.model.ranking import HandType, strength


def spot(text):
    *player, up = from_codes(text)
    return Spot(tuple(player), up)


def questions(make, rules):
    rounds = [make(rules, Random(seed)).questions for seed in range(12)]
    assert all(len({q.spot for q in each}) == 10 for each in rounds)
    asked = [q for each in rounds for q in each]
    assert all(len({*q.spot.player, q.spot.up}) == 6 for q in asked)
    return asked


def test_ace_king_rounds_are_close_and_favour_neither_key():
    asked = questions(drills.ace_king_round, CASINO)
    assert all(strength(q.spot.player).is_ace_king for q in asked)
    assert 45 < sum(q.advice.best is Decision.BET for q in asked) < 75
    gaps = sorted(abs(q.advice.bet_value - q.advice.fold_value) for q in asked)
    assert gaps[len(gaps) // 2] < 100


def test_an_ace_king_round_is_made_even_where_the_odds_leave_little_to_fold():
    rules = replace(CASINO, pays=(10_000,) * 10)
    assert len(drills.ace_king_round(rules, Random(1)).questions) == 10


def test_beginners_get_small_pairs_to_bet_and_near_misses_to_fold():
    asked = questions(drills.beginner_round, CLASSIC)
    pairs = [q for q in asked if strength(q.spot.player).type is HandType.PAIR]
    assert len(pairs) == 48
    for question in asked:
        hand = strength(question.spot.player)
        if question in pairs:
            assert hand.ranks[0] < min(8, question.spot.up.rank)
            assert question.advice.best is Decision.BET
        else:
            assert not hand.qualifies
            assert question.advice.best is Decision.FOLD


@pytest.mark.parametrize("seed", range(5))
def test_other_suits_change_every_card_and_no_odds(seed):
    old = spot("As Kd Jd 8c 3h 9d")
    new = drills.with_other_suits(old, Random(seed))
    for before, after in zip((*old.player, old.up), (*new.player, new.up), strict=True):
        assert before.rank == after.rank
        assert before.suit != after.suit
    assert question_for(CASINO, new).advice == question_for(CASINO, old).advice


def test_a_round_is_scored_and_priced_per_100_hands():
    hands = ("As Kd Jh 8c 3s 8d", "As Kd Jh 8c 3s 9d")
    played = Round(Drill.ACE_KING, [question_for(CASINO, spot(hand)) for hand in hands])
    assert not played.answer(Decision.FOLD).right
    assert not played.finished
    assert played.answer(Decision.FOLD).right
    assert (played.finished, played.score) == (True, 1)
    assert played.cost_per_100 == pytest.approx(50 * 1000 * (1 - 0.861770), abs=0.1)
