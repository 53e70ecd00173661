"""The card back: a compass rose among palm fronds, the same either way up."""

from cards import paper
from palette import CRIMSON, DEEP_GOLD, GOLD, IVORY, NAVY, PALE_GOLD, WINE
from svg import (
    Point,
    document,
    double_ended,
    flat,
    frond,
    gradient,
    group,
    leaf,
    line,
    oval,
    place,
    polar,
    polygon,
    quadratic,
    rounded,
    shape,
    star,
    symmetric,
)


def _scales() -> str:
    """Filled, and a path to each row: one stroked path takes Qt ten times as long."""
    rows = (
        "".join(f"M{x} {y}q11-17 22 0q-11-13.6-22 0z" for x in range(-99 + row % 2 * 11, 78, 22))
        for row, y in enumerate(range(-2, -144, -10))
    )
    return group(*(flat(row, "#b8384a") for row in rows))


def _compass() -> str:
    def points(length: float, first: int, light: str, dark: str) -> str:
        def halves(side: int) -> str:
            return "".join(
                polygon([(0, 0), polar(length, turn), polar(13, turn + side * 45)])
                for turn in range(first, 360, 90)
            )

        return flat(halves(-1), light) + flat(halves(1), dark)

    ticks = "".join(leaf(polar(37, turn), turn, 7, 1.2) for turn in range(0, 360, 10))
    return group(
        flat(star((0, 0), 64, 56, 32), GOLD),
        shape(oval(0, 0, 54), WINE),
        flat("".join(star(polar(50, turn), 2, 1.4, 2) for turn in range(0, 360, 10)), PALE_GOLD),
        shape(oval(0, 0, 46), NAVY, stroke=GOLD, stroke_width=1.6),
        flat(ticks, GOLD),
        line(oval(0, 0, 26), GOLD, 1),
        points(36, 45, GOLD, DEEP_GOLD),
        points(54, 0, IVORY, GOLD),
        shape(oval(0, 0, 5), CRIMSON, stroke=IVORY, stroke_width=1.4),
    )


def _end() -> str:
    """The ornament above the compass."""
    fronds = (((6, -72), (50, -72), (72, -112)), ((52, -42), (78, -46), (82, -74)))
    shell = "".join(leaf((0, -84), turn, 46 - abs(turn) / 4, 7) for turn in range(-54, 55, 18))
    corner = "".join(leaf((97, -147), turn, 23, 4) for turn in range(189, 262, 18))
    return group(
        _scales(),
        symmetric(
            flat(frond(fronds[0], 10, 21, 3.6) + frond(fronds[1], 6, 14, 2.6) + corner, GOLD),
            line("".join(map(quadratic, fronds)), PALE_GOLD, 1.2),
            flat(star((36, -134), 6, 1.8, 4), PALE_GOLD),
        ),
        shape(shell, PALE_GOLD, stroke=WINE, stroke_width=1),
        shape(oval(0, -83, 6), IVORY, stroke=WINE, stroke_width=1.2),
        flat(star((0, -139), 6, 1.8, 4), PALE_GOLD),
    )


def border() -> str:
    studs: list[Point] = [(x, y) for x in range(29, 222, 8) for y in (20.5, 329.5)]
    studs += [(x, y) for y in range(31, 320, 8) for x in (20.5, 229.5)]
    return group(
        line(rounded(15.5, 15.5, 219, 319, 5) + rounded(25.5, 25.5, 199, 299, 2), GOLD, 1.5),
        flat("".join(star(stud, 2.8, 2.8, 2) for stud in studs), PALE_GOLD),
    )


def back() -> str:
    return document(
        250,
        350,
        gradient("cloth", "#741226", "#a01c32", "#741226", x2=0, y2=1),
        paper(),
        flat(rounded(11, 11, 228, 328, 8), "url(#cloth)"),
        border(),
        double_ended(place(125, 175, _end())),
        place(
            125,
            175,
            symmetric(flat(star((81, 0), 13, 3.5, 4), PALE_GOLD)),
            _compass(),
        ),
    )
