"""Several clips as one stream."""

import threading
from collections.abc import Generator

SAMPLE_BYTES = 2
_MOST_VOICES = 8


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

        size = frames * SAMPLE_BYTES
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
