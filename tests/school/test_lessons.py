import tomllib
from functools import cache
from pathlib import Path
from random import Random

import pytest
from built_in_tables import CASINO, OASIS
from literal_reader import Reader

from caribstud_gui.coach.advice import advise
from caribstud_gui.model.cards import DECK, QUEEN
from caribstud_gui.model.plays import Decision, play_from_code
from caribstud_gui.resources import ASSETS
from caribstud_gui.school import exam
from caribstud_gui.school.hand_kinds import kind_of
from caribstud_gui.school.lesson_run import LessonRun, pages_of
from caribstud_gui.school.lessons import Bookmark, Task, bookmarks, course, store_bookmark
from caribstud_gui.school.rounds import seen_play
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
    deal, path = None, ASSETS / "lessons" / f"{LESSONS[key].number}-{key}.toml"
    for page, written in zip(
        pages(key), tomllib.loads(path.read_text("utf-8"))["step"], strict=True
    ):
        step, deal = page.step, page.step.deal or deal
        assert not step.light or step.light <= {*deal.hands[0], deal.dealer[0]}
        if step.task in (Task.BET, Task.FOLD, Task.PLAY):
            taught = play_from_code(written["best" if step.task is Task.PLAY else "do"])
            *earlier, hand = deal.hands
            advice = advise(page.rules, hand, deal.dealer[0], page.ante, seen=sum(earlier, ()))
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
    assert len(words(key).split()) < (520 if key == "buying" else 380)  # With the card's rules.
    # A slip's verdict gives its cost.
    assert not any("{gap}" in step.then for step in steps if step.task is Task.PLAY)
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
        ("buying", ["any of 9 cards", "which is 8 cards"]),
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
    run = LessonRun(LESSONS["pairs"], pages("pairs"), Random(1))
    for wrong in (run.checks[0], run.checks[1], None):
        while not run.finished:
            run.mark(run.place != wrong)
            run.go_on()
        assert run.passed == (wrong is None)
        run.retake_check()


@pytest.mark.parametrize(("left_at", "resumed"), [(0, 0), (1, 0), (2, 2), (5, 3), (99, 3)])
def test_a_lesson_resumes_at_its_hand_or_at_the_start_of_its_check(left_at, resumed):
    assert LessonRun(LESSONS["pairs"], pages("pairs"), Random(1), left_at).place == resumed


def test_progress_is_saved_and_a_bad_record_costs_only_itself(save):
    store_bookmark(save, LESSONS["hands"], Bookmark(passed=True))
    store_bookmark(save, LESSONS["pairs"], Bookmark(2))
    save.store_document("lesson", "betting", '{"place": -1}')
    assert bookmarks(save)["pairs"] == Bookmark(2)
    school = summary(save)
    assert (school.lessons_passed, school.lessons, school.next_lesson) == (1, 11, 2)


@pytest.mark.parametrize("key", LESSONS)
def test_a_check_is_taken_again_with_other_hands_of_the_same_kinds(key):
    def hands():
        return [(p.step, p.rules) for p in run.pages if p.step.check and p.step.deal]

    def kinds(asked):
        return sorted(
            step.ask or kind_of(step.deal.hands[0], step.deal.dealer[0], buying=r.sells_card).name
            for step, r in asked
        )

    run = LessonRun(LESSONS[key], pages(key), Random(1))
    first = hands()
    run.retake_check()
    assert kinds(hands()) == kinds(first)
    assert not {step.deal.hands for step, _ in first} & {step.deal.hands for step, _ in hands()}
    assert all(len({*step.deal.hands[0], *step.deal.dealer}) == 10 for step, _ in hands())


@pytest.mark.parametrize("rules", [CASINO, OASIS])
def test_whoever_follows_the_course_to_the_letter_passes_the_test(rules):
    taught = [LESSONS[key].point for key in ("pairs", "folding", "match", "queen-or-jack", "queen")]
    buying = [page.say.partition("\n\n")[2] for page in pages("buying") if rules.sells_card]
    reader = Reader(" ".join((*buying, *taught)))
    for seed in range(3):
        played = exam.exam_round(rules, Random(seed))
        for question in played.questions:
            played.answer(reader.play(question.advice.player, question.advice.up))
        assert (played.score, exam.result_of(rules, played).passed) == (40, True)


@pytest.mark.parametrize("earlier", [1, 2])
def test_the_rule_for_several_hands_taken_literally_wins_most_of_what_seen_cards_offer(earlier):
    assert LESSONS["several"].point.startswith("Against a Two to a Queen, bet any hand if your")
    usual = Reader(" ".join(lesson.point for lesson in course()[2:7]))
    random, ignoring, following = Random(1), 0, 0
    for _ in range(1200):
        up, *cards = random.sample(DECK, 6 + 5 * earlier)
        hand, seen = tuple(cards[:5]), tuple(cards[5:])
        advice, plain = advise(CASINO, hand, up, 1000, seen=seen), usual.play(hand, up)
        two_gone = up.rank <= QUEEN and [card.rank for card in cards].count(up.rank) >= 2
        play = Decision.BET if two_gone else plain
        assert play is seen_play(hand, up, seen)
        ignoring, following = ignoring + advice.cost(plain), following + advice.cost(play)
    assert following < 0.3 * ignoring
