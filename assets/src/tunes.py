"""A tune for each room, written for this game. band.py explains the notation.

Each has a first strain with an open and a closed ending, a bridge, and a quieter interlude. Their
keys lie close to the G major of the stings, which are heard over them.
"""

from band import Chorus, Drum, Part, Sound, Strain, Tune


def _foxtrot() -> Tune:
    """The liner's dance band, in C."""
    head = Strain(
        "C6 | E7 | A7 | Dm7",
        "E5:3 G5:1 A5:2 G5:2 | G#5:3 E5:1 D5:4 | C#5:3 E5:1 G5:2 E5:2 | F5:6 r:2",
    )
    question = head.then(
        "Fmaj7 Fm6 | Em7 A7 | D7 | Dm7 G7",
        "A5:2 F5:2 Ab5:2 F5:2 | G5:3 E5:1 C#5:2 E5:2 | F#5:2 E5:1 D5:3 A4:2 | D5:4 r:2 B4:1 D5:1",
    )
    answer = head.then(
        "Fmaj7 Fm6 | Em7 A7 | Dm7 G7 | C6",
        "A5:2 C6:2 Ab5:2 F5:2 | G5:3 B5:1 A5:2 E5:2 | F5:2 A4:2 B4:2 D5:2 | C5:6 r:2",
    )
    bridge = Strain(
        "Gm7 | C7 | F6 | F6 | Am7 | D7 | Dm7 | G7",
        "r:2 Bb4:1 D5:1 F5:4 | E5:2 D5:2 C5:2 Bb4:2 | A4:3 C5:1 D5:4 | r:8 |"
        "r:2 C5:1 E5:1 G5:4 | F#5:2 E5:2 D5:2 C5:2 | F5:3 E5:1 D5:2 A4:2 | B4:4 D5:2 r:2",
    )
    interlude = Strain(
        "Am7 | Em7 | F6 | C6 | F6 F#dim | C6 A7 | D7 | G7",
        "r:1 E5:1 A5:1 B5:1 C6:4 | B5:2 G5:6 | r:1 D5:1 F5:1 G5:1 A5:4 | G5:2 E5:6 |"
        "D5:2 F5:2 Eb5:2 A5:2 | G5:4 E5:2 C#5:2 | D5:1 E5:1 F#5:1 A5:5 | G5:4 r:4",
    )
    return Tune(
        112,
        (
            Chorus(question, Sound.CLARINET, tacet=(Sound.STRINGS,)),
            Chorus(answer, Sound.CLARINET, tacet=(Sound.STRINGS,)),
            Chorus(bridge, Sound.MUTED_TRUMPET),
            Chorus(answer, Sound.CLARINET),
            Chorus(interlude, Sound.PIANO, tacet=(Drum.BRUSH, Sound.JAZZ_GUITAR)),
            Chorus(answer, Sound.VIBES),
        ),
        (
            Part(Sound.DOUBLE_BASS, "R--.F--. R--.F-A-", -3),
            Part(Sound.JAZZ_GUITAR, "o.x.o.x.", -6, -0.6),
            Part(Sound.STRINGS, "o-------", -9, 0.6),
            Part(Drum.BRUSH, "o.xoo.xo", -16, 0.3),
            Part(Drum.PEDAL, "..x...x.", -21, 0.5),
        ),
        swing=0.3,
    )


def _bossa_nova() -> Tune:
    """The grand casino by moonlight, in D."""
    head = Strain(
        "Dmaj7 | Bm7 | Gmaj7 | Gm6",
        "r:1 A4:1 C#5:1 E5:2 F#5:3 | A5:3 F#5:5 | r:1 B4:1 D5:1 F#5:2 A5:3 | G5:3 E5:5",
    )
    question = head.then(
        "F#m7 | Fdim | Em7 | A7",
        "E5:3 C#5:2 A4:3 | D5:3 B4:2 G#4:3 | G4:1 B4:2 D5:2 F#5:3 | E5:5 r:3",
    )
    answer = head.then(
        "F#m7 B7 | Em7 A7 | D6 | D6",
        "A5:3 E5:1 D#5:2 F#5:2 | G5:3 B4:1 C#5:2 E5:2 | D5:7 r:1 | r:8",
    )
    bridge = Strain(
        "Gm7 | C7 | Fmaj7 | Bbmaj7 | Em7b5 | A7 | Em7 | A7",
        "Bb5:3 A5:2 G5:2 F5:1 | E5:3 G5:5 | A5:3 G5:2 F5:2 E5:1 | D5:3 F5:5 |"
        "G5:3 E5:2 D5:2 Bb4:1 | C#5:3 E5:5 | r:1 B4:2 D5:2 G5:3 | E5:4 r:4",
    )
    interlude = Strain(
        "Bm7 | E7 | Am7 | D7 | Gmaj7 | C7 | F#m7 B7 | Em7 A7",
        "F#5:6 D5:2 | G#5:5 r:3 | E5:6 C5:2 | F#5:5 r:3 |"
        "D5:3 B4:2 F#5:3 | E5:3 D5:2 Bb4:3 | A4:3 C#5:1 D#5:4 | E5:3 D5:1 C#5:2 r:2",
    )
    return Tune(
        120,
        (
            Chorus(question, Sound.VIBES, tacet=(Sound.STRINGS,)),
            Chorus(answer, Sound.VIBES, tacet=(Sound.STRINGS,)),
            Chorus(bridge, Sound.FLUTE),
            Chorus(answer, Sound.FLUTE),
            Chorus(interlude, Sound.PIANO, tacet=(Drum.RIM,)),
            Chorus(answer, Sound.PIANO, tacet=(Sound.STRINGS,)),
        ),
        (
            Part(Sound.DOUBLE_BASS, "R--RF--F", -3),
            Part(Sound.NYLON_GUITAR, "x-.o-.x- ..x-.o-.", -4, -0.6),
            Part(Sound.STRINGS, "o-------", -10, 0.6),
            Part(Drum.RIM, "x..x..x. ..x..x..", -19, 0.3),
            Part(Drum.SHAKER, "xoxoxoxo", -19, 0.7),
        ),
    )


def _slow_swing() -> Tune:
    """The night club's quartet, in A minor."""
    head = Strain(
        "Am7 | Dm7 | Bm7b5 | E7",
        "r:1 E5:1 G5:1 A5:3 G5:1 E5:1 | F5:3 D5:3 r:2 |"
        "r:1 D5:1 F5:1 A5:3 F5:1 D5:1 | E5:3 B4:3 r:2",
    )
    question = head.then(
        "Am7 | F7 | Bm7b5 | E7",
        "C5:2 E5:1 G5:3 E5:2 | Eb5:3 D5:1 C5:2 A4:2 | B4:2 D5:1 F5:3 D5:2 | G#4:4 r:4",
    )
    answer = head.then(
        "Am7 C7 | F7 E7 | Am6 | Am6",
        "C6:3 A5:1 Bb5:2 G5:2 | A5:2 Eb5:2 D5:2 B4:2 | C5:1 A4:6 r:1 | r:8",
    )
    bridge = Strain(
        "Dm7 | G7 | Cmaj7 | Fmaj7 | F#m7b5 | B7 | Bm7b5 | E7",
        "A5:5 F5:1 E5:1 D5:1 | B4:2 D5:1 F5:5 | G5:5 E5:1 D5:1 C5:1 | A4:2 C5:1 E5:5 |"
        "r:1 A4:1 C5:1 E5:3 F#5:2 | D#5:6 r:2 | D5:3 F5:1 A5:2 F5:2 | E5:5 r:3",
    )
    interlude = Strain(
        "Fmaj7 | Em7 | Dm7 | Am7 | Dm7 | Am7 | F7 | E7",
        "r:2 A5:1 C6:1 A5:1 E5:3 | r:2 G5:1 B5:1 G5:1 D5:3 | r:2 F5:1 A5:1 F5:1 C5:3 | E5:4 r:4 |"
        "r:1 A4:1 C5:1 D5:1 F5:2 A5:2 | G5:1 E5:5 r:2 | Eb5:1 F5:1 Eb5:1 C5:3 A4:2 | B4:4 r:4",
    )
    return Tune(
        90,
        (
            Chorus(question, Sound.TENOR_SAX, -1, tacet=(Drum.RIDE,)),
            Chorus(answer, Sound.TENOR_SAX, -1),
            Chorus(bridge, Sound.VIBES),
            Chorus(interlude, Sound.PIANO, tacet=(Drum.RIDE,)),
            Chorus(answer, Sound.MUTED_TRUMPET),
        ),
        (
            Part(Sound.DOUBLE_BASS, "R-T-F-A-", -2),
            Part(Sound.RHODES, "x--o---. ...x--o-", -5, -0.6),
            Part(Drum.RIDE, "x.xox.xo", -19, 0.7),
            Part(Drum.SWIRL, "o---o---", -19, -0.3),
            Part(Drum.PEDAL, "..x...x.", -21, 0.4),
        ),
        swing=0.33,
    )


def _waltz() -> Tune:
    """The private salon's Antillean waltz, in E minor and then G."""
    head = Strain(
        "Em | Am | B7 | Em",
        "B4:1 E5:2 F#5:1 G5:2 | A5:3 E5:1 C5:2 | B4:1 D#5:2 F#5:1 A5:2 | G5:4 E5:2",
    )
    question = head.then(
        "C | Am6 | F#7 | B7", "E5:1 G5:2 E5:1 C6:2 | A5:3 F#5:1 E5:2 | C#5:2 E5:2 A#4:2 | B4:4 r:2"
    )
    answer = head.then(
        "E7 | Am | B7 | Em", "G#5:1 B5:2 G#5:1 D5:2 | C5:3 E5:1 A5:2 | F#5:3 B4:1 D#5:2 | E5:4 r:2"
    )
    major = Strain(
        "G | Bm | C | G", "D5:2 G5:2 B5:2 | F#5:5 D5:1 | E5:2 G5:2 C6:2 | B5:3 A5:1 G5:2"
    )
    bridge = major.then(
        "Am | D7 | G | D7", "E5:1 A5:2 G5:1 E5:2 | F#5:3 E5:1 D5:2 | B4:2 D5:2 G5:2 | A5:4 r:2"
    )
    return_ = major.then(
        "Am | D7 | G | B7", "C6:1 A5:2 E5:1 C5:2 | D5:3 F#5:1 A5:2 | G5:6 | F#5:2 D#5:2 r:2"
    )
    interlude = Strain(
        "Cmaj7 | G | Am | Em | Cmaj7 | Am6 | B7 | B7",
        "G5:4 E5:2 | D5:6 | E5:4 C5:2 | B4:6 | G5:2 B5:2 G5:2 | F#5:4 E5:2 | D#5:6 | r:6",
    )
    return Tune(
        105,
        (
            Chorus(question, Sound.PIANO, tacet=(Sound.STRINGS,)),
            Chorus(answer, Sound.PIANO, tacet=(Sound.STRINGS,)),
            Chorus(bridge, Sound.FLUTE),
            Chorus(return_, Sound.PIANO),
            Chorus(interlude, Sound.CELESTA, tacet=(Sound.PIZZICATO,)),
            Chorus(question, Sound.OBOE),
            Chorus(answer, Sound.PIANO),
        ),
        (
            Part(Sound.DOUBLE_BASS, "R---..", -5),
            Part(Sound.HARP, "1234-3 123-42", -4, -0.6),
            Part(Sound.PIZZICATO, "..o.o. ...oo.", -11, 0.5),
            Part(Sound.STRINGS, "o-----", -8, 0.6),
        ),
        bar=6,
    )


def _calypso() -> Tune:
    """Pans on the terrace at sunset, in G."""
    head = Strain(
        "G | C | D7 | G",
        "B4:1 D5:2 G5:2 D5:1 B4:2 | C5:1 E5:2 G5:3 r:2 |F#5:1 A5:2 F#5:2 D5:1 C5:2 | B4:3 D5:3 r:2",
    )
    question = head.then(
        "Em | Am | A7 | D7",
        "E5:1 G5:2 B5:2 G5:1 E5:2 | A5:3 E5:3 C5:2 | C#5:1 E5:2 G5:2 E5:1 C#5:2 | D5:4 r:4",
    )
    answer = head.then(
        "G7 | C Cm | G D7 | G",
        "D5:1 F5:2 B5:2 A5:1 G5:2 | E5:3 G5:1 Eb5:2 C5:2 | B4:1 D5:2 B4:1 A4:2 F#4:2 | G4:4 r:4",
    )
    bridge = Strain(
        "C | D7 | Bm7 | Em | Am7 | D7 | G6 | D7",
        "r:1 G5:1 G5:1 G5:2 E5:1 G5:2 | A5:3 F#5:3 r:2 | r:1 F#5:1 F#5:1 F#5:2 D5:1 F#5:2 |"
        "G5:3 E5:3 r:2 | r:1 E5:1 E5:1 E5:2 C5:1 E5:2 |"
        "F#5:3 A5:3 C6:2 | B5:3 G5:3 E5:2 | D5:4 r:4",
    )
    interlude = Strain(
        "Em7 | Bm7 | Cmaj7 | G | Em7 | A7 | Am7 | D7",
        "B5:3 G5:5 | A5:3 F#5:5 | G5:3 E5:3 C5:2 | D5:5 r:3 |"
        "B4:3 E5:3 G5:2 | A5:3 E5:5 | G5:3 E5:3 C5:2 | A4:4 r:4",
    )
    return Tune(
        108,
        (
            Chorus(question, Sound.STEEL_PAN, tacet=(Sound.MARIMBA,)),
            Chorus(answer, Sound.STEEL_PAN),
            Chorus(bridge, Sound.VIBES),
            Chorus(answer, Sound.STEEL_PAN),
            Chorus(interlude, Sound.FLUTE, tacet=(Drum.HIGH_CONGA, Drum.LOW_CONGA)),
            Chorus(answer, Sound.JAZZ_GUITAR, tacet=(Sound.MARIMBA,)),
        ),
        (
            Part(Sound.DOUBLE_BASS, "R--T-.F-", -3),
            Part(Sound.NYLON_GUITAR, ".xo.x-ox", -6, -0.6),
            Part(Sound.MARIMBA, "1.34.23. 1.3.42.3", -8, 0.6),
            Part(Drum.SHAKER, "xooxooxo", -18, 0.7),
            Part(Drum.HIGH_CONGA, "...o..x. ...o.o..", -17, -0.4),
            Part(Drum.LOW_CONGA, ".......o ......xo", -18, -0.2),
        ),
    )


def _rocksteady() -> Tune:
    """A bright morning in the yacht harbour, in D."""
    head = Strain(
        "D | F#m | G | A",
        "F#5:2 A5:2 r:1 F#5:1 E5:1 D5:1 | C#5:3 A4:3 r:2 |B4:2 D5:2 r:1 G5:1 F#5:1 D5:1 | E5:6 r:2",
    )
    question = head.then(
        "Bm | G | Em7 | A7",
        "F#5:2 B5:2 r:1 A5:1 F#5:2 | G5:3 D5:3 r:2 | E5:1 F#5:1 G5:2 D5:2 B4:2 | C#5:4 r:4",
    )
    answer = head.then(
        "Bm | G Gm | D A7 | D",
        "F#5:2 B5:2 r:1 A5:1 F#5:2 | B5:3 G5:1 Bb5:2 G5:2 | A5:2 F#5:2 E5:2 C#5:2 | D5:5 r:3",
    )
    bridge = Strain(
        "G | D | Em7 | Bm | C | G | E7 | A7",
        "r:1 B4:1 D5:1 G5:1 B5:4 | A5:2 F#5:4 r:2 | r:1 G4:1 B4:1 E5:1 G5:4 | F#5:2 D5:4 r:2 |"
        "E5:3 G5:3 E5:2 | D5:3 B4:3 D5:2 | E5:2 G#5:2 B5:2 G#5:2 | A5:4 r:4",
    )
    interlude = Strain(
        "Em7 | F#m7 | Gmaj7 | F#m7 | Em7 | F#m7 | G | A7",
        "r:2 B4:1 D5:1 E5:4 | r:2 C#5:1 E5:1 F#5:4 | r:2 D5:1 F#5:1 B5:4 | A5:4 r:4 |"
        "G5:3 E5:1 B4:4 | A5:3 F#5:1 C#5:4 | B4:2 D5:2 G5:2 B5:2 | E5:4 r:4",
    )
    return Tune(
        96,
        (
            Chorus(question, Sound.MARIMBA, tacet=(Sound.ORGAN,)),
            Chorus(answer, Sound.MARIMBA),
            Chorus(bridge, Sound.FLUTE),
            Chorus(interlude, Sound.RHODES, tacet=(Drum.RIM, Drum.KICK)),
            Chorus(answer, Sound.STEEL_GUITAR),
        ),
        (
            Part(Sound.BASS_GUITAR, "R-.RF-T. R-.TF-..", -3),
            Part(Sound.JAZZ_GUITAR, "..x...x. ..x...xo", -7, -0.6),
            Part(Sound.ORGAN, ".o.o.o.o", -12, 0.6),
            Part(Drum.KICK, "....o...", -15),
            Part(Drum.RIM, "....x...", -18, 0.2),
            Part(Drum.HI_HAT, "xoxoxoxo", -21, 0.6),
        ),
        swing=0.14,
    )


TUNES = {
    "navy": _foxtrot(),
    "emerald": _bossa_nova(),
    "wine": _slow_swing(),
    "violet": _waltz(),
    "lagoon": _calypso(),
    "slate": _rocksteady(),
}
