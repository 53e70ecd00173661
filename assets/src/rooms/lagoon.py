"""The terrace: sunset over the lagoon, with lanterns, torches and a traveller's palm."""

from light import both_sides, box, bulb, glow, repeated, shaded
from svg import Point, along, flat, group, line, oval, place, quadratic

from rooms import outdoors
from rooms.canvas import HEIGHT, REACH, Shimmer, either_side, in_batches, room, strip
from rooms.fittings import along_the_wall, fanned
from rooms.plants import fern, palm

_HORIZON = 178
_DUSK = "#22132e"
_CORD: list[Point] = [(0, 0), (166, 56), (333, 0)]
_CORDS = range(-REACH, REACH - 1, 333)

SHIMMER = Shimmer(
    bulbs=[
        *either_side([(244, 144, 7), (720, 144, 7)]),
        *(
            (start + x, y + 13, 7) if index % 3 == 1 else (start + x, y + 3.4, 2.5)
            for start in _CORDS
            for index, ((x, y), _) in enumerate(along(_CORD, 11)[1:-1])
            if 110 < abs(start + x) < REACH  # The traveller's palm hides the middle ones.
        ),
    ],
    water=[
        *((x, _HORIZON + 4, 130, 42) for x in (-870, -700, -500, -385, 740)),
        (260, 206, 250, 19),
    ],
)


def _hut(x: float, y: float, size: float) -> str:
    """Thatched, on stilts in the shallows."""
    drawing = repeated(
        shaded(box(-16, 1, 32, 16), "#22132e70", "#22132e00"),
        shaded(box(-8, 1, 5, 20) + box(3, 1, 5, 20), "#ffd488b0", "#ffd48800"),
        flat("M-24-19Q-8-27 0-40Q8-27 24-19H15V-8H21V-6H-21V-8H-15V-19Z", _DUSK),
        line("M-17-6V1M-6-6V1M6-6V1M17-6V1M21-7H50M32-7V1M44-7V1", _DUSK, 1.4),
        flat(box(-9, -17, 6, 8) + box(3, -17, 6, 8), "#ffd488"),
    )
    return place(x, y, drawing, scale=size)


def _lagoon() -> str:
    birds = "".join(
        f"M{x} {y}q4-4 7 0q3-4 7-1" for x, y in ((-300, 92), (-278, 102), (-262, 86), (286, 96))
    )
    return group(
        outdoors.sky(_HORIZON, "#2a2860", "#6c4284", "#c8647c", "#f89468", "#ffd896"),
        outdoors.stars(9, 130, 50),
        outdoors.sun(-350, _HORIZON - 12, 29, "#ffc070"),
        outdoors.cloud(-430, 122, 230, "#b45c80", "#ffd09a", 0.9),
        outdoors.cloud(-230, 140, 130, "#e8846e", "#ffe6b0", 0.9),
        outdoors.cloud(350, 104, 260, "#8c4c84", "#ffae86", 0.9),
        outdoors.cloud(720, 128, 210, "#b45c80", "#ffc090", 0.9),
        outdoors.cloud(-800, 92, 240, "#7c4682", "#f8987e", 0.9),
        outdoors.island(470, _HORIZON, 330, 52, "#7a4678", "#c4727c"),
        outdoors.island(-620, _HORIZON, -340, 46, "#6a3c70", "#b86a76"),
        line(birds, _DUSK, 1.1),
        outdoors.sea(_HORIZON, HEIGHT, "#fff0d0", "#e8b494", "#3aa6ac", "#16808e", "#0c5068"),
        outdoors.glitter(-350, _HORIZON, 70, 26, "#fff4cc"),
        outdoors.sloop(-286, 194, 40, _DUSK, "#5c3458"),
        _hut(296, 192, 0.7),
        _hut(350, 196, 0.86),
        _hut(416, 202, 1.04),
    )


def _balustrade() -> str:
    canes = "".join(f"M{x} 232l20 28 20-28M{x} 260l20-28 20 28" for x in along_the_wall(40))
    return group(
        in_batches(canes, lambda path: line(path, "#3a2020", 2.2)),
        shaded(strip(227, 7), "#ffd090", "#9a5e34", "#3a2020"),
        flat("".join(box(x - 2, 226.4, 4, 8.2) for x in along_the_wall(80)), "#3a2020"),
    )


def _torch() -> str:
    return group(
        glow(0, 138, 70, 76, "#ffb040", 0.7),
        shaded(box(-2.6, 170, 5.2, 90), "#2a1618", "#a8703c", "#2a1618", way="across"),
        shaded(
            "M0 116C3 128 11 132 9 144Q7 153 0 153T-9 144C-10 136-5 134-5 128Q0 126 0 116Z",
            "#ff7a30",
            "#ffc850",
            "#fff0b0",
        ),
        flat("M0 134Q8 146 0 152Q-7 146 0 134Z", "#fffbe8"),
        shaded("M-10 152H10L7 168 2.6 180H-2.6L-7 168Z", "#c08444", "#3a2020"),
        line("M-9 155L5 172M9 155L-5 172M-2 153L7 164M2 153L-7 164", "#3a2020", 0.8),
    )


def _lanterns() -> str:
    papers = ("#ff8a6a", "#ffd070", "#7fe0d0")
    hung = []
    for index, ((x, y), _) in enumerate(along(_CORD, 11)[1:-1]):
        if index % 3 == 1:
            colour = papers[index // 3]
            hung += [
                glow(x, y + 13, 32, 32, colour, 0.6),
                shaded(oval(x, y + 13, 9, 10), "#fffbe8", "#fff0c0", colour, way="out"),
                line(oval(x, y + 13, 4.6, 10), colour, 0.7),
                flat(box(x - 3.4, y, 6.8, 4) + box(x - 3, y + 22, 6, 2), _DUSK),
            ]
        else:
            hung.append(bulb(x, y + 3.4, 2.5))
    return repeated(line(quadratic(_CORD), _DUSK, 1.1), *hung)


def _travellers_palm() -> str:
    """It grows as one flat fan."""
    paddle = "M0-104C-17-112-22-170-15-198Q0-226 15-198C22-170 17-112 0-104Z"
    veins = "".join(f"M-12 {y - 8}L0 {y}L12 {y - 8}" for y in range(-142, -196, -9))

    def frond(*greens: str) -> str:
        return group(
            shaded(paddle, *greens, way="across", stroke="#06302e", stroke_width=0.8),
            line(veins, "#06302e", 0.6, stroke_opacity=0.4),
            shaded("M-4.6 0L-1.4-112 0-208 1.4-112 4.6 0Z", "#a8d070", "#f6e09a", "#f6d080"),
        )

    weave = shaded(oval(0, 0, 132), "#fff6da", "#fff0c4", "#f6d48c", "#d89c50", way="out")
    return group(
        glow(0, -90, 290, 230, "#ffc070", 0.5),
        fanned(frond("#07403e", "#0c5c52", "#073a3a"), 16, 180),
        place(0, 0, fanned(frond("#14785c", "#58b068", "#0e6450"), 15, 168), scale=0.9),
        weave,
        fanned(line("M0 0V-131", "#b8803a", 0.8, stroke_opacity=0.6), 41, 200),
        line(oval(0, 0, 118) + oval(0, 0, 110), "#b8803a", 1.2),
        line(oval(0, 0, 132), "#8a5628", 6),
        line(oval(0, 0, 132), "#f0cc88", 4, stroke_dasharray="3 2", stroke_linecap="butt"),
    )


def draw() -> str:
    return room(
        _lagoon(),
        palm(-520, 262, 186, 30, _DUSK),
        palm(-556, 262, 120, -14, _DUSK),
        palm(540, 262, 194, -34, _DUSK),
        palm(590, 262, 128, 18, _DUSK),
        both_sides(palm(900, 262, 180, -26, _DUSK)),
        _balustrade(),
        *(place(x, 0, _lanterns()) for x in _CORDS),
        place(0, 240, _travellers_palm()),
        both_sides(
            place(244, 0, _torch()),
            place(720, 0, _torch()),
            fern(112, 280, 104, "#062e30", "#12705c"),
        ),
        gloom=0.6,
    )
