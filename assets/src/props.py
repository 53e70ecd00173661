"""What the courts hold. The hand is at the origin, and there is room up to y = -124."""

from faces import shadow
from palette import (
    BLUE,
    CORAL,
    CRIMSON,
    DEEP_GOLD,
    GOLD,
    GREEN,
    INK,
    IVORY,
    NAVY,
    PALE_GOLD,
    PAPER,
    STEEL,
    TEAL,
    WINE,
)
from patterns import Panel, cord, gem, pearls
from suits import SIGNS
from svg import (
    Point,
    blend,
    flat,
    group,
    leaf,
    line,
    oval,
    place,
    polar,
    rounded,
    shape,
    star,
    symmetric,
    xy,
)

_WOOD = "#b9763a"
_DULL_STEEL = "#93a5b6"


def hand(skin: str) -> str:
    fingers = ((-5.4, 9, 12), (-7, 4.4, 14), (-7.8, -0.4, 15), (-7.4, -5.2, 14))
    return group(
        shape("M2-8C10-11 15-4 15 4L17 15 7 19Q1 15 0 9Z", skin),
        flat("M13-3Q15 4 16.4 14.6L8 18Q14 10 13-3Z", shadow(skin)),
        *(shape(rounded(x, y, long, 5, 2.4), skin, stroke_width=0.8) for x, y, long in fingers),
        shape("M11-5C9-12 1-13-5-10.6C-7.4-8.6-5-5.6-2-6L5-4.4", skin, stroke_width=0.9),
    )


def _staff(top: float, colour: str = GOLD) -> str:
    twists = "".join(f"M-2.4 {y}l4.8-4v2.4l-4.8 4z" for y in range(int(top) + 8, 30, 8))
    return group(
        shape(rounded(-2.8, top, 5.6, 32 - top, 2), colour),
        flat(twists, blend(colour, WINE, 0.45)),
        pearls([(0, 33)], 3.6, GOLD),
    )


def _knop(y: float) -> str:
    return shape(oval(0, y, 5, 4), GOLD) + shape(rounded(-7, y - 1.5, 14, 3, 1.4), PALE_GOLD)


def sword() -> str:
    return group(
        shape("M-6.6-18L-5.6-106 0-122 5.6-106 6.6-18Z", PAPER),
        flat("M0-120L5-106 6-18H0Z", _DULL_STEEL),
        shape(rounded(-3, -16, 6, 38, 2), WINE),
        symmetric(shape("M0-22Q12-18 19-26Q25-22 20-17Q11-12 0-14", GOLD)),
        gem(0, -19, 4.4, CRIMSON),
        pearls([(0, 23)], 4.6, GOLD),
    )


def sceptre(ink: str) -> str:
    return group(
        _staff(-76),
        shape(star((0, -96), 25, 16, 12), GOLD),
        shape(oval(0, -96, 14), IVORY),
        place(0, -95, flat(SIGNS["h"], ink), scale=0.19),
        _knop(-70),
        _knop(-36),
    )


def trident() -> str:
    return group(
        _staff(-76),
        symmetric(shape("M0-72C16-72 20-84 18-98L23-97 17-115 10-98 14-99C15-86 12-79 0-79", GOLD)),
        shape("M-2.4-76V-104L-7-102 0-123 7-102 2.4-104V-76Z", PALE_GOLD),
        gem(0, -76, 4.6, TEAL),
        _knop(-62),
    )


def pineapple_mace() -> str:
    rows = ((-96, (-3, 3)), (-91, (-6, 0, 6)), (-86, (-9, -3, 3, 9)), (-81, (-6, 0, 6)))
    eyes = "".join(star((x, y), 3, 2.1, 2) for y, columns in rows for x in columns)
    return group(
        _staff(-72),
        *(shape(leaf((0, -97), t, 26 - abs(t) / 7, 6), GREEN) for t in (-60, 60, -28, 28, 0)),
        shape(oval(0, -87, 12.6, 15), GOLD),
        flat(eyes + star((-3, -76), 2.6, 2, 2) + star((3, -76), 2.6, 2, 2), DEEP_GOLD),
        symmetric(shape("M0-68Q12-68 15-78Q7-73 0-73", GREEN)),
        _knop(-66),
    )


def bloom(colour: str) -> str:
    """A hibiscus flower, 22 in radius."""
    petal = shape("M0 0C-17-8-13-22-4-21Q0-24 5-21C15-21 14-8 0 0Z", colour)
    return group(
        *(place(0, 0, petal, turn=turn) for turn in range(10, 360, 72)),
        flat(star((0, 0), 14, 4.6, 5, 10), WINE),
        line("M0 0Q5-4 11-14", PALE_GOLD, 1.8),
        flat(star((11.6, -15), 4.4, 2.4, 6), PALE_GOLD),
    )


def _leaves(*sprays: tuple[Point, float, float]) -> str:
    blades = "".join(leaf(base, turn, long, long * 0.4) for base, turn, long in sprays)
    veins = "".join(f"M{xy(base, polar(long * 0.8, turn, base))}" for base, turn, long in sprays)
    return shape(blades, GREEN) + line(veins, "#9ad48c", 0.9)


def hibiscus() -> str:
    return group(
        cord("M0 26C-2-20 6-50 2-100", GREEN, 2.4),
        _leaves(((1, -22), 48, 30), ((2, -36), -44, 25), ((3, -88), 34, 32)),
        shape(leaf((2, -96), -14, 24, 10), CORAL),
        place(3, -72, bloom(CRIMSON), scale=1.08),
    )


def peacock_fan() -> str:
    feather = group(
        shape("M0 0C-4-24-12-42-11-54Q-9-66 0-71Q9-66 11-54C12-42 4-24 0 0Z", TEAL),
        line("M0-4V-44M0-22L-4-32M0-22L4-32M0-32L-7-44M0-32L7-44", "#8fdcc0", 0.8),
        flat(oval(0, -54, 7, 9), GOLD),
        flat(oval(0, -53, 4.6, 5.8), BLUE),
        flat(oval(0, -52, 2.4, 3), INK),
    )
    spread = ((0, 1.36), (-12, 1.08), (12, 1.08), (0, 0.82))
    return group(
        *(place(0, -24, feather, turn=turn, scale=size) for turn, size in spread),
        _staff(-26),
        shape("M-9-38Q0-32 9-38L4-22H-4Z", GOLD),
    )


def looking_glass() -> str:
    return group(
        _staff(-50),
        shape(star((0, -110), 10, 4.4, 4), GOLD),
        shape(oval(0, -78, 20, 27), GOLD),
        pearls([(x * 0.74, y - 78) for x, y in (polar(27, t) for t in range(0, 360, 24))], 1.9),
        shape(oval(0, -78, 14.4, 21), "#a9dbe6"),
        flat("M-12-76L5-96 9-93-11-69ZM-9-64L11-88 12-85-7-62Z", PAPER),
        symmetric(shape("M0-52Q9-56 13-50Q9-42 0-42", GOLD)),
        gem(0, -48, 3.6, TEAL),
    )


def macaw() -> str:
    """On a perch, and looking at its queen."""
    wing = "M0-86C14-90 20-74 19-58L17-36C6-46-4-66 0-86Z"
    return group(
        _staff(-44),
        shape(leaf((10, -54), 166, 58, 8), BLUE),
        shape(leaf((8, -54), 173, 46, 7), CRIMSON),
        cord("M-15-43H15", GOLD, 3),
        shape("M-9-104C-4-116 12-114 13-98C20-84 18-58 11-46C-6-46-14-68-8-88Z", CRIMSON),
        shape(wing, BLUE),
        flat("M0-76L18.6-76 18.6-60 15-56 12-62 9-58 6-65 3-63Z", GOLD),
        flat("M0-86C12-89 17-80 18.4-70L14-73 11-68 8-74 4-70 0-75Z", "#e8483c"),
        shape(wing + "M10-56L14-43M15-54L16-42", "none"),
        shape("M-8-105Q1-108 2-100Q1-93-7-91Z", PAPER, stroke_width=0.7),
        shape("M-7-97L-13-94Q-11-88-6-91Z", INK),
        shape("M-8-105C-17-106-20-96-15-89Q-14-96-7-97Z", PALE_GOLD),
        flat(oval(-2.6, -101.4, 1.6), INK),
        line("M-1-49L-2-42M2-48V-42M5-47V-42", INK, 1.6),
    )


def cutlass() -> str:
    return group(
        shape("M-5-16C-8-52-6-92 14-122Q14-108 18-102C7-76 5-48 5-16Z", PAPER),
        flat("M0-16C-2-52 0-88 14-116Q14-107 17.2-102C6.4-76 4.4-48 4.4-16Z", _DULL_STEEL),
        shape(rounded(-3, -16, 6, 36, 2), WINE),
        cord("M14-21Q12-15 0-16C-22-18-20 18 0 20", GOLD, 3.4),
        pearls([(0, 21), (14, -22)], 3, GOLD),
    )


def cuatro() -> str:
    """The islands' small four-stringed guitar, held by the neck."""
    body = "M0-104C26-104 27-82 19-72Q14-66 17-59C22-46 11-39 0-39"
    frets = "".join(f"M-3.6 {y}h7.2v.8h-7.2z" for y in range(-50, -8, 7))
    return group(
        symmetric(shape(body, GOLD)),
        place(0, -12, symmetric(line(body, DEEP_GOLD, 1.2)), scale=0.83),
        shape(oval(0, -65, 8), CRIMSON),
        flat(oval(0, -65, 5.4), INK),
        shape(rounded(-9, -90, 18, 4.4, 1), WINE),
        shape("M-3.8-56H3.8L3.4 20H-3.4Z", "#5c3018"),
        flat(frets, PALE_GOLD),
        line("M-2.4-88V20M-.8-88V20M.8-88V20M2.4-88V20", IVORY, 0.45),
        pearls([(-8, 26), (8, 26), (-8, 33), (8, 33)], 1.8),
        shape("M-3.4 19H3.4L6 23V38H-6V23Z", _WOOD),
    )


def halberd(colour: str) -> str:
    return group(
        _staff(-100, _WOOD),
        shape("M2-92Q12-92 17-104C29-92 29-76 17-64Q12-78 2-78Z", STEEL),
        flat("M17-102C27.6-91 27.6-77 17-66Q23-84 17-102Z", PAPER),
        shape("M-2-91Q-12-90-19-80Q-10-83-2-79Z", STEEL),
        shape(leaf((0, -96), 0, 28, 10), STEEL),
        flat("M0-122Q4.6-110 0-98Z", _DULL_STEEL),
        shape(rounded(-4, -97, 8, 24, 2), GOLD),
        flat(star((12, -85), 4, 1.6, 4), DEEP_GOLD),
        Panel("-3 -68 -8 -62 -8 -54 -9 -47", "3 -68 8 -62 8 -54 9 -47").striped(colour, GOLD, 3),
        _knop(-69),
    )


def paddle(colour: str) -> str:
    chevrons = "".join(f"M-9 {y}l9-6 9 6v4l-9-6-9 6z" for y in (-92, -76))
    return group(
        _staff(-56, _WOOD),
        shape("M-3-48C-18-66-16-104 0-123C16-104 18-66 3-48Z", GOLD),
        shape("M0-54C-13-68-12-100 0-116C12-100 13-68 0-54Z", colour, stroke_width=0.7),
        flat(chevrons + star((0, -104), 4, 2.6, 2) + star((0, -68), 5, 3, 2), IVORY),
        flat("M-9-84l9-6 9 6v4l-9-6-9 6z", NAVY),
        _knop(-46),
    )
