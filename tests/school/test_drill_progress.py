import json
from datetime import datetime, timedelta
from random import Random

import pytest
from built_in_tables import CASINO
from played import BET, CLOSE_BET, CLOSE_FOLD, FLUSH_DRAW, FOLD, SMALL_PAIR, play

from caribstud_gui.coach.rules import Rule
from caribstud_gui.model.cards import codes
from caribstud_gui.model.plays import Exchange
from caribstud_gui.school import drill_progress
from caribstud_gui.school.drill_progress import DAY, DrillProgress, Score, Subjects
from caribstud_gui.school.drills import Driller
from caribstud_gui.school.rounds import Drill
from caribstud_gui.storage.save.history import erase_history


def on_day(save, day):
    """Day 0 is at 21:00."""
    now = datetime(1970, 1, 1, 21) + timedelta(day)
    return DrillProgress.load(save, now.timestamp, Driller(CASINO, Random()).is_fair)


def review(save, day, decision):
    progress = on_day(save, day)
    played = Driller(CASINO, Random(day)).mistakes_round(progress.waiting())
    played.answer(decision)
    progress.mark(played)
    progress.store()


def test_mistakes_at_the_table_are_collected_once_each(save):
    play(save, hand=CLOSE_BET, decision=BET)
    play(save, hand=SMALL_PAIR, decision=FOLD)
    play(save, hand=SMALL_PAIR, decision=BET, first=FOLD)
    assert [codes(position.player) for position in on_day(save, 0).due()] == ["2c 2d 5h 7s 9c"]


def test_a_mistake_returns_at_growing_intervals_until_it_is_learnt(save):
    play(save, hand=SMALL_PAIR, decision=FOLD)
    asked = []
    for day in range(30):
        if on_day(save, day).due():
            asked.append(day)
            review(save, day, BET)
    assert asked == [0, 1, 4, 11]
    assert (on_day(save, 99).waiting(), on_day(save, 99).learnt) == ([], 1)


def test_an_early_right_answer_moves_nothing_and_a_wrong_one_starts_again(save):
    play(save, hand=SMALL_PAIR, decision=FOLD)
    review(save, 0, BET)
    review(save, 1, BET)
    wait = on_day(save, 2).days_to_next()
    review(save, 2, BET)
    assert on_day(save, 2).days_to_next() == wait == 2
    review(save, 2, FOLD)
    assert on_day(save, 2).due()
    review(save, 2, BET)
    assert on_day(save, 2).days_to_next() == 1


def test_a_mistake_put_right_in_the_evening_is_due_the_next_morning(save):
    play(save, hand=SMALL_PAIR, decision=FOLD)
    review(save, 0, BET)
    assert [bool(on_day(save, hours / 24).due()) for hours in (4, 9)] == [False, True]


def test_a_mistake_answered_by_a_clock_a_year_fast_is_not_lost(save):
    play(save, hand=SMALL_PAIR, decision=FOLD)
    review(save, 365, BET)
    assert on_day(save, 0).due()


def test_a_backlog_waits_its_turn_and_is_not_lost(save, monkeypatch):
    monkeypatch.setattr(drill_progress, "MOST_DUE", 1)
    play(save, hand=SMALL_PAIR, decision=FOLD)
    play(save, hand=CLOSE_FOLD, decision=BET)
    assert len(on_day(save, 0).waiting()) == 1
    review(save, 0, BET)
    assert [str(position.up) for position in on_day(save, 0).due()] == ["9d"]


def test_erasing_the_history_takes_the_mistakes_and_leaves_the_scores(save):
    progress, played = on_day(save, 0), Driller(CASINO, Random(1)).round(Drill.BEGINNER)
    while not played.finished:
        played.answer(BET)
        progress.mark(played)
    progress.store()
    assert len(on_day(save, 0).due()) == 6
    erase_history(save.database)
    assert on_day(save, 0).waiting() == []
    assert on_day(save, 0).scores[Drill.BEGINNER] == Score(answered=10, right=4, rounds=1, best=4)


def test_the_released_records_are_read_and_a_bad_hand_costs_only_itself(save):
    hand = {"player": "As Kd Jh 8c 3s", "up": "8d", "streak": 1, "due": 2 * DAY}
    bad = [None, {**hand, "up": "As"}, {**hand, "up": "2d", "due": "soon"}, {**hand, "player": 5}]
    book = {"last_hand": 0, "learnt": 3, "hands": [*bad, hand]}
    save.store_document("mistake", "book", json.dumps(book))
    save.store_document("drill", "ace_king", '{"answered": 9, "right": 7, "rounds": 1, "best": 6}')
    progress = on_day(save, 0)
    assert (len(progress.waiting()), progress.due(), progress.learnt) == (1, [], 3)
    assert progress.scores[Drill.ACE_KING] == Score(9, 7, 1, 6)


@pytest.mark.parametrize("text", ["", "{", "[]", "null", '{"hands": 3}', "[" * 5000])
def test_an_unreadable_book_is_refilled_from_the_history(save, text):
    play(save, hand=SMALL_PAIR, decision=FOLD)
    save.store_document("mistake", "book", text)
    save.store_document("drill", "beginner", text)
    save.store_document("drill", "subjects", text)
    assert len(on_day(save, 0).due()) == 1


def test_a_rare_exception_in_a_released_book_is_kept_but_not_asked(save):
    hand = {"player": "8s 4d Ah 2d Kd", "up": "8c", "streak": 0, "due": 0}
    save.store_document(
        "mistake", "book", json.dumps({"last_hand": 0, "learnt": 0, "hands": [hand]})
    )
    progress = on_day(save, 0)
    assert progress.waiting() == []
    progress.store()
    assert len(DrillProgress.load(save, lambda: 0, lambda _: True).waiting()) == 1


def test_a_missed_purchase_comes_back_with_a_card_for_sale_at_any_table(save):
    play(save, "oasis", FLUSH_DRAW, FOLD)
    on_day(save, 0).store()
    progress = on_day(save, 0)
    (question,) = Driller(CASINO, Random(1)).mistakes_round(progress.due()).questions
    assert isinstance(question.advice.best, Exchange)
    assert progress.subjects.weakest is Rule.DRAW


def test_a_subject_stops_being_the_weakest_once_it_is_learnt(save):
    subjects = Subjects()
    assert subjects.weakest is None
    for rule, marks in ((Rule.MATCH, [False] * 30), (Rule.QUEEN_KICKER, [True, True, False])):
        for right in marks:
            subjects.mark(rule, right)
    subjects.store(save)
    subjects = Subjects.load(save)
    assert subjects.weakest is Rule.MATCH
    for _ in range(16):
        subjects.mark(Rule.MATCH, True)
    assert subjects.weakest is Rule.QUEEN_KICKER
