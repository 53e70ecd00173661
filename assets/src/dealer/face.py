"""Her face, for each way that she looks and each mood."""

from light import both_sides, glow, repeated, shaded
from svg import flat, group, line, mirror, oval, place, shape, xy

OUTLINE, HAIR = "#1c1216", "#1d1519"
LIT, SKIN, SHADE, DEEP = "#d9a26e", "#c28655", "#a0643d", "#6e3c24"
UNDER_CHIN = "#915836"
_LIPS, _GLOSS = "#b01e32", "#f08a8a"

# How far her pupils move across, and her head tilts.
GAZES = {"left": (-1.7, -6), "ahead": (0, -2.5), "right": (1.7, 3), "down": (0, -1)}
# How far her brows rise, and their inner ends tilt up.
MOODS = {"calm": (0.4, 6), "smiling": (0.9, 7), "delighted": (1.8, 9), "sorry": (1, 19)}
VOWELS = ("ah", "oh")
# What the colours of her skin, eyes, lips and hair become for a fair redhead.
FAIR = {
    LIT: "#f8d8bc", SKIN: "#ecbf9e", SHADE: "#d49c7c", DEEP: "#a05c3c",
    "#cf9562": "#f2ccae", "#d29966": "#f4d0b2", "#965a36": "#cc9070", "#f6cc9c": "#fff0e0",
    "#cd935f": "#f2cbac", "#d4a058": "#e8b498", "#d09c5a": "#e8b498", "#7d4630": "#c08468",
    "#3a1c0e": "#14463c", "#7a4220": "#3c9c7c", _LIPS: "#d8504c",
    UNDER_CHIN: "#cc9474", HAIR: "#a8421a",
}  # fmt: skip

_SHAPE = (
    "M-19-16C-20.6-7-20.6 2-19.2 9C-17.4 18.4-8.6 29 0 29S17.4 18.4 19.2 9"
    "C20.6 2 20.6-7 19-16C15-31-15-31-19-16Z"
)


def _open_eye(glance: float, smiling: bool) -> str:
    """The one on the right of the picture. Its lids hide the edge of the iris."""
    lower = f"M-5 1.2C-1.8 {2 if smiling else 3} 3 {1.8 if smiling else 3} 5.8-.3"
    return group(
        flat("M-5.8.8C-5.4-6.6 4.4-7.4 7.4-1.6Z", "#7d4630", fill_opacity=0.55),
        flat("M-4.9 1C-3-3.4 2.8-3.8 5.6-.3C3 3-1.8 3-4.9 1Z", "#fbf3e6"),
        flat(oval(glance, -0.3, 2.7), "#3a1c0e"),
        flat(oval(glance, 0.1, 2, 1.9), "#7a4220"),
        flat(oval(glance, -0.4, 1.35), "#120a08"),
        flat(lower + "C5.4 4.6-3.4 4.8-5 1.2Z", "#cd935f"),
        flat("M-4.8-.6C-3.2-5.4 3.2-5.8 5.8-2.2C2.6-3.4-2-3.6-4.8-.6Z", "#d4a058"),
        flat(
            "M-5.3 1.4C-3.4-4.2 2.8-4.6 5.6-1.9L8.5-3Q7.4-.6 5.6.1C2.8-2.9-2.6-3-5.3 1.4Z", OUTLINE
        ),
        line(lower, "#4a2416", 0.5),
    )


def _lowered_eye() -> str:
    return group(
        flat("M-5.8.8C-5.4-6.6 4.4-7.4 7.4-1.6Z", "#7d4630", fill_opacity=0.45),
        flat("M-4.9 1.2C-3-4.2 3.4-4.6 5.8-.2C2 1.6-2 1.8-4.9 1.2Z", "#d09c5a"),
        flat("M-4.9 1.4Q0 .4 5.6.3C3 3.6-1.8 3.6-4.9 1.4Z", "#f0e4d2"),
        flat("M-2.6 1H2.4Q2.2 3.1 0 3.1T-2.6 1Z", "#2c150b"),
        flat("M-5.3 1.4Q0-.6 5.4-.5L8.4-1.4Q7.4.8 5.6 1.1Q0 1.2-5.3 1.4Z", OUTLINE),
        line("M-4.6 1.7C-1.8 3.5 3 3.5 5.5 1", "#4a2416", 0.4),
    )


def _eyes(gaze: str, mood: str) -> str:
    glance, _ = GAZES[gaze]
    if gaze == "down":
        return both_sides(place(8.9, 0.8, _lowered_eye()))
    smiling = mood == "delighted"
    glints = "".join(oval(x + glance - 0.9, -0.5, 0.7) for x in (-8.9, 8.9))
    return repeated(
        place(8.9, 0.6, _open_eye(glance, smiling)),
        mirror(place(8.9, 0.6, _open_eye(-glance, smiling))),
        flat(glints, "#ffffff"),
    )


def _brows(mood: str) -> str:
    rise, tilt = MOODS[mood]
    brow = "M-6.2.9C-3-1.4 1.4-2.5 3.6-1.9Q6.2-1 7.8 1.4Q5.4-.4 3.2-.6C.6-.8-3 .6-6 2.2Z"
    return both_sides(place(9.9, -6.8 - rise, flat(brow, HAIR), turn=tilt))


def _closed_mouth(half: float, lift: float) -> str:
    left, right = f"{-half:g} {-lift:g}", f"{half:g} {-lift:g}"
    return group(
        flat(
            f"M{left}Q-4-1-2.2-2.3Q-1-2.6 0-1.7Q1-2.6 2.2-2.3"
            f"Q4-1 {right}C5 2.6 3 4.2 0 4.2S-5 2.6 {left}Z",
            _LIPS,
        ),
        line(f"M{left}Q-3.4 .8 0 .7Q3.4 .8 {right}", "#560e18", 0.6),
        flat(oval(-0.5, 2.2, 2.2, 0.55), _GLOSS, fill_opacity=0.75),
    )


def _open_mouth(half: float, drop: float) -> str:
    def lower(width: float, corner: float, depth: float) -> str:
        right = xy((0.75 * width, 0.6 * depth), (3, depth), (0, depth))
        left = xy((-0.75 * width, 0.6 * depth), (-width, corner))
        return f"{xy((width, corner))}C{right}S{left}Z"

    return group(
        flat(
            f"M{-half:g}-1.8Q-4.4-1.6-2.2-2.5Q-1-2.7 0-2Q1-2.7 2.2-2.5"
            f"Q4.4-1.6 {lower(half, -1.8, 5 + drop)}",
            _LIPS,
        ),
        flat(f"M{0.7 - half:g}-1.4Q0 .3 {lower(half - 0.7, -1.4, 2.3 + drop)}", "#4d0f16"),
        flat(f"M{1.8 - half:g}-1Q0 .3 {lower(half - 1.8, -1, 1.8 + drop / 3)}", "#fffaf0"),
        flat(oval(-0.4, 3.5 + drop, 2.2, 0.5), _GLOSS, fill_opacity=0.8),
        both_sides(line(f"M{half - 0.2:g}-2.6q.8.4.9 1.2", DEEP, 0.45)),
    )


def _mouth(mood: str) -> str:
    return {
        "calm": _closed_mouth(7.4, 1.5),
        "smiling": _open_mouth(7.8, 0),
        "delighted": _open_mouth(8.4, 1.7),
        "sorry": _closed_mouth(6, -0.3),
    }[mood]


def _nose() -> str:
    return repeated(
        flat("M3.4-4Q1.4 3 3.9 9.2L2.2 10.2Q.8 3 3.4-4Z", SHADE, fill_opacity=0.45),
        glow(-0.3, 6, 1.8, 7, "#f6cc9c", 0.8),
        flat("M-3.4 11.2Q0 11 3.4 11.2Q0 14-3.4 11.2Z", SHADE, fill_opacity=0.7),
        both_sides(line("M0 12.3Q1.2 12.2 1.9 11.6Q2.7 11.2 3.3 11.5Q4.4 10.6 3.6 9.3", DEEP, 0.5)),
    )


def _features(gaze: str, *children: str) -> str:
    """They slide the way that she looks, which turns her head."""
    return place(0.85 * GAZES[gaze][0], 1.3 if gaze == "down" else 0, *children)


def blink(gaze: str) -> str:
    """Lids that cover her open eyes, in any mood."""
    lid = "M-5.8 1.4C-5.6-6 4.6-6.8 8.9-3.2Q9-.6 6 1.2C3 4.2-2 4.4-5.8 1.4Z"
    eye = group(
        shaded(lid, SHADE, "#d09c5a", "#cd935f", stroke="none"),
        flat("M-5.4 1.1Q0 3.6 5.6.3L8.6-.7Q7.6 1.5 5.6 2.1Q0 4.8-5.4 1.1Z", OUTLINE),
    )
    return _features(gaze, both_sides(place(8.9, 0.6, eye)))


def lips(gaze: str, vowel: str) -> str:
    """A speaking mouth, on a patch of skin that covers the mouth of any mood."""
    patch = "M-12 14.8H12C11 22 6 25.4 0 25.4S-11 22-12 14.8Z"
    skin = shaded(patch, "#cf9562", LIT, "#d29966", SKIN, way="across", stroke="none")
    if vowel == "ah":
        mouth = _open_mouth(6.8, 1.9)
    else:
        mouth = group(
            flat("M-5 .6Q-4-2-1.8-2.7L0-2.1 1.8-2.7Q4-2 5 .6Q4.4 5.4 0 5.4T-5 .6Z", _LIPS),
            flat(oval(0, 1.1, 2.9, 1.9), "#4d0f16"),
            flat("M-2.2-.1Q0-1.3 2.2-.1Q0 .6-2.2-.1Z", "#fffaf0"),
            flat(oval(-0.3, 4.1, 1.6, 0.45), _GLOSS, fill_opacity=0.8),
        )
    return place(0, 1.3 if gaze == "down" else 0, skin) + _features(
        gaze, place(0.15 * GAZES[gaze][0], 18.2, repeated(mouth))
    )


def freckles() -> str:
    spots = ((3, 5.6), (5.6, 7.4), (7.6, 5.8), (8.6, 9), (10.6, 6.8), (12, 9.6), (13.6, 6.4))
    return both_sides(flat("".join(oval(x, y, 0.45) for x, y in spots), DEEP, fill_opacity=0.6))


def face(gaze: str, mood: str, marks: str) -> str:
    glance, _ = GAZES[gaze]
    skin = repeated(
        both_sides(shape(oval(20, 5, 2.8, 5.4), SHADE, stroke_width=0.6)),
        shaded(
            _SHAPE,
            SHADE,
            "#cf9562",
            LIT,
            "#d29966",
            SKIN,
            "#965a36",
            way="across",
            stroke_width=0.7,
        ),
        glow(-2, -11, 15, 9, "#f6cc9c", 0.45),
        glow(0, 25.4, 6, 3, "#f6cc9c", 0.5),
    )
    return skin + _features(
        gaze,
        both_sides(glow(11.6, 10, 8, 7, "#dc4a44", 0.42)),
        marks,
        _eyes(gaze, mood),
        _brows(mood),
        place(0.3 * glance, 0, _nose()),
        place(0.15 * glance, 18.2, repeated(_mouth(mood))),
    )
