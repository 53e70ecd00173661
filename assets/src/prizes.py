"""A tournament's trophy, its podium, and the button that marks who antes first."""

from light import BRASS, both_sides, box, glow, scene, shaded
from palette import DEEP_GOLD, GOLD, IVORY, WINE
from svg import Point, blend, flat, group, leaf, line, oval, place, polar, rounded, star, xy

_BOWL = "M-19-26H19C19-6 14 4 4 9Q2 16 5 21L12 25H-12L-5 21Q-2 16-4 9C-14 4-19-6-19-26Z"
_LIP_AND_FOOT = rounded(-22, -31, 44, 4, 2) + rounded(-16, 26.4, 32, 6, 1.4)
_HANDLE = "M19-21C34-27 33-3 13 1"


def _fan(pivot: Point, length: float) -> str:
    def petal(turn: int) -> str:
        tips = (polar(1.3 * length, turn + side * 31, pivot) for side in (-1, 1))
        root = polar(0.12 * length, turn, pivot)
        return f"M{xy(root)}C{xy(*tips, root)}Z"

    return "".join(map(petal, range(-68, 69, 34)))


def _laurel() -> tuple[str, str]:
    """The stem and the leaves of the branch on the right."""
    leaves = "".join(
        leaf(polar(45, turn), turn - 90 + side * 30, 15, 5.4)
        for turn in range(162, 40, -15)
        for side in (-1, 1)
    )
    stem = f"M{xy(polar(45, 184))}A45 45 0 0 0 {xy(polar(45, 42))}"
    return stem, leaves + leaf(polar(45, 42), -48, 15, 5)


def trophy() -> str:
    stem, leaves = _laurel()
    metal = ("#b8842c", "#fff6d0", "#f0c860", "#c08c30", "#7c5418")
    cup = group(
        shaded(_BOWL, *metal, way="across"),
        shaded(_LIP_AND_FOOT, *metal, way="across"),
        stroke="#5c3c10",
        stroke_width=0.6,
    )
    branch = both_sides(
        line(stem, DEEP_GOLD, 1.6), shaded(leaves, *BRASS[:2], "#c08c30"), line(_HANDLE, GOLD, 3)
    )
    glint = flat(star((-13, -28), 8, 1.2, 4), "#ffffff")
    return scene(120, 110, place(60, 53, branch, cup, flat(_fan((0, -6), 16), WINE), glint))


def printed_trophy() -> str:
    """In one ink, which the game colours to suit the cloth."""
    stem, leaves = _laurel()
    ink = "#000000"
    branch = both_sides(line(stem, ink, 1.4), flat(leaves, ink), line(_HANDLE, ink, 2.6))
    cup = flat(_BOWL + _LIP_AND_FOOT + _fan((0, -6), 16), ink, fill_rule="evenodd")
    return scene(120, 110, place(60, 53, branch, cup))


def _step(x: float, top: float, metal: str) -> str:
    """Its middle is left bare, for the place."""
    lit, dark = blend(metal, "#ffffff", 0.6), blend(metal, "#000000", 0.45)
    flutes = "".join(f"M{across} {top + 17}V114" for across in (42, 46, 50))
    return place(
        x,
        0,
        shaded(box(-57, top + 6, 114, 118 - top), "#24446c", "#0c1a30", stroke=dark),
        glow(0, top + 26, 54, 20, metal, 0.3),
        both_sides(line(flutes, metal, 1, stroke_opacity=0.7)),
        line(box(-36, top + 16, 72, 99 - top), metal, 0.9),
        flat(box(-57, top + 9, 114, 3), "#000000", fill_opacity=0.4),
        shaded(rounded(-60, top, 120, 9, 2), lit, metal, dark),
    )


def podium() -> str:
    return scene(
        360,
        130,
        _step(62, 46, "#c4d0dc"),
        _step(298, 68, "#d08850"),
        _step(180, 12, GOLD),
        shaded(rounded(0, 121, 360, 9, 2), *BRASS[:3]),
    )


def button() -> str:
    return scene(
        100,
        100,
        glow(50, 60, 50, 40, "#000000", 0.9),
        shaded(
            "M5 44V56a45 38 0 0 0 90 0V44Z",
            "#a89870",
            "#f0e4c4",
            "#c8b88c",
            "#88784c",
            way="across",
        ),
        shaded(oval(50, 44, 45, 38), "#ffffff", IVORY, "#eadcb4"),
        line(oval(50, 44, 41, 34.4), DEEP_GOLD, 1.2),
        flat(_fan((50, 72), 18), DEEP_GOLD),
    )
