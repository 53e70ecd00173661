import os
import subprocess
import sys
import threading
import time
import wave
from itertools import pairwise
from pathlib import Path

import miniaudio
import numpy as np
import pytest
from polling import until

from caribstud_gui.resources import ASSETS
from caribstud_gui.ui.sound import speaker
from caribstud_gui.ui.sound.cues import Channel, Cue, Voice, takes
from caribstud_gui.ui.sound.lines import Line
from caribstud_gui.ui.sound.mixer import Mixer
from caribstud_gui.ui.sound.sounds import Sounds
from caribstud_gui.words.catalogue import Language, speak


def clip(*samples):
    return np.array(samples, np.int16).tobytes()


def heard(*samples):
    return stereo(clip(*samples))


def stereo(samples):
    """The same on both sides."""
    return np.frombuffer(samples, np.int16).repeat(2).tobytes()


def recording(cue):
    (take,) = takes(cue)
    with wave.open(str(ASSETS / take)) as file:
        return stereo(file.readframes(file.getnframes()))


@pytest.fixture
def devices(monkeypatch):
    """Every device that gets opened: real null devices that keep what they are given."""
    opened = []

    class Recorder(miniaudio.PlaybackDevice):
        def __init__(self, *, backends, **options):
            super().__init__(backends=[miniaudio.Backend.NULL], **options)
            self.asked_for, self.heard, self.stops, self.closed = backends, b"", 0, False
            opened.append(self)

        def start(self, stream):
            def tap():
                frames = yield b""
                while True:
                    block = stream.send(frames)
                    self.heard += block
                    frames = yield block

            tapped = tap()
            next(tapped)
            super().start(tapped)

        def stop(self):
            was_running = self.running
            super().stop()
            self.stops += was_running

        def close(self):
            super().close()
            self.closed = True

    monkeypatch.setattr(miniaudio, "PlaybackDevice", Recorder)
    # A busy machine must not make an effect too late to play.
    monkeypatch.setattr(speaker, "_TOO_LATE", 60)
    return opened


@pytest.fixture
def sounds(devices):
    sounds = Sounds()
    yield sounds
    sounds.close()


def test_overlapping_clips_add_up():
    mixer = Mixer()
    mixer.add(clip(1, 2, 3, 4, 5), Channel.EFFECTS)
    assert mixer.read(2) == heard(1, 2)
    mixer.add(clip(10, 20), Channel.EFFECTS)
    assert mixer.read(4) == heard(13, 24, 5, 0)
    assert mixer.read(2) == heard(0, 0)


def test_a_loud_mix_does_not_wrap_round():
    mixer = Mixer()
    for _ in range(2):
        mixer.add(clip(30_000, -30_000), Channel.EFFECTS)
    assert mixer.read(2) == heard(32_767, -32_768)


def test_each_channel_has_its_own_volume():
    mixer = Mixer()
    mixer.gains |= {Channel.EFFECTS: 1, Channel.STINGS: 0.5, Channel.VOICE: 0}
    for channel, sample in zip(Channel, (1, 20, 300), strict=False):
        mixer.add(clip(sample), channel)
    assert mixer.read(1) == heard(11)


def test_the_dealer_finishes_a_line_and_then_says_only_the_newest():
    mixer = Mixer()
    mixer.add(clip(1, 2, 3, 4), Channel.VOICE)
    assert mixer.read(2) == heard(1, 2)
    mixer.add(clip(50, 50), Channel.VOICE)
    assert mixer.add(clip(7, 8), Channel.VOICE) == 4
    assert [mixer.read(2) for _ in range(3)] == [heard(3, 4), heard(7, 8), heard(0, 0)]


def test_fading_the_voice_drops_the_line_in_waiting_and_leaves_the_effects():
    mixer = Mixer()
    mixer.add(clip(*[100] * 9), Channel.VOICE)
    mixer.add(clip(*[1] * 9), Channel.EFFECTS)
    mixer.add(clip(*[1000] * 9), Channel.VOICE)
    mixer.fade(Channel.VOICE)
    assert [mixer.read(3) for _ in range(2)] == [heard(101, 51, 1), heard(1, 1, 1)]


def test_a_flurry_of_effects_does_not_silence_the_dealer():
    mixer = Mixer()
    mixer.add(clip(1000), Channel.VOICE)
    for _ in range(30):
        mixer.add(clip(1), Channel.EFFECTS)
    assert mixer.read(1) == heard(1008)


@pytest.fixture
def played(sounds, monkeypatch):
    """The clips that reach the speaker, with their channels."""
    clips = []
    monkeypatch.setattr(
        speaker.Speaker, "play", lambda _, path, channel, asked: clips.append((path, channel))
    )
    monkeypatch.setattr("caribstud_gui.ui.sound.sounds._TOGETHER", 0)
    sounds.start()
    return clips


def test_a_card_never_sounds_the_same_twice_running(sounds, played):
    for _ in range(200):
        sounds.play(Cue.CARD)
    until(lambda: len(played) == 200)
    assert all(one != other for one, other in pairwise(played))
    assert {path for path, _ in played} == set(takes(Cue.CARD))


def test_the_dealer_is_quiet_only_while_a_screen_reader_is_on(sounds, played, monkeypatch):
    for reading, line in ((True, Line.WELCOME), (False, Line.YOU_WIN)):
        monkeypatch.setattr("caribstud_gui.ui.sound.sounds.screen_reader_on", reading.__bool__)
        sounds.say(line)
    until(lambda: played)
    assert played == [(Line.YOU_WIN.clip(Voice.AMERICAN, 0), Channel.VOICE)]


def test_a_setting_lets_her_speak_over_a_screen_reader(sounds, played, monkeypatch):
    monkeypatch.setattr("caribstud_gui.ui.sound.sounds.screen_reader_on", lambda: True)
    sounds.over_reader = True
    sounds.say(Line.WELCOME)
    assert until(lambda: played) == [(Line.WELCOME.clip(Voice.AMERICAN, 0), Channel.VOICE)]


def test_each_room_has_its_dealer_and_she_says_the_wording_asked_for(sounds, played):
    for room, turn in (("navy", 1), ("lagoon", 6)):
        sounds.enter(room)
        sounds.say(Line.YOU_WIN, turn)
    until(lambda: len(played) == 2)
    paths = [path for path, _ in played]
    assert paths == ["voice/british/you_win-2.ogg", "voice/american/you_win-3.ogg"]


def test_the_dealer_is_silent_in_a_language_that_has_no_recordings(sounds, played):
    speak(Language(code="de"))
    try:
        sounds.say(Line.WELCOME)
    finally:
        speak(Language())
    sounds.play(Cue.LOSS)
    assert until(lambda: played) == [(*takes(Cue.LOSS), Channel.STINGS)]


def test_the_music_stops_the_device_when_left_and_comes_back(sounds, devices, monkeypatch):
    for module in ("mixer", "speaker"):
        monkeypatch.setattr(f"caribstud_gui.ui.sound.{module}.FADE", 0.05)
    sounds.set_volumes(0, 0, 0, 100)
    sounds.enter("wine")
    sounds.start()
    until(lambda: devices and any(devices[0].heard))
    (device,) = devices
    sounds.set_in_front(False)
    until(lambda: device.stops)
    device.heard = b""
    sounds.set_in_front(True)
    until(lambda: any(device.heard))
    sounds.set_volumes(50, 0, 0, 0)
    until(lambda: device.stops == 2)


def test_the_music_moves_to_the_device_that_replaces_one_unplugged(sounds, devices):
    def unplugged(stream):
        raise miniaudio.MiniaudioError("failed to start audio device")

    sounds.start()
    until(lambda: devices)
    devices[0].start = unplugged
    sounds.enter("wine")
    until(lambda: devices[0].closed)
    sounds.play(Cue.CARD)
    until(lambda: len(devices) == 2 and len(devices[1].heard) > speaker.RATE * 2)
    assert any(devices[1].heard[speaker.RATE * 2 - 2000 :])


def test_a_sting_follows_the_sting_volume(sounds, played):
    sounds.set_volumes(0, 50, 0)
    sounds.play(Cue.CARD)
    sounds.say(Line.YOU_WIN)
    sounds.play(Cue.BIG_WIN)
    until(lambda: played)
    assert played == [(*takes(Cue.BIG_WIN), Channel.STINGS)]


def test_skipping_ahead_stops_a_sting_that_has_only_just_been_asked_for(sounds, devices):
    sounds.start()
    sounds.play(Cue.GRAND_WIN)
    sounds.hush()
    second = speaker.RATE * 4
    until(lambda: devices and len(devices[0].heard) > second)
    assert not any(devices[0].heard[second * 3 // 4 :])


def test_the_device_runs_only_while_an_effect_plays(sounds, devices):
    sounds.start()
    until(lambda: devices)
    (device,) = devices
    assert not device.running
    assert miniaudio.Backend.NULL not in device.asked_for
    for count, name in enumerate((Cue.FOLD, Cue.WIN), 1):
        sounds.play(name)
        until(lambda count=count: device.stops == count)
        assert recording(name) in device.heard
        assert not device.running
    sounds.close()
    assert device.closed


def test_the_volume_scales_the_sound_and_a_burst_plays_once(sounds, devices, monkeypatch):
    monkeypatch.setattr("caribstud_gui.ui.sound.sounds._TOGETHER", 60)
    sounds.set_volumes(25, 100, 100)
    sounds.start()
    for _ in range(35):
        sounds.play(Cue.FOLD)
    until(lambda: devices and devices[0].stops)
    quiet, full = (
        np.frombuffer(each, np.int16) for each in (devices[0].heard, recording(Cue.FOLD))
    )
    assert quiet.max() == full.max() // 8


def test_no_device_is_opened_at_volume_zero(sounds, devices):
    sounds.set_volumes(0, 0, 0)
    sounds.start()
    sounds.play(Cue.WIN)
    time.sleep(0.2)
    assert not devices
    sounds.set_volumes(0, 0, 50)
    until(lambda: devices)
    sounds.set_volumes(0, 0, 0)
    until(lambda: devices[0].closed)
    assert devices[0].heard == b""


def test_an_unplugged_device_is_replaced(sounds, devices):
    def unplugged(stream):
        raise miniaudio.MiniaudioError("failed to start audio device")

    sounds.start()
    until(lambda: devices)
    devices[0].start = unplugged
    sounds.play(Cue.FOLD)
    until(lambda: devices[0].closed)
    sounds.play(Cue.WIN)
    until(lambda: len(devices) == 2 and recording(Cue.WIN) in devices[1].heard)


def test_a_hung_device_holds_up_neither_play_nor_standard_error(sounds, monkeypatch, capfd):
    entered, release, finished = (threading.Event() for _ in range(3))

    def hang(**options):
        entered.set()
        release.wait(30)
        finished.set()
        raise miniaudio.MiniaudioError("failed to init device")

    monkeypatch.setattr(miniaudio, "PlaybackDevice", hang)
    monkeypatch.setattr(speaker, "_LONGEST_HUSH", 0.05)
    sounds.start()
    assert entered.wait(20)
    sounds.play(Cue.WIN)
    until(lambda: os.write(2, b"heard") and "heard" in capfd.readouterr().err)
    assert not finished.is_set()
    release.set()


IMPORTS = """
from caribstud_gui.ui.sound.cues import Cue
from caribstud_gui.ui.sound.sounds import Sounds
"""


def run(code, **environment):
    result = subprocess.run(
        [sys.executable, "-c", IMPORTS + code],
        cwd=Path(__file__).parents[2],
        env=os.environ | environment,
        capture_output=True,
        text=True,
        timeout=60,
    )
    return result.returncode, result.stdout, result.stderr


def test_nothing_heavy_is_imported_before_start():
    code = """
import sys
sounds = Sounds()
sounds.set_volumes(80, 80, 80, 80)
sounds.enter("navy")
sounds.play(Cue.FOLD)
sounds.close()
print([name for name in ("miniaudio", "numpy") if name in sys.modules])
"""
    assert run(code) == (0, "[]\n", "")


NO_DEVICE = """
import os, sys, threading, miniaudio
tried, real = threading.Event(), miniaudio.PlaybackDevice
def noisy(**options):
    os.write(2, b"cannot find card 0")
    tried.set()
    return real(**options)
miniaudio.PlaybackDevice = noisy
sounds = Sounds(["ALSA"])
sounds.start()
assert tried.wait(30)
sounds.play(Cue.WIN)
sounds.close()
os.write(2, b"still here")
"""


def test_without_a_device_nothing_is_printed(tmp_path):
    # An ALSA that knows of no device complains about each one that is tried.
    (tmp_path / "alsa.conf").write_text("")
    assert run(NO_DEVICE, ALSA_CONFIG_PATH=str(tmp_path / "alsa.conf")) == (0, "", "still here")


# Windows's C runtime aborts a program that closes descriptor 2 under it.
NO_STDERR = "sys.platform == 'win32' or os.close(2); sys.stderr = sys.__stderr__ = None"


@pytest.mark.parametrize("setup", ["", NO_STDERR])
def test_quitting_during_an_effect_is_clean_with_or_without_standard_error(setup):
    code = f"""
import os, sys, time
from caribstud_gui.ui.sound.mixer import Mixer
{setup}
blocks, read = [], Mixer.read
Mixer.read = lambda mixer, frames: blocks.append(frames) or read(mixer, frames)
sounds = Sounds(["NULL"])
sounds.start()
while not blocks:
    sounds.play(Cue.WIN)
    time.sleep(0.05)
"""
    assert run(code) == (0, "", "")
