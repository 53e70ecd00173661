"""The grand casino: black lacquer and brass, with arches open to the moonlit bay."""

from light import BRASS, both_sides, box, bulb, gilded, glow, repeated, shaded
from svg import flat, group, line, place, polar, polygon, xy

from rooms import outdoors
from rooms.canvas import HEIGHT, Shimmer, either_side, in_batches, room, strip
from rooms.fittings import along_the_wall, arch, blade, fanned, moulding, pierced_wall, shell_lamp
from rooms.plants import fern, palm

_WINDOWS, _PILASTERS = (356, 642, 928), (213, 499, 785)
_HALF, _TOP, _HORIZON = 104, 32, 184
_NIGHT = "#04101c"

SHIMMER = Shimmer(
    bulbs=[
        *either_side([(x, 104, 9) for x in _PILASTERS]),
        *((*polar(197, turn, (0, 238)), 2.1) for turn in range(-50, 51, 10)),
    ],
    water=[(side * x - 68, _HORIZON + 4, 136, 42) for x in _WINDOWS for side in (-1, 1)],
)


def _bay() -> str:
    return group(
        outdoors.sky(_HORIZON, "#061230", "#0c2c56", "#175278", "#3f97a2"),
        outdoors.stars(4, 420, 150),
        outdoors.moon(-326, 104, 17, "#9fdcec"),
        outdoors.cloud(-372, 128, 130, "#4f8aa8", "#1d5476", 0.8),
        outdoors.cloud(330, 112, 150, "#35688e", "#1c5076", 0.7),
        outdoors.island(690, _HORIZON, 300, 36, "#123c5a", "#1d5a72"),
        outdoors.island(372, _HORIZON, -250, 44, "#0b2a44", "#123f58"),
        outdoors.island(-660, _HORIZON, 320, 40, "#0b2a44", "#17496a"),
        outdoors.sea(_HORIZON, HEIGHT, "#bfeaf0", "#1f6a84", "#0d3a58", "#061a32"),
        outdoors.glitter(-326, _HORIZON, 64, 15, "#fff2c8"),
        outdoors.village(350, _HORIZON, 150, 20),
        outdoors.village(-650, _HORIZON, 130, 18),
        outdoors.sloop(-376, 200, 36, _NIGHT, "#cfe6e6"),
        outdoors.liner(640, 194, 110, _NIGHT),
        both_sides(palm(452, 262, 166, -22, _NIGHT), palm(850, 262, 140, 20, _NIGHT)),
    )


def _window() -> str:
    spring = (0, _TOP + _HALF)
    rays = "".join(
        f"M{xy(polar(_HALF - 13, turn, spring))}L{xy(polar(_HALF, turn, spring))}"
        for turn in range(-90, 91, 15)
    )
    rails = "".join(f"M{x} 236v24M{x} 258l13-20 13 20" for x in range(-_HALF, _HALF, 26))
    return repeated(
        line(arch(0, _TOP + 3, _HALF - 3, 270), "#000000", 9, stroke_opacity=0.35),
        line(arch(0, _TOP + 13, _HALF - 13, 270) + rays, BRASS[1], 0.9, stroke_opacity=0.75),
        line(rails, BRASS[2], 1.2),
        shaded(box(-_HALF, 233, 2 * _HALF, 4), *BRASS),
        gilded(arch(0, _TOP, _HALF, 270), 4),
        line(arch(0, _TOP - 7, _HALF + 7, 270), BRASS[2], 1),
        shaded("M-9 20H9L5 42H-5Z", *BRASS),
        line("M-3 22L-2 40M3 22L2 40", "#6a4816", 0.7),
        both_sides(place(118, 22, _corner_fan(), turn=225)),
    )


def _corner_fan() -> str:
    return fanned(flat(blade(30, 15), BRASS[1], fill_opacity=0.4), 5, 72)


def _pilaster() -> str:
    flutes = "".join(f"M{x} 34V{HEIGHT}" for x in (-12, -4, 4, 12))
    return repeated(
        shaded(box(-21, 0, 42, HEIGHT), "#04141a", "#15484a", "#0e3438", "#04141a", way="across"),
        line(flutes, BRASS[1], 0.8, stroke_opacity=0.35),
        line(f"M-21 0V{HEIGHT}M21 0V{HEIGHT}", BRASS[2], 1.3),
        *(
            shaded(box(-26 + 2 * step, 16 + 5 * step, 52 - 4 * step, 4), *BRASS)
            for step in range(3)
        ),
        place(0, 122, shell_lamp()),
    )


def _scallops() -> str:
    scales = "".join(
        f"M{x + 16 * (row % 2) - 16} {30 + 16 * row}a16 16 0 0 1 32 0m-16 0v-12"
        for row in range(9)
        for x in range(-192, 193, 32)
    )
    return in_batches(scales, lambda path: line(path, BRASS[1], 0.8, stroke_opacity=0.25))


def _fan() -> str:
    """Three tiers of backlit amber glass."""

    def tier(radius: float, count: int, spread: float, lead: str, *glass: str) -> str:
        pane = shaded(blade(radius, spread / (count - 1)), *glass, stroke=lead, stroke_width=1.1)
        rib = line(f"M0 0V{-0.9 * radius:g}", "#fff6d8", 0.7, stroke_opacity=0.4)
        return fanned(pane + rib, count, spread)

    return group(
        glow(0, -90, 330, 250, "#ff9f40", 0.55),
        tier(212, 21, 200, "#f0cc78", "#5a3414", "#c98630", "#f6c878", "#f6c878", "#f6c878"),
        *(bulb(*polar(197, turn), 2.1) for turn in range(-90, 91, 10)),
        tier(180, 20, 190, "#8a5a1c", "#dc9a3e", "#fbd98c", "#fff0c4", "#fff4d0"),
        tier(140, 21, 200, "#c8923c", "#fbd88a", "#fff6da", "#fffbea"),
    )


def draw() -> str:
    openings = "".join(arch(side * x, _TOP, _HALF) for x in _WINDOWS for side in (-1, 1))
    frieze = "".join(polygon([(x - 6, 3), (x + 6, 3), (x, 12)]) for x in along_the_wall(14))
    return room(
        _bay(),
        pierced_wall(openings, "#06161e", "#0c2e34"),
        _scallops(),
        both_sides(*(place(x, 0, _window()) for x in _WINDOWS)),
        flat(strip(0, 15), "#040d12"),
        in_batches(frieze, lambda path: flat(path, BRASS[2])),
        moulding(14, 2.5),
        both_sides(*(place(x, 0, _pilaster()) for x in _PILASTERS)),
        place(0, 238, _fan()),
        both_sides(fern(118, 276, 122, "#052a24", "#14684c")),
    )
