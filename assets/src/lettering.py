"""Our own numerals and capitals: the path of a broad pen, 100 units high."""

from svg import group, line, number, place

PEN = 21
# Each glyph's width and the pen's path. Ends are cut square, so stems overshoot by half a pen.
_GLYPHS = {
    "0": (56, "M28 0C8 0 0 18 0 50S8 100 28 100S56 82 56 50S48 0 28 0Z"),
    "1": (20, "M-9 18L14 0H20V110"),
    "2": (60, "M1 30C0 10 13 0 30 0S59 10 59 27C59 56 4 66 2 100H69"),
    "3": (60, "M-5 0H55L26 39C48 37 61 50 61 68C61 89 47 100 29 100C14 100 3 93-2 80"),
    "4": (62, "M47 110V0H42L-2 68V73H73"),
    "5": (60, "M62 0H9L4 48C24 30 61 36 61 68C61 89 47 100 29 100C14 100 3 93-2 81"),
    "6": (
        60,
        "M56 8C30-12 0 4 0 54C0 86 10 100 31 100C49 100 61 88 61 70S49 41 32 41C16 41 3 52 1 68",
    ),
    "7": (60, "M-7 0H60V4C38 34 25 66 23 110"),
    "8": (
        60,
        "M30 46C14 46 4 37 4 23S14 0 30 0S56 9 56 23S46 46 30 46C11 46-1 57-1 73S11 100 30 100"
        "S61 89 61 73S49 46 30 46Z",
    ),
    "9": (
        60,
        "M4 92C30 112 60 96 60 46C60 14 50 0 29 0C11 0-1 12-1 30S11 59 28 59C44 59 57 48 59 32",
    ),
    "A": (68, "M0 100L31 0H37L68 100M11 68H57M-14 100H20M48 100H82"),
    "J": (56, "M24 0H70M49 0V70C49 90 40 100 24 100S-1 90-1 68"),
    "K": (66, "M4 0V100M-12 0H22M-12 100H22M60 0L6 60M28 38L64 100M43 0H76M46 100H80"),
    "Q": (66, "M32 0C9 0-1 18-1 50S9 100 32 100S65 82 65 50S55 0 32 0ZM28 68L52 102Q60 114 76 112"),
    # The ten's two figures must fit where one does on the other cards.
    "T": (80, "M0-10V110M57 0C40 0 34 16 34 50S40 100 57 100S80 84 80 50S74 0 57 0Z"),
}
_GAP = PEN + 11


def text_width(text: str) -> float:
    """From the first pen centre to the last, at a height of 100."""
    return sum(_GLYPHS[glyph][0] for glyph in text) + _GAP * (len(text) - 1)


def lettering(text: str, x: float, y: float, height: float, ink: str, squeeze: float = 1) -> str:
    """Centred on (x, y). `height` includes the pen, and "T" is drawn as 10."""
    left = -text_width(text) / 2
    glyphs = []
    for glyph in text:
        width, path = _GLYPHS[glyph]
        glyphs.append(place(left, -50, line(path, ink, PEN)))
        left += width + _GAP
    squeezed = group(*glyphs, transform=f"scale({number(squeeze)} 1)", stroke_linecap="butt")
    return place(x, y, squeezed, scale=height / (100 + PEN))
