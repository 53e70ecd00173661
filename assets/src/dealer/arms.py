"""Her forearm, raised from behind the table on the right of the picture."""

from light import shaded
from palette import GOLD, PAPER, WINE
from svg import blend, flat, group, line, place, rounded, shape, star

from dealer.dress import Dress

# Palm up, from the wrist along x.
_HAND = (
    "M0-3.8C4-4.2 7-5.6 11-5.2C16-4.4 21-5.4 26-7.6C28.2-8.4 29.2-6.4 27.4-5.2"
    "C30-5.6 30.4-3.4 28-2.2C29.4-1.4 28.4.2 26 1.2C21 3.4 16 5.6 11 5.8C7 5.9 4 4.4 0 4Z"
)
_FINGERS = "M27.4-5.2Q22-2.4 17-1.6M28-2.2Q22 .6 17 1.4"
_THUMB = (
    "M3.4-4.2C6-5.4 7.6-8.4 10.6-10C13-11.2 15.6-13.4 17-11.8C18-10.4 14.6-8 13.2-5.2Q11.6-1.4 7-.6"
)


def _card() -> str:
    back = group(
        shape(rounded(-9, -12.6, 18, 25.2, 1.4), PAPER, stroke_width=0.4),
        flat(rounded(-7.8, -11.4, 15.6, 22.8, 0.8), WINE),
        line(rounded(-6.6, -10.2, 13.2, 20.4, 0.6), GOLD, 0.4),
        flat(star((0, 0), 5.4, 1.8, 8), GOLD),
    )
    return place(21, -15.6, back, turn=42)


def _thumb(dress: Dress) -> str:
    return shape(_THUMB, blend(dress.hand, "#ffe9cc", 0.18), stroke_width=0.6)


def _raised(*parts: str) -> str:
    return place(63, 78, *parts, turn=-56)


def _at_the_wrist(hand: str, dealing: bool) -> str:
    return place(-1, 0, hand, turn=32 if dealing else 40, scale=1.16)


def grip(dress: Dress) -> dict[str, str]:
    """The card and the thumb on it, apart, so that the game can put another back between them."""
    parts = {"card": _card(), "thumb": _thumb(dress)}
    return {name: _raised(_at_the_wrist(part, dealing=True)) for name, part in parts.items()}


def forearm(dress: Dress, dealing: bool) -> str:
    def rounded_off(path: str, colour: str) -> str:
        lit, shade = blend(colour, "#ffe9cc", 0.22), blend(colour, "#3a1c14", 0.25)
        return shaded(path, lit, colour, shade, stroke_width=0.6)

    hand = group(
        rounded_off(_HAND, dress.hand),
        line(_FINGERS, blend(dress.hand, "#3a1c14", 0.55), 0.45),
        _card() if dealing else "",
        _thumb(dress),
    )
    return _raised(
        _at_the_wrist(hand, dealing),
        rounded_off("M0-5.2C-10-6-22-9.6-36-9V9C-22 9.4-10 6 0 5.2Z", dress.sleeve),
        rounded_off(rounded(-3.4, -5.8, 4.4, 11.6, 1), dress.cuff),
    )
