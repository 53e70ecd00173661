"""Arches, fans, curtains and lamps that more than one room has."""

from light import BRASS, box, faded, glow, repeated, shaded
from svg import blend, flat, group, line, number, place, polar, xy

from rooms.canvas import HEIGHT, REACH, WHOLE, strip


def arch(x: float, top: float, half: float, bottom: float = HEIGHT) -> str:
    radius = number(half)
    return (
        f"M{xy((x - half, bottom))}V{number(top + half)}"
        f"a{radius} {radius} 0 0 1 {number(2 * half)} 0V{number(bottom)}Z"
    )


def pierced_wall(openings: str, *colours: str) -> str:
    return shaded(WHOLE + openings, *colours, fill_rule="evenodd")


def moulding(top: float, height: float, colours: tuple[str, ...] = BRASS) -> str:
    return shaded(strip(top, height), *colours)


def along_the_wall(spacing: int) -> range:
    return range(-REACH // spacing * spacing, REACH + spacing, spacing)


def blade(radius: float, degrees: float) -> str:
    """One round-ended blade of a fan, pointing up from its pivot."""
    half, shoulder = degrees / 2, radius * (1 - min(0.2, degrees / 160))
    bulge = (polar(1.025 * radius, side * 0.8 * half) for side in (-1, 1))
    return f"M0 0L{xy(polar(shoulder, -half))}C{xy(*bulge, polar(shoulder, half))}Z"


def fanned(drawing: str, count: int, spread: float) -> str:
    """Copies turned about the origin, the middle ones in front."""
    turns = [spread * (index / (count - 1) - 0.5) for index in range(count)]
    shared = repeated(drawing)
    return group(*(place(0, 0, shared, turn=turn) for turn in sorted(turns, key=abs, reverse=True)))


def shell_lamp() -> str:
    """A sconce of frosted glass, which throws its light up the wall."""
    glass = shaded(
        blade(31, 27), "#f6c670", "#fff3cc", "#ffffff", stroke="#a87828", stroke_width=0.7
    )
    return repeated(
        glow(0, -30, 84, 120, "#ffa94a", 0.6),
        fanned(glass, 5, 104),
        shaded("M-11-6H11L7 1H4.4L3 12 0 30-3 12-4.4 1H-7Z", *BRASS),
        glow(0, -17, 44, 38, "#fff0c0", 0.5),
    )


def curtain(width: float, tie: float, dark: str, lit: str) -> str:
    """Hangs from x = 0 to `width`, and is gathered to the left at the height `tie`."""
    folds, waist, hem = 6, 0.36 * width, 0.52 * width
    middle = blend(dark, lit, 0.45)

    def edge(share: float, sign: int) -> str:
        top, knot, foot = (share * width, 0), (share * waist, tie), (share * hem, HEIGHT)
        upper = [(share * width, 0.55 * tie), (share * 0.8 * width, 0.86 * tie)]
        lower = [(share * 0.48 * width, tie + 14), (share * hem, tie + 34)]
        points = [top, *upper, knot, *lower, foot][::sign]
        return f"{xy(points[0])}C{xy(*points[1:])}"

    def pleat(start: float, end: float) -> str:
        return f"M{edge(start / folds, 1)}L{edge(end / folds, -1)}Z"

    def pleats(start: float, end: float, colour: str) -> str:
        return flat("".join(pleat(fold + start, fold + end) for fold in range(folds)), colour)

    return group(
        flat(pleat(0, folds + 0.5), "#000000", fill_opacity=0.25),
        flat(pleat(0, folds), dark),
        pleats(0.12, 0.94, blend(dark, lit, 0.22)),
        pleats(0.28, 0.86, middle),
        pleats(0.44, 0.78, blend(dark, lit, 0.72)),
        pleats(0.56, 0.69, lit),
        shaded(pleat(0, folds), *(faded(dark, each) for each in (0.55, 0, 0, 0.5))),
        line(f"M{edge(1, 1)}", BRASS[1], 1.3),
        line(f"M0 {number(tie - 3)}Q{xy((waist / 2, tie + 6), (waist + 1, tie))}", BRASS[1], 3.4),
        place(waist - 3, tie + 2, tassel()),
    )


def tassel() -> str:
    return repeated(
        line("M0 0V10", BRASS[1], 1),
        shaded("M0 8Q4 10 2 14L4.4 28Q0 30-4.4 28L-2 14Q-4 10 0 8Z", *BRASS),
        flat(box(-2.4, 13.4, 4.8, 1.2), "#6a4816"),
    )


def swag(width: float, drop: float, dark: str, lit: str) -> str:
    """One fringed loop of a valance, hanging from y = 0 about x = 0."""

    def loop(share: float) -> str:
        half, deep = width / 2, 1.3 * drop * share
        start = (-half, 0.2 * drop * share)
        return f"M{xy(start)}C{xy((-half / 2, deep), (half / 2, deep), (half, start[1]))}"

    closing = f"V-1H{number(-width / 2)}Z"
    return repeated(
        line(loop(1.1), "#000000", 9, stroke_opacity=0.25),
        line(loop(1.06), BRASS[1], 6, stroke_dasharray="1 1.2", stroke_linecap="butt"),
        *(
            shaded(loop(share) + closing, dark, dark, blend(dark, lit, 0.3), lit, dark)
            for share in (1, 0.76, 0.52, 0.28)
        ),
        line(loop(1), BRASS[0], 1.1),
    )
