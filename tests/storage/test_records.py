import pytest
from played import BET, CLOSE_BET, FLUSH_DRAW, FOLD, RARE_EXCEPTION, SMALL_PAIR, play

from caribstud_gui.storage.save.history import best_hand_held, longest_right_run

PLAYS = {
    "r": {"decision": BET},
    "w": {"decision": FOLD},
    "s": {"decision": FOLD, "seen": True},
    "e": {"hand": RARE_EXCEPTION, "decision": BET},
}


@pytest.mark.parametrize(
    ("plays", "run"), [("", 0), ("w", 0), ("rr", 2), ("rwrrrwr", 3), ("rrwr", 2), ("wrsresr", 4)]
)
def test_the_longest_run_passes_over_aided_hands(save, plays, run):
    for letter in plays:
        play(save, **PLAYS[letter])
    assert longest_right_run(save) == run


def test_the_best_hand_goes_by_the_cards_held_at_the_end(save):
    assert best_hand_held(save) is None
    for hand in (CLOSE_BET, SMALL_PAIR, "3c 3d 5h 7s 9c / Ah Kd 4c 2s 8d", SMALL_PAIR):
        play(save, hand=hand)
    assert best_hand_held(save).id == 3
    play(save, "oasis", FLUSH_DRAW, swap="Kc")
    assert best_hand_held(save).id == 5
