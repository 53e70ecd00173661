"""The aces. By custom the Ace of Spades is the maker's showpiece."""

from palette import DEEP_GOLD, GOLD, PALE_GOLD, PAPER
from suits import SIGNS, pip
from svg import (
    flat,
    frond,
    group,
    leaf,
    line,
    oval,
    place,
    polar,
    quadratic,
    star,
    symmetric,
    xy,
)


def palm(colour: str) -> str:
    """A coconut palm whose crown is at the origin, about 70 across and 50 down to the ground."""
    fronds = (
        "M0 0C3-12 10-21 20-24L16-18 18-19 13-13 15-13 9-7 10-7Z"
        "M0 0C9-13 23-16 34-8L27-8 28-5 21-7 21-3 15-5 14-1 9-3Z"
        "M0 0C14-5 29 1 33 14L27 9 26 12 21 6 19 9 15 3 12 6 8 2Z"
        "M0 0C11 3 19 12 18 24L15 18 13 20 11 13 9 14 6 8 4 8Z"
    )
    trunk = "M-2 0H2Q1 28 6 50H-4Q-4 26-2 0Z"
    return group(symmetric(flat(fronds, colour)), flat(trunk + leaf((0, 0), 0, 27, 5), colour))


def _ace_of_spades(ink: str) -> str:
    wreath = ((10, 102), (62, 108), (52, 76))
    rays = "".join(
        f"M{xy(polar(40, turn), polar(104 if turn % 12 else 116, turn))}"
        for turn in range(-30, 31, 6)
    ) + "".join(
        f"M{xy(polar(40, side * turn), polar(136 - turn * 1.05, side * turn))}"
        for turn in range(36, 61, 6)
        for side in (-1, 1)
    )
    waves = "".join(f"M{x} 38q6 6 12 0q6 6 12 0q6 6 12 0" for x in (-56, 20))
    return place(
        125,
        172,
        line(rays, GOLD, 1.4),
        symmetric(flat(frond(wreath, 13, 20, 4), DEEP_GOLD), line(quadratic(wreath), DEEP_GOLD, 2)),
        place(0, 0, line(SIGNS["s"], PAPER, 7), flat(SIGNS["s"], ink), scale=1.72),
        place(0, 0, line(SIGNS["s"], GOLD, 1.1), scale=1.54),
        place(0, -14, palm(PALE_GOLD), scale=1.02),
        line(waves, GOLD, 1.8),
        flat(star((0, -56), 7, 2, 4) + star((-50, 16), 6, 2, 4) + star((50, 16), 6, 2, 4), GOLD),
        flat(star((0, 107), 12, 4, 4) + oval(0, 126, 2.5), DEEP_GOLD),
    )


def ace(suit: str, ink: str) -> str:
    if suit == "s":
        return _ace_of_spades(ink)
    return group(
        pip(suit, 125, 175, 128, ink), place(125, 175, line(SIGNS[suit], PAPER, 1.2), scale=1.12)
    )
