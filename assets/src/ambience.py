"""What is heard in each room besides the band. All of it is circular, so it loops with no seam."""

from collections.abc import Callable

import numpy as np
from numpy.random import RandomState
from synth import RATE, Signal, hiss, in_a_room, mix, moments, panned, ring, struck

Layer = Callable[[RandomState, int], Signal]  # Makes this many frames, in stereo.


def _drift(random: RandomState, frames: int, slowest: float, fastest: float) -> Signal:
    """Wanders between 0 and 1, at paces between these two, in hertz."""
    pace = np.fft.rfftfreq(knots := frames // 245, 245 / RATE)
    band = (slowest < pace) & (pace < fastest)
    wander = np.fft.irfft(band * np.exp(2j * np.pi * random.rand(len(pace))), knots)
    wander = (wander - wander.min()) / np.ptp(wander)
    closed = np.append(wander, wander[0])
    return np.asarray(np.interp(np.linspace(0, knots, frames), np.arange(knots + 1), closed))


def _wash(low: float, high: float, slowest: float, fastest: float, surge: float) -> Layer:
    """Noise that swells and falls, differently on each side."""

    def layer(random: RandomState, frames: int) -> Signal:
        shared = _drift(random, frames, slowest, fastest)
        swells = [0.65 * shared + 0.35 * _drift(random, frames, slowest, fastest) for _ in "LR"]
        return np.stack([hiss(random, frames / RATE, low, high) * s**surge for s in swells], axis=1)

    return layer


def _now_and_then(sound: Callable[[RandomState], Signal], seconds_apart: float) -> Layer:
    def layer(random: RandomState, frames: int) -> Signal:
        result, count = np.zeros((frames, 2)), round(frames / RATE / seconds_apart)
        for each in range(count):
            far = in_a_room(random, sound(random), 0.7, 0.7) * random.uniform(0.4, 1)
            start = round((each + random.uniform(0, 0.8)) * frames / count)
            result[(start + np.arange(len(far))) % frames] += panned(far, random.uniform(-0.9, 0.9))
        return result

    return layer


def _call(seconds: float, pitches: tuple[float, ...], overtones: tuple[float, ...]) -> Signal:
    """A creature's note, which glides through these pitches."""
    share = moments(seconds) / seconds
    phase = np.cumsum(np.interp(share, np.linspace(0, 1, len(pitches)), pitches)) * 2 * np.pi / RATE
    tone = sum(level * np.sin(number * phase) for number, level in enumerate(overtones, 1))
    return np.asarray(tone * np.sin(np.pi * share) ** 2)


def _ships_bell(random: RandomState) -> Signal:
    modes = ((523, 0.5, 0.7), (1047, 1, 0.5), (1245, 0.4, 0.35), (2093, 0.3, 0.2))
    stroke = mix((0, level * ring(pitch, decay)) for pitch, level, decay in modes)
    return mix([(0, stroke), (random.uniform(0.4, 0.5), stroke)])


def _glasses(random: RandomState) -> Signal:
    pitches = random.uniform(1900, 3100, 2)
    return mix((0, ring(p * over, 0.12 / over) / over**2) for p in pitches for over in (1, 2.32))


def _far_chips(random: RandomState) -> Signal:
    falls = np.cumsum(random.uniform(0.03, 0.07, random.randint(3, 7)))
    return mix((at, struck(hiss(random, 0.03, 1800, 3600), 0.0003, 0.005)) for at in falls)


def _cricket(random: RandomState) -> Signal:
    pulse = _call(0.022, (random.uniform(4100, 4500),) * 2, (1,))
    return mix((0.42 * chirp + 0.034 * at, pulse) for chirp in range(5) for at in range(3))


def _tree_frog(random: RandomState) -> Signal:
    low = random.uniform(1100, 1300)
    return mix([(0, _call(0.1, (low, low), (1,))), (0.19, _call(0.14, (1.6 * low, 2 * low), (1,)))])


def _gull(random: RandomState) -> Signal:
    top = random.uniform(1150, 1400)
    cry = _call(0.3, (0.7 * top, top, 0.92 * top, 0.66 * top), (0.6, 1, 0.45, 0.15))
    return mix((0.38 * at, 0.75**at * cry) for at in range(random.randint(2, 5)))


def _halyard(random: RandomState) -> Signal:
    pitch = random.uniform(850, 1250)
    tap = mix([(0, ring(pitch, 0.05)), (0, 0.5 * ring(2.76 * pitch, 0.03))])
    return mix((0.31 * at, 0.7**at * tap) for at in range(random.randint(1, 4)))


_ENGINES = _wash(35, 110, 0.5, 2, 0.4)
_SURF = _wash(160, 1500, 0.07, 0.16, 3)
_LAPPING = _wash(220, 900, 0.4, 1.6, 3)
_BREEZE = _wash(250, 700, 0.03, 0.12, 2)
_MURMUR = _wash(180, 620, 1.5, 6, 1.5)

# Each layer's level is in LU against the band, taken over its loudest moment.
AMBIENCE: dict[str, tuple[tuple[Layer, float], ...]] = {
    "navy": ((_ENGINES, -20), (_SURF, -16), (_now_and_then(_ships_bell, 50), -13)),
    "emerald": ((_MURMUR, -17), (_SURF, -20), (_now_and_then(_far_chips, 6), -18)),
    "wine": ((_MURMUR, -15), (_now_and_then(_glasses, 11), -16)),
    "violet": ((_BREEZE, -17), (_now_and_then(_cricket, 9), -21)),
    "lagoon": ((_SURF, -9), (_now_and_then(_tree_frog, 5), -18)),
    "slate": (
        (_LAPPING, -13),
        (_now_and_then(_gull, 17), -14),
        (_now_and_then(_halyard, 7), -18),
    ),
}
