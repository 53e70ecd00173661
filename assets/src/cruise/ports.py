"""Each port's picture. It fills a disc about the origin, and nothing strays outside it."""

import math
from collections.abc import Callable
from random import Random

from light import BRASS, box, glow, scene, shaded
from palette import IVORY, PALE_GOLD
from rooms.fittings import fanned
from rooms.plants import palm
from svg import blend, flat, group, line, number, oval, place, polar, rounded, star, xy

from cruise.pieces import yacht

RADIUS = 50


def _edge(y: float) -> float:
    return round(math.sqrt(RADIUS**2 - y**2), 1)


def below(y: float, rise: float = 0) -> str:
    """The part of the disc under a line, which `rise` bends into a hill."""
    half = _edge(y)
    return f"M{xy((-half, y))}Q{xy((0, y - 2 * rise), (half, y))}A50 50 0 0 1 {xy((-half, y))}Z"


def view(
    sky: tuple[str, ...], sea: tuple[str, str], horizon: float, orb: tuple[float, ...] = ()
) -> str:
    """`orb` is the middle and the radius of the sun or the moon."""
    chance = Random(sky[0])
    stars = "".join(
        oval(*polar(chance.uniform(24, 47), chance.uniform(-70, 70)), 0.5) for _ in range(14)
    )
    air = shaded(oval(0, 0, RADIUS), *sky, sky[-1]) + flat(stars, IVORY, fill_opacity=0.8)
    water = shaded(below(horizon), *sea)
    if not orb:
        return air + water
    x, y, radius = orb
    path = "".join(
        f"M{xy((x - reach, horizon + 2 + 3 * row))}h{number(round(2 * reach, 1))}"
        for row in range(7)
        for reach in [chance.uniform(2, 6) + 0.6 * row]
    )
    return group(
        air,
        glow(x, y, 2.4 * radius, 2.4 * radius, "#ffe2a0", 0.8),
        flat(oval(x, y, radius), "#fff3cc"),
        water,
        line(path, "#ffeab0", 1, stroke_opacity=0.6),
    )


def rays(lit: str, middle: str, dark: str) -> str:
    beams = "".join(f"M0 0L{xy(polar(50, t), polar(50, t + 10))}Z" for t in range(-5, 355, 20))
    disc = shaded(oval(0, 0, RADIUS), lit, middle, dark, way="out")
    return disc + flat(beams, "#ffffff", fill_opacity=0.08)


def _aboard() -> str:
    def wheel(colour: str, extra: float) -> str:
        spoke = line("M0 0V-33", colour, 3 + extra) + line("M0-36V-40.5", colour, 5 + extra)
        return fanned(spoke, 8, 315) + line(oval(0, 0, 26), colour, 7.5 + extra)

    return group(
        rays("#6db2e8", "#2456a8", "#0e2258"),
        place(0, 0, wheel("#2a1406", 2), wheel("#c9853a", 0), turn=22.5),
        line(oval(0, 0, 26), PALE_GOLD, 1.2),
        flat("".join(oval(*polar(26, turn), 1.9) for turn in range(0, 360, 45)), "#fff6d6"),
        shaded(oval(0, 0, 9), *BRASS, stroke="#2a1406", stroke_width=1),
        flat(star((0, 0), 7, 2, 4), "#2a1406"),
    )


def _aruba() -> str:
    """A divi-divi tree, bent by the trade wind."""
    boughs = ((22, -10, 19, 4.5), (0, -15, 16, 5), (18, -18, 22, 6), (9, -24, 18, 5))
    return group(
        view(("#0b2a4a", "#17708a", "#7fe0c8"), ("#1c9aa0", "#0b4a60"), 12, (-25, -20, 8)),
        shaded(below(31, 8), "#f8e6b8", "#b99458"),
        flat(oval(4, 34, 20, 2), "#5c4020", fill_opacity=0.3),
        flat("M-14 33C-10 20-20 10-2-2C4-6 10-8 16-13C16-6 4-1-1 3C-10 12 0 20-3 33Z", "#20140e"),
        line("M-6 5C-2-2-14-6-8-14M-6 5C-2-2 24-2 30-10M-6 5C-2-2-2-10 4-18", "#20140e", 2),
        *(shaded(oval(*bough), "#4cb874", "#07382a") for bough in boughs),
    )


def _curacao() -> str:
    """The merchants' houses of Willemstad."""
    gables = (
        "v-3h3v-4h3v-4h5v4h3v4h3v3",
        "q4-1 4.5-6q0-6 4-7q4 1 4 7q.5 5 4.5 6",
        "l6-8v-2l2.5-2 2.5 2v2l6 8",
    )
    fronts = (("#3fa9b8", 21), ("#f08a8a", 29), ("#f2b93c", 37), ("#4f8fe0", 29), ("#e8693f", 21))
    houses = []
    for index, (colour, height) in enumerate(fronts):
        x, eave = 17.4 * (index - 2), 16 - height
        roof = f"M{xy((x - 8.5, eave))}{gables[(index + 2) % 3]}"
        windows = "".join(
            box(x + across - 1.3, y, 2.6, 4.6)
            for y in range(eave + 4, 12, 8)
            for across in (-5, 0, 5)
        )
        image = "".join(
            f"M{xy((x - 6 + row % 2 * 2, 21 + 3 * row))}h{12 - row % 2 * 4}"
            for row in range(8 - 3 * abs(index - 2))
        )
        houses += [
            shaded(f"{roof}V16h-17Z", colour, blend(colour, "#3a1530", 0.3)),
            line(roof + "Z", IVORY, 0.9),
            flat(windows + oval(x, eave - 4.5, 1.4), "#fff3c4"),
            line(image, colour, 1.4, stroke_opacity=0.65),
        ]
    sunset = view(("#1e0a3a", "#7a2458", "#f0805a"), ("#4a1c48", "#170a24"), 16)
    return group(sunset, *houses, flat(box(-46.5, 16, 93, 2.2), "#f0dcae"))


def _barbados() -> str:
    return group(
        view(("#3b2f6e", "#c8607e", "#ffc878"), ("#38a8ac", "#11566f"), 14, (4, 9, 13)),
        flat(below(38, 5), "#2a1838"),
        palm(-24, 40, 54, 9, "#1f1530"),
        palm(27, 40, 40, -2, "#1f1530"),
    )


def _antigua() -> str:
    return group(
        view(("#1c64b4", "#54a8e8", "#d8f0f4"), ("#249cd0", "#0a3868"), 12, (26, -24, 6)),
        flat("M-48.5 12Q-44-12-30-4T8 12ZM14 12Q34-6 48.5 12Z", "#2c8458"),
        place(-30, 19, yacht("#ffd866"), scale=0.6),
        place(31, 20, yacht("#ff9478"), scale=0.62),
        place(-1, 27, yacht(), scale=1.36),
    )


def _san_juan() -> str:
    """A sentry box on the walls of El Morro."""

    def stone(path: str) -> str:
        return shaded(path, "#fbe2a8", "#c8985a", "#6e4a3a", way="across")

    courses = "".join(f"M{xy((12 - y / 5, y), (_edge(y) - 1, y))}" for y in range(16, 48, 7))
    return group(
        view(("#140c3a", "#4a2c8c", "#c88ad0"), ("#46308a", "#140c34"), 14, (-24, -14, 8)),
        shaded("M12 8H30V3H38V8H49.3A50 50 0 0 1 2 50Z", "#b88a58", "#4a2e34", way="across"),
        line(courses, "#2a1626", 0.6, stroke_opacity=0.35),
        stone("M-2 12H24L13 29H9Z"),
        flat(oval(11, -33, 2.4, 3.4), "#fbe2a8"),
        stone("M-1 12V-18a12 12.6 0 0 1 24 0V12Z"),
        flat(box(-1, -17, 24, 1.8), "#2a1626", fill_opacity=0.4),
        stone(rounded(-4, -20, 30, 3.6, 1.5) + rounded(-4, 9, 30, 3.6, 1.5)),
        flat(rounded(6, -11, 6, 14, 3), "#2a1626"),
        flat(rounded(7.4, -9, 3.2, 10.6, 1.6), "#ffc860"),
    )


PORTS: dict[str, Callable[[], str]] = {
    "aboard": _aboard,
    "aruba": _aruba,
    "curacao": _curacao,
    "barbados": _barbados,
    "antigua": _antigua,
    "san_juan": _san_juan,
}


def medallion(picture: str) -> str:
    return scene(2 * RADIUS, 2 * RADIUS, place(RADIUS, RADIUS, picture))
