"""The chart. The game letters it, and lays the stops and the route over it."""

from random import Random

from light import box, glow, repeated, scene, shaded
from palette import GOLD, PALE_GOLD
from rooms.plants import palm
from svg import Point, flat, group, line, oval, place, polar, polygon, xy

from cruise.coasts import DEGREE, HILLS, PALMS, TOWNS, at, lands
from cruise.pieces import AQUA, compass, ripples, whale, yacht

WIDTH, HEIGHT = 1160, 860
_ROSE = (692, 358)

# Each stop's medallion, its harbour, and the cubic curves that lead on to the next stop.
_STOPS: dict[str, tuple[Point, Point | None, list[Point]]] = {
    "aboard": ((262, 262), None, [(130, 230), (30, 330), (156, 440)]),
    "aruba": ((156, 440), at(70.75, 12.55), [(240, 500), (290, 410), (392, 454)]),
    "curacao": (
        (392, 454),
        at(68.3, 11.98),
        [(520, 470), (560, 600), (720, 586), (840, 576), (990, 580), (1034, 396)],
    ),
    "barbados": ((1034, 396), at(59.6, 13.05), [(1110, 300), (1090, 190), (962, 126)]),
    "antigua": ((962, 126), at(61.8, 17.05), [(860, 60), (760, 50), (652, 106)]),
    "san_juan": ((652, 106), at(66.1, 18.42), []),
}


def stops() -> dict[str, dict[str, object]]:
    return {
        port: {
            "stop": stop,
            **({"harbour": harbour} if harbour else {}),
            **({"leg": [stop, *leg]} if leg else {}),
        }
        for port, (stop, harbour, leg) in _STOPS.items()
    }


def _peak() -> str:
    ridge = "M0-20L-2-11 3-7 3.6 2"
    return repeated(
        shaded(ridge + "L-20 0Z", "#c8d498", "#4f9470", "#24705a60"),
        shaded(ridge + "L20 0Z", "#2c6c5c", "#06282a"),
        line("M-14-6L0-20 14-6", GOLD, 0.6, stroke_opacity=0.55),
    )


def _town(x: float, y: float) -> str:
    chance = Random(round(x))
    lamps = "".join(oval(x + chance.uniform(-8, 8), y + chance.uniform(-5, 5), 1) for _ in range(7))
    return glow(x, y, 26, 20, "#ffab36", 0.7) + flat(lamps, "#fff3c4")


def _rulings() -> str:
    grid = "".join(f"M{xy((at(west, 0)[0], 0))}v{HEIGHT}" for west in range(58, 74, 2))
    grid += "".join(f"M{xy((0, at(0, north)[1]))}h{WIDTH}" for north in range(10, 22, 2))
    rhumbs = (
        line(f"M{xy(polar(84, turn, _ROSE), polar(620, turn, _ROSE))}", GOLD, 0.8)
        for turn in range(0, 360, 15)
    )
    return line(grid, AQUA, 1, stroke_opacity=0.09) + group(*rhumbs, stroke_opacity=0.11)


def _border() -> str:
    """Graduated in half degrees."""
    inner = box(9, 9, WIDTH - 18, HEIGHT - 18)
    bars = [box(x, y, 37, 4) for x in range(9, WIDTH - 40, DEGREE) for y in (3.5, HEIGHT - 7.5)]
    bars += [box(x, y, 4, 37) for y in range(9, HEIGHT - 40, DEGREE) for x in (3.5, WIDTH - 7.5)]
    return group(
        flat(box(0, 0, WIDTH, HEIGHT) + inner, "#07111c", fill_rule="evenodd"),
        flat("".join(bars), "#b8944c"),
        line(box(2, 2, WIDTH - 4, HEIGHT - 4) + inner, "#ddb45c", 1.2),
    )


def chart() -> str:
    mainland, *islands = coasts = lands()
    shallows = ((72, 0.045), (40, 0.1), (14, 0.24))
    waves = ((540, 360), (1060, 615), (1020, 790), (800, 40), (1085, 60), (420, 56), (560, 520))
    return scene(
        WIDTH,
        HEIGHT,
        flat(box(0, 0, WIDTH, HEIGHT), "#08183a"),
        glow(570, 400, 1100, 860, "#145478", 1),
        # A path to each coast, which Qt strokes far faster than one for them all.
        *(
            line(coast, "#2fc4cc", wide, stroke_opacity=share)
            for wide, share in shallows
            for coast in coasts
        ),
        _rulings(),
        place(0, 3.5, *(flat(coast, "#06222c") for coast in coasts)),
        group(
            shaded(mainland, "#2a8062", "#0f3e38", "#082426", "#082426"),
            *(shaded(island, "#48a474", "#17584a") for island in islands),
            stroke="#e9cb82",
            stroke_width=1.5,
        ),
        *(
            place(*at(west, north), _peak(), scale=size / 20)
            for west, north, size in sorted(HILLS, key=lambda hill: -hill[1])
        ),
        *(palm(*at(west, north), tall, tall / 6, "#9cd498") for west, north, tall in PALMS),
        *(_town(*at(*town)) for town in TOWNS),
        *(place(*where, ripples(), scale=1.1) for where in waves),
        place(1066, 716, whale()),
        place(806, 492, yacht(), scale=0.9),
        place(*_ROSE, compass(), scale=1.7),
        place(*_ROSE, flat(polygon([(0, -100), (6, -84), (0, -88), (-6, -84)]), PALE_GOLD)),
        _border(),
    )
