"""Palms, in the distance and in pots."""

import math

from light import repeated
from svg import Point, along, blend, flat, group, leaf, line, number, place, polar, quadratic, xy


def _frond(length: float, heading: float, droop: float, leaflets: int) -> tuple[str, str]:
    """Its spine, which sets out along `heading` and sags, and the leaflets that hang from it."""
    tip = polar(0.95 * length, heading)
    curve: list[Point] = [(0, 0), polar(0.62 * length, heading), (tip[0], tip[1] + droop * length)]
    blades = ""
    for index, (point, course) in enumerate(along(curve, leaflets)[2:], 2):
        share = index / leaflets
        size = 0.27 * length * math.sin(math.pi * (0.16 + 0.72 * share))
        for side in (-1, 1):
            across, down = polar(1, course + side * (56 - 38 * share))
            hanging = math.degrees(math.atan2(across, -down - 0.4))
            blades += leaf(point, hanging, size, 0.55 * length / leaflets)
    return quadratic(curve), blades


def _crown(colour: str) -> str:
    fronds = [
        _frond(100 - abs(heading) / 9, heading, 0.2 + abs(heading) / 520, 17)
        for heading in (-122, -88, -58, -26, 8, 40, 72, 106)
    ]
    return repeated(
        line("".join(spine for spine, _ in fronds), colour, 1.7),
        *(flat(blades, colour) for _, blades in fronds),
    )


def palm(x: float, y: float, height: float, lean: float, colour: str) -> str:
    girth = height / 38
    top, knee = (x + lean, y - height), y - 0.55 * height
    trunk = (
        f"M{xy((x - girth, y))}Q{xy((x - girth, knee), (top[0] - girth / 2, top[1]))}"
        f"h{number(girth)}Q{xy((x + girth / 2, knee), (x + girth, y))}Z"
    )
    crown = place(*top, _crown(colour), scale=height / 215, turn=40 * lean / height)
    return flat(trunk, colour) + crown


def fern(x: float, y: float, length: float, dark: str, lit: str) -> str:
    """Leans to the right, with its nearest fronds catching the light."""
    fronds = []
    for heading, share, light in ((-4, 0.9, 0), (50, 0.98, 0.1), (22, 1, 0.55), (72, 0.8, 1)):
        spine, blades = _frond(share * length, heading, 0.2, 16)
        colour = blend(dark, lit, light)
        fronds += [flat(blades, colour), line(spine, blend(colour, "#f4e2a0", 0.25), 0.9)]
    return place(x, y, group(*fronds))
