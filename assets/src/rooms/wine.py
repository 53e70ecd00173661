"""The night club: a stage of lit arches and red velvet, high above a city at sundown."""

from random import Random

from light import BRASS, both_sides, box, bulb, glow, shaded
from svg import flat, group, line, oval, place, polar, xy

from rooms import outdoors
from rooms.canvas import HEIGHT, REACH, Shimmer, in_batches, room, strip
from rooms.fittings import along_the_wall, curtain, moulding, swag, tassel

_HORIZON = 206
_VELVET = "#26030c", "#d22c42"

SHIMMER = Shimmer(
    bulbs=[(*polar(218, turn, (0, 242)), 2.5) for turn in range(-85, 86, 5)],
    water=[(x, _HORIZON + 3, 160, 27) for x in (-900, -570, -410, 250, 410, 740)],
)


def _skyline(seed: int, tallest: float, colours: tuple[str, str], lit: float) -> str:
    """Stepped towers and domes. `lit` is the share of their windows that shine."""
    chance = Random(seed)
    towers = windows = ""
    x = -float(REACH)
    while x < REACH:
        width, height = chance.uniform(15, 32), tallest * (0.22 + 0.78 * chance.random() ** 2.2)
        top, middle, roof = _HORIZON - height, x + width / 2, chance.random()
        towers += box(x, top, width + 0.5, height + 1)
        if roof < 0.5:
            towers += box(middle - 0.32 * width, top - 7, 0.64 * width, 8)
            towers += box(middle - 0.15 * width, top - 13, 0.3 * width, 7)
        elif roof < 0.68:
            radius = round(0.38 * width, 1)
            dome = f"a{radius} {radius + 3:g} 0 0 1 {2 * radius:g} 0Z"
            towers += f"M{xy((middle - radius, top + 0.5))}{dome}"
        if roof < 0.2 or 0.5 < roof < 0.68:
            towers += box(middle - 0.5, top - 25, 1, 24)
        windows += "".join(
            box(x + 3 + 4.4 * column, top + 4 + 6 * floor, 1.8, 2.8)
            for column in range(int((width - 3) / 4.4))
            for floor in range(int((height - 5) / 6))
            if chance.random() < lit
        )
        x += width
    return group(
        in_batches(towers, lambda path: shaded(path, *colours)),
        in_batches(windows, lambda path: flat(path, "#ffd890")),
    )


def _city() -> str:
    chance = Random(2)
    streaks = "".join(
        box(x + chance.uniform(-3, 3), _HORIZON + 2, 1.8, chance.uniform(10, 36))
        for x in along_the_wall(9)
    )
    lamps = "".join(box(x, _HORIZON - 1, 1.7, 1.7) for x in along_the_wall(7))
    beam = shaded("M-1.5 0L-20-210H20L1.5 0Z", "#ffe6d000", "#ffe6d070")
    beams = ((-470, 22), (-400, -16), (340, 20), (500, -24), (-800, 14), (820, -12))
    return group(
        outdoors.sky(_HORIZON, "#1a0826", "#4a1244", "#a02a50", "#f0664e", "#ffb070"),
        outdoors.stars(6, 240, 80),
        outdoors.cloud(-400, 96, 220, "#6a1c4c", "#f0706a", 0.8),
        outdoors.cloud(440, 84, 190, "#5c1848", "#e05a66", 0.8),
        outdoors.cloud(850, 104, 200, "#6a1c4c", "#f0706a", 0.8),
        *(place(x, _HORIZON, beam, turn=turn) for x, turn in beams),
        _skyline(11, 92, ("#7c2248", "#c8484e"), 0),
        _skyline(23, 70, ("#240822", "#3c0e2a"), 0.36),
        shaded(strip(_HORIZON, HEIGHT - _HORIZON), "#8c2a44", "#3a0c2a", "#1a0616"),
        in_batches(streaks, lambda path: shaded(path, "#ffc880b0", "#ff806000")),
        in_batches(lamps, lambda path: flat(path, "#fff0c0")),
    )


def _stage() -> str:
    """Arches within arches, each lit from behind the next."""
    bands = (
        (232, "#3c0612", "#b8283a"),
        (204, "#861828", "#f0604a"),
        (176, "#cc4436", "#ffa060"),
        (148, "#f08a48", "#ffd890"),
        (120, "#fcc878", "#fff6d8"),
    )
    rays = "".join(
        f"M{xy(polar(60, turn))}L{xy(polar(232, turn))}" for turn in range(-105, 106, 15)
    )
    return group(
        glow(0, -40, 380, 280, "#ff5040", 0.5),
        *(
            shaded(
                oval(0, 0, radius),
                *[inner] * 4,
                outer,
                way="out",
                stroke=BRASS[1],
                stroke_width=1.6,
            )
            for radius, outer, inner in bands
        ),
        line(rays, "#fff0c0", 0.8, stroke_opacity=0.35),
        line(oval(0, 0, 232), "#20040a", 12),
        line(oval(0, 0, 238) + oval(0, 0, 226), BRASS[1], 1.4),
        *(bulb(*polar(232, turn), 2.7) for turn in range(-100, 101, 5)),
        *(bulb(*polar(176, turn), 1.7, "#ffe0a0") for turn in range(-96, 97, 6)),
    )


def draw() -> str:
    return room(
        _city(),
        moulding(238, 3),
        line("".join(f"M{x} 241v20" for x in along_the_wall(16)), BRASS[2], 1.2),
        both_sides(
            place(170, 0, curtain(130, 178, *_VELVET)),
            place(636, 0, both_sides(curtain(112, 170, *_VELVET))),
            place(REACH, 0, both_sides(curtain(112, 170, *_VELVET))),
        ),
        shaded(box(-171, 0, 342, 120), *(_VELVET[0], "#7c1628") * 18, _VELVET[0], way="across"),
        *(place(x, 0, swag(125, 30, *_VELVET)) for x in along_the_wall(125)),
        *(place(x + 62.5, 4, tassel()) for x in along_the_wall(125)),
        place(0, 242, _stage(), scale=0.94),
    )
