import numpy as np
import pytest

from caribstud_gui.ui.sound.cues import Channel
from caribstud_gui.ui.sound.mixer import FADE, Mixer
from caribstud_gui.ui.sound.music import RATE

BLOCK = RATE // 50


class Steady:
    """A loop that holds one level on the left, and its opposite on the right."""

    def __init__(self, level):
        self.level = level

    def read(self, frames):
        return np.tile(np.array([self.level, -self.level], np.int16), (frames, 1))


def listen(mixer, seconds):
    """The left side."""
    blocks = b"".join(mixer.read(BLOCK) for _ in range(round(seconds * 50)))
    return np.frombuffer(blocks, np.int16)[::2].astype(int)


@pytest.fixture
def mixer():
    mixer = Mixer()
    mixer.music = Steady(1000)
    rising = listen(mixer, FADE + 0.1)
    assert (rising[0], np.diff(rising).max(), rising[-1]) == (0, 1, 1000)
    return mixer


def test_the_music_keeps_its_sides_and_follows_its_own_volume_without_a_step(mixer):
    mixer.gains[Channel.MUSIC] = 0.5
    assert np.diff([1000, *listen(mixer, 0.1)]).min() == -1
    assert list(np.frombuffer(mixer.read(1), np.int16)) == [500, -500]


@pytest.mark.parametrize(
    ("channel", "level"), [(Channel.VOICE, 350), (Channel.STINGS, 350), (Channel.EFFECTS, 1000)]
)
def test_the_music_ducks_under_the_dealer_and_a_sting_but_not_a_card(mixer, channel, level):
    mixer.add(bytes(RATE), channel)
    assert listen(mixer, 0.25)[-1] == level
    assert listen(mixer, 1.2)[-1] == 1000


def test_the_music_stays_down_for_a_showdown(mixer):
    mixer.ducked = True
    assert listen(mixer, 3)[-1] == 350
    mixer.ducked = False
    assert listen(mixer, 1)[-1] == 1000


def test_one_room_fades_out_before_the_next_fades_in(mixer):
    mixer.music = Steady(-1000)
    change = listen(mixer, 2 * FADE + 0.1)
    assert (change[0], change[-1]) == (1000, -1000)
    assert set(np.diff(change)) == {0, -1}


def test_the_music_fades_to_nothing(mixer):
    mixer.music = None
    assert np.diff(listen(mixer, FADE + 0.02)).min() == -1
    assert not listen(mixer, 0.1).any()
