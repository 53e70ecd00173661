"""The six computer players, built from the court cards' faces."""

from collections.abc import Callable

import faces
from faces import AUBURN_HAIR, BLACK_HAIR, SILVER_HAIR, Feeling
from light import box, scene, shaded
from palette import BLUE, CORAL, CRIMSON, GOLD, INK, IVORY, NAVY, TEAL, WINE
from patterns import curls
from svg import blend, flat, group, line, mirror, oval, place, shape, symmetric

_CROP = "M-20-4C-27-24-14-36 2-35C20-35 29-22 23 0L19-2 16-14Q0-22-16-17Z"
_PARTED = "M-5-21C-8-13-16-11-20 2C-30-18-18-35 0-35C22-35 32-16 22 3C15-13 2-11-5-21Z"


def _shoulders(skin: str, coat: str, tie: str = "") -> str:
    jacket = shaded("M-46 70Q-42 42-9 36H13Q44 42 48 70Z", coat, blend(coat, INK, 0.4))
    neck = shape("M-8 20V37L1 48 12 37V18Z", faces.shadow(skin))
    if not tie:
        return jacket + neck
    shirt = shape("M-10 33L1 39 14 32 10 62H-6Z", IVORY)
    return jacket + neck + shirt + shape("M-8 37L10 46V37L-8 46Z", tie)


def _steady(feeling: Feeling) -> str:
    return group(
        _shoulders(faces.EBONY, NAVY, GOLD),
        faces.three_quarter(faces.EBONY, SILVER_HAIR, feeling=feeling),
        shape(_CROP, "#d8d8d4"),
        line("M-16-23Q-2-31 14-25M-9-30Q4-34 16-29M18-20Q22-14 21-7", "#9a9a9c", 0.9),
        place(-0.6, 2.4, faces.moustache(-5, SILVER_HAIR, curled=True), scale=0.8),
    )


def _hopeful(feeling: Feeling) -> str:
    ringlets = [(-24, -14), (-26, -2), (-24, 10), (28, -12), (30, 0), (27, 13)]
    return group(
        curls([*ringlets, (-16, -27), (0, -33), (18, -27)], 10, BLACK_HAIR),
        _shoulders(faces.UMBER, TEAL),
        faces.three_quarter(faces.UMBER, BLACK_HAIR, lady=True, feeling=feeling),
        shape(_PARTED, BLACK_HAIR),
        line("M-20-18Q0-36 24-14", CORAL, 4),
        faces.hoop(22),
    )


def _daredevil(feeling: Feeling) -> str:
    straw = "#f1dfae"
    panama = group(
        shaded("M-20-18L-17-37Q1-44 19-37L23-18Z", straw, "#cdb578", way="across"),
        shape("M-19.4-26Q1-22 22-26L23-17H-20Z", INK),
        shape("M-35-15Q-20-22 1-19Q24-22 37-15Q2-8-35-15Z", straw),
    )
    return group(
        _shoulders(faces.HONEY, IVORY, CRIMSON),
        faces.three_quarter(faces.HONEY, BLACK_HAIR, feeling=feeling),
        shape(_CROP, BLACK_HAIR),
        faces.moustache(-5, BLACK_HAIR, curled=True),
        place(0, -3, panama, turn=-7),
    )


def _by_the_book(feeling: Feeling) -> str:
    return group(
        _shoulders(faces.BRONZE, "#6a4428", BLUE),
        faces.full_face(faces.BRONZE, BLACK_HAIR, feeling=feeling),
        shape("M-20 0C-28-26-12-36 0-36S28-26 20 0L17-14Q4-16-5-22Q-10-16-17-14Z", BLACK_HAIR),
        line("M-3-27Q6-21 17-20M-2-31Q9-27 18-25M-10-27Q-14-21-19-18", "#6a5866", 0.9),
        symmetric(line(oval(9.6, 1.4, 7.4, 6.4) + "M0 0H2.2M17 0L20-1", "#7a4a12", 1.4)),
    )


def _careful(feeling: Feeling) -> str:
    pearls = "".join(oval(x, 43 - (x - 2) ** 2 / 22, 2.3) for x in range(-10, 15, 4))
    return group(
        shape(oval(16, -30, 12), SILVER_HAIR),
        _shoulders(faces.UMBER, WINE),
        faces.three_quarter(faces.UMBER, "#4e4644", lady=True, feeling=feeling),
        shape(_PARTED, SILVER_HAIR),
        line("M-2-25Q8-18 21-11M0-30Q14-25 23-17M-9-25Q-14-17-20-12", "#aaa8b0", 0.9),
        flat(pearls + oval(22, 13, 2.8), IVORY),
    )


def _timid(feeling: Feeling) -> str:
    cloche = "M-28-8Q-24-14-23-20C-20-44 24-44 26-16Q27-6 32 0Q4-20-28-8Z"
    return group(
        shape("M-22-12Q-32 14-20 24H22Q34 14 26-12Z", AUBURN_HAIR),
        _shoulders(faces.SAND, "#d98a8a"),
        faces.three_quarter(faces.SAND, AUBURN_HAIR, lady=True, feeling=feeling),
        shape("M14-14Q14 8 13 20Q30 24 26-12Z", AUBURN_HAIR),
        place(0, -2, shaded(cloche, "#2c488c", NAVY), line("M-22-19Q2-27 26-13", GOLD, 3)),
    )


# Each sitter, the colour behind them, and whether their seat is on the left of the screen.
PLAYERS: dict[str, tuple[Callable[[Feeling], str], str, bool]] = {
    "steady": (_steady, "#2f6f8f", True),
    "hopeful": (_hopeful, "#d9954a", True),
    "daredevil": (_daredevil, "#a82c38", True),
    "by_the_book": (_by_the_book, "#3a8a72", False),
    "careful": (_careful, "#6c56a0", False),
    "timid": (_timid, "#5f9fb8", False),
}
# How far the head drops, and tips back.
_BEARING = {"neutral": (0, 0), "pleased": (-1, 6), "disappointed": (2.5, -7), "blink": (0, 0)}


def portrait(player: str, feeling: Feeling) -> str:
    """Looks towards the middle of the table."""
    draw, ground, on_the_left = PLAYERS[player]
    drop, tip = _BEARING[feeling]
    sitter = place(0, drop, draw(feeling), turn=tip, scale=1.06)
    backdrop = blend(ground, "#ffffff", 0.45), ground, blend(ground, "#000000", 0.4)
    return scene(
        100,
        100,
        shaded(box(-10, -14, 120, 120), *backdrop, way="out"),
        group(place(50, 48, mirror(sitter) if on_the_left else sitter), stroke=INK, stroke_width=1),
    )
