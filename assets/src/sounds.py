"""The sound effects, synthesised from seeded noise and decaying tones."""

import io
import wave
from collections.abc import Callable, Iterable

import numpy as np
from numpy.random import RandomState
from numpy.typing import NDArray

RATE = 44_100
Signal = NDArray[np.float64]


def _times(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def _noise(random: RandomState, seconds: float, low: float, high: float) -> Signal:
    """Noise of unit power that falls away gently outside the band."""
    count = len(_times(seconds))
    pitch = np.fft.rfftfreq(count, 1 / RATE) + 1
    band = 1 / np.sqrt((1 + (low / pitch) ** 4) * (1 + (pitch / high) ** 6))
    noise = np.fft.irfft(np.fft.rfft(random.standard_normal(count)) * band, count)
    return np.asarray(noise / noise.std())


def _struck(signal: Signal, attack: float, decay: float) -> Signal:
    """The last factor takes the tail to zero, so that it ends without a click."""
    times = _times(len(signal) / RATE)
    envelope = (1 - np.exp(-times / attack)) * np.exp(-times / decay)
    return np.asarray(signal * envelope * (1 - (times / times[-1]) ** 4))


def _ring(pitch: float, decay: float, attack: float = 0.0002) -> Signal:
    return _struck(np.sin(2 * np.pi * pitch * _times(6 * decay)), attack, decay)


def _mix(parts: Iterable[tuple[float, Signal]]) -> Signal:
    """Each part comes with the second at which it starts."""
    placed = [np.pad(signal, (round(start * RATE), 0)) for start, signal in parts]
    result = np.zeros(max(map(len, placed)))
    for signal in placed:
        result[: len(signal)] += signal
    return result


def _slide(random: RandomState, seconds: float) -> Signal:
    swell = np.sin(np.pi * _times(seconds) / seconds) ** 2
    return np.asarray(_noise(random, seconds, 1200, 5200) * swell)


def _tap(random: RandomState) -> Signal:
    return _struck(_noise(random, 0.07, 150, 1100), 0.0008, 0.012)


def _card(random: RandomState) -> Signal:
    """A card skims the cloth and lands."""
    snap = _struck(_noise(random, 0.03, 1500, 6000), 0.0003, 0.004)
    return _mix([(0, 0.25 * _slide(random, 0.09)), (0.06, 0.7 * snap), (0.063, _tap(random))])


def _shuffle(random: RandomState) -> Signal:
    """A riffle that gathers pace, then the deck is pushed together and squared."""
    parts = []
    for card in range(40):
        share = card / 39
        flick = _struck(_noise(random, 0.02, 700 + 900 * share, 5500), 0.0003, 0.003)
        force = (0.35 + 0.65 * np.sin(np.pi * share)) * random.uniform(0.6, 1)
        parts.append((0.58 * share - 0.16 * share**2 + random.uniform(0, 0.003), force * flick))
    parts.append((0.42, 0.16 * _slide(random, 0.18)))
    parts += [(0.6, 0.8 * _tap(random)), (0.69, 0.55 * _tap(random))]
    return _mix(parts)


def _chips(random: RandomState) -> Signal:
    """Clay on clay: a few inharmonic modes that die at once, bouncing to rest."""
    parts = []
    for start, force in ((0, 1), (0.052, 0.7), (0.088, 0.8), (0.118, 0.35), (0.136, 0.18)):
        tuning = random.uniform(0.93, 1.07)
        parts.append((start, 0.4 * force * _struck(_noise(random, 0.02, 900, 7000), 1e-4, 0.002)))
        for pitch, level, decay in ((2250, 0.6, 0.008), (3650, 0.8, 0.007), (5900, 0.4, 0.004)):
            parts.append((start, force * level * _ring(pitch * tuning, decay)))
    return _mix([*parts, (0, 0.2 * _tap(random))])


def _win(random: RandomState) -> Signal:
    """A rising major chord on a steel pan, whose octave and twelfth bloom after the strike."""
    parts = []
    for start, pitch, decay in ((0, 392, 0.09), (0.09, 493.9, 0.09), (0.18, 587.3, 0.13)):
        parts += [(start, part) for part in _pan_note(random, pitch, decay)]
    return _mix(parts + [(0.27, part) for part in _pan_note(random, 784, 0.14)])


def _pan_note(random: RandomState, pitch: float, decay: float) -> list[Signal]:
    return [
        _ring(pitch, decay, 0.003),
        0.6 * _ring(pitch * 2.004, decay * 0.8, 0.018),
        0.22 * _ring(pitch * 2.99, decay * 0.5, 0.025),
        0.06 * _ring(pitch * 4.2, decay * 0.25, 0.002),
        0.06 * _tap(random),
    ]


# Each effect and its peak in dB below full scale. The card is heard most often, so it is softest.
EFFECTS: dict[str, tuple[Callable[[RandomState], Signal], float]] = {
    "shuffle": (_shuffle, -14),
    "card": (_card, -16),
    "chips": (_chips, -13),
    "win": (_win, -15),
}


def wav(name: str) -> bytes:
    effect, peak = EFFECTS[name]
    # NumPy promises that RandomState, unlike Generator, gives the same numbers in every version.
    signal = effect(RandomState(52))
    samples = np.round(signal / np.abs(signal).max() * 10 ** (peak / 20) * 32767)
    buffer = io.BytesIO()
    with wave.open(buffer, "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(samples.astype("<i2").tobytes())
    return buffer.getvalue()
