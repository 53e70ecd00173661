"""Seeded noise and decaying tones, from which every sound but the voice is made."""

from collections.abc import Iterable

import numpy as np
from numpy.random import RandomState
from numpy.typing import NDArray

RATE = 44_100
Signal = NDArray[np.float64]


def moments(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def hiss(random: RandomState, seconds: float, low: float, high: float) -> Signal:
    """Noise of unit power that falls away gently outside the band."""
    count = len(moments(seconds))
    pitch = np.fft.rfftfreq(count, 1 / RATE) + 1
    band = 1 / np.sqrt((1 + (low / pitch) ** 4) * (1 + (pitch / high) ** 6))
    noise = np.fft.irfft(np.fft.rfft(random.standard_normal(count)) * band, count)
    return np.asarray(noise / noise.std())


def struck(signal: Signal, attack: float, decay: float) -> Signal:
    """The last factor takes the tail to zero, so that it ends without a click."""
    times = moments(len(signal) / RATE)
    envelope = (1 - np.exp(-times / attack)) * np.exp(-times / decay)
    return np.asarray(signal * envelope * (1 - (times / times[-1]) ** 4))


def ring(pitch: float, decay: float, attack: float = 0.0002) -> Signal:
    return struck(np.sin(2 * np.pi * pitch * moments(6 * decay)), attack, decay)


def mix(parts: Iterable[tuple[float, Signal]]) -> Signal:
    """Each part comes with the second at which it starts."""
    placed = [np.pad(signal, (round(start * RATE), 0)) for start, signal in parts]
    result = np.zeros(max(map(len, placed)))
    for signal in placed:
        result[: len(signal)] += signal
    return result


def in_a_room(random: RandomState, signal: Signal, seconds: float, wetness: float) -> Signal:
    """With an echo that dies away over this many seconds."""
    walls = struck(hiss(random, seconds, 200, 3200), 0.012, seconds / 5)
    count = len(signal) + len(walls)
    echo = np.fft.irfft(np.fft.rfft(signal, count) * np.fft.rfft(walls, count), count)
    return mix([(0, signal), (0, wetness * echo / np.sqrt(np.sum(walls**2)))])
