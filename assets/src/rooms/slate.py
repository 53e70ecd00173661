"""The yacht club's deck on a bright morning: an awning, signal flags and a spinnaker."""

from random import Random

from light import both_sides, box, bulb, faded, glow, repeated, shaded
from svg import Point, along, blend, flat, group, line, oval, place, polygon, quadratic, xy

from rooms import outdoors
from rooms.canvas import HEIGHT, REACH, Shimmer, either_side, in_batches, room, strip
from rooms.fittings import along_the_wall

_HORIZON = 168
_NAVY, _RED, _YELLOW, _WHITE = "#1c3a66", "#e04a3a", "#ffcc3c", "#fffdf6"
_POSTS = (236, 560, 884)

SHIMMER = Shimmer(
    bulbs=either_side([(x, 105, 5) for x in _POSTS]),
    water=[(x, 212, 150, 13) for x in (-790, -530, -400, 250, 400, 640)],
)


def _town(x: float, width: float, height: float) -> str:
    """Painted houses, up the hill from the quay."""
    chance = Random(round(x))
    plots = [
        (x + across * width / 2, _HORIZON - height * (1 - abs(across)) * chance.random() ** 1.6)
        for across in (chance.uniform(-1, 1) for _ in range(round(width / 5)))
    ]

    def house(wall: str) -> str:
        return repeated(
            flat(box(-4.5, -6, 9, 6), wall),
            flat("M-5.6-6L-3-9.4H3L5.6-6Z", "#d0603c"),
            flat(box(-3, -4.4, 1.5, 2.2) + box(1.5, -4.4, 1.5, 2.2), _NAVY),
        )

    walls = (_WHITE, "#ffe09a", _WHITE, "#ffc4b4", "#c4ecf0")
    return group(
        *(place(*plot, house(chance.choice(walls))) for plot in sorted(plots, key=lambda p: p[1])),
        flat(box(x - width / 2 - 12, _HORIZON - 0.5, width + 24, 2.4), "#f4e6c4"),
    )


def _yacht(x: float, y: float, size: float, hull: str, sail: str = "") -> str:
    """At her mooring, unless she has a sail."""
    canvas = (
        shaded("M-2-108Q-22-62-40-21H-2Z", _WHITE, "#d4e2ee")
        + shaded("M2-102Q44-66 47-17Q24-26 5-19Q12-60 2-102Z", blend(sail, _WHITE, 0.3), sail)
        + line("M-2-84H-12M-2-62H-22M-2-41H-31", "#a8bccc", 0.6)
        if sail
        else line("M-37-21H-2", _NAVY, 4) + line("M-13-56H13M-9-82H9", _WHITE, 1.1)
    )
    drawing = repeated(
        shaded("M-40 0H36L28 15H-34Z", faded(_WHITE, 0.55), faded(_WHITE, 0)),
        line("M0 3q3 3 0 6t0 6t0 6", _WHITE, 1, stroke_opacity=0.5),
        line("M-46-10L0-110 50-13M-11-12L-13-56 0-104 13-56 11-12", _NAVY, 0.45),
        canvas,
        line("M0-114V-10", "#7a5430", 1.7),
        flat("M0-115L-13-112 0-109Z", _RED),
        shaded("M-26-9L-23-17H10L22-9Z", _WHITE, "#c4d2de"),
        flat("".join(oval(port, -13.4, 2.4, 1.2) for port in (-16, -7, 2)), _NAVY),
        shaded("M-48-10Q0-7 53-13Q46-4 36 1H-40Z", hull, blend(hull, _NAVY, 0.3)),
        line("M-48-10Q0-7 53-13", "#c8904c", 1.5),
        line("M-41 0H37", _RED, 1.8),
    )
    return place(x, y, drawing, scale=size)


def _harbour() -> str:
    gulls = "".join(
        f"M{x} {y}q5-6 9 0q4-6 9-2" for x, y in ((-330, 84), (-300, 96), (286, 88), (690, 80))
    )
    clouds = ((-440, 112, 250), (-150, 130, 170), (400, 100, 230), (760, 122, 240), (-820, 96, 210))
    return group(
        outdoors.sky(_HORIZON, "#2c84d4", "#54a8e8", "#9cd4f4", "#eef8f4"),
        glow(-330, 70, 260, 150, "#fffbe0", 0.75),
        *(outdoors.cloud(x, y, width, "#ffffff", "#cfe4f6") for x, y, width in clouds),
        outdoors.island(-560, _HORIZON, 620, 50, "#6cae9c", "#b0d8cc"),
        outdoors.island(700, _HORIZON, -560, 54, "#6cae9c", "#b0d8cc"),
        outdoors.island(-720, _HORIZON, -480, 48, "#2c8458", "#6cb070"),
        outdoors.island(430, _HORIZON, 440, 58, "#2c8458", "#6cb070"),
        outdoors.sea(_HORIZON, HEIGHT, "#ffffff", "#6cd0e0", "#249cd0", "#1470b4", "#0e5494"),
        _town(400, 270, 32),
        _town(-700, 240, 26),
        outdoors.glitter(-330, _HORIZON, 60, 30, "#ffffff"),
        line(gulls, _WHITE, 1.7),
        _yacht(-400, 178, 0.42, _WHITE, _YELLOW),
        _yacht(640, 180, 0.5, _WHITE, _RED),
        _yacht(-640, 196, 0.8, _WHITE),
        _yacht(-800, 204, 1.05, _NAVY),
        _yacht(-476, 206, 1.12, _WHITE),
        _yacht(-312, 202, 0.98, _NAVY, _RED),
        _yacht(312, 204, 1.04, _WHITE),
        _yacht(470, 206, 1.12, _WHITE, _YELLOW),
        _yacht(760, 204, 1.05, _NAVY),
    )


def _signal_flags() -> str:
    cord: list[Point] = [(0, 30), (162, 72), (324, 30)]
    flags = (
        (_YELLOW, box(0, 0, 7, 15), _NAVY),
        (_WHITE, "M0 0L7 7.5 0 15-7 7.5Z", _RED),
        (_NAVY, box(-3, 4.5, 6, 6), _WHITE),
        (_RED, box(-7, 6, 14, 3) + box(-1.5, 0, 3, 15), _YELLOW),
        (_WHITE, box(-7, 0, 7, 7.5) + box(0, 7.5, 7, 7.5), _NAVY),
        (_YELLOW, "M-7 0H7V15Z", _RED),
    )
    hung = (
        place(*point, flat(box(-7, 0, 14, 15), field), flat(device, ink), turn=heading - 90)
        for (point, heading), (field, device, ink) in zip(
            along(cord, 14)[1:-1], flags * 2, strict=True
        )
    )
    return repeated(line(quadratic(cord), _NAVY, 0.9), *hung)


def _awning() -> str:
    def stripes(offset: int, *colours: str) -> str:
        scallops = "".join(f"M{x + offset} 0h24v22q-12 14-24 0Z" for x in along_the_wall(48))
        return in_batches(scallops, lambda path: shaded(path, *colours))

    return group(
        stripes(-12, "#c4d0dc", _WHITE),
        stripes(12, "#12284a", "#2c5c9c"),
        flat(strip(16, 1.2), _NAVY, fill_opacity=0.35),
    )


def _post() -> str:
    """With a lantern and a lifebuoy."""
    return repeated(
        shaded(box(-6, 0, 12, HEIGHT), "#a8b8c8", _WHITE, _WHITE, "#8ca0b4", way="across"),
        shaded("M-10 95L-3 87V83H3V87L10 95ZM-9 115H9L4 122H-4Z", "#e8c474", "#8a5e1e"),
        shaded(box(-8, 95, 16, 20), "#fff6d0", "#f6c860", stroke="#8a5e1e", stroke_width=1.2),
        bulb(0, 105, 3.4),
        line(oval(1, 198, 16), _NAVY, 11, stroke_opacity=0.3),
        line(oval(0, 196, 22.5), "#e8d4a0", 1.3),
        line(oval(0, 196, 16), _WHITE, 9),
        place(
            0,
            196,
            line(oval(0, 0, 16), _RED, 9, stroke_dasharray="10 15.13", stroke_linecap="butt"),
            turn=-27,
        ),
    )


def _rail() -> str:
    stanchions = "".join(box(x - 1.5, 232, 3, 28) for x in along_the_wall(27))
    return group(
        flat(stanchions + strip(245, 2), _WHITE),
        shaded(strip(227, 8), "#f0c484", "#b87434", "#6a3c18"),
    )


def _spinnaker() -> str:
    """Each cloth is narrower than the one beneath it, and all meet at the masthead."""

    def cloth(half: float) -> str:
        right = xy((0.62 * half, 44), (1.04 * half, 140), (half, HEIGHT))
        left = xy((-1.04 * half, 140), (-0.62 * half, 44), (0, 2))
        return f"M0 2C{right}H{-half:g}C{left}Z"

    cloths = ((206, _NAVY), (188, _WHITE), (180, _RED), (158, _YELLOW), (140, "#7cc4ec"))
    seams = "".join(cloth(half) for half in (24, 58, 92))
    return group(
        *(
            shaded(cloth(half), blend(ink, _WHITE, 0.22), ink, blend(ink, _NAVY, 0.25))
            for half, ink in cloths
        ),
        shaded(cloth(122), "#ffffff", "#eef6fc", "#b8d8f0"),
        line(seams, "#9cb8d0", 0.7, stroke_dasharray="3 2"),
        line(cloth(206), _WHITE, 1.6),
        glow(-60, 90, 130, 100, "#ffffff", 0.4),
        shaded(polygon([(0, 0), (14, 10), (0, 18), (-14, 10)]), "#fbe9b4", "#98702a"),
    )


def draw() -> str:
    return room(
        _harbour(),
        *(place(x, 0, _signal_flags()) for x in (-REACH - 208, -884, -560, *_POSTS)),
        _awning(),
        _spinnaker(),
        _rail(),
        both_sides(*(place(x, 0, _post()) for x in _POSTS)),
        gloom=0.45,
    )
