"""Sky, sea and what is on it. Seeds keep every star and ripple where it was."""

from random import Random

from light import box, bulb, faded, glow, repeated, shaded
from svg import Point, blend, flat, group, line, oval, place, polygon, star, xy

from rooms.canvas import REACH, in_batches, strip


def sky(horizon: float, *colours: str) -> str:
    return shaded(strip(0, horizon + 1), *colours)


def stars(seed: int, count: int, depth: float, clear_of: float = 0) -> str:
    """None is nearer the middle than `clear_of`."""
    chance = Random(seed)

    def somewhere() -> Point:
        return chance.choice((-1, 1)) * chance.uniform(
            clear_of, REACH
        ), depth * chance.random() ** 1.4

    faint = "".join(box(*somewhere(), 0.9, 0.9) for _ in range(count))
    clear = "".join(box(*somewhere(), 1.3, 1.3) for _ in range(count // 4))
    bright = "".join(star(somewhere(), 3.4, 0.8, 4) for _ in range(count // 18))
    return flat(faint, "#ffffff", fill_opacity=0.5) + flat(clear + bright, "#fff8e2")


def moon(x: float, y: float, radius: float, halo: str) -> str:
    seas = oval(-3, -3.4, 3, 2.4) + oval(2.6, -1, 2.2) + oval(-1.6, 3.6, 1.7) + oval(4.4, 4, 1.1)
    return group(
        glow(x, y, 7.5 * radius, 6 * radius, halo, 0.5),
        glow(x, y, 2.4 * radius, 2.4 * radius, "#fff6d8", 0.7),
        shaded(oval(x, y, radius), "#fffdf0", "#ffeab4"),
        place(x, y, flat(seas, "#d9c48e", fill_opacity=0.32), scale=radius / 10),
    )


def sun(x: float, y: float, radius: float, halo: str) -> str:
    return group(
        glow(x, y, 13 * radius, 5 * radius, halo, 0.85),
        glow(x, y, 3 * radius, 2.6 * radius, "#fff4c8", 0.95),
        shaded(oval(x, y, radius), "#fffef2", "#ffe9a8"),
    )


def cloud(x: float, y: float, width: float, top: str, under: str, opacity: float = 1) -> str:
    """A long bank with a flat base, and a wisp beneath it."""
    bank = (
        "M-50 0Q-42-1.4-35-1.8Q-33-5.4-27-4.6Q-24-9.4-17-7.6Q-13-13.4-5-10.6Q0-11.6 2.6-7.6"
        "Q9-9.6 12.6-5.4Q18-6.6 21-3.4Q27-4 30-1.8Q41-1.6 50 0Q0 2-50 0Z"
    )
    drawing = repeated(
        shaded(bank, top, blend(top, under, 0.35), under, fill_opacity=opacity),
        flat("M-14 4.4Q20 1.8 62 4.2Q22 5.8-14 4.4Z", under, fill_opacity=0.7 * opacity),
    )
    return place(x, y, drawing, scale=width / 100)


def island(x: float, horizon: float, width: float, height: float, top: str, foot: str) -> str:
    """Two volcanic peaks, hazy where they meet the water. A negative width turns it round."""
    ridge = (
        (-0.36, 0.08), (-0.27, 0.4), (-0.2, 0.72), (-0.14, 1.2), (-0.07, 0.78), (0, 0.3),
        (0.08, 0.48), (0.15, 0.8), (0.23, 0.46), (0.32, 0.1), (0.5, 0),
    )  # fmt: skip
    points = [(x + across * width, horizon + 0.5 - up * height) for across, up in ridge]
    start = xy((x - width / 2, horizon + 0.5))
    return shaded(f"M{start}L{xy(points[0])}Q{xy(*points[1:])}Z", top, foot)


def sea(horizon: float, bottom: float, crests: str, *colours: str) -> str:
    chance = Random(3)
    ripples = ""
    for _ in range(260):
        near = chance.random() ** 1.5
        x, y = chance.uniform(-REACH, REACH), horizon + 2 + near * (bottom - horizon)
        ripples += _ripple(x, y, chance.uniform(6, 14) + 22 * near, 0.35 + 0.6 * near)
    water = shaded(strip(horizon, bottom - horizon), *colours)
    return water + in_batches(ripples, lambda path: flat(path, crests, fill_opacity=0.22))


def _ripple(x: float, y: float, half: float, thick: float) -> str:
    return polygon([(x - half, y), (x, y - thick), (x + half, y), (x, y + thick)])


def glitter(x: float, horizon: float, depth: float, width: float, colour: str) -> str:
    """The path that a light lays on the water."""
    chance = Random(round(x))
    flecks = ""
    for step in range(round(depth * 0.8)):
        near = (step / (depth * 0.8)) ** 1.3
        spread = width * (0.5 + near)
        middle = x + chance.uniform(-1, 1) * chance.random() * spread
        half = chance.uniform(0.2, 0.75) * spread
        flecks += _ripple(middle, horizon + 1 + near * depth, half, 0.4 + 0.5 * near)
    return shaded(flecks, colour, faded(colour, 0.75), faded(colour, 0.15))


def village(x: float, horizon: float, width: float, height: float) -> str:
    """Lit windows up a hillside, and their streaks on the water."""
    chance = Random(round(x))
    lamps = streaks = ""
    for index in range(round(width / 2.2)):
        across = chance.uniform(-1, 1)
        up = height * (1 - abs(across)) * chance.random() ** 2
        lamps += box(x + across * width / 2, horizon - 2 - up, 1.3, 1.1)
        if index % 3 == 0:
            streaks += box(x + across * width / 2, horizon + 1, 1.1, chance.uniform(6, 17))
    return group(
        glow(x, horizon - 2, 0.7 * width, 14, "#ffb860", 0.4),
        flat(lamps, "#ffe09a"),
        shaded(streaks, "#ffd488a0", "#ffd48800"),
    )


def sloop(x: float, y: float, size: float, hull: str, sail: str) -> str:
    return place(
        x,
        y,
        shaded("M1-36Q12-20 14-6H1ZM-1-32Q-4-16-15-5L-1-6Z", sail, blend(sail, hull, 0.45)),
        line("M0-38V-3", hull, 0.9),
        flat("M-17-4.4Q0-2.6 16-3.8L12 .6H-11Z", hull),
        shaded("M-12 1H13L3 15Z", faded(hull, 0.5), faded(hull, 0)),
        bulb(12, -5, 0.7),
        scale=size / 38,
    )


def liner(x: float, y: float, length: float, hull: str) -> str:
    """Dressed overall with lamps."""
    decks = "M-50-9L50-11 45 0H-46ZM-38-14H32L36-9H-40ZM-31-18H26L28-14H-32Z"
    funnels = "".join(f"M{left}-18l-1.4-9h6l1.4 9Z" for left in (-19, -5, 9))
    rows = ((-42, 29, -6), (-36, 23, -12.2), (-28, 18, -16.6))
    ports = "".join(
        box(left + 3 * each, top, 1.3, 1.1) for left, count, top in rows for each in range(count)
    )
    return place(
        x,
        y,
        glow(0, -6, 76, 26, "#ffc070", 0.3),
        flat(decks + funnels, hull),
        line("M-36-14V-32M34-11V-34", hull, 0.7),
        line("M-50-9L-36-32Q0-26 34-34L50-11", "#ffe6a8", 0.8, stroke_dasharray=".1 2.6"),
        flat(ports, "#ffe09a"),
        shaded(
            "".join(box(left, 1, 1.4, 9 + left * 7 % 9) for left in range(-42, 44, 4)),
            "#ffd48890",
            "#ffd48800",
        ),
        scale=length / 100,
    )
