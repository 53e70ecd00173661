"""The saloon of an ocean liner: mahogany, portholes and a ship's wheel."""

from random import Random

from light import BRASS, both_sides, box, bulb, gilded, glow, repeated, shaded
from svg import flat, group, line, oval, place, polar, polygon, rounded, xy

from rooms import outdoors
from rooms.canvas import HEIGHT, Shimmer, either_side, in_batches, room, strip
from rooms.fittings import along_the_wall, fanned, moulding, pierced_wall

_PORTHOLES, _POSTS = (336, 604, 872), (202, 470, 738)
_LEVEL, _RADIUS, _HORIZON = 126, 72, 150
_NIGHT = "#06122a"

SHIMMER = Shimmer(
    bulbs=[*either_side([(x, 103, 9) for x in _POSTS]), (362, _HORIZON - 47, 2.8)],
    water=[(side * x - 48, _HORIZON + 2, 96, 24) for x in _PORTHOLES for side in (-1, 1)],
)


def _lighthouse(x: float) -> str:
    return place(
        x,
        _HORIZON,
        shaded("M0-47L-130-66V-32Z", "#fff2c000", "#fff2c090", way="across"),
        flat("M-40 1Q-26-3-18-9Q0-15 16-10Q34-8 60 1Z", _NIGHT),
        shaded("M-6-11L-3.6-42H3.6L6-11Z", "#eef2f2", "#6c84a8", way="across"),
        flat("M-5.4-18L-4.9-25H4.9L5.4-18ZM-4.4-31L-3.9-37H3.9L4.4-31Z", "#96283a"),
        flat("M-5.6-42H5.6V-44H-5.6ZM-4.4-50L0-55 4.4-50Z", _NIGHT),
        bulb(0, -47, 2.8, "#ffe9a8"),
    )


def _open_sea() -> str:
    return group(
        outdoors.sky(_HORIZON, "#071238", "#0c2058", "#1c4488", "#5a94c4"),
        outdoors.stars(8, 520, 130),
        outdoors.moon(-358, 98, 15, "#b4d4ff"),
        outdoors.cloud(-310, 112, 100, "#86a8d8", "#2c5496", 0.75),
        outdoors.cloud(600, 104, 130, "#5c82bc", "#24488a", 0.7),
        outdoors.cloud(-880, 108, 120, "#5c82bc", "#24488a", 0.7),
        outdoors.island(-610, _HORIZON, 190, 30, "#10285a", "#24508c"),
        outdoors.sea(_HORIZON, 210, "#cfe2ff", "#2c64a4", "#12346c", "#081a42"),
        outdoors.glitter(-358, _HORIZON, 46, 13, "#fff2c8"),
        outdoors.glitter(362, _HORIZON, 30, 5, "#ffe09a"),
        outdoors.sloop(-308, 166, 44, _NIGHT, "#e6eefa"),
        outdoors.village(-606, _HORIZON, 90, 12),
        outdoors.liner(604, 160, 96, _NIGHT),
        _lighthouse(362),
    )


def _grain() -> str:
    """Streaks in the wood of one panel, which stop short of its porthole."""
    chance = Random(5)
    streaks = ""
    for step in range(-108, 109, 4):
        x, bend = step + chance.uniform(-1.5, 1.5), chance.uniform(-2, 2)
        gap = max(0, (_RADIUS + 8) ** 2 - x**2) ** 0.5
        for top, bottom in ((30, _LEVEL - gap), (_LEVEL + gap, 222)):
            streaks += f"M{xy((x, top))}Q{xy((x + bend, (top + bottom) / 2), (x, bottom))}"
    return line(streaks, "#1c0803", 0.9, stroke_opacity=0.26)


def _porthole() -> str:
    bolts = "".join(oval(*polar(_RADIUS + 9, turn), 2.3) for turn in range(15, 360, 30))
    return repeated(
        _grain(),
        line(rounded(-108, 32, 216, 188, 8), "#140602", 3, stroke_opacity=0.6),
        line(rounded(-106, 34, 212, 184, 7), "#d8a050", 0.9, stroke_opacity=0.7),
        place(
            0,
            _LEVEL,
            flat(
                "M-58-30L-22-64-2-68-66-6ZM-62 18L18-66 24-63-59 25Z", "#ffffff", fill_opacity=0.06
            ),
            line(oval(0, 3, _RADIUS + 7), "#000000", 25, stroke_opacity=0.3),
            gilded(oval(0, 0, _RADIUS + 8), 16, ("#f6dc94", "#c89a42", "#80581c", "#c0923e")),
            gilded(oval(0, 0, _RADIUS), 4.4, ("#5a3c10", "#b88a38", "#fff0bc")),
            line(oval(0, 0, _RADIUS + 16), "#3a2408", 0.9),
            place(0.5, 0.9, flat(bolts, "#3a2408")),
            flat(bolts, "#fbe9b4"),
            shaded(
                rounded(-13, -_RADIUS - 21, 26, 13, 3), *BRASS, stroke="#3a2408", stroke_width=0.7
            ),
        ),
    )


def _post() -> str:
    """With a caged bulkhead lamp."""
    return repeated(
        shaded(box(-17, 0, 34, HEIGHT), "#170803", "#6a3416", "#48200c", "#170803", way="across"),
        line(f"M-11 0V{HEIGHT}M11 0V{HEIGHT}", "#d8a050", 0.7, stroke_opacity=0.5),
        glow(0, 104, 100, 124, "#ffa040", 0.62),
        shaded(
            "M-13 84L-8 74-3 72V66H3V72L8 74 13 84ZM-13 122H13L9 129 3 131 0 140-3 131-9 129Z",
            *BRASS,
        ),
        shaded(
            "M-11 84Q-16 103-11 122H11Q16 103 11 84Z", "#ffffff", "#fff0c0", "#f0b050", way="out"
        ),
        line(
            "M-11 84Q-16 103-11 122M11 84Q16 103 11 122M-4 84Q-6 103-4 122M4 84Q6 103 4 122"
            "M-13 97H13M-13 109H13",
            "#8a5e1e",
            1,
        ),
        glow(0, 103, 38, 44, "#fff0c0", 0.45),
    )


def _wheel() -> str:
    """A compass rose in lit glass, within the wheel's rim."""
    handle = shaded(
        "M-4-128L-5.6-133-3-137Q-8-148-4.6-155Q0-161 4.6-155Q8-148 3-137L5.6-133 4-128Z",
        *("#4a200a", "#d8964a", "#8a4a1c", "#3a1806"),
        way="across",
        stroke="#1c0a03",
        stroke_width=0.7,
    )

    def point(length: float, width: float, lit: str, shade: str) -> str:
        halves = ((-width, lit), (width, shade))
        return "".join(flat(polygon([(0, 0), (x, -38), (0, -length)]), ink) for x, ink in halves)

    ticks = "".join(f"M{xy(polar(101, turn))}L{xy(polar(107, turn))}" for turn in range(0, 360, 5))
    return group(
        glow(0, 0, 290, 230, "#ffb860", 0.55),
        both_sides(place(0, 0, fanned(handle, 4, 90), turn=75)),
        shaded(oval(0, 0, 112), "#fffdf0", "#fff6da", "#fbe4a8", "#e0aa58", way="out"),
        line(oval(0, 0, 100) + oval(0, 0, 78) + ticks, "#24488a", 0.9),
        place(0, 0, fanned(point(90, 9, "#fbe2a0", "#dcb058"), 8, 315)),
        place(0, 0, fanned(point(104, 14, "#c4dcf4", "#7ca4d8"), 8, 315), turn=22.5),
        line(oval(0, 0, 120), "#1c0a03", 22),
        gilded(oval(0, 0, 120), 19, ("#b06a2c", "#6e3614", "#3e1a08")),
        gilded(oval(0, 0, 120), 5),
        gilded(oval(0, 0, 110), 2),
        flat("".join(oval(*polar(120, turn), 4) for turn in range(0, 360, 30)), BRASS[0]),
    )


def _rope(y: float) -> str:
    twists = "".join(f"M{x} {y + 3:g}l5-6h4l-5 6Z" for x in along_the_wall(6))
    return flat(strip(y - 3.6, 7.2), "#3a2408") + in_batches(
        twists, lambda path: flat(path, "#d9b46a")
    )


def draw() -> str:
    openings = "".join(oval(side * x, _LEVEL, _RADIUS) for x in _PORTHOLES for side in (-1, 1))
    planks = "".join(f"M{x} 20V{HEIGHT}" for x in range(-180, 181, 15))
    return room(
        _open_sea(),
        pierced_wall(openings, "#2a1006", "#54240e", "#4a1e0c", "#260e05"),
        shaded(box(-190, 0, 380, HEIGHT), "#0a1638", "#16306a"),
        line(planks, "#d8b868", 0.7, stroke_opacity=0.25),
        both_sides(*(place(x, 0, _porthole()) for x in _PORTHOLES)),
        shaded(strip(230, 30), "#16306a", "#0a1638"),
        both_sides(*(place(x, 0, _post()) for x in _POSTS)),
        moulding(227, 6),
        shaded(strip(0, 18), "#060e26", "#14295c"),
        _rope(20),
        place(0, 156, _wheel(), scale=1.1),
    )
