"""Several clips and the music, as one stereo stream."""

import threading
from collections.abc import Generator
from typing import TYPE_CHECKING, NamedTuple

from .cues import Channel
from .music import RATE, Loop

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

FADE = 1.2  # Seconds for the music to come or go.
_DUCKED = 0.35  # Of its level: 9 dB down.
_DUCK = 0.25  # Seconds for a whole fall at the pace of ducking, which must beat the first word.
_SAMPLE_BYTES = 2
_MOST_AT_ONCE = 8


class _Playing(NamedTuple):
    channel: Channel
    rest: memoryview
    fading: bool = False


class Mixer:
    """Adds mono 16-bit clips to the music. The device reads it from yet another thread."""

    def __init__(self) -> None:
        self.gains = dict.fromkeys(Channel, 1.0)
        self.music: Loop | None = None  # Whatever was playing fades out before this fades in.
        self.ducked = False  # As the music is anyway, under the dealer and the stings.
        self._loop: Loop | None = None
        self._level = 0.0
        self._music_gain = 0.0  # At the end of the last block.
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
            self.music, self._loop, self._level, self._music_gain = None, None, 0, 0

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
        talking = any(each.channel is not Channel.EFFECTS for each in playing)
        total = self._read_music(frames, self.ducked or talking)
        for each in playing:
            samples = np.frombuffer(each.rest[:size], np.int16) * self.gains[each.channel]
            if each.fading:
                samples *= np.linspace(1, 0, len(samples))
            total[: len(samples)] += samples[:, None]
        if playing:  # The music alone is never too loud.
            total.clip(-32768, 32767, out=total)
        return total.astype(np.int16).tobytes()

    def stream(self) -> Generator[bytes, int, None]:
        frames = yield b""
        while True:
            frames = yield self.read(frames)

    def _read_music(self, frames: int, ducked: bool) -> "NDArray[np.float64]":
        import numpy as np

        wanted, seconds = self.music, frames / RATE
        if not self._level:
            self._loop = wanted
        if not (loop := self._loop):
            return np.zeros((frames, 2))
        if loop is not wanted:
            self._level = max(self._level - seconds / FADE, 0)
        elif ducked and self._level > _DUCKED:
            self._level = max(self._level - seconds / _DUCK, _DUCKED)
        else:
            self._level = min(self._level + seconds / FADE, _DUCKED if ducked else 1)
        was, now = self._music_gain, self._level * self.gains[Channel.MUSIC]
        self._music_gain = now
        # A step from one gain to the next would click.
        gain = now if was == now else np.linspace(was, now, frames)[:, None]
        return np.multiply(loop.read(frames), gain, dtype=np.float64)
