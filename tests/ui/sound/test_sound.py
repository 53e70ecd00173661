import os
import subprocess
import sys
import threading
import time
import wave
from pathlib import Path

import miniaudio
import numpy as np
import pytest
from polling import until

from caribstud_gui.resources import ASSETS
from caribstud_gui.ui.sound import speaker
from caribstud_gui.ui.sound.mixer import Mixer
from caribstud_gui.ui.sound.sounds import Sounds


def clip(*samples):
    return np.array(samples, np.int16).tobytes()


def recording(name):
    with wave.open(str(ASSETS / "sounds" / f"{name}.wav")) as file:
        return file.readframes(file.getnframes())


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
    mixer.add(clip(1, 2, 3, 4, 5))
    assert mixer.read(2) == clip(1, 2)
    mixer.add(clip(10, 20))
    assert mixer.read(4) == clip(13, 24, 5, 0)
    assert mixer.read(2) == clip(0, 0)


def test_a_loud_mix_does_not_wrap_round():
    mixer = Mixer()
    for _ in range(2):
        mixer.add(clip(30_000, -30_000))
    assert mixer.read(2) == clip(32_767, -32_768)


def test_the_device_runs_only_while_an_effect_plays(sounds, devices):
    sounds.start()
    until(lambda: devices)
    (device,) = devices
    assert not device.running
    assert miniaudio.Backend.NULL not in device.asked_for
    for count, name in enumerate(("card", "chips"), 1):
        sounds.play(name)
        until(lambda count=count: device.stops == count)
        assert recording(name) in device.heard
        assert not device.running
    sounds.close()
    assert device.closed


def test_the_volume_scales_the_sound_and_a_burst_plays_once(sounds, devices, monkeypatch):
    monkeypatch.setattr("caribstud_gui.ui.sound.sounds._TOGETHER", 60)
    sounds.set_volume(25)
    sounds.start()
    for _ in range(35):
        sounds.play("card")
    until(lambda: devices and devices[0].stops)
    heard, full = (np.frombuffer(each, np.int16) for each in (devices[0].heard, recording("card")))
    assert heard.max() == full.max() // 8


def test_no_device_is_opened_at_volume_zero(sounds, devices):
    sounds.set_volume(0)
    sounds.start()
    sounds.play("win")
    time.sleep(0.2)
    assert not devices
    sounds.set_volume(50)
    until(lambda: devices)
    sounds.set_volume(0)
    until(lambda: devices[0].closed)
    assert devices[0].heard == b""


def test_an_unplugged_device_is_replaced(sounds, devices):
    def unplugged(stream):
        raise miniaudio.MiniaudioError("failed to start audio device")

    sounds.start()
    until(lambda: devices)
    devices[0].start = unplugged
    sounds.play("card")
    until(lambda: devices[0].closed)
    sounds.play("chips")
    until(lambda: len(devices) == 2 and recording("chips") in devices[1].heard)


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
    sounds.play("win")
    until(lambda: os.write(2, b"heard") and "heard" in capfd.readouterr().err)
    assert not finished.is_set()
    release.set()


def run(code, **environment):
    result = subprocess.run(
        [sys.executable, "-c", f"from caribstud_gui.ui.sound.sounds import Sounds\n{code}"],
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
sounds.set_volume(80)
sounds.play("card")
sounds.close()
print([name for name in ("miniaudio", "numpy", "PySide6") if name in sys.modules])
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
sounds.play("win")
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
    sounds.play("win")
    time.sleep(0.05)
"""
    assert run(code) == (0, "", "")
