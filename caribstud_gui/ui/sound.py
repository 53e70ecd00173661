"""Sound effects. Whatever is slow, or can fail, happens on a thread of their own."""

from __future__ import annotations

import atexit
import os
import sys
import threading
import time
from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING, Literal, get_args

from ..resources import ASSETS

if TYPE_CHECKING:
    from miniaudio import PlaybackDevice

Effect = Literal["shuffle", "card", "chips", "win"]

RATE = 44_100
_SAMPLE_BYTES = 2
_MOST_VOICES = 8
_PERIOD_MS = 20

# All in seconds.
_TOGETHER = 0.025  # Copies of an effect this close would only sound like one loud one.
_TOO_LATE = 0.3  # By now the picture has moved on.
_DRAIN = 0.3  # Lets the device's buffer empty, and spans the gaps in a deal.
_RETRY = 30.0  # Headphones may have been plugged in since.
_LONGEST_HUSH = 1.0
_LONGEST_CLOSE = 1.0


class Sounds:
    """`backends` are names in miniaudio.Backend; by default, every one that makes a sound."""

    def __init__(self, backends: Sequence[str] = ()) -> None:
        self._mixer = Mixer()
        self._speaker = _Speaker(self._mixer, backends)
        # None asks the thread to look again at the volume and at _closed.
        self._requests: SimpleQueue[tuple[Effect, float] | None] = SimpleQueue()
        self._asked: dict[Effect, float] = {}
        self._closed = False
        self._thread = threading.Thread(target=self._serve, name="sound", daemon=True)

    def start(self) -> None:
        if self._thread.ident is None and not self._closed:
            self._thread.start()
            # A device that calls back into a Python that is shutting down would crash it.
            atexit.register(self.close)

    def play(self, name: Effect) -> None:
        now = time.monotonic()
        repeat = name in self._asked and now - self._asked[name] < _TOGETHER
        if self._mixer.gain and self._thread.is_alive() and not repeat:
            self._asked[name] = now
            self._requests.put((name, now))

    def set_volume(self, percent: int) -> None:
        # The ear hears ratios, so a straight line would crowd every change into the bottom.
        self._mixer.gain = (min(max(percent, 0), 100) / 100) ** 1.5
        self._requests.put(None)

    def close(self) -> None:
        self._closed = True
        self._requests.put(None)
        atexit.unregister(self.close)
        if self._thread.is_alive():
            self._thread.join(_LONGEST_CLOSE)

    def _serve(self) -> None:
        request = None
        while not self._closed:
            if not self._mixer.gain:
                self._speaker.close()
            elif request is None:
                self._speaker.open()
            else:
                self._speaker.play(*request)
            request = self._next_request()
        self._speaker.close()

    def _next_request(self) -> tuple[Effect, float] | None:
        try:
            return self._requests.get(timeout=self._speaker.seconds_left())
        except Empty:
            self._speaker.stop()
            return self._requests.get()


class Mixer:
    """Adds up the 16-bit clips that are playing. The device reads it from yet another thread."""

    def __init__(self) -> None:
        self.gain = 1.0
        self._voices: list[memoryview] = []
        self._lock = threading.Lock()

    def add(self, clip: bytes) -> None:
        with self._lock:
            self._voices = [*self._voices, memoryview(clip)][-_MOST_VOICES:]

    def clear(self) -> None:
        with self._lock:
            self._voices = []

    def read(self, frames: int) -> bytes:
        import numpy as np

        size = frames * _SAMPLE_BYTES
        with self._lock:
            voices = self._voices
            self._voices = [voice[size:] for voice in voices if len(voice) > size]
        total = np.zeros(frames)
        for voice in voices:
            samples = np.frombuffer(voice[:size], np.int16)
            total[: len(samples)] += samples
        return np.clip(total * self.gain, -32768, 32767).astype(np.int16).tobytes()

    def stream(self) -> Generator[bytes, int, None]:
        frames = yield b""
        while True:
            frames = yield self.read(frames)


class _Speaker:
    """The audio device. No failure of it is worth troubling the player with."""

    def __init__(self, mixer: Mixer, backends: Sequence[str]) -> None:
        self._mixer = mixer
        self._backends = backends
        self._clips: dict[Effect, bytes] = {}
        self._device: PlaybackDevice | None = None
        self._next_try = 0.0
        self._quiet_at: float | None = None

    def open(self) -> None:
        if self._device is not None or time.monotonic() < self._next_try:
            return
        try:
            import miniaudio

            self._clips = self._clips or _load_clips()
            # Left to choose, miniaudio falls back on a null device that burns CPU for nothing.
            backends = [miniaudio.Backend[name] for name in self._backends] or [
                backend for backend in miniaudio.Backend if backend.name not in ("NULL", "CUSTOM")
            ]
            with _hushed():
                self._device = miniaudio.PlaybackDevice(
                    nchannels=1,
                    sample_rate=RATE,
                    buffersize_msec=_PERIOD_MS,
                    backends=backends,
                    app_name="Caribbean Stud",
                )
        except Exception:
            self._next_try = time.monotonic() + _RETRY

    def play(self, name: Effect, asked: float) -> None:
        self.open()
        if self._device is None or name not in self._clips or time.monotonic() > asked + _TOO_LATE:
            return
        clip = self._clips[name]
        self._mixer.add(clip)
        try:
            if not self._device.running:
                stream = self._mixer.stream()
                next(stream)
                self._device.start(stream)
        except Exception:
            # Probably unplugged. The next effect opens whichever device has taken its place.
            self.close()
        else:
            ends = time.monotonic() + len(clip) / _SAMPLE_BYTES / RATE + _DRAIN
            self._quiet_at = max(ends, self._quiet_at or ends)

    def seconds_left(self) -> float | None:
        """None when nothing is playing."""
        return None if self._quiet_at is None else max(0, self._quiet_at - time.monotonic())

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


def _load_clips() -> dict[Effect, bytes]:
    import miniaudio

    def load(name: Effect) -> bytes:
        # Python reads the file, because miniaudio cannot open every Windows path.
        wav = (ASSETS / "sounds" / f"{name}.wav").read_bytes()
        return bytes(miniaudio.decode(wav, nchannels=1, sample_rate=RATE).samples)

    return {name: load(name) for name in get_args(Effect)}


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
        nowhere = os.open(os.devnull, os.O_WRONLY)
        os.dup2(nowhere, 2)
        os.close(nowhere)
        yield
    finally:
        timer.cancel()
        timer.join()
        os.dup2(saved, 2)
        os.close(saved)
