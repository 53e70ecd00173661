from random import Random
from statistics import median

import pytest
from built_in_tables import CASINO, CLASSIC, OASIS

from caribstud_gui.coach.rules import three_rules_play
from caribstud_gui.model.plays import Decision
from caribstud_gui.school.rounds import Drill
from caribstud_gui.school.sprint import SprintRound, best_sprint, record_sprint, sprint_question


def questions(rules, count=60):
    random = Random(1)
    return [sprint_question(rules, number, random) for number in range(count)]


def test_the_calls_get_closer_and_the_three_rules_answer_every_one():
    asked = questions(CASINO)
    leads = [median(q.margin for q in asked[n : n + 15]) for n in (0, 15, 45)]
    assert leads[0] > 2 * leads[1] > 2 * leads[2] > 0
    assert all(q.advice.best is three_rules_play(q.advice.player, q.advice.up) for q in asked)
    assert 10 < sum(q.advice.best is Decision.BET for q in asked[20:]) < 30


@pytest.mark.parametrize("drill", [Drill.SPRINT, Drill.UNTIMED_SPRINT])
def test_three_wrong_end_it_and_each_kind_of_table_keeps_its_best(save, drill):
    played = SprintRound(drill, questions(CASINO, 8))
    for right in (True, False, True, False, True, True, False):
        assert not played.finished
        best = played.question.advice.best
        played.answer(next(play for play in Decision if (play is best) == right))
    assert played.finished
    record_sprint(save, CASINO, played)
    record_sprint(save, CLASSIC, SprintRound(drill, []))
    assert [best_sprint(save, rules, drill) for rules in (CASINO, CLASSIC, OASIS)] == [4, 4, 0]
    assert sum(best_sprint(save, CASINO, each) for each in Drill) == 4
