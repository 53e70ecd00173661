"""Faces, about the point between the eyes: the brow is at y = -18 and the chin at y = 31.

Those that are turned look to the left.
"""

from typing import Literal

from palette import GOLD, INK, PAPER
from svg import blend, flat, group, line, oval, place, shape, symmetric

EBONY = "#935d3a"
UMBER = "#a56a42"
BRONZE = "#c48a58"
HONEY = "#dfac7a"
SAND = "#f0c9a2"

BLACK_HAIR = "#261e22"
BROWN_HAIR = "#54301e"
AUBURN_HAIR = "#93421e"
SILVER_HAIR = "#e9e9e6"

_FEATURES = "#2c1612"

Feeling = Literal["neutral", "pleased", "disappointed", "blink"]


def shadow(skin: str) -> str:
    return blend(skin, "#5a2018", 0.3)


def _light(skin: str) -> str:
    return blend(skin, "#ffe9cc", 0.3)


def _eye(skin: str, brow: str, lady: bool, gaze: float, feeling: Feeling) -> str:
    """The eye on the right of the picture, with its brow."""
    if lady:
        lid = "M-6 1.4C-3.5-4.6 3-4.8 6-1.6L8.6-2.6 6.2.6C3-3-2.6-3-6 1.4Z"
        arch = "M-6-6.2Q2-11.6 8.6-6Q2-9-5.8-4.8Z"
    else:
        lid = "M-6 1.2C-3.5-4 3-4.2 7.2.6C3-2.6-2.6-2.6-6 1.2Z"
        arch = "M-6.6-7.2Q2-11 9-5Q2-7.2-6.4-4Z"
    if feeling == "pleased":
        smile = line("M-5.4 1.6Q0-4.6 6.2 1.2", _FEATURES, 2)
        return group(smile, place(0, -1.8, flat(arch, brow)))
    if feeling == "blink":
        return group(
            flat("M-6.6 1C-6-6.6 4-7 7.4-.6Q1 4.6-6.6 1Z", shadow(skin)),
            line("M-5.6 1Q0 4 6.6 0", _FEATURES, 1.5),
            flat(arch, brow),
        )
    eye = group(
        flat("M-6.6 1C-6-6.6 4-7 7.4-.6Z", shadow(skin)),
        flat("M-5.6 1C-3-3.4 3-3.6 6.2.2C3 3.2-2 3.2-5.6 1Z", PAPER),
        flat(oval(gaze, -0.1, 2.6), _FEATURES),
        flat(oval(gaze - 0.8, -0.7, 0.7), PAPER),
        flat(lid + "M-5.6 1C-2 3 3 3 6.2.2C3 4-2 4-5.6 1Z", _FEATURES),
        flat(arch, brow) if feeling == "neutral" else "",
    )
    if feeling == "neutral":
        return eye
    return group(
        eye,
        flat("M-6.2 .6C-4-5.6 4.4-5.4 7.6 1Q0-1.6-6.2 .6Z", shadow(skin)),
        line("M-5.8 .2Q0-1.4 7 1", _FEATURES, 1.2),
        flat("M-6.6-11.4Q-1-7.4 8.6-5Q-1-4.6-7-8.8Z", brow),
    )


def _mouth(skin: str, lady: bool, feeling: Feeling) -> str:
    lips = "#b81f35" if lady else blend(skin, "#8c2a2a", 0.5)
    if feeling == "pleased":
        return group(
            flat("M-9.4-2.8Q0-1.4 9.4-2.8C8 4 4 7.4 0 7.4S-8 4-9.4-2.8Z", lips),
            flat("M-8.2-1.7Q0-.2 8.2-1.7C6.6 3 3.4 5.2 0 5.2S-6.6 3-8.2-1.7Z", _FEATURES),
            flat("M-7.2-1.3Q0-.2 7.2-1.3L6 1.6Q0 3.2-6 1.6Z", PAPER),
        )
    if feeling == "disappointed":
        return group(
            flat("M-6.6 3.4Q-4-2 0-1.6Q4-2 6.6 3.4Q0 5-6.6 3.4Z", lips),
            line("M-7 3.8Q0-1.6 7 3.8", _FEATURES, 1.3),
        )
    return group(
        flat("M-7-.6Q-3.6-2-2-2.7L0-2 2-2.7Q3.6-2 7-.6Q4 4.4 0 4.4T-7-.6Z", lips),
        flat("M-2.8 2Q0 1.4 2.8 2Q0 3.8-2.8 2Z", blend(lips, PAPER, 0.35)),
        flat("M-8.2-1.6Q-4 .2 0 .1Q4 .2 8.2-1.6Q4.6 1.3 0 1.2Q-4.6 1.3-8.2-1.6Z", _FEATURES),
    )


def _blush(skin: str, x: float, y: float, across: float) -> str:
    return flat(oval(x, y, across, 3.8), blend(skin, "#e0484a", 0.16))


def ear(x: float, skin: str) -> str:
    return place(
        x,
        0,
        shape("M-1.5 0C1-5 6-3 5.4 2C5 7 3 12-1.5 11", skin),
        line("M.6 1.4Q3.4-1 2.8 3Q2.4 6 .8 7", shadow(skin), 1.1),
    )


def hoop(x: float) -> str:
    return line(oval(x, 15.5, 4.2, 5), INK, 3) + line(oval(x, 15.5, 4.2, 5), GOLD, 1.6)


def three_quarter(
    skin: str, brow: str, lady: bool = False, beard: str = "", feeling: Feeling = "neutral"
) -> str:
    """`beard` goes over the jaw and under the mouth."""
    jaw = (
        "C-18 18-13.5 25-9.5 28.5C-6.5 31-1.5 30.6 3 28.5C12 24 19 17 21 8"
        if lady
        else "C-18.6 17-16 24-12 29C-9 32.4-2 32.4 3 30.4C12 26 19.6 20 21 10"
    )
    outline = f"M-17-24C-20-14-20-7-19-2C-19 1-20.6 5-19.6 10{jaw}L22-24Z"
    nose = (
        "M-7-2Q-7 4-9.6 9.4Q-10 12.4-6.4 13M-4.2 12.6Q-2.4 11.6-1.2 12.6"
        if lady
        else "M-7-4Q-7.4 3-11 9.6Q-11.6 13-6.6 13.6M-4.4 13Q-2.4 11.6-.8 13Q1.2 11.6-.6 9.4"
    )
    return group(
        flat(outline, skin),
        flat("M22-24L21 9Q18 22 2 29Q15 19 15.6 6Q17-6 13-13Q-4-16-19-11L-17-24Z", shadow(skin)),
        flat("M-7-4Q-8 4-11 10Q-10 16-3 14.6L-8 12Q-6 6-7-4Z", shadow(skin)),
        flat("M-4.6-2L-6.8 9.6Q-5 11-3.6 9.4Z" + oval(-5.4, 27, 3, 1.3), _light(skin)),
        _blush(skin, 8, 10, 5.6) + _blush(skin, -15.6, 10, 2.8),
        shape(outline, "none"),
        ear(21, skin),
        beard,
        place(5.4, 0, _eye(skin, brow, lady, -0.6, feeling)),
        group(_eye(skin, brow, lady, 0.4, feeling), transform="translate(-12.8 0) scale(-.74 .96)"),
        line(nose, _FEATURES, 0.9),
        place(-5, 19.6 if lady else 20.4, _mouth(skin, lady, feeling), scale=0.95),
    )


def full_face(
    skin: str, brow: str, lady: bool = False, beard: str = "", feeling: Feeling = "neutral"
) -> str:
    jaw = "C-19 18-9 30.6 0 30.6S19 18 20 6" if lady else "C-20 22-10 32 0 32S20 22 20 6"
    outline = f"M-19-24Q-21-8-20 6{jaw}Q21-8 19-24Z"
    nose = "M0 13.6Q1.6 13.4 2.2 12.4Q3.4 12 4 12.6" + ("" if lady else "Q6 11.4 4 9")
    return group(
        symmetric(ear(20, skin)),
        flat(outline, skin),
        flat("M19-24L20 6Q18 22 3 30Q15 19 16.4 6Q18-6 15-12Q0-16-20-11L-19-24Z", shadow(skin)),
        flat("M3-4Q1.4 4 4.6 10L3 14.6H-2L2 11Q.6 4 3-4Z", shadow(skin)),
        flat("M-.4-2L-1.8 9.6Q-.4 11 .8 9.4Z" + oval(0, 27, 3, 1.3), _light(skin)),
        shape(outline, "none"),
        beard,
        symmetric(
            _blush(skin, 11.4, 11, 4.6) if lady else "",
            place(9.4, 0, _eye(skin, brow, lady, 0, feeling), scale=0.97),
            line(nose, _FEATURES, 0.9),
        ),
        place(0, 19.8, _mouth(skin, lady, feeling), scale=0.97),
    )


def profile(skin: str, brow: str, beard: str = "") -> str:
    outline = (
        "M-15-24C-18-15-19.6-9-19.6-5Q-19.4-3-18.8-1L-25 9.6C-26 12.4-22 13.4-19.8 13.8"
        "L-21.2 18-19.4 20-20.4 22.4Q-17.6 24.4-18.2 27C-19 32-14 33.6-9 32.4C2 30 12 24 15 12"
        "L22-24Z"
    )
    return group(
        flat(outline, skin),
        flat("M22-24L15 12Q10 27-9 32Q5 22 5 8Q6-6 2-12L-18-12-15-24Z", shadow(skin)),
        flat("M-16 1C-15-6-7-6-4 0Z", shadow(skin)),
        flat("M-21.2 18Q-19 17-13.6 20Q-17 23.6-20.4 22.4L-19.4 20Z", blend(skin, "#8c2a2a", 0.5)),
        shape(outline, "none"),
        beard,
        flat("M-14.4-2Q-9-3-5.4.6Q-9 3-13.8 2.4Z", PAPER),
        flat(oval(-12.4, 0, 1.9, 2.4), _FEATURES),
        flat("M-16-2.4Q-9-4.8-4 1Q-9-2.2-14.6-1.2Z", _FEATURES),
        flat(oval(-12.9, -0.5, 0.6), PAPER),
        flat("M-18.6-7.4Q-10-10.6-2-4.6Q-10-7-18.4-4.4Z", brow),
        line(
            "M-20.4 11.8Q-18.4 10.6-16.6 12Q-14.4 10.4-16.6 8"
            "M-19.4 20Q-15 20.6-12 18.8M-13.8 2.5Q-9 3.2-5.4.6",
            _FEATURES,
            0.8,
        ),
    )


def moustache(x: float, hair: str, curled: bool = False) -> str:
    half = (
        "M0 14.8C5 13 8 18 13 16.4Q15 15.4 15 13C17 20 7 21 0 17.4"
        if curled
        else "M0 14.4C6 12.6 11 17 13.6 25C9 23 7 18.6 0 17.8"
    )
    return place(x, 0, symmetric(shape(half, hair, stroke_width=0.7)))
