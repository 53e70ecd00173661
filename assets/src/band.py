"""Turns a lead sheet and a groove into the notes that each player plays.

Time is in quavers. Bars are parted by |, and the chords of a bar share it equally. A melody's
note is its name, its octave and its length, as in F#5:3; r is a rest.
"""

import re
from collections.abc import Iterator
from enum import IntEnum
from itertools import product
from typing import NamedTuple


class Sound(IntEnum):
    """General MIDI programs."""

    PIANO = 0
    RHODES = 4
    CELESTA = 8
    VIBES = 11
    MARIMBA = 12
    ORGAN = 16
    NYLON_GUITAR = 24
    STEEL_GUITAR = 25
    JAZZ_GUITAR = 26
    DOUBLE_BASS = 32
    BASS_GUITAR = 33
    PIZZICATO = 45
    HARP = 46
    STRINGS = 49
    MUTED_TRUMPET = 59
    TENOR_SAX = 66
    OBOE = 68
    CLARINET = 71
    FLUTE = 73
    STEEL_PAN = 114


class Drum(IntEnum):
    """Keys of the brush kit."""

    KICK = 36
    RIM = 37
    BRUSH = 38
    SWIRL = 40
    HI_HAT = 42
    PEDAL = 44
    RIDE = 51
    HIGH_CONGA = 63
    LOW_CONGA = 64
    SHAKER = 70


class Part(NamedTuple):
    """Its rhythm has a mark for each quaver: . is a rest and - holds the note before.

    x is the chord, or a stroke of a drum, and o is the same more softly. 1 to 4 are the chord's
    notes from the bottom. R, T and F are the bass's root, third and fifth, and A leads to the next.
    """

    sound: Sound | Drum
    rhythm: str
    level: float  # In LU, against the melody.
    pan: float = 0  # From -1 on the left to 1.


class Strain(NamedTuple):
    chords: str
    melody: str

    def then(self, chords: str, melody: str) -> "Strain":
        return Strain(f"{self.chords} | {chords}", f"{self.melody} | {melody}")


class Chorus(NamedTuple):
    strain: Strain
    soloist: Sound
    octave: int = 0
    tacet: tuple[Sound | Drum, ...] = ()


class Tune(NamedTuple):
    tempo: int  # Crotchets a minute.
    form: tuple[Chorus, ...]
    parts: tuple[Part, ...]
    bar: int = 8
    swing: float = 0  # How late an off-beat comes, in quavers.


class Note(NamedTuple):
    start: float
    length: float
    key: int
    force: int


class Chord(NamedTuple):
    root: int
    steps: tuple[int, ...]


_STEPS = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "6": (0, 4, 7, 9),
    "m6": (0, 3, 7, 9),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "m7b5": (0, 3, 6, 10),
    "dim": (0, 3, 6, 9),
}
_MIDDLE = 59  # Chords are voiced round this key, under the melody.


def _pitch(name: str) -> tuple[int, str]:
    """Semitones above C, and what follows the note's name."""
    match = re.fullmatch(r"([A-G])([#b]?)(.*)", name)
    assert match, name
    return "C D EF G A B".index(match[1]) + {"#": 1, "b": -1, "": 0}[match[2]], match[3]


def harmony(tune: Tune) -> list[Chord]:
    """The chord at each quaver."""
    chords = []
    for chorus in tune.form:
        for names in map(str.split, chorus.strain.chords.split("|")):
            for root, kind in map(_pitch, names):
                chords += [Chord(root, _STEPS[kind])] * (tune.bar // len(names))
    return chords


def _choruses(tune: Tune) -> Iterator[tuple[range, Chorus]]:
    start = 0
    for chorus in tune.form:
        bars = chorus.strain.chords.count("|") + 1
        assert bars == chorus.strain.melody.count("|") + 1, chorus.strain
        yield range(start, start := start + bars * tune.bar), chorus


def solo(tune: Tune, soloist: Sound) -> Iterator[Note]:
    """Higher and longer notes are leant on, and each four bars swell and fall."""
    for quavers, chorus in _choruses(tune):
        if chorus.soloist is not soloist:
            continue
        now = quavers.start
        for bar, notes in enumerate(chorus.strain.melody.split("|")):
            for name, length in ((w[:-2], int(w[-1])) for w in notes.split()):
                if name != "r":
                    pitch, octave = _pitch(name)
                    key = pitch + 12 * (int(octave) + 1)
                    force = 62 + (key - 74) // 2 + min(length, 4) + (0, 3, 6, -2)[bar % 4]
                    yield Note(now, length - 0.12, key + 12 * chorus.octave, force)
                now += length
            assert now == quavers.start + (bar + 1) * tune.bar, notes


def _voiced(chord: Chord, last: list[int]) -> list[int]:
    """The voicing that moves least, with no two notes a semitone apart."""
    steps = (*chord.steps, 0)[:4]
    choices = [[k for k in range(50, 70) if (k - chord.root - s) % 12 == 0] for s in steps]

    def strain(keys: list[int]) -> float:
        clashes = sum(keys[at + 1] - keys[at] < 2 for at in range(3))
        moved = sum(abs(key - was) for key, was in zip(keys, last, strict=True))
        return 100 * clashes + moved + abs(sum(keys) - 4 * _MIDDLE) / 2

    return min(map(sorted, product(*choices)), key=strain)


def _bass(mark: str, chord: Chord, coming: Chord, fresh: bool) -> int:
    """A chord that has only just come is given its root, whatever the mark."""
    if mark == "A" and coming != chord:
        return 33 + (coming.root - 33) % 12 - 1
    step = 0 if fresh else chord.steps["RTF".index(mark.replace("A", "T"))]
    return 33 + (chord.root - 33) % 12 + step


def accompaniment(tune: Tune, part: Part) -> Iterator[Note]:
    chords, voicing, last = harmony(tune), [52, 57, 61, 66], None
    rhythm = part.rhythm.replace(" ", "")
    for quavers, chorus in _choruses(tune):
        for now in () if any(part.sound is each for each in chorus.tacet) else quavers:
            mark, chord = rhythm[now % len(rhythm)], chords[now]
            ahead = (rhythm * 2)[now % len(rhythm) + 1 :]
            length = 1 + len(ahead) - len(ahead.lstrip("-"))
            if mark == "-" and chord != chords[now - 1]:  # A held note follows the harmony.
                mark = "R" if "R" in rhythm else "o"
            if mark in ".-":
                continue
            held = next((n for n in range(length) if chords[(now + n) % len(chords)] != chord), 0)
            if chord != last:
                voicing = _voiced(chord, voicing)
            if isinstance(part.sound, Drum):
                keys = [int(part.sound)]
            elif mark in "RTFA":
                keys = [_bass(mark, chord, chords[(now + length) % len(chords)], chord != last)]
            else:
                keys = [voicing[int(mark) - 1]] if mark.isdigit() else voicing
            last = chord
            force = (50 if mark == "o" else 66) + 5 * (now % tune.bar == 0)
            # The notes of a chord are spread a little, as by a hand.
            for place, key in enumerate(keys):
                yield Note(now + 0.025 * place, (held or length) - 0.15, key, force)
