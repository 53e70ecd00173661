"""A phrase on steel pans for a loss and each tier of win. They share a key."""

from collections.abc import Iterable

import numpy as np
from numpy.random import RandomState
from synth import Signal, hiss, in_a_room, mix, moments, ring, struck

Part = tuple[float, Signal]

# Chords, in semitones above G4.
_G, _C, _D = (0, 4, 7, 12), (0, 5, 9, 12), (2, 7, 11, 14)


def _pitch(semitones: int) -> float:
    return 392 * 2 ** (semitones / 12)


def _pan(random: RandomState, note: int, decay: float) -> Signal:
    """Its octave and twelfth bloom after the strike."""
    pitch = _pitch(note) * random.uniform(0.999, 1.001)
    partials = (
        ring(pitch, decay, 0.003),
        0.6 * ring(pitch * 2.004, decay * 0.8, 0.018),
        0.22 * ring(pitch * 2.99, decay * 0.5, 0.025),
        0.06 * ring(pitch * 4.2, decay * 0.25, 0.002),
        0.06 * struck(hiss(random, 0.07, 150, 1100), 0.0008, 0.012),
    )
    return mix((0, partial) for partial in partials)


def _run(random: RandomState, start: float, step: float, notes: Iterable[int]) -> list[Part]:
    return [(start + step * at, _pan(random, note, 0.09)) for at, note in enumerate(notes)]


def _chord(random: RandomState, start: float, notes: Iterable[int], decay: float) -> list[Part]:
    return [(start + 0.008 * at, 0.55 * _pan(random, note, decay)) for at, note in enumerate(notes)]


def _roll(random: RandomState, start: float, notes: tuple[int, int], strokes: int) -> list[Part]:
    """A pan holds a note by striking it over and over."""
    return [
        (start + 0.058 * at, 0.55 * (1 - at / strokes) * _pan(random, notes[at % 2], 0.1))
        for at in range(strokes)
    ]


def _bass(start: float, note: int, decay: float = 0.14) -> list[Part]:
    pitch = _pitch(note - 24)
    return [(start, ring(pitch, decay, 0.006)), (start, 0.5 * ring(2 * pitch, 0.7 * decay, 0.006))]


def _chimes(start: float, notes: Iterable[int]) -> list[Part]:
    return [
        (start + 0.07 * at, level * ring(_pitch(note + 24) * overtone, decay, 0.001))
        for at, note in enumerate(notes)
        for overtone, level, decay in ((1, 0.2, 0.14), (2.76, 0.04, 0.05))
    ]


def _shaker(random: RandomState, step: float, strokes: int) -> list[Part]:
    return [
        (step * at, (0.16 - 0.07 * (at % 2)) * struck(hiss(random, 0.09, 5000, 11000), 0.01, 0.02))
        for at in range(strokes)
    ]


def _cymbal(random: RandomState, peak: float) -> list[Part]:
    """Swells to the second `peak`, and rings on."""
    rise = 0.5
    times = moments(rise + 1.3)
    swell = np.minimum((times / rise) ** 3, np.exp((rise - times) / 0.28))
    return [(peak - rise, 0.07 * swell * hiss(random, rise + 1.3, 4500, 12000))]


def loss(random: RandomState) -> Signal:
    """Two low notes that settle. It closes the hand, and does not mourn it."""
    notes = [(0, 0.8 * _pan(random, -5, 0.05)), (0.13, _pan(random, -8, 0.07))]
    return in_a_room(random, mix(notes), 0.25, 0.15)


def win(random: RandomState) -> Signal:
    """Heard in nearly half of all hands, so it is only two notes."""
    notes = [(0, 0.8 * _pan(random, 7, 0.07)), (0.1, _pan(random, 12, 0.1))]
    return in_a_room(random, mix(notes), 0.25, 0.15)


def good_win(random: RandomState) -> Signal:
    parts = _run(random, 0, 0.09, (0, 4, 7)) + _chord(random, 0.27, (7, 12, 16), 0.15)
    return in_a_room(random, mix(parts + _bass(0.27, 0)), 0.4, 0.2)


def big_win(random: RandomState) -> Signal:
    parts = [
        *_run(random, 0, 0.08, (0, 4, 7, 12)),
        *_chord(random, 0.32, _C, 0.1),
        *_chord(random, 0.56, _D, 0.1),
        *_chord(random, 0.8, (*_G, 16), 0.18),
        *_bass(0.32, 5),
        *_bass(0.56, 7),
        *_bass(0.8, 0, 0.2),
        *_roll(random, 0.88, (12, 16), 9),
        *_shaker(random, 0.08, 11),
        *_chimes(0.86, (0, 4, 7, 12)),
    ]
    return in_a_room(random, mix(parts), 0.5, 0.24)


def grand_win(random: RandomState) -> Signal:
    """Two bars of calypso, three and three and two, into a long roll."""
    beat, home = 0.105, 16 * 0.105
    bars = ((0, _G, 0), (3, _G, 4), (6, _G, 7), (8, _C, 5), (11, _C, 9), (14, _D, 7))
    tune = ((0, 12), (2, 16), (3, 19), (5, 16), (6, 19), (8, 21), (10, 17), (11, 21), (13, 19))
    parts = [(at * beat, _pan(random, note, 0.1)) for at, note in (*tune, (14, 23))]
    for at, chord, root in bars:
        parts += _chord(random, at * beat, chord[:3], 0.08) + _bass(at * beat, root, 0.11)
    parts += [
        *_chord(random, home, (*_G, 16, 24), 0.24),
        *_bass(home, 0, 0.26),
        *_roll(random, home + 0.08, (19, 24), 17),
        *_shaker(random, beat, 17),
        *_cymbal(random, home),
        *_chimes(home + 0.1, (0, 4, 7, 12, 7, 12, 16, 19)),
    ]
    return in_a_room(random, mix(parts), 0.6, 0.26)
