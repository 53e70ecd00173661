"""The audio device, and the clips that it plays."""

import os
import sys
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any

from ...resources import ASSETS
from .cues import Channel
from .mixer import FADE, Mixer
from .music import RATE, Loop

_PERIOD_MS = 20

# All in seconds.
_TOO_LATE = 0.3  # By now the picture has moved on.
_DRAIN = 0.3  # Lets the device's buffer empty, and spans the gaps in a deal.
_RETRY = 30.0  # Headphones may have been plugged in since.
_LONGEST_HUSH = 1.0


class Speaker:
    """No failure of the device is worth troubling the player with."""

    def __init__(self, mixer: Mixer, backends: Sequence[str]) -> None:
        self._mixer = mixer
        self._backends = backends
        self._device: Any = None  # miniaudio has no types.
        self._next_try = 0.0
        self._quiet_at: float | None = None
        self._loop: Loop | None = None  # Kept through a pause, to go on from where it was.

    def open(self) -> None:
        if self._device is not None or time.monotonic() < self._next_try:
            return
        try:
            import miniaudio

            # Left to choose, miniaudio falls back on a null device that burns CPU for nothing.
            backends = [miniaudio.Backend[name] for name in self._backends] or [
                backend for backend in miniaudio.Backend if backend.name not in ("NULL", "CUSTOM")
            ]
            with _hushed():
                self._device = miniaudio.PlaybackDevice(
                    nchannels=2,
                    sample_rate=RATE,
                    buffersize_msec=_PERIOD_MS,
                    backends=backends,
                    app_name="Caribbean Stud",
                )
        except Exception:
            self._next_try = time.monotonic() + _RETRY

    def play(self, path: str, channel: Channel, asked: float) -> None:
        self.open()
        if self._device is None or time.monotonic() > asked + _TOO_LATE:
            return
        with suppress(Exception):  # A missing or damaged clip is only silence.
            clip = _effect(path) if channel is Channel.EFFECTS else decoded(path)
            self._run_for(self._mixer.add(clip, channel) / RATE)

    def play_music(self, path: str | None) -> None:
        """None fades it out. Asking for what is already playing changes nothing."""
        if path is None or self._device is None:
            if self._mixer.music:
                self._mixer.music = None
                self._run_for(FADE)
            return
        with suppress(Exception):
            if self._loop is None or self._loop.path != path:
                self._loop = Loop(path)
            self._mixer.music = self._loop
            self._run_for(0)

    def seconds_left(self) -> float | None:
        """Until the device may stop. None if it has, or while there is music."""
        if self._quiet_at is None or self._mixer.music:
            return None
        return max(0, self._quiet_at - time.monotonic())

    def _run_for(self, seconds: float) -> None:
        try:
            if not self._device.running:
                stream = self._mixer.stream()
                next(stream)
                self._device.start(stream)
        except Exception:
            # Probably unplugged. The next effect opens whichever device has taken its place.
            self.close()
        else:
            ends = time.monotonic() + seconds + _DRAIN
            self._quiet_at = max(ends, self._quiet_at or ends)

    def stop(self) -> None:
        self._quiet_at = None
        self._mixer.clear()
        if self._device is not None:
            with suppress(Exception):
                self._device.stop()

    def close(self) -> None:
        self.stop()
        if self._device is not None:
            with suppress(Exception), _hushed():
                self._device.close()
            self._device = None


def decoded(path: str) -> bytes:
    """A clip's samples, at the device's rate. `path` is among the assets."""
    import miniaudio

    # Python reads the file, because miniaudio cannot open every Windows path.
    recording = (ASSETS / path).read_bytes()
    return bytes(miniaudio.decode(recording, nchannels=1, sample_rate=RATE).samples)


_effect = cache(decoded)  # They are short and come often. Stings and words are neither.


@contextmanager
def _hushed() -> Iterator[None]:
    """Discard what ALSA, JACK and PulseAudio write straight to standard error.

    Every thread shares the descriptor, so it is given back soon even if the device hangs.
    """
    saved = None
    # Without a standard error, descriptor 2 is closed or belongs to some other file.
    if sys.__stderr__ is not None:
        with suppress(OSError):
            saved = os.dup(2)
    if saved is None:
        yield
        return
    timer = threading.Timer(_LONGEST_HUSH, os.dup2, (saved, 2))
    timer.daemon = True
    timer.start()
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        timer.cancel()
        timer.join()
        os.dup2(saved, 2)
        os.close(saved)
