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
    wreath = ((10, 102), (62, 108), (54, 76))
    rays = "".join(
        leaf(polar(50, turn), turn, (72 if turn % 12 else 86) - abs(turn) * 0.8, 2)
        for turn in range(-48, 49, 6)
    )
    inlay = "M0-76C20-42 70-18 70 19C70 38 57 50 43 50C26 50 16 40 11 26"
    return place(
        125,
        176,
        flat(rays, GOLD),
        symmetric(flat(frond(wreath, 8, 17, 4), DEEP_GOLD), line(quadratic(wreath), DEEP_GOLD, 2)),
        place(0, 0, line(SIGNS["s"], PAPER, 7), flat(SIGNS["s"], ink), scale=1.72),
        symmetric(
            line(inlay, GOLD, 1.8),
            line("M22 28q5 6 10 0q5 6 10 0q5 6 10 0q5 6 10 0M32 37q5 6 10 0q5 6 10 0", GOLD, 1.6),
            flat(star((50, 10), 7, 2, 4), PALE_GOLD),
        ),
        place(0, -12, palm(PALE_GOLD), scale=1.1),
        flat("M-4.4 42H6.6Q8 68 19 81H-19Q-6 68-4.4 42Z" + star((0, -55), 7, 2, 4), PALE_GOLD),
        flat("".join(f"M-6 {y}l13-2v1.2l-13 2z" for y in range(12, 60, 8)), ink),
        flat(star((0, 105), 12, 4, 4) + oval(0, 124, 2.5), DEEP_GOLD),
    )


def ace(suit: str, ink: str) -> str:
    if suit == "s":
        return _ace_of_spades(ink)
    halo = line(SIGNS[suit], GOLD, 9) + line(SIGNS[suit], PAPER, 6)
    return group(place(125, 175, halo, scale=1.2), pip(suit, 125, 175, 120, ink))
