"""Gradients, glows and repeated drawings. Each carries its definition, for `scene` to gather."""

import re
import zlib
from typing import Literal

from svg import Value, document, element, flat, group, number, oval, shape

Way = Literal["down", "across", "out"]

BRASS = ("#fbe9b4", "#ddb45c", "#98702a", "#dcb766")

_GRADIENT = re.compile(r"<(linear|radial)Gradient.*?</\1Gradient>\n?", re.DOTALL)
# The innermost first, since one repeated drawing may hold another.
_REPEATED = re.compile(r"<defs>\n((?:(?!<defs>).)*?)\n</defs>\n?", re.DOTALL)


def scene(width: int, height: int, *children: str) -> str:
    """A document with every definition at its head, once."""
    definitions: dict[str, None] = {}

    def gather(text: str) -> str:
        definitions[text.strip()] = None
        return ""

    body = _GRADIENT.sub(lambda found: gather(found[0]), "\n".join(children))
    while "<defs>" in body:
        body = _REPEATED.sub(lambda found: gather(found[1]), body)
    return document(width, height, element("defs", *definitions), body)


def _name(content: str) -> str:
    return f"d{zlib.crc32(content.encode()):x}"


def repeated(*children: str) -> str:
    """However often it is placed, it is written and parsed once."""
    name = _name("".join(children))
    use = element("use", **{"xlink:href": f"#{name}"})
    return f"{element('defs', group(*children, id=name))}\n{use}"


def both_sides(*children: str) -> str:
    """The drawing and its reflection in x = 0."""
    half = repeated(*children)
    return f"{half}\n{group(half, transform='scale(-1 1)')}"


def _gradient(way: Way, colours: tuple[str, ...]) -> tuple[str, str]:
    """Evenly spaced colours, each #rrggbb or #rrggbbaa, over the box of whatever is painted."""
    name = _name(way + "".join(colours))
    stops = [
        element(
            "stop",
            offset=index / (len(colours) - 1),
            stop_color=colour[:7],
            **({"stop_opacity": int(colour[7:], 16) / 255} if colour[7:] else {}),
        )
        for index, colour in enumerate(colours)
    ]
    if way == "out":
        definition = element("radialGradient", *stops, id=name, cx=0.5, cy=0.5, r=0.5)
    else:
        definition = element(
            "linearGradient", *stops, id=name, x2=way == "across", y2=way == "down"
        )
    return definition, f"url(#{name})"


def shaded(path: str, *colours: str, way: Way = "down", **attributes: Value) -> str:
    """Has the outline, if any, of the group around it."""
    definition, paint = _gradient(way, colours)
    return f"{definition}\n{shape(path, paint, **attributes)}"


def gilded(path: str, width: float, colours: tuple[str, ...] = BRASS) -> str:
    """A line of metal. The path must have some height."""
    definition, paint = _gradient("down", colours)
    return f"{definition}\n{shape(path, 'none', stroke=paint, stroke_width=width)}"


def faded(colour: str, opacity: float) -> str:
    return f"{colour}{round(255 * opacity):02x}"


def glow(x: float, y: float, across: float, down: float, colour: str, strength: float) -> str:
    """A soft pool of light, or of shade."""
    stops = (faded(colour, (1 - (step / 8) ** 1.5) ** 2.6) for step in range(9))
    return shaded(oval(x, y, across, down), *stops, way="out", stroke="none", fill_opacity=strength)


def bulb(x: float, y: float, radius: float, colour: str = "#ffb648") -> str:
    lit = repeated(glow(0, 0, 7, 7, colour, 0.8), flat(oval(0, 0, 1), "#fffae3"))
    return group(lit, transform=f"translate({number(x)} {number(y)}) scale({number(radius)})")


def box(x: float, y: float, width: float, height: float) -> str:
    x, y, width, height = (round(value, 1) for value in (x, y, width, height))
    return f"M{number(x)} {number(y)}h{number(width)}v{number(height)}h{number(-width)}Z"
