import json
from random import Random

import pytest
from built_in_tables import CASINO
from played import BET, CLOSE_BET, CLOSE_FOLD, FOLD, SMALL_PAIR, play

from caribstud_gui.learn import drill_progress
from caribstud_gui.learn.drill_progress import DAY, Progress, Score
from caribstud_gui.learn.drills import Drill, beginner_round, mistakes_round
from caribstud_gui.model.cards import codes
from caribstud_gui.storage.save.history import erase_history


def on_day(save, day):
    return Progress.load(save, lambda: day * DAY)


def review(save, day, decision):
    progress = on_day(save, day)
    played = mistakes_round(CASINO, progress.waiting(), Random(day))
    played.answer(decision)
    progress.mark(played)
    progress.store()


def test_mistakes_at_the_table_are_collected_once_each(save):
    play(save, hand=CLOSE_BET, decision=BET)
    play(save, hand=SMALL_PAIR, decision=FOLD)
    play(save, hand=SMALL_PAIR, decision=BET, first=FOLD)
    assert [codes(spot.player) for spot in on_day(save, 0).due()] == ["2c 2d 5h 7s 9c"]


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
    wait = on_day(save, 2).seconds_to_next()
    review(save, 2, BET)
    assert on_day(save, 2).seconds_to_next() == wait > DAY
    review(save, 2, FOLD)
    assert on_day(save, 2).due()
    review(save, 2, BET)
    assert 0 < on_day(save, 2).seconds_to_next() <= DAY


def test_a_backlog_waits_its_turn_and_is_not_lost(save, monkeypatch):
    monkeypatch.setattr(drill_progress, "MOST_DUE", 1)
    play(save, hand=SMALL_PAIR, decision=FOLD)
    play(save, hand=CLOSE_FOLD, decision=BET)
    assert len(on_day(save, 0).waiting()) == 1
    review(save, 0, BET)
    assert [str(spot.up) for spot in on_day(save, 0).due()] == ["9d"]


def test_erasing_the_history_takes_the_mistakes_and_leaves_the_scores(save):
    progress, played = on_day(save, 0), beginner_round(CASINO, Random(1))
    while not played.finished:
        played.answer(BET)
        progress.mark(played)
    progress.store()
    assert len(on_day(save, 0).due()) == 6
    erase_history(save.database)
    assert on_day(save, 0).waiting() == []
    assert on_day(save, 0).scores[Drill.BEGINNER] == Score(answered=10, right=4, rounds=1, best=4)


def test_the_released_records_are_read_and_a_bad_hand_costs_only_itself(save):
    hand = {"player": "As Kd Jh 8c 3s", "up": "8d", "streak": 1, "due": DAY}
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
    assert len(on_day(save, 0).due()) == 1
