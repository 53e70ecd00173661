from contextlib import closing
from dataclasses import replace

import pytest
from built_in_tables import LIVE
from played import (
    BET,
    CLOSE_BET,
    CLOSE_FOLD,
    FLUSH_DRAW,
    FOLD,
    RARE_EXCEPTION,
    SMALL_PAIR,
    play,
)

from benchmarks.history import build_save
from caribstud_gui.coach.topics import Topic
from caribstud_gui.history import leaks
from caribstud_gui.history.leaks import find_leaks
from caribstud_gui.history.recap import recaps
from caribstud_gui.history.statistics import statistics
from caribstud_gui.storage.save.save import Save, SaveDamaged
from caribstud_gui.storage.save.tallies import Scope
from caribstud_gui.storage.tables.currencies import currency_of


def test_leaks_are_ranked_by_cost_with_their_costliest_hands(save):
    assert find_leaks(save, Scope()) is None
    play(save, hand=CLOSE_BET, decision=FOLD)
    play(save, hand=CLOSE_BET, decision=FOLD, ante=20)
    play(save, hand=CLOSE_BET)
    play(save, hand=RARE_EXCEPTION, side=["jackpot"])
    play(save, "oasis", FLUSH_DRAW, swap="Kc", decision=FOLD)
    found = find_leaks(save, Scope())
    flush, rule, jackpot = found.leaks
    assert (flush.topic, flush.costliest.play) == (Topic.STRONG, FOLD)
    assert flush.costliest.cards == flush.costliest.record.hand.cards
    assert (rule.topic, rule.wrong, rule.came_up, rule.costliest.record.id) == (
        Topic.MATCH,
        2,
        3,
        2,
    )
    assert rule.cost == pytest.approx(3_000 * (1 - 0.861770) * 20, abs=0.1)
    assert jackpot.cost == pytest.approx((100 - 36.24 - 2.924) * 20, abs=0.2)
    assert (found.grade, found.trend) == (None, [])


def test_the_grade_goes_by_unaided_hands_and_mastery_by_first_choices(save):
    for _ in range(10):
        play(save, hand=CLOSE_BET, ante=5)
        play(save, hand=CLOSE_FOLD, decision=FOLD, first=BET, ante=5)
    for _ in range(29):
        play(save, hand=SMALL_PAIR)
    play(save, hand=SMALL_PAIR, seen=True)
    assert find_leaks(save, Scope()).grade is None
    play(save, hand=SMALL_PAIR)
    found = find_leaks(save, Scope())
    assert (found.grade, found.cost) == ("A+", 0)
    assert [(m.topic, m.right) for m in found.mastered] == [
        (Topic.SMALL_PAIR, 20),
        (Topic.MATCH, 10),
    ]


def test_a_mended_leak_drops_out_and_the_trend_ignores_the_stakes(save, monkeypatch):
    monkeypatch.setattr(leaks, "RECENT", 4)
    monkeypatch.setattr(leaks, "ENOUGH", 4)
    for ante in [50] * 4 + [5] * 4:
        play(save, hand=CLOSE_BET, decision=FOLD, ante=ante)
    found = find_leaks(save, Scope())
    assert [cost for _, cost in found.trend] == pytest.approx([found.cost] * 10)
    for _ in range(4):
        play(save, hand=CLOSE_BET)
    found = find_leaks(save, Scope())
    assert not found.leaks and found.trend[0][1] > found.trend[-1][1] == 0


def test_hands_kept_without_a_topic_give_the_same_leaks(tmp_path):
    build_save(tmp_path, 120)
    with closing(Save.open(tmp_path)) as save:
        found, parts = find_leaks(save, Scope()), statistics(save, Scope()).parts
        ((excused,),) = save.database.rows("SELECT total(mistake) FROM hands WHERE excused")
        assert found.cost == pytest.approx((excused - parts.mistakes - parts.side_bets) / 1.2)
        save.database.rows("UPDATE hands SET topic = NULL")
        old = find_leaks(save, Scope())
        assert [leak.cost for leak in old.leaks] == [leak.cost for leak in found.leaks]
        assert old.mastered == found.mastered
        save.database.rows("UPDATE hands SET topic = 'nonsense'")
        with pytest.raises(SaveDamaged):
            find_leaks(save, Scope())


def test_no_total_adds_two_currencies(save):
    euro = currency_of("EUR")
    play(save, hand=SMALL_PAIR)
    play(save, "own:x", CLOSE_BET, FOLD, rules=replace(LIVE, currency=euro))
    assert find_leaks(save, Scope()).cost == 0 < find_leaks(save, Scope(currency=euro)).cost
    euros, dollars = recaps(save, 0)
    assert (euros.figures.net, euros.best, euros.worst.record.id) == (-1_000, None, 2)
    assert (dollars.figures.net, dollars.best.record.id, dollars.worst) == (3_000, 1, None)
    assert recaps(save, 2) == []
