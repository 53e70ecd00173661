"""Chips, seen from above and lying on the felt."""

from dataclasses import dataclass

from lettering import PEN, lettering, text_width
from palette import GOLD, INK, IVORY, PAPER
from svg import (
    Point,
    blend,
    document,
    element,
    flat,
    group,
    line,
    oval,
    place,
    polar,
    polygon,
    shape,
    star,
)


@dataclass(frozen=True)
class Chip:
    label: str
    clay: str
    insert: str
    stripe: str


CHIPS = {
    1: Chip("1", "#ece8dc", "#2456a8", "#7cc0e8"),
    5: Chip("5", "#c8242f", PAPER, "#f2b0a0"),
    25: Chip("25", "#198548", PAPER, "#a8d878"),
    100: Chip("100", "#24262d", PAPER, "#d8a840"),
    500: Chip("500", "#6d36a6", PAPER, "#e8a0d0"),
    1000: Chip("1K", "#f2c12e", "#33302c", PAPER),
    5000: Chip("5K", "#e0681c", PAPER, "#5c2c14"),
    25000: Chip("25K", "#2a7fd4", PAPER, "#14285c"),
    100000: Chip("100K", "#dc5c98", "#3c1430", GOLD),
}
_INSERTS = range(0, 360, 60)
# Half the angle that an insert, and the stripe down its middle, take up.
_INSERT, _STRIPE = 13, 4
_TILT = 0.74
_THICKNESS = 10


def _arc(radius: float, first: float, last: float) -> list[Point]:
    steps = max(2, round(abs(last - first) / 4))
    return [polar(radius, first + (last - first) * step / steps) for step in range(steps + 1)]


def _inserts(half: float) -> str:
    return "".join(
        polygon(_arc(50, turn - half, turn + half) + _arc(38.5, turn + half, turn - half))
        for turn in _INSERTS
    )


def clay(chip: Chip) -> str:
    """A chip of radius 50 about the origin, without its inlay."""
    shadow = blend(chip.clay, "#000000", 0.35)
    return group(
        flat(oval(0, 0, 50), chip.clay),
        flat(_inserts(_INSERT), chip.insert),
        flat(_inserts(_STRIPE), chip.stripe),
        flat("".join(star(polar(43, turn + 30), 3.4, 1.4, 4) for turn in _INSERTS), chip.insert),
        line(oval(0, 0, 49.4), shadow, 1.2, stroke_opacity=0.7),
        line(oval(0, 0, 47.9), PAPER, 1, stroke_opacity=0.22),
        line(oval(0, 0, 35.5), shadow, 1),
    )


def _face(chip: Chip) -> str:
    height = (38, 31, 26, 22)[len(chip.label) - 1]
    width = (text_width(chip.label) + PEN) * height / (100 + PEN)
    return group(
        clay(chip),
        shape(oval(0, 0, 32.5), IVORY, stroke=GOLD, stroke_width=1.6),
        lettering(chip.label, -1 if "1" in chip.label else 0, 0, height, INK, min(1, 50 / width)),
    )


def _edge(first: float, last: float) -> str:
    """The side of a lying chip between two angles, as far as it faces the player."""
    top = [(50 + x, 37 + y * _TILT) for x, y in _arc(50, max(first, 90), min(last, 270))]
    return polygon(top + [(x, y + _THICKNESS) for x, y in reversed(top)])


def from_above(chip: Chip) -> str:
    return document(100, 100, place(50, 50, _face(chip)))


def lying(chip: Chip) -> str:
    facing = [turn for turn in _INSERTS if 90 < turn < 270]
    stops = (
        element("stop", offset=offset, stop_color="#000000", stop_opacity=opacity)
        for offset, opacity in ((0, 0.5), (0.35, 0.1), (0.6, 0.16), (1, 0.58))
    )
    return document(
        100,
        84,
        element("defs", element("linearGradient", *stops, id="shade")),
        flat(_edge(90, 270), chip.clay),
        flat("".join(_edge(turn - _INSERT, turn + _INSERT) for turn in facing), chip.insert),
        flat("".join(_edge(turn - _STRIPE, turn + _STRIPE) for turn in facing), chip.stripe),
        flat(_edge(90, 270), "url(#shade)"),
        # The dark seam is what lets a player count the chips in a stack.
        line("M.7 47A49.3 36.2 0 0 0 99.3 47", "#000000", 1.4, stroke_opacity=0.6),
        group(_face(chip), transform=f"translate(50 37) scale(1 {_TILT})"),
        line("M.7 37A49.3 36.5 0 0 0 99.3 37", PAPER, 1, stroke_opacity=0.4),
    )
