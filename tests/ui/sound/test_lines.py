from random import Random

import pytest

from caribstud_gui.model.cards import ACE, RANKS
from caribstud_gui.model.ranking import HandType
from caribstud_gui.model.rules import Decor
from caribstud_gui.resources import ASSETS
from caribstud_gui.ui.sound.cues import Voice, voice_in
from caribstud_gui.ui.sound.lines import Line, Turns, showing, winning

RARE = {
    *(winning(hand) for hand in HandType if hand >= HandType.THREE_OF_A_KIND),
    *(Line.WELCOME, Line.PUSH, Line.JACKPOT, Line.JACKPOT_PRIZE, Line.BONUS, Line.MAX_PAYOUT),
    *(Line.LAST_HAND, Line.TOURNAMENT_WON, Line.TOURNAMENT_OVER),
}


@pytest.mark.parametrize("voice", Voice)
def test_each_wording_has_a_recording_of_its_present_words(voice):
    words = {
        ASSETS / line.clip(voice, turn): line.words(turn) for line in Line for turn in range(9)
    }
    assert set((ASSETS / "voice" / voice).iterdir()) == set(words)
    for path, text in words.items():
        assert f"={text}".encode() in path.read_bytes(), path


def test_a_common_call_is_worded_four_ways_in_any_four_hands():
    for line in set(Line) - RARE:
        for first in range(4):
            assert len({line.words(first + hand) for hand in range(4)}) == 4, line


def test_no_wording_comes_twice_running_for_a_rank_or_for_the_face_up_card():
    random, turns, last, before = Random(1), Turns(), {}, None
    for _ in range(500):
        turns = turns.after([line := showing(random.choice(RANKS))])
        wording = turns.of(line) % line.wordings
        assert wording not in (last.get(line), before)
        last[line] = before = wording


def test_every_voice_has_a_dealer():
    assert {voice_in(room) for room in Decor} == set(Voice)


def test_the_face_up_card_is_called_by_its_rank():
    names = "two three four five six seven eight nine ten jack queen king ace"
    for rank, name in zip(RANKS, names.split(), strict=True):
        assert all(name in showing(rank).words(turn).lower() for turn in range(4))
    assert showing(ACE).words(0) == "The dealer shows an ace."


def test_a_winning_hand_is_called_by_its_name():
    assert winning(HandType.HIGH_CARD) is Line.YOU_WIN
    for hand in list(HandType)[1:]:
        for turn in range(4):
            assert hand.key.replace("_", " ") in winning(hand).words(turn).lower()
