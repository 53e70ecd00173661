"""Render each room's loop of music and ambience: python assets/src/music.py [ROOM ...]

docs/developers/building.md lists what this needs. The sound font is never shipped.
"""

import argparse
import subprocess
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import soundfile
from ambience import AMBIENCE
from band import Drum, Note, Sound, Tune, accompaniment, harmony, solo
from mido import Message, MidiFile, MidiTrack
from numpy.random import RandomState
from synth import MOMENT, RATE, Signal, at_loudness, hiss, panned, struck
from tunes import TUNES

from caribstud_gui.resources import ASSETS
from caribstud_gui.ui.sound.cues import music_in

_LOUDNESS = -25  # LUFS.
_TICKS = 960  # A second, at MIDI's usual tempo and resolution.
_DRUMS, _BRUSH_KIT = 9, 40  # A channel, and its program.
_PHRASE = 8  # Seconds. A player is balanced by their loudest phrase, however long they rest.
_HALL, _WETNESS = 1.9, 0.38


def _midi(tune: Tune, sound: Sound | Drum, notes: Iterable[Note], random: RandomState) -> MidiFile:
    """Nobody plays quite in time, or twice with the same force."""

    def tick(quaver: float) -> int:
        swung = quaver + tune.swing * (1 - abs(quaver % 2 - 1))
        return round(swung * 30 / tune.tempo * _TICKS)

    channel, program = (_DRUMS, _BRUSH_KIT) if isinstance(sound, Drum) else (0, sound)
    events = []
    for note in notes:
        late, force = random.randint(10), note.force + random.randint(-4, 5)
        events.append((tick(note.start) + late, note.key, force))
        events.append((tick(note.start + note.length), note.key, 0))
    track, now = MidiTrack([Message("program_change", channel=channel, program=program)]), 0
    for at, key, force in sorted(events):
        track.append(Message("note_on", channel=channel, note=key, velocity=force, time=at - now))
        now = at
    # FluidSynth stops at the last event, so one more lets the notes ring out.
    track.append(Message("note_off", channel=channel, time=4 * _TICKS))
    return MidiFile(tracks=[track])


def _played(midi: MidiFile, font: Path, frames: int) -> Signal:
    """Dry and in mono. What rings on past the end is laid over the start."""
    with TemporaryDirectory() as folder:
        score, take = Path(folder, "score.mid"), Path(folder, "take.wav")
        midi.save(score)
        options = f"-niq -R0 -C0 -g1 -r{RATE} -Ofloat -o synth.dynamic-sample-loading=1".split()
        subprocess.run(["fluidsynth", *options, "-F", take, font, score], check=True)
        signal = soundfile.read(take)[0].mean(axis=1)
    return np.asarray(np.pad(signal, (0, -len(signal) % frames)).reshape(-1, frames).sum(axis=0))


def _in_the_hall(random: RandomState, band: Signal) -> Signal:
    """The convolution is circular, so the end's echo is heard at the start."""
    walls = np.stack([struck(hiss(random, _HALL, 250, 3500), 0.03, _HALL / 7) for _ in "LR"], 1)
    walls /= np.sqrt(np.sum(walls**2, axis=0))
    spectrum = np.fft.rfft(band, axis=0)
    spectrum += _WETNESS * spectrum.mean(axis=1)[:, None] * np.fft.rfft(walls, len(band), axis=0)
    return np.fft.irfft(spectrum, len(band), axis=0)


def _loop(room: str, font: Path) -> Signal:
    tune, random = TUNES[room], RandomState(52)
    frames = round(len(harmony(tune)) * 30 / tune.tempo * RATE)
    soloists = dict.fromkeys(chorus.soloist for chorus in tune.form)
    players = [
        *((each, solo(tune, each), 0.0, 0.2 * (-1) ** at) for at, each in enumerate(soloists)),
        *((part.sound, accompaniment(tune, part), part.level, part.pan) for part in tune.parts),
    ]
    band = np.zeros((frames, 2))
    for sound, notes, level, pan in players:
        take = _played(_midi(tune, sound, notes, random), font, frames)
        band += panned(at_loudness(level, take, _PHRASE), pan)
    whole = at_loudness(0, _in_the_hall(random, band))
    for layer, level in AMBIENCE[room]:
        whole += at_loudness(level, layer(random, frames), MOMENT)
    # The file begins just ahead of the first beat, where it is quiet and the codec errs least.
    return np.roll(at_loudness(_LOUDNESS, whole), RATE // 20, axis=0)


def main() -> None:
    parser = argparse.ArgumentParser(description="Render the rooms' music.")
    parser.add_argument("rooms", nargs="*", metavar="ROOM", help="such as navy; by default all")
    parser.add_argument("--font", type=Path, default=Path("/usr/share/sounds/sf2/FluidR3_GM.sf2"))
    arguments = parser.parse_args()
    if unknown := set(arguments.rooms) - set(TUNES):
        parser.error(f"there is no room called {', '.join(sorted(unknown))}")
    if not arguments.font.is_file():
        parser.error(f"there is no sound font at {arguments.font}")
    for room in arguments.rooms or TUNES:
        loop, path = _loop(room, arguments.font), ASSETS / music_in(room)
        path.parent.mkdir(exist_ok=True)
        with soundfile.SoundFile(path, "w", RATE, 2, compression_level=0.7) as file:
            # The encoder keeps a whole write on the stack.
            for block in np.array_split(loop, 100):
                file.write(block)


if __name__ == "__main__":
    main()
