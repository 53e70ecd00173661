from functools import cache
from pathlib import Path
from random import Random

import pytest

from caribstud_gui.coach.advice import advise
from caribstud_gui.model.plays import Decision
from caribstud_gui.school.course_progress import Bookmark, bookmarks, store_bookmark
from caribstud_gui.school.lesson_run import LessonRun, pages_of
from caribstud_gui.school.lessons import Task, course
from caribstud_gui.school.summary import summary
from caribstud_gui.storage.tables.library import Library

LESSONS = {lesson.key: lesson for lesson in course()}


@cache
def pages(key):
    return pages_of(LESSONS[key], lambda table: Library(Path()).get(table).rules, Random(1))


def words(key):
    return " ".join(f"{page.say} {page.then}" for page in pages(key))


@pytest.mark.parametrize("key", LESSONS)
def test_every_play_that_a_lesson_teaches_is_the_best_by_the_exact_odds(key):
    deal = None
    for page in pages(key):
        step, deal = page.step, page.step.deal or deal
        assert not step.light or step.light <= {*deal.player, deal.dealer[0]}
        if step.task in (Task.BET, Task.FOLD, Task.PLAY):
            taught = step.best if step.task is Task.PLAY else Decision(step.task.value)
            advice = advise(page.rules, deal.player, deal.dealer[0], page.ante)
            assert advice.best == taught, page.say
            assert not advice.rare_exception


@pytest.mark.parametrize("key", LESSONS)
def test_a_lesson_is_short_ends_with_a_check_and_stores_no_figure(key):
    steps = LESSONS[key].steps
    checks = [step.check for step in steps]
    assert checks == sorted(checks)
    assert checks.count(True) >= 2
    assert all(step.task in (Task.PLAY, Task.ASK) for step in steps if step.check)
    assert not any(sign in step.say + step.then for step in steps for sign in "$%")
    assert len(words(key).split()) < 380
    assert "−" not in words(key)  # Nothing "loses" a negative amount.


@pytest.mark.parametrize(
    ("key", "published"),
    [
        ("hands", ["one hand in 509", "one in 255"]),
        ("betting", ["on 44% of all hands", "1 to 1 for a pair"]),
        ("pairs", ["lose 51%", "loses $7.00", "$3.00 less"]),
        ("match", ["loses $8.62", "loses $10.54"]),
        ("queen", ["5.2245% with these rules", "5.2243% with perfect play"]),
        ("money", ["5.22%", "$52.24", "returns 39%", "win $250,000", "$225,000 was cut"]),
        ("money", ["an ante of $50 or less", "you need $700"]),
        ("buying", ["any of nine cards", "which is eight cards"]),
        ("buying", ["loses $3.58", "loses $12.97", "loses $7.02", "only $0.58"]),
    ],
)
def test_the_figures_are_the_known_ones(key, published):
    assert [figure for figure in published if figure not in words(key)] == []


def test_the_quizzes_have_the_answers_that_their_lessons_intend():
    answers = [
        p.quiz.options[p.quiz.right] for k in ("hands", "betting") for p in pages(k) if p.quiz
    ]
    assert answers == [
        *("Two pair", "Full house", "Mine", "Straight", "One pair", "The dealer's"),
        *("Win $70", "Win $10", "Lose $30"),
    ]


def test_a_check_is_passed_only_when_all_of_it_is_right_in_one_go():
    run = LessonRun(LESSONS["pairs"], pages("pairs"))
    for wrong in (run.checks[0], run.checks[1], None):
        while not run.finished:
            run.mark(run.place != wrong)
            run.go_on()
        assert run.passed == (wrong is None)
        run.retake_check()


@pytest.mark.parametrize(("left_at", "resumed"), [(0, 0), (1, 0), (2, 2), (5, 3), (99, 3)])
def test_a_lesson_resumes_at_its_hand_or_at_the_start_of_its_check(left_at, resumed):
    assert LessonRun(LESSONS["pairs"], pages("pairs"), left_at).place == resumed


def test_progress_is_saved_and_a_bad_record_costs_only_itself(save):
    store_bookmark(save, LESSONS["hands"], Bookmark(passed=True))
    store_bookmark(save, LESSONS["pairs"], Bookmark(2))
    save.store_document("lesson", "betting", '{"place": -1}')
    assert bookmarks(save)["pairs"] == Bookmark(2)
    school = summary(save)
    assert (school.lessons_passed, school.lessons, school.next_lesson) == (1, 9, 2)
