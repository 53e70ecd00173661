"""Seeded noise and decaying tones, from which the effects are made, and a loudness meter."""

from collections.abc import Iterable

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.random import RandomState
from numpy.typing import NDArray

RATE = 44_100
MOMENT = 0.4  # Seconds over which momentary loudness is taken.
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


def limited(signal: Signal, ceiling: float) -> Signal:
    """Turned down smoothly round each peak that is over `ceiling`, in dB below full scale."""
    reach = RATE // 200
    allowed = 1 / np.maximum(1, np.abs(signal) / 10 ** (ceiling / 20))
    windows = sliding_window_view(np.pad(allowed, 2 * reach, "edge"), 2 * reach + 1)
    return np.asarray(signal * sliding_window_view(windows.min(axis=1), 2 * reach + 1).mean(axis=1))


def panned(signal: Signal, pan: float) -> Signal:
    """Into stereo, from -1 on the left to 1, at the same power."""
    angle = (pan + 1) * np.pi / 4
    return np.outer(signal, (np.cos(angle), np.sin(angle)))


def at_loudness(level: float, signal: Signal, seconds: float | None = None) -> Signal:
    return np.asarray(signal * 10 ** ((level - loudness(signal, seconds)) / 20))


def loudness(signal: Signal, seconds: float | None = None) -> float:
    """In LUFS, by the K-weighting of ITU-R BS.1770 but with no gate. Stereo is in two columns.

    With `seconds`, that of the loudest stretch of that length.
    """
    # The silence lets the filters ring out, and makes a length that is quick to transform.
    grain = 2 ** (len(signal).bit_length() - 3)
    channels = np.pad(signal.reshape(len(signal), -1), ((0, -len(signal) % grain + grain), (0, 0)))
    # The standard gives its two filters for 48 kHz.
    delay = np.exp(-2j * np.pi * np.fft.rfftfreq(len(channels), 1 / RATE) / 48_000)
    shelf = np.polyval((1.19839281, -2.69169619, 1.53512486), delay) / np.polyval(
        (0.73248077, -1.69065929, 1), delay
    )
    cut = (1 - delay) ** 2 / np.polyval((0.99007225, -1.99004745, 1), delay)
    spectrum = np.fft.rfft(channels, axis=0) * (shelf * cut)[:, None]
    energy = np.cumsum(np.sum(np.fft.irfft(spectrum, axis=0) ** 2, axis=1))
    span = round(seconds * RATE) if seconds else len(signal)
    most = np.max(energy - np.pad(energy, (span, 0))[:-span]) if seconds else energy[-1]
    return float(10 * np.log10(most / span) - 0.691)
