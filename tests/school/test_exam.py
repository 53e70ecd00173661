from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random

import pytest
from built_in_tables import CASINO, OASIS

from caribstud_gui.coach.rules import Rule, three_rules_play
from caribstud_gui.model.cards import DECK
from caribstud_gui.model.plays import Decision, Exchange
from caribstud_gui.model.ranking import HandType, strength
from caribstud_gui.school import exam
from caribstud_gui.school.documents import note_aid
from caribstud_gui.school.exam import ExamResult
from caribstud_gui.school.hand_kinds import HandKind, frequencies, kind_of
from caribstud_gui.storage.tables.library import TableEntry

HANDS, DEALS = 2_598_960, 19_933_230_517_200
OPTIMAL_LOSS = 1_041_372_912_372


@cache
def paper(rules, seed):
    return exam.exam_round(rules, Random(seed))


def taken(rules, play, seed=1):
    played = replace(paper(rules, seed), answers=[])
    while not played.finished:
        played.answer(play(played.question))
    return played


def test_frequencies_are_the_published_counts():
    often = frequencies(buying=False)
    assert (1 - often[HandKind.NEAR_MISS] - often[HandKind.WEAK]) * HANDS == 1_463_700
    assert (often[HandKind.SMALL_PAIR] + often[HandKind.STRONG]) * HANDS == HANDS - 1_302_540
    # Perfect play folds 9,523,005,974,460 deals, and the three rules differ from it on 0.072%.
    folds = (
        HandKind.NEAR_MISS,
        HandKind.WEAK,
        HandKind.NO_QUEEN,
        HandKind.QUEEN_UNDER,
        HandKind.NO_QUEEN_OR_JACK,
    )
    assert sum(map(often.get, folds)) == pytest.approx(9_523_005_974_460 / DEALS, abs=0.00073)


def test_frequencies_of_draws_are_those_of_real_deals():
    random, deals = Random(1), 6000
    cards = (random.sample(DECK, 6) for _ in range(deals))
    seen = Counter(kind_of(tuple(six[:5]), six[5], buying=True) for six in cards)
    for kind, share in frequencies(buying=True).items():
        assert abs(seen[kind] - deals * share) < 4 * float(deals * share) ** 0.5


def test_the_three_rules_pass_with_nothing_given_up():
    played = taken(CASINO, lambda q: three_rules_play(q.position.player, q.position.up))
    assert exam.result_of(CASINO, played) == ExamResult("Casino", 40, 0)
    assert [each.rule for each in exam.by_rule(played)] == list(Rule)[:5]


@pytest.mark.parametrize(
    ("bets", "loss"),
    [
        (lambda hand: hand.type >= HandType.PAIR, 1_090_272_101_460),
        (lambda hand: hand.qualifies, 1_132_600_203_540),
        (lambda hand: True, 3_310_360_338_060),
    ],
)
def test_the_cost_per_100_hands_averages_to_a_strategys_published_cost(bets, loss):
    def play(question):
        return Decision.BET if bets(strength(question.position.player)) else Decision.FOLD

    results = [exam.result_of(CASINO, taken(CASINO, play, seed)) for seed in range(12)]
    average = sum(result.antes_per_100 for result in results) / len(results)
    assert average == pytest.approx(100 * (loss - OPTIMAL_LOSS) / DEALS, rel=0.15)
    assert not any(result.passed for result in results)


def test_never_buying_shows_under_draws():
    played = taken(OASIS, lambda question: question.advice.bet_or_fold)
    costly = [each for each in exam.by_rule(played) if each.given_up]
    assert [each.rule for each in costly] == [Rule.DRAW]
    # The edge falls from 5.22% to 1.04%, and one test is a small sample of that.
    assert 2 < exam.result_of(OASIS, played).antes_per_100 < 8


def test_an_unfinished_test_is_kept_for_its_own_table(save):
    played = replace(paper(OASIS, 1), answers=[])
    played.answer(Exchange.of(played.question.position.player[0]))
    played.answer(Decision.FOLD)
    oasis = TableEntry("oasis", OASIS)
    exam.store_open(save, oasis, played)
    assert exam.load_open(save, oasis) == played
    assert exam.load_open(save, TableEntry("own:oasis", OASIS)) is None
    assert exam.load_open(save, TableEntry("oasis", replace(OASIS, exchange_fees=()))) is None
    note_aid(save)
    assert exam.load_open(save, oasis) == replace(played, aided=True)
    save.store_document("open_test", "oasis", '{"hands": [7], "plays": []}')
    assert exam.load_open(save, oasis) is None


def test_an_aided_test_is_no_pass_and_displaces_no_other(save):
    aided = exam.result_of(CASINO, replace(taken(CASINO, lambda q: q.advice.best), aided=True))
    assert (aided.right, aided.passed) == (40, False)
    for result in (aided, ExamResult("Casino", 30, 2.0), aided):
        exam.record_result(save, result)
    assert exam.best_result(save).right == 30


def test_only_a_cheaper_test_replaces_the_best(save):
    save.store_document("test", "best", "{")
    assert exam.best_result(save) is None
    for right, cost in ((30, 2.0), (36, 0.5), (39, 0.7)):
        exam.record_result(save, ExamResult("Casino", right, cost))
    assert exam.best_result(save) == ExamResult("Casino", 36, 0.5)
