"""The program's icon: a spade with a palm in it, on the felt."""

from aces import palm
from palette import CRIMSON, DEEP_GOLD, GOLD, INK, PALE_GOLD, PAPER
from suits import pip
from svg import document, flat, gradient, line, place, rounded, shape


def icon() -> str:
    card = rounded(-124, -170, 248, 340, 28)
    shadow = flat(rounded(-130, -166, 260, 350, 34), "#000000", fill_opacity=0.25)
    return document(
        512,
        512,
        gradient("felt", "#17989a", "#063840", radial=True, cy=0.35, r=0.8),
        gradient("rim", PALE_GOLD, GOLD, DEEP_GOLD, x2=0, y2=1),
        flat(rounded(8, 8, 496, 496, 108), "url(#rim)"),
        flat(rounded(24, 24, 464, 464, 92), "url(#felt)"),
        place(
            208,
            264,
            shadow,
            shape(card, PAPER),
            flat(rounded(-112, -158, 224, 316, 18), CRIMSON),
            line(rounded(-98, -144, 196, 288, 10), GOLD, 5),
            turn=-12,
            scale=1.02,
        ),
        place(
            286,
            258,
            shadow,
            shape(card, PAPER),
            pip("s", 0, 0, 244, INK),
            place(0, -12, palm(GOLD), scale=1.35),
            turn=6,
            scale=1.14,
        ),
    )
