from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from built_in_tables import CASINO, CLASSIC, OASIS

from caribstud_gui.coach.rules import Rule, three_rules_play
from caribstud_gui.coach.topics import Topic
from caribstud_gui.model.cards import KING, from_codes
from caribstud_gui.model.money import UNIT
from caribstud_gui.model.plays import Decision, Exchange
from caribstud_gui.model.ranking import HandType, strength
from caribstud_gui.odds.draws import best_draw
from caribstud_gui.school.drills import TOPIC_DRILLS, Driller, with_other_suits
from caribstud_gui.school.quizzes import Skill
from caribstud_gui.school.rounds import (
    SUBJECTS,
    Drill,
    DrillRound,
    Position,
    question_for,
    seen_play,
)


def position(text):
    *player, up = from_codes(text)
    return Position(tuple(player), up)


def questions(drill, rules, rounds=12):
    rounds = [Driller(rules, Random(seed)).round(drill).questions for seed in range(rounds)]
    assert all(len({q.position for q in each}) == 10 for each in rounds)
    asked = [q for each in rounds for q in each]
    assert all(len({*q.position.player, q.position.up}) == 6 for q in asked)
    return asked


def test_ace_king_rounds_are_close_and_favour_neither_key():
    asked = questions(Drill.ACE_KING, CASINO)
    assert all(strength(q.position.player).is_ace_king for q in asked)
    assert 45 < sum(q.advice.best is Decision.BET for q in asked) < 75
    gaps = sorted(abs(q.advice.bet_value - q.advice.fold_value) for q in asked)
    assert gaps[len(gaps) // 2] < 100


@pytest.mark.parametrize("drill", [Drill.ACE_KING, Drill.RULE_2, Drill.RULE_3])
def test_a_rare_exception_is_never_asked(drill):
    for question in questions(drill, CASINO, rounds=6):
        assert question.advice.best is three_rules_play(
            question.position.player, question.position.up
        )


def test_an_ace_king_round_is_made_even_where_the_odds_leave_little_to_fold():
    rules = replace(CASINO, pays=(10_000,) * 10)
    assert len(Driller(rules, Random(1)).round(Drill.ACE_KING).questions) == 10


def test_beginners_get_small_pairs_to_bet_and_near_misses_to_fold():
    asked = questions(Drill.BEGINNER, CLASSIC)
    pairs = [q for q in asked if strength(q.position.player).type is HandType.PAIR]
    assert len(pairs) == 48
    for question in asked:
        hand = strength(question.position.player)
        if question in pairs:
            assert hand.ranks[0] < min(8, question.position.up.rank)
            assert question.advice.best is Decision.BET
        else:
            assert not hand.qualifies
            assert question.advice.best is Decision.FOLD


def test_each_rule_alone_settles_its_drill_and_has_both_answers():
    for drill in (Drill.RULE_1, Drill.RULE_2, Drill.RULE_3):
        asked = questions(drill, OASIS, rounds=4)
        assert 10 < sum(q.advice.best is Decision.BET for q in asked) < 30
        for question in asked:
            up, ranks = question.position.up.rank, strength(question.position.player).ranks
            assert not question.position.buying
            assert (up >= KING) == (drill is Drill.RULE_2)
            if drill is Drill.RULE_1:
                assert (question.advice.best is Decision.BET) == (up in ranks)
            elif drill is Drill.RULE_3:
                assert up not in ranks


def test_draws_are_priced_at_the_tables_own_fee_and_not_all_are_bought():
    asked = questions(Drill.DRAWS, CASINO, rounds=3)
    assert all(best_draw(q.position.player) and q.position.buying for q in asked)
    assert 8 < sum(isinstance(q.advice.best, Exchange) for q in asked) < 24
    dear = questions(Drill.DRAWS, replace(OASIS, exchange_fees=(5,)), rounds=1)
    assert {q.advice.rules.fee(1) for q in dear} == {5}


@pytest.mark.parametrize("weakest", SUBJECTS)
def test_the_weakest_subject_comes_up_most(weakest):
    weakness = dict.fromkeys(SUBJECTS, 0.3) | {weakest: 0.31}
    asked = Driller(OASIS, Random(3)).mixed_round(weakness).questions
    (first, most), (_, fewer) = Counter(q.subject for q in asked).most_common(2)
    assert (len(asked), first) == (10, weakest)
    assert most > fewer


@pytest.mark.parametrize("seed", range(5))
def test_other_suits_change_every_card_and_no_odds(seed):
    old = position("As Kd Jd 8c 3h 9d")
    new = with_other_suits(old, Random(seed))
    for before, after in zip((*old.player, old.up), (*new.player, new.up), strict=True):
        assert before.rank == after.rank
        assert before.suit != after.suit
    assert question_for(CASINO, new).advice.values == question_for(CASINO, old).advice.values


def test_a_round_is_scored_and_priced_per_100_hands():
    hands = ("As Kd Jh 8c 3s 8d", "As Kd Jh 8c 3s 9d")
    played = DrillRound(Drill.ACE_KING, [question_for(CASINO, position(hand)) for hand in hands])
    assert played.question.subject is Rule.MATCH
    assert not played.answer(Decision.FOLD).right
    assert not played.finished
    assert played.answer(Decision.FOLD).right
    assert (played.finished, played.score) == (True, 1)
    assert played.cost_per_100 == pytest.approx(50 * 1000 * (1 - 0.861770), abs=0.1)


def test_a_cap_changes_what_a_mistake_costs():
    capped = replace(CASINO, max_payout=100 * UNIT)
    quads = position("9s 9d 9h 9c 3s 8d")
    free, cut = (question_for(r, quads).advice.cost(Decision.FOLD) for r in (CASINO, capped))
    assert cut < 100 * UNIT < free


def test_a_round_of_quizzes_has_a_score_and_no_price():
    played = Driller(CASINO, Random(1)).round(Drill.NAMING)
    while not played.finished:
        assert played.question.subject is Skill.NAMING
        played.answer(played.question.right)
    assert (played.score, played.cost_per_100) == (10, None)


def test_the_drill_on_several_hands_asks_both_answers_and_the_lessons_rule_gets_them():
    asked = questions(Drill.SEEN, CASINO, rounds=3)
    assert all(
        q.advice.best is seen_play(q.advice.player, q.advice.up, q.advice.seen) for q in asked
    )
    assert {len(q.position.seen) for q in asked} == {5, 10}
    assert 12 <= sum(q.advice.seen_decides for q in asked) <= 18
    dressed = with_other_suits(asked[0].position, Random(1))
    assert question_for(CASINO, dressed).margin == asked[0].margin
    assert Position.read(dressed.record()) == dressed


def test_every_topic_of_a_leak_has_a_drill():
    assert set(TOPIC_DRILLS) == set(Topic)
