"""Things of the sea, each about its own origin, for the chart, the ports and the emblems."""

from itertools import pairwise
from random import Random

from light import BRASS, box, glow, repeated, scene, shaded
from palette import CRIMSON, DEEP_GOLD, GOLD, IVORY, PALE_GOLD
from svg import flat, group, line, oval, place, polar, polygon, rounded, shape, xy

AQUA = "#8fe0e4"


def ripples() -> str:
    wave = "q5 6 10 0" * 3
    return line(f"M-15 0{wave}M-3 8{wave}", AQUA, 1.1, stroke_opacity=0.4)


def yacht(sail: str = IVORY) -> str:
    return repeated(
        shaded("M1-42C10-30 15-16 17-6H1Z", "#ffffff", sail),
        shaded("M-2-38C-10-28-16-16-17-6Q-9-9-2-6Z", sail, "#b4c8d8"),
        line("M0-44V-4", PALE_GOLD, 0.9),
        flat("M0-45L-7-43 0-41Z", "#e8503f"),
        shaded("M-19-4H19L14 2H-12Z", PALE_GOLD, DEEP_GOLD),
        line("M-14 5H14M-10 8.5H10M-5 12H5", sail, 1, stroke_opacity=0.4),
    )


def whale() -> str:
    tail = (
        "M-9 0C-5-10-4-18-7-22C-20-22-30-28-33-42C-22-35-8-42 1-32C8-44 22-39 32-48"
        "C31-32 21-25 9-23C7-16 9-8 14 0Q2 3-9 0Z"
    )
    drops = ((-29, -24), (-25, -15), (28, -25), (24, -16), (31, -14))
    return group(
        *(
            line(oval(2, 1, 18 + 11 * n, 3 + 2.6 * n), AQUA, 1, stroke_opacity=0.6 - 0.17 * n)
            for n in range(3)
        ),
        shaded(tail, "#4f93ad", "#123c5c", stroke=PALE_GOLD, stroke_width=0.9),
        flat("".join(oval(*drop, 1, 1.8) for drop in drops), AQUA),
    )


def compass() -> str:
    """Its longest points reach 46."""

    def points(turns: range, length: float, width: float, lit: str, shade: str) -> str:
        return "".join(
            flat(
                "".join(polygon([(0, 0), polar(length, t), polar(width, t + side)]) for t in turns),
                ink,
            )
            for side, ink in ((-45, lit), (45, shade))
        )

    ticks = "".join(f"M{xy(polar(32, turn), polar(35.5, turn))}" for turn in range(0, 360, 6))
    return group(
        shape(oval(0, 0, 37), "#0a2444", stroke=BRASS[1], stroke_width=1.1),
        line(oval(0, 0, 32) + oval(0, 0, 19) + ticks, BRASS[1], 0.5),
        place(0, 0, points(range(0, 360, 45), 25, 6, "#6fb4c4", "#1d5470"), turn=22.5),
        points(range(45, 360, 90), 31, 6.4, BRASS[1], "#6c4c1c"),
        points(range(0, 360, 90), 46, 8, "#fff2c8", "#b8883a"),
        shape(oval(0, 0, 2.4), CRIMSON, stroke=PALE_GOLD, stroke_width=0.7),
    )


def scallop(won: bool = True) -> str:
    """Gold once won, and an empty setting before. It is about 44 across."""
    ends = [(0.84 * x, y) for x, y in (polar(29 - abs(t) / 22, t) for t in range(-63, 64, 18))]
    lobes = "".join(
        f"C{xy((1.15 * a, 1.15 * b), (1.15 * c, 1.15 * d), (c, d))}"
        for (a, b), (c, d) in pairwise(ends)
    )
    ribs = "".join(f"M{xy((0.16 * x, 0.16 * y), (0.97 * x, 0.97 * y))}" for x, y in ends[1:-1])
    colours = ("#fffbe6", "#f7d57c", "#d4962f") if won else ("#1a3044", "#0e1e2e")
    edge = "#6b4512" if won else "#9ab2c0"
    return place(
        0,
        14.5,
        group(
            shape("M-9-6H9L7.5 3H-7.5Z", colours[-1]),
            shaded(f"M0 2L{xy(ends[0])}{lobes}Z", *colours),
            stroke=edge,
            stroke_width=1.1 if won else 1.5,
        ),
        line(ribs, "#94621a" if won else edge, 1.1, stroke_opacity=0.85 if won else 0.35),
    )


def shell(won: bool) -> str:
    return scene(48, 48, place(24, 24, scallop(won)))


def ship() -> str:
    """Her bow is to the right, and her waterline is at y = 96."""
    chance = Random(3)
    wake = "".join(
        f"M{xy((chance.uniform(-84 + 6 * row, 66 - 6 * row), 4 + 2.8 * row))}"
        f"h{chance.randint(6, 22)}"
        for row in range(9)
        for _ in range(5 - row // 3)
    )
    funnel = repeated(
        shaded(
            "M2-62C-4-74-22-69-46-78C-24-79 4-84 10-62Z", "#fbf3dd05", "#fbf3dd70", way="across"
        ),
        shaded("M3-38L0-62H13L17-38Z", "#f4735a", CRIMSON, "#7c1428", way="across"),
        flat("M.7-56L0-62H13L14-56Z", "#15161d"),
        line("M1.8-53H14", GOLD, 1.3),
    )
    decks = (
        shaded(rounded(left, top, right - left, 10, 3), "#fffaf0", "#cdbf9f")
        + flat("".join(box(x, top + 2.8, 3.4, 3) for x in range(left + 5, right - 5, 6)), "#d8841c")
        for left, right, top in ((-52, 46, -42), (-64, 54, -34), (-78, 62, -26))
    )
    sheer, rigging = "M-94-19C-30-15 50-16 102-28", "M-92-20L-72-62 62-72 100-28"
    ports = "".join(oval(x, -9.5 - max(0, x - 20) ** 2 / 900, 1.4) for x in range(-80, 84, 8))
    liner = place(
        118,
        96,
        glow(0, -24, 118, 58, "#ffb648", 0.4),
        line(wake, "#ffd98a", 1.1, stroke_opacity=0.45),
        line(rigging, PALE_GOLD, 0.5, stroke_opacity=0.55),
        line(rigging, "#fff0b8", 2.1, stroke_dasharray=".1 7.4"),
        line("M66-22L62-76M-69-20L-72-64", PALE_GOLD, 1.2),
        flat("M62-77L49-74 62.3-71Z", "#e8503f"),
        *(place(x, 0, funnel) for x in (-42, -13, 16)),
        *decks,
        shaded(
            sheer + "C96-18 90-8 87 1H-82C-90-3-95-10-94-19Z",
            *("#2a3d66", "#0a1020"),
            stroke=GOLD,
            stroke_width=0.6,
        ),
        flat("M-88-3.5H88.6L87 1H-82Z", CRIMSON),
        line(sheer, IVORY, 1.8),
        flat(ports, "#ffd98a"),
        line("M-100 1.6H98", "#d8f4f6", 1.2, stroke_opacity=0.8),
    )
    return scene(240, 130, liner)
