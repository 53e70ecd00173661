from dataclasses import replace
from random import Random

import pytest
from built_in_tables import CLASSIC, seated

from caribstud_gui.model.cards import DECK
from caribstud_gui.model.events import Event, Step
from caribstud_gui.model.plays import Decision
from caribstud_gui.model.round import shuffled

FULL = replace(seated(ante=5), company=6)


def test_a_full_table_is_shuffled_cut_closed_and_dealt_from_the_dealers_left():
    events = FULL.deal(DECK).events
    assert [event.step for event in events[:3]] == [Step.SHUFFLE, Step.CUT, Step.ANTES]
    assert list(events[3:]) == [
        Event(Step.CARD, seat, card) for card in range(5) for seat in (1, 2, 3, 4, 5, 6, 7, 0)
    ]


def test_a_one_seat_table_has_no_cut():
    steps = [event.step for event in seated(CLASSIC, ante=5).deal(DECK).events]
    assert steps == [Step.SHUFFLE, Step.ANTES, *[Step.CARD] * 10]


@pytest.mark.parametrize("decision", Decision)
@pytest.mark.parametrize("seed", range(4))
def test_all_decide_before_the_reveal_and_settlement_runs_from_the_dealers_right(seed, decision):
    table = FULL.deal(shuffled(Random(seed))).table
    move = table.play(decision)
    events = move.events
    folded = {box.seat for box in move.table.round.boxes[1:] if box.decision is Decision.FOLD}
    assert sorted(e.seat for e in events[:7] if e.step is Step.DECIDE) == [1, 2, 3, 4, 5, 6, 7]
    assert events[7].step is Step.REVEAL
    assert [(e.step, e.seat) for e in events[8:]] == [
        (Step.SETTLE, seat) for seat in range(7, 0, -1) if seat not in folded
    ]
