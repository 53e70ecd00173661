"""The sounds of cards and chips, and the files of every sound but the voice and the music."""

import io
import wave
from collections.abc import Callable, Iterator

import numpy as np
import stings
from numpy.random import RandomState
from synth import MOMENT, RATE, Signal, at_loudness, hiss, limited, mix, moments, ring, struck


def _slide(random: RandomState, seconds: float, low: float = 1200, high: float = 5200) -> Signal:
    swell = np.sin(np.pi * moments(seconds) / seconds) ** 2
    return np.asarray(hiss(random, seconds, low, high) * swell)


def _tap(random: RandomState) -> Signal:
    return struck(hiss(random, 0.07, 150, random.uniform(850, 1350)), 0.0008, 0.012)


def _snap(random: RandomState) -> Signal:
    tuning = random.uniform(0.75, 1.3)
    return struck(hiss(random, 0.03, 1500 * tuning, 6000 * tuning), 0.0003, 0.004)


def _card(random: RandomState) -> Signal:
    """A card skims the cloth and lands."""
    skim = random.uniform(0.065, 0.115)
    lands = skim - 0.03
    snap = random.uniform(0.4, 0.8) * _snap(random)
    return mix([(0, 0.25 * _slide(random, skim)), (lands, snap), (lands + 0.003, _tap(random))])


def _flip(random: RandomState) -> Signal:
    """Its corner snaps, and it falls over through the air."""
    falls = random.uniform(0.06, 0.08)
    air = 0.16 * _slide(random, falls, 400, 2200)
    return mix([(0, _snap(random)), (0.01, air), (falls, 0.7 * _tap(random))])


def _fold(random: RandomState) -> Signal:
    """Five cards are drawn together and squared."""
    edges = [(0.05 + 0.03 * card, 0.2 * _snap(random)) for card in range(5)]
    return mix([(0, 0.3 * _slide(random, 0.26, 700, 3800)), *edges, (0.24, 0.8 * _tap(random))])


def _shuffle(random: RandomState) -> Signal:
    """A riffle that gathers pace, then the deck is pushed together and squared."""
    parts = []
    for card in range(40):
        share = card / 39
        flick = struck(hiss(random, 0.02, 700 + 900 * share, 5500), 0.0003, 0.003)
        force = (0.35 + 0.65 * np.sin(np.pi * share)) * random.uniform(0.6, 1)
        parts.append((0.58 * share - 0.16 * share**2 + random.uniform(0, 0.003), force * flick))
    parts.append((0.42, 0.16 * _slide(random, 0.18)))
    parts += [(0.6, 0.8 * _tap(random)), (0.69, 0.55 * _tap(random))]
    return mix(parts)


def _clink(random: RandomState) -> Signal:
    """Clay on clay: a few inharmonic modes that die at once."""
    tuning = random.uniform(0.9, 1.1)
    modes = ((2250, 0.6, 0.008), (3650, 0.8, 0.007), (5900, 0.4, 0.004))
    click = 0.4 * struck(hiss(random, 0.02, 900, 7000), 1e-4, 0.002)
    return mix(
        [(0, click), *((0, level * ring(pitch * tuning, decay)) for pitch, level, decay in modes)]
    )


def _chip(random: RandomState) -> Signal:
    bounce = random.uniform(0.022, 0.042), random.uniform(0.2, 0.45) * _clink(random)
    return mix([(0, _clink(random)), bounce, (0, 0.3 * _tap(random))])


def _chips(random: RandomState) -> Signal:
    """A stack that bounces to rest."""
    pace = random.uniform(0.85, 1.25)
    falls = ((0, 1), (0.052, 0.7), (0.088, 0.8), (0.118, 0.35), (0.136, 0.18))
    clinks = [(pace * start, force * _clink(random)) for start, force in falls]
    return mix([*clinks, (0, 0.2 * _tap(random))])


def _push(random: RandomState) -> Signal:
    """A stack chatters as it slides over the cloth."""
    chatter = [
        (random.uniform(0.03, 0.3), random.uniform(0.1, 0.35) * _clink(random)) for _ in range(8)
    ]
    return mix(
        [(0, 0.14 * _slide(random, 0.36, 300, 2000)), *chatter, (0.33, 0.6 * _clink(random))]
    )


def _click(random: RandomState) -> Signal:
    """A fingertip on wood."""
    return mix([(0, ring(1180, 0.006)), (0, 0.6 * ring(590, 0.011)), (0, 0.15 * _tap(random))])


def _refused(random: RandomState) -> Signal:
    """Two dull knocks on the rail."""
    knock = mix([(0, ring(196, 0.022, 0.002)), (0, 0.5 * ring(410, 0.012, 0.002))])
    return mix([(0, knock), (0, 0.1 * _tap(random)), (0.1, 0.7 * knock)])


_Sound = Callable[[RandomState], Signal]
# Each effect, its number of takes, and its peak in dB below full scale. The commonest are softest.
_EFFECTS: dict[str, tuple[_Sound, int, float]] = {
    "shuffle": (_shuffle, 2, -14),
    "card": (_card, 5, -16),
    "flip": (_flip, 3, -15),
    "fold": (_fold, 1, -17),
    "chip": (_chip, 4, -14),
    "chips": (_chips, 3, -13),
    "push": (_push, 2, -15),
    "click": (_click, 1, -20),
    "refused": (_refused, 1, -19),
}
# In LUFS, over its loudest moment, before limiting. The dealer's loudest is about -21.
_STINGS: dict[str, tuple[_Sound, float]] = {
    "loss": (stings.loss, -29),
    "win": (stings.win, -18.4),
    "good_win": (stings.good_win, -16.8),
    "big_win": (stings.big_win, -13.5),
    "grand_win": (stings.grand_win, -10.4),
}
_CEILING = -5  # Leaves room for the dealer to speak over a sting.


def _wav(signal: Signal) -> bytes:
    samples = np.round(signal * 32767)
    buffer = io.BytesIO()
    with wave.open(buffer, "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(samples.astype("<i2").tobytes())
    return buffer.getvalue()


def recordings() -> Iterator[tuple[str, bytes]]:
    # NumPy promises that RandomState, unlike Generator, is the same in every version.
    for name, (sound, takes, peak) in _EFFECTS.items():
        for take in range(1, takes + 1):
            signal = sound(RandomState(51 + take))
            yield f"{name}-{take}", _wav(signal / np.abs(signal).max() * 10 ** (peak / 20))
    for name, (sound, level) in _STINGS.items():
        signal = at_loudness(level, sound(RandomState(52)), MOMENT)
        yield f"{name}-1", _wav(limited(signal, _CEILING))
