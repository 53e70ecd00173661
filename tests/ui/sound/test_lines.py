import numpy as np

from caribstud_gui.model.cards import ACE, RANKS
from caribstud_gui.model.ranking import HandType
from caribstud_gui.resources import ASSETS
from caribstud_gui.ui.sound.lines import Line, showing, winning
from caribstud_gui.ui.sound.speaker import RATE, decoded


def test_each_line_has_a_recording_of_its_present_words():
    assert set((ASSETS / "voice").iterdir()) == {ASSETS / line.clip for line in Line}
    for line in Line:
        assert f"={line.text}".encode() in (ASSETS / line.clip).read_bytes(), line


def test_the_recordings_are_short_equally_loud_and_unclipped():
    for line in Line:
        speech = np.frombuffer(decoded(line.clip), np.int16) / 32_768
        assert 0.4 < len(speech) / RATE < 3, line
        assert -27 < 20 * np.log10(speech.std()) < -23, line
        assert np.abs(speech).max() < 0.7, line


def test_the_face_up_card_is_called_by_its_rank():
    called = " ".join(showing(rank).text.split()[-1].rstrip(".") for rank in RANKS)
    assert called == "two three four five six seven eight nine ten jack queen king ace"
    assert showing(ACE).text == "The dealer shows an ace."


def test_a_winning_hand_is_called_by_its_name():
    assert winning(HandType.HIGH_CARD) is Line.YOU_WIN
    for hand in list(HandType)[1:]:
        assert hand.key.replace("_", " ") in winning(hand).text.lower()
