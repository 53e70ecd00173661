"""Measures the recordings as the game decodes them."""

import runpy
from functools import cache
from itertools import pairwise

import miniaudio
import numpy as np
import pytest

from caribstud_gui.model.ranking import HandType
from caribstud_gui.model.rules import Decor
from caribstud_gui.resources import ASSETS
from caribstud_gui.ui.sound.cues import STINGS, Cue, Voice, music_in, takes
from caribstud_gui.ui.sound.lines import Line, winning
from caribstud_gui.ui.sound.music import RATE, Loop
from caribstud_gui.ui.sound.speaker import decoded

loudness = runpy.run_path(str(ASSETS / "src" / "synth.py"))["loudness"]


def samples(path):
    return np.frombuffer(decoded(path), np.int16) / 32_768


def peak(signal):
    return 20 * np.log10(np.abs(signal).max())


def moment(signal):
    """The loudest 0.4 s, in LUFS."""
    return loudness(signal, 0.4)


@cache
def speech():
    """Each clip's path, seconds, peak and loudest moment."""
    paths = (path.relative_to(ASSETS).as_posix() for path in ASSETS.glob("voice/*/*"))
    clips = ((path, samples(path)) for path in paths)
    return [(path, len(s) / RATE, peak(s), moment(s)) for path, s in clips]


def test_the_meter_reads_the_standards_test_tone():
    tone = np.sin(2 * np.pi * 997 * np.arange(RATE) / RATE)
    assert loudness(tone) == pytest.approx(-3.01, abs=0.02)
    assert moment(np.pad(tone, RATE)) == pytest.approx(-3.01, abs=0.02)


@pytest.mark.parametrize("cue", Cue)
def test_a_sound_is_short_and_quiet_and_does_not_click(cue):
    longest, loudest = (4 if cue in STINGS[1:] else 1.2), (-4.9 if cue in STINGS else -12)
    sounds = [samples(take) for take in takes(cue)]
    assert len({sound.tobytes() for sound in sounds}) == len(sounds)
    for sound in sounds:
        assert 0.05 < len(sound) / RATE < longest
        assert -21 < peak(sound) < loudest
        assert max(abs(sound[0]), abs(sound[-1]), abs(sound.mean())) < 20 / 32_768


def test_the_dealers_clips_are_short_equally_loud_and_unclipped():
    for path, seconds, highest, loudest in speech():
        assert 0.4 < seconds < 3.2, path
        assert -24 < loudest < -18.5, path
        assert highest < -3, path


def test_a_greater_win_has_a_longer_and_louder_sting():
    for lesser, greater in pairwise(samples(*takes(cue)) for cue in STINGS):
        assert len(lesser) < len(greater)
        assert moment(lesser) + 1.5 < moment(greater)


def test_every_win_is_above_speech_and_a_loss_and_the_controls_are_well_below():
    spoken = [loudest for *_, loudest in speech()]
    assert moment(samples(*takes(Cue.WIN))) > max(spoken)
    for cue in (Cue.LOSS, Cue.CLICK, Cue.REFUSED):
        assert moment(samples(*takes(cue))) < min(spoken) - 5


def test_at_full_volume_a_great_win_and_its_call_do_not_clip():
    calls = [Line.JACKPOT, *(winning(hand) for hand in HandType if hand >= HandType.FULL_HOUSE)]
    for sting in (samples(*takes(cue)) for cue in STINGS[2:]):
        for call in (samples(line.clip(voice, 0)) for line in calls for voice in Voice):
            assert peak(sting[: len(call)] + call[: len(sting)]) < -0.5


@pytest.mark.parametrize("room", Decor)
def test_a_rooms_music_is_a_long_quiet_stereo_loop_with_no_seam(room):
    recording = (ASSETS / music_in(room)).read_bytes()
    frames, loop, near = (
        miniaudio.vorbis_get_info(recording).num_frames,
        Loop(music_in(room)),
        2**15,
    )
    assert frames >= 90 * RATE
    opening = loop.read(4 * RATE) / 32_768
    rest = frames - len(opening) - near
    highest = max(np.abs(loop.read(min(RATE, rest - at))).max() for at in range(0, rest, RATE))
    assert highest < 0.4 * 32_768
    assert -29 < loudness(opening) < -22
    assert np.corrcoef(opening.T)[0, 1] < 0.95

    across = loop.read(2 * near) / 32_768
    assert np.array_equal(across[near + 1000 :], opening[1000:near])
    # A click is a sharp bend in the wave, and a gap or a cut is a change in its level.
    bends = np.abs(np.diff(across, 2, axis=0))
    assert bends[near - 2 : near].max() < 5 * bends[near - 1000 : near + 1000].std() + 1e-3
    assert across[near : near + 1000].std() == pytest.approx(across[near - 1000 : near].std(), 0.4)
