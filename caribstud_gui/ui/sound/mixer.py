"""Several clips as one stream."""

import threading
from collections.abc import Generator
from typing import NamedTuple

from .cues import Channel

_SAMPLE_BYTES = 2
_MOST_AT_ONCE = 8


class _Playing(NamedTuple):
    channel: Channel
    rest: memoryview
    fading: bool = False


class Mixer:
    """Adds up the 16-bit clips that are playing. The device reads it from yet another thread."""

    def __init__(self) -> None:
        self.gains = dict.fromkeys(Channel, 1.0)
        self._playing: list[_Playing] = []
        self._next_line = b""
        self._lock = threading.Lock()

    def add(self, clip: bytes, channel: Channel) -> int:
        """Return the frames until it ends. The dealer finishes a line, then says the newest."""
        with self._lock:
            same = [each for each in self._playing if each.channel is channel and not each.fading]
            if channel is Channel.VOICE and same:
                self._next_line = clip
                return (len(same[0].rest) + len(clip)) // _SAMPLE_BYTES
            if len(same) == _MOST_AT_ONCE:
                self._playing.remove(same[0])
            self._playing.append(_Playing(channel, memoryview(clip)))
            return len(clip) // _SAMPLE_BYTES

    def fade(self, channel: Channel) -> None:
        """Its clips die away within the next block, since stopping dead would click."""
        with self._lock:
            if channel is Channel.VOICE:
                self._next_line = b""
            self._playing = [
                _Playing(channel, each.rest, fading=True) if each.channel is channel else each
                for each in self._playing
            ]

    def clear(self) -> None:
        with self._lock:
            self._playing, self._next_line = [], b""

    def read(self, frames: int) -> bytes:
        import numpy as np

        size = frames * _SAMPLE_BYTES
        with self._lock:
            playing = self._playing
            self._playing = [
                _Playing(each.channel, each.rest[size:])
                for each in playing
                if len(each.rest) > size and not each.fading
            ]
            if self._next_line and all(each.channel is not Channel.VOICE for each in self._playing):
                self._playing.append(_Playing(Channel.VOICE, memoryview(self._next_line)))
                self._next_line = b""
        total = np.zeros(frames)
        for each in playing:
            samples = np.frombuffer(each.rest[:size], np.int16) * self.gains[each.channel]
            if each.fading:
                samples *= np.linspace(1, 0, len(samples))
            total[: len(samples)] += samples
        return np.clip(total, -32768, 32767).astype(np.int16).tobytes()

    def stream(self) -> Generator[bytes, int, None]:
        frames = yield b""
        while True:
            frames = yield self.read(frames)
